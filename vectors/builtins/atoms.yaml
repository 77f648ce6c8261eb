format: 1
language: core
cases:
  - id: builtins.atom_to_list.code-points
    rules: [core.call.builtin]
    about: The list holds code points, and not bytes.
    program: |
      call 'erlang':'atom_to_list'('aλ')
    outcome: "[97,955]"

  - id: builtins.atom_to_list.string
    rules: [core.call.builtin]
    about: A string is not accepted as it is.
    program: |
      call 'erlang':'atom_to_list'("a")
    outcome: "exception error: badarg"

  - id: builtins.list_to_atom.any-text
    rules: [core.call.builtin]
    about: Any text can be an atom's.
    program: |
      call 'erlang':'list_to_atom'("a b")
    outcome: "'a b'"

  - id: builtins.list_to_atom.empty
    rules: [core.call.builtin]
    about: An atom may have no characters.
    program: |
      call 'erlang':'list_to_atom'([])
    outcome: "''"

  - id: builtins.list_to_atom.surrogate
    rules: [core.call.builtin]
    about: A surrogate is not a character.
    program: |
      call 'erlang':'list_to_atom'([55296])
    outcome: "exception error: badarg"

  - id: builtins.list_to_atom.too-long
    rules: [core.call.builtin]
    about: An atom has at most 255 characters.
    program: |
      call 'erlang':'list_to_atom'(call 'erlang':'tuple_to_list'(call 'erlang':'make_tuple'(256, 97)))
    outcome: "exception error: system_limit"

  - id: builtins.list_to_existing_atom.exists
    rules: [core.call.builtin]
    about: An atom that exists is found.
    program: |
      call 'erlang':'list_to_existing_atom'("true")
    outcome: "true"

  - id: builtins.list_to_existing_atom.new
    rules: [core.call.builtin]
    about: It makes no new atom.
    program: |
      call 'erlang':'list_to_existing_atom'("no program has made this atom")
    outcome: "exception error: badarg"

  - id: builtins.atom_to_binary.utf8
    rules: [core.call.builtin]
    about: The encoding is UTF-8 unless another is named.
    program: |
      call 'erlang':'atom_to_binary'('é')
    outcome: "<<195,169>>"

  - id: builtins.atom_to_binary.integer
    rules: [core.call.builtin]
    about: Only an atom is accepted.
    program: |
      call 'erlang':'atom_to_binary'(1)
    outcome: "exception error: badarg"

  - id: builtins.atom_to_binary.latin1
    rules: [core.call.builtin]
    about: In Latin-1 each character is one byte.
    program: |
      call 'erlang':'atom_to_binary'('é', 'latin1')
    outcome: "<<233>>"

  - id: builtins.atom_to_binary.not-latin1
    rules: [core.call.builtin]
    about: A character above 255 has no byte in Latin-1.
    program: |
      call 'erlang':'atom_to_binary'('λ', 'latin1')
    outcome: "exception error: badarg"

  - id: builtins.atom_to_binary.utf16
    rules: [core.call.builtin]
    about: UTF-16 is not among the encodings of atoms.
    program: |
      call 'erlang':'atom_to_binary'('a', 'utf16')
    outcome: "exception error: badarg"

  - id: builtins.binary_to_atom.utf8
    rules: [core.call.builtin]
    about: The bytes are read as UTF-8 unless another encoding is named.
    program: |
      call 'erlang':'binary_to_atom'(#{#<16#c3a9>(16, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "é"

  - id: builtins.binary_to_atom.not-utf8
    rules: [core.call.builtin]
    about: Bytes that are not UTF-8 are refused.
    program: |
      call 'erlang':'binary_to_atom'(#{#<16#e9>(8, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "exception error: badarg"

  - id: builtins.binary_to_atom.latin1
    rules: [core.call.builtin]
    about: In Latin-1 two bytes are two characters.
    program: |
      call 'erlang':'binary_to_atom'(#{#<16#c3a9>(16, 1, 'integer', ['unsigned', 'big'])}#, 'latin1')
    outcome: "'Ã©'"

  - id: builtins.binary_to_atom.too-long
    rules: [core.call.builtin]
    about: The limit on the length holds for binaries too.
    program: |
      call 'erlang':'binary_to_atom'(call 'binary':'copy'(call 'erlang':'list_to_binary'("a"), 256), 'latin1')
    outcome: "exception error: system_limit"

  - id: builtins.byte_size.longest-atom
    rules: [core.call.builtin]
    about: The limit on an atom counts characters, so its text may pass 255 bytes.
    program: |
      call 'erlang':'byte_size'(call 'erlang':'atom_to_binary'(call 'erlang':'binary_to_atom'(call 'binary':'copy'(#{#<16#c3a9>(16, 1, 'integer', ['unsigned', 'big'])}#, 255))))
    outcome: "510"

  - id: builtins.binary_to_existing_atom.exists
    rules: [core.call.builtin]
    about: An atom that exists is found.
    program: |
      call 'erlang':'binary_to_existing_atom'(call 'erlang':'list_to_binary'("false"))
    outcome: "false"

  - id: builtins.binary_to_existing_atom.new
    rules: [core.call.builtin]
    about: It makes no new atom.
    program: |
      call 'erlang':'binary_to_existing_atom'(call 'erlang':'list_to_binary'("nor has any made this one"))
    outcome: "exception error: badarg"

  - id: builtins.binary_to_existing_atom.in-the-program
    rules: [core.call.builtin]
    about: An atom exists if the program's text has it.
    program: |
      call 'erlang':'binary_to_existing_atom'(call 'erlang':'list_to_binary'("unicode"), 'unicode')
    outcome: "unicode"

  - id: builtins.binary_to_existing_atom.too-long
    rules: [core.call.builtin]
    about: A text that is too long is `badarg` here, and not `system_limit`.
    program: |
      call 'erlang':'binary_to_existing_atom'(call 'binary':'copy'(call 'erlang':'list_to_binary'("a"), 256), 'utf8')
    outcome: "exception error: badarg"

  - id: builtins.list_to_atom.longest
    rules: [core.call.builtin]
    about: An atom may have 255 characters.
    program: |
      call 'erlang':'length'(call 'erlang':'atom_to_list'(call 'erlang':'list_to_atom'(call 'erlang':'tuple_to_list'(call 'erlang':'make_tuple'(255, 955)))))
    outcome: "255"

  - id: builtins.list_to_atom.improper
    rules: [core.call.builtin]
    about: The text is a proper list.
    program: |
      call 'erlang':'list_to_atom'([97 | 98])
    outcome: "exception error: badarg"
