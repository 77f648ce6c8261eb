# Evaluating for effect.
format: 1
language: core
cases:
  - id: binding.do.nested-on-the-left
    rules: [core.do.start, core.do.next]
    about: A `do` in the first part of another runs to its end first.
    program: |
      do do 'a' call 'erlang':'throw'('inner') call 'erlang':'throw'('outer')
    outcome: "exception throw: inner"

  - id: binding.do.second-gives-two
    rules: [core.do.next]
    about: The second expression may give several values.
    program: |
      let <A, B> = do call 'erlang':'abs'(1) <2, 3> in {A, B}
    outcome: "{2,3}"

  - id: binding.do.false-goes-on
    rules: [core.do.next]
    about: The first value has no say in whether the second expression runs.
    program: |
      do call 'erlang':'<'(2, 1) 'second'
    outcome: "second"

  - id: binding.do.first-gives-two
    rules: [core.do.start]
    about: A first expression of two values is stuck.
    program: |
      do <1, 2> 'second'
    outcome: "stuck"

  - id: binding.do.first-gives-none
    rules: [core.do.start]
    about: A first expression of no values is stuck.
    program: |
      do <> 'second'
    outcome: "stuck"
