# Moving code across `try`.
format: 1
language: equivalence
cases:
  - id: equivalence.exceptions.into-the-protected-part
    rules: []
    about: >-
      Code that is moved out of the body comes under the handler.
    program: |
      try apply F() of <X> -> apply G(X) catch <C, R, S> -> 'caught'
      % against
      try apply G(apply F()) of <X> -> X catch <C, R, S> -> 'caught'
    outcome: different

  - id: equivalence.exceptions.safe-into-the-protected-part
    rules: []
    about: >-
      Safe code may be moved there.
    program: |
      try apply F() of <X> -> {X} catch <C, R, S> -> 'caught'
      % against
      try {apply F()} of <X> -> X catch <C, R, S> -> 'caught'
    outcome: no difference found

  - id: equivalence.exceptions.hoist
    rules: []
    about: >-
      Code that is moved in front of a `try` loses its handler.
    program: |
      try do apply F() X of <Y> -> Y catch <C, R, S> -> 'caught'
      % against
      do apply F() try X of <Y> -> Y catch <C, R, S> -> 'caught'
    outcome: different

  - id: equivalence.exceptions.continuation-into-both-arms
    rules: []
    about: >-
      What follows a `try` may be copied into both its arms.
    program: |
      let <Z> = try apply F() of <X> -> X catch <C, R, S> -> R in apply G(Z)
      % against
      try apply F() of <X> -> apply G(X) catch <C, R, S> -> apply G(R)
    outcome: no difference found

  - id: equivalence.exceptions.raise-again
    rules: []
    about: >-
      A handler that only raises again is no handler.
    program: |
      try apply F() of <X> -> X catch <C, R, S> -> primop 'raise'(S, R)
      % against
      apply F()
    outcome: no difference found

  - id: equivalence.exceptions.raise-as-error
    rules: []
    about: >-
      A handler that raises the reason as an error changes the class.
    program: |
      try apply F() of <X> -> X catch <C, R, S> -> call 'erlang':'error'(R)
      % against
      apply F()
    outcome: different

  - id: equivalence.exceptions.nothing-to-catch
    rules: []
    about: >-
      A `try` around a variable is a `let`.
    program: |
      try X of <Y> -> apply F(Y) catch <C, R, S> -> 'caught'
      % against
      apply F(X)
    outcome: no difference found

  - id: equivalence.exceptions.catch-twice
    rules: []
    about: >-
      A `catch` around a `catch` does nothing.
    program: |
      catch catch apply F()
      % against
      catch apply F()
    outcome: no difference found

  - id: equivalence.exceptions.stuck-is-not-an-error
    rules: []
    about: >-
      Being stuck is not raising.
    program: |
      let <X, Y> = 1 in X
      % against
      call 'erlang':'error'('badarg')
    outcome: different
