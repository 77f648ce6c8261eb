# Terms nested too deeply for an implementation to recurse on its native stack.
format: 1
language: core
cases:
  - id: values.depth.tuples
    rules: [core.tuple.build]
    about: Tuples a million deep are compared down to the innermost element.
    check: outcome
    program: |
      letrec 'nest'/2 = fun (N, T) ->
        case N of
          <0> when 'true' -> T
          <_> when 'true' -> apply 'nest'/2(call 'erlang':'-'(N, 1), {T, 0})
        end
      in let <A, B> = <apply 'nest'/2(1000000, 1), apply 'nest'/2(1000000, 2)>
         in {call 'erlang':'=:='(A, B), call 'erlang':'<'(A, B)}
    outcome: "{false,true}"

  - id: values.depth.heads
    rules: [core.list.build]
    about: Lists nested a million deep in their heads are found equal.
    check: outcome
    program: |
      letrec 'nest'/2 = fun (N, L) ->
        case N of
          <0> when 'true' -> L
          <_> when 'true' -> apply 'nest'/2(call 'erlang':'-'(N, 1), [L])
        end
      in call 'erlang':'=:='(apply 'nest'/2(1000000, []), apply 'nest'/2(1000000, []))
    outcome: "true"

  - id: values.depth.maps
    rules: [core.map.build]
    about: Maps nested deeply in their values are found equal.
    check: outcome
    program: |
      letrec 'nest'/2 = fun (N, M) ->
        case N of
          <0> when 'true' -> M
          <_> when 'true' -> apply 'nest'/2(call 'erlang':'-'(N, 1), ~{'k' => M}~)
        end
      in call 'erlang':'=:='(apply 'nest'/2(200000, []), apply 'nest'/2(200000, []))
    outcome: "true"

  - id: values.depth.as-a-key
    rules: [core.tuple.build]
    about: A deep term is found as a key by a copy of itself.
    check: outcome
    program: |
      letrec 'nest'/2 = fun (N, T) ->
        case N of
          <0> when 'true' -> T
          <_> when 'true' -> apply 'nest'/2(call 'erlang':'-'(N, 1), {T})
        end
      in let <A, B> = <apply 'nest'/2(200000, []), apply 'nest'/2(200000, [])>
         in call 'erlang':'map_get'(B, ~{A => 'found'}~)
    outcome: "found"

  - id: values.depth.closures
    rules: [core.fun]
    about: A chain of a million closures, each holding the one before, can be run.
    check: outcome
    program: |
      letrec 'chain'/2 = fun (N, F) ->
        case N of
          <0> when 'true' -> F
          <_> when 'true' ->
            apply 'chain'/2(call 'erlang':'-'(N, 1), fun (X) -> apply F(call 'erlang':'+'(X, 1)))
        end
      in let <F> = apply 'chain'/2(1000000, fun (X) -> X) in apply F(0)
    outcome: "1000000"

  - id: values.depth.shared
    rules: [core.tuple.build]
    about: A term that holds another twice does not copy it, so a hundred doublings are cheap.
    check: outcome
    program: |
      letrec 'double'/2 = fun (N, T) ->
        case N of
          <0> when 'true' -> T
          <_> when 'true' -> apply 'double'/2(call 'erlang':'-'(N, 1), {T, T})
        end
      in call 'erlang':'tuple_size'(apply 'double'/2(100, []))
    outcome: "2"
