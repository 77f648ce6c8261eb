# Each hole for one value, given another number of them.
format: 1
language: core
cases:
  - id: machine.stuck.two-at-the-end
    rules: [core.values.operand]
    about: A program that ends with two values has no outcome.
    program: |
      <1, call 'erlang':'+'(1, 1)>
    outcome: "stuck"

  - id: machine.stuck.none-at-the-end
    rules: [core.let.bind]
    about: A program that ends with no values has no outcome.
    program: |
      let <X> = 1 in <>
    outcome: "stuck"

  - id: machine.stuck.value-list
    rules: [core.values.operand]
    about: A value list is not spliced into another.
    program: |
      let <A, B, C> = <1, <2, 3>> in A
    outcome: "stuck"

  - id: machine.stuck.tuple
    rules: [core.tuple.operand]
    about: An element that gives no values is not left out.
    program: |
      {1, <>}
    outcome: "stuck"

  - id: machine.stuck.head
    rules: [core.list.head]
    about: A head must give one value.
    program: |
      [<1, 2>]
    outcome: "stuck"

  - id: machine.stuck.tail
    rules: [core.list.tail]
    about: A tail that gives no values is not the empty list.
    program: |
      [1 | <>]
    outcome: "stuck"

  - id: machine.stuck.map-key
    rules: [core.map.key]
    about: A key must give one value.
    program: |
      ~{<1, 2> => 3}~
    outcome: "stuck"

  - id: machine.stuck.map-value
    rules: [core.map.value]
    about: The value of an entry must be one value.
    program: |
      ~{1 => <>}~
    outcome: "stuck"

  - id: machine.stuck.segment-value
    rules: [core.binary.value]
    about: The value of a segment must be one value.
    program: |
      #{#<<1, 2>>(8, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "stuck"

  - id: machine.stuck.segment-size
    rules: [core.binary.size]
    about: The size of a segment must be one value.
    program: |
      #{#<1>(<>, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "stuck"

  - id: machine.stuck.operator
    rules: [core.apply.operator]
    about: An operator of two values is stuck, and not a bad fun.
    program: |
      apply <1, 2> ()
    outcome: "stuck"

  - id: machine.stuck.apply-argument
    rules: [core.apply.argument]
    about: Two values do not fill two parameters.
    program: |
      apply fun (A, B) -> A (<1, 2>)
    outcome: "stuck"

  - id: machine.stuck.call-module
    rules: [core.call.module]
    about: A module of no values is stuck, and not a bad argument.
    program: |
      call <> : 'abs' (1)
    outcome: "stuck"

  - id: machine.stuck.call-name
    rules: [core.call.name]
    about: The name of a call must be one value.
    program: |
      call 'erlang' : <'abs', 'abs'> (1)
    outcome: "stuck"

  - id: machine.stuck.call-argument
    rules: [core.call.argument]
    about: Two values do not fill two arguments of a built-in.
    program: |
      call 'erlang':'+'(<1, 2>)
    outcome: "stuck"

  - id: machine.stuck.primop-argument
    rules: [core.primop.argument]
    about: An argument of a primop must be one value.
    program: |
      primop 'match_fail'(<>)
    outcome: "stuck"

  - id: machine.stuck.from-a-function
    rules: [core.apply.closure]
    about: A hole is stuck on two values that a function gives, as on two that are written there.
    program: |
      {apply fun () -> <1, 2> ()}
    outcome: "stuck"

  - id: machine.stuck.before-an-exception
    rules: [core.tuple.operand]
    about: The machine is stuck before it reaches a later operand that would raise.
    program: |
      {<>, call 'erlang':'throw'('later')}
    outcome: "stuck"
