# What an exit signal does: each row of the table, with and without trapping.
format: 1
language: core
cases:
  - id: signals.exit.kill
    rules: [core.exit.kill]
    about: "`kill` from `exit/2` ends a process with the reason `killed`."
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      do call 'erlang':'exit'(apply 'start'/1(fun () -> apply 'idle'/0()), 'kill')
      apply 'down'/0()
    outcome: killed

  - id: signals.exit.kill-self
    rules: [core.exit.kill]
    about: A process that traps cannot trap the `kill` that it sends itself.
    program: |
      do call 'erlang':'process_flag'('trap_exit', 'true')
      do call 'erlang':'exit'(call 'erlang':'self'(), 'kill')
      'survived'
    outcome: "exception exit: killed"

  - id: signals.exit.killed-spreads
    rules: [core.exit.kill, core.exit.trap]
    about: Those linked to a killed process get `killed`, which can be trapped.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      do call 'erlang':'exit'(call 'erlang':'spawn_link'(fun () ->
          apply 'idle'/0()), 'kill')
      call 'erlang':'element'(3, apply 'next'/0())
    outcome: killed

  - id: signals.exit.normal-dropped
    rules: [core.exit.normal]
    about: "`normal` from another process does nothing."
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Pid> = apply 'start'/1(fun () -> call 'erlang':'exit'(apply 'next'/0())) in
      do call 'erlang':'exit'(Pid, 'normal')
      do call 'erlang':'!'(Pid, 'lived_on')
      apply 'down'/0()
    outcome: lived_on

  - id: signals.exit.normal-trapped
    rules: [core.exit.trap]
    about: "`normal` from another process is a message to one that traps, and names its sender."
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      let <Me> = call 'erlang':'self'() in
      let <Pid> = call 'erlang':'spawn'(fun () -> call 'erlang':'exit'(Me, 'normal')) in
      call 'erlang':'=:='(apply 'next'/0(), {'EXIT', Pid, 'normal'})
    outcome: "true"

  - id: signals.exit.normal-to-self
    rules: [core.exit.terminate]
    about: "`normal` sent to oneself ends the process before it goes on."
    program: |
      do call 'erlang':'exit'(call 'erlang':'self'(), 'normal')
      'survived'
    outcome: "exception exit: normal"

  - id: signals.exit.normal-to-self-trapped
    rules: [core.exit.trap]
    about: If the process traps, the message is there at once.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      do call 'erlang':'exit'(call 'erlang':'self'(), 'normal')
      call 'erlang':'=:='(apply 'poll'/0(), {'EXIT', call 'erlang':'self'(), 'normal'})
    outcome: "true"

  - id: signals.exit.normal-to-self-spares-links
    rules: [core.exit.terminate, core.exit.normal]
    about: A process that ends itself in that way passes `normal` on, which is harmless.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true' in
      do call 'erlang':'spawn_opt'(fun () ->
          do call 'erlang':'exit'(call 'erlang':'self'(), 'normal')
          call 'erlang':'exit'('went_on'), ['link', 'monitor'])
      apply 'down'/0()
    outcome: normal

  - id: signals.exit.other
    rules: [core.exit.terminate]
    about: Any other reason ends the process, and is its reason unchanged.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      do call 'erlang':'exit'(apply 'start'/1(fun () ->
          apply 'idle'/0()), {'shutdown', 1})
      apply 'down'/0()
    outcome: "{shutdown,1}"

  - id: signals.exit.other-trapped
    rules: [core.exit.trap]
    about: The reason `killed` is nothing special.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () -> call 'erlang':'exit'(Me, 'killed'))
      call 'erlang':'element'(3, apply 'next'/0())
    outcome: killed

  - id: signals.exit.not-caught
    rules: [core.exit.terminate]
    about: No `catch` stops an exit signal, even one from the code that it protects.
    program: |
      do catch call 'erlang':'exit'(call 'erlang':'self'(), 'mine')
      'survived'
    outcome: "exception exit: mine"

  - id: signals.exit.link-normal-trapped
    rules: [core.exit.trap]
    about: A linked process that returns gives `normal`, and not its value.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      do call 'erlang':'spawn_link'(fun () -> 'value')
      call 'erlang':'element'(3, apply 'next'/0())
    outcome: normal

  - id: signals.exit.link-kill
    rules: [core.exit.terminate]
    about: "`kill` along a link ends a process with `kill`, and not `killed`."
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      do call 'erlang':'spawn_link'(fun () -> call 'erlang':'exit'('kill'))
      apply 'idle'/0()
    outcome: "exception exit: kill"

  - id: signals.exit.link-chain
    rules: [core.exit.terminate]
    about: A reason passes unchanged along a chain of links.
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      do call 'erlang':'spawn_link'(fun () ->
          do call 'erlang':'spawn_link'(fun () ->
              call 'erlang':'exit'('deep')) apply 'idle'/0())
      apply 'idle'/0()
    outcome: "exception exit: deep"

  - id: signals.exit.error-normal
    rules: [core.exit.terminate]
    about: The *error* `normal` is not the reason `normal`, so it spreads.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      do apply 'start'/1(fun () ->
          do call 'erlang':'spawn_link'(fun () ->
              call 'erlang':'error'('normal')) apply 'idle'/0())
      call 'erlang':'element'(1, apply 'down'/0())
    outcome: normal

  - id: signals.exit.keeps-link
    rules: [core.exit.trap]
    about: A trapped signal from `exit/2` leaves the link to its sender in place.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn_link'(fun () ->
          do call 'erlang':'exit'(Me, 'first') call 'erlang':'exit'('second'))
      let <First> = apply 'next'/0() in
      {call 'erlang':'element'(3, First), call 'erlang':'element'(3, apply 'next'/0())}
    outcome: "{first,second}"

  - id: signals.exit.to-the-dead
    rules: [core.exit.send, core.node.bounce]
    about: "`exit/2` gives `true` for a process that has ended."
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Pid> = apply 'start'/1(fun () -> 'done') in
      do apply 'down'/0() call 'erlang':'exit'(Pid, 'kill')
    outcome: "true"

  - id: signals.exit.first-wins
    rules: [core.exit.terminate]
    about: Of two signals from one sender, the first ends the process, even if the second is `kill`.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = apply 'start'/1(fun () -> apply 'idle'/0()) in
      do call 'erlang':'exit'(Pid, 'first')
      do call 'erlang':'exit'(Pid, 'kill')
      apply 'down'/0()
    outcome: first

  - id: signals.exit.two-senders
    rules: [core.exit.terminate]
    about: Of two signals from two senders, either may end it.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = apply 'start'/1(fun () -> apply 'idle'/0()) in
      do call 'erlang':'spawn'(fun () -> call 'erlang':'exit'(Pid, 'one'))
      do call 'erlang':'spawn'(fun () -> call 'erlang':'exit'(Pid, 'other'))
      apply 'down'/0()
    outcomes:
      - one
      - other

  - id: signals.exit.cuts-short
    rules: [core.exit.kill]
    about: A process may be killed before, between or after its sends.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'exit'(apply 'start'/1(fun () ->
          do call 'erlang':'!'(Me, 'a')
          do call 'erlang':'!'(Me, 'b') apply 'idle'/0()), 'kill')
      do apply 'down'/0()
      let <First> = apply 'poll'/0() in {First, apply 'poll'/0()}
    outcomes:
      - "{none,none}"
      - "{a,none}"
      - "{a,b}"

  - id: signals.exit.trap-race
    rules: [core.exit.flag, core.exit.trap, core.exit.terminate]
    about: A process that sets `trap_exit` itself may be too late.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Pid> = apply 'start'/1(fun () ->
        do call 'erlang':'process_flag'('trap_exit', 'true')
        do apply 'next'/0() call 'erlang':'exit'('trapped')) in
      do call 'erlang':'exit'(Pid, 'untrapped')
      apply 'down'/0()
    outcomes:
      - trapped
      - untrapped

  - id: signals.exit.untrap-race
    rules: [core.exit.flag, core.exit.trap, core.exit.terminate]
    about: What counts is the flag when the signal arrives, and not when it was sent.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      do call 'erlang':'spawn_link'(fun () -> call 'erlang':'exit'('crash'))
      do call 'erlang':'process_flag'('trap_exit', 'false')
      call 'erlang':'element'(3, apply 'next'/0())
    outcomes:
      - crash
      - "exception exit: crash"

  - id: signals.exit.old-flag
    rules: [core.exit.flag]
    about: "`process_flag` gives the value that the flag had."
    program: |
      let <First> = call 'erlang':'process_flag'('trap_exit', 'true') in
      let <Second> = call 'erlang':'process_flag'('trap_exit', 'false') in
      {First, Second, call 'erlang':'process_flag'('trap_exit', 'false')}
    outcome: "{false,true,false}"

  - id: signals.exit.flag-not-inherited
    rules: [core.exit.flag]
    about: A child does not trap because its parent does.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      do apply 'start'/1(fun () ->
          call 'erlang':'exit'(call 'erlang':'process_flag'('trap_exit', 'true')))
      apply 'down'/0()
    outcome: "false"

  - id: signals.exit.bad-arguments
    rules: [core.process.refuse]
    about: "`exit/2` takes no name, and the flag must be a truth value of a flag that exists."
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {apply 'fails'/1(fun () -> call 'erlang':'exit'('name', 'why')),
       apply 'fails'/1(fun () -> call 'erlang':'process_flag'('trap_exit', 1)),
       apply 'fails'/1(fun () -> call 'erlang':'process_flag'('no_such_flag', 'true'))}
    outcome: "{badarg,badarg,badarg}"

  - id: signals.exit.to-a-reference
    rules: []
    check: outcome
    about: An exit signal to an alias is unsupported.
    program: |
      call 'erlang':'exit'(call 'erlang':'make_ref'(), 'stop')
    outcome: "unsupported erlang:exit/2"
    differs:
      - peer: otp
        releases: ["25", "27"]
        outcome: "exception error: badarg"
        because: "Only a pid or a port can be sent an exit signal."
      - peer: otp
        outcome: "true"
        because: "OTP sends exit signals to aliases."
