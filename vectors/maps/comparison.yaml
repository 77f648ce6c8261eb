# Equality and order of maps.
format: 1
language: core
cases:
  - id: maps.comparison.values-by-number
    rules: [core.call.builtin]
    about: Values are compared by `==` as numbers, and by `=:=` exactly.
    program: |
      let <A, B> = <~{'k' => 1}~, ~{'k' => 1.0}~> in
      {call 'erlang':'=='(A, B), call 'erlang':'=:='(A, B)}
    outcome: "{true,false}"

  - id: maps.comparison.keys-exactly
    rules: [core.call.builtin]
    about: Even `==` compares keys exactly.
    program: |
      call 'erlang':'=='(~{1 => 'v'}~, ~{1.0 => 'v'}~)
    outcome: "false"

  - id: maps.comparison.size-first
    rules: [core.call.builtin]
    about: A map with fewer keys is less, whatever they are.
    program: |
      call 'erlang':'<'(~{'z' => 9}~, ~{'a' => 1, 'b' => 1}~)
    outcome: "true"

  - id: maps.comparison.keys-before-values
    rules: [core.call.builtin]
    about: All the keys are compared before any value.
    program: |
      call 'erlang':'<'(~{1 => 'z', 2 => 'z'}~, ~{1 => 'a', 3 => 'a'}~)
    outcome: "true"

  - id: maps.comparison.values-in-key-order
    rules: [core.call.builtin]
    about: With the same keys, the value of the first key in key order decides.
    program: |
      call 'erlang':'<'(~{'b' => 9, 'a' => 1}~, ~{'b' => 1, 'a' => 2}~)
    outcome: "true"

  - id: maps.comparison.keys-in-key-order
    rules: [core.call.builtin]
    about: An integer key is less than a float key of a smaller value.
    program: |
      call 'erlang':'<'(~{2 => 'v'}~, ~{1.0 => 'v'}~)
    outcome: "true"

  - id: maps.comparison.values-in-term-order
    rules: [core.call.builtin]
    about: An integer value is not less than a smaller float.
    program: |
      call 'erlang':'<'(~{'k' => 2}~, ~{'k' => 1.0}~)
    outcome: "false"
