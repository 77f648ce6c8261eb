# Laws of numbers that do and do not survive floats and errors.
format: 1
language: equivalence
cases:
  - id: equivalence.arithmetic.commute
    rules: []
    about: >-
      Addition commutes, errors included.
    program: |
      call 'erlang':'+'(X, Y)
      % against
      call 'erlang':'+'(Y, X)
    outcome: no difference found

  - id: equivalence.arithmetic.plus-zero
    rules: []
    about: >-
      Adding zero tests for a number.
    program: |
      call 'erlang':'+'(X, 0)
      % against
      X
    outcome: different

  - id: equivalence.arithmetic.double
    rules: []
    about: >-
      Doubling is adding to itself, for floats too.
    program: |
      call 'erlang':'*'(X, 2)
      % against
      call 'erlang':'+'(X, X)
    outcome: no difference found

  - id: equivalence.arithmetic.shift
    rules: []
    about: >-
      A shift is a product only for integers.
    program: |
      call 'erlang':'*'(X, 2)
      % against
      call 'erlang':'bsl'(X, 1)
    outcome: different

  - id: equivalence.arithmetic.negate-twice
    rules: []
    about: >-
      Subtracting from zero is not negating, for the float zero.
    program: |
      call 'erlang':'-'(0, X)
      % against
      call 'erlang':'-'(X)
    outcome: different

  - id: equivalence.arithmetic.total-order
    rules: []
    about: >-
      Since any two terms are ordered, not less is at least.
    program: |
      call 'erlang':'not'(call 'erlang':'<'(X, Y))
      % against
      call 'erlang':'>='(X, Y)
    outcome: no difference found
