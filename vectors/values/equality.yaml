# When two values are the same.
format: 1
language: core
cases:
  - id: values.equality.built-and-literal
    rules: [core.tuple.build, core.list.build]
    about: A term that is built equals the same term written as a literal.
    program: |
      let <X> = 1 in call 'erlang':'=:='({X, [X | X]}, {1, [1 | 1]})
    outcome: "true"

  - id: values.equality.zeros
    rules: [core.call.builtin]
    about: The two float zeros are equal, but not exactly, and neither is less.
    program: |
      {call 'erlang':'=='(0.0, -0.0), call 'erlang':'=:='(0.0, -0.0), call 'erlang':'<'(-0.0, 0.0)}
    outcome: "{true,false,false}"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "{true,true,false}"
        because: Before release 27, `0.0` and `-0.0` are exactly equal.

  - id: values.equality.numbers-at-depth
    rules: [core.call.builtin]
    about: "`==` compares numbers by value in a tuple and in an improper tail."
    program: |
      call 'erlang':'=='({[1 | 2.0]}, {[1.0 | 2]})
    outcome: "true"

  - id: values.equality.no-rounding
    rules: [core.call.builtin]
    about: An integer does not equal the float that it would round to.
    program: |
      {call 'erlang':'=='(9007199254740993, 9007199254740992.0),
       call 'erlang':'=='(9007199254740992, 9007199254740992.0)}
    outcome: "{false,true}"

  - id: values.equality.empties
    rules: [core.call.builtin]
    about: The empty list, tuple, map, bitstring and atom are five values.
    program: |
      call 'erlang':'map_size'(~{[] => 1, {} => 2, ~{}~ => 3, #{}# => 4, '' => 5}~)
    outcome: "5"

  - id: values.equality.bitstring-length
    rules: [core.call.builtin]
    about: Trailing zero bits count.
    program: |
      call 'erlang':'=='(#{#<1>(1, 1, 'integer', ['unsigned', 'big'])}#,
          #{#<128>(8, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "false"

  - id: values.equality.different-bodies
    rules: [core.fun]
    about: Closures of different expressions are not equal.
    program: |
      call 'erlang':'=:='(fun () -> 1, fun () -> 2)
    outcome: "false"

  - id: values.equality.captured-numbers
    rules: [core.fun]
    about: Closures that captured `1` and `1.0` are equal, but not exactly.
    program: |
      let <Make> = fun (X) -> fun () -> X in
      let <A, B> = <apply Make(1), apply Make(1.0)> in
      {call 'erlang':'=='(A, B), call 'erlang':'=:='(A, B)}
    outcome: "{true,false}"

  - id: values.equality.not-captured
    rules: [core.fun]
    about: A variable that is in scope, and not free in the body, is no part of a closure.
    program: |
      let <Make> = fun (X, Y) -> fun () -> X in
      call 'erlang':'=:='(apply Make(1, 'a'), apply Make(1, 'b'))
    outcome: "true"

  - id: values.equality.external-funs
    rules: [core.call.builtin]
    about: External funs are equal when module, name and arity all are.
    program: |
      let <F> = fun 'm':'f'/1 in
      {call 'erlang':'=:='(F, fun 'm':'f'/1), call 'erlang':'=:='(F, fun 'n':'f'/1),
       call 'erlang':'=:='(F, fun 'm':'g'/1), call 'erlang':'=:='(F, fun 'm':'f'/2)}
    outcome: "{true,false,false,false}"

  - id: values.equality.local-and-external
    rules: [core.apply.function]
    about: A module's function equals itself wherever it is named, and not the external fun for it.
    program: |
      module 'named' ['main'/0, 'f'/0] attributes []
        'main'/0 = fun () ->
          {call 'erlang':'=:='('f'/0, apply 'f'/0()), call 'erlang':'=:='('f'/0, fun 'named':'f'/0)}
        'f'/0 = fun () -> 'f'/0
      end
    outcome: "{true,false}"
