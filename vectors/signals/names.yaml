# Registered names and timers.
format: 1
language: core
cases:
  - id: signals.name.taken
    rules: [core.name.refuse]
    about: A name that is in use cannot be given to another process.
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      do call 'erlang':'register'('taken', call 'erlang':'self'())
      call 'erlang':'register'('taken', call 'erlang':'spawn'(fun () -> apply 'idle'/0()))
    outcome: "exception error: badarg"

  - id: signals.name.one-each
    rules: [core.name.refuse]
    about: A process has at most one name.
    program: |
      do call 'erlang':'register'('first_name', call 'erlang':'self'())
      call 'erlang':'register'('second_name', call 'erlang':'self'())
    outcome: "exception error: badarg"

  - id: signals.name.dead
    rules: [core.name.refuse]
    about: A process that has ended cannot be named.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Pid> = apply 'start'/1(fun () -> 'done') in
      do apply 'down'/0() call 'erlang':'register'('too_late', Pid)
    outcome: "exception error: badarg"

  - id: signals.name.freed-by-end
    rules: [core.name.whereis, core.name.register]
    about: A name is free by the time the end of its process is heard of.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      do apply 'start'/1(fun () ->
          call 'erlang':'register'('reused', call 'erlang':'self'()))
      do apply 'down'/0()
      let <Holder> = call 'erlang':'whereis'('reused') in
      {Holder, call 'erlang':'register'('reused', call 'erlang':'self'())}
    outcome: "{undefined,true}"

  - id: signals.name.race
    rules: [core.name.register, core.name.refuse]
    about: Of two processes that want one name, just one gets it.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true'
             'fails'/1 = fun (F) ->
                 try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      let <Me> = call 'erlang':'self'() in
      let <Try> = fun () ->
          apply 'fails'/1(fun () ->
              call 'erlang':'register'('prize', call 'erlang':'self'())) in
      do call 'erlang':'spawn'(fun () ->
          do call 'erlang':'!'(Me, apply Try()) apply 'idle'/0())
      let <Mine> = apply Try() in {Mine, apply 'next'/0()}
    outcomes:
      - "{{ok,true},badarg}"
      - "{badarg,{ok,true}}"

  - id: signals.name.looked-up-when-sent
    rules: [core.name.send, core.name.unregister]
    about: A message on its way is not lost when the name is freed.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true'
             'fails'/1 = fun (F) ->
                 try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      let <Pid> = apply 'start'/1(fun () ->
          do apply 'idle'/0() call 'erlang':'exit'('stopped')) in
      do call 'erlang':'register'('fleeting', Pid)
      do call 'erlang':'!'('fleeting', 'stop')
      do apply 'fails'/1(fun () -> call 'erlang':'unregister'('fleeting'))
      apply 'down'/0()
    outcome: stopped

  - id: signals.name.with-node
    rules: [core.name.send]
    about: With the node, a name works as usual, but one that nobody has is no error.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none' in
      do call 'erlang':'register'('qualified', call 'erlang':'self'())
      do call 'erlang':'!'({'nobody', call 'erlang':'node'()}, 'lost')
      do call 'erlang':'!'({'qualified', call 'erlang':'node'()}, 'found')
      apply 'poll'/0()
    outcome: found

  - id: signals.name.bad-arguments
    rules: [core.process.refuse, core.name.refuse]
    about: "`undefined` is no name, and only a name in use can be freed."
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {apply 'fails'/1(fun () ->
          call 'erlang':'register'('undefined', call 'erlang':'self'())),
       apply 'fails'/1(fun () -> call 'erlang':'register'(1, call 'erlang':'self'())),
       apply 'fails'/1(fun () -> call 'erlang':'unregister'('nobody')),
       apply 'fails'/1(fun () -> call 'erlang':'whereis'(1))}
    outcome: "{badarg,badarg,badarg,badarg}"

  - id: signals.timer.wrapped
    rules: [core.timer.fire]
    about: "`start_timer` sends its reference along."
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Timer> = call 'erlang':'start_timer'(1, call 'erlang':'self'(), 'ring') in
      call 'erlang':'=:='(apply 'next'/0(), {'timeout', Timer, 'ring'})
    outcome: "true"

  - id: signals.timer.any-order
    rules: [core.timer.fire]
    about: The rules let a longer timer be heard first.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'send_after'(1, call 'erlang':'self'(), 'short')
      do call 'erlang':'send_after'(2, call 'erlang':'self'(), 'long', [{'abs', 'false'}])
      apply 'next'/0()
    outcomes:
      - short
      - long

  - id: signals.timer.to-name
    rules: [core.timer.fire]
    about: A timer for a name looks it up when it fires.
    program: |
      do call 'erlang':'start_timer'(1, 'alarmed', 'ring', [])
      do call 'erlang':'register'('alarmed', call 'erlang':'self'())
      receive <{'timeout', Timer, What}> when 'true' -> What after 20 -> 'missed'
    outcomes:
      - ring
      - missed

  - id: signals.timer.outlives-starter
    rules: [core.timer.fire]
    about: A timer goes on when the process that started it ends.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Me> = call 'erlang':'self'() in
      do apply 'start'/1(fun () -> call 'erlang':'send_after'(1, Me, 'ring'))
      do apply 'down'/0() apply 'next'/0()
    outcome: ring

  - id: signals.timer.dead-receiver
    rules: [core.timer.late]
    about: A timer for a process that has ended is not running.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Pid> = apply 'start'/1(fun () -> 'done') in
      do apply 'down'/0()
      call 'erlang':'cancel_timer'(call 'erlang':'send_after'(60000, Pid, 'ring'))
    outcome: "false"

  - id: signals.timer.cancel-twice
    rules: [core.timer.cancel, core.timer.late]
    about: A timer can be cancelled only once.
    program: |
      let <Timer> = call 'erlang':'send_after'(60000, call 'erlang':'self'(), 'ring') in
      let <First> = call 'erlang':'cancel_timer'(Timer, [{'info', 'false'}]) in
      {First, call 'erlang':'cancel_timer'(Timer), call 'erlang':'read_timer'(Timer)}
    outcome: "{ok,false,false}"

  - id: signals.timer.time-left
    rules: [core.timer.cancel]
    about: What is left is at most the time that was asked for.
    program: |
      case call 'erlang':'cancel_timer'(call 'erlang':'send_after'(60000,
          call 'erlang':'self'(), 'ring')) of
        <'false'> when 'true' -> 'fired'
        <Left> when 'true' -> call 'erlang':'=<'(Left, 60000)
      end
    outcomes:
      - "true"
      - fired

  - id: signals.timer.bad-arguments
    rules: [core.process.refuse]
    about: The time is a natural number, and the address a pid or a name.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {apply 'fails'/1(fun () ->
          call 'erlang':'send_after'(-1, call 'erlang':'self'(), 'ring')),
       apply 'fails'/1(fun () ->
           call 'erlang':'start_timer'(1, call 'erlang':'make_ref'(), 'ring')),
       apply 'fails'/1(fun () ->
           call 'erlang':'send_after'(1, call 'erlang':'self'(), 'ring', ['soon'])),
       apply 'fails'/1(fun () -> call 'erlang':'cancel_timer'(1)),
       apply 'fails'/1(fun () -> call 'erlang':'read_timer'(1))}
    outcome: "{badarg,badarg,badarg,badarg,badarg}"

  - id: signals.timer.read
    rules: [core.timer.start, core.node.service]
    about: A timer of an hour has nearly an hour left, unless it has fired, and reading does not stop it.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Timer> = call 'erlang':'send_after'(3600000, call 'erlang':'self'(), 'ring') in
      do call 'erlang':'read_timer'(Timer)
      case call 'erlang':'cancel_timer'(Timer) of
        <'false'> when 'true' -> apply 'next'/0()
        <Left> when 'true' -> call 'erlang':'div'(call 'erlang':'+'(Left, 30000), 60000)
      end
    outcomes:
      - "60"
      - ring

  - id: signals.timer.absolute
    rules: [core.timer.start]
    about: With `{abs,true}` the time is a reading of the monotonic clock.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Due> = call 'erlang':'+'(call 'erlang':'monotonic_time'('millisecond'), 3600000) in
      let <Timer> = call 'erlang':'start_timer'(Due, call 'erlang':'self'(), 'ring', [{'abs', 'true'}]) in
      case call 'erlang':'cancel_timer'(Timer) of
        <'false'> when 'true' -> call 'erlang':'element'(3, apply 'next'/0())
        <Left> when 'true' -> call 'erlang':'div'(call 'erlang':'+'(Left, 30000), 60000)
      end
    outcomes:
      - "60"
      - ring

  - id: signals.timer.longest
    rules: [core.timer.start]
    about: A timer may be set for a century, but not for a thousand years.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      let <Year> = 31557600000 in
      {call 'erlang':'is_reference'(call 'erlang':'send_after'(call 'erlang':'*'(100, Year), 'nobody', 'ring')),
       apply 'fails'/1(fun () -> call 'erlang':'send_after'(call 'erlang':'*'(1000, Year), 'nobody', 'ring'))}
    outcome: "{true,badarg}"

  - id: signals.timer.cancel-options
    rules: [core.timer.late]
    about: With `{info,false}` the result is `ok`, whatever `async` says.
    program: |
      let <Timer> = call 'erlang':'make_ref'() in
      [call 'erlang':'cancel_timer'(Timer, [{'async', 'false'}, {'info', 'true'}]),
       call 'erlang':'cancel_timer'(Timer, [{'async', 'false'}, {'info', 'false'}]),
       call 'erlang':'cancel_timer'(Timer, [{'async', 'true'}, {'info', 'false'}])]
    outcome: "[false,ok,ok]"

  - id: signals.timer.bad-options
    rules: [core.process.refuse]
    about: An option of a timer has a known name and a truth value.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      [apply 'fails'/1(fun () -> call 'erlang':'send_after'(1, 'nobody', 'ring', [{'info', 'true'}])),
       apply 'fails'/1(fun () -> call 'erlang':'send_after'(1, 'nobody', 'ring', [{'abs', 1}])),
       apply 'fails'/1(fun () -> call 'erlang':'cancel_timer'(call 'erlang':'make_ref'(), [{'abs', 'true'}])),
       apply 'fails'/1(fun () -> call 'erlang':'cancel_timer'(call 'erlang':'make_ref'(), [{'info', 1}]))]
    outcome: "[badarg,badarg,badarg,badarg]"

  - id: signals.name.reused
    rules: [core.name.register, core.node.exit]
    about: The end of a process does not free a name that has passed to another.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'idle'/0 = fun () ->
                 receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(fun () -> apply 'idle'/0())) in
      do call 'erlang':'register'('passed_on', Pid)
      do call 'erlang':'!'(Pid, 'stop')
      letrec 'take'/0 = fun () ->
        case call 'erlang':'whereis'('passed_on') of
          <'undefined'> when 'true' -> call 'erlang':'register'('passed_on', call 'erlang':'self'())
          <_> when 'true' -> apply 'take'/0()
        end
      in
      do apply 'take'/0()
      do apply 'down'/0()
      call 'erlang':'=:='(call 'erlang':'whereis'('passed_on'), call 'erlang':'self'())
    outcome: "true"

  - id: signals.name.other-node
    rules: [core.let.bind]
    about: Sending to a name on another node is unsupported.
    program: |
      let <Address> = {'name', 'other_node'} in call 'erlang':'!'(Address, 'message')
    outcome: "unsupported erlang:'!'/2"
    differs:
      - peer: otp
        outcome: "message"
        because: "OTP has distribution."

  - id: signals.timer.answer-by-message
    rules: [core.process.compute]
    about: Asking for the answer of `cancel_timer` as a message is unsupported.
    program: |
      call 'erlang':'cancel_timer'(call 'erlang':'make_ref'(), [{'async', 'true'}])
    outcome: "unsupported erlang:cancel_timer/2"
    differs:
      - peer: otp
        outcome: "ok"
        because: "OTP sends the answer."
