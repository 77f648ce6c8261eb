format: 1
language: core
cases:
  - id: floats.conversion.tie-to-even
    rules: [core.call.builtin]
    about: An integer halfway between two floats goes to the even one.
    program: |
      call 'erlang':'float'(9007199254740995)
    outcome: "9.007199254740996e15"

  - id: floats.conversion.large-negative
    rules: [core.call.builtin]
    about: A large integer keeps its sign.
    program: |
      call 'erlang':'float'(-18446744073709551616)
    outcome: "-1.8446744073709552e19"

  - id: floats.conversion.too-large
    rules: [core.call.builtin]
    about: In `float/1` an integer that is too large is `badarg`.
    program: |
      call 'erlang':'float'(call 'erlang':'bsl'(1, 1024))
    outcome: "exception error: badarg"

  - id: floats.conversion.exact
    rules: [core.call.builtin]
    about: A large float becomes the integer that it really is.
    program: |
      call 'erlang':'trunc'(1.0e23)
    outcome: "99999999999999991611392"

  - id: floats.conversion.past-a-word
    rules: [core.call.builtin]
    about: The float 2^63 does not stop at the greatest integer of 64 bits.
    program: |
      call 'erlang':'trunc'(9.223372036854776e18)
    outcome: "9223372036854775808"

  - id: floats.conversion.just-below-half
    rules: [core.call.builtin]
    about: Rounding is not done by adding a half.
    program: |
      call 'erlang':'round'(0.49999999999999994)
    outcome: "0"

  - id: floats.conversion.no-negative-zero
    rules: [core.call.builtin]
    about: The integer zero has no sign.
    program: |
      call 'erlang':'ceil'(-0.5)
    outcome: "0"

  - id: floats.conversion.every-digit
    rules: [core.call.builtin]
    about: A digit far past the precision can decide the rounding.
    program: |
      call 'erlang':'list_to_float'("9007199254740993.0000000001")
    outcome: "9.007199254740994e15"

  - id: floats.conversion.numeral-too-large
    rules: [core.call.builtin]
    about: A numeral past the greatest float is an error.
    program: |
      call 'erlang':'list_to_float'("1.0e309")
    outcome: "exception error: badarg"

  - id: floats.conversion.numeral-too-small
    rules: [core.call.builtin]
    about: A numeral below the least float is zero.
    program: |
      call 'erlang':'list_to_float'("1.0e-400")
    outcome: "0.0"

  - id: floats.conversion.both-words
    rules: [core.call.builtin]
    about: The low word of a large integer adds to its float.
    program: |
      call 'erlang':'float'(27670116110564327424)
    outcome: "2.7670116110564327e19"
