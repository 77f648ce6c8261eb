# Beta, eta and unfolding.
format: 1
language: equivalence
cases:
  - id: equivalence.functions.beta-value
    rules: []
    about: >-
      A variable may be put in for a parameter.
    program: |
      apply fun (X) -> {X, X} (Y)
      % against
      {Y, Y}
    outcome: no difference found

  - id: equivalence.functions.beta-drops-argument
    rules: []
    about: >-
      A computation may not be put in for a parameter that is never used.
    program: |
      apply fun (X) -> 'ok' (apply F())
      % against
      'ok'
    outcome: different

  - id: equivalence.functions.beta-delays-argument
    rules: []
    about: >-
      Nor may it be put in under a fun, where it runs later or never.
    program: |
      apply fun (X) -> fun () -> X (apply F())
      % against
      fun () -> apply F()
    outcome: different

  - id: equivalence.functions.beta-captures
    rules: []
    about: >-
      Substituting under a binder of the same name captures the variable.
    program: |
      apply fun (X) -> fun (Y) -> X (Y)
      % against
      fun (Y) -> Y
    outcome: different

  - id: equivalence.functions.alpha
    rules: []
    about: >-
      The name of a parameter does not matter.
    program: |
      fun (X) -> {X, Z}
      % against
      fun (Y) -> {Y, Z}
    outcome: no difference found

  - id: equivalence.functions.eta-of-a-fun
    rules: []
    about: >-
      Wrapping what is known to be a fun of that arity changes nothing.
    program: |
      let <G> = fun (X) -> apply F(X, X) in fun (Y) -> apply G(Y)
      % against
      fun (X) -> apply F(X, X)
    outcome: no difference found

  - id: equivalence.functions.eta-of-a-variable
    rules: []
    about: >-
      A variable need not hold a fun, and its wrapper always is one.
    program: |
      fun (X) -> apply F(X)
      % against
      F
    outcome: different

  - id: equivalence.functions.eta-of-an-external-fun
    rules: []
    about: >-
      An external fun is the fun that calls it.
    program: |
      fun 'erlang':'abs'/1
      % against
      fun (X) -> call 'erlang':'abs'(X)
    outcome: no difference found

  - id: equivalence.functions.arity
    rules: []
    about: >-
      Funs that ignore their arguments still differ in how many they take.
    program: |
      fun (X) -> 'ok'
      % against
      fun (X, Y) -> 'ok'
    outcome: different

  - id: equivalence.functions.fun-in-a-reason
    rules: []
    about: >-
      A fun can leave in an exception, and be applied from there.
    program: |
      call 'erlang':'throw'({'k', fun () -> 1})
      % against
      call 'erlang':'throw'({'k', fun () -> 2})
    outcome: different

  - id: equivalence.functions.fun-as-an-argument
    rules: []
    about: >-
      A fun can leave as an argument of the context's own fun.
    program: |
      do apply F(fun () -> 1) 'ok'
      % against
      do apply F(fun () -> 2) 'ok'
    outcome: different

  - id: equivalence.functions.unused-letrec
    rules: []
    about: >-
      Definitions that nothing uses can go.
    program: |
      letrec 'f'/0 = fun () -> apply 'f'/0() in X
      % against
      X
    outcome: no difference found

  - id: equivalence.functions.free-function-name
    rules: []
    about: >-
      A free function name is closed like a variable, and its calls can be counted.
    program: |
      do apply 'f'/1(X) apply 'f'/1(X)
      % against
      apply 'f'/1(X)
    outcome: different

  - id: equivalence.functions.two-loops
    rules: []
    about: >-
      Any two expressions that loop are equivalent, whether or not the stack grows.
    program: |
      letrec 'f'/0 = fun () -> apply 'f'/0() in apply 'f'/0()
      % against
      letrec 'g'/0 = fun () -> [apply 'g'/0()] in apply 'g'/0()
    outcome: equivalent

  - id: equivalence.functions.endless-count
    rules: []
    about: >-
      A count that never ends never repeats itself, so it is not seen to loop.
    program: |
      letrec 'f'/1 = fun (N) -> apply 'f'/1(call 'erlang':'+'(N, 1)) in apply 'f'/1(0)
      % against
      'done'
    outcome: undecided

  - id: equivalence.functions.map-fusion
    rules: []
    about: >-
      Two passes over a list call their funs in another order than one pass.
    program: |
      letrec 'map'/2 = fun (Fn, L) -> case L of
        <[H|T]> when 'true' -> let <R> = apply Fn(H) in [R|apply 'map'/2(Fn, T)]
        <_> when 'true' -> [] end
      in apply 'map'/2(fun (X) -> apply F(X), apply 'map'/2(fun (X) -> apply G(X), Xs))
      % against
      letrec 'map'/2 = fun (Fn, L) -> case L of
        <[H|T]> when 'true' -> let <R> = apply Fn(H) in [R|apply 'map'/2(Fn, T)]
        <_> when 'true' -> [] end
      in apply 'map'/2(fun (X) -> apply F(apply G(X)), Xs)
    outcome: different
