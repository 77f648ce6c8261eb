# Naming values.
format: 1
language: core
cases:
  - id: binding.let.no-variables
    rules: [core.let.bind]
    about: A `let` may bind nothing.
    program: |
      let <> = <> in 'body'
    outcome: "body"

  - id: binding.let.unused-is-evaluated
    rules: [core.let.start]
    about: The expression is evaluated although the body never uses its variable.
    program: |
      let <X> = call 'erlang':'div'(1, 0) in 'body'
    outcome: "exception error: badarith"

  - id: binding.let.rebinding
    rules: [core.let.bind]
    about: Each `let` in a chain computes from the variable that it hides.
    program: |
      let <X> = 1 in let <X> = [X] in let <X> = {X, X} in X
    outcome: "{[1],[1]}"

  - id: binding.let.nested-on-the-left
    rules: [core.let.start, core.let.bind]
    about: What a `let` binds within the expression of another does not reach the outer body.
    program: |
      let <X> = 'outer' in let <Y> = let <X> = 'inner' in {X} in {X, Y}
    outcome: "{outer,{inner}}"

  - id: binding.let.second-name
    rules: [core.let.bind]
    about: A value with two names is not changed through one of them.
    program: |
      let <A> = {call 'erlang':'+'(1, 1)} in
      let <B> = A in
      let <C> = call 'erlang':'setelement'(1, B, 'new') in {A, C}
    outcome: "{{2},{new}}"

  - id: binding.let.twice-in-one-call
    rules: [core.let.bind]
    about: The last use of a variable may be as both arguments of a call.
    program: |
      let <L> = [call 'erlang':'+'(1, 1)] in call 'erlang':'++'(L, L)
    outcome: "[2,2]"

  - id: binding.let.waiting-operand
    rules: [core.let.bind]
    about: An operand that is done is not changed by a later operand that uses the same variable.
    program: |
      let <T> = {call 'erlang':'+'(1, 1)} in {T, call 'erlang':'setelement'(1, T, 'new')}
    outcome: "{{2},{new}}"

  - id: binding.let.too-many-values
    rules: [core.let.start]
    about: Values left over are not dropped.
    program: |
      let <X> = <1, 2> in X
    outcome: "stuck"

  - id: binding.let.one-for-none
    rules: [core.let.start]
    about: A `let` of no variables cannot drop a value.
    program: |
      let <> = 1 in 2
    outcome: "stuck"

  - id: binding.let.tuple-is-no-sequence
    rules: [core.let.start]
    about: A tuple of two is one value.
    program: |
      let <A, B> = {1, 2} in A
    outcome: "stuck"
