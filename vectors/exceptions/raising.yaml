# The three parts of an exception.
format: 1
language: core
cases:
  - id: exceptions.raising.error
    rules: [core.call.builtin]
    about: An uncaught error shows its reason, and no trace.
    program: |
      call 'erlang':'error'({'why', [1]})
    outcome: "exception error: {why,[1]}"

  - id: exceptions.raising.exit-normal
    rules: [core.call.builtin]
    about: An exit with the reason `normal` is an exception like any other.
    program: |
      call 'erlang':'exit'('normal')
    outcome: "exception exit: normal"

  - id: exceptions.raising.uncaught-throw
    rules: [core.call.builtin]
    about: An uncaught throw stays a throw, and does not become `nocatch`.
    program: |
      call 'erlang':'throw'(~{'k' => 1.5}~)
    outcome: "exception throw: #{k => 1.5}"

  - id: exceptions.raising.error-with-arguments
    rules: [core.try.catch]
    about: The second argument of `error/2` is no part of the reason.
    program: |
      try call 'erlang':'error'('why', [1, 2]) of <V> -> V
      catch <Class, Reason, Details> -> {Class, Reason}
    outcome: "{error,why}"

  - id: exceptions.raising.reason-is-a-closure
    rules: [core.try.catch, core.apply.closure]
    about: A closure can be a reason, and keeps what it captured.
    program: |
      try let <X> = 'captured' in call 'erlang':'throw'(fun () -> X) of <V> -> V
      catch <Class, Reason, Details> -> apply Reason()
    outcome: "captured"

  - id: exceptions.raising.value-like-an-exception
    rules: [core.try.values]
    about: A triple that looks like an exception is only a value.
    program: |
      try {'error', 'badarg', []} of <V> -> {'value', V} catch <Class, Reason, Details> -> 'caught'
    outcome: "{value,{error,badarg,[]}}"

  - id: exceptions.raising.class-of-badfun
    rules: [core.apply.badfun, core.try.catch]
    about: An error that a construct raises is caught like one that a built-in raises.
    program: |
      let <F> = 7 in try apply F() of <V> -> V catch <Class, Reason, Details> -> {Class, Reason}
    outcome: "{error,{badfun,7}}"

  - id: exceptions.raising.trace-is-proper
    rules: [core.primop.build-stacktrace]
    about: The trace of a failed built-in is a proper list.
    program: |
      try call 'erlang':'hd'([]) of <V> -> V
      catch <Class, Reason, Details> ->
        call 'erlang':'is_integer'(call 'erlang':'length'(primop 'build_stacktrace'(Details)))
    outcome: "true"

  - id: exceptions.raising.undef-without-arguments
    rules: [core.call.undef, core.primop.build-stacktrace]
    about: The trace of `undef` starts with an empty list of arguments, and not with the arity 0.
    program: |
      try call 'no_such_module':'f'() of <V> -> V
      catch <Class, Reason, Details> -> call 'erlang':'hd'(primop 'build_stacktrace'(Details))
    outcome: "{no_such_module,f,[],[]}"
