format: 1
language: core
cases:
  - id: floats.zero.equal
    rules: [core.call.builtin]
    about: The two zeros have the same value.
    program: |
      call 'erlang':'=='(0.0, -0.0)
    outcome: "true"

  - id: floats.zero.not-exactly
    rules: [core.call.builtin]
    about: The two zeros are not the same term.
    program: |
      call 'erlang':'=:='(0.0, -0.0)
    outcome: "false"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "true"
        because: Before release 27, `0.0` and `-0.0` are exactly equal.

  - id: floats.zero.not-less
    rules: [core.call.builtin]
    about: In the term order neither zero is less.
    program: |
      call 'erlang':'<'(-0.0, 0.0)
    outcome: "false"

  - id: floats.zero.keys
    rules: [core.call.builtin]
    about: The zeros are two keys, both after the integer and the negative one first.
    program: |
      call 'maps':'from_list'([{0.0, 'a'}, {-0.0, 'b'}, {0, 'c'}])
    outcome: "#{0 => c,-0.0 => b,0.0 => a}"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "#{0 => c,-0.0 => b}"
        because: Before release 27, `0.0` and `-0.0` are exactly equal.

  - id: floats.zero.negation
    rules: [core.call.builtin]
    about: Negation gives zero a sign.
    program: |
      call 'erlang':'-'(0.0)
    outcome: "-0.0"

  - id: floats.zero.subtraction
    rules: [core.call.builtin]
    about: Zero minus zero has no sign.
    program: |
      call 'erlang':'-'(0, 0.0)
    outcome: "0.0"

  - id: floats.zero.sum
    rules: [core.call.builtin]
    about: The sum of two negative zeros is negative.
    program: |
      call 'erlang':'+'(-0.0, -0.0)
    outcome: "-0.0"

  - id: floats.zero.product
    rules: [core.call.builtin]
    about: A product has the sign of its operands, at zero too.
    program: |
      call 'erlang':'*'(-1, 0.0)
    outcome: "-0.0"

  - id: floats.zero.quotient
    rules: [core.call.builtin]
    about: Negative zero can come from two integers.
    program: |
      call 'erlang':'/'(0, -1)
    outcome: "-0.0"

  - id: floats.zero.abs
    rules: [core.call.builtin]
    about: The absolute value loses the sign.
    program: |
      call 'erlang':'abs'(-0.0)
    outcome: "0.0"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "-0.0"
        because: "`abs` keeps the sign of a zero."

  - id: floats.zero.divisor
    rules: [core.call.builtin]
    about: Negative zero is no divisor either.
    program: |
      call 'erlang':'/'(1, -0.0)
    outcome: "exception error: badarith"

  - id: floats.zero.text
    rules: [core.call.builtin]
    about: The sign is written.
    program: |
      call 'erlang':'float_to_binary'(-0.0, [{'decimals', 1}])
    outcome: "<<45,48,46,48>>"

  - id: floats.zero.hash
    rules: [core.call.builtin]
    about: The two zeros have one hash.
    program: |
      call 'erlang':'=:='(call 'erlang':'phash2'(0.0), call 'erlang':'phash2'(-0.0))
    outcome: "true"
