format: 1
language: core
cases:
  - id: floats.arithmetic.rounding
    rules: [core.call.builtin]
    about: A sum is rounded to the nearest double.
    program: |
      call 'erlang':'+'(0.1, 0.2)
    outcome: "0.30000000000000004"

  - id: floats.arithmetic.tie-to-even
    rules: [core.call.builtin]
    about: A sum halfway between two floats goes to the even one.
    program: |
      call 'erlang':'+'(9.007199254740992e15, 1)
    outcome: "9.007199254740992e15"

  - id: floats.arithmetic.convert-first
    rules: [core.call.builtin]
    about: An integer is rounded to a float before the operation.
    program: |
      call 'erlang':'-'(9007199254740993, 0.0)
    outcome: "9.007199254740992e15"

  - id: floats.arithmetic.overflow
    rules: [core.call.builtin]
    about: A sum that rounds past the greatest float is an error.
    program: |
      call 'erlang':'+'(1.7976931348623157e308, 1.0e292)
    outcome: "exception error: badarith"

  - id: floats.arithmetic.absorbed
    rules: [core.call.builtin]
    about: A sum that rounds back to the greatest float is no error.
    program: |
      call 'erlang':'+'(1.7976931348623157e308, 1.0)
    outcome: "1.7976931348623157e308"

  - id: floats.arithmetic.quotient-overflow
    rules: [core.call.builtin]
    about: A quotient can overflow with a divisor that is not zero.
    program: |
      call 'erlang':'/'(1.0, 5.0e-324)
    outcome: "exception error: badarith"

  - id: floats.arithmetic.not-a-number
    rules: [core.call.builtin]
    about: There is no value that is not a number.
    program: |
      call 'erlang':'/'(0.0, 0.0)
    outcome: "exception error: badarith"

  - id: floats.arithmetic.subnormal
    rules: [core.call.builtin]
    about: Below the least normal float, results lose digits gradually.
    program: |
      call 'erlang':'/'(2.2250738585072014e-308, 2)
    outcome: "1.1125369292536007e-308"

  - id: floats.arithmetic.underflow
    rules: [core.call.builtin]
    about: A result that is too small is zero, and no error.
    program: |
      call 'erlang':'/'(5.0e-324, 2)
    outcome: "0.0"

  - id: floats.arithmetic.integer-too-large
    rules: [core.call.builtin]
    about: An integer that no float can hold is an error, even times zero.
    program: |
      call 'erlang':'*'(call 'erlang':'bsl'(1, 1024), 0.0)
    outcome: "exception error: badarith"

  - id: floats.arithmetic.large-quotient
    rules: [core.call.builtin]
    about: Each integer is converted before the division, however small the quotient.
    program: |
      call 'erlang':'/'(call 'erlang':'bsl'(1, 1024), call 'erlang':'bsl'(1, 1023))
    outcome: "exception error: badarith"
