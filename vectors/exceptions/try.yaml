# What `try` protects, what its arms see, and where it is stuck.
format: 1
language: core
cases:
  - id: exceptions.try.value
    rules: [core.try.start, core.try.values]
    about: With a value, the body runs and the handler does not.
    program: |
      try call 'erlang':'+'(1, 2) of <X> -> {X}
      catch <Class, Reason, Details> -> call 'erlang':'throw'('handler')
    outcome: "{3}"

  - id: exceptions.try.two-values
    rules: [core.try.values]
    about: The body gets several values in their order.
    program: |
      try <1, 2> of <A, B> -> {B, A} catch <Class, Reason, Details> -> 'caught'
    outcome: "{2,1}"

  - id: exceptions.try.no-values
    rules: [core.try.values]
    about: The protected expression may give no values.
    program: |
      try <> of <> -> 'none' catch <Class, Reason, Details> -> 'caught'
    outcome: "none"

  - id: exceptions.try.body-gives-two
    rules: [core.try.values, core.let.bind]
    about: The body's value sequence is that of the `try`.
    program: |
      let <A, B> = try 1 of <X> -> <X, 2> catch <Class, Reason, Details> -> <3, 4> in {A, B}
    outcome: "{1,2}"

  - id: exceptions.try.handler-gives-two
    rules: [core.try.catch, core.let.bind]
    about: The handler's value sequence is that of the `try`.
    program: |
      let <A, B> = try call 'erlang':'exit'('x') of <X> -> <X, X> catch <Class, Reason, Details> -> <Class, Reason>
      in {A, B}
    outcome: "{exit,x}"

  - id: exceptions.try.raises-in-place-of-two
    rules: [core.try.catch]
    about: The handler runs however many values the body expected.
    program: |
      try <1, call 'erlang':'throw'('second')> of <A, B> -> A catch <Class, Reason, Details> -> Reason
    outcome: "second"

  - id: exceptions.try.handler-is-unprotected
    rules: [core.try.catch]
    about: A handler does not catch what it raises itself.
    program: |
      try call 'erlang':'throw'('first') of <X> -> X
      catch <Class, Reason, Details> -> call 'erlang':'exit'({'second', Reason})
    outcome: "exception exit: {second,first}"

  - id: exceptions.try.innermost
    rules: [core.try.catch, core.try.values]
    about: The innermost handler catches, and the outer `try` sees its value.
    program: |
      try try call 'erlang':'throw'('x') of <X> -> X catch <C, R, D> -> 'inner'
      of <Y> -> {'value', Y} catch <Class, Reason, Details> -> 'outer'
    outcome: "{value,inner}"

  - id: exceptions.try.body-to-outer
    rules: [core.try.values, core.try.catch]
    about: What an inner body raises goes to the outer handler.
    program: |
      try try 1 of <X> -> call 'erlang':'throw'(X) catch <C, R, D> -> 'inner'
      of <Y> -> Y catch <Class, Reason, Details> -> {'outer', Reason}
    outcome: "{outer,1}"

  - id: exceptions.try.handler-to-outer
    rules: [core.try.catch]
    about: What an inner handler raises goes to the outer handler with its own class.
    program: |
      try try call 'erlang':'throw'('first') of <X> -> X
      catch <C, R, D> -> call 'erlang':'error'('second')
      of <Y> -> Y catch <Class, Reason, Details> -> {Class, Reason}
    outcome: "{error,second}"

  - id: exceptions.try.within-a-handler
    rules: [core.try.catch]
    about: A second exception caught in a handler leaves the first one's variables alone.
    program: |
      try call 'erlang':'throw'('first') of <X> -> X
      catch <Class, Reason, Details> ->
        {try call 'erlang':'exit'('second') of <Y> -> Y catch <C, R, D> -> {C, R}, Class, Reason}
    outcome: "{{exit,second},throw,first}"

  - id: exceptions.try.ends-with-its-value
    rules: [core.try.values]
    about: A `try` that has given its value protects nothing that follows.
    program: |
      do try 1 of <X> -> X catch <Class, Reason, Details> -> 'caught'
         call 'erlang':'throw'('later')
    outcome: "exception throw: later"

  - id: exceptions.try.keeps-outer-operands
    rules: [core.try.catch, core.operand.return]
    about: The operands evaluated outside a `try` survive an exception, and those inside are dropped.
    program: |
      {call 'erlang':'+'(1, 1),
       try {call 'erlang':'+'(2, 2), call 'erlang':'throw'('x')} of <X> -> X
       catch <Class, Reason, Details> -> Reason,
       call 'erlang':'+'(3, 3)}
    outcome: "{2,x,6}"

  - id: exceptions.try.not-where-a-fun-is-made
    rules: [core.try.values, core.apply.closure]
    about: A fun made under a `try` is not protected when it is applied later.
    program: |
      let <F> = try fun () -> call 'erlang':'throw'('late') of <G> -> G catch <Class, Reason, Details> -> fun () -> 'caught'
      in apply F()
    outcome: "exception throw: late"

  - id: exceptions.try.where-a-fun-is-applied
    rules: [core.try.catch, core.apply.closure]
    about: A fun made outside a `try` is protected when it is applied inside.
    program: |
      let <F> = fun () -> call 'erlang':'throw'('late') in
      try apply F() of <X> -> X catch <Class, Reason, Details> -> {'caught', Reason}
    outcome: "{caught,late}"

  - id: exceptions.try.handler-after-last-use
    rules: [core.try.catch]
    about: The handler sees a variable whole after the protected expression has used it.
    program: |
      let <T> = {call 'erlang':'+'(1, 1), 'b'} in
      try do call 'erlang':'throw'(call 'erlang':'setelement'(1, T, 'changed')) 'unreached' of <X> -> X
      catch <Class, Reason, Details> -> {Reason, T}
    outcome: "{{changed,b},{2,b}}"

  - id: exceptions.try.body-after-last-use
    rules: [core.try.values]
    about: The body sees a variable whole after the protected expression has used it.
    program: |
      let <L> = [call 'erlang':'+'(1, 1)] in
      try call 'erlang':'++'(L, [3]) of <X> -> {X, L} catch <Class, Reason, Details> -> 'caught'
    outcome: "{[2,3],[2]}"

  - id: exceptions.try.only-the-handler-uses
    rules: [core.try.catch]
    about: A variable that only the handler uses outlives the protected call.
    program: |
      let <F> = fun (A, B) -> call 'erlang':'throw'({A, B}) in
      let <Kept> = {call 'erlang':'+'(1, 1)} in
      try apply F(3, 4) of <X> -> X catch <Class, Reason, Details> -> {Kept, Reason}
    outcome: "{{2},{3,4}}"

  - id: exceptions.try.inner-bindings-are-gone
    rules: [core.try.catch]
    about: The handler sees the outer variable, and not one that hid it where the exception started.
    program: |
      let <X> = 'outer' in
      try let <X> = 'inner' in call 'erlang':'throw'(X) of <V> -> V
      catch <Class, Reason, Details> -> {Reason, X}
    outcome: "{inner,outer}"

  - id: exceptions.try.handler-in-its-own-call
    rules: [core.try.catch, core.apply.recursive]
    about: Each handler of a recursion sees the variables of its own call.
    program: |
      letrec 'f'/1 = fun (N) ->
        case N of
          <0> when 'true' -> call 'erlang':'throw'([])
          <_> when 'true' ->
            try apply 'f'/1(call 'erlang':'-'(N, 1)) of <V> -> V
            catch <Class, Reason, Details> -> call 'erlang':'throw'([N | Reason])
        end
      in apply 'f'/1(3)
    outcome: "exception throw: [3,2,1]"

  - id: exceptions.try.handler-captured
    rules: [core.try.catch, core.fun]
    about: A closure made in a handler keeps the class and the reason.
    program: |
      let <F> = try call 'erlang':'exit'('x') of <V> -> V catch <Class, Reason, Details> -> fun () -> {Class, Reason}
      in apply F()
    outcome: "{exit,x}"

  - id: exceptions.try.loop-through-the-body
    rules: [core.try.values]
    about: A loop can go through the body of a `try` a million times.
    check: outcome
    program: |
      letrec 'loop'/1 = fun (N) ->
        try call 'erlang':'div'(N, N) of <One> -> apply 'loop'/1(call 'erlang':'-'(N, One))
        catch <Class, Reason, Details> -> {N, Reason}
      in apply 'loop'/1(1000000)
    outcome: "{0,badarith}"

  - id: exceptions.try.loop-through-the-handler
    rules: [core.try.catch]
    about: A loop can go through a handler many times.
    check: outcome
    program: |
      letrec 'loop'/1 = fun (N) ->
        try case N of <0> when 'true' -> 'done' <_> when 'true' -> call 'erlang':'throw'(N) end
        of <V> -> V
        catch <Class, Reason, Details> -> apply 'loop'/1(call 'erlang':'-'(Reason, 1))
      in apply 'loop'/1(100000)
    outcome: "done"

  - id: exceptions.try.million-handlers
    rules: [core.try.start]
    about: A million handlers can wait at once.
    check: outcome
    program: |
      letrec 'nest'/1 = fun (N) ->
        case N of
          <0> when 'true' -> 0
          <_> when 'true' ->
            try apply 'nest'/1(call 'erlang':'-'(N, 1)) of <V> -> call 'erlang':'+'(V, 1)
            catch <Class, Reason, Details> -> Reason
        end
      in apply 'nest'/1(1000000)
    outcome: "1000000"

  - id: exceptions.try.pair-with-a-value
    rules: [core.try.values, core.guard.true]
    about: A `try` in a guard passes on a truth value.
    program: |
      case [1] of
        <L> when try call 'erlang':'=:='(call 'erlang':'hd'(L), 1) of <T> ->
          T catch <C, R> -> 'false' -> 'one'
        <L> when 'true' -> 'other'
      end
    outcome: "one"

  - id: exceptions.try.pair-in-part-of-a-guard
    rules: [core.try.catch-pair, core.guard.true]
    about: A `try` around part of a guard makes only that part false.
    program: |
      case [] of
        <L> when let <A> = try call 'erlang':'hd'(L) of <T> -> T catch <C, R> -> 'false'
                 in call 'erlang':'or'(A, 'true') -> 'held'
        <L> when 'true' -> 'failed'
      end
    outcome: "held"

  - id: exceptions.try.pair-catches-error
    rules: [core.try.catch-pair, core.guard.false]
    about: A `try` in a guard catches an explicit error too.
    program: |
      case 1 of
        <X> when try call 'erlang':'error'(X) of <T> -> T catch <C, R> -> 'false' -> 'first'
        <X> when 'true' -> 'second'
      end
    outcome: "second"

  - id: exceptions.try.pair-as-an-operand
    rules: [core.try.catch-pair, core.operand.return]
    about: A handler of two variables gets the class and then the reason, and the work around it goes on.
    program: |
      {1, try call 'erlang':'exit'('x') of <V> -> V catch <Class, Reason> -> [Class, Reason]}
    outcome: "{1,[exit,x]}"
    differs:
      - peer: otp
        outcome: "rejected illegal-try"
        because: OTP allows two variables in guards only, and three elsewhere only.

  - id: exceptions.try.triple-in-a-guard
    rules: [core.try.catch, core.guard.true]
    about: A handler in a guard may have three variables, and may make the guard hold.
    program: |
      case [] of
        <L> when try call 'erlang':'hd'(L) of <T> ->
          T catch <Class, Reason, Details> -> 'true' -> 'held'
        <L> when 'true' -> 'failed'
      end
    outcome: "held"
    differs:
      - peer: otp
        outcome: "rejected illegal-guard"
        because: OTP allows only some expressions in a guard.

  - id: exceptions.try.too-few-values
    rules: [core.try.start]
    about: A body that expects more values is stuck, and the handler does not run.
    program: |
      try 1 of <A, B> -> A catch <Class, Reason, Details> -> 'caught'
    outcome: "stuck"

  - id: exceptions.try.too-many-values
    rules: [core.try.start]
    about: A body that expects fewer values is stuck.
    program: |
      try <1, 2> of <A> -> A catch <Class, Reason, Details> -> 'caught'
    outcome: "stuck"

  - id: exceptions.try.stuck-is-not-caught
    rules: [core.try.start, core.let.start]
    about: A `try` cannot catch being stuck.
    program: |
      try let <A, B> = 1 in A of <X> -> X catch <Class, Reason, Details> -> 'caught'
    outcome: "stuck"
