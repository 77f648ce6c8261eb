format: 1
language: core
cases:
  - id: floats.text.shortest
    rules: [core.call.builtin]
    about: A float has as many digits as it takes to read it back.
    program: |
      call 'erlang':'/'(1, 3)
    outcome: "0.3333333333333333"

  - id: floats.text.tie-is-plain
    rules: [core.call.builtin]
    about: Where both notations are equally long, the plain one is used.
    program: |
      call 'erlang':'float'(100)
    outcome: "100.0"

  - id: floats.text.exponent-if-shorter
    rules: [core.call.builtin]
    about: An exponent is used as soon as it saves a character.
    program: |
      call 'erlang':'float'(1000)
    outcome: "1.0e3"

  - id: floats.text.more-digits
    rules: [core.call.builtin]
    about: The choice depends on the digits, and not only on the size.
    program: |
      call 'erlang':'float'(1230)
    outcome: "1230.0"

  - id: floats.text.small-plain
    rules: [core.call.builtin]
    about: A small float is plain while that is no longer.
    program: |
      call 'erlang':'/'(1, 10000)
    outcome: "0.0001"

  - id: floats.text.small-exponent
    rules: [core.call.builtin]
    about: A negative exponent has no leading zero.
    program: |
      call 'erlang':'/'(1, 100000)
    outcome: "1.0e-5"

  - id: floats.text.greatest-plain
    rules: [core.call.builtin]
    about: Below 2^53 a float may be plain.
    program: |
      call 'erlang':'float'(9007199254740991)
    outcome: "9007199254740991.0"

  - id: floats.text.least-imprecise
    rules: [core.call.builtin]
    about: From 2^53 on it has an exponent, although that is longer.
    program: |
      call 'erlang':'float'(9007199254740992)
    outcome: "9.007199254740992e15"

  - id: floats.text.even-digit
    rules: [core.call.builtin]
    about: Of two shortest numerals that are equally near, the one with an even last digit is used.
    program: |
      call 'erlang':'/'(1, 33554432)
    outcome: "2.9802322387695312e-8"

  - id: floats.text.least
    rules: [core.call.builtin]
    about: The least float needs one digit.
    program: |
      call 'erlang':'abs'(5.0e-324)
    outcome: "5.0e-324"
