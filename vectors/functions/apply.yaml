# Making closures and applying them.
format: 1
language: core
cases:
  - id: functions.apply.body-waits
    rules: [core.fun]
    about: Making a closure does not evaluate its body.
    program: |
      call 'erlang':'is_function'(fun () -> call 'erlang':'throw'('body'))
    outcome: "true"

  - id: functions.apply.places
    rules: [core.apply.argument, core.apply.closure]
    about: Each argument goes to its own parameter.
    program: |
      apply fun (A, B, C, D, E) -> [A, B, C, D, E] (1, 2, call 'erlang':'+'(1, 2), call 'erlang':'+'(2, 2), 5)
    outcome: "[1,2,3,4,5]"

  - id: functions.apply.order
    rules: [core.apply.argument]
    about: The arguments are evaluated from left to right.
    program: |
      apply fun (A, B) -> B (call 'erlang':'throw'('left'), call 'erlang':'throw'('right'))
    outcome: "exception throw: left"

  - id: functions.apply.computed-operator
    rules: [core.apply.operator]
    about: The operator may be any expression.
    program: |
      apply case 2 of
              <1> when 'true' -> fun (A, B) -> A
              <_> when 'true' -> fun (A, B) -> B
            end ('a', 'b')
    outcome: "b"

  - id: functions.apply.curried
    rules: [core.fun, core.apply.closure]
    about: Each fun in a nest captures the parameters of all those around it.
    program: |
      apply apply apply fun (A) -> fun (B) -> fun (C) -> {A, B, C} (1) (2) (3)
    outcome: "{1,2,3}"

  - id: functions.apply.separate-captures
    rules: [core.fun]
    about: Two closures of one expression keep their own values.
    program: |
      let <Make> = fun (X) -> fun () -> X in
      let <A, B> = <apply Make(1), apply Make(2)> in {apply B(), apply A()}
    outcome: "{2,1}"

  - id: functions.apply.applied-twice
    rules: [core.apply.closure]
    about: Applying a closure does not use up what it captured.
    program: |
      let <L> = [call 'erlang':'+'(1, 1)] in
      let <F> = fun (X) -> call 'erlang':'++'(L, X) in {apply F([3]), apply F([4])}
    outcome: "{[2,3],[2,4]}"

  - id: functions.apply.captured-and-used
    rules: [core.fun]
    about: A variable that a closure captured can still be used outside it.
    program: |
      let <T> = {call 'erlang':'+'(1, 1)} in
      let <F> = fun () -> T in
      let <U> = call 'erlang':'setelement'(1, T, 'new') in {U, apply F()}
    outcome: "{{new},{2}}"

  - id: functions.apply.captures-a-pattern
    rules: [core.fun]
    about: A closure captures a variable of a pattern, and outlives the clause.
    program: |
      let <F> =
        case [1, 2] of
          <[H | T]> when 'true' -> fun () -> {T, H}
          <X> when 'true' -> X
        end in apply F()
    outcome: "{[2],1}"

  - id: functions.apply.made-in-a-loop
    rules: [core.fun, core.apply.recursive]
    about: Closures made in a loop each keep the value of their own turn.
    program: |
      letrec 'make'/2 = fun (N, Fs) ->
        case N of
          <0> when 'true' -> Fs
          <_> when 'true' -> apply 'make'/2(call 'erlang':'-'(N, 1), [fun () -> N | Fs])
        end
      in case apply 'make'/2(2, []) of
           <[F, G]> when 'true' -> {apply F(), apply G()}
           <_> when 'true' -> 'other'
         end
    outcome: "{1,2}"

  - id: functions.apply.self-application
    rules: [core.apply.closure]
    about: A closure that is passed to itself recurses without `letrec`.
    program: |
      let <F> = fun (Self, L) ->
        case L of <[H | T]> when 'true' -> {apply Self(Self, T)} <_> when 'true' -> 'bottom' end
      in apply F(F, [1, 2])
    outcome: "{{bottom}}"

  - id: functions.apply.wraps-its-namesake
    rules: [core.apply.closure]
    about: A fun that is bound to a name calls the older fun of that name.
    program: |
      let <F> = fun (X) -> {X} in let <F> = fun (X) -> [apply F(X)] in apply F(1)
    outcome: "[{1}]"

  - id: functions.apply.gives-none
    rules: [core.apply.closure, core.let.bind]
    about: A fun may give no values.
    program: |
      let <> = apply fun () -> <> () in 'body'
    outcome: "body"
    differs:
      - peer: otp
        outcome: "rejected return-mismatch"
        because: On OTP a function gives one value, unless it is a label.
