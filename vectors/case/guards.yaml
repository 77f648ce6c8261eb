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
