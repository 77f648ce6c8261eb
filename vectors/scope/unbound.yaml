# A name that nothing binds, in each place where a name can stand.
format: 1
language: core
cases:
  - id: scope.unbound.value-list
    rules: []
    about: Each operand of a value list must be well scoped.
    program: |
      let <A, B> = <1, X> in A
    outcome: "rejected unbound-variable"

  - id: scope.unbound.tuple
    rules: []
    about: Each element of a tuple must be well scoped.
    program: |
      {1, X, 3}
    outcome: "rejected unbound-variable"

  - id: scope.unbound.head
    rules: []
    about: Each head of a list must be well scoped.
    program: |
      [1, X]
    outcome: "rejected unbound-variable"

  - id: scope.unbound.tail
    rules: []
    about: The tail of a list must be well scoped.
    program: |
      [1 | X]
    outcome: "rejected unbound-variable"

  - id: scope.unbound.map-key
    rules: []
    about: A key in a map expression must be well scoped.
    program: |
      ~{X => 1}~
    outcome: "rejected unbound-variable"

  - id: scope.unbound.map-value
    rules: []
    about: A value in a map expression must be well scoped.
    program: |
      ~{1 => X}~
    outcome: "rejected unbound-variable"

  - id: scope.unbound.map-base
    rules: []
    about: The map to update must be well scoped.
    program: |
      ~{1 => 2 | X}~
    outcome: "rejected unbound-variable"
    differs:
      - peer: otp
        because: OTP does not check the map of an update, and its compiler crashes on an unbound one.

  - id: scope.unbound.segment-value
    rules: []
    about: The value of a segment must be well scoped.
    program: |
      #{#<X>(8, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "rejected unbound-variable"

  - id: scope.unbound.segment-size
    rules: []
    about: The size of a segment must be well scoped.
    program: |
      #{#<1>(X, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "rejected unbound-variable"

  - id: scope.unbound.operator
    rules: []
    about: The operator of `apply` must be well scoped.
    program: |
      apply F(1)
    outcome: "rejected unbound-variable"

  - id: scope.unbound.apply-argument
    rules: []
    about: An argument of `apply` cannot use the fun's parameter.
    program: |
      apply fun (X) -> 1 (X)
    outcome: "rejected unbound-variable"

  - id: scope.unbound.call-module
    rules: []
    about: The module of a call must be well scoped.
    program: |
      call M:'f'()
    outcome: "rejected unbound-variable"

  - id: scope.unbound.call-name
    rules: []
    about: The name of a call must be well scoped.
    program: |
      call 'erlang':F()
    outcome: "rejected unbound-variable"

  - id: scope.unbound.call-argument
    rules: []
    about: An argument of a call must be well scoped.
    program: |
      call 'erlang':'abs'(X)
    outcome: "rejected unbound-variable"

  - id: scope.unbound.primop-argument
    rules: []
    about: An argument of a primop must be well scoped.
    program: |
      primop 'match_fail'(X)
    outcome: "rejected unbound-variable"

  - id: scope.unbound.do-first
    rules: []
    about: The first part of `do` must be well scoped, though its value is dropped.
    program: |
      do X 1
    outcome: "rejected unbound-variable"

  - id: scope.unbound.catch
    rules: []
    about: A `catch` does not catch a fault of scope.
    program: |
      catch X
    outcome: "rejected unbound-variable"

  - id: scope.unbound.let-is-not-recursive
    rules: []
    about: The variable of a `let` is not bound in the expression that gives its value.
    program: |
      let <F> = fun () -> apply F() in 1
    outcome: "rejected unbound-variable"

  - id: scope.unbound.let-is-not-sequential
    rules: []
    about: One variable of a `let` is not bound in the value of the next.
    program: |
      let <X, Y> = <1, X> in Y
    outcome: "rejected unbound-variable"

  - id: scope.unbound.let-body
    rules: []
    about: The body of a `let` must be well scoped.
    program: |
      let <X> = 1 in Y
    outcome: "rejected unbound-variable"

  - id: scope.unbound.after-let
    rules: []
    about: A variable is not bound after its `let`.
    program: |
      do let <X> = 1 in X X
    outcome: "rejected unbound-variable"

  - id: scope.unbound.fun-body
    rules: []
    about: The body of a fun must be well scoped, though it is never applied.
    program: |
      do fun (X) -> Y 1
    outcome: "rejected unbound-variable"

  - id: scope.unbound.callers-variable
    rules: []
    about: A fun does not see the variables of the place where it is applied.
    program: |
      let <F> = fun () -> X in let <X> = 1 in apply F()
    outcome: "rejected unbound-variable"

  - id: scope.unbound.protected-uses-body-variable
    rules: []
    about: The variables of a `try` body are not bound in the protected expression.
    program: |
      try X of <X> -> 1 catch <Class, Reason, Details> -> 2
    outcome: "rejected unbound-variable"

  - id: scope.unbound.protected-uses-handler-variable
    rules: []
    about: The variables of a handler are not bound in the protected expression.
    program: |
      try Reason of <X> -> 1 catch <Class, Reason, Details> -> 2
    outcome: "rejected unbound-variable"

  - id: scope.unbound.body-uses-handler-variable
    rules: []
    about: The variables of a handler are not bound in the body.
    program: |
      try 1 of <X> -> Reason catch <Class, Reason, Details> -> 2
    outcome: "rejected unbound-variable"

  - id: scope.unbound.handler-uses-body-variable
    rules: []
    about: The variables of a `try` body are not bound in the handler.
    program: |
      try 1 of <X> -> 1 catch <Class, Reason, Details> -> X
    outcome: "rejected unbound-variable"

  - id: scope.unbound.subject
    rules: []
    about: The variables of a clause are not bound in the subject.
    program: |
      case X of <X> when 'true' -> 1 end
    outcome: "rejected unbound-variable"

  - id: scope.unbound.guard
    rules: []
    about: A guard must be well scoped.
    program: |
      case 1 of <X> when Y -> 1 <X> when 'true' -> 2 end
    outcome: "rejected unbound-variable"

  - id: scope.unbound.next-clause
    rules: []
    about: The variables of one clause are not bound in the next, even if it is never tried.
    program: |
      case 1 of <X> when 'true' -> X <Y> when 'true' -> X end
    outcome: "rejected unbound-variable"

  - id: scope.unbound.after-case
    rules: []
    about: Unlike in Erlang, a variable that every clause binds is not bound after the `case`.
    program: |
      do case 1 of <X> when 'true' -> X end X
    outcome: "rejected unbound-variable"

  - id: scope.unbound.pattern-key
    rules: []
    about: A key in a pattern is not bound by it.
    program: |
      case ~{}~ of <~{K := V}~> when 'true' -> 1 <_> when 'true' -> 2 end
    outcome: "rejected unbound-variable"
    differs:
      - peer: otp
        because: OTP does not check the keys of a pattern, and its compiler crashes on an unbound one.

  - id: scope.unbound.nested-pattern-key
    rules: []
    about: A key in the value of another key must be bound too.
    program: |
      case ~{}~ of <{~{'k' := ~{K := V}~}~}> when 'true' -> 1 <_> when 'true' -> 2 end
    outcome: "rejected unbound-variable"
    differs:
      - peer: otp
        because: OTP does not check the keys of a pattern, and its compiler crashes on an unbound one.

  - id: scope.unbound.key-from-the-same-clause
    rules: []
    about: A key cannot use a variable of its own clause.
    program: |
      case {'k', ~{}~} of <{K, ~{K := V}~}> when 'true' -> 1 <_> when 'true' -> 2 end
    outcome: "rejected unbound-variable"
    differs:
      - peer: otp
        because: OTP does not check the keys of a pattern, and its compiler crashes on an unbound one.

  - id: scope.unbound.pattern-size
    rules: []
    about: A size in a pattern is not bound by it.
    program: |
      case #{}# of
        <#{#<X>(N, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> 1
        <_> when 'true' -> 2
      end
    outcome: "rejected unbound-variable"

  - id: scope.unbound.size-from-the-same-pattern
    rules: []
    about: A size cannot use an earlier segment of its own pattern.
    program: |
      case #{}# of
        <#{#<N>(8, 1, 'integer', ['unsigned', 'big']),
           #<X>(N, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> 1
        <_> when 'true' -> 2
      end
    outcome: "rejected unbound-variable"

  - id: scope.unbound.definition
    rules: []
    about: Each definition of a `letrec` must be well scoped, and does not see the parameters of another.
    program: |
      letrec 'f'/1 = fun (X) -> X
             'g'/0 = fun () -> X
      in 1
    outcome: "rejected unbound-variable"

  - id: scope.unbound.letrec-body
    rules: []
    about: The parameters of a definition are not bound in the body of the `letrec`.
    program: |
      letrec 'f'/1 = fun (X) -> X in X
    outcome: "rejected unbound-variable"

  - id: scope.unbound.module-definition
    rules: []
    about: A function that is neither exported nor used must be well scoped.
    program: |
      module 'm' ['main'/0] attributes []
        'main'/0 = fun () -> 1
        'unused'/0 = fun () -> X
      end
    outcome: "rejected unbound-variable"
