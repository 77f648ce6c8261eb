format: 1
language: core
cases:
  - id: builtins.exactly-equal.structure
    rules: [core.call.builtin]
    about: Terms that were built apart are equal if their parts are.
    program: |
      call 'erlang':'=:='({'a', [1]}, {'a', [1]})
    outcome: "true"

  - id: builtins.exactly-equal.float
    rules: [core.call.builtin]
    about: An integer is not the float of the same value.
    program: |
      call 'erlang':'=:='(1, 1.0)
    outcome: "false"

  - id: builtins.exactly-unequal.float
    rules: [core.call.builtin]
    about: An integer differs from the float of the same value.
    program: |
      call 'erlang':'=/='(1, 1.0)
    outcome: "true"

  - id: builtins.exactly-unequal.same
    rules: [core.call.builtin]
    about: A term does not differ from itself.
    program: |
      call 'erlang':'=/='([], [])
    outcome: "false"

  - id: builtins.equal.inside
    rules: [core.call.builtin]
    about: Numbers are compared by value inside other terms.
    program: |
      call 'erlang':'=='({1, [2]}, {1.0, [2.0]})
    outcome: "true"

  - id: builtins.equal.map-keys
    rules: [core.call.builtin]
    about: The keys of maps are compared exactly.
    program: |
      call 'erlang':'=='(~{1 => 'a'}~, ~{1.0 => 'a'}~)
    outcome: "false"

  - id: builtins.equal.map-values
    rules: [core.call.builtin]
    about: The values in maps are compared by value.
    program: |
      call 'erlang':'=='(~{'a' => 1}~, ~{'a' => 1.0}~)
    outcome: "true"

  - id: builtins.unequal.float
    rules: [core.call.builtin]
    about: An integer is not unequal to the float of the same value.
    program: |
      call 'erlang':'/='(1, 1.0)
    outcome: "false"

  - id: builtins.unequal.types
    rules: [core.call.builtin]
    about: Terms of different types are unequal, and that is no error.
    program: |
      call 'erlang':'/='('a', "a")
    outcome: "true"

  - id: builtins.less.number-atom
    rules: [core.call.builtin]
    about: Every number is less than every atom.
    program: |
      call 'erlang':'<'(1.0e300, 'a')
    outcome: "true"

  - id: builtins.less.atom-fun
    rules: [core.call.builtin]
    about: Every atom is less than every fun.
    program: |
      call 'erlang':'<'('z', fun 'm':'f'/0)
    outcome: "true"

  - id: builtins.less.fun-tuple
    rules: [core.call.builtin]
    about: Every fun is less than every tuple.
    program: |
      call 'erlang':'<'(fun 'm':'f'/0, {})
    outcome: "true"

  - id: builtins.less.tuple-map
    rules: [core.call.builtin]
    about: Every tuple is less than every map.
    program: |
      call 'erlang':'<'({'a'}, ~{}~)
    outcome: "true"

  - id: builtins.less.map-nil
    rules: [core.call.builtin]
    about: Every map is less than the empty list.
    program: |
      call 'erlang':'<'(~{'a' => 1}~, [])
    outcome: "true"

  - id: builtins.less.list-bitstring
    rules: [core.call.builtin]
    about: Every list is less than every bitstring.
    program: |
      call 'erlang':'<'(['a'], #{}#)
    outcome: "true"

  - id: builtins.less.strict
    rules: [core.call.builtin]
    about: No term is less than itself.
    program: |
      call 'erlang':'<'('a', 'a')
    outcome: "false"

  - id: builtins.less.keys-first
    rules: [core.call.builtin]
    about: Maps are compared by their keys before their values.
    program: |
      call 'erlang':'<'(~{'a' => 2}~, ~{'b' => 1}~)
    outcome: "true"

  - id: builtins.less.prefix
    rules: [core.call.builtin]
    about: A bitstring is less than one that it is the start of.
    program: |
      call 'erlang':'<'(#{#<0>(1, 1, 'integer', ['unsigned', 'big'])}#, #{#<0>(2, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "true"

  - id: builtins.at-most.equal
    rules: [core.call.builtin]
    about: Equal values are at most each other, whatever their types.
    program: |
      call 'erlang':'=<'(1.0, 1)
    outcome: "true"

  - id: builtins.at-most.atoms
    rules: [core.call.builtin]
    about: Atoms are compared by their text.
    program: |
      call 'erlang':'=<'('ab', 'aa')
    outcome: "false"

  - id: builtins.greater.tails
    rules: [core.call.builtin]
    about: The tails of conses are compared as terms.
    program: |
      call 'erlang':'>'([1, 2], [1 | 3])
    outcome: "true"

  - id: builtins.greater.large-negative
    rules: [core.call.builtin]
    about: A large negative integer is not greater than a small one.
    program: |
      call 'erlang':'>'(-18446744073709551616, -1)
    outcome: "false"

  - id: builtins.greater.strict
    rules: [core.call.builtin]
    about: Of two equal numbers neither is greater.
    program: |
      call 'erlang':'>'(1, 1.0)
    outcome: "false"

  - id: builtins.at-least.equal
    rules: [core.call.builtin]
    about: Equal values are at least each other.
    program: |
      call 'erlang':'>='(1, 1.0)
    outcome: "true"

  - id: builtins.at-least.nil-cons
    rules: [core.call.builtin]
    about: The empty list comes before every cons.
    program: |
      call 'erlang':'>='([], [[]])
    outcome: "false"

  - id: builtins.min.types
    rules: [core.call.builtin]
    about: The lesser is found by the term order.
    program: |
      call 'erlang':'min'('a', 2)
    outcome: "2"

  - id: builtins.min.tie
    rules: [core.call.builtin]
    about: Of two that are equal, the first is the lesser.
    program: |
      call 'erlang':'min'(1.0, 1)
    outcome: "1.0"

  - id: builtins.max.types
    rules: [core.call.builtin]
    about: The greater is found by the term order.
    program: |
      call 'erlang':'max'(2, 'a')
    outcome: "a"

  - id: builtins.max.tie
    rules: [core.call.builtin]
    about: Of two that are equal, the first is also the greater.
    program: |
      call 'erlang':'max'(1, 1.0)
    outcome: "1"

  - id: builtins.erts_internal.cmp_term.integer-first
    rules: [core.call.builtin]
    about: In the order of keys every integer precedes every float.
    program: |
      call 'erts_internal':'cmp_term'(2, 1.0)
    outcome: "-1"

  - id: builtins.erts_internal.cmp_term.greater
    rules: [core.call.builtin]
    about: A greater first argument gives one.
    program: |
      call 'erts_internal':'cmp_term'('b', 'a')
    outcome: "1"

  - id: builtins.and.one-false
    rules: [core.call.builtin]
    about: One false operand is enough for `false`.
    program: |
      call 'erlang':'and'('true', 'false')
    outcome: "false"

  - id: builtins.and.both
    rules: [core.call.builtin]
    about: Two true operands give `true`.
    program: |
      call 'erlang':'and'('true', 'true')
    outcome: "true"

  - id: builtins.and.strict
    rules: [core.call.builtin]
    about: The second operand is checked even when the first decides.
    program: |
      call 'erlang':'and'('false', 0)
    outcome: "exception error: badarg"

  - id: builtins.or.one-true
    rules: [core.call.builtin]
    about: One true operand is enough for `true`.
    program: |
      call 'erlang':'or'('false', 'true')
    outcome: "true"

  - id: builtins.or.both
    rules: [core.call.builtin]
    about: The disjunction is inclusive.
    program: |
      call 'erlang':'or'('true', 'true')
    outcome: "true"

  - id: builtins.or.neither
    rules: [core.call.builtin]
    about: Two false operands give `false`.
    program: |
      call 'erlang':'or'('false', 'false')
    outcome: "false"

  - id: builtins.or.strict
    rules: [core.call.builtin]
    about: The second operand is checked even when the first decides.
    program: |
      call 'erlang':'or'('true', 'a')
    outcome: "exception error: badarg"

  - id: builtins.xor.both
    rules: [core.call.builtin]
    about: Two true operands give `false`.
    program: |
      call 'erlang':'xor'('true', 'true')
    outcome: "false"

  - id: builtins.xor.one
    rules: [core.call.builtin]
    about: Different operands give `true`.
    program: |
      call 'erlang':'xor'('false', 'true')
    outcome: "true"

  - id: builtins.xor.integers
    rules: [core.call.builtin]
    about: Integers are not truth values.
    program: |
      call 'erlang':'xor'(1, 0)
    outcome: "exception error: badarg"

  - id: builtins.not.false
    rules: [core.call.builtin]
    about: The negation of `false` is `true`.
    program: |
      call 'erlang':'not'('false')
    outcome: "true"

  - id: builtins.not.other-atom
    rules: [core.call.builtin]
    about: No other atom counts as false.
    program: |
      call 'erlang':'not'('nil')
    outcome: "exception error: badarg"
