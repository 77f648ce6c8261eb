# Float segments, built and matched.
format: 1
language: core
cases:
  - id: binaries.floats.double
    rules: [core.binary.build]
    about: A float of 64 bits is its IEEE 754 form.
    program: |
      #{#<-2.5>(64, 1, 'float', ['unsigned', 'big'])}#
    outcome: "<<192,4,0,0,0,0,0,0>>"

  - id: binaries.floats.single-rounds
    rules: [core.binary.build]
    about: A float of 32 bits is rounded to the nearest.
    program: |
      #{#<0.1>(32, 1, 'float', ['unsigned', 'big'])}#
    outcome: "<<61,204,204,205>>"

  - id: binaries.floats.half-little
    rules: [core.binary.build]
    about: A float of 16 bits obeys the unit and the byte order.
    program: |
      #{#<1.5>(2, 8, 'float', ['unsigned', 'little'])}#
    outcome: "<<0,62>>"

  - id: binaries.floats.from-an-integer
    rules: [core.binary.build]
    about: An integer is converted.
    program: |
      #{#<1>(32, 1, 'float', ['unsigned', 'big'])}#
    outcome: "<<63,128,0,0>>"

  - id: binaries.floats.negative-zero
    rules: [core.binary.build]
    about: The sign of zero is kept.
    program: |
      #{#<-0.0>(16, 1, 'float', ['unsigned', 'big'])}#
    outcome: "<<128,0>>"

  - id: binaries.floats.overflow
    rules: [core.binary.build]
    about: A float too large for its size becomes an infinity.
    program: |
      #{#<1.0e39>(32, 1, 'float', ['unsigned', 'big'])}#
    outcome: "<<127,128,0,0>>"

  - id: binaries.floats.other-size
    rules: [core.binary.build]
    about: A float has no form of 8 bits.
    program: |
      let <N> = 8 in #{#<1.0>(N, 1, 'float', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.floats.no-number
    rules: [core.binary.build]
    about: The value must be a number.
    program: |
      #{#<'a'>(64, 1, 'float', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.floats.match-single
    rules: [core.case.match]
    about: A float of 32 bits is widened exactly.
    program: |
      case #{#<16#3DCCCCCD>(32, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<F>(32, 1, 'float', ['unsigned', 'big'])}#> when 'true' -> F
        <_> when 'true' -> 'other'
      end
    outcome: "0.10000000149011612"

  - id: binaries.floats.match-subnormal
    rules: [core.case.match]
    about: The least float of 16 bits is read as 2 to the power of -24.
    program: |
      case #{#<1>(16, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<F>(16, 1, 'float', ['unsigned', 'big'])}#> when 'true' -> call 'erlang':'*'(F, 16777216)
        <_> when 'true' -> 'other'
      end
    outcome: "1.0"

  - id: binaries.floats.match-unaligned
    rules: [core.case.match]
    about: A little-endian float is read from the middle of a byte.
    program: |
      case #{#<1>(1, 1, 'integer', ['unsigned', 'big']),
             #<16#F83F>(64, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<_>(1, 1, 'integer', ['unsigned', 'big']),
           #<F>(64, 1, 'float', ['unsigned', 'little'])}#> when 'true' -> F
        <_> when 'true' -> 'other'
      end
    outcome: "1.5"

  - id: binaries.floats.match-infinity
    rules: [core.case.mismatch]
    about: The bits of an infinity match no float.
    program: |
      case #{#<16#7F800000>(32, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<F>(32, 1, 'float', ['unsigned', 'big'])}#> when 'true' -> F
        <_> when 'true' -> 'other'
      end
    outcome: "other"

  - id: binaries.floats.match-not-a-number
    rules: [core.case.mismatch]
    about: The bits of a NaN match no float.
    program: |
      case #{#<16#7FF8000000000000>(64, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<F>(64, 1, 'float', ['unsigned', 'big'])}#> when 'true' -> F
        <_> when 'true' -> 'other'
      end
    outcome: "other"

  - id: binaries.floats.match-other-size
    rules: [core.case.mismatch]
    about: A size that floats do not have fails the match, and does not raise.
    program: |
      let <N> = 8 in
      case #{#<0>(8, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<F>(N, 1, 'float', ['unsigned', 'big'])}#> when 'true' -> F
        <_> when 'true' -> 'other'
      end
    outcome: "other"

  - id: binaries.floats.half-rounds
    rules: [core.binary.build]
    about: A float of 16 bits is rounded to the nearest, at any exponent.
    program: |
      let <Test> = fun (X) ->
        #{#<X>(16, 1, 'float', ['unsigned', 'big'])}#
      in {apply Test(0.1), apply Test(-3.14159), apply Test(1000.3)}
    outcome: "{<<46,102>>,<<194,72>>,<<99,209>>}"

  - id: binaries.floats.half-ties
    rules: [core.binary.build]
    about: Halfway between two floats of 16 bits, the even one is taken, even if it has the next exponent.
    program: |
      let <Test> = fun (X) ->
        #{#<X>(16, 1, 'float', ['unsigned', 'big'])}#
      in {apply Test(2049.0), apply Test(2051.0), apply Test(4095.0)}
    outcome: "{<<104,0>>,<<104,2>>,<<108,0>>}"

  - id: binaries.floats.half-overflow
    rules: [core.binary.build]
    about: From 65520 on, a float of 16 bits is an infinity of the same sign.
    program: |
      let <Test> = fun (X) ->
        #{#<X>(16, 1, 'float', ['unsigned', 'big'])}#
      in {apply Test(65519.0), apply Test(65520.0), apply Test(-1.0e10)}
    outcome: "{<<123,255>>,<<124,0>>,<<252,0>>}"

  - id: binaries.floats.half-underflow
    rules: [core.binary.build]
    about: Below 2^-14 a float of 16 bits loses digits, until it is zero.
    program: |
      let <Test> = fun (X) ->
        #{#<X>(16, 1, 'float', ['unsigned', 'big'])}#
      in {apply Test(6.103515625e-5), apply Test(3.0e-5), apply Test(6.0e-8),
          apply Test(2.0e-8)}
    outcome: "{<<4,0>>,<<1,247>>,<<0,1>>,<<0,0>>}"

  - id: binaries.floats.match-half
    rules: [core.case.match]
    about: A float of 16 bits is widened exactly, with its sign.
    program: |
      let <Test> = fun (X) ->
        case #{#<X>(16, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<F>(16, 1, 'float', ['unsigned', 'big'])}#> when 'true' -> F
          <_> when 'true' -> 'no'
        end
      in {apply Test(16#3555), apply Test(16#C248), apply Test(16#7BFF)}
    outcome: "{0.333251953125,-3.140625,65504.0}"

  - id: binaries.floats.match-half-small
    rules: [core.case.match]
    about: The greatest subnormal float of 16 bits lies just below the least normal one.
    program: |
      let <Test> = fun (X) ->
        case #{#<X>(16, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<F>(16, 1, 'float', ['unsigned', 'big'])}#> when 'true' -> F
          <_> when 'true' -> 'no'
        end
      in {apply Test(16#03FF), apply Test(16#0400)}
    outcome: "{6.097555160522461e-5,6.103515625e-5}"

  - id: binaries.floats.match-half-not-finite
    rules: [core.case.mismatch]
    about: Neither an infinity nor a NaN of 16 bits matches a float.
    program: |
      let <Test> = fun (X) ->
        case #{#<X>(16, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<F>(16, 1, 'float', ['unsigned', 'big'])}#> when 'true' -> F
          <_> when 'true' -> 'no'
        end
      in {apply Test(16#7C00), apply Test(16#FC00), apply Test(16#7E00)}
    outcome: "{no,no,no}"

  - id: binaries.floats.match-size-zero
    rules: [core.case.match]
    about: In a pattern, a float of no bits is 0.0.
    program: |
      let <N> = 0 in
      case #{#<7>(8, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<F>(N, 1, 'float', ['unsigned', 'big']),
           #<Rest>('all', 1, 'binary', ['unsigned', 'big'])}#> when 'true' -> {F, Rest}
        <_> when 'true' -> 'other'
      end
    outcome: "{0.0,<<7>>}"

  - id: binaries.floats.size-zero
    rules: [core.binary.build]
    about: A float of no bits cannot be built.
    program: |
      let <N> = 0 in #{#<0.0>(N, 1, 'float', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.floats.match-too-short
    rules: [core.case.mismatch]
    about: A float does not match where one of its bits is missing.
    program: |
      case #{#<0>(31, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<F>(32, 1, 'float', ['unsigned', 'big']),
           #<Rest>('all', 1, 'binary', ['unsigned', 'big'])}#> when 'true' -> F
        <_> when 'true' -> 'other'
      end
    outcome: "other"
