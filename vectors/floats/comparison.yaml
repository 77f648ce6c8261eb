format: 1
language: core
cases:
  - id: floats.comparison.fraction
    rules: [core.call.builtin]
    about: The float is not truncated for the comparison.
    program: |
      call 'erlang':'<'(1, 1.5)
    outcome: "true"

  - id: floats.comparison.no-rounding
    rules: [core.call.builtin]
    about: The integer is not rounded for the comparison.
    program: |
      call 'erlang':'>'(9007199254740993, 9.007199254740992e15)
    outcome: "true"

  - id: floats.comparison.large-equal
    rules: [core.call.builtin]
    about: A large integer equals the float of just its value.
    program: |
      call 'erlang':'=='(18446744073709551616, 1.8446744073709552e19)
    outcome: "true"

  - id: floats.comparison.edge-of-a-word
    rules: [core.call.builtin]
    about: The greatest integer of 64 bits is less than the float that it rounds to.
    program: |
      call 'erlang':'<'(9223372036854775807, 9.223372036854776e18)
    outcome: "true"

  - id: floats.comparison.beyond-floats
    rules: [core.call.builtin]
    about: An integer that no float can hold can still be compared with one.
    program: |
      call 'erlang':'<'(1.7976931348623157e308, call 'erlang':'bsl'(1, 1024))
    outcome: "true"

  - id: floats.comparison.negative
    rules: [core.call.builtin]
    about: Among negative numbers the larger in size is the less.
    program: |
      call 'erlang':'<'(-1.0e20, -99999999999999999999)
    outcome: "true"

  - id: floats.comparison.keys
    rules: [core.call.builtin]
    about: As a key, an integer precedes a float of less value.
    program: |
      call 'erlang':'<'(~{2 => 'a'}~, ~{1.0 => 'a'}~)
    outcome: "true"
