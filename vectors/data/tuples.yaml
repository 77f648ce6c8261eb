# Building tuples.
format: 1
language: core
cases:
  - id: data.tuples.places
    rules: [core.tuple.operand, core.tuple.build]
    about: Each element comes back to its own place.
    program: |
      {1, 2, call 'erlang':'+'(1, 2), call 'erlang':'+'(2, 2), 5}
    outcome: "{1,2,3,4,5}"

  - id: data.tuples.of-variables
    rules: [core.tuple.build]
    about: A tuple of variables is built in one step.
    program: |
      let <A, B> = <1, 2> in {B, A, B}
    outcome: "{2,1,2}"

  - id: data.tuples.depth-first
    rules: [core.tuple.operand]
    about: An inner tuple is finished before the next element starts.
    program: |
      {{1, call 'erlang':'throw'('inner')}, call 'erlang':'throw'('outer')}
    outcome: "exception throw: inner"

  - id: data.tuples.list-within
    rules: [core.tuple.operand, core.list.head]
    about: A list within a tuple keeps its own order, and is finished before the next element.
    program: |
      {[call 'erlang':'throw'('a'), call 'erlang':'throw'('b')], call 'erlang':'throw'('c')}
    outcome: "exception throw: b"

  - id: data.tuples.across-a-call
    rules: [core.tuple.operand, core.apply.closure]
    about: Finished elements wait while a fun builds a tuple of its own.
    program: |
      let <F> = fun (X) -> {call 'erlang':'+'(X, 1), call 'erlang':'+'(X, 2)} in
      {call 'erlang':'+'(0, 1), apply F(1), call 'erlang':'+'(2, 2)}
    outcome: "{1,{2,3},4}"
