# Building a map from nothing.
format: 1
language: core
cases:
  - id: maps.build.empty
    rules: [core.map.build]
    about: A map may have no entries.
    program: |
      ~{}~
    outcome: "#{}"

  - id: maps.build.any-order
    rules: [core.map.build]
    about: The order of the entries leaves no mark on the map.
    program: |
      call 'erlang':'=:='(~{'a' => 1, 'b' => 2, 'c' => 3}~, ~{'c' => 3, 'a' => 1, 'b' => 2}~)
    outcome: "true"

  - id: maps.build.key-in-the-middle
    rules: [core.map.key, core.map.value, core.map.build]
    about: A computed entry keeps its place between entries that are done and entries that wait.
    program: |
      ~{1 => 'a', 2 => 'b', call 'erlang':'+'(1, 2) => call 'erlang':'hd'(['c']), 4 => call 'erlang':'hd'(['d']), 5 => 'e'}~
    outcome: "#{1 => a,2 => b,3 => c,4 => d,5 => e}"

  - id: maps.build.keys-left-to-right
    rules: [core.map.key]
    about: Keys are evaluated as they are written, and not in key order.
    program: |
      ~{call 'erlang':'throw'('z') => 1, call 'erlang':'throw'('a') => 2}~
    outcome: "exception throw: z"

  - id: maps.build.values-left-to-right
    rules: [core.map.value]
    about: Values are evaluated as they are written, and not in the order of their keys.
    program: |
      ~{2 => call 'erlang':'throw'('first'), 1 => call 'erlang':'throw'('second')}~
    outcome: "exception throw: first"

  - id: maps.build.duplicate-apart
    rules: [core.map.build]
    about: The last of three entries with one key stays, whatever stands between them.
    program: |
      ~{'k' => 1, 'a' => 0, 'k' => 2, 'z' => 0, 'k' => 3}~
    outcome: "#{a => 0,k => 3,z => 0}"

  - id: maps.build.computed-beats-literal
    rules: [core.map.key, core.map.build]
    about: A later computed key replaces an equal literal one.
    program: |
      ~{2 => 'literal', call 'erlang':'+'(1, 1) => 'computed'}~
    outcome: "#{2 => computed}"

  - id: maps.build.literal-beats-computed
    rules: [core.map.key, core.map.build]
    about: A later literal key replaces an equal computed one.
    program: |
      ~{call 'erlang':'+'(1, 1) => 'computed', 2 => 'literal'}~
    outcome: "#{2 => literal}"

  - id: maps.build.duplicate-variables
    rules: [core.map.build]
    about: Two variables with one value are one key.
    program: |
      let <A, B> = <{1}, {1}> in ~{A => 'first', B => 'second'}~
    outcome: "#{{1} => second}"

  - id: maps.build.replaced-value-is-evaluated
    rules: [core.map.value]
    about: A value is evaluated although a later entry would replace it.
    program: |
      ~{'k' => call 'erlang':'throw'('replaced'), 'k' => 2}~
    outcome: "exception throw: replaced"

  - id: maps.build.one-variable-twice
    rules: [core.map.build]
    about: One variable can be a key and its value.
    program: |
      let <X> = [call 'erlang':'+'(1, 1)] in ~{X => X}~
    outcome: "#{[2] => [2]}"

  - id: maps.build.nested
    rules: [core.map.value, core.map.build]
    about: An inner map's keys have nothing to do with the outer map's.
    program: |
      ~{'k' => ~{'k' => ~{}~}~, 'j' => 1}~
    outcome: "#{j => 1,k => #{k => #{}}}"
