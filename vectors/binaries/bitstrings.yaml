# Segments that are bitstrings, and what a whole pattern demands.
format: 1
language: core
cases:
  - id: binaries.bitstrings.join-unaligned
    rules: [core.binary.build]
    about: Bitstrings are joined with no padding.
    program: |
      let <B> = #{#<21>(5, 1, 'integer', ['unsigned', 'big'])}# in
      #{#<B>('all', 1, 'binary', ['unsigned', 'big']),
        #<B>('all', 1, 'binary', ['unsigned', 'big'])}#
    outcome: "<<173,1:2>>"

  - id: binaries.bitstrings.prefix
    rules: [core.binary.build]
    about: A size takes the first bits, whatever the byte order.
    program: |
      let <B> = #{#<16#ABCD>(16, 1, 'integer', ['unsigned', 'big'])}# in
      #{#<B>(3, 4, 'binary', ['unsigned', 'little'])}#
    outcome: "<<171,12:4>>"

  - id: binaries.bitstrings.all-in-whole-units
    rules: [core.binary.build]
    about: With `'all'`, the bits must be a whole number of units.
    program: |
      let <B> = #{#<0>(12, 1, 'integer', ['unsigned', 'big'])}# in
      #{#<B>('all', 8, 'binary', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.bitstrings.size-needs-no-whole-units
    rules: [core.binary.build]
    about: With a size, the bits left over need not be whole units.
    program: |
      let <B> = #{#<16#ABC>(12, 1, 'integer', ['unsigned', 'big'])}# in
      #{#<B>(1, 8, 'binary', ['unsigned', 'big'])}#
    outcome: "<<171>>"

  - id: binaries.bitstrings.string
    rules: [core.binary.build]
    about: A string is no bitstring.
    program: |
      #{#<"ab">('all', 8, 'binary', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.bitstrings.two-appends
    rules: [core.binary.build]
    about: Two appends to one binary see neither each other nor change it.
    program: |
      let <Add> = fun (B, X) ->
        #{#<B>('all', 8, 'binary', ['unsigned', 'big']),
          #<X>(8, 1, 'integer', ['unsigned', 'big'])}#
      in let <One> = apply Add(#{}#, 1) in {apply Add(One, 2), apply Add(One, 3), One}
    outcome: "{<<1,2>>,<<1,3>>,<<1>>}"

  - id: binaries.bitstrings.append-to-a-part
    rules: [core.binary.build, core.case.match]
    about: Appending to the front part of a binary does not write over the rest.
    program: |
      case #{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}# of
        <Whole = #{#<Front>(1, 8, 'binary', ['unsigned', 'big']),
                   #<_>(8, 1, 'integer', ['unsigned', 'big'])}#> when 'true' ->
          {#{#<Front>('all', 8, 'binary', ['unsigned', 'big']),
             #<9>(8, 1, 'integer', ['unsigned', 'big'])}#, Whole}
        <_> when 'true' -> 'other'
      end
    outcome: "{<<1,9>>,<<1,2>>}"

  - id: binaries.bitstrings.million-appends
    rules: [core.binary.build]
    about: A million appends take linear time.
    check: outcome
    program: |
      letrec 'grow'/2 = fun (N, B) ->
        case N of
          <0> when 'true' -> call 'erlang':'byte_size'(B)
          <_> when 'true' ->
            apply 'grow'/2(call 'erlang':'-'(N, 1),
                           #{#<B>('all', 8, 'binary', ['unsigned', 'big']),
                             #<N>(32, 1, 'integer', ['unsigned', 'big'])}#)
        end
      in apply 'grow'/2(1000000, #{}#)
    outcome: "4000000"

  - id: binaries.bitstrings.match-empty
    rules: [core.case.mismatch]
    about: The empty pattern matches the empty bitstring only.
    program: |
      let <Test> = fun (V) -> case V of <#{}#> when 'true' -> 'yes' <_> when 'true' -> 'no' end in
      {apply Test(#{}#), apply Test(#{#<0>(1, 1, 'integer', ['unsigned', 'big'])}#), apply Test([])}
    outcome: "{yes,no,no}"

  - id: binaries.bitstrings.match-uses-up
    rules: [core.case.mismatch]
    about: A pattern fails with one bit too many or too few.
    program: |
      case #{#<3>(9, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<X>(8, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> 'eight'
        <#{#<X>(10, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> 'ten'
        <#{#<X>(9, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> X
        <_> when 'true' -> 'other'
      end
    outcome: "3"

  - id: binaries.bitstrings.match-needs-a-bitstring
    rules: [core.case.mismatch]
    about: Even a pattern that takes all the bits fails on a list.
    program: |
      case "ab" of
        <#{#<B>('all', 1, 'binary', ['unsigned', 'big'])}#> when 'true' -> B
        <_> when 'true' -> 'other'
      end
    outcome: "other"

  - id: binaries.bitstrings.match-empty-rest
    rules: [core.case.match]
    about: The rest may be empty.
    program: |
      case #{#<7>(8, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<X>(8, 1, 'integer', ['unsigned', 'big']),
           #<Rest>('all', 8, 'binary', ['unsigned', 'big'])}#> when 'true' -> {X, Rest}
        <_> when 'true' -> 'other'
      end
    outcome: "{7,<<>>}"

  - id: binaries.bitstrings.match-rest-in-units
    rules: [core.case.mismatch]
    about: The rest matches only in a unit that divides it.
    program: |
      case #{#<16#ABC>(12, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<B>('all', 8, 'binary', ['unsigned', 'big'])}#> when 'true' -> 'bytes'
        <#{#<B>('all', 3, 'binary', ['unsigned', 'big'])}#> when 'true' -> B
        <_> when 'true' -> 'other'
      end
    outcome: "<<171,12:4>>"

  - id: binaries.bitstrings.match-unaligned-part
    rules: [core.case.match]
    about: A part cut from the middle of bytes equals the same bits built afresh.
    program: |
      case #{#<16#ABCD>(16, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<_>(4, 1, 'integer', ['unsigned', 'big']),
           #<Part>(1, 8, 'binary', ['unsigned', 'big']),
           #<Rest>('all', 1, 'binary', ['unsigned', 'big'])}#> when 'true' ->
          {call 'erlang':'=:='(Part, #{#<16#BC>(8, 1, 'integer', ['unsigned', 'big'])}#), Rest}
        <_> when 'true' -> 'other'
      end
    outcome: "{true,<<13:4>>}"

  - id: binaries.bitstrings.match-restarts
    rules: [core.guard.false]
    about: After a false guard, the next clause reads from the first bit again.
    program: |
      case #{#<16#0102>(16, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<A>(8, 1, 'integer', ['unsigned', 'big']),
           #<B>(8, 1, 'integer', ['unsigned', 'big'])}#> when call 'erlang':'>'(A, B) -> 'falling'
        <#{#<X>(16, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> X
        <_> when 'true' -> 'other'
      end
    outcome: "258"

  - id: binaries.bitstrings.match-bad-size
    rules: [core.case.mismatch]
    about: A size that is negative, no integer or enormous fails the match, and does not raise.
    program: |
      let <Test> = fun (N) ->
        case #{#<7>(8, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<X>(N, 1, 'integer', ['unsigned', 'big']),
             #<_>('all', 1, 'binary', ['unsigned', 'big'])}#> when 'true' -> X
          <_> when 'true' -> 'no'
        end
      in {apply Test(8), apply Test(-8), apply Test(8.0), apply Test(18446744073709551624)}
    outcome: "{7,no,no,no}"

  - id: binaries.bitstrings.match-outer-size
    rules: [core.case.match]
    about: A size is the outer variable even where an earlier segment binds that name.
    program: |
      let <N> = 4 in
      case #{#<16#2F>(8, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<N>(4, 1, 'integer', ['unsigned', 'big']),
           #<X>(N, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> {N, X}
        <_> when 'true' -> 'other'
      end
    outcome: "{2,15}"
    differs:
      - peer: otp
        because: OTP's compiler crashes on it when its optimiser is off.

  - id: binaries.bitstrings.million-matches
    rules: [core.case.match]
    about: Taking a million bytes off a binary one by one takes linear time.
    check: outcome
    program: |
      letrec 'grow'/2 = fun (N, B) ->
        case N of
          <0> when 'true' -> B
          <_> when 'true' ->
            apply 'grow'/2(call 'erlang':'-'(N, 1),
                           #{#<B>('all', 8, 'binary', ['unsigned', 'big']),
                             #<255>(8, 1, 'integer', ['unsigned', 'big'])}#)
        end
      in letrec 'sum'/2 = fun (B, Sum) ->
        case B of
          <#{#<X>(8, 1, 'integer', ['unsigned', 'big']),
             #<Rest>('all', 8, 'binary', ['unsigned', 'big'])}#> when 'true' ->
            apply 'sum'/2(Rest, call 'erlang':'+'(Sum, X))
          <_> when 'true' -> Sum
        end
      in apply 'sum'/2(apply 'grow'/2(1000000, #{}#), 0)
    outcome: "255000000"

  - id: binaries.bitstrings.later-all-in-whole-units
    rules: [core.binary.build]
    about: A segment of size `'all'` must be whole units wherever it stands.
    program: |
      let <B> = #{#<0>(12, 1, 'integer', ['unsigned', 'big'])}# in
      #{#<1>(4, 1, 'integer', ['unsigned', 'big']),
        #<B>('all', 8, 'binary', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.bitstrings.match-part-too-long
    rules: [core.case.match, core.case.mismatch]
    about: A part may be as long as what is left, and no longer.
    program: |
      let <Test> = fun (X) ->
        case #{#<16#010203>(24, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<_>(8, 1, 'integer', ['unsigned', 'big']),
             #<Part>(X, 8, 'binary', ['unsigned', 'big']),
             #<Rest>('all', 1, 'binary', ['unsigned', 'big'])}#> when 'true' -> Part
          <_> when 'true' -> 'no'
        end
      in {apply Test(2), apply Test(3)}
    outcome: "{<<2,3>>,no}"
