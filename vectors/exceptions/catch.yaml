# The older construct, alone and beside `try`.
format: 1
language: core
cases:
  - id: exceptions.catch.computed-value
    rules: [core.catch.start, core.catch.value]
    about: A value passes through `catch` untagged.
    program: |
      catch call 'erlang':'+'(1, 2)
    outcome: "3"

  - id: exceptions.catch.throw-through-frames
    rules: [core.propagate, core.catch.throw]
    about: A throw discards the work between it and the `catch`, and no more.
    program: |
      {'kept', catch {'dropped', call 'erlang':'throw'('ball')}}
    outcome: "{kept,ball}"

  - id: exceptions.catch.exit-has-no-trace
    rules: [core.catch.exit]
    about: An exit is tagged without its trace, even if it was given one.
    program: |
      catch call 'erlang':'raise'('exit', 'why', [{'m', 'f', 0, []}])
    outcome: "{'EXIT',why}"

  - id: exceptions.catch.throw-has-no-trace
    rules: [core.catch.throw]
    about: A throw gives only its reason, even if it was given a trace.
    program: |
      catch call 'erlang':'raise'('throw', 'ball', [{'m', 'f', 0, []}])
    outcome: "ball"

  - id: exceptions.catch.error-has-its-trace
    rules: [core.catch.error]
    about: An error gives its reason and then the trace that it was raised with.
    program: |
      catch call 'erlang':'raise'('error', 'why', [{'m', 'f', 0, []}])
    outcome: "{'EXIT',{why,[{m,f,0,[]}]}}"

  - id: exceptions.catch.forged-exit
    rules: [core.catch.throw, core.catch.exit]
    about: A throw can give the very value that an exit gives.
    program: |
      call 'erlang':'=:='(catch call 'erlang':'throw'({'EXIT', 'a'}), catch call 'erlang':'exit'('a'))
    outcome: "true"

  - id: exceptions.catch.nested
    rules: [core.catch.exit, core.catch.value]
    about: An outer `catch` does not tag again what an inner one has caught.
    program: |
      catch catch call 'erlang':'exit'('once')
    outcome: "{'EXIT',once}"

  - id: exceptions.catch.inside-try
    rules: [core.catch.exit, core.try.values]
    about: A `catch` inside a `try` turns the exception into a value for the body.
    program: |
      try catch call 'erlang':'exit'('x') of <V> -> {'value', V}
      catch <Class, Reason, Details> -> 'handler'
    outcome: "{value,{'EXIT',x}}"

  - id: exceptions.catch.around-try
    rules: [core.try.catch, core.catch.throw]
    about: A `catch` gets what a handler inside it raises.
    program: |
      catch try call 'erlang':'exit'('x') of <V> -> V catch <Class, Reason, Details> -> call 'erlang':'throw'({Class, Reason})
    outcome: "{exit,x}"

  - id: exceptions.catch.ends-with-its-value
    rules: [core.catch.value]
    about: A `catch` protects nothing that follows it.
    program: |
      let <X> = catch 'fine' in call 'erlang':'throw'(X)
    outcome: "exception throw: fine"

  - id: exceptions.catch.variable-afterwards
    rules: [core.catch.throw]
    about: A variable that the protected expression used is whole afterwards.
    program: |
      let <L> = [call 'erlang':'+'(1, 1)] in
      let <Caught> = catch call 'erlang':'throw'(call 'erlang':'++'(L, L)) in {Caught, L}
    outcome: "{[2,2],[2]}"

  - id: exceptions.catch.two-values
    rules: [core.catch.start]
    about: Unlike `try`, `catch` is stuck on two values.
    program: |
      let <A, B> = catch <1, 2> in A
    outcome: "stuck"

  - id: exceptions.catch.no-values
    rules: [core.catch.start]
    about: A `catch` is stuck on no values.
    program: |
      let <> = catch <> in 'unreached'
    outcome: "stuck"
