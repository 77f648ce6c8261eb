# What the ether promises about order, and what it does not.
format: 1
language: core
cases:
  - id: signals.order.two-senders
    rules: [core.node.arrive]
    about: Messages from two senders interleave in every way that keeps each one's order.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () ->
          do call 'erlang':'!'(Me, 'a1') call 'erlang':'!'(Me, 'a2'))
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'b'))
      let <X> = apply 'next'/0() in let <Y> = apply 'next'/0() in [X, Y, apply 'next'/0()]
    outcomes:
      - "[a1,a2,b]"
      - "[a1,b,a2]"
      - "[b,a1,a2]"

  - id: signals.order.triangle
    rules: [core.node.arrive]
    about: A message may be overtaken by one that goes round by a third process.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Last> = apply 'start'/1(fun () -> call 'erlang':'exit'(apply 'next'/0())) in
      let <Relay> = call 'erlang':'spawn'(fun () ->
          call 'erlang':'!'(Last, apply 'next'/0())) in
      do call 'erlang':'!'(Last, 'direct') do call 'erlang':'!'(Relay, 'relayed')
      apply 'down'/0()
    outcomes:
      - direct
      - relayed

  - id: signals.order.two-receivers
    rules: [core.node.arrive]
    about: What one process sends to two others may arrive in either order.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      let <Echo> = fun () -> call 'erlang':'!'(Me, apply 'next'/0()) in
      let <A, B> = <call 'erlang':'spawn'(Echo), call 'erlang':'spawn'(Echo)> in
      do call 'erlang':'!'(A, 'first') do call 'erlang':'!'(B, 'second')
      apply 'next'/0()
    outcomes:
      - first
      - second

  - id: signals.order.exit-after-message
    rules: [core.exit.trap]
    about: An exit signal keeps its place among the messages of its sender.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () ->
          do call 'erlang':'!'(Me, 'a')
          do call 'erlang':'exit'(Me, 'b') call 'erlang':'!'(Me, 'c'))
      let <X> = apply 'next'/0() in let <Y> = apply 'next'/0()
      in [X, call 'erlang':'element'(3, Y), apply 'next'/0()]
    outcome: "[a,b,c]"

  - id: signals.order.unread-before-exit
    rules: [core.exit.terminate]
    about: A message that has arrived need not have been read when the next signal ends the process.
    program: |
      letrec 'next'/0 = fun () -> receive <M> when 'true' -> M after 'infinity' -> 'true'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Pid> = apply 'start'/1(fun () -> call 'erlang':'exit'(apply 'next'/0())) in
      do call 'erlang':'!'(Pid, 'read') do call 'erlang':'exit'(Pid, 'unread')
      apply 'down'/0()
    outcomes:
      - read
      - unread

  - id: signals.order.name-and-pid
    rules: [core.name.send]
    about: A name and a pid lead into one channel.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none' in
      do call 'erlang':'register'('one_channel', call 'erlang':'self'())
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () ->
          do call 'erlang':'send'('one_channel', 'by_name', [])
          call 'erlang':'!'(Me, 'by_pid'))
      do receive <'by_pid'> when 'true' -> 'true' after 'infinity' -> 'true'
      apply 'poll'/0()
    outcome: by_name

  - id: signals.order.to-oneself
    rules: [core.node.arrive]
    about: A message to oneself has arrived when the send returns.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none' in
      do call 'erlang':'!'(call 'erlang':'self'(), 'mine') apply 'poll'/0()
    outcome: mine

  - id: signals.order.oneself-and-another
    rules: [core.node.arrive]
    about: It may still come after a message from somebody else.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'theirs'))
      do call 'erlang':'!'(Me, 'mine') apply 'next'/0()
    outcomes:
      - mine
      - theirs

  - id: signals.order.link-before-monitor
    rules: [core.node.exit]
    about: A process that is linked and monitors hears of the link first.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      do call 'erlang':'process_flag'('trap_exit', 'true')
      do call 'erlang':'spawn_opt'(fun () -> 'done', ['monitor', 'link'])
      call 'erlang':'element'(1, apply 'next'/0())
    outcome: "'EXIT'"

  - id: signals.order.passed-over
    rules: [core.receive.next]
    about: The order of messages that were passed over shows later.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () ->
          do call 'erlang':'!'(Me, 'a') call 'erlang':'!'(Me, 'wanted'))
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'b'))
      do receive <'wanted'> when 'true' -> 'true' after 'infinity' -> 'true'
      apply 'next'/0()
    outcomes:
      - a
      - b
