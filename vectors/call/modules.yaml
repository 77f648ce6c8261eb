# Finding a function among the modules of a program.
format: 1
language: core
cases:
  - id: call.modules.by-arity
    rules: [core.call.export]
    about: The number of arguments chooses among exports of one name.
    program: |
      module 'arities' ['f'/0, 'f'/1, 'f'/2, 'main'/0] attributes []
        'f'/0 = fun () -> 'none'
        'f'/1 = fun (A) -> 'one'
        'f'/2 = fun (A, B) -> 'two'
        'main'/0 = fun () -> call 'arities':'f'(1)
      end
    outcome: "one"

  - id: call.modules.other-arity
    rules: [core.call.undef]
    about: A call with another number of arguments is `undef`, and not `badarity`.
    program: |
      module 'arities' ['main'/0, 'f'/1] attributes []
        'main'/0 = fun () -> call 'arities':'f'(1, 2)
        'f'/1 = fun (A) -> A
      end
    outcome: "exception error: undef"

  - id: call.modules.export-is-by-arity
    rules: [core.call.undef]
    about: Exporting a name at one arity does not export it at another.
    program: |
      module 'arities' ['main'/0, 'f'/1] attributes []
        'main'/0 = fun () -> call 'arities':'f'()
        'f'/0 = fun () -> 'private'
        'f'/1 = fun (A) -> apply 'f'/0()
      end
    outcome: "exception error: undef"

  - id: call.modules.own-names
    rules: [core.call.export, core.apply.function]
    about: An exported function uses the names of its own module, and not its caller's.
    program: |
      module 'a' ['main'/0] attributes []
        'main'/0 = fun () -> {call 'b':'ask'(), apply 'who'/0()}
        'who'/0 = fun () -> 'a'
      end
      module 'b' ['ask'/0] attributes []
        'ask'/0 = fun () -> apply 'who'/0()
        'who'/0 = fun () -> 'b'
      end
    outcome: "{b,a}"

  - id: call.modules.back-and-forth
    rules: [core.call.export]
    about: Two modules may call each other.
    program: |
      module 'a' ['main'/0, 'f'/1] attributes []
        'main'/0 = fun () -> call 'b':'f'([1, 2])
        'f'/1 = fun (L) -> {'a', call 'b':'f'(call 'erlang':'tl'(L))}
      end
      module 'b' ['f'/1] attributes []
        'f'/1 = fun (L) -> case L of <[]> when 'true' -> 'b' <_> when 'true' -> call 'a':'f'(L) end
      end
    outcome: "{a,{a,b}}"

  - id: call.modules.private-as-a-value
    rules: [core.apply.function]
    about: A function that is not exported can be handed to another module and applied there.
    program: |
      module 'a' ['main'/0] attributes []
        'main'/0 = fun () -> call 'b':'run'('swap'/2)
        'swap'/2 = fun (X, Y) -> {Y, X}
      end
      module 'b' ['run'/1] attributes []
        'run'/1 = fun (F) -> apply F(1, 2)
      end
    outcome: "{2,1}"

  - id: call.modules.closure-keeps-its-module
    rules: [core.apply.closure, core.apply.function]
    about: A closure that leaves its module still reaches that module's private functions.
    program: |
      module 'a' ['main'/0] attributes []
        'main'/0 = fun () -> apply call 'b':'make'() ()
      end
      module 'b' ['make'/0] attributes []
        'make'/0 = fun () -> fun () -> apply 'secret'/0()
        'secret'/0 = fun () -> 'reached'
      end
    outcome: "reached"

  - id: call.modules.function-badarity
    rules: [core.apply.badarity]
    about: A module's function that is passed as a value checks its number of arguments.
    program: |
      module 'm' ['main'/0] attributes []
        'main'/0 = fun () ->
          try apply call 'erlang':'hd'(['f'/1]) (1, 2) of <V> -> V
          catch <Class, Reason, Details> -> call 'erlang':'element'(1, Reason)
        'f'/1 = fun (X) -> X
      end
    outcome: "badarity"

  - id: call.modules.namesake-of-a-builtin
    rules: [core.apply.function, core.call.export, core.call.builtin]
    about: A function of another module may have the name of a built-in of `erlang`.
    program: |
      module 'm' ['main'/0, 'abs'/1] attributes []
        'main'/0 = fun () -> {apply 'abs'/1(-1), call 'm':'abs'(-1), call 'erlang':'abs'(-1)}
        'abs'/1 = fun (X) -> 'mine'
      end
    outcome: "{mine,mine,1}"

  - id: call.modules.builtin-wins
    rules: [core.call.builtin]
    about: A built-in wins over a definition that its own module exports.
    program: |
      module 'math' ['main'/0, 'sqrt'/1] attributes []
        'main'/0 = fun () -> call 'math':'sqrt'(4)
        'sqrt'/1 = fun (X) -> 'defined'
      end
    outcome: "2.0"
    differs:
      - peer: otp
        because: OTP refuses to replace a module of its library once it has loaded it.

  - id: call.modules.builtin-wins-locally
    rules: [core.apply.external]
    about: Within its own module, the name of a built-in stands for the built-in.
    program: |
      module 'math' ['main'/0, 'sqrt'/1] attributes []
        'main'/0 = fun () -> apply 'sqrt'/1(4)
        'sqrt'/1 = fun (X) -> 'defined'
      end
    outcome: "2.0"
    differs:
      - peer: otp
        because: OTP refuses to replace a module of its library once it has loaded it.

  - id: call.modules.tail-calls
    rules: [core.call.export]
    about: A loop can go through `call` a million times.
    check: outcome
    program: |
      module 'm' ['main'/0, 'loop'/1] attributes []
        'main'/0 = fun () -> call 'm':'loop'(1000000)
        'loop'/1 = fun (N) ->
          case N of
            <0> when 'true' -> 'done'
            <_> when 'true' -> call 'm':'loop'(call 'erlang':'-'(N, 1))
          end
      end
    outcome: "done"
