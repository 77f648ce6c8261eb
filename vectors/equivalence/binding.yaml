# Moving `let` and `do`.
format: 1
language: equivalence
cases:
  - id: equivalence.binding.associate
    rules: []
    about: >-
      A `let` in the bound expression can be moved out.
    program: |
      let <Y> = let <X> = apply F() in apply G(X) in {Y}
      % against
      let <X> = apply F() in let <Y> = apply G(X) in {Y}
    outcome: no difference found

  - id: equivalence.binding.associate-captures
    rules: []
    about: >-
      Not if the outer body uses a variable of the same name.
    program: |
      let <Y> = let <X> = apply F() in apply G(X) in {X, Y}
      % against
      let <X> = apply F() in let <Y> = apply G(X) in {X, Y}
    outcome: different

  - id: equivalence.binding.commute
    rules: []
    about: >-
      Two bindings that do not use each other still run in an order.
    program: |
      let <X> = apply F() in let <Y> = apply G() in {X, Y}
      % against
      let <Y> = apply G() in let <X> = apply F() in {X, Y}
    outcome: different

  - id: equivalence.binding.commute-with-safe
    rules: []
    about: >-
      A binding that is safe can be moved past any other.
    program: |
      let <X> = {Z} in let <Y> = apply G() in {X, Y}
      % against
      let <Y> = apply G() in let <X> = {Z} in {X, Y}
    outcome: no difference found

  - id: equivalence.binding.commute-errors
    rules: []
    about: >-
      Two pure built-ins do not commute if they fail with different reasons.
    program: |
      let <X> = call 'erlang':'hd'(A) in let <Y> = call 'erlang':'+'(B, 1) in {X, Y}
      % against
      let <Y> = call 'erlang':'+'(B, 1) in let <X> = call 'erlang':'hd'(A) in {X, Y}
    outcome: different

  - id: equivalence.binding.do-is-let
    rules: []
    about: >-
      `do` is a `let` whose variable is not used.
    program: |
      do apply F() X
      % against
      let <Unused> = apply F() in X
    outcome: no difference found

  - id: equivalence.binding.name-tuple-operands
    rules: []
    about: >-
      The elements of a tuple may be named from left to right.
    program: |
      {apply F(), apply G()}
      % against
      let <X> = apply F() in let <Y> = apply G() in {X, Y}
    outcome: no difference found

  - id: equivalence.binding.name-list-operands
    rules: []
    about: >-
      Those of a list may not.
    program: |
      [apply F()|apply G()]
      % against
      let <X> = apply F() in let <Y> = apply G() in [X|Y]
    outcome: different

  - id: equivalence.binding.split-value-list
    rules: []
    about: >-
      A simultaneous binding is not two in a row.
    program: |
      let <X, Y> = <Y, X> in {X, Y}
      % against
      let <X> = Y in let <Y> = X in {X, Y}
    outcome: different

  - id: equivalence.binding.sequences
    rules: []
    about: >-
      Two sequences are both stuck as programs, and a `let` tells them apart.
    program: |
      <X, Y>
      % against
      <Y, X>
    outcome: different

  - id: equivalence.binding.sink-into-a-branch
    rules: []
    about: >-
      A computation may not be moved into the only branch that uses it.
    program: |
      let <X> = apply F() in case B of <'true'> when 'true' -> X <_> when 'true' -> 0 end
      % against
      case B of <'true'> when 'true' -> apply F() <_> when 'true' -> 0 end
    outcome: different
