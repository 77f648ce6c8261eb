# Guards that hold, fail or are stuck.
format: 1
language: core
cases:
  - id: case.guards.only-after-a-match
    rules: [core.case.mismatch]
    about: The guard of a clause that does not match is not evaluated.
    program: |
      case 1 of <2> when call 'erlang':'error'('guard') -> 'first' <_> when 'true' -> 'second' end
    outcome: "second"

  - id: case.guards.not-after-the-choice
    rules: [core.guard.true]
    about: The guard of a later clause is not evaluated.
    program: |
      case 1 of
        <1> when 'true' -> 'first'
        <X> when call 'erlang':'error'('guard') -> 'second'
        <_> when 'true' -> 'third'
      end
    outcome: "first"

  - id: case.guards.variable
    rules: [core.guard.false, core.guard.true]
    about: A guard may be a bare variable of the pattern.
    program: |
      case {'false', 'true'} of
        <{A, B}> when A -> 'first'
        <{A, B}> when B -> 'second'
        <_> when 'true' -> 'third'
      end
    outcome: "second"

  - id: case.guards.literal-false
    rules: [core.guard.false]
    about: A clause with the guard `'false'` is never taken.
    program: |
      case 1 of <X> when 'false' -> call 'erlang':'throw'('body') <X> when 'true' -> 'second' end
    outcome: "second"

  - id: case.guards.subject-is-kept
    rules: [core.guard.false]
    about: After a false guard the next clause gets all the values whole and in order.
    program: |
      case <[call 'erlang':'+'(1, 1)], {call 'erlang':'+'(1, 2)}> of
        <[H | T], {X}> when call 'erlang':'>'(H, X) -> 'first'
        <L, T> when 'true' -> {L, T}
      end
    outcome: "{[2],{3}}"

  - id: case.guards.bindings-are-dropped
    rules: [core.guard.false]
    about: After a false guard the next clause sees the outer variable again.
    program: |
      let <X> = 'outer' in
      case 1 of <X> when call 'erlang':'>'(X, 1) -> 'first' <Y> when 'true' -> {X, Y} end
    outcome: "{outer,1}"

  - id: case.guards.outer-variable-is-kept
    rules: [core.guard.false]
    about: An outer variable that a false guard used is whole in the next clause.
    program: |
      let <L> = [call 'erlang':'+'(1, 1)] in
      case 0 of
        <N> when call 'erlang':'=:='(call 'erlang':'length'(L), N) -> 'first'
        <_> when 'true' -> L
      end
    outcome: "[2]"

  - id: case.guards.body-after-the-guard
    rules: [core.guard.true]
    about: A variable that the guard used is whole in the body.
    program: |
      case {[call 'erlang':'+'(1, 1)]} of
        <{L}> when call 'erlang':'=:='(call 'erlang':'length'(L), 1) -> L
        <_> when 'true' -> 'other'
      end
    outcome: "[2]"

  - id: case.guards.case-within
    rules: [core.guard.false]
    about: A `case` within a guard does not disturb the outer subject or clauses.
    program: |
      case {1} of
        <{X}> when case X of <1> when 'true' -> 'false' <_> when 'true' -> 'true' end -> 'first'
        <{2}> when 'true' -> 'second'
        <Whole> when 'true' -> Whole
      end
    outcome: "{1}"

  - id: case.guards.recursive
    rules: [core.apply.recursive, core.guard.true]
    about: A guard may call the function that it stands in.
    program: |
      letrec 'even'/1 = fun (L) ->
        case L of
          <[H | T]> when apply 'even'/1(T) -> 'false'
          <_> when 'true' -> 'true'
        end
      in apply 'even'/1([1, 2, 3])
    outcome: "false"
    differs:
      - peer: otp
        outcome: "rejected illegal-guard"
        because: OTP allows only some expressions in a guard.

  - id: case.guards.other-atom
    rules: [core.case.match]
    about: An atom other than the two truth values is stuck.
    program: |
      case 'ok' of <X> when X -> 'first' <X> when 'true' -> 'second' end
    outcome: "stuck"

  - id: case.guards.two-values
    rules: [core.case.match]
    about: A guard of two values is stuck, even if both are true.
    program: |
      case 1 of <X> when <'true', 'true'> -> 'first' <X> when 'true' -> 'second' end
    outcome: "stuck"

  - id: case.guards.no-values
    rules: [core.case.match]
    about: A guard of no values is stuck.
    program: |
      case 1 of <X> when <> -> 'first' <X> when 'true' -> 'second' end
    outcome: "stuck"

  - id: case.guards.chain
    rules: [core.let.bind, core.guard.true]
    about: Each `let` of a guard sees those before it, and the body sees none of them.
    program: |
      case {7, 3} of
        <{X, Y}> when let <D> = call 'erlang':'-'(X, Y) in let <P> = call 'erlang':'*'(D, Y) in call 'erlang':'=:='(P, 12) ->
          let <Z> = call 'erlang':'+'(X, Y) in {X, Y, Z}
        <_> when 'true' -> 'second'
      end
    outcome: "{7,3,10}"

  - id: case.guards.chain-false
    rules: [core.let.bind, core.guard.false]
    about: After a chain of `let`s that gives `false`, a later clause binds its own variables.
    program: |
      case {7, 3} of
        <{X, Y}> when let <D> = call 'erlang':'-'(X, Y) in let <P> = call 'erlang':'*'(D, Y) in call 'erlang':'<'(P, D) -> 'first'
        <{A, B}> when let <S> = call 'erlang':'+'(A, B) in call 'erlang':'>'(S, A) -> {B, A}
        <_> when 'true' -> 'third'
      end
    outcome: "{3,7}"

  - id: case.guards.chain-in-try
    rules: [core.try.values, core.guard.true, core.guard.false]
    about: In the `try` that compilers put around a guard, a chain gives its truth value.
    program: |
      letrec 'f'/1 = fun (V) ->
        case V of
          <X> when
              try let <H> = call 'erlang':'hd'(X) in
                  let <N> = call 'erlang':'+'(H, 1) in call 'erlang':'>'(N, 5)
              of <T> -> T catch <C, R> -> 'false' -> {'first', X}
          <Y> when 'true' -> {'second', Y}
        end
      in [apply 'f'/1([5]),
       apply 'f'/1([4])]
    outcome: "[{first,[5]},{second,[4]}]"

  - id: case.guards.chain-link-fails
    rules: [core.guard.false]
    about: In that `try`, a link of the chain that raises makes the guard false, be it the first or a later one.
    program: |
      letrec 'f'/1 = fun (V) ->
        case V of
          <X> when
              try let <H> = call 'erlang':'hd'(X) in
                  let <N> = call 'erlang':'+'(H, 1) in call 'erlang':'>'(N, 5)
              of <T> -> T catch <C, R> -> 'false' -> {'first', X}
          <Y> when 'true' -> {'second', Y}
        end
      in [apply 'f'/1('a'),
       apply 'f'/1(['b'])]
    outcome: "[{second,a},{second,[b]}]"

  - id: case.guards.chain-test-fails
    rules: [core.guard.false]
    about: So does the test at the end of the chain.
    program: |
      letrec 'f'/1 = fun (V) ->
        case V of
          <X> when
              try let <H> = call 'erlang':'hd'(X) in call 'erlang':'not'(H)
              of <T> -> T catch <C, R> -> 'false' -> {'first', X}
          <Y> when 'true' -> {'second', Y}
        end
      in [apply 'f'/1([1]),
       apply 'f'/1(['false'])]
    outcome: "[{second,[1]},{first,[false]}]"

  - id: case.guards.chain-unused-link
    rules: [core.guard.false]
    about: A link that raises counts even if nothing uses its value.
    program: |
      letrec 'f'/1 = fun (V) ->
        case V of
          <X> when
              try let <H> = call 'erlang':'hd'(X) in call 'erlang':'is_list'(X)
              of <T> -> T catch <C, R> -> 'false' -> {'first', X}
          <Y> when 'true' -> {'second', Y}
        end
      in [apply 'f'/1([]),
       apply 'f'/1([1])]
    outcome: "[{second,[]},{first,[1]}]"

  - id: case.guards.chain-builds
    rules: [core.guard.true, core.guard.false]
    about: A link may build a value, and the variables in it are still there for the body.
    program: |
      letrec 'f'/1 = fun (V) ->
        case V of
          <X> when
              try let <H> = call 'erlang':'hd'(X) in
                  let <P> = {H, X} in call 'erlang':'=:='(P, {1, [1]})
              of <T> -> T catch <C, R> -> 'false' -> {'first', X}
          <Y> when 'true' -> {'second', Y}
        end
      in [apply 'f'/1([1]),
       apply 'f'/1([2])]
    outcome: "[{first,[1]},{second,[2]}]"

  - id: case.guards.try-other-variable
    rules: [core.try.values, core.guard.true, core.guard.false]
    about: The body of a guard's `try` decides, even if it is a variable other than the `try`'s own.
    program: |
      letrec 'f'/2 = fun (V, Verdict) ->
        case V of
          <X> when
              try let <H> = call 'erlang':'hd'(X) in call 'erlang':'>'(H, 5)
              of <T> -> Verdict catch <C, R> -> 'false' -> 'first'
          <_> when 'true' -> 'second'
        end
      in [apply 'f'/2([9], 'false'), apply 'f'/2([1], 'true')]
    outcome: "[second,first]"
    differs:
      - peer: otp
        outcome: "rejected illegal-guard"
        because: "OTP allows only one form of `try` in a guard."

  - id: case.guards.try-negated
    rules: [core.try.values, core.guard.true, core.guard.false]
    about: The body of a guard's `try` may compute with the value.
    program: |
      letrec 'f'/1 = fun (V) ->
        case V of
          <X> when
              try let <H> = call 'erlang':'hd'(X) in
                  let <N> = call 'erlang':'+'(H, 1) in call 'erlang':'>'(N, 5)
              of <T> -> call 'erlang':'not'(T) catch <C, R> -> 'false' -> {'first', X}
          <Y> when 'true' -> {'second', Y}
        end
      in [apply 'f'/1([5]),
       apply 'f'/1([4])]
    outcome: "[{second,[5]},{first,[4]}]"
    differs:
      - peer: otp
        outcome: "rejected illegal-guard"
        because: "OTP allows only one form of `try` in a guard."

  - id: case.guards.try-handler-true
    rules: [core.guard.true]
    about: A guard whose handler gives `true` holds when its chain raises.
    program: |
      letrec 'f'/1 = fun (V) ->
        case V of
          <X> when
              try let <H> = call 'erlang':'hd'(X) in
                  let <N> = call 'erlang':'+'(H, 1) in call 'erlang':'>'(N, 5)
              of <T> -> T catch <C, R> -> 'true' -> {'first', X}
          <Y> when 'true' -> {'second', Y}
        end
      in [apply 'f'/1(['b'])]
    outcome: "[{first,[b]}]"
    differs:
      - peer: otp
        outcome: "rejected illegal-guard"
        because: "OTP allows only one form of `try` in a guard."

  - id: case.guards.chain-captured
    rules: [core.guard.true, core.guard.false]
    about: A chain in a closure reads the variables that the closure has captured.
    program: |
      let <Low, Step> = <10, 3> in
      let <F> = fun (V) ->
        case V of
          <X> when let <N> = call 'erlang':'-'(X, Step) in call 'erlang':'<'(Low, N) -> 'above'
          <_> when 'true' -> 'below'
        end
      in [apply F(14), apply F(13)]
    outcome: "[above,below]"

  - id: case.guards.chain-not-boolean
    rules: [core.case.match]
    about: A chain that ends in no truth value is stuck.
    program: |
      case [1] of
        <X> when let <H> = call 'erlang':'hd'(X) in call 'erlang':'+'(H, 1) -> 'first'
        <_> when 'true' -> 'second'
      end
    outcome: stuck

  - id: case.guards.chain-raises
    rules: [core.propagate]
    about: With no `try` around it, a link that raises ends the `case`, and no later clause is tried.
    program: |
      case ['b'] of
        <X> when let <H> = call 'erlang':'hd'(X) in let <N> = call 'erlang':'+'(H, 1) in call 'erlang':'>'(N, 5) -> 'first'
        <_> when 'true' -> 'second'
      end
    outcome: "exception error: badarith"
    differs:
      - peer: otp
        outcome: "second"
        because: "OTP takes a failure of a guard built-in for `'false'`."
      - peer: otp
        releases: ["25", "27"]
        outcome: "exception error: badarith"
        because: "These releases let the exception out, as the rules do."
