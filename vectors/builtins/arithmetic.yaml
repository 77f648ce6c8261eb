format: 1
language: core
cases:
  - id: builtins.add.integers
    rules: [core.call.builtin]
    about: The sum of two integers is an integer.
    program: |
      call 'erlang':'+'(2, 3)
    outcome: "5"

  - id: builtins.add.past-a-word
    rules: [core.call.builtin]
    about: A sum does not wrap around at 64 bits.
    program: |
      call 'erlang':'+'(9223372036854775807, 1)
    outcome: "9223372036854775808"

  - id: builtins.add.mixed
    rules: [core.call.builtin]
    about: One float makes the sum a float.
    program: |
      call 'erlang':'+'(1, 0.5)
    outcome: "1.5"

  - id: builtins.add.atom
    rules: [core.call.builtin]
    about: An operand that is no number is `badarith`, not `badarg`.
    program: |
      call 'erlang':'+'(1, 'a')
    outcome: "exception error: badarith"

  - id: builtins.minus.order
    rules: [core.call.builtin]
    about: The second operand is taken from the first.
    program: |
      call 'erlang':'-'(2, 5)
    outcome: "-3"

  - id: builtins.minus.past-a-word
    rules: [core.call.builtin]
    about: A difference does not wrap around at 64 bits.
    program: |
      call 'erlang':'-'(-9223372036854775808, 1)
    outcome: "-9223372036854775809"

  - id: builtins.minus.mixed
    rules: [core.call.builtin]
    about: An integer can be taken from a float.
    program: |
      call 'erlang':'-'(2.5, 1)
    outcome: "1.5"

  - id: builtins.exactly-equal.small-again
    rules: [core.call.builtin]
    about: A small result of large operands is the same term as the small literal.
    program: |
      call 'erlang':'=:='(call 'erlang':'-'(18446744073709551617, 18446744073709551616), 1)
    outcome: "true"

  - id: builtins.minus.list
    rules: [core.call.builtin]
    about: Nothing can be taken from a list.
    program: |
      call 'erlang':'-'([], 1)
    outcome: "exception error: badarith"

  - id: builtins.multiply.signs
    rules: [core.call.builtin]
    about: Operands of different signs have a negative product.
    program: |
      call 'erlang':'*'(-4, 3)
    outcome: "-12"

  - id: builtins.multiply.past-a-word
    rules: [core.call.builtin]
    about: A product does not wrap around at 64 bits.
    program: |
      call 'erlang':'*'(4294967296, 4294967296)
    outcome: "18446744073709551616"

  - id: builtins.multiply.mixed
    rules: [core.call.builtin]
    about: One float makes the product a float.
    program: |
      call 'erlang':'*'(3, 0.5)
    outcome: "1.5"

  - id: builtins.multiply.zero-times-atom
    rules: [core.call.builtin]
    about: A zero does not excuse the other operand from being a number.
    program: |
      call 'erlang':'*'(0, 'a')
    outcome: "exception error: badarith"

  - id: builtins.divide.fraction
    rules: [core.call.builtin]
    about: The quotient of two integers keeps its fraction.
    program: |
      call 'erlang':'/'(7, 2)
    outcome: "3.5"

  - id: builtins.divide.whole
    rules: [core.call.builtin]
    about: The quotient is a float even when it is whole.
    program: |
      call 'erlang':'/'(4, 2)
    outcome: "2.0"

  - id: builtins.divide.zero
    rules: [core.call.builtin]
    about: Division by zero is an error, and not an infinity.
    program: |
      call 'erlang':'/'(1, 0)
    outcome: "exception error: badarith"

  - id: builtins.plus.number
    rules: [core.call.builtin]
    about: The sign `+` leaves a number as it is.
    program: |
      call 'erlang':'+'(-3)
    outcome: "-3"

  - id: builtins.plus.atom
    rules: [core.call.builtin]
    about: The sign `+` still wants a number.
    program: |
      call 'erlang':'+'('a')
    outcome: "exception error: badarith"

  - id: builtins.negate.integer
    rules: [core.call.builtin]
    about: Negation changes the sign.
    program: |
      call 'erlang':'-'(3)
    outcome: "-3"

  - id: builtins.negate.least-word
    rules: [core.call.builtin]
    about: The least integer of 64 bits has a negation.
    program: |
      call 'erlang':'-'(-9223372036854775808)
    outcome: "9223372036854775808"

  - id: builtins.negate.tuple
    rules: [core.call.builtin]
    about: Only a number has a negation.
    program: |
      call 'erlang':'-'({})
    outcome: "exception error: badarith"

  - id: builtins.div.towards-zero
    rules: [core.call.builtin]
    about: The quotient is rounded towards zero, and not down.
    program: |
      call 'erlang':'div'(-7, 2)
    outcome: "-3"

  - id: builtins.div.least-word
    rules: [core.call.builtin]
    about: The one quotient that overflows 64 bits is right too.
    program: |
      call 'erlang':'div'(-9223372036854775808, -1)
    outcome: "9223372036854775808"

  - id: builtins.div.large
    rules: [core.call.builtin]
    about: A large quotient is rounded towards zero as well.
    program: |
      call 'erlang':'div'(-100000000000000000001, 10)
    outcome: "-10000000000000000000"

  - id: builtins.div.zero
    rules: [core.call.builtin]
    about: The divisor must not be zero.
    program: |
      call 'erlang':'div'(1, 0)
    outcome: "exception error: badarith"

  - id: builtins.div.float
    rules: [core.call.builtin]
    about: A float is no operand, even a whole one.
    program: |
      call 'erlang':'div'(4.0, 2)
    outcome: "exception error: badarith"

  - id: builtins.rem.negative-dividend
    rules: [core.call.builtin]
    about: The remainder has the sign of the dividend.
    program: |
      call 'erlang':'rem'(-7, 2)
    outcome: "-1"

  - id: builtins.rem.negative-divisor
    rules: [core.call.builtin]
    about: The sign of the divisor plays no part.
    program: |
      call 'erlang':'rem'(7, -2)
    outcome: "1"

  - id: builtins.rem.large
    rules: [core.call.builtin]
    about: A large dividend gives its sign to the remainder too.
    program: |
      call 'erlang':'rem'(-100000000000000000003, 10)
    outcome: "-3"

  - id: builtins.rem.zero
    rules: [core.call.builtin]
    about: There is no remainder on division by zero.
    program: |
      call 'erlang':'rem'(100000000000000000000, 0)
    outcome: "exception error: badarith"

  - id: builtins.band.bits
    rules: [core.call.builtin]
    about: A bit is set where both operands have it.
    program: |
      call 'erlang':'band'(12, 10)
    outcome: "8"

  - id: builtins.band.negative
    rules: [core.call.builtin]
    about: A negative integer has ones all the way up.
    program: |
      call 'erlang':'band'(-2, 36893488147419103231)
    outcome: "36893488147419103230"

  - id: builtins.band.float
    rules: [core.call.builtin]
    about: A float has no bits to combine.
    program: |
      call 'erlang':'band'(1, 1.0)
    outcome: "exception error: badarith"

  - id: builtins.bor.bits
    rules: [core.call.builtin]
    about: A bit is set where either operand has it.
    program: |
      call 'erlang':'bor'(12, 10)
    outcome: "14"

  - id: builtins.bor.large
    rules: [core.call.builtin]
    about: Bits above the sixty-fourth are kept.
    program: |
      call 'erlang':'bor'(18446744073709551617, 3)
    outcome: "18446744073709551619"

  - id: builtins.bor.atom
    rules: [core.call.builtin]
    about: A truth value is not a bit.
    program: |
      call 'erlang':'bor'('true', 1)
    outcome: "exception error: badarith"

  - id: builtins.bxor.bits
    rules: [core.call.builtin]
    about: A bit is set where the operands differ.
    program: |
      call 'erlang':'bxor'(12, 10)
    outcome: "6"

  - id: builtins.bxor.large
    rules: [core.call.builtin]
    about: High bits that agree cancel.
    program: |
      call 'erlang':'bxor'(18446744073709551617, 18446744073709551619)
    outcome: "2"

  - id: builtins.bxor.same-atom
    rules: [core.call.builtin]
    about: Equal operands must still be integers.
    program: |
      call 'erlang':'bxor'('a', 'a')
    outcome: "exception error: badarith"

  - id: builtins.bnot.positive
    rules: [core.call.builtin]
    about: The complement of a positive integer is negative.
    program: |
      call 'erlang':'bnot'(5)
    outcome: "-6"

  - id: builtins.bnot.large
    rules: [core.call.builtin]
    about: The complement has no fixed width.
    program: |
      call 'erlang':'bnot'(-18446744073709551617)
    outcome: "18446744073709551616"

  - id: builtins.bnot.float
    rules: [core.call.builtin]
    about: A float has no complement.
    program: |
      call 'erlang':'bnot'(0.0)
    outcome: "exception error: badarith"

  - id: builtins.bsl.small
    rules: [core.call.builtin]
    about: Each place doubles the integer.
    program: |
      call 'erlang':'bsl'(3, 2)
    outcome: "12"

  - id: builtins.bsl.into-the-sign
    rules: [core.call.builtin]
    about: A bit that is shifted to place 63 does not become a sign.
    program: |
      call 'erlang':'bsl'(1, 63)
    outcome: "9223372036854775808"

  - id: builtins.bsl.negative-count
    rules: [core.call.builtin]
    about: A negative count shifts to the right.
    program: |
      call 'erlang':'bsl'(-5, -1)
    outcome: "-3"

  - id: builtins.bsl.zero
    rules: [core.call.builtin]
    about: Zero can be shifted any distance.
    program: |
      call 'erlang':'bsl'(0, 18446744073709551616)
    outcome: "0"

  - id: builtins.bsl.too-far
    rules: [core.call.builtin]
    about: An integer of 2^40 bits is refused.
    program: |
      call 'erlang':'bsl'(1, 1099511627776)
    outcome: "exception error: system_limit"

  - id: builtins.bsl.float-count
    rules: [core.call.builtin]
    about: The count must be an integer.
    program: |
      call 'erlang':'bsl'(1, 1.0)
    outcome: "exception error: badarith"

  - id: builtins.bsr.rounds-down
    rules: [core.call.builtin]
    about: A shift rounds down, where `div` rounds towards zero.
    program: |
      call 'erlang':'bsr'(-5, 1)
    outcome: "-3"

  - id: builtins.bsr.past-the-width
    rules: [core.call.builtin]
    about: A negative integer never shifts to zero.
    program: |
      call 'erlang':'bsr'(-1, 64)
    outcome: "-1"

  - id: builtins.bsr.negative-count
    rules: [core.call.builtin]
    about: A negative count shifts to the left.
    program: |
      call 'erlang':'bsr'(1, -64)
    outcome: "18446744073709551616"

  - id: builtins.bsr.atom
    rules: [core.call.builtin]
    about: A shift by nothing still wants an integer.
    program: |
      call 'erlang':'bsr'('a', 0)
    outcome: "exception error: badarith"

  - id: builtins.abs.negative
    rules: [core.call.builtin]
    about: A negative integer loses its sign.
    program: |
      call 'erlang':'abs'(-3)
    outcome: "3"

  - id: builtins.abs.positive
    rules: [core.call.builtin]
    about: A positive integer stays as it is.
    program: |
      call 'erlang':'abs'(3)
    outcome: "3"

  - id: builtins.abs.large
    rules: [core.call.builtin]
    about: A large integer loses its sign too.
    program: |
      call 'erlang':'abs'(-18446744073709551616)
    outcome: "18446744073709551616"

  - id: builtins.abs.atom
    rules: [core.call.builtin]
    about: Being a function and no operator, it fails with `badarg`.
    program: |
      call 'erlang':'abs'('a')
    outcome: "exception error: badarg"

  - id: builtins.float.integer
    rules: [core.call.builtin]
    about: An integer becomes the float of the same value.
    program: |
      call 'erlang':'float'(3)
    outcome: "3.0"

  - id: builtins.float.string
    rules: [core.call.builtin]
    about: It converts numbers, and does not read text.
    program: |
      call 'erlang':'float'("1.0")
    outcome: "exception error: badarg"

  - id: builtins.trunc.negative
    rules: [core.call.builtin]
    about: The fraction is dropped, whatever the sign.
    program: |
      call 'erlang':'trunc'(-2.7)
    outcome: "-2"

  - id: builtins.trunc.atom
    rules: [core.call.builtin]
    about: Only a number can be truncated.
    program: |
      call 'erlang':'trunc'('a')
    outcome: "exception error: badarg"

  - id: builtins.round.half
    rules: [core.call.builtin]
    about: A half goes up, and not to the even neighbour.
    program: |
      call 'erlang':'round'(2.5)
    outcome: "3"

  - id: builtins.round.negative-half
    rules: [core.call.builtin]
    about: A negative half goes down.
    program: |
      call 'erlang':'round'(-2.5)
    outcome: "-3"

  - id: builtins.round.integer
    rules: [core.call.builtin]
    about: An integer is its own rounding.
    program: |
      call 'erlang':'round'(7)
    outcome: "7"

  - id: builtins.round.list
    rules: [core.call.builtin]
    about: Only a number can be rounded.
    program: |
      call 'erlang':'round'([])
    outcome: "exception error: badarg"

  - id: builtins.floor.negative
    rules: [core.call.builtin]
    about: The floor of a negative number lies away from zero.
    program: |
      call 'erlang':'floor'(-2.1)
    outcome: "-3"

  - id: builtins.floor.atom
    rules: [core.call.builtin]
    about: Only a number has a floor.
    program: |
      call 'erlang':'floor'('a')
    outcome: "exception error: badarg"

  - id: builtins.ceil.positive
    rules: [core.call.builtin]
    about: Any fraction at all is rounded up.
    program: |
      call 'erlang':'ceil'(2.1)
    outcome: "3"

  - id: builtins.ceil.atom
    rules: [core.call.builtin]
    about: Only a number has a ceiling.
    program: |
      call 'erlang':'ceil'('a')
    outcome: "exception error: badarg"

  - id: builtins.bsl.greatest
    rules: []
    check: outcome
    about: An integer may have 4,194,240 bits.
    program: |
      call 'erlang':'bsr'(call 'erlang':'bsl'(1, 4194239), 4194238)
    outcome: "2"

  - id: builtins.bsl.one-bit-too-far
    rules: [core.call.builtin]
    about: An integer may not have 4,194,241 bits.
    program: |
      call 'erlang':'bsr'(call 'erlang':'bsl'(1, 4194240), 4194238)
    outcome: "exception error: system_limit"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "4"
        because: Integers may be larger in this release.

  - id: builtins.bsr.large
    rules: [core.call.builtin]
    about: A large negative integer is rounded down too.
    program: |
      call 'erlang':'bsr'(-36893488147419103233, 3)
    outcome: "-4611686018427387905"

  - id: builtins.abs.least-word
    rules: [core.call.builtin]
    about: The absolute value of -2^63 is past a signed word.
    program: |
      call 'erlang':'abs'(-9223372036854775808)
    outcome: "9223372036854775808"

  - id: builtins.round.large
    rules: [core.call.builtin]
    about: A large integer is not rounded to a float on the way.
    program: |
      call 'erlang':'round'(18446744073709551617)
    outcome: "18446744073709551617"
