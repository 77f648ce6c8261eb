# Spawning and ending, and the process dictionary.
format: 1
language: core
cases:
  - id: signals.spawn.own-pid
    rules: [core.process.spawn]
    about: The child's `self` is what `spawn` gave the parent.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      let <Pid> = call 'erlang':'spawn'(fun () ->
          call 'erlang':'!'(Me, call 'erlang':'self'())) in
      {call 'erlang':'=:='(apply 'next'/0(), Pid), call 'erlang':'=:='(Me, Pid)}
    outcome: "{true,false}"

  - id: signals.spawn.call
    rules: [core.process.spawn]
    about: "`spawn/3` makes a call."
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'spawn'('erlang', 'send', [call 'erlang':'self'(), 'hello'])
      apply 'next'/0()
    outcome: hello

  - id: signals.spawn.link-call
    rules: [core.process.spawn, core.exit.terminate]
    about: "`spawn_link/3` is never too late for the reason."
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      do call 'erlang':'spawn_link'('erlang', 'exit', ['crash']) apply 'idle'/0()
    outcome: "exception exit: crash"

  - id: signals.spawn.options
    rules: [core.process.spawn]
    about: "`spawn_opt` passes options on to the monitor, and accepts those that only tune."
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'spawn_opt'('erlang', 'self',
          [], [{'monitor', [{'tag', 'over'}]}, {'min_heap_size', 1000}])
      call 'erlang':'element'(1, apply 'next'/0())
    outcome: over

  - id: signals.spawn.undef
    rules: [core.process.crash]
    about: A function that does not exist fails in the child.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true' in
      do call 'erlang':'spawn_monitor'('no_such_module', 'f', [])
      call 'erlang':'element'(1, apply 'down'/0())
    outcome: undef

  - id: signals.spawn.wrong-arity
    rules: [core.process.spawn]
    about: "So does a fun that takes arguments: `spawn/1` still gives a pid. The dictionary hides the fun from OTP's compiler, which would take it that the call never returns."
    program: |
      do call 'erlang':'put'('work', fun (X) -> X)
      let <Pid> = call 'erlang':'spawn'(call 'erlang':'get'('work')) in
      {call 'erlang':'is_pid'(Pid)}
    outcome: "{true}"

  - id: signals.spawn.bad-arguments
    rules: [core.process.refuse]
    about: What is no fun, no call or no option fails in the parent.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {apply 'fails'/1(fun () -> call 'erlang':'spawn'('name')),
       apply 'fails'/1(fun () -> call 'erlang':'spawn'('m', 'f', [1 | 2])),
       apply 'fails'/1(fun () -> call 'erlang':'spawn_link'(1, 'f', [])),
       apply 'fails'/1(fun () -> call 'erlang':'spawn_monitor'(fun (X) -> X)),
       apply 'fails'/1(fun () -> call 'erlang':'spawn_opt'(fun () -> 'ok', ['quickly'])),
       apply 'fails'/1(fun () -> call 'erlang':'hibernate'('m', 'f', 'arguments')),
       apply 'fails'/1(fun () -> call 'erlang':'is_process_alive'('name'))}
    outcome: "{badarg,badarg,badarg,badarg,badarg,badarg,badarg}"

  - id: signals.send.results
    rules: [core.process.send]
    about: "`!` and `send/2` give the message, and `send/3` gives `ok`."
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      let <Me> = call 'erlang':'self'() in
      {call 'erlang':'!'(Me, 'a'),
          call 'erlang':'send'(Me, 'b'), call 'erlang':'send'(Me, 'c', ['noconnect']),
       apply 'fails'/1(fun () -> call 'erlang':'send'(Me, 'd', ['quickly']))}
    outcome: "{a,b,ok,badarg}"

  - id: signals.end.exit
    rules: [core.process.crash]
    about: The reason of an exit has no stack trace.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      do apply 'start'/1(fun () -> call 'erlang':'exit'({'my', 'reason'}))
      apply 'down'/0()
    outcome: "{my,reason}"

  - id: signals.end.throw
    rules: [core.process.crash]
    about: A throw that nothing catches is the error `nocatch`.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      do apply 'start'/1(fun () -> call 'erlang':'throw'('ball'))
      let <Reason> = apply 'down'/0() in
      {call 'erlang':'element'(1, Reason),
          call 'erlang':'is_list'(call 'erlang':'element'(2, Reason))}
    outcome: "{{nocatch,ball},true}"

  - id: signals.end.trace
    rules: [core.process.crash]
    about: The stack trace in the reason is that of the exception.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      do apply 'start'/1(fun () ->
          call 'erlang':'raise'('error', 'oops', [{'m', 'f', 0, []}]))
      apply 'down'/0()
    outcome: "{oops,[{m,f,0,[]}]}"

  - id: signals.end.child-outlives
    rules: [core.node.exit]
    about: A child that is not linked outlives its parent.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      do apply 'start'/1(fun () ->
          call 'erlang':'exit'(call 'erlang':'spawn'(fun () -> apply 'idle'/0())))
      call 'erlang':'is_process_alive'(apply 'down'/0())
    outcome: "true"

  - id: signals.end.alive-race
    rules: [core.node.is-alive]
    about: A process that is about to return may be found alive or not.
    program: |
      call 'erlang':'is_process_alive'(call 'erlang':'spawn'(fun () -> 'done'))
    outcomes:
      - "true"
      - "false"

  - id: signals.end.dead-after-down
    rules: [core.node.is-alive]
    about: Once its end has been heard of, it is not.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Pid> = apply 'start'/1(fun () -> 'done') in
      do apply 'down'/0() {call 'erlang':'is_process_alive'(Pid),
          call 'erlang':'is_process_alive'(call 'erlang':'self'())}
    outcome: "{false,true}"

  - id: signals.end.stuck-child
    rules: [core.process.spawn]
    about: A child that is stuck does not stop the first process.
    program: |
      do call 'erlang':'spawn'(fun () -> {<1, 2>})
      receive <M> when 'true' -> M after 1 -> 'unharmed'
    outcome: unharmed
    differs:
      - peer: otp
        outcome: rejected illegal-expr
        because: OTP refuses two values where one is wanted.

  - id: signals.end.spinning-child
    rules: [core.process.spawn]
    about: Nor does one that computes for ever.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () ->
          letrec 'spin'/0 = fun () -> apply 'spin'/0() in apply 'spin'/0())
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'hello'))
      apply 'next'/0()
    outcome: hello

  - id: signals.end.spinner-killed
    rules: [core.exit.kill]
    about: Such a process can be killed.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      do call 'erlang':'exit'(apply 'start'/1(fun () ->
          letrec 'spin'/0 = fun () -> apply 'spin'/0() in apply 'spin'/0()), 'kill')
      apply 'down'/0()
    outcome: killed

  - id: signals.dictionary.private
    rules: [core.process.dictionary]
    about: A child starts with an empty dictionary.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      do call 'erlang':'put'('k', 1)
      do apply 'start'/1(fun () -> call 'erlang':'exit'(call 'erlang':'get'()))
      apply 'down'/0()
    outcome: "[]"

  - id: signals.dictionary.erase
    rules: [core.process.dictionary]
    about: "`erase` gives the value once."
    program: |
      do call 'erlang':'put'('k', 1)
      let <First> = call 'erlang':'erase'('k') in
      {First, call 'erlang':'erase'('k'), call 'erlang':'get'('k')}
    outcome: "{1,undefined,undefined}"

  - id: signals.dictionary.exact-keys
    rules: [core.process.dictionary]
    about: Keys and values are compared exactly.
    program: |
      do call 'erlang':'put'(1, 2) do call 'erlang':'put'('k', 2.0)
      {call 'erlang':'get'(1.0), call 'erlang':'get_keys'(2)}
    outcome: "{undefined,[1]}"

  - id: signals.dictionary.all
    rules: [core.process.dictionary]
    about: "`get/0` and `get_keys/0` list the dictionary, and `erase/0` empties it too."
    program: |
      do call 'erlang':'put'('k', 'v')
      let <Listed> = {call 'erlang':'get'(), call 'erlang':'get_keys'()} in
      let <Erased> = call 'erlang':'erase'() in {Listed, Erased, call 'erlang':'get'()}
    outcome: "{{[{k,v}],[k]},[{k,v}],[]}"

  - id: signals.dictionary.survives-exception
    rules: [core.process.dictionary]
    about: An exception does not undo a `put`.
    program: |
      do catch do call 'erlang':'put'('k', 'kept') call 'erlang':'throw'('ball')
      call 'erlang':'get'('k')
    outcome: kept

  - id: signals.spawn.option-link
    rules: [core.process.spawn, core.exit.trap]
    about: The option `link` links the two processes.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      do call 'erlang':'spawn_opt'(fun () -> call 'erlang':'exit'('why'), ['link'])
      call 'erlang':'element'(3, apply 'next'/0())
    outcome: why

  - id: signals.spawn.unknown-setting
    rules: [core.process.refuse]
    about: An option that is a pair must have a known name too.
    program: |
      call 'erlang':'spawn_opt'(fun () -> 'ok', [{'colour', 'red'}])
    outcome: "exception error: badarg"

  - id: signals.send.bad-options
    rules: [core.process.refuse]
    about: The options of `send/3` are a list of known atoms.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      [apply 'fails'/1(fun () -> call 'erlang':'send'(call 'erlang':'self'(), 'm', ['quickly'])),
       apply 'fails'/1(fun () -> call 'erlang':'send'(call 'erlang':'self'(), 'm', 'noconnect'))]
    outcome: "[badarg,badarg]"

  - id: signals.spawn.distinct-references
    rules: [core.process.make-ref, core.process.spawn]
    about: The references that two processes make all differ.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      let <Two> = fun () -> [call 'erlang':'make_ref'(), call 'erlang':'make_ref'()] in
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, apply Two()))
      let <Mine> = apply Two() in
      case call 'erlang':'++'(Mine, apply 'next'/0()) of
        <[A, B, C, D]> when 'true' -> call 'erlang':'map_size'(~{A => 1, B => 2, C => 3, D => 4}~)
      end
    outcome: "4"

  - id: signals.end.long-computation
    rules: [core.process.compute]
    about: A child that computes for a long time with no effect still ends.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true' in
      letrec 'count'/1 = fun (N) ->
        case N of
          <0> when 'true' -> call 'erlang':'exit'('counted')
          <_> when 'true' -> apply 'count'/1(call 'erlang':'-'(N, 1))
        end
      in
      do call 'erlang':'spawn_monitor'(fun () -> apply 'count'/1(30000))
      apply 'down'/0()
    outcome: counted
    check: outcome
