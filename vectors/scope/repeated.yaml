# One variable bound twice at once.
format: 1
language: core
cases:
  - id: scope.repeated.let
    rules: []
    about: The variables of a `let` are distinct.
    program: |
      let <X, Y, X> = <1, 2, 1> in Y
    outcome: "rejected repeated-variable"

  - id: scope.repeated.fun
    rules: []
    about: The parameters of a fun are distinct.
    program: |
      apply fun (X, X) -> 1 (2, 2)
    outcome: "rejected repeated-variable"

  - id: scope.repeated.definition
    rules: []
    about: The parameters of a definition are distinct.
    program: |
      letrec 'f'/2 = fun (X, X) -> 1 in 2
    outcome: "rejected repeated-variable"

  - id: scope.repeated.try-body
    rules: []
    about: The variables of a `try` body are distinct.
    program: |
      try <1, 1> of <X, X> -> 1 catch <Class, Reason, Details> -> 2
    outcome: "rejected repeated-variable"

  - id: scope.repeated.handler
    rules: []
    about: The variables of a handler are distinct.
    program: |
      try 1 of <X> -> X catch <_, Reason, _> -> 2
    outcome: "rejected repeated-variable"

  - id: scope.repeated.across-patterns
    rules: []
    about: Two patterns of one clause cannot share a variable.
    program: |
      case <1, 1> of <X, X> when 'true' -> 1 <A, B> when 'true' -> 2 end
    outcome: "rejected repeated-variable"

  - id: scope.repeated.head-and-tail
    rules: []
    about: A head and a tail cannot share a variable.
    program: |
      case [] of <[X | X]> when 'true' -> 1 <_> when 'true' -> 2 end
    outcome: "rejected repeated-variable"

  - id: scope.repeated.alias
    rules: []
    about: The variable of an alias cannot occur in its pattern.
    program: |
      case {1} of <X = {X}> when 'true' -> 1 <_> when 'true' -> 2 end
    outcome: "rejected repeated-variable"

  - id: scope.repeated.map-values
    rules: []
    about: The values of two keys cannot share a variable.
    program: |
      case ~{}~ of <~{'a' := X, 'b' := X}~> when 'true' -> 1 <_> when 'true' -> 2 end
    outcome: "rejected repeated-variable"

  - id: scope.repeated.segments
    rules: []
    about: Two segments cannot share a variable.
    program: |
      case #{}# of
        <#{#<X>(8, 1, 'integer', ['unsigned', 'big']),
           #<X>(8, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> 1
        <_> when 'true' -> 2
      end
    outcome: "rejected repeated-variable"
