# What the observer sees, and what it does not.
format: 1
language: bisim
cases:
  - id: bisimulation.observer.order
    rules: []
    about: The observer sees the order of two messages from one sender.
    program: |
      module 'pair' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> do call 'erlang':'!'(I, 'a') call 'erlang':'!'(I, 'b')
        'right'/1 = fun (I) -> do call 'erlang':'!'(I, 'b') call 'erlang':'!'(I, 'a')
      end
    outcome: not bisimilar

  - id: bisimulation.observer.two-senders
    rules: []
    about: Messages from two senders may arrive in either order, whichever is sent first.
    program: |
      module 'pair' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) ->
          do call 'erlang':'spawn'(fun () ->
              call 'erlang':'!'(I, 'a')) call 'erlang':'!'(I, 'b')
        'right'/1 = fun (I) ->
          do call 'erlang':'!'(I, 'a') call 'erlang':'spawn'(fun () ->
              call 'erlang':'!'(I, 'b'))
      end
    outcome: bisimilar

  - id: bisimulation.observer.relay
    rules: []
    about: So handing the second of two messages to a child is a change.
    program: |
      module 'pair' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> do call 'erlang':'!'(I, 'a') call 'erlang':'!'(I, 'b')
        'right'/1 = fun (I) ->
          do call 'erlang':'!'(I, 'a') call 'erlang':'spawn'(fun () ->
              call 'erlang':'!'(I, 'b'))
      end
    outcome: not bisimilar

  - id: bisimulation.observer.pid-names
    rules: []
    about: Which pid is sent is not seen.
    program: |
      module 'pair' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> call 'erlang':'!'(I, call 'erlang':'self'())
        'right'/1 = fun (I) ->
            call 'erlang':'!'(I, call 'erlang':'spawn'(fun () -> 'done'))
      end
    outcome: bisimilar

  - id: bisimulation.observer.same-pid-again
    rules: []
    about: Whether it has been sent before is seen.
    program: |
      module 'pair' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> do call 'erlang':'!'(I, call 'erlang':'self'())
        call 'erlang':'!'(I, call 'erlang':'self'())
        'right'/1 = fun (I) ->
          do call 'erlang':'!'(I, call 'erlang':'self'())
          call 'erlang':'!'(I, call 'erlang':'spawn'(fun () -> 'done'))
      end
    outcome: not bisimilar

  - id: bisimulation.observer.own-pid
    rules: []
    about: The observer knows its own pid.
    program: |
      module 'pair' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> call 'erlang':'!'(I, I)
        'right'/1 = fun (I) -> call 'erlang':'!'(I, call 'erlang':'self'())
      end
    outcome: not bisimilar

  - id: bisimulation.observer.exit-signal
    rules: []
    about: An exit signal is not a message.
    program: |
      module 'pair' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> call 'erlang':'exit'(I, 'a')
        'right'/1 = fun (I) -> call 'erlang':'!'(I, 'a')
      end
    outcome: not bisimilar

  - id: bisimulation.observer.silent-loop
    rules: []
    about: To end, to wait for ever and to loop in silence look alike.
    program: |
      module 'pair' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> 'done'
        'right'/1 = fun (I) ->
          do call 'erlang':'spawn'(fun () -> receive after 'infinity' -> 'true')
          letrec 'nap'/0 = fun () -> receive after 1 -> apply 'nap'/0() in apply 'nap'/0()
      end
    outcome: bisimilar

  - id: bisimulation.observer.may-give-up
    rules: []
    about: A timeout that can make a system fall silent is seen, though it adds no sequence of signals.
    program: |
      module 'pair' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> call 'erlang':'!'(I, 'a')
        'right'/1 = fun (I) ->
          let <Me> = call 'erlang':'self'() in
          do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'go'))
          receive <'go'> when 'true' -> call 'erlang':'!'(I, 'a') after 1000 -> 'gave_up'
      end
    outcome: not bisimilar
