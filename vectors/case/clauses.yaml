# Choosing a clause.
format: 1
language: core
cases:
  - id: case.clauses.catch-all-first
    rules: [core.case.match]
    about: A general clause hides a more exact one after it.
    program: |
      case 1 of <X> when 'true' -> 'general' <1> when 'true' -> 'exact' end
    outcome: "general"

  - id: case.clauses.general-between
    rules: [core.case.mismatch, core.case.match]
    about: Clauses are tried in order even where a general one stands between two of one shape.
    program: |
      case {1, 2} of
        <{1, 1}> when 'true' -> 'first'
        <{X, 2}> when 'true' -> 'second'
        <{1, 2}> when 'true' -> 'third'
        <_> when 'true' -> 'other'
      end
    outcome: "second"

  - id: case.clauses.last-pattern-fails
    rules: [core.case.mismatch]
    about: Every pattern of a clause must match.
    program: |
      case <1, 2, 3> of <1, 2, 4> when 'true' -> 'first' <A, B, C> when 'true' -> [C, B, A] end
    outcome: "[3,2,1]"

  - id: case.clauses.whole-subject
    rules: [core.case.start]
    about: The subject is evaluated before any clause, even if no pattern looks at it.
    program: |
      case <1, call 'erlang':'hd'([])> of
        <1, _> when 'true' -> 'first'
        <A, B> when 'true' -> 'second'
      end
    outcome: "exception error: badarg"

  - id: case.clauses.other-bodies
    rules: [core.guard.true]
    about: Only the body of the chosen clause is evaluated.
    program: |
      case 2 of
        <1> when 'true' -> call 'erlang':'throw'('first')
        <2> when 'true' -> 'second'
        <_> when 'true' -> call 'erlang':'throw'('third')
      end
    outcome: "second"

  - id: case.clauses.variable-in-both
    rules: [core.guard.true]
    about: A variable used in two clauses is there in either.
    program: |
      let <Pick> = fun (Side, L) ->
        case Side of <'left'> when 'true' -> {L, 0} <_> when 'true' -> {0, L} end
      in {apply Pick('left', [1]), apply Pick('right', [2])}
    outcome: "{{[1],0},{0,[2]}}"

  - id: case.clauses.variable-afterwards
    rules: [core.guard.true]
    about: A variable that the chosen clause used is whole after the `case`.
    program: |
      let <L> = [call 'erlang':'+'(1, 1)] in
      let <R> =
        case L of
          <[H | T]> when 'true' -> call 'erlang':'++'(L, T)
          <_> when 'true' -> []
        end in {R, L}
    outcome: "{[2],[2]}"

  - id: case.clauses.case-as-subject
    rules: [core.case.start]
    about: The value of an inner `case` meets the outer clauses from the first.
    program: |
      case case 2 of <1> when 'true' -> 'a' <_> when 'true' -> 'b' end of
        <'b'> when 'true' -> 'first'
        <_> when 'true' -> 'second'
      end
    outcome: "first"

  - id: case.clauses.exhausted-by-guards
    rules: [core.guard.false, core.case.exhausted]
    about: A false guard on the last clause raises `if_clause`.
    program: |
      case 1 of <X> when call 'erlang':'>'(X, 1) -> 'big' end
    outcome: "exception error: if_clause"

  - id: case.clauses.exhausted-with-two
    rules: [core.case.exhausted]
    about: The reason is the same for a subject of two values.
    program: |
      case <1, 2> of <2, X> when 'true' -> 'first' <X, 1> when 'true' -> 'second' end
    outcome: "exception error: if_clause"

  - id: case.clauses.no-way-back
    rules: [core.case.exhausted]
    about: An inner `case` with no match does not fall back to the outer clauses.
    program: |
      case {3} of
        <{X}> when 'true' -> case X of <1> when 'true' -> 'one' <2> when 'true' -> 'two' end
        <_> when 'true' -> 'outer'
      end
    outcome: "exception error: if_clause"

  - id: case.clauses.too-few-patterns
    rules: [core.case.start]
    about: A clause with too few patterns is stuck, and does not raise.
    program: |
      case <1, 2> of <X> when 'true' -> X end
    outcome: "stuck"

  - id: case.clauses.too-many-patterns
    rules: [core.case.start]
    about: A clause with too many patterns is stuck even if its first does not match.
    program: |
      case 1 of <2, X> when 'true' -> 'first' <X, Y> when 'true' -> 'second' end
    outcome: "stuck"

  - id: case.clauses.wrong-count-reached
    rules: [core.case.mismatch]
    about: A clause with the wrong number of patterns is not skipped.
    program: |
      case 1 of
        <2> when 'true' -> 'first'
        <X, Y> when 'true' -> 'second'
        <X> when 'true' -> 'third'
      end
    outcome: "stuck"
