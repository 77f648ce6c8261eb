# Selective receive, the cursor, and timeouts.
format: 1
language: core
cases:
  - id: signals.receive.oldest-first
    rules: [core.receive.remove]
    about: The oldest message wins, and not the first clause.
    program: |
      do call 'erlang':'!'(call 'erlang':'self'(), 'a')
      do call 'erlang':'!'(call 'erlang':'self'(), 'b')
      receive <'b'> when 'true' -> 'first_clause' <'a'> when 'true' -> 'oldest'
      after 'infinity' -> 'true'
    outcome: oldest

  - id: signals.receive.guard
    rules: [core.receive.next]
    about: A message whose guard fails is passed over.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none' in
      do call 'erlang':'!'(call 'erlang':'self'(), 1)
      do call 'erlang':'!'(call 'erlang':'self'(), 5)
      let <Big> = receive <N> when call 'erlang':'>'(N, 3) -> N
      after 'infinity' -> 'true' in
      {Big, apply 'poll'/0()}
    outcome: "{5,1}"

  - id: signals.receive.self-in-guard
    rules: [core.process.self]
    about: A guard may call `self`.
    program: |
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () ->
          do call 'erlang':'!'(Me, {call 'erlang':'self'(), 'theirs'})
          call 'erlang':'!'(Me, {Me, 'mine'}))
      receive <{Pid, What}> when call 'erlang':'=:='(Pid, call 'erlang':'self'()) -> What
      after 'infinity' -> 'true'
    outcome: mine

  - id: signals.receive.rest-keeps-order
    rules: [core.receive.remove]
    about: The messages before and after the one that is taken keep their order.
    program: |
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'!'(Me, 1) do call 'erlang':'!'(Me, 2)
      do call 'erlang':'!'(Me, 'x') do call 'erlang':'!'(Me, 3)
      do receive <'x'> when 'true' -> 'true' after 'infinity' -> 'true'
      call 'erlang':'process_info'(Me, 'messages')
    outcome: "{messages,[1,2,3]}"

  - id: signals.receive.by-sender
    rules: [core.receive.remove]
    about: Replies that are asked for by sender are read in one order, however they arrive.
    program: |
      let <Me> = call 'erlang':'self'() in
      let <Start> = fun (N) -> call 'erlang':'spawn'(fun () ->
          call 'erlang':'!'(Me, {call 'erlang':'self'(), N})) in
      let <From> = fun (Pid) -> receive <{P, N}> when call 'erlang':'=:='(P, Pid) -> N
      after 'infinity' -> 'true' in
      let <A, B> = <apply Start(1), apply Start(2)> in
      let <Second> = apply From(B) in {Second, apply From(A)}
    outcome: "{2,1}"

  - id: signals.receive.timeout-rewinds
    rules: [core.receive.timeout]
    about: After a timeout, the next `receive` sees what the last passed over.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none' in
      do call 'erlang':'!'(call 'erlang':'self'(), 'a')
      do receive <'b'> when 'true' -> 'true' after 0 -> 'true'
      apply 'poll'/0()
    outcome: a

  - id: signals.receive.no-timeout-with-message
    rules: [core.receive.peek]
    about: A message that is there beats even `after 0`.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none'
             'down'/0 = fun () ->
                 receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
                 after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      let <Me> = call 'erlang':'self'() in
      do apply 'start'/1(fun () -> call 'erlang':'!'(Me, 'there'))
      do apply 'down'/0() apply 'poll'/0()
    outcome: there

  - id: signals.receive.timeout-with-unwanted
    rules: [core.receive.timeout]
    about: Unwanted messages do not keep a timeout from firing.
    program: |
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'unwanted'))
      receive <'wanted'> when 'true' -> 'wanted' after 2 -> 'timeout'
    outcome: timeout

  - id: signals.receive.late-message
    rules: [core.receive.timeout]
    about: A message that was too late for one `receive` is there for the next.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'hello'))
      receive <M> when 'true' -> {'first', M} after 0 -> {'second', apply 'next'/0()}
    outcomes:
      - "{first,hello}"
      - "{second,hello}"

  - id: signals.receive.no-clauses
    rules: [core.receive.timeout]
    about: A `receive` with no clauses takes nothing.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none' in
      do call 'erlang':'!'(call 'erlang':'self'(), 'kept')
      do receive after 1 -> 'true'
      apply 'poll'/0()
    outcome: kept

  - id: signals.receive.timeout-evaluated
    rules: [core.receive.remove]
    about: The timeout is evaluated even when a message is there.
    program: |
      do call 'erlang':'!'(call 'erlang':'self'(), 'a')
      receive <M> when 'true' -> call 'erlang':'get'('evaluated')
      after do call 'erlang':'put'('evaluated', 'true') 0 -> 'none'
    outcome: "true"

  - id: signals.receive.bad-timeout-unneeded
    rules: [core.receive.remove]
    about: A bad timeout raises nothing if there is no need to wait.
    program: |
      do call 'erlang':'!'(call 'erlang':'self'(), 'a')
      receive <M> when 'true' -> M after 'soon' -> 'none'
    outcome: a

  - id: signals.receive.bad-timeout-rewinds
    rules: [core.receive.bad-timeout]
    about: The cursor goes back after `timeout_value` too.
    program: |
      letrec 'poll'/0 = fun () -> receive <M> when 'true' -> M after 0 -> 'none'
             'fails'/1 = fun (F) ->
                 try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      do call 'erlang':'!'(call 'erlang':'self'(), 'a')
      let <Reason> = apply 'fails'/1(fun () ->
          receive <'b'> when 'true' -> 'b' after 1.0 -> 'none') in
      {Reason, apply 'poll'/0()}
    outcome: "{timeout_value,a}"

  - id: signals.receive.bad-timeout-race
    rules: [core.receive.bad-timeout]
    about: Once the search has found nothing, a bad timeout raises even if a message has come since.
    program: |
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'hello'))
      receive <M> when 'true' -> M after 'soon' -> 'none'
    outcomes:
      - hello
      - "exception error: timeout_value"

  - id: signals.receive.bad-timeout-with-news
    rules: [core.receive.bad-timeout]
    about: A wait with a bad timeout raises even with a message at the cursor.
    program: |
      do call 'erlang':'!'(call 'erlang':'self'(), 'a')
      let <Found, Message> = primop 'recv_peek_message'() in
      primop 'recv_wait_timeout'('soon')
    outcome: "exception error: timeout_value"
    differs:
      - peer: otp
        because: OTP's compiler expects these primops only in their loop.

  - id: signals.receive.timeout-too-long
    rules: [core.receive.bad-timeout]
    about: A timeout must fit in 32 bits.
    program: |
      receive <M> when 'true' -> M after 4294967296 -> 'none'
    outcome: "exception error: timeout_value"

  - id: signals.receive.longest-timeout
    rules: [core.receive.timeout]
    about: The longest timeout is accepted, and by the rules can fire.
    program: |
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () ->
          do receive after 1 -> 'true' call 'erlang':'!'(Me, 'hello'))
      receive <M> when 'true' -> M after 4294967295 -> 'timeout'
    outcomes:
      - hello
      - timeout

  - id: signals.receive.names-do-not-clash
    rules: [core.receive.remove]
    about: The loop's own variables capture none of the program's.
    program: |
      let <Timeout, Found, Message, Other> = <1, 2, 3, 4> in
      do call 'erlang':'!'(call 'erlang':'self'(), 5)
      receive <M> when 'true' -> [Timeout, Found, Message, Other, M]
      after 'infinity' -> 'true'
    outcome: "[1,2,3,4,5]"

  - id: signals.receive.nothing-to-remove
    rules: [core.process.self]
    about: "`remove_message` with no message at the cursor is stuck."
    program: |
      do call 'erlang':'self'() primop 'remove_message'()
    outcome: stuck

  - id: signals.receive.counting-loop
    rules: [core.receive.next]
    about: A hand-written loop can tell how many messages it passed over.
    program: |
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'noise'))
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'wanted'))
      letrec 'count'/1 = fun (N) ->
        let <Found, Message> = primop 'recv_peek_message'() in
        case <Found, Message> of
          <'true', 'wanted'> when 'true' -> do primop 'remove_message'() N
          <'true', Other> when 'true' ->
            do primop 'recv_next'() apply 'count'/1(call 'erlang':'+'(N, 1))
          <'false', Other> when 'true' ->
            do primop 'recv_wait_timeout'('infinity') apply 'count'/1(N)
        end
      in apply 'count'/1(0)
    outcomes:
      - "0"
      - "1"
    differs:
      - peer: otp
        because: OTP's compiler expects these primops only in their loop.

  - id: signals.receive.maybe-deadlock
    rules: [core.receive.timeout]
    about: A request that is given up on may leave the caller waiting for ever.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      let <Pid> = call 'erlang':'spawn'(fun () ->
          receive <M> when 'true' -> call 'erlang':'!'(Me, M) after 10 -> 'gave_up') in
      do call 'erlang':'!'(Pid, 'echo') apply 'next'/0()
    outcomes:
      - echo
      - deadlock

  - id: signals.receive.guard-keeps-variables
    rules: [core.guard.true, core.guard.false]
    about: Across a call of `self` in a guard, the subject and the variables of the body and of later clauses are kept.
    program: |
      letrec 'f'/3 = fun (Pair, Yes, No) ->
        case Pair of
          <{Pid, N}> when call 'erlang':'=:='(Pid, call 'erlang':'self'()) -> {Yes, N}
          <Whole> when 'true' -> {No, Whole}
        end
      in [apply 'f'/3({call 'erlang':'self'(), 1}, 'mine', 'other'),
          apply 'f'/3({'nobody', 2}, 'mine', 'other')]
    outcome: "[{mine,1},{other,{nobody,2}}]"

  - id: signals.receive.later-guard-keeps-subjects
    rules: [core.guard.false]
    about: So are all the values of a subject, when the guard is not that of the first clause.
    program: |
      letrec 'f'/3 = fun (A, B, C) ->
        case <call 'erlang':'+'(A, 1), call 'erlang':'+'(B, 1), call 'erlang':'+'(C, 1)> of
          <0, _P, _Q> when 'true' -> 'first'
          <_X, _Y, _Z> when call 'erlang':'is_atom'(call 'erlang':'self'()) -> 'second'
          <X, Y, Z> when 'true' -> [X, Y, Z]
        end
      in apply 'f'/3(10, 20, 30)
    outcome: "[11,21,31]"

  - id: signals.receive.keeps-variables
    rules: [core.receive.remove]
    about: After a `receive`, a variable is still there for a `try`, a handler or the key of a pattern.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      letrec 'f'/4 = fun (Key, Tried, Handled, Body) ->
        do call 'erlang':'!'(call 'erlang':'self'(), ~{'k' => 'v'}~)
        case apply 'next'/0() of
          <~{Key := V}~> when 'true' ->
            {try Tried of <T> -> {T, Body} catch <C, R, D> -> 'no',
             try call 'erlang':'throw'(V) of <U> -> U catch <C1, R1, D1> -> {R1, Handled}}
          <_> when 'true' -> 'no_key'
        end
      in apply 'f'/4('k', 1, 2, 3)
    outcome: "{{1,3},{v,2}}"

  - id: signals.receive.nothing-to-pass
    rules: [core.receive.peek-end]
    about: "`recv_next` with no message at the cursor is stuck."
    program: |
      let <Found, M> = primop 'recv_peek_message'() in primop 'recv_next'()
    outcome: stuck

  - id: signals.receive.under-frames
    rules: [core.receive.next, core.receive.remove]
    about: Each level of a recursion waits for its own message, in whatever order they arrive.
    program: |
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () -> do call 'erlang':'!'(Me, {1, 'a'}) do call 'erlang':'!'(Me, {3, 'c'}) call 'erlang':'!'(Me, {2, 'b'}))
      letrec 'gather'/1 = fun (N) ->
        case N of
          <4> when 'true' -> []
          <_> when 'true' ->
            let <Rest> = apply 'gather'/1(call 'erlang':'+'(N, 1)) in
            receive <{K, V}> when call 'erlang':'=:='(K, N) -> [V | Rest] after 'infinity' -> 'true'
        end
      in apply 'gather'/1(1)
    outcome: "[a,b,c]"
