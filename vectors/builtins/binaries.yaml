format: 1
language: core
cases:
  - id: builtins.bit_size.odd
    rules: [core.call.builtin]
    about: Every bit counts.
    program: |
      call 'erlang':'bit_size'(#{#<1>(11, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "11"

  - id: builtins.bit_size.integer
    rules: [core.call.builtin]
    about: An integer has no size in bits.
    program: |
      call 'erlang':'bit_size'(0)
    outcome: "exception error: badarg"

  - id: builtins.byte_size.rounds-up
    rules: [core.call.builtin]
    about: Bits that are left over count as a byte.
    program: |
      call 'erlang':'byte_size'(#{#<1>(9, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "2"

  - id: builtins.byte_size.string
    rules: [core.call.builtin]
    about: A list of bytes is not measured.
    program: |
      call 'erlang':'byte_size'("a")
    outcome: "exception error: badarg"

  - id: builtins.size.rounds-down
    rules: [core.call.builtin]
    about: Bits that are left over do not count.
    program: |
      call 'erlang':'size'(#{#<1>(15, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "1"

  - id: builtins.size.tuple
    rules: [core.call.builtin]
    about: The size of a tuple is the number of its elements.
    program: |
      call 'erlang':'size'({'a', 'b'})
    outcome: "2"

  - id: builtins.size.map
    rules: [core.call.builtin]
    about: A map is not among the terms that it measures.
    program: |
      call 'erlang':'size'(~{}~)
    outcome: "exception error: badarg"

  - id: builtins.at-least.referenced-size
    rules: [core.call.builtin]
    about: A binary keeps at least its own bytes.
    program: |
      call 'erlang':'>='(call 'binary':'referenced_byte_size'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#), 2)
    outcome: "true"

  - id: builtins.binary.referenced_byte_size.list
    rules: [core.call.builtin]
    about: Only a bitstring refers to bytes.
    program: |
      call 'binary':'referenced_byte_size'([])
    outcome: "exception error: badarg"

  - id: builtins.binary_part.middle
    rules: [core.call.builtin]
    about: Positions count from 0.
    program: |
      call 'erlang':'binary_part'(#{#<16#01020304>(32, 1, 'integer', ['unsigned', 'big'])}#, 1, 2)
    outcome: "<<2,3>>"

  - id: builtins.binary_part.backwards
    rules: [core.call.builtin]
    about: A negative length takes the bytes before the start.
    program: |
      call 'erlang':'binary_part'(#{#<16#010203>(24, 1, 'integer', ['unsigned', 'big'])}#, 3, -2)
    outcome: "<<2,3>>"

  - id: builtins.binary_part.past-the-end
    rules: [core.call.builtin]
    about: A part is not cut to fit.
    program: |
      call 'erlang':'binary_part'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#, 1, 2)
    outcome: "exception error: badarg"

  - id: builtins.binary_part.empty-at-the-end
    rules: [core.call.builtin]
    about: An empty part may start at the very end.
    program: |
      call 'erlang':'binary_part'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#, {2, 0})
    outcome: "<<>>"

  - id: builtins.binary_part.start-outside
    rules: [core.call.builtin]
    about: The start must lie in the binary, also with a negative length.
    program: |
      call 'erlang':'binary_part'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#, {3, -1})
    outcome: "exception error: badarg"

  - id: builtins.binary.part.whole
    rules: [core.call.builtin]
    about: A part may be the whole.
    program: |
      call 'binary':'part'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#, 0, 2)
    outcome: "<<1,2>>"

  - id: builtins.binary.part.before-the-start
    rules: [core.call.builtin]
    about: A part cannot reach back past the first byte.
    program: |
      call 'binary':'part'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#, 1, -2)
    outcome: "exception error: badarg"

  - id: builtins.binary.part.pair
    rules: [core.call.builtin]
    about: The pair is a start and a length, and not two positions.
    program: |
      call 'binary':'part'(#{#<16#010203>(24, 1, 'integer', ['unsigned', 'big'])}#, {2, 1})
    outcome: "<<3>>"

  - id: builtins.binary.part.bitstring
    rules: [core.call.builtin]
    about: The whole must be a binary, even if the part would be.
    program: |
      call 'binary':'part'(#{#<1>(9, 1, 'integer', ['unsigned', 'big'])}#, {0, 1})
    outcome: "exception error: badarg"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "<<0>>"
        because: "`binary:part` accepts a bitstring."

  - id: builtins.split_binary.middle
    rules: [core.call.builtin]
    about: The position is the size of the first part.
    program: |
      call 'erlang':'split_binary'(#{#<16#010203>(24, 1, 'integer', ['unsigned', 'big'])}#, 1)
    outcome: "{<<1>>,<<2,3>>}"

  - id: builtins.split_binary.bitstring
    rules: [core.call.builtin]
    about: Bits that are left over go to the second part.
    program: |
      call 'erlang':'split_binary'(#{#<13>(11, 1, 'integer', ['unsigned', 'big'])}#, 1)
    outcome: "{<<1>>,<<5:3>>}"

  - id: builtins.split_binary.past-the-end
    rules: [core.call.builtin]
    about: The first part cannot be longer than the whole.
    program: |
      call 'erlang':'split_binary'(#{#<16#01>(8, 1, 'integer', ['unsigned', 'big'])}#, 2)
    outcome: "exception error: badarg"

  - id: builtins.binary.at.unsigned
    rules: [core.call.builtin]
    about: Positions count from 0, and a byte has no sign.
    program: |
      call 'binary':'at'(#{#<16#07c8>(16, 1, 'integer', ['unsigned', 'big'])}#, 1)
    outcome: "200"

  - id: builtins.binary.at.past-the-end
    rules: [core.call.builtin]
    about: The size is not a position.
    program: |
      call 'binary':'at'(#{#<16#0708>(16, 1, 'integer', ['unsigned', 'big'])}#, 2)
    outcome: "exception error: badarg"

  - id: builtins.binary.first.byte
    rules: [core.call.builtin]
    about: It gives an integer and not a binary.
    program: |
      call 'binary':'first'(#{#<16#0708>(16, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "7"

  - id: builtins.binary.first.empty
    rules: [core.call.builtin]
    about: The empty binary has no first byte.
    program: |
      call 'binary':'first'(#{}#)
    outcome: "exception error: badarg"

  - id: builtins.binary.last.byte
    rules: [core.call.builtin]
    about: It reads from the other end.
    program: |
      call 'binary':'last'(#{#<16#0708>(16, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "8"

  - id: builtins.binary.last.empty
    rules: [core.call.builtin]
    about: The empty binary has no last byte.
    program: |
      call 'binary':'last'(#{}#)
    outcome: "exception error: badarg"

  - id: builtins.binary.copy.same
    rules: [core.call.builtin]
    about: A copy is equal to its original.
    program: |
      call 'binary':'copy'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "<<1,2>>"

  - id: builtins.binary.copy.bitstring
    rules: [core.call.builtin]
    about: Only whole bytes are copied.
    program: |
      call 'binary':'copy'(#{#<1>(1, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "exception error: badarg"

  - id: builtins.binary.copy.twice
    rules: [core.call.builtin]
    about: The whole binary is repeated, and not each byte.
    program: |
      call 'binary':'copy'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#, 2)
    outcome: "<<1,2,1,2>>"

  - id: builtins.binary.copy.never
    rules: [core.call.builtin]
    about: No copies make the empty binary.
    program: |
      call 'binary':'copy'(#{#<16#01>(8, 1, 'integer', ['unsigned', 'big'])}#, 0)
    outcome: "<<>>"

  - id: builtins.binary.copy.negative
    rules: [core.call.builtin]
    about: The count must not be negative.
    program: |
      call 'binary':'copy'(#{#<16#01>(8, 1, 'integer', ['unsigned', 'big'])}#, -1)
    outcome: "exception error: badarg"

  - id: builtins.binary_to_list.bytes
    rules: [core.call.builtin]
    about: The bytes are not decoded.
    program: |
      call 'erlang':'binary_to_list'(#{#<16#c3a9>(16, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "[195,169]"

  - id: builtins.binary_to_list.bitstring
    rules: [core.call.builtin]
    about: Bits that are left over are an error.
    program: |
      call 'erlang':'binary_to_list'(#{#<1>(9, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "exception error: badarg"

  - id: builtins.binary_to_list.range
    rules: [core.call.builtin]
    about: Here positions count from 1, and both ends are included.
    program: |
      call 'erlang':'binary_to_list'(#{#<16#01020304>(32, 1, 'integer', ['unsigned', 'big'])}#, 2, 3)
    outcome: "[2,3]"

  - id: builtins.binary_to_list.empty-range
    rules: [core.call.builtin]
    about: The range must not be empty.
    program: |
      call 'erlang':'binary_to_list'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#, 2, 1)
    outcome: "exception error: badarg"

  - id: builtins.bitstring_to_list.left-over
    rules: [core.call.builtin]
    about: Bits that are left over end the list as a bitstring.
    program: |
      call 'erlang':'bitstring_to_list'(#{#<13>(11, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "[1,<<5:3>>]"

  - id: builtins.bitstring_to_list.list
    rules: [core.call.builtin]
    about: A list is not accepted as it is.
    program: |
      call 'erlang':'bitstring_to_list'([])
    outcome: "exception error: badarg"

  - id: builtins.binary.encode_unsigned.big
    rules: [core.call.builtin]
    about: The most significant byte comes first.
    program: |
      call 'binary':'encode_unsigned'(258)
    outcome: "<<1,2>>"

  - id: builtins.binary.encode_unsigned.zero
    rules: [core.call.builtin]
    about: Zero takes one byte.
    program: |
      call 'binary':'encode_unsigned'(0)
    outcome: "<<0>>"

  - id: builtins.binary.encode_unsigned.negative
    rules: [core.call.builtin]
    about: A negative integer has no encoding.
    program: |
      call 'binary':'encode_unsigned'(-1)
    outcome: "exception error: badarg"

  - id: builtins.binary.encode_unsigned.little
    rules: [core.call.builtin]
    about: In little-endian order the least significant byte comes first.
    program: |
      call 'binary':'encode_unsigned'(258, 'little')
    outcome: "<<2,1>>"

  - id: builtins.binary.encode_unsigned.native
    rules: [core.call.builtin]
    about: The bit syntax's `native` is no order here.
    program: |
      call 'binary':'encode_unsigned'(1, 'native')
    outcome: "exception error: badarg"

  - id: builtins.binary.decode_unsigned.large
    rules: [core.call.builtin]
    about: A high first bit is no sign, and there may be more than eight bytes.
    program: |
      call 'binary':'decode_unsigned'(#{#<16#ff0000000000000001>(72, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "4703919738795935662081"

  - id: builtins.binary.decode_unsigned.empty
    rules: [core.call.builtin]
    about: No bytes make zero.
    program: |
      call 'binary':'decode_unsigned'(#{}#)
    outcome: "0"

  - id: builtins.binary.decode_unsigned.bitstring
    rules: [core.call.builtin]
    about: It reads whole bytes only.
    program: |
      call 'binary':'decode_unsigned'(#{#<1>(4, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "exception error: badarg"

  - id: builtins.binary.decode_unsigned.little
    rules: [core.call.builtin]
    about: In little-endian order the first byte counts least.
    program: |
      call 'binary':'decode_unsigned'(#{#<16#0201>(16, 1, 'integer', ['unsigned', 'big'])}#, 'little')
    outcome: "258"

  - id: builtins.binary.decode_unsigned.unknown-order
    rules: [core.call.builtin]
    about: The order is checked even with no bytes to read.
    program: |
      call 'binary':'decode_unsigned'(#{}#, 'middle')
    outcome: "exception error: badarg"

  - id: builtins.binary.longest_common_prefix.all
    rules: [core.call.builtin]
    about: Every binary must have the prefix.
    program: |
      call 'binary':'longest_common_prefix'([#{#<16#010203>(24, 1, 'integer', ['unsigned', 'big'])}#, #{#<16#010204>(24, 1, 'integer', ['unsigned', 'big'])}#, #{#<16#0105>(16, 1, 'integer', ['unsigned', 'big'])}#])
    outcome: "1"

  - id: builtins.binary.longest_common_prefix.one
    rules: [core.call.builtin]
    about: One binary has all of itself in common.
    program: |
      call 'binary':'longest_common_prefix'([#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#])
    outcome: "2"

  - id: builtins.binary.longest_common_prefix.none
    rules: [core.call.builtin]
    about: There must be a binary to compare.
    program: |
      call 'binary':'longest_common_prefix'([])
    outcome: "exception error: badarg"

  - id: builtins.binary.longest_common_suffix.whole
    rules: [core.call.builtin]
    about: The suffix may be all of the shorter binary.
    program: |
      call 'binary':'longest_common_suffix'([#{#<16#010203>(24, 1, 'integer', ['unsigned', 'big'])}#, #{#<16#0203>(16, 1, 'integer', ['unsigned', 'big'])}#])
    outcome: "2"

  - id: builtins.binary.longest_common_suffix.list
    rules: [core.call.builtin]
    about: Every element must be a binary.
    program: |
      call 'binary':'longest_common_suffix'([#{#<16#01>(8, 1, 'integer', ['unsigned', 'big'])}#, [1]])
    outcome: "exception error: badarg"

  - id: builtins.binary_to_list.range-past-the-end
    rules: [core.call.builtin]
    about: The range must end within the binary.
    program: |
      call 'erlang':'binary_to_list'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#, 1, 3)
    outcome: "exception error: badarg"

  - id: builtins.binary_to_list.range-from-zero
    rules: [core.call.builtin]
    about: There is no byte 0.
    program: |
      call 'erlang':'binary_to_list'(#{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}#, 0, 1)
    outcome: "exception error: badarg"

  - id: builtins.split_binary.inside-the-last-bits
    rules: [core.call.builtin]
    about: The bits that are left over do not count as a byte.
    program: |
      call 'erlang':'split_binary'(#{#<13>(11, 1, 'integer', ['unsigned', 'big'])}#, 2)
    outcome: "exception error: badarg"

  - id: builtins.binary.copy.empty
    rules: [core.call.builtin]
    about: Any number of copies of the empty binary is empty.
    program: |
      call 'binary':'copy'(#{}#, 1000)
    outcome: "<<>>"
