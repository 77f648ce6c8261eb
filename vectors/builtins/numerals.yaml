format: 1
language: core
cases:
  - id: builtins.integer_to_list.negative
    rules: [core.call.builtin]
    about: The sign comes before the digits.
    program: |
      call 'erlang':'integer_to_list'(-12)
    outcome: "[45,49,50]"

  - id: builtins.integer_to_list.float
    rules: [core.call.builtin]
    about: A whole float is not an integer.
    program: |
      call 'erlang':'integer_to_list'(1.0)
    outcome: "exception error: badarg"

  - id: builtins.integer_to_list.capitals
    rules: [core.call.builtin]
    about: Digits above nine are capital letters.
    program: |
      call 'erlang':'integer_to_list'(255, 16)
    outcome: "[70,70]"

  - id: builtins.integer_to_list.base-too-large
    rules: [core.call.builtin]
    about: There are digits for no base above 36.
    program: |
      call 'erlang':'integer_to_list'(1, 37)
    outcome: "exception error: badarg"

  - id: builtins.integer_to_binary.large
    rules: [core.call.builtin]
    about: Every digit of a large integer is written.
    program: |
      call 'erlang':'integer_to_binary'(18446744073709551616)
    outcome: "<<49,56,52,52,54,55,52,52,48,55,51,55,48,57,53,53,49,54,49,54>>"

  - id: builtins.integer_to_binary.atom
    rules: [core.call.builtin]
    about: Only an integer has digits.
    program: |
      call 'erlang':'integer_to_binary'('a')
    outcome: "exception error: badarg"

  - id: builtins.integer_to_binary.negative-binary
    rules: [core.call.builtin]
    about: In base 2 a negative integer has a sign, and is not in two's complement.
    program: |
      call 'erlang':'integer_to_binary'(-5, 2)
    outcome: "<<45,49,48,49>>"

  - id: builtins.integer_to_binary.base-too-small
    rules: [core.call.builtin]
    about: There is no base 1.
    program: |
      call 'erlang':'integer_to_binary'(1, 1)
    outcome: "exception error: badarg"

  - id: builtins.list_to_integer.plus-and-zeros
    rules: [core.call.builtin]
    about: A plus sign and leading zeros are allowed.
    program: |
      call 'erlang':'list_to_integer'("+007")
    outcome: "7"

  - id: builtins.list_to_integer.large
    rules: [core.call.builtin]
    about: A numeral may stand for more than a word holds.
    program: |
      call 'erlang':'list_to_integer'("-100000000000000000000")
    outcome: "-100000000000000000000"

  - id: builtins.list_to_integer.underscore
    rules: [core.call.builtin]
    about: The underscores of Erlang source are not allowed.
    program: |
      call 'erlang':'list_to_integer'("1_000")
    outcome: "exception error: badarg"

  - id: builtins.list_to_integer.sign-only
    rules: [core.call.builtin]
    about: A sign needs a digit after it.
    program: |
      call 'erlang':'list_to_integer'("-")
    outcome: "exception error: badarg"

  - id: builtins.list_to_integer.either-case
    rules: [core.call.builtin]
    about: Letters of both cases are digits.
    program: |
      call 'erlang':'list_to_integer'("fF", 16)
    outcome: "255"

  - id: builtins.list_to_integer.digit-too-large
    rules: [core.call.builtin]
    about: Each digit must be less than the base.
    program: |
      call 'erlang':'list_to_integer'("12", 2)
    outcome: "exception error: badarg"

  - id: builtins.binary_to_integer.negative
    rules: [core.call.builtin]
    about: The bytes are read as a numeral.
    program: |
      call 'erlang':'binary_to_integer'(call 'erlang':'list_to_binary'("-42"))
    outcome: "-42"

  - id: builtins.binary_to_integer.blank
    rules: [core.call.builtin]
    about: Blanks are not skipped.
    program: |
      call 'erlang':'binary_to_integer'(call 'erlang':'list_to_binary'(" 42"))
    outcome: "exception error: badarg"

  - id: builtins.binary_to_integer.greatest-base
    rules: [core.call.builtin]
    about: In base 36 every letter is a digit.
    program: |
      call 'erlang':'binary_to_integer'(call 'erlang':'list_to_binary'("zz"), 36)
    outcome: "1295"

  - id: builtins.binary_to_integer.empty
    rules: [core.call.builtin]
    about: No digits do not make zero.
    program: |
      call 'erlang':'binary_to_integer'(#{}#, 10)
    outcome: "exception error: badarg"

  - id: builtins.erts_internal.list_to_integer.rest
    rules: [core.call.builtin]
    about: What follows the numeral is handed back.
    program: |
      call 'erts_internal':'list_to_integer'("-12ab", 10)
    outcome: "{-12,[97,98]}"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "exception error: undef"
        because: The function is newer than this release.

  - id: builtins.erts_internal.list_to_integer.none
    rules: [core.call.builtin]
    about: The lack of a numeral is a value and no error.
    program: |
      call 'erts_internal':'list_to_integer'("+x", 10)
    outcome: "no_integer"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "exception error: undef"
        because: The function is newer than this release.

  - id: builtins.erts_internal.list_to_integer.not-a-list
    rules: [core.call.builtin]
    about: A wrong argument is a value too.
    program: |
      call 'erts_internal':'list_to_integer'('a', 10)
    outcome: "not_a_list"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "exception error: undef"
        because: The function is newer than this release.

  - id: builtins.float_to_list.default
    rules: [core.call.builtin]
    about: Twenty decimals show the float's true value.
    program: |
      call 'erlang':'float_to_list'(0.1)
    outcome: "[49,46,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,53,53,53,49,101,45,48,49]"

  - id: builtins.float_to_list.integer
    rules: [core.call.builtin]
    about: An integer is not converted first.
    program: |
      call 'erlang':'float_to_list'(1)
    outcome: "exception error: badarg"

  - id: builtins.float_to_list.no-decimals
    rules: [core.call.builtin]
    about: With no decimals there is no point, and a half goes up.
    program: |
      call 'erlang':'float_to_list'(2.5, [{'decimals', 0}])
    outcome: "[51]"

  - id: builtins.float_to_list.carry
    rules: [core.call.builtin]
    about: Rounding carries into the whole part.
    program: |
      call 'erlang':'float_to_list'(9.996, [{'decimals', 2}])
    outcome: "[49,48,46,48,48]"

  - id: builtins.float_to_list.compact
    rules: [core.call.builtin]
    about: A compact numeral keeps one decimal.
    program: |
      call 'erlang':'float_to_list'(-2.0, [{'decimals', 3}, 'compact'])
    outcome: "[45,50,46,48]"

  - id: builtins.float_to_list.many-decimals
    rules: [core.call.builtin]
    about: Many decimals show the float's true value.
    program: |
      call 'erlang':'float_to_list'(0.1, [{'decimals', 19}])
    outcome: "[48,46,49,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,53,54]"

  - id: builtins.float_to_list.scientific
    rules: [core.call.builtin]
    about: The exponent has a sign and two digits.
    program: |
      call 'erlang':'float_to_list'(1234.5, [{'scientific', 1}])
    outcome: "[49,46,50,101,43,48,51]"

  - id: builtins.float_to_list.last-option
    rules: [core.call.builtin]
    about: Of two notations, the later counts.
    program: |
      call 'erlang':'float_to_list'(0.5, [{'decimals', 3}, 'short'])
    outcome: "[48,46,53]"

  - id: builtins.float_to_list.too-long
    rules: [core.call.builtin]
    about: A numeral may not pass 255 characters.
    program: |
      call 'erlang':'float_to_list'(1.0e300, [{'decimals', 1}])
    outcome: "exception error: badarg"

  - id: builtins.float_to_list.unknown-option
    rules: [core.call.builtin]
    about: An unknown option is not ignored.
    program: |
      call 'erlang':'float_to_list'(1.0, ['long'])
    outcome: "exception error: badarg"

  - id: builtins.float_to_binary.long-exponent
    rules: [core.call.builtin]
    about: The exponent takes a third digit when it needs one.
    program: |
      call 'erlang':'float_to_binary'(-1.0e-100)
    outcome: "<<45,49,46,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,49,57,57,57,101,45,49,48,48>>"

  - id: builtins.float_to_binary.atom
    rules: [core.call.builtin]
    about: Only a float can be written.
    program: |
      call 'erlang':'float_to_binary'('a')
    outcome: "exception error: badarg"

  - id: builtins.float_to_binary.short
    rules: [core.call.builtin]
    about: The short form is the one that values are printed in.
    program: |
      call 'erlang':'float_to_binary'(0.1, ['short'])
    outcome: "<<48,46,49>>"

  - id: builtins.float_to_binary.negative-decimals
    rules: [core.call.builtin]
    about: The number of decimals must not be negative.
    program: |
      call 'erlang':'float_to_binary'(1.0, [{'decimals', -1}])
    outcome: "exception error: badarg"

  - id: builtins.list_to_float.exponent
    rules: [core.call.builtin]
    about: An exponent may have a capital letter and a sign.
    program: |
      call 'erlang':'list_to_float'("-1.5E+2")
    outcome: "-150.0"

  - id: builtins.list_to_float.comma
    rules: [core.call.builtin]
    about: A comma is taken for a point.
    program: |
      call 'erlang':'list_to_float'("1,5")
    outcome: "1.5"

  - id: builtins.list_to_float.no-point
    rules: [core.call.builtin]
    about: An exponent does not make up for the point.
    program: |
      call 'erlang':'list_to_float'("1e5")
    outcome: "exception error: badarg"

  - id: builtins.list_to_float.no-decimals
    rules: [core.call.builtin]
    about: The point needs a digit after it.
    program: |
      call 'erlang':'list_to_float'("1.")
    outcome: "exception error: badarg"

  - id: builtins.binary_to_float.plus
    rules: [core.call.builtin]
    about: A plus sign is allowed.
    program: |
      call 'erlang':'binary_to_float'(call 'erlang':'list_to_binary'("+0.25"))
    outcome: "0.25"

  - id: builtins.binary_to_float.trailing
    rules: [core.call.builtin]
    about: Nothing may follow the numeral.
    program: |
      call 'erlang':'binary_to_float'(call 'erlang':'list_to_binary'("1.5x"))
    outcome: "exception error: badarg"

  - id: builtins.string.list_to_float.rest
    rules: [core.call.builtin]
    about: An exponent with no digits is left in the rest.
    program: |
      call 'string':'list_to_float'("1.5e+x")
    outcome: "{1.5,[101,43,120]}"

  - id: builtins.string.list_to_float.none
    rules: [core.call.builtin]
    about: An integer's numeral gives a value that says so.
    program: |
      call 'string':'list_to_float'("15")
    outcome: "{error,no_float}"

  - id: builtins.string.list_to_float.not-a-list
    rules: [core.call.builtin]
    about: A wrong argument gives a value too.
    program: |
      call 'string':'list_to_float'('a')
    outcome: "{error,not_a_list}"

  - id: builtins.list_to_integer.large-plus
    rules: [core.call.builtin]
    about: A large integer may have a plus sign too.
    program: |
      call 'erlang':'list_to_integer'("+100000000000000000000")
    outcome: "100000000000000000000"

  - id: builtins.list_to_integer.improper
    rules: [core.call.builtin]
    about: A numeral is a proper list.
    program: |
      call 'erlang':'list_to_integer'([49 | 50])
    outcome: "exception error: badarg"

  - id: builtins.binary_to_integer.many-zeros
    rules: []
    check: outcome
    about: Zeros at the start do not count towards the limit on integers.
    program: |
      call 'erlang':'binary_to_integer'(call 'erlang':'list_to_binary'([call 'binary':'copy'(call 'erlang':'list_to_binary'("0"), 900000), "100000000000000"]), 36)
    outcome: "6140942214464815497216"

  - id: builtins.erts_internal.list_to_integer.empty
    rules: [core.call.builtin]
    about: The empty list is a list with no numeral.
    program: |
      call 'erts_internal':'list_to_integer'([], 10)
    outcome: "no_integer"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "exception error: undef"
        because: The function is newer than this release.

  - id: builtins.erts_internal.list_to_integer.bad-base
    rules: [core.call.builtin]
    about: A bad base gives an atom, and raises nothing.
    program: |
      call 'erts_internal':'list_to_integer'("1", 37)
    outcome: "badarg"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "exception error: undef"
        because: The function is newer than this release.

  - id: builtins.float_to_list.compact-keeps-one
    rules: [core.call.builtin]
    about: However long the whole part is, `compact` leaves one decimal.
    program: |
      call 'erlang':'float_to_list'(1200.0, [{'decimals', 4}, 'compact'])
    outcome: "[49,50,48,48,46,48]"

  - id: builtins.float_to_list.compact-keeps-inner-zeros
    rules: [core.call.builtin]
    about: Only the zeros at the end are left out.
    program: |
      call 'erlang':'float_to_list'(3.0625, [{'decimals', 7}, 'compact'])
    outcome: "[51,46,48,54,50,53]"

  - id: builtins.float_to_list.compact-scientific
    rules: [core.call.builtin]
    about: Scientific notation is not made compact.
    program: |
      call 'erlang':'float_to_list'(1.5, [{'scientific', 3}, 'compact'])
    outcome: "[49,46,53,48,48,101,43,48,48]"

  - id: builtins.float_to_list.scaled-decimals
    rules: [core.call.builtin]
    about: Up to 18 decimals, the fraction is scaled as a float, which hides its error.
    program: |
      call 'erlang':'float_to_list'(0.1, [{'decimals', 18}])
    outcome: "[48,46,49,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48]"

  - id: builtins.float_to_list.large-decimals
    rules: [core.call.builtin]
    about: A float beyond 64 bits is written with every digit.
    program: |
      call 'erlang':'float_to_list'(1.0e23, [{'decimals', 1}])
    outcome: "[57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,49,54,49,49,51,57,50,46,48]"

  - id: builtins.float_to_list.negative-scientific
    rules: [core.call.builtin]
    about: A negative number of decimals in scientific notation stands for six.
    program: |
      call 'erlang':'float_to_list'(1.5, [{'scientific', -1}])
    outcome: "[49,46,53,48,48,48,48,48,101,43,48,48]"

  - id: builtins.float_to_list.unknown-pair
    rules: [core.call.builtin]
    about: Only `scientific` and `decimals` take a number.
    program: |
      call 'erlang':'float_to_list'(1.0, [{'digits', 2}])
    outcome: "exception error: badarg"

  - id: builtins.float_to_list.longest
    rules: [core.call.builtin]
    about: A numeral may have 255 characters.
    program: |
      call 'erlang':'length'(call 'erlang':'float_to_list'(1.0, [{'decimals', 253}]))
    outcome: "255"

  - id: builtins.float_to_list.one-too-long
    rules: [core.call.builtin]
    about: A numeral may not have 256 characters.
    program: |
      call 'erlang':'float_to_list'(10.0, [{'decimals', 253}])
    outcome: "exception error: badarg"

  - id: builtins.string.list_to_float.exponent
    rules: [core.call.builtin]
    about: The rest starts after the last digit of the exponent.
    program: |
      call 'string':'list_to_float'("12.125e-10.5")
    outcome: "{1.2125e-9,[46,53]}"
