# Taking a map apart.
format: 1
language: core
cases:
  - id: maps.patterns.empty-matches-any-map
    rules: [core.case.match]
    about: The empty pattern matches a map that has keys.
    program: |
      case ~{'a' => 1}~ of <~{}~> when 'true' -> 'map' <_> when 'true' -> 'other' end
    outcome: "map"

  - id: maps.patterns.empty-needs-a-map
    rules: [core.case.mismatch]
    about: The empty pattern does not match the empty list.
    program: |
      case [] of <~{}~> when 'true' -> 'map' <_> when 'true' -> 'other' end
    outcome: "other"

  - id: maps.patterns.some-keys
    rules: [core.case.match]
    about: A pattern names any of the keys, in any order.
    program: |
      case ~{'a' => 1, 'b' => 2, 'c' => 3}~ of
        <~{'c' := C, 'a' := A}~> when 'true' -> {A, C}
        <_> when 'true' -> 'other'
      end
    outcome: "{1,3}"

  - id: maps.patterns.every-key-is-needed
    rules: [core.case.mismatch]
    about: One absent key fails the match, though the others are there.
    program: |
      case ~{'a' => 1}~ of
        <~{'a' := A, 'b' := B}~> when 'true' -> 'both'
        <~{'a' := A}~> when 'true' -> {'only', A}
        <_> when 'true' -> 'other'
      end
    outcome: "{only,1}"

  - id: maps.patterns.value-must-match
    rules: [core.case.mismatch]
    about: A key that is there fails the match if its value does not match.
    program: |
      case ~{'k' => 1}~ of
        <~{'k' := 2}~> when 'true' -> 'two'
        <~{'k' := 1}~> when 'true' -> 'one'
        <_> when 'true' -> 'other'
      end
    outcome: "one"

  - id: maps.patterns.key-is-exact
    rules: [core.case.mismatch]
    about: The key `1.0` does not find `1`.
    program: |
      case ~{1 => 'a'}~ of <~{1.0 := V}~> when 'true' -> V <_> when 'true' -> 'absent' end
    outcome: "absent"

  - id: maps.patterns.key-twice
    rules: [core.case.match]
    about: A key may occur twice, and both patterns match its value.
    program: |
      case ~{'k' => {1, 2}}~ of
        <~{'k' := Whole, 'k' := {A, B}}~> when 'true' -> {Whole, B}
        <_> when 'true' -> 'other'
      end
    outcome: "{{1,2},2}"

  - id: maps.patterns.key-twice-in-conflict
    rules: [core.case.mismatch]
    about: Where a key occurs twice, the later pattern does not replace the earlier.
    program: |
      case ~{'k' => 2}~ of
        <~{'k' := 1, 'k' := 2}~> when 'true' -> 'both'
        <_> when 'true' -> 'other'
      end
    outcome: "other"

  - id: maps.patterns.two-variables-one-key
    rules: [core.case.match]
    about: Two variables with one value find the same pair in a map of one.
    program: |
      let <J, K> = <'k', 'k'> in
      case ~{'k' => 1}~ of <~{J := A, K := B}~> when 'true' -> {A, B} <_> when 'true' -> 'other' end
    outcome: "{1,1}"

  - id: maps.patterns.compound-key
    rules: [core.case.match, core.scope.clause]
    about: A key may be a constant tuple with a list in it.
    program: |
      case ~{{'a', [1]} => 'found'}~ of
        <~{{'a', [1]} := V}~> when 'true' -> V
        <_> when 'true' -> 'absent'
      end
    outcome: "found"

  - id: maps.patterns.map-key-is-a-value
    rules: [core.case.mismatch]
    about: A map that is a key is compared whole, and is no pattern.
    program: |
      let <K> = ~{}~ in
      case ~{~{'a' => 1}~ => 'found'}~ of
        <~{K := V}~> when 'true' -> V
        <_> when 'true' -> 'absent'
      end
    outcome: "absent"

  - id: maps.patterns.constant-map-key
    rules: [core.case.match, core.scope.clause]
    about: A map with no variable in it is a constant key.
    program: |
      case ~{~{'a' => 1}~ => 'found'}~ of
        <~{~{'a' => 1}~ := V}~> when 'true' -> V
        <_> when 'true' -> 'absent'
      end
    outcome: "found"

  - id: maps.patterns.constant-bitstring-key
    rules: [core.case.match, core.scope.clause]
    about: A bitstring with no variable in it is a constant key.
    program: |
      case ~{#{#<7>(8, 1, 'integer', ['unsigned', 'big'])}# => 'found'}~ of
        <~{#{#<7>(8, 1, 'integer', ['unsigned', 'big'])}# := V}~> when 'true' -> V
        <_> when 'true' -> 'absent'
      end
    outcome: "found"

  - id: maps.patterns.closure-as-key
    rules: [core.case.match]
    about: A closure is found under itself.
    program: |
      let <F> = fun (X) -> X in
      case ~{F => 'found'}~ of <~{F := V}~> when 'true' -> V <_> when 'true' -> 'absent' end
    outcome: "found"

  - id: maps.patterns.nested
    rules: [core.case.match]
    about: A map pattern may stand in the value of another.
    program: |
      let <K> = 'inner' in
      case ~{'outer' => ~{'inner' => 1, 'more' => 2}~}~ of
        <~{'outer' := ~{K := V}~}~> when 'true' -> V
        <_> when 'true' -> 'absent'
      end
    outcome: "1"

  - id: maps.patterns.alias-keeps-all
    rules: [core.case.match]
    about: An alias names the whole map, and not only the keys of the pattern.
    program: |
      case ~{'a' => 1, 'b' => 2}~ of
        <M = ~{'a' := A}~> when 'true' -> M
        <_> when 'true' -> 'other'
      end
    outcome: "#{a => 1,b => 2}"

  - id: maps.patterns.key-and-value-of-one-name
    rules: [core.case.match]
    about: The key is the outer variable even where its own pattern binds that name.
    program: |
      let <K> = 'a' in
      case ~{'a' => 'b', 'b' => 'c'}~ of <~{K := K}~> when 'true' -> K <_> when 'true' -> 'absent' end
    outcome: "b"

  - id: maps.patterns.key-beside-its-namesake
    rules: [core.case.match]
    about: The key is the outer variable even where an earlier pattern of the clause binds that name.
    program: |
      let <K> = 'a' in
      case <'b', ~{'a' => 1, 'b' => 2}~> of
        <K, ~{K := V}~> when 'true' -> {K, V}
        <X, Y> when 'true' -> 'absent'
      end
    outcome: "{b,1}"

  - id: maps.patterns.key-is-captured
    rules: [core.fun, core.case.match]
    about: A closure captures a variable that it uses only as a key.
    program: |
      let <Getter> = fun (K) -> fun (M) ->
        case M of <~{K := V}~> when 'true' -> V <_> when 'true' -> 'absent' end
      in let <Get> = apply Getter('b') in apply Get(~{'a' => 1, 'b' => 2}~)
    outcome: "2"

  - id: maps.patterns.key-deep-in-a-pattern
    rules: [core.case.match]
    about: An outer variable reaches a key under an alias, a tuple, a head and a tail.
    program: |
      let <K> = 'k' in
      case {[~{'k' => 1}~ | ~{'k' => 2}~]} of
        <All = {[~{K := A}~ | ~{K := B}~]}> when 'true' -> {A, B}
        <_> when 'true' -> 'absent'
      end
    outcome: "{1,2}"
