# Which conditions the theorem about mapping needs.
format: 1
language: bisim
cases:
  - id: bisimulation.mapping.sends
    rules: []
    about: A function that sends lets the observer see the order in which it is applied.
    program: |
      module 'mapping' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> apply 'try'/2(I, 'sequential'/4)
        'right'/1 = fun (I) -> apply 'try'/2(I, 'concurrent'/4)
        'try'/2 = fun (I, Map) ->
          apply Map(I, fun (X) -> call 'erlang':'!'(I, X), [1, 2], 1)
        'sequential'/4 = fun (I, F, L, N) -> call 'erlang':'!'(I, apply 'map'/2(F, L))
        'concurrent'/4 = fun (I, F, L, N) ->
          case apply 'split'/2(N, L) of
            <{L1, L2}> when 'true' ->
              let <S> = call 'erlang':'self'() in
              do call 'erlang':'spawn'(fun () ->
                  call 'erlang':'!'(S, apply 'map'/2(F, L1)))
              let <M2> = apply 'map'/2(F, L2) in
              receive <M1> when 'true' -> call 'erlang':'!'(I, call 'erlang':'++'(M1, M2))
              after 'infinity' -> []
          end
        'map'/2 = fun (F, L) ->
          case L of
            <[]> when 'true' -> []
            <[H|T]> when 'true' -> [apply F(H)|apply 'map'/2(F, T)]
          end
        'split'/2 = fun (N, L) ->
          case <N, L> of
            <0, Rest> when 'true' -> {[], Rest}
            <_, [H|T]> when 'true' ->
              let <P> = apply 'split'/2(call 'erlang':'-'(N, 1), T) in
              {[H|call 'erlang':'element'(1, P)], call 'erlang':'element'(2, P)}
          end
      end
    outcome: not bisimilar

  - id: bisimulation.mapping.self
    rules: []
    about: A function that calls `self` gives one pid twice on the left, and two pids on the right.
    program: |
      module 'mapping' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> apply 'try'/2(I, 'sequential'/4)
        'right'/1 = fun (I) -> apply 'try'/2(I, 'concurrent'/4)
        'try'/2 = fun (I, Map) ->
          apply Map(I, fun (X) -> call 'erlang':'self'(), [1, 2], 1)
        'sequential'/4 = fun (I, F, L, N) -> call 'erlang':'!'(I, apply 'map'/2(F, L))
        'concurrent'/4 = fun (I, F, L, N) ->
          case apply 'split'/2(N, L) of
            <{L1, L2}> when 'true' ->
              let <S> = call 'erlang':'self'() in
              do call 'erlang':'spawn'(fun () ->
                  call 'erlang':'!'(S, apply 'map'/2(F, L1)))
              let <M2> = apply 'map'/2(F, L2) in
              receive <M1> when 'true' -> call 'erlang':'!'(I, call 'erlang':'++'(M1, M2))
              after 'infinity' -> []
          end
        'map'/2 = fun (F, L) ->
          case L of
            <[]> when 'true' -> []
            <[H|T]> when 'true' -> [apply F(H)|apply 'map'/2(F, T)]
          end
        'split'/2 = fun (N, L) ->
          case <N, L> of
            <0, Rest> when 'true' -> {[], Rest}
            <_, [H|T]> when 'true' ->
              let <P> = apply 'split'/2(call 'erlang':'-'(N, 1), T) in
              {[H|call 'erlang':'element'(1, P)], call 'erlang':'element'(2, P)}
          end
      end
    outcome: not bisimilar

  - id: bisimulation.mapping.dictionary
    rules: []
    about: A function that uses the process dictionary finds it empty in the child.
    program: |
      module 'mapping' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> apply 'try'/2(I, 'sequential'/4)
        'right'/1 = fun (I) -> apply 'try'/2(I, 'concurrent'/4)
        'try'/2 = fun (I, Map) ->
          apply Map(I, fun (X) -> call 'erlang':'put'('last', X), [1, 2], 1)
        'sequential'/4 = fun (I, F, L, N) -> call 'erlang':'!'(I, apply 'map'/2(F, L))
        'concurrent'/4 = fun (I, F, L, N) ->
          case apply 'split'/2(N, L) of
            <{L1, L2}> when 'true' ->
              let <S> = call 'erlang':'self'() in
              do call 'erlang':'spawn'(fun () ->
                  call 'erlang':'!'(S, apply 'map'/2(F, L1)))
              let <M2> = apply 'map'/2(F, L2) in
              receive <M1> when 'true' -> call 'erlang':'!'(I, call 'erlang':'++'(M1, M2))
              after 'infinity' -> []
          end
        'map'/2 = fun (F, L) ->
          case L of
            <[]> when 'true' -> []
            <[H|T]> when 'true' -> [apply F(H)|apply 'map'/2(F, T)]
          end
        'split'/2 = fun (N, L) ->
          case <N, L> of
            <0, Rest> when 'true' -> {[], Rest}
            <_, [H|T]> when 'true' ->
              let <P> = apply 'split'/2(call 'erlang':'-'(N, 1), T) in
              {[H|call 'erlang':'element'(1, P)], call 'erlang':'element'(2, P)}
          end
      end
    outcome: not bisimilar

  - id: bisimulation.mapping.split-too-far
    rules: []
    about: A split beyond the end of the list fails on the right alone.
    program: |
      module 'mapping' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> apply 'try'/2(I, 'sequential'/4)
        'right'/1 = fun (I) -> apply 'try'/2(I, 'concurrent'/4)
        'try'/2 = fun (I, Map) ->
          apply Map(I, fun (X) -> X, [1, 2], 3)
        'sequential'/4 = fun (I, F, L, N) -> call 'erlang':'!'(I, apply 'map'/2(F, L))
        'concurrent'/4 = fun (I, F, L, N) ->
          case apply 'split'/2(N, L) of
            <{L1, L2}> when 'true' ->
              let <S> = call 'erlang':'self'() in
              do call 'erlang':'spawn'(fun () ->
                  call 'erlang':'!'(S, apply 'map'/2(F, L1)))
              let <M2> = apply 'map'/2(F, L2) in
              receive <M1> when 'true' -> call 'erlang':'!'(I, call 'erlang':'++'(M1, M2))
              after 'infinity' -> []
          end
        'map'/2 = fun (F, L) ->
          case L of
            <[]> when 'true' -> []
            <[H|T]> when 'true' -> [apply F(H)|apply 'map'/2(F, T)]
          end
        'split'/2 = fun (N, L) ->
          case <N, L> of
            <0, Rest> when 'true' -> {[], Rest}
            <_, [H|T]> when 'true' ->
              let <P> = apply 'split'/2(call 'erlang':'-'(N, 1), T) in
              {[H|call 'erlang':'element'(1, P)], call 'erlang':'element'(2, P)}
          end
      end
    outcome: not bisimilar

  - id: bisimulation.mapping.exit-trapped
    rules: []
    about: A trapped exit signal is such a stray message.
    program: |
      module 'mapping' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> apply 'try'/2(I, 'sequential'/4)
        'right'/1 = fun (I) -> apply 'try'/2(I, 'concurrent'/4)
        'try'/2 = fun (I, Map) ->
          let <Me> = call 'erlang':'self'() in
          do call 'erlang':'process_flag'('trap_exit', 'true')
          do call 'erlang':'spawn'(fun () -> call 'erlang':'exit'(Me, 'stop'))
          apply Map(I, fun (X) -> X, [1, 2], 1)
        'sequential'/4 = fun (I, F, L, N) -> call 'erlang':'!'(I, apply 'map'/2(F, L))
        'concurrent'/4 = fun (I, F, L, N) ->
          case apply 'split'/2(N, L) of
            <{L1, L2}> when 'true' ->
              let <S> = call 'erlang':'self'() in
              do call 'erlang':'spawn'(fun () ->
                  call 'erlang':'!'(S, apply 'map'/2(F, L1)))
              let <M2> = apply 'map'/2(F, L2) in
              receive <M1> when 'true' -> call 'erlang':'!'(I, call 'erlang':'++'(M1, M2))
              after 'infinity' -> []
          end
        'map'/2 = fun (F, L) ->
          case L of
            <[]> when 'true' -> []
            <[H|T]> when 'true' -> [apply F(H)|apply 'map'/2(F, T)]
          end
        'split'/2 = fun (N, L) ->
          case <N, L> of
            <0, Rest> when 'true' -> {[], Rest}
            <_, [H|T]> when 'true' ->
              let <P> = apply 'split'/2(call 'erlang':'-'(N, 1), T) in
              {[H|call 'erlang':'element'(1, P)], call 'erlang':'element'(2, P)}
          end
      end
    outcome: not bisimilar

  - id: bisimulation.mapping.exit-untrapped
    rules: []
    about: An exit signal that is not trapped may stop either side before it answers, so it does not tell them apart.
    program: |
      module 'mapping' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> apply 'try'/2(I, 'sequential'/4)
        'right'/1 = fun (I) -> apply 'try'/2(I, 'concurrent'/4)
        'try'/2 = fun (I, Map) ->
          let <Me> = call 'erlang':'self'() in
          do call 'erlang':'spawn'(fun () -> call 'erlang':'exit'(Me, 'stop'))
          apply Map(I, fun (X) -> X, [1, 2], 1)
        'sequential'/4 = fun (I, F, L, N) -> call 'erlang':'!'(I, apply 'map'/2(F, L))
        'concurrent'/4 = fun (I, F, L, N) ->
          case apply 'split'/2(N, L) of
            <{L1, L2}> when 'true' ->
              let <S> = call 'erlang':'self'() in
              do call 'erlang':'spawn'(fun () ->
                  call 'erlang':'!'(S, apply 'map'/2(F, L1)))
              let <M2> = apply 'map'/2(F, L2) in
              receive <M1> when 'true' -> call 'erlang':'!'(I, call 'erlang':'++'(M1, M2))
              after 'infinity' -> []
          end
        'map'/2 = fun (F, L) ->
          case L of
            <[]> when 'true' -> []
            <[H|T]> when 'true' -> [apply F(H)|apply 'map'/2(F, T)]
          end
        'split'/2 = fun (N, L) ->
          case <N, L> of
            <0, Rest> when 'true' -> {[], Rest}
            <_, [H|T]> when 'true' ->
              let <P> = apply 'split'/2(call 'erlang':'-'(N, 1), T) in
              {[H|call 'erlang':'element'(1, P)], call 'erlang':'element'(2, P)}
          end
      end
    outcome: bisimilar

  - id: bisimulation.mapping.raises
    rules: []
    about: If the function raises in the child, the right waits for ever and the left crashes, and the observer gets nothing from either.
    program: |
      module 'mapping' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> apply 'try'/2(I, 'sequential'/4)
        'right'/1 = fun (I) -> apply 'try'/2(I, 'concurrent'/4)
        'try'/2 = fun (I, Map) ->
          apply Map(I, fun (X) -> call 'erlang':'div'(1, X), [0, 1], 1)
        'sequential'/4 = fun (I, F, L, N) -> call 'erlang':'!'(I, apply 'map'/2(F, L))
        'concurrent'/4 = fun (I, F, L, N) ->
          case apply 'split'/2(N, L) of
            <{L1, L2}> when 'true' ->
              let <S> = call 'erlang':'self'() in
              do call 'erlang':'spawn'(fun () ->
                  call 'erlang':'!'(S, apply 'map'/2(F, L1)))
              let <M2> = apply 'map'/2(F, L2) in
              receive <M1> when 'true' -> call 'erlang':'!'(I, call 'erlang':'++'(M1, M2))
              after 'infinity' -> []
          end
        'map'/2 = fun (F, L) ->
          case L of
            <[]> when 'true' -> []
            <[H|T]> when 'true' -> [apply F(H)|apply 'map'/2(F, T)]
          end
        'split'/2 = fun (N, L) ->
          case <N, L> of
            <0, Rest> when 'true' -> {[], Rest}
            <_, [H|T]> when 'true' ->
              let <P> = apply 'split'/2(call 'erlang':'-'(N, 1), T) in
              {[H|call 'erlang':'element'(1, P)], call 'erlang':'element'(2, P)}
          end
      end
    outcome: bisimilar

  - id: bisimulation.mapping.raises-watched
    rules: []
    about: An observer that is linked sees that difference.
    program: |
      module 'mapping' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> apply 'try'/2(I, 'sequential'/4)
        'right'/1 = fun (I) -> apply 'try'/2(I, 'concurrent'/4)
        'try'/2 = fun (I, Map) ->
          do call 'erlang':'link'(I)
          apply Map(I, fun (X) -> call 'erlang':'div'(1, X), [0, 1], 1)
        'sequential'/4 = fun (I, F, L, N) -> call 'erlang':'!'(I, apply 'map'/2(F, L))
        'concurrent'/4 = fun (I, F, L, N) ->
          case apply 'split'/2(N, L) of
            <{L1, L2}> when 'true' ->
              let <S> = call 'erlang':'self'() in
              do call 'erlang':'spawn'(fun () ->
                  call 'erlang':'!'(S, apply 'map'/2(F, L1)))
              let <M2> = apply 'map'/2(F, L2) in
              receive <M1> when 'true' -> call 'erlang':'!'(I, call 'erlang':'++'(M1, M2))
              after 'infinity' -> []
          end
        'map'/2 = fun (F, L) ->
          case L of
            <[]> when 'true' -> []
            <[H|T]> when 'true' -> [apply F(H)|apply 'map'/2(F, T)]
          end
        'split'/2 = fun (N, L) ->
          case <N, L> of
            <0, Rest> when 'true' -> {[], Rest}
            <_, [H|T]> when 'true' ->
              let <P> = apply 'split'/2(call 'erlang':'-'(N, 1), T) in
              {[H|call 'erlang':'element'(1, P)], call 'erlang':'element'(2, P)}
          end
      end
    outcome: not bisimilar

  - id: bisimulation.mapping.loops
    rules: []
    about: If the function loops, neither side answers.
    program: |
      module 'mapping' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> apply 'try'/2(I, 'sequential'/4)
        'right'/1 = fun (I) -> apply 'try'/2(I, 'concurrent'/4)
        'try'/2 = fun (I, Map) ->
          apply Map(I, fun (X) -> letrec 'spin'/0 = fun () ->
              apply 'spin'/0() in apply 'spin'/0(), [1, 2], 1)
        'sequential'/4 = fun (I, F, L, N) -> call 'erlang':'!'(I, apply 'map'/2(F, L))
        'concurrent'/4 = fun (I, F, L, N) ->
          case apply 'split'/2(N, L) of
            <{L1, L2}> when 'true' ->
              let <S> = call 'erlang':'self'() in
              do call 'erlang':'spawn'(fun () ->
                  call 'erlang':'!'(S, apply 'map'/2(F, L1)))
              let <M2> = apply 'map'/2(F, L2) in
              receive <M1> when 'true' -> call 'erlang':'!'(I, call 'erlang':'++'(M1, M2))
              after 'infinity' -> []
          end
        'map'/2 = fun (F, L) ->
          case L of
            <[]> when 'true' -> []
            <[H|T]> when 'true' -> [apply F(H)|apply 'map'/2(F, T)]
          end
        'split'/2 = fun (N, L) ->
          case <N, L> of
            <0, Rest> when 'true' -> {[], Rest}
            <_, [H|T]> when 'true' ->
              let <P> = apply 'split'/2(call 'erlang':'-'(N, 1), T) in
              {[H|call 'erlang':'element'(1, P)], call 'erlang':'element'(2, P)}
          end
      end
    outcome: bisimilar

  - id: bisimulation.mapping.improper
    rules: []
    about: Neither side answers for an improper list.
    program: |
      module 'mapping' ['left'/1, 'right'/1] attributes []
        'left'/1 = fun (I) -> apply 'try'/2(I, 'sequential'/4)
        'right'/1 = fun (I) -> apply 'try'/2(I, 'concurrent'/4)
        'try'/2 = fun (I, Map) ->
          apply Map(I, fun (X) -> X, [1, 2 | 3], 1)
        'sequential'/4 = fun (I, F, L, N) -> call 'erlang':'!'(I, apply 'map'/2(F, L))
        'concurrent'/4 = fun (I, F, L, N) ->
          case apply 'split'/2(N, L) of
            <{L1, L2}> when 'true' ->
              let <S> = call 'erlang':'self'() in
              do call 'erlang':'spawn'(fun () ->
                  call 'erlang':'!'(S, apply 'map'/2(F, L1)))
              let <M2> = apply 'map'/2(F, L2) in
              receive <M1> when 'true' -> call 'erlang':'!'(I, call 'erlang':'++'(M1, M2))
              after 'infinity' -> []
          end
        'map'/2 = fun (F, L) ->
          case L of
            <[]> when 'true' -> []
            <[H|T]> when 'true' -> [apply F(H)|apply 'map'/2(F, T)]
          end
        'split'/2 = fun (N, L) ->
          case <N, L> of
            <0, Rest> when 'true' -> {[], Rest}
            <_, [H|T]> when 'true' ->
              let <P> = apply 'split'/2(call 'erlang':'-'(N, 1), T) in
              {[H|call 'erlang':'element'(1, P)], call 'erlang':'element'(2, P)}
          end
      end
    outcome: bisimilar
