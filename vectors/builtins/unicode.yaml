format: 1
language: core
cases:
  - id: builtins.unicode.characters_to_binary.mixed
    rules: [core.call.builtin]
    about: Integers are code points, while binaries are in the encoding.
    program: |
      call 'unicode':'characters_to_binary'([97, [955], #{#<16#c3a9>(16, 1, 'integer', ['unsigned', 'big'])}#], 'utf8')
    outcome: "<<97,206,187,195,169>>"

  - id: builtins.unicode.characters_to_binary.latin1
    rules: [core.call.builtin]
    about: The encoding is that of the input, and the result is UTF-8.
    program: |
      call 'unicode':'characters_to_binary'(#{#<16#e9>(8, 1, 'integer', ['unsigned', 'big'])}#, 'latin1')
    outcome: "<<195,169>>"

  - id: builtins.unicode.characters_to_binary.split-character
    rules: [core.call.builtin]
    about: A character may be split between binaries.
    program: |
      call 'unicode':'characters_to_binary'([#{#<16#c3>(8, 1, 'integer', ['unsigned', 'big'])}#, [#{#<16#a9>(8, 1, 'integer', ['unsigned', 'big'])}#]], 'utf8')
    outcome: "<<195,169>>"

  - id: builtins.unicode.characters_to_binary.incomplete
    rules: [core.call.builtin]
    about: Data that ends inside a character is incomplete, and not wrong.
    program: |
      call 'unicode':'characters_to_binary'(#{#<16#61e282>(24, 1, 'integer', ['unsigned', 'big'])}#, 'utf8')
    outcome: "{incomplete,<<97>>,<<226,130>>}"

  - id: builtins.unicode.characters_to_binary.invalid
    rules: [core.call.builtin]
    about: The text stops at the first bad byte, and the rest is handed back.
    program: |
      call 'unicode':'characters_to_binary'(#{#<16#61ff62>(24, 1, 'integer', ['unsigned', 'big'])}#, 'utf8')
    outcome: "{error,<<97>>,<<255,98>>}"

  - id: builtins.unicode.characters_to_binary.overlong
    rules: [core.call.builtin]
    about: A character must be in its shortest encoding.
    program: |
      call 'unicode':'characters_to_binary'(#{#<16#c080>(16, 1, 'integer', ['unsigned', 'big'])}#, 'utf8')
    outcome: "{error,<<>>,<<192,128>>}"

  - id: builtins.unicode.characters_to_binary.atom
    rules: [core.call.builtin]
    about: A term of the wrong type is an exception.
    program: |
      call 'unicode':'characters_to_binary'(['a'], 'utf8')
    outcome: "exception error: badarg"

  - id: builtins.unicode.characters_to_binary.unknown-encoding
    rules: [core.call.builtin]
    about: The encoding is checked even with no data.
    program: |
      call 'unicode':'characters_to_binary'(#{}#, 'ascii')
    outcome: "exception error: badarg"

  - id: builtins.unicode.characters_to_list.four-bytes
    rules: [core.call.builtin]
    about: The encoding `unicode` is UTF-8.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#f09f9880>(32, 1, 'integer', ['unsigned', 'big'])}#, 'unicode')
    outcome: "[128512]"

  - id: builtins.unicode.characters_to_list.utf16
    rules: [core.call.builtin]
    about: UTF-16 is big-endian unless it says otherwise, and joins surrogates.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#d83dde00>(32, 1, 'integer', ['unsigned', 'big'])}#, 'utf16')
    outcome: "[128512]"

  - id: builtins.unicode.characters_to_list.lone-surrogate
    rules: [core.call.builtin]
    about: A first surrogate at the end is incomplete.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#61003dd8>(32, 1, 'integer', ['unsigned', 'big'])}#, {'utf16', 'little'})
    outcome: "{incomplete,[97],<<61,216>>}"

  - id: builtins.unicode.characters_to_list.utf32
    rules: [core.call.builtin]
    about: In UTF-32 each character is four bytes.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#bb030000>(32, 1, 'integer', ['unsigned', 'big'])}#, {'utf32', 'little'})
    outcome: "[955]"

  - id: builtins.unicode.characters_to_list.surrogate
    rules: [core.call.builtin]
    about: A surrogate in a list is not a character.
    program: |
      call 'unicode':'characters_to_list'([97, 55296, 98], 'utf8')
    outcome: "{error,[97],[55296,98]}"

  - id: builtins.unicode.characters_to_list.not-latin1
    rules: [core.call.builtin]
    about: With `latin1`, the integers are limited too.
    program: |
      call 'unicode':'characters_to_list'([255, 256], 'latin1')
    outcome: "{error,[255],[256]}"

  - id: builtins.unicode.characters_to_list.interrupted
    rules: [core.call.builtin]
    about: An integer cannot complete a character that a binary began.
    program: |
      call 'unicode':'characters_to_list'([#{#<16#c3>(8, 1, 'integer', ['unsigned', 'big'])}#, 97], 'utf8')
    outcome: "{error,[],[<<195>>,[97]]}"

  - id: builtins.unicode.characters_to_list.wrong-type-later
    rules: [core.call.builtin]
    about: A wrong type is an exception even after the text has ended.
    program: |
      call 'unicode':'characters_to_list'([-1, 'a'], 'utf8')
    outcome: "exception error: badarg"

  - id: builtins.unicode.bin_is_7bit.ascii
    rules: [core.call.builtin]
    about: Every byte up to 127 passes.
    program: |
      call 'unicode':'bin_is_7bit'(#{#<16#007f>(16, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "true"
    differs:
      - peer: otp
        releases: ["27"]
        outcome: "false"
        because: The function says `false` of this binary, though no byte is above 127.

  - id: builtins.unicode.bin_is_7bit.high
    rules: [core.call.builtin]
    about: The byte 128 needs an eighth bit.
    program: |
      call 'unicode':'bin_is_7bit'(#{#<16#80>(8, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "false"

  - id: builtins.unicode.bin_is_7bit.string
    rules: [core.call.builtin]
    about: A term that is no binary gives `false`.
    program: |
      call 'unicode':'bin_is_7bit'("a")
    outcome: "false"

  - id: builtins.unicode.characters_to_list.utf32-big
    rules: [core.call.builtin]
    about: UTF-32 is big-endian unless it is said to be little.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#000003bb0001f600>(64, 1, 'integer', ['unsigned', 'big'])}#, 'utf32')
    outcome: "[955,128512]"

  - id: builtins.unicode.characters_to_list.utf32-cut-short
    rules: [core.call.builtin]
    about: Three bytes of UTF-32 are incomplete.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#000003bb0001f6>(56, 1, 'integer', ['unsigned', 'big'])}#, {'utf32', 'big'})
    outcome: "{incomplete,[955],<<0,1,246>>}"

  - id: builtins.unicode.characters_to_list.utf32-too-great
    rules: [core.call.builtin]
    about: Four bytes beyond the greatest code point are an error.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#0000006100110000>(64, 1, 'integer', ['unsigned', 'big'])}#, 'utf32')
    outcome: "{error,[97],<<0,17,0,0>>}"

  - id: builtins.unicode.characters_to_list.utf16-cut-short
    rules: [core.call.builtin]
    about: A pair of surrogates is incomplete after one, two or three bytes.
    program: |
      let <Test> = fun (X) ->
        call 'unicode':'characters_to_list'(X, {'utf16', 'big'})
      in {apply Test(#{#<16#d8>(8, 1, 'integer', ['unsigned', 'big'])}#), apply Test(#{#<16#d83d>(16, 1, 'integer', ['unsigned', 'big'])}#), apply Test(#{#<16#d83dde>(24, 1, 'integer', ['unsigned', 'big'])}#)}
    outcome: "{{incomplete,[],<<216>>},{incomplete,[],<<216,61>>},{incomplete,[],<<216,61,222>>}}"

  - id: builtins.unicode.characters_to_list.utf16-little-cut-short
    rules: [core.call.builtin]
    about: In little-endian order, a third byte says nothing yet about the second surrogate.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#3dd800>(24, 1, 'integer', ['unsigned', 'big'])}#, {'utf16', 'little'})
    outcome: "{incomplete,[],<<61,216,0>>}"

  - id: builtins.unicode.characters_to_list.utf16-low-first
    rules: [core.call.builtin]
    about: A low surrogate starts no character, so it is an error even at the end.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#006100620063de00>(64, 1, 'integer', ['unsigned', 'big'])}#, 'utf16')
    outcome: "{error,[97,98,99],<<222,0>>}"

  - id: builtins.unicode.characters_to_list.utf16-unpaired
    rules: [core.call.builtin]
    about: A high surrogate before another character is an error.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#d83d00610062>(48, 1, 'integer', ['unsigned', 'big'])}#, 'utf16')
    outcome: "{error,[],<<216,61,0,97,0,98>>}"

  - id: builtins.unicode.characters_to_list.utf8-broken-off
    rules: [core.call.builtin]
    about: A short sequence is an error, and not incomplete, if a byte of it is no continuation.
    program: |
      call 'unicode':'characters_to_list'(#{#<16#e241>(16, 1, 'integer', ['unsigned', 'big'])}#, 'utf8')
    outcome: "{error,[],<<226,65>>}"

  - id: builtins.unicode.characters_to_list.error-after-a-join
    rules: [core.call.builtin]
    about: Once a character is completed by the next binary, none of it is in the rest.
    program: |
      case call 'unicode':'characters_to_list'([#{#<16#c3>(8, 1, 'integer', ['unsigned', 'big'])}#, #{#<16#a9ff>(16, 1, 'integer', ['unsigned', 'big'])}#], 'utf8') of
        <{Tag, Text, Rest}> when 'true' -> {Tag, Text, call 'erlang':'iolist_to_binary'(Rest)}
        <Other> when 'true' -> Other
      end
    outcome: "{error,[233],<<255>>}"

  - id: builtins.unicode.characters_to_list.deep-rest
    rules: [core.call.builtin]
    about: The rest of a deep list holds all that was not read, in order.
    program: |
      case call 'unicode':'characters_to_list'([[[97, #{#<16#ff>(8, 1, 'integer', ['unsigned', 'big'])}#, 1], 2], 3], 'utf8') of
        <{Tag, Text, Rest}> when 'true' -> {Tag, Text, call 'erlang':'iolist_to_binary'(Rest)}
        <Other> when 'true' -> Other
      end
    outcome: "{error,[97],<<255,1,2,3>>}"

  - id: builtins.unicode.characters_to_list.huge-integer
    rules: [core.call.builtin]
    about: A huge integer is an error like any other that is no code point.
    program: |
      call 'unicode':'characters_to_list'([97, 18446744073709551616], 'utf8')
    outcome: "{error,[97],[18446744073709551616]}"

  - id: builtins.unicode.characters_to_list.bitstring-after-error
    rules: [core.call.builtin]
    about: A bitstring is a bad argument even after the end of the text.
    program: |
      call 'unicode':'characters_to_list'([-1, #{#<1>(4, 1, 'integer', ['unsigned', 'big'])}#], 'utf8')
    outcome: "exception error: badarg"

  - id: builtins.unicode.characters_to_list.unchecked-after-huge
    rules: [core.call.builtin]
    about: Types are not checked beyond a huge integer.
    program: |
      call 'unicode':'characters_to_list'([-1, 18446744073709551616, 'a'], 'utf8')
    outcome: "{error,[],[-1,18446744073709551616,a]}"

  - id: builtins.unicode.characters_to_list.encoding-not-a-name
    rules: [core.call.builtin]
    about: An encoding is an atom or a pair of atoms.
    program: |
      call 'unicode':'characters_to_list'([], 8)
    outcome: "exception error: badarg"
