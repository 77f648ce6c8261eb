# What a recursive function sees, and what it hides.
format: 1
language: core
cases:
  - id: letrec.definitions.unused
    rules: [core.letrec]
    about: The body of a definition is not evaluated until it is applied.
    program: |
      letrec 'f'/0 = fun () -> call 'erlang':'throw'('applied') in 'body'
    outcome: "body"

  - id: letrec.definitions.none
    rules: [core.letrec]
    about: A `letrec` may define nothing.
    program: |
      letrec in 'body'
    outcome: "body"

  - id: letrec.definitions.middle-definition
    rules: [core.apply.recursive]
    about: The name picks its own definition among others of the same arity.
    program: |
      letrec 'a'/1 = fun (X) -> {'a', X}
             'b'/1 = fun (X) -> {'b', X}
             'c'/1 = fun (X) -> {'c', X}
      in apply 'b'/1(1)
    outcome: "{b,1}"

  - id: letrec.definitions.ring-of-three
    rules: [core.apply.recursive]
    about: Three functions of different arities call each other in a ring.
    program: |
      letrec 'a'/1 = fun (L) ->
               case L of
                 <[H | T]> when 'true' -> apply 'b'/2(H, T)
                 <_> when 'true' -> []
               end
             'b'/2 = fun (H, T) -> apply 'c'/3(T, H, 'seen')
             'c'/3 = fun (T, H, Tag) -> [{Tag, H} | apply 'a'/1(T)]
      in apply 'a'/1([1, 2])
    outcome: "[{seen,1},{seen,2}]"

  - id: letrec.definitions.arguments-rotate
    rules: [core.apply.recursive]
    about: A tail call binds all its parameters at once, so they can change places.
    program: |
      letrec 'turn'/4 = fun (N, A, B, C) ->
        case N of
          <0> when 'true' -> {A, B, C}
          <_> when 'true' -> apply 'turn'/4(call 'erlang':'-'(N, 1), B, C, A)
        end
      in apply 'turn'/4(2, 'a', 'b', 'c')
    outcome: "{c,a,b}"

  - id: letrec.definitions.argument-twice
    rules: [core.apply.recursive]
    about: One variable can be passed for two parameters of a tail call.
    program: |
      letrec 'f'/3 = fun (N, A, B) ->
        case N of
          <0> when 'true' -> {A, B}
          <_> when 'true' -> let <P> = [A | B] in apply 'f'/3(call 'erlang':'-'(N, 1), P, P)
        end
      in apply 'f'/3(2, 1, 2)
    outcome: "{[[1|2],1|2],[[1|2],1|2]}"

  - id: letrec.definitions.parameter-after-the-call
    rules: [core.apply.recursive]
    about: A parameter has its own value again when an inner call returns.
    program: |
      letrec 'f'/1 = fun (N) ->
        case N of
          <0> when 'true' -> []
          <_> when 'true' -> let <Rest> = apply 'f'/1(call 'erlang':'-'(N, 1)) in [N | Rest]
        end
      in apply 'f'/1(3)
    outcome: "[3,2,1]"

  - id: letrec.definitions.two-calls
    rules: [core.apply.recursive]
    about: The result of one recursive call waits while a second is made.
    program: |
      letrec 'mirror'/1 = fun (T) ->
        case T of
          <{L, R}> when 'true' -> {apply 'mirror'/1(R), apply 'mirror'/1(L)}
          <Leaf> when 'true' -> Leaf
        end
      in apply 'mirror'/1({{1, 2}, {3, {4, 5}}})
    outcome: "{{{5,4},3},{2,1}}"

  - id: letrec.definitions.call-in-own-argument
    rules: [core.apply.recursive, core.apply.argument]
    about: A recursive call can be the argument of another.
    program: |
      letrec 'flatten'/2 = fun (T, Rest) ->
        case T of
          <{L, R}> when 'true' -> apply 'flatten'/2(L, apply 'flatten'/2(R, Rest))
          <Leaf> when 'true' -> [Leaf | Rest]
        end
      in apply 'flatten'/2({{1, 2}, {3, 4}}, [])
    outcome: "[1,2,3,4]"

  - id: letrec.definitions.captures
    rules: [core.letrec, core.apply.recursive]
    about: An outer variable is still there after several unfoldings.
    program: |
      let <End> = 'end_mark' in
      letrec 'f'/1 = fun (L) ->
        case L of <[H | T]> when 'true' -> apply 'f'/1(T) <_> when 'true' -> End end
      in apply 'f'/1([1, 2])
    outcome: "end_mark"

  - id: letrec.definitions.captures-where-defined
    rules: [core.apply.recursive]
    about: A definition sees the variable around the `letrec`, and not the one around the call.
    program: |
      let <X> = 'defined' in
      letrec 'f'/0 = fun () -> X in
      let <X> = 'applied' in {apply 'f'/0(), X}
    outcome: "{defined,applied}"

  - id: letrec.definitions.parameter-hides-capture
    rules: [core.apply.recursive]
    about: A parameter hides an outer variable in its own definition, and not in a sibling that it calls.
    program: |
      let <X> = 'outer' in
      letrec 'f'/1 = fun (X) -> {X, apply 'g'/0()}
             'g'/0 = fun () -> X
      in apply 'f'/1('parameter')
    outcome: "{parameter,outer}"

  - id: letrec.definitions.inner-hides-outer
    rules: [core.letrec]
    about: An inner definition hides an outer one of the same name only within its `letrec`.
    program: |
      letrec 'f'/0 = fun () -> 'outer' in
      {letrec 'f'/0 = fun () -> 'inner' in apply 'f'/0(), apply 'f'/0()}
    outcome: "{inner,outer}"

  - id: letrec.definitions.inner-calls-itself
    rules: [core.apply.recursive]
    about: Within a definition that hides another, the name means the new one.
    program: |
      letrec 'f'/1 = fun (X) -> 'outer' in
      letrec 'f'/1 = fun (X) ->
        case X of <0> when 'true' -> 'inner' <_> when 'true' -> apply 'f'/1(0) end
      in apply 'f'/1(1)
    outcome: "inner"

  - id: letrec.definitions.outer-keeps-its-sibling
    rules: [core.apply.recursive]
    about: An outer function still calls its own sibling after that name is hidden.
    program: |
      letrec 'f'/0 = fun () -> apply 'g'/0()
             'g'/0 = fun () -> 'outer'
      in letrec 'g'/0 = fun () -> 'inner' in {apply 'f'/0(), apply 'g'/0()}
    outcome: "{outer,inner}"

  - id: letrec.definitions.other-arity-hides-nothing
    rules: [core.apply.recursive]
    about: An inner name of another arity leaves the outer one in view.
    program: |
      letrec 'f'/0 = fun () -> 'outer' in
      letrec 'f'/1 = fun (X) -> {X, apply 'f'/0()} in apply 'f'/1('inner')
    outcome: "{inner,outer}"

  - id: letrec.definitions.redefined-in-own-body
    rules: [core.letrec, core.apply.recursive]
    about: Unfolding a definition does not reach under a `letrec` in it that takes the same name.
    program: |
      letrec 'f'/1 = fun (X) ->
        letrec 'f'/1 = fun (Y) -> {X, Y} in apply 'f'/1('second')
      in apply 'f'/1('first')
    outcome: "{first,second}"

  - id: letrec.definitions.inner-calls-outer
    rules: [core.apply.recursive]
    about: An inner loop calls the outer one when it ends, as in a comprehension with two generators.
    program: |
      letrec 'rows'/1 = fun (Xs) ->
        case Xs of
          <[X | Xt]> when 'true' ->
            letrec 'row'/1 = fun (Ys) ->
              case Ys of
                <[Y | Yt]> when 'true' -> let <Rest> = apply 'row'/1(Yt) in [{X, Y} | Rest]
                <_> when 'true' -> apply 'rows'/1(Xt)
              end
            in apply 'row'/1(['a', 'b'])
          <_> when 'true' -> []
        end
      in apply 'rows'/1([1, 2])
    outcome: "[{1,a},{1,b},{2,a},{2,b}]"

  - id: letrec.definitions.hides-a-module-function
    rules: [core.letrec, core.apply.function]
    about: A `letrec` hides a function of the module from `apply`, but not from other functions or from `call`.
    program: |
      module 'hidden' ['main'/0, 'f'/0] attributes []
        'main'/0 = fun () ->
          letrec 'f'/0 = fun () -> 'local'
          in {apply 'f'/0(), apply 'g'/0(), call 'hidden':'f'()}
        'f'/0 = fun () -> 'top'
        'g'/0 = fun () -> apply 'f'/0()
      end
    outcome: "{local,top,top}"

  - id: letrec.definitions.body-gives-two
    rules: [core.letrec, core.let.bind]
    about: The body of a `letrec` may give several values.
    program: |
      let <A, B> = letrec 'f'/0 = fun () -> 1 in <apply 'f'/0(), 2> in {A, B}
    outcome: "{1,2}"
    differs:
      - peer: otp
        outcome: "rejected return-mismatch"
        because: OTP lets several values leave a `letrec` only if it is marked `letrec_goto`.

  - id: letrec.definitions.million-deep
    rules: [core.apply.recursive]
    about: A recursion that is not a tail call goes a million deep.
    check: outcome
    program: |
      letrec 'sum'/1 = fun (N) ->
        case N of
          <0> when 'true' -> 0
          <_> when 'true' -> call 'erlang':'+'(N, apply 'sum'/1(call 'erlang':'-'(N, 1)))
        end
      in apply 'sum'/1(1000000)
    outcome: "500000500000"

  - id: letrec.definitions.mutual-tail-calls
    rules: [core.apply.recursive]
    about: Two functions hand over to each other a million times.
    check: outcome
    program: |
      letrec 'ping'/1 = fun (N) ->
               case N of
                 <0> when 'true' -> 'ping'
                 <_> when 'true' -> apply 'pong'/1(call 'erlang':'-'(N, 1))
               end
             'pong'/1 = fun (N) ->
               case N of
                 <0> when 'true' -> 'pong'
                 <_> when 'true' -> apply 'ping'/1(call 'erlang':'-'(N, 1))
               end
      in apply 'ping'/1(1000001)
    outcome: "pong"
