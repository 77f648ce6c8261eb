# Integer segments, built and matched.
format: 1
language: core
cases:
  - id: binaries.integers.empty
    rules: [core.binary.build]
    about: No segments make the empty binary.
    program: |
      #{}#
    outcome: "<<>>"

  - id: binaries.integers.places
    rules: [core.binary.value, core.binary.size, core.binary.build]
    about: Each segment keeps its place and its format while values and sizes are computed.
    program: |
      #{#<1>(8, 1, 'integer', ['unsigned', 'big']),
        #<2>(2, 8, 'integer', ['unsigned', 'little']),
        #<call 'erlang':'+'(1, 2)>(call 'erlang':'+'(2, 2), 2, 'integer', ['unsigned', 'big']),
        #<call 'erlang':'+'(2, 2)>(call 'erlang':'+'(1, 2), 8, 'integer', ['unsigned', 'big']),
        #<5>(4, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "<<1,2,0,3,0,0,4,5:4>>"

  - id: binaries.integers.size-zero
    rules: [core.binary.build]
    about: A segment of size 0 adds nothing.
    program: |
      #{#<255>(0, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "<<>>"

  - id: binaries.integers.unit
    rules: [core.binary.build]
    about: The size is multiplied by the unit.
    program: |
      #{#<65>(3, 3, 'integer', ['unsigned', 'big'])}#
    outcome: "<<32,1:1>>"

  - id: binaries.integers.negative
    rules: [core.binary.build]
    about: A negative integer is extended with ones beyond any machine word.
    program: |
      #{#<-2>(72, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "<<255,255,255,255,255,255,255,255,254>>"

  - id: binaries.integers.big-is-cut
    rules: [core.binary.build]
    about: A large integer keeps its lowest bits.
    program: |
      #{#<16#0A0102030405060708090B>(80, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "<<1,2,3,4,5,6,7,8,9,11>>"

  - id: binaries.integers.negative-big
    rules: [core.binary.build]
    about: A large negative integer is written in two's complement.
    program: |
      #{#<-18446744073709551617>(80, 1, 'integer', ['unsigned', 'little'])}#
    outcome: "<<255,255,255,255,255,255,255,255,254,255>>"

  - id: binaries.integers.signed-in-building
    rules: [core.binary.build]
    about: The flag `'signed'` sets no limit on what is built.
    program: |
      #{#<200>(8, 1, 'integer', ['signed', 'big'])}#
    outcome: "<<200>>"

  - id: binaries.integers.little-short-byte
    rules: [core.binary.build]
    about: A little-endian integer of 12 bits puts its low byte first and its high four bits last.
    program: |
      #{#<16#ABC>(12, 1, 'integer', ['unsigned', 'little'])}#
    outcome: "<<188,10:4>>"

  - id: binaries.integers.little-unaligned
    rules: [core.binary.build]
    about: The bytes of a little-endian integer are counted from the segment's start.
    program: |
      #{#<15>(4, 1, 'integer', ['unsigned', 'big']),
        #<16#1234>(16, 1, 'integer', ['unsigned', 'little'])}#
    outcome: "<<243,65,2:4>>"

  - id: binaries.integers.float-value
    rules: [core.binary.build]
    about: A float is no value for an integer segment, even a whole one.
    program: |
      #{#<1.0>(8, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.integers.bad-value-of-size-zero
    rules: [core.binary.build]
    about: A value is checked even where none of its bits are used.
    program: |
      #{#<'a'>(0, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.integers.negative-size
    rules: [core.binary.build]
    about: A size cannot be negative.
    program: |
      let <N> = -1 in #{#<1>(N, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.integers.float-size
    rules: [core.binary.build]
    about: A size cannot be a float.
    program: |
      let <N> = 8.0 in #{#<1>(N, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.integers.operands-before-badarg
    rules: [core.binary.value]
    about: Every segment is evaluated before a bad one is noticed.
    program: |
      #{#<'bad'>(8, 1, 'integer', ['unsigned', 'big']),
        #<call 'erlang':'throw'('later')>(8, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "exception throw: later"

  - id: binaries.integers.match-signed
    rules: [core.case.match]
    about: The same bits are read as negative only with `'signed'`.
    program: |
      case #{#<16#FEFE>(16, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<U>(8, 1, 'integer', ['unsigned', 'big']),
           #<S>(8, 1, 'integer', ['signed', 'big'])}#> when 'true' -> {U, S}
        <_> when 'true' -> 'other'
      end
    outcome: "{254,-2}"

  - id: binaries.integers.match-signed-bit
    rules: [core.case.match]
    about: A signed segment of one set bit is -1, and one of no bits is 0.
    program: |
      case #{#<1>(1, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<None>(0, 1, 'integer', ['signed', 'big']),
           #<One>(1, 1, 'integer', ['signed', 'big'])}#> when 'true' -> {None, One}
        <_> when 'true' -> 'other'
      end
    outcome: "{0,-1}"

  - id: binaries.integers.match-little-signed
    rules: [core.case.match]
    about: The sign of a little-endian integer is in its last byte, even a short one.
    program: |
      case #{#<16#018>(12, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<X>(12, 1, 'integer', ['signed', 'little'])}#> when 'true' -> X
        <_> when 'true' -> 'other'
      end
    outcome: "-2047"

  - id: binaries.integers.match-word
    rules: [core.case.match]
    about: An unsigned segment of 64 bits may exceed every signed word.
    program: |
      case #{#<-1>(64, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<X>(8, 8, 'integer', ['unsigned', 'big'])}#> when 'true' -> X
        <_> when 'true' -> 'other'
      end
    outcome: "18446744073709551615"

  - id: binaries.integers.match-big-unaligned
    rules: [core.case.match]
    about: A wide signed integer is read from the middle of a byte.
    program: |
      case #{#<5>(3, 1, 'integer', ['unsigned', 'big']),
             #<-18446744073709551617>(70, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<A>(3, 1, 'integer', ['unsigned', 'big']),
           #<B>(70, 1, 'integer', ['signed', 'big'])}#> when 'true' -> {A, B}
        <_> when 'true' -> 'other'
      end
    outcome: "{5,-18446744073709551617}"

  - id: binaries.integers.match-native
    rules: [core.binary.build, core.case.match]
    about: What is built in the native order is read back in it.
    program: |
      case #{#<258>(16, 1, 'integer', ['unsigned', 'native'])}# of
        <#{#<X>(16, 1, 'integer', ['unsigned', 'native'])}#> when 'true' -> X
        <_> when 'true' -> 'other'
      end
    outcome: "258"

  - id: binaries.integers.literal-is-not-cut
    rules: [core.case.mismatch]
    about: A literal is compared with the value read, and is not cut to the size first.
    program: |
      case #{#<255>(8, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<511>(8, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> 'cut'
        <#{#<-1>(8, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> 'unsigned'
        <#{#<-1>(8, 1, 'integer', ['signed', 'big'])}#> when 'true' -> 'signed'
        <_> when 'true' -> 'other'
      end
    outcome: "signed"

  - id: binaries.integers.enormous-size
    rules: [core.binary.build]
    about: A size of 2^64 bits is past a limit of the system.
    program: |
      let <N> = 18446744073709551616 in #{#<1>(N, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "exception error: system_limit"

  - id: binaries.integers.enormous-negative-size
    rules: [core.binary.build]
    about: A negative size is a bad argument, however large it is.
    program: |
      let <N> = -18446744073709551616 in #{#<1>(N, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.integers.wide-short-byte
    rules: [core.binary.build]
    about: In either order, the short byte of a wide integer holds its highest bits.
    program: |
      {#{#<16#50102030405060708>(67, 1, 'integer', ['unsigned', 'big'])}#,
       #{#<16#50102030405060708>(67, 1, 'integer', ['unsigned', 'little'])}#}
    outcome: "{<<160,32,64,96,128,160,192,225,0:3>>,<<8,7,6,5,4,3,2,1,5:3>>}"

  - id: binaries.integers.match-little-short-byte
    rules: [core.case.match]
    about: The bits after the whole bytes of a little-endian integer are its highest.
    program: |
      case #{#<16#ABCDE>(20, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<X>(20, 1, 'integer', ['unsigned', 'little'])}#> when 'true' -> X
        <_> when 'true' -> 'other'
      end
    outcome: "970155"

  - id: binaries.integers.match-wide-little
    rules: [core.case.match]
    about: A wide little-endian integer is read from the middle of a byte, with its short byte last.
    program: |
      case #{#<16#F010203040506070809A>(80, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<_>(4, 1, 'integer', ['unsigned', 'big']),
           #<X>(76, 1, 'integer', ['unsigned', 'little'])}#> when 'true' -> X
        <_> when 'true' -> 'other'
      end
    outcome: "47390263963055590408705"

  - id: binaries.integers.match-wide-sign
    rules: [core.case.match]
    about: Only the highest bit of a wide signed integer makes it negative.
    program: |
      let <Test> = fun (X) ->
        case #{#<X>(72, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<Y>(72, 1, 'integer', ['signed', 'big'])}#> when 'true' -> Y
          <_> when 'true' -> 'no'
        end
      in {apply Test(16#7FFFFFFFFFFFFFFFFF), apply Test(16#800000000000000000)}
    outcome: "{2361183241434822606847,-2361183241434822606848}"

  - id: binaries.integers.match-signed-word
    rules: [core.case.match]
    about: Signed segments of 63 and 64 bits reach down to -2^62 and -2^63.
    program: |
      let <Test> = fun (X, N) ->
        case #{#<X>(N, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<Y>(N, 1, 'integer', ['signed', 'big'])}#> when 'true' -> Y
          <_> when 'true' -> 'no'
        end
      in {apply Test(16#4000000000000000, 63), apply Test(16#8000000000000000, 64)}
    outcome: "{-4611686018427387904,-9223372036854775808}"
