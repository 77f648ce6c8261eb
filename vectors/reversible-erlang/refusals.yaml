# Functions outside the fragment.
format: 1
language: reversible-erlang
cases:
  - id: reversible-erlang.refusals.dropped-parameter
    rules: []
    about: >-
      A parameter is never used.
    input: {result: "1"}
    program: |
      module 'm' ['first'/2] attributes []
      'first'/2 = fun (A, B) -> A
      end
    outcome: "rejected dropped"

  - id: reversible-erlang.refusals.dropped-result
    rules: []
    about: >-
      The result of a call is never used.
    input: {result: "1"}
    program: |
      module 'm' ['check'/1] attributes []
      'check'/1 = fun (X) -> do apply 'id'/1(X) X
      'id'/1 = fun (X) -> X
      end
    outcome: "rejected dropped"

  - id: reversible-erlang.refusals.dropped-in-a-callee
    rules: []
    about: >-
      The fault is in a function that is reached.
    input: {result: "0"}
    program: |
      module 'm' ['outer'/1] attributes []
      'outer'/1 = fun (X) -> apply 'lose'/1(X)
      'lose'/1 = fun (X) -> 0
      end
    outcome: "rejected dropped"

  - id: reversible-erlang.refusals.same-constant
    rules: []
    about: >-
      Two clauses give one constant.
    input: {result: "even"}
    program: |
      module 'm' ['parity'/1] attributes []
      'parity'/1 = fun (_0) -> case <_0> of
        <0> when 'true' -> 'even'
        <2> when 'true' -> 'even'
      end
      end
    outcome: "rejected same-result"

  - id: reversible-erlang.refusals.bare-call
    rules: []
    about: >-
      A bare call might give what another clause gives.
    input: {result: "[1]"}
    program: |
      module 'm' ['reverse'/2] attributes []
      'reverse'/2 = fun (_0, _1) -> case <_0, _1> of
        <[], Done> when 'true' -> Done
        <[X|Xs], Done> when 'true' -> apply 'reverse'/2(Xs, [X|Done])
      end
      end
    outcome: "rejected same-result"

  - id: reversible-erlang.refusals.catch-all
    rules: []
    about: >-
      A last clause for everything else overlaps those before it.
    input: {result: "{0}"}
    program: |
      module 'm' ['tag'/1] attributes []
      'tag'/1 = fun (_0) -> case <_0> of
        <0> when 'true' -> 'zero'
        <N> when 'true' -> {N}
      end
      end
    outcome: "rejected same-arguments"

  - id: reversible-erlang.refusals.failing-clause-first
    rules: []
    about: >-
      A clause that fails takes arguments away from a later one.
    input: {result: "{0}"}
    program: |
      module 'm' ['positive'/1] attributes []
      'positive'/1 = fun (_0) -> case <_0> of
        <0> when 'true' -> primop 'match_fail'('if_clause')
        <N> when 'true' -> {N}
      end
      end
    outcome: "rejected same-arguments"

  - id: reversible-erlang.refusals.overlap-before-a-match
    rules: []
    about: >-
      Clauses overlap even though a match in the first would fail on what the second takes.
    input: {result: "b"}
    program: |
      module 'm' ['open'/1] attributes []
      'open'/1 = fun (_0) -> case <_0> of
        <{X}> when 'true' -> case X of <[Y]> when 'true' -> {Y} end
        <{'b'}> when 'true' -> 'b'
      end
      end
    outcome: "rejected same-arguments"

  - id: reversible-erlang.refusals.choice-on-a-call
    rules: []
    about: >-
      The clauses of a `case` on the result of a call have the same arguments.
    input: {result: "a"}
    program: |
      module 'm' ['sort'/1] attributes []
      'sort'/1 = fun (X) -> case apply 'id'/1(X) of <0> when 'true' -> 'a' <1> when 'true' -> 'b' end
      'id'/1 = fun (X) -> X
      end
    outcome: "rejected same-arguments"

  - id: reversible-erlang.refusals.arithmetic
    rules: []
    about: >-
      Even injective arithmetic is outside.
    input: {result: "1"}
    program: |
      module 'm' ['next'/1] attributes []
      'next'/1 = fun (N) -> call 'erlang':'+'(N, 1)
      end
    outcome: "rejected outside"

  - id: reversible-erlang.refusals.type-test
    rules: []
    about: >-
      A guard tests a type.
    input: {result: "1"}
    program: |
      module 'm' ['number'/1] attributes []
      'number'/1 = fun (_0) -> case <_0> of
        <N> when call 'erlang':'is_integer'(N) -> N
      end
      end
    outcome: "rejected outside"

  - id: reversible-erlang.refusals.higher-order
    rules: []
    about: >-
      A fun is applied.
    input: {result: "1"}
    program: |
      module 'm' ['on'/2] attributes []
      'on'/2 = fun (F, X) -> {F, apply F(X)}
      end
    outcome: "rejected outside"

  - id: reversible-erlang.refusals.large-literal
    rules: []
    about: >-
      An integer needs more than 31 bits.
    input: {result: "1"}
    program: |
      module 'm' ['big'/0] attributes []
      'big'/0 = fun () -> 1073741824
      end
    outcome: "rejected outside"

  - id: reversible-erlang.refusals.never-returns
    rules: []
    about: >-
      Every path fails.
    input: {result: "1"}
    program: |
      module 'm' ['no'/1] attributes []
      'no'/1 = fun (X) -> primop 'match_fail'({'badmatch', X})
      end
    outcome: "rejected outside"
