# Value sequences, and the holes that take exactly one value.
format: 1
language: core
cases:
  - id: machine.sequences.order
    rules: [core.values.operand]
    about: A value list is evaluated from left to right.
    program: |
      let <A, B> = <call 'erlang':'throw'('left'), call 'erlang':'throw'('right')> in A
    outcome: "exception throw: left"

  - id: machine.sequences.places
    rules: [core.values.operand, core.operand.return]
    about: Each operand of a value list comes back to its own place.
    program: |
      let <A, B, C, D, E> = <1, 2, call 'erlang':'+'(1, 2), call 'erlang':'+'(2, 2), 5> in
      [A, B, C, D, E]
    outcome: "[1,2,3,4,5]"

  - id: machine.sequences.of-one
    rules: [core.let.bind]
    about: A value and a value list of one are bound alike.
    program: |
      let <A> = <1> in let <B> = 1 in {A, B}
    outcome: "{1,1}"

  - id: machine.sequences.through-bodies
    rules: [core.let.bind, core.do.next, core.guard.true]
    about: A sequence passes out through the bodies of `let`, `do` and `case`.
    program: |
      let <A, B> = let <X> = 1 in do call 'erlang':'abs'(X)
        case X of
          <Y> when 'true' -> <Y, 2>
        end in {A, B}
    outcome: "{1,2}"

  - id: machine.sequences.nested-singleton
    rules: [core.values.operand, core.operand.return]
    about: A value list of one may be an operand of another.
    program: |
      let <A, B> = <<1>, 2> in {A, B}
    outcome: "{1,2}"
    differs:
      - peer: otp
        outcome: "rejected illegal-expr"
        because: OTP does not allow a value list as an operand.
