# Monitors, aliases, and their races.
format: 1
language: core
cases:
  - id: signals.monitor.message
    rules: [core.monitor.down]
    about: The message has the reference and the pid that the caller was given.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      case call 'erlang':'spawn_monitor'('erlang', 'exit', ['why']) of
        <{Pid, Monitor}> when 'true' ->
          call 'erlang':'=:='(apply 'next'/0(), {'DOWN', Monitor, 'process', Pid, 'why'})
        <Other> when 'true' -> Other
      end
    outcome: "true"

  - id: signals.monitor.race
    rules: [core.monitor.make, core.node.bounce]
    about: A monitor that is made after the spawn may be too late to learn the reason.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true' in
      do call 'erlang':'monitor'('process', call 'erlang':'spawn'(fun () ->
          call 'erlang':'exit'('crash')))
      apply 'down'/0()
    outcomes:
      - crash
      - noproc

  - id: signals.monitor.one-way
    rules: [core.monitor.arrive]
    about: The end of the watcher does nothing to the watched.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'spawn'(fun () -> apply 'idle'/0()) in
      do apply 'start'/1(fun () ->
          do call 'erlang':'monitor'('process', Pid) call 'erlang':'exit'('crash'))
      do apply 'down'/0() call 'erlang':'is_process_alive'(Pid)
    outcome: "true"

  - id: signals.monitor.counted
    rules: [core.monitor.down, core.monitor.end]
    about: Of three monitors on one process, the two that are not ended each give a message.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = apply 'start'/1(fun () -> apply 'idle'/0()) in
      let <Second> = call 'erlang':'monitor'('process', Pid) in
      do call 'erlang':'monitor'('process', Pid)
      do call 'erlang':'demonitor'(Second) do call 'erlang':'!'(Pid, 'stop')
      do apply 'down'/0() do apply 'down'/0() apply 'poll'/0()
    outcome: none

  - id: signals.monitor.after-messages
    rules: [core.monitor.down]
    about: All that a process has sent arrives before the news of its end.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Me> = call 'erlang':'self'() in
      do apply 'start'/1(fun () -> call 'erlang':'!'(Me, 'last_words'))
      apply 'next'/0()
    outcome: last_words

  - id: signals.monitor.tag
    rules: [core.monitor.down]
    about: The option `tag` replaces `'DOWN'`.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'monitor'('process', call 'erlang':'spawn'(fun () ->
          'done'), [{'tag', {'my', 1}}])
      call 'erlang':'element'(1, apply 'next'/0())
    outcome: "{my,1}"

  - id: signals.monitor.by-name
    rules: [core.monitor.make]
    about: A monitor by name stays with the process that had the name, and reports the name.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'spawn'(fun () -> apply 'idle'/0()) in
      do call 'erlang':'register'('watched', Pid)
      do call 'erlang':'monitor'('process', 'watched')
      do call 'erlang':'unregister'('watched')
      do call 'erlang':'!'(Pid, 'stop')
      call 'erlang':'element'(4, apply 'next'/0())
    outcome: "{watched,nonode@nohost}"

  - id: signals.monitor.flush
    rules: [core.monitor.end-late]
    about: With `flush` there is no message, whether or not the monitor had fired.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none' in
      let <Monitor> = call 'erlang':'element'(2, call 'erlang':'spawn_monitor'(fun () ->
          'done')) in
      do receive after 1 -> 'true'
      let <Result> = call 'erlang':'demonitor'(Monitor, ['flush']) in
      {Result, apply 'poll'/0()}
    outcome: "{true,none}"

  - id: signals.monitor.flush-only-its-own
    rules: [core.monitor.end-late]
    about: "`flush` leaves the message of another monitor."
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <First> = call 'erlang':'monitor'('process', 'nobody') in
      do call 'erlang':'monitor'('process', 'nobody_else')
      do call 'erlang':'demonitor'(First, ['flush'])
      call 'erlang':'element'(4, apply 'next'/0())
    outcome: "{nobody_else,nonode@nohost}"

  - id: signals.monitor.no-flush
    rules: [core.monitor.end-late]
    about: Without `flush` a message that has arrived stays.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true' in
      let <Monitor> = call 'erlang':'monitor'('process', 'nobody') in
      do receive <'other'> when 'true' -> 'true' after 0 -> 'true'
      let <Result> = call 'erlang':'demonitor'(Monitor) in
      {Result, apply 'down'/0()}
    outcome: "{true,noproc}"

  - id: signals.monitor.nobody-in-time
    rules: [core.monitor.nobody, core.monitor.stale]
    about: Even the monitor of a name that nobody has may be ended before it gives its message.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none' in
      let <InTime> = call 'erlang':'demonitor'(call 'erlang':'monitor'('process', 'nobody'), ['info']) in
      {InTime, call 'erlang':'is_tuple'(apply 'poll'/0())}
    outcomes:
      - "{true,false}"
      - "{false,true}"

  - id: signals.monitor.not-ones-own
    rules: [core.monitor.end-late]
    about: Only the process that made a monitor can end it.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'spawn'(fun () -> apply 'idle'/0()) in
      let <Monitor> = call 'erlang':'monitor'('process', Pid) in
      do call 'erlang':'spawn'(fun () ->
          call 'erlang':'exit'(Pid, call 'erlang':'demonitor'(Monitor, ['info'])))
      apply 'down'/0()
    outcomes:
      - "false"
      - noproc

  - id: signals.monitor.bad-arguments
    rules: [core.process.refuse]
    about: The type, the process, the reference and the options are all checked.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {apply 'fails'/1(fun () ->
          call 'erlang':'monitor'('thing', call 'erlang':'self'())),
       apply 'fails'/1(fun () -> call 'erlang':'monitor'('process', 1)),
       apply 'fails'/1(fun () ->
           call 'erlang':'monitor'('process',
               call 'erlang':'self'(), [{'alias', 'reply'}])),
       apply 'fails'/1(fun () -> call 'erlang':'demonitor'(1)),
       apply 'fails'/1(fun () ->
           call 'erlang':'demonitor'(call 'erlang':'make_ref'(), ['quietly'])),
       apply 'fails'/1(fun () -> call 'erlang':'alias'(['demonitor'])),
       apply 'fails'/1(fun () -> call 'erlang':'unalias'(1))}
    outcome: "{badarg,badarg,badarg,badarg,badarg,badarg,badarg}"

  - id: signals.alias.many
    rules: [core.alias.arrive]
    about: An alias serves for any number of messages, and shares its order with the pid.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me, Alias> = <call 'erlang':'self'(), call 'erlang':'alias'()> in
      do call 'erlang':'spawn'(fun () ->
          do call 'erlang':'!'(Alias, 'a')
          do call 'erlang':'!'(Me, 'b') call 'erlang':'!'(Alias, 'c'))
      let <A> = apply 'next'/0() in let <B> = apply 'next'/0() in {A, B, apply 'next'/0()}
    outcome: "{a,b,c}"

  - id: signals.alias.reply
    rules: [core.alias.arrive]
    about: With `reply`, just one of two answers gets through.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Alias> = call 'erlang':'alias'(['reply']) in
      do apply 'start'/1(fun () -> call 'erlang':'!'(Alias, 'one'))
      do apply 'start'/1(fun () -> call 'erlang':'!'(Alias, 'other'))
      do apply 'down'/0() do apply 'down'/0()
      let <First> = apply 'poll'/0() in {First, apply 'poll'/0()}
    outcomes:
      - "{one,none}"
      - "{other,none}"

  - id: signals.alias.unalias-result
    rules: [core.alias.end]
    about: "`unalias` says whether the reference was an alias until then."
    program: |
      let <Alias> = call 'erlang':'alias'() in
      let <First> = call 'erlang':'unalias'(Alias) in
      {First, call 'erlang':'unalias'(Alias),
          call 'erlang':'unalias'(call 'erlang':'make_ref'())}
    outcome: "{true,false,false}"

  - id: signals.alias.plain-reference
    rules: [core.name.send]
    about: A message to a reference that is no alias is lost.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none' in
      let <Sent> = call 'erlang':'!'(call 'erlang':'make_ref'(), 'lost')
      in {Sent, apply 'poll'/0()}
    outcome: "{lost,none}"

  - id: signals.alias.demonitor
    rules: [core.monitor.end, core.name.send]
    about: The end of a monitor ends its alias.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none'
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Alias> = call 'erlang':'monitor'('process', call 'erlang':'spawn'(fun () ->
          apply 'idle'/0()), [{'alias', 'demonitor'}]) in
      do call 'erlang':'!'(Alias, 'before')
      let <First> = apply 'poll'/0() in
      do call 'erlang':'demonitor'(Alias)
      do call 'erlang':'!'(Alias, 'late') {First, apply 'poll'/0()}
    outcome: "{before,none}"

  - id: signals.alias.outlives-monitor
    rules: [core.monitor.down, core.alias.arrive]
    about: With `explicit_unalias` it does not.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true' in
      let <Alias> = call 'erlang':'monitor'('process', 'nobody',
          [{'alias', 'explicit_unalias'}]) in
      do apply 'down'/0() do call 'erlang':'!'(Alias, 'still') apply 'poll'/0()
    outcome: still

  - id: signals.alias.reply-demonitor
    rules: [core.alias.arrive, core.monitor.stale]
    about: With `reply_demonitor` the answer ends the monitor, so no `'DOWN'` follows it.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'spawn'(fun () ->
          call 'erlang':'!'(apply 'next'/0(), 'answer')) in
      do call 'erlang':'!'(Pid,
          call 'erlang':'monitor'('process', Pid, [{'alias', 'reply_demonitor'}]))
      let <First> = apply 'next'/0() in
      {First, receive <Second> when 'true' -> Second after 2 -> 'none'}
    outcome: "{answer,none}"

  - id: signals.alias.last-option
    rules: [core.alias.make, core.alias.arrive]
    about: Of two modes, the last counts.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Alias> = call 'erlang':'alias'(['reply', 'explicit_unalias']) in
      do call 'erlang':'!'(Alias, 1)
      do call 'erlang':'!'(Alias, 2)
      let <First> = apply 'next'/0() in {First, apply 'next'/0()}
    outcome: "{1,2}"

  - id: signals.alias.bad-modes
    rules: [core.process.refuse]
    about: "`reply` is no mode for a monitor, and `demonitor` is none without one."
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      [apply 'fails'/1(fun () -> call 'erlang':'monitor'('process', call 'erlang':'self'(), [{'alias', 'reply'}])),
       apply 'fails'/1(fun () -> call 'erlang':'alias'(['demonitor']))]
    outcome: "[badarg,badarg]"

  - id: signals.alias.not-ones-own
    rules: [core.alias.end, core.alias.arrive]
    about: Only the process that made an alias can end it.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Alias> = call 'erlang':'alias'() in
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Alias, call 'erlang':'unalias'(Alias)))
      apply 'next'/0()
    outcome: "false"

  - id: signals.alias.owner-ended
    rules: [core.name.send]
    about: A message to the alias of a process that has ended is lost without an error.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true'
             'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn_monitor'(fun () -> call 'erlang':'!'(Me, call 'erlang':'alias'()))
      let <Alias> = apply 'next'/0() in
      do apply 'down'/0()
      {call 'erlang':'!'(Alias, 'lost'), apply 'poll'/0()}
    outcome: "{lost,none}"

  - id: signals.monitor.bad-address
    rules: [core.process.refuse]
    about: An alias cannot be monitored, and an option must be one that exists.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      [apply 'fails'/1(fun () -> call 'erlang':'monitor'('process', call 'erlang':'alias'())),
       apply 'fails'/1(fun () -> call 'erlang':'monitor'('process', {'name', 1})),
       apply 'fails'/1(fun () -> call 'erlang':'monitor'('process', call 'erlang':'self'(), [{'colour', 'red'}]))]
    outcome: "[badarg,badarg,badarg]"

  - id: signals.monitor.port
    rules: [core.process.compute]
    about: Ports lie outside the book, and so does a monitor of one.
    program: |
      call 'erlang':'is_reference'(call 'erlang':'monitor'('port', 'nobody'))
    outcome: "unsupported erlang:monitor/2"
    differs:
      - peer: otp
        outcome: "true"
        because: "OTP has ports."
