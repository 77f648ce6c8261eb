# The term order, across the types and within each.
format: 1
language: core
cases:
  - id: values.order.types
    rules: [core.call.builtin]
    about: Each type is less than the next, even with a large value against a small one.
    program: |
      letrec 'rising'/1 = fun (L) ->
        case L of
          <[A | Rest = [B | _]]> when 'true' -> [call 'erlang':'<'(A, B) | apply 'rising'/1(Rest)]
          <_> when 'true' -> []
        end
      in apply 'rising'/1([1.0e300, 'zzz', fun 'm':'f'/0, {9, 9}, ~{9 => 9}~, [], [9], #{}#])
    outcome: "[true,true,true,true,true,true,true]"

  - id: values.order.integer-and-float
    rules: [core.call.builtin]
    about: Integers and floats are ordered together, by value.
    program: |
      {call 'erlang':'<'(0.5, 1),
       call 'erlang':'<'(1, 1.5),
       call 'erlang':'<'(1, 1.0),
       call 'erlang':'<'(1.0, 1)}
    outcome: "{true,true,false,false}"

  - id: values.order.no-rounding
    rules: [core.call.builtin]
    about: An integer is greater than the float that it would round down to.
    program: |
      call 'erlang':'<'(18446744073709551616.0, 18446744073709551617)
    outcome: "true"

  - id: values.order.beyond-every-float
    rules: [core.call.builtin]
    about: An integer too large to be a float can still be compared with one.
    program: |
      call 'erlang':'<'(1.7976931348623157e308, call 'erlang':'bsl'(1, 1024))
    outcome: "true"

  - id: values.order.negative-big
    rules: [core.call.builtin]
    about: Of two negative integers, the longer is the less.
    program: |
      {call 'erlang':'<'(-18446744073709551617, -18446744073709551616),
       call 'erlang':'<'(-18446744073709551616, -1)}
    outcome: "{true,true}"

  - id: values.order.atoms
    rules: [core.call.builtin]
    about: Atoms go by their characters and not their lengths, with capitals first and a prefix first.
    program: |
      {call 'erlang':'<'('aa', 'b'), call 'erlang':'<'('Z', 'a'), call 'erlang':'<'('a', 'aa')}
    outcome: "{true,true,true}"

  - id: values.order.atoms-by-code-point
    rules: [core.call.builtin]
    about: A character beyond 16 bits comes after all those within.
    program: |
      call 'erlang':'<'(call 'erlang':'list_to_atom'([65313]), call 'erlang':'list_to_atom'([65536]))
    outcome: "true"

  - id: values.order.tuples-from-the-left
    rules: [core.call.builtin]
    about: In tuples of one size, the first difference decides.
    program: |
      call 'erlang':'<'({0, 1, 9}, {0, 2, 0})
    outcome: "true"

  - id: values.order.past-equal-numbers
    rules: [core.call.builtin]
    about: An integer against its float is no difference, so the next element decides.
    program: |
      {call 'erlang':'<'({1.0, 'a'}, {1, 'b'}), call 'erlang':'<'({1, 'a'}, {1.0, 'b'})}
    outcome: "{true,true}"

  - id: values.order.list-prefix
    rules: [core.call.builtin]
    about: A list comes before any longer list that starts with it.
    program: |
      call 'erlang':'<'([1, 2], [1, 2, 0])
    outcome: "true"

  - id: values.order.improper-tails
    rules: [core.call.builtin]
    about: A tail is compared as any value is, so an improper list may come before or after a proper one.
    program: |
      {call 'erlang':'<'([1 | 2], [1]), call 'erlang':'<'([1, 2], [1 | #{}#])}
    outcome: "{true,true}"

  - id: values.order.bits-before-length
    rules: [core.call.builtin]
    about: One set bit comes after a longer bitstring that starts with a clear one.
    program: |
      call 'erlang':'<'(#{#<32767>(16, 1, 'integer', ['unsigned', 'big'])}#,
         #{#<1>(1, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "true"

  - id: values.order.bitstring-prefix
    rules: [core.call.builtin]
    about: A bitstring comes before itself with a zero bit added.
    program: |
      call 'erlang':'<'(#{#<1>(1, 1, 'integer', ['unsigned', 'big'])}#,
         #{#<2>(2, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "true"
