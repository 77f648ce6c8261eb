format: 1
language: core
cases:
  - id: builtins.iolist_to_binary.deep
    rules: [core.call.builtin]
    about: Bytes are taken from left to right, at any depth.
    program: |
      call 'erlang':'iolist_to_binary'([1, [[], [2], #{#<16#03>(8, 1, 'integer', ['unsigned', 'big'])}#], 4])
    outcome: "<<1,2,3,4>>"

  - id: builtins.iolist_to_binary.binary
    rules: [core.call.builtin]
    about: A binary needs no list around it.
    program: |
      call 'erlang':'iolist_to_binary'(#{#<16#01>(8, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "<<1>>"

  - id: builtins.iolist_to_binary.binary-tail
    rules: [core.call.builtin]
    about: A binary may stand for a tail.
    program: |
      call 'erlang':'iolist_to_binary'([1 | #{#<16#02>(8, 1, 'integer', ['unsigned', 'big'])}#])
    outcome: "<<1,2>>"

  - id: builtins.iolist_to_binary.byte-tail
    rules: [core.call.builtin]
    about: A byte may not stand for a tail.
    program: |
      call 'erlang':'iolist_to_binary'([1 | 2])
    outcome: "exception error: badarg"

  - id: builtins.iolist_to_binary.not-a-byte
    rules: [core.call.builtin]
    about: An integer is not cut down to a byte.
    program: |
      call 'erlang':'iolist_to_binary'([256])
    outcome: "exception error: badarg"

  - id: builtins.iolist_size.deep
    rules: [core.call.builtin]
    about: It counts bytes, and not elements.
    program: |
      call 'erlang':'iolist_size'([1, [#{#<16#0203>(16, 1, 'integer', ['unsigned', 'big'])}#, []] | #{#<16#04>(8, 1, 'integer', ['unsigned', 'big'])}#])
    outcome: "4"

  - id: builtins.iolist_size.not-a-byte
    rules: [core.call.builtin]
    about: What it counts is checked too.
    program: |
      call 'erlang':'iolist_size'([-1])
    outcome: "exception error: badarg"

  - id: builtins.iolist_to_iovec.bytes
    rules: [core.call.builtin]
    about: Bytes are gathered into a binary.
    program: |
      call 'erlang':'iolist_to_iovec'([1, 2])
    outcome: "[<<1,2>>]"

  - id: builtins.iolist_to_iovec.atom
    rules: [core.call.builtin]
    about: An atom is not data.
    program: |
      call 'erlang':'iolist_to_iovec'(['a'])
    outcome: "exception error: badarg"

  - id: builtins.list_to_binary.empty
    rules: [core.call.builtin]
    about: Empty lists add nothing.
    program: |
      call 'erlang':'list_to_binary'([[], [[]]])
    outcome: "<<>>"

  - id: builtins.list_to_binary.binary
    rules: [core.call.builtin]
    about: The argument itself must be a list.
    program: |
      call 'erlang':'list_to_binary'(#{#<16#01>(8, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "exception error: badarg"

  - id: builtins.list_to_binary.halves
    rules: [core.call.builtin]
    about: Each bitstring must be whole bytes, and not only their sum.
    program: |
      call 'erlang':'list_to_binary'([#{#<1>(4, 1, 'integer', ['unsigned', 'big'])}#, #{#<1>(4, 1, 'integer', ['unsigned', 'big'])}#])
    outcome: "exception error: badarg"

  - id: builtins.binary.list_to_bin.deep
    rules: [core.call.builtin]
    about: The list may be deep.
    program: |
      call 'binary':'list_to_bin'([1, [2]])
    outcome: "<<1,2>>"

  - id: builtins.binary.list_to_bin.byte
    rules: [core.call.builtin]
    about: A byte needs a list around it.
    program: |
      call 'binary':'list_to_bin'(1)
    outcome: "exception error: badarg"

  - id: builtins.list_to_bitstring.unaligned
    rules: [core.call.builtin]
    about: Bytes and bitstrings are packed with no gaps.
    program: |
      call 'erlang':'list_to_bitstring'([#{#<1>(1, 1, 'integer', ['unsigned', 'big'])}#, 255 | #{#<0>(2, 1, 'integer', ['unsigned', 'big'])}#])
    outcome: "<<255,4:3>>"

  - id: builtins.list_to_bitstring.bitstring
    rules: [core.call.builtin]
    about: The argument itself must be a list.
    program: |
      call 'erlang':'list_to_bitstring'(#{#<1>(1, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "exception error: badarg"

  - id: builtins.iolist_size.bitstring
    rules: [core.call.builtin]
    about: A bitstring that is not whole bytes has no size as iodata.
    program: |
      call 'erlang':'iolist_size'([#{#<1>(12, 1, 'integer', ['unsigned', 'big'])}#])
    outcome: "exception error: badarg"
