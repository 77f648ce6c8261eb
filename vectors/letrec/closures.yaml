# A recursive closure as a value.
format: 1
language: core
cases:
  - id: letrec.closures.escapes-with-capture
    rules: [core.apply.recursive]
    about: A closure that leaves its `letrec` keeps both its recursion and what it captured.
    program: |
      let <Make> = fun (Tag) ->
        letrec 'tag'/1 = fun (L) ->
          case L of <[H | T]> when 'true' -> [Tag | apply 'tag'/1(T)] <_> when 'true' -> [] end
        in 'tag'/1
      in let <A, B> = <apply Make('a'), apply Make('b')>
         in {apply A([1, 2]), apply B([1])}
    outcome: "{[a,a],[b]}"

  - id: letrec.closures.capture-of-a-sibling
    rules: [core.apply.recursive]
    about: An escaped closure keeps a value that only its sibling uses.
    program: |
      let <F> = let <X> = {call 'erlang':'+'(1, 1)} in
                letrec 'f'/0 = fun () -> apply 'g'/0()
                       'g'/0 = fun () -> X
                in 'f'/0
      in apply F()
    outcome: "{2}"

  - id: letrec.closures.inside-a-plain-closure
    rules: [core.fun, core.apply.recursive]
    about: A plain closure captures a function name.
    program: |
      let <F> = letrec 'f'/1 = fun (X) -> {X} in fun () -> apply 'f'/1(1) in apply F()
    outcome: "{1}"

  - id: letrec.closures.stream
    rules: [core.apply.recursive, core.apply.closure]
    about: A function may delay its own call in a closure, which makes an endless stream.
    program: |
      letrec 'from'/1 = fun (N) -> {N, fun () -> apply 'from'/1(call 'erlang':'+'(N, 1))} in
      let <Next> = fun (S) -> apply call 'erlang':'element'(2, S) () in
      call 'erlang':'element'(1, apply Next(apply Next(apply 'from'/1(10))))
    outcome: "12"

  - id: letrec.closures.returns-itself
    rules: [core.apply.recursive]
    about: The closure that a function gives for its own name equals the one outside.
    program: |
      letrec 'self'/0 = fun () -> 'self'/0 in
      let <F> = apply 'self'/0() in call 'erlang':'=:='(apply F(), F)
    outcome: "true"

  - id: letrec.closures.as-an-argument
    rules: [core.apply.recursive]
    about: A function passes itself to a fun that knows nothing of the `letrec`.
    program: |
      let <Each> = fun (F, A, B) -> {apply F(A), apply F(B)} in
      letrec 'wrap'/1 = fun (T) ->
        case T of <{A, B}> when 'true' -> apply Each('wrap'/1, A, B) <_> when 'true' -> [T] end
      in apply 'wrap'/1({1, {2, 3}})
    outcome: "{[1],{[2],[3]}}"

  - id: letrec.closures.thrown
    rules: [core.try.catch, core.apply.recursive]
    about: A recursive closure leaves its `letrec` as the reason of an exception.
    program: |
      try letrec 'f'/0 = fun () -> apply 'g'/0()
                 'g'/0 = fun () -> 'reached'
          in call 'erlang':'throw'('f'/0)
      of <V> -> V catch <Class, Reason, Details> -> apply Reason()
    outcome: "reached"

  - id: letrec.closures.siblings-differ
    rules: [core.letrec]
    about: Two names of one `letrec` are different values.
    program: |
      letrec 'f'/0 = fun () -> 1
             'g'/0 = fun () -> 2
      in call 'erlang':'=:='('f'/0, 'g'/0)
    outcome: "false"

  - id: letrec.closures.namesakes-differ
    rules: [core.letrec]
    about: One name in two `letrec` expressions gives different values.
    program: |
      call 'erlang':'=:='(letrec 'f'/0 = fun () -> 1 in 'f'/0, letrec 'f'/0 = fun () -> 2 in 'f'/0)
    outcome: "false"

  - id: letrec.closures.equal-by-capture
    rules: [core.letrec]
    about: Closures of one definition are equal exactly when they captured equal values.
    program: |
      let <Make> = fun (X) -> letrec 'f'/0 = fun () -> X in 'f'/0 in
      let <A, B, C> = <apply Make(1), apply Make(1), apply Make(2)> in
      {call 'erlang':'=:='(A, B), call 'erlang':'=:='(A, C)}
    outcome: "{true,false}"

  - id: letrec.closures.arity
    rules: [core.letrec]
    about: A recursive closure has the arity of its name, whatever it captured.
    program: |
      let <X> = call 'erlang':'+'(1, 1) in
      letrec 'f'/2 = fun (A, B) -> X in {call 'erlang':'is_function'('f'/2, 2), call 'erlang':'is_function'('f'/2, 3)}
    outcome: "{true,false}"

  - id: letrec.closures.badarity
    rules: [core.apply.badarity]
    about: A recursive closure with too few arguments raises, and does not pick a namesake that would fit.
    program: |
      letrec 'f'/1 = fun (A) -> 'one'
             'f'/2 = fun (A, B) -> 'two'
      in let <F> = call 'erlang':'hd'(['f'/2]) in
         case catch apply F(1) of
           <{'EXIT', {{'badarity', {G, Arguments}}, _}}> when 'true' ->
             {call 'erlang':'is_function'(G, 2), Arguments}
           <Other> when 'true' -> Other
         end
    outcome: "{true,[1]}"
