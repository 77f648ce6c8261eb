# Making and removing links, and their races.
format: 1
language: core
cases:
  - id: signals.link.both-ways
    rules: [core.link.make, core.link.arrive]
    about: The end of the process that made the link reaches the other.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = apply 'start'/1(fun () -> apply 'idle'/0()) in
      do call 'erlang':'spawn'(fun () ->
          do call 'erlang':'link'(Pid) call 'erlang':'exit'('crash'))
      apply 'down'/0()
    outcome: crash

  - id: signals.link.dead-trapping
    rules: [core.link.make, core.node.bounce]
    about: A caller that traps gets `true`, and then `noproc`.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      let <Pid> = apply 'start'/1(fun () -> 'done') in
      do apply 'down'/0()
      let <Result> = call 'erlang':'link'(Pid) in
      {Result, call 'erlang':'=:='(apply 'next'/0(), {'EXIT', Pid, 'noproc'})}
    outcome: "{true,true}"

  - id: signals.link.dying
    rules: [core.link.make, core.link.dead]
    about: Without trapping, a link to a process that is ending raises, or bounces, or holds.
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'spawn'(fun () -> call 'erlang':'exit'('crash')) in
      do call 'erlang':'link'(Pid)
      apply 'idle'/0()
    outcomes:
      - "exception error: noproc"
      - "exception exit: noproc"
      - "exception exit: crash"

  - id: signals.link.before-message
    rules: [core.link.arrive]
    about: A link that is sent before the message that ends a process is in time.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      let <Pid> = call 'erlang':'spawn'(fun () ->
          call 'erlang':'exit'(apply 'next'/0())) in
      do call 'erlang':'link'(Pid)
      do call 'erlang':'!'(Pid, 'crash')
      call 'erlang':'element'(3, apply 'next'/0())
    outcome: crash

  - id: signals.link.again-to-the-dead
    rules: [core.link.again, core.link.dead]
    about: While the exit signal is on its way the link is still there, so linking again raises nothing.
    program: |
      let <Pid> = call 'erlang':'spawn_link'(fun () -> 'done') in
      letrec 'wait'/0 = fun () ->
        case call 'erlang':'is_process_alive'(Pid) of
          <'true'> when 'true' -> apply 'wait'/0()
          <'false'> when 'true' -> call 'erlang':'link'(Pid)
        end
      in apply 'wait'/0()
    outcomes:
      - "true"
      - "exception error: noproc"

  - id: signals.link.once
    rules: [core.link.again]
    about: A link that is made twice gives one message.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      let <Pid> = apply 'start'/1(fun () -> apply 'idle'/0()) in
      do call 'erlang':'link'(Pid)
      do call 'erlang':'link'(Pid) do call 'erlang':'!'(Pid, 'stop')
      do apply 'down'/0()
      do apply 'next'/0() apply 'poll'/0()
    outcome: none

  - id: signals.link.self
    rules: [core.link.again, core.link.unlink-nothing]
    about: To link to oneself does nothing.
    program: |
      let <Linked> = call 'erlang':'link'(call 'erlang':'self'()) in
      let <Links> = call 'erlang':'process_info'(call 'erlang':'self'(), 'links') in
      {Linked, Links, call 'erlang':'unlink'(call 'erlang':'self'())}
    outcome: "{true,{links,[]},true}"

  - id: signals.link.gone-after-exit
    rules: [core.exit.trap]
    about: The link is gone once its message has come.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      do call 'erlang':'spawn_link'(fun () -> 'done')
      do apply 'next'/0() call 'erlang':'process_info'(call 'erlang':'self'(), 'links')
    outcome: "{links,[]}"

  - id: signals.link.unlink-other-side
    rules: [core.link.unlink-arrive]
    about: "`unlink` frees the other process too."
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Me> = call 'erlang':'self'() in
      let <Pid> = apply 'start'/1(fun () -> call 'erlang':'exit'(apply 'next'/0())) in
      do call 'erlang':'spawn'(fun () ->
           do call 'erlang':'link'(Pid) do call 'erlang':'unlink'(Pid)
           do call 'erlang':'!'(Me, call 'erlang':'is_process_alive'(Pid))
           call 'erlang':'exit'('crash'))
      do call 'erlang':'!'(Pid, apply 'next'/0())
      apply 'down'/0()
    outcome: "true"

  - id: signals.link.unlink-leaves-message
    rules: [core.link.unlink, core.link.unlink-nothing, core.exit.unlinked]
    about: After `unlink` the message is in the mailbox already or never comes.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      let <Pid> = call 'erlang':'element'(1, call 'erlang':'spawn_opt'(fun () ->
          'done', ['link', 'monitor'])) in
      do call 'erlang':'unlink'(Pid)
      let <Early> = receive <{'EXIT', P, R}> when 'true' -> R after 0 -> 'none' in
      do apply 'down'/0() {Early, apply 'poll'/0()}
    outcomes:
      - "{normal,none}"
      - "{none,none}"

  - id: signals.link.relink
    rules: [core.link.unlink, core.link.make, core.link.receipt]
    about: The receipt for an old `unlink` does not undo a new link.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      let <Pid> = call 'erlang':'spawn_link'(fun () ->
          call 'erlang':'exit'(apply 'next'/0())) in
      do call 'erlang':'unlink'(Pid)
      do call 'erlang':'link'(Pid) do call 'erlang':'!'(Pid, 'crash')
      call 'erlang':'element'(3, apply 'next'/0())
    outcome: crash

  - id: signals.link.crossing
    rules: [core.link.arrive, core.link.unlink]
    about: Whatever the order of a `link` and an `unlink` that cross, both ends agree.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      let <Pid> = call 'erlang':'spawn'(fun () ->
          do call 'erlang':'link'(Me)
          do call 'erlang':'!'(Me, 'linked') apply 'idle'/0()) in
      do call 'erlang':'link'(Pid) do call 'erlang':'unlink'(Pid) do apply 'next'/0()
      let <Theirs> = call 'erlang':'length'(call 'erlang':'element'(2,
          call 'erlang':'process_info'(Pid, 'links'))) in
      {call 'erlang':'length'(call 'erlang':'element'(2,
          call 'erlang':'process_info'(Me, 'links'))), Theirs}
    outcomes:
      - "{0,0}"
      - "{1,1}"

  - id: signals.link.bad-arguments
    rules: [core.process.refuse]
    about: "`link` and `unlink` take a pid, and no name."
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {apply 'fails'/1(fun () ->
          call 'erlang':'link'('name')), apply 'fails'/1(fun () ->
              call 'erlang':'unlink'('name'))}
    outcome: "{badarg,badarg}"
