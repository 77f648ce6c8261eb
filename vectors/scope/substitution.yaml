# Where a value goes, and which binders stop it.
format: 1
language: core
cases:
  - id: scope.substitution.parameter
    rules: [core.scope.fun]
    about: A parameter hides an outer variable, and other outer variables still get in.
    program: |
      let <X, Y> = <'x', 'y'> in {apply fun (X) -> {X, Y} (1), X}
    outcome: "{{1,y},x}"

  - id: scope.substitution.let-hides-one
    rules: [core.scope.let]
    about: A `let` hides only its own variables.
    program: |
      let <X, Y, Z> = <1, 2, 3> in let <Y> = {X, Y} in {X, Y, Z}
    outcome: "{1,{1,2},3}"

  - id: scope.substitution.try-body
    rules: [core.scope.try, core.try.values]
    about: The body's variable hides an outer one, which the protected expression still sees, and the handler's variables hide nothing there.
    program: |
      let <X, Reason> = <'x', 'r'> in
      try {X} of <X> -> {X, Reason} catch <Class, Reason, Details> -> 'caught'
    outcome: "{{x},r}"

  - id: scope.substitution.handler
    rules: [core.scope.try, core.try.catch]
    about: The handler's variable hides an outer one, which the protected expression still sees, and the body's variables hide nothing there.
    program: |
      let <X, Reason> = <'x', 'r'> in
      try call 'erlang':'throw'({Reason}) of <X> -> X catch <Class, Reason, Details> -> {X, Reason}
    outcome: "{x,{r}}"

  - id: scope.substitution.guard
    rules: [core.scope.clause, core.guard.true]
    about: A guard sees the clause's variable in place of the outer one, and sees other outer variables too.
    program: |
      let <X, Y> = <1, 2> in
      case 2 of <X> when call 'erlang':'=:='(X, Y) -> 'inner' <_> when 'true' -> 'outer' end
    outcome: "inner"

  - id: scope.substitution.within-a-guard
    rules: [core.scope.let, core.guard.true]
    about: A variable bound inside a guard does not reach the body.
    program: |
      case 1 of <X> when let <X> = 'true' in X -> X <_> when 'true' -> 'other' end
    outcome: "1"

  - id: scope.substitution.within-a-subject
    rules: [core.scope.case]
    about: A variable bound inside the subject does not reach the clauses.
    program: |
      let <X> = 'outer' in case let <X> = 'inner' in X of <Y> when 'true' -> {X, Y} end
    outcome: "{outer,inner}"

  - id: scope.substitution.within-an-operand
    rules: [core.scope.operands]
    about: A variable bound inside one operand does not reach the next.
    program: |
      let <X> = 1 in call 'erlang':'-'(let <X> = 10 in X, X)
    outcome: "9"

  - id: scope.substitution.no-capture
    rules: [core.apply.closure]
    about: A closure that is put under a binder of its free variable's name keeps its own value.
    program: |
      let <X> = 'own' in
      let <F> = fun () -> X in
      apply fun (G, X) -> {apply G(), X} (F, 'binder')
    outcome: "{own,binder}"

  - id: scope.substitution.into-a-call
    rules: [core.call.builtin]
    about: Variables are replaced in the module, the name and the arguments of a call.
    program: |
      let <M, F, A, B> = <'erlang', '-', 5, 3> in call M:F(A, B)
    outcome: "2"

  - id: scope.substitution.into-do-and-catch
    rules: [core.do.next, core.catch.throw]
    about: Variables are replaced in both parts of a `do` under a `catch`.
    program: |
      let <A, B> = <1, 2> in catch do call 'erlang':'abs'(A) call 'erlang':'throw'(B)
    outcome: "2"

  - id: scope.substitution.name-and-atom
    rules: [core.letrec]
    about: An atom is not replaced by the function of that name.
    program: |
      letrec 'f'/0 = fun () -> 'f' in {'f', apply 'f'/0()}
    outcome: "{f,f}"
