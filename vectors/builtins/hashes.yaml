format: 1
language: core
cases:
  - id: builtins.phash2.atom
    rules: [core.call.builtin]
    about: An atom's hash depends on its text alone.
    program: |
      call 'erlang':'phash2'('abc')
    outcome: "26499"

  - id: builtins.phash2.tuple
    rules: [core.call.builtin]
    about: A tuple is hashed with its size, and atoms beyond ASCII have a fixed hash too.
    program: |
      call 'erlang':'phash2'({'a', 'éλ'})
    outcome: "3722259"

  - id: builtins.phash2.negative
    rules: [core.call.builtin]
    about: A small negative integer has a fixed hash.
    program: |
      call 'erlang':'phash2'(-5)
    outcome: "115015680"

  - id: builtins.phash2.large
    rules: [core.call.builtin]
    about: From 2^27 on, an integer is hashed by its magnitude and sign.
    program: |
      call 'erlang':'phash2'(134217728)
    outcome: "12354923"

  - id: builtins.phash2.two-words
    rules: [core.call.builtin]
    about: Every word of a large integer counts.
    program: |
      call 'erlang':'phash2'(-18446744073709551617)
    outcome: "85075112"

  - id: builtins.phash2.float
    rules: [core.call.builtin]
    about: A float is hashed by its bits.
    program: |
      call 'erlang':'phash2'(1.5)
    outcome: "10380315"

  - id: builtins.phash2.list
    rules: [core.call.builtin]
    about: The bytes in a list are hashed in fours, and other elements one by one.
    program: |
      call 'erlang':'phash2'([1, 2, 3, 4, 5, 'a' | 'b'])
    outcome: "24341104"

  - id: builtins.phash2.nil
    rules: [core.call.builtin]
    about: The empty list has a fixed hash.
    program: |
      call 'erlang':'phash2'([])
    outcome: "113427502"

  - id: builtins.phash2.binary
    rules: [core.call.builtin]
    about: A binary is hashed in blocks of twelve bytes, and then its rest.
    program: |
      call 'erlang':'phash2'(call 'erlang':'list_to_binary'("twelve bytes and eleven"))
    outcome: "116260982"

  - id: builtins.phash2.bitstring
    rules: [core.call.builtin]
    about: Bits that are left over count.
    program: |
      call 'erlang':'phash2'(#{#<13>(11, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "37317630"

  - id: builtins.phash2.map
    rules: [core.call.builtin]
    about: A map's hash does not depend on how its entries are stored.
    program: |
      call 'erlang':'phash2'(~{'a' => 1, 'b' => ~{'c' => 2}~}~)
    outcome: "48919585"

  - id: builtins.phash2.external-fun
    rules: [core.call.builtin]
    about: An external fun is hashed by its name.
    program: |
      call 'erlang':'phash2'(fun 'lists':'map'/2)
    outcome: "34981515"

  - id: builtins.phash2.full-range
    rules: [core.call.builtin]
    about: The greatest range gives all 32 bits.
    program: |
      call 'erlang':'phash2'({}, 4294967296)
    outcome: "221703996"

  - id: builtins.phash2.from-zero
    rules: [core.call.builtin]
    about: The hash counts from 0.
    program: |
      call 'erlang':'phash2'('a', 1)
    outcome: "0"

  - id: builtins.phash2.empty-range
    rules: [core.call.builtin]
    about: The range must not be empty.
    program: |
      call 'erlang':'phash2'('a', 0)
    outcome: "exception error: badarg"

  - id: builtins.phash.from-one
    rules: [core.call.builtin]
    about: The older hash counts from 1.
    program: |
      call 'erlang':'phash'('a', 1)
    outcome: "1"

  - id: builtins.phash.tuple
    rules: [core.call.builtin]
    about: Atoms, numbers and tuples have the hashes that `dict` relies on.
    program: |
      call 'erlang':'phash'({'a', -1, 1.5}, 4294967296)
    outcome: "1002799626"

  - id: builtins.phash.list
    rules: [core.call.builtin]
    about: Lists, with bytes in them or not, and bitstrings have fixed hashes.
    program: |
      call 'erlang':'phash'([1, 256, [] | #{#<13>(11, 1, 'integer', ['unsigned', 'big'])}#], 4294967296)
    outcome: "3392335054"

  - id: builtins.phash.map-and-fun
    rules: [core.call.builtin]
    about: Maps and external funs have fixed hashes.
    program: |
      call 'erlang':'phash'([~{'a' => 1}~, fun 'lists':'map'/2], 4294967296)
    outcome: "710476428"

  - id: builtins.phash.range-too-large
    rules: [core.call.builtin]
    about: The range is at most 2^32.
    program: |
      call 'erlang':'phash'('a', 4294967297)
    outcome: "exception error: badarg"

  - id: builtins.phash2.long-atom
    rules: [core.call.builtin]
    about: Every character of a long atom counts.
    program: |
      call 'erlang':'phash2'('the_quick_brown_fox_jumps_over_the_lazy_dog', 4294967296)
    outcome: "130600759"

  - id: builtins.phash2.zero
    rules: [core.call.builtin]
    about: Zero is hashed as a small integer that is not negative.
    program: |
      let <Test> = fun (X) ->
        call 'erlang':'phash2'(X)
      in {apply Test(0), apply Test(1), apply Test(-1)}
    outcome: "{88723725,2614250,44071773}"

  - id: builtins.phash2.small-bounds
    rules: [core.call.builtin]
    about: The integers that are hashed as small run from -2^27 to 2^27 - 1.
    program: |
      let <Test> = fun (X) ->
        call 'erlang':'phash2'(X)
      in {apply Test(-134217729), apply Test(-134217728), apply Test(134217727)}
    outcome: "{76739502,69672967,112602999}"

  - id: builtins.phash2.float-zeros
    rules: [core.call.builtin]
    about: The two zeros of the floats have one hash.
    program: |
      let <Test> = fun (X) ->
        call 'erlang':'phash2'(X)
      in {apply Test(0.0), apply Test(-0.0)}
    outcome: "{20875736,20875736}"

  - id: builtins.phash2.strings
    rules: [core.call.builtin]
    about: A string has a fixed hash whether or not its length is a multiple of four.
    program: |
      let <Test> = fun (X) ->
        call 'erlang':'phash2'(X)
      in {apply Test("abc"), apply Test("abcd"), apply Test("abcdefgh"),
          apply Test("abcdefghij")}
    outcome: "{117343302,7922743,108788142,64371112}"

  - id: builtins.phash2.no-bytes
    rules: [core.call.builtin]
    about: A list may start with an element that is no byte.
    program: |
      call 'erlang':'phash2'([256, -1, 255])
    outcome: "91577077"

  - id: builtins.phash2.whole-blocks
    rules: [core.call.builtin]
    about: A binary may have no bytes after its blocks, or none at all.
    program: |
      let <Test> = fun (X) ->
        call 'erlang':'phash2'(X)
      in {apply Test(call 'erlang':'list_to_binary'("twelve bytes")), apply Test(#{}#)}
    outcome: "{93359736,13708901}"

  - id: builtins.phash2.empty-map
    rules: [core.call.builtin]
    about: The empty map is hashed by its size alone.
    program: |
      call 'erlang':'phash2'({~{}~, 'a'})
    outcome: "22181233"

  - id: builtins.phash.float
    rules: [core.call.builtin]
    about: Both halves of a float count.
    program: |
      call 'erlang':'phash'(0.1, 4294967296)
    outcome: "2787115012"

  - id: builtins.phash.integers
    rules: [core.call.builtin]
    about: An integer is hashed in words of 32 bits, and zero has one.
    program: |
      let <Test> = fun (X) ->
        call 'erlang':'phash'(X, 4294967296)
      in {apply Test(0), apply Test(4294967295), apply Test(4294967296),
          apply Test(-18446744073709551617)}
    outcome: "{1,3339827845,2788898428,380438827}"

  - id: builtins.phash.binary
    rules: [core.call.builtin]
    about: A binary is hashed by its bytes and their number.
    program: |
      let <Test> = fun (X) ->
        call 'erlang':'phash'(X, 4294967296)
      in {apply Test(call 'erlang':'list_to_binary'("abc")), apply Test(#{}#)}
    outcome: "{1972007566,1}"
