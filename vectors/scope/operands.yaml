# The keys and sizes of patterns are variables or constants.
format: 1
language: core
cases:
  - id: scope.operands.computed-key
    rules: []
    about: A key in a pattern cannot be a call.
    program: |
      case ~{}~ of <~{call 'erlang':'+'(1, 1) := V}~> when 'true' -> 1 <_> when 'true' -> 2 end
    outcome: "rejected computed-operand"
    differs:
      - peer: otp
        because: OTP does not check the keys of a pattern, and its compiler may crash on them.

  - id: scope.operands.key-with-a-variable
    rules: []
    about: A key in a pattern cannot be a tuple with a variable in it.
    program: |
      let <K> = 1 in case ~{}~ of <~{{K} := V}~> when 'true' -> 1 <_> when 'true' -> 2 end
    outcome: "rejected computed-operand"
    differs:
      - peer: otp
        because: OTP does not check the keys of a pattern, and its compiler may crash on them.

  - id: scope.operands.computed-size
    rules: []
    about: A size in a pattern cannot be a call.
    program: |
      case #{}# of
        <#{#<X>(call 'erlang':'+'(4, 4), 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> 1
        <_> when 'true' -> 2
      end
    outcome: "rejected computed-operand"
    differs:
      - peer: otp
        outcome: "rejected illegal-expr"
        because: OTP has another word for this fault.

  - id: scope.operands.used-twice
    rules: [core.scope.clause]
    about: An outer variable may serve as a key and a size in one clause.
    program: |
      let <N> = 8 in
      case {~{8 => 'a'}~, #{#<5>(8, 1, 'integer', ['unsigned', 'big'])}#} of
        <{~{N := V}~, #{#<X>(N, 1, 'integer', ['unsigned', 'big'])}#}> when 'true' -> {V, X}
        <_> when 'true' -> 'other'
      end
    outcome: "{a,5}"
