# Each form of pattern, against values that nearly match it.
format: 1
language: core
cases:
  - id: patterns.matching.atom
    rules: [core.case.mismatch]
    about: An atom matches neither a longer atom nor the string of its name.
    program: |
      let <Test> = fun (V) -> case V of <'a'> when 'true' -> 'yes' <_> when 'true' -> 'no' end in
      {apply Test('a'), apply Test('ab'), apply Test("a")}
    outcome: "{yes,no,no}"

  - id: patterns.matching.float
    rules: [core.case.mismatch]
    about: A float matches itself, and not the equal integer.
    program: |
      let <Test> = fun (V) -> case V of <2.0> when 'true' -> 'yes' <_> when 'true' -> 'no' end in
      {apply Test(2.0), apply Test(2)}
    outcome: "{yes,no}"

  - id: patterns.matching.zero
    rules: [core.case.mismatch]
    about: The pattern `0.0` does not match the negative zero.
    program: |
      case -0.0 of
        <0.0> when 'true' -> 'plus'
        <-0.0> when 'true' -> 'minus'
        <_> when 'true' -> 'other'
      end
    outcome: "minus"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "plus"
        because: Before release 27, `0.0` and `-0.0` are exactly equal.

  - id: patterns.matching.big-integer
    rules: [core.case.mismatch]
    about: A large integer is matched by all its digits, and not by its lowest 64 bits.
    program: |
      case call 'erlang':'+'(18446744073709551616, 1) of
        <1> when 'true' -> 'low_bits'
        <18446744073709551617> when 'true' -> 'whole'
        <_> when 'true' -> 'other'
      end
    outcome: "whole"

  - id: patterns.matching.nil
    rules: [core.case.mismatch]
    about: The pattern `[]` matches neither the atom `nil` nor a list of one empty list.
    program: |
      let <Test> = fun (V) -> case V of <[]> when 'true' -> 'yes' <_> when 'true' -> 'no' end in
      {apply Test([]), apply Test('nil'), apply Test([[]])}
    outcome: "{yes,no,no}"

  - id: patterns.matching.tuple-size
    rules: [core.case.mismatch]
    about: A tuple pattern matches neither a longer nor a shorter tuple.
    program: |
      case {1, 2} of
        <{A}> when 'true' -> 'one'
        <{A, B, C}> when 'true' -> 'three'
        <{A, B}> when 'true' -> [B, A]
        <_> when 'true' -> 'other'
      end
    outcome: "[2,1]"

  - id: patterns.matching.empty-tuple
    rules: [core.case.mismatch]
    about: The empty tuple is not the empty list.
    program: |
      case {} of <[]> when 'true' -> 'list' <{}> when 'true' -> 'tuple' <_> when 'true' -> 'other' end
    outcome: "tuple"

  - id: patterns.matching.cons-is-no-pair
    rules: [core.case.mismatch]
    about: A tuple of two does not match a cons.
    program: |
      case [1 | 2] of
        <{A, B}> when 'true' -> 'tuple'
        <[A | B]> when 'true' -> {A, B}
        <_> when 'true' -> 'other'
      end
    outcome: "{1,2}"

  - id: patterns.matching.list-length
    rules: [core.case.mismatch]
    about: A list pattern with no bar matches only a list of its length.
    program: |
      case [1, 2, 3] of
        <[A, B]> when 'true' -> 'two'
        <[A, B, C, D]> when 'true' -> 'four'
        <[A, B, C]> when 'true' -> {A, B, C}
        <_> when 'true' -> 'other'
      end
    outcome: "{1,2,3}"

  - id: patterns.matching.improper
    rules: [core.case.mismatch]
    about: A list pattern with no bar does not match an improper list.
    program: |
      case [1, 2 | 3] of
        <[A, B]> when 'true' -> 'proper'
        <[A, B | 3]> when 'true' -> {A, B}
        <_> when 'true' -> 'other'
      end
    outcome: "{1,2}"

  - id: patterns.matching.empty-tail
    rules: [core.case.match]
    about: The tail after the last element is the empty list.
    program: |
      case [1, 2] of <[A, B | T]> when 'true' -> T <_> when 'true' -> 'other' end
    outcome: "[]"

  - id: patterns.matching.string
    rules: [core.case.match]
    about: A string in a pattern is a list of its characters.
    program: |
      case [104, 105] of
        <"h"> when 'true' -> 'prefix'
        <"hi"> when 'true' -> 'whole'
        <_> when 'true' -> 'other'
      end
    outcome: "whole"

  - id: patterns.matching.late-failure
    rules: [core.case.mismatch]
    about: What a pattern matched before it failed is not bound in the next clause.
    program: |
      let <X> = 'outer' in
      case {'inner', 2} of <{X, 1}> when 'true' -> X <_> when 'true' -> X end
    outcome: "outer"

  - id: patterns.matching.underscore
    rules: [core.case.match]
    about: The variable `_` is bound, and can be used.
    program: |
      case {1} of <{_}> when 'true' -> _ <X> when 'true' -> 'other' end
    outcome: "1"

  - id: patterns.matching.alias-can-fail
    rules: [core.case.mismatch]
    about: An alias matches only what its pattern matches.
    program: |
      case 2 of <X = 1> when 'true' -> 'one' <X = 2> when 'true' -> {X} <_> when 'true' -> 'other' end
    outcome: "{2}"

  - id: patterns.matching.alias-of-an-alias
    rules: [core.case.match]
    about: Aliases can be stacked, and each names the whole.
    program: |
      case {1} of <A = B = {C}> when 'true' -> [A, B, C] <_> when 'true' -> 'other' end
    outcome: "[{1},{1},1]"

  - id: patterns.matching.alias-inside
    rules: [core.case.match]
    about: An alias within a pattern names only its own part.
    program: |
      case [{1}, 2, 3] of
        <[H = {X} | T = [Y | _]]> when 'true' -> {H, X, T, Y}
        <_> when 'true' -> 'other'
      end
    outcome: "{{1},1,[2,3],2}"

  - id: patterns.matching.fun
    rules: [core.case.mismatch]
    about: Only a variable matches a closure.
    program: |
      let <X> = 1 in
      case fun () -> X of
        <{A}> when 'true' -> 'tuple'
        <~{}~> when 'true' -> 'map'
        <F> when 'true' -> apply F()
      end
    outcome: "1"

  - id: patterns.matching.hides-in-every-position
    rules: [core.case.match]
    about: A variable hides an outer one from wherever in the pattern it stands.
    program: |
      let <A, B, C, D, E, F> = <0, 0, 0, 0, 0, 0> in
      case {[1 | 2], ~{'k' => 3}~, #{#<4>(8, 1, 'integer', ['unsigned', 'big'])}#, {5}} of
        <{[A | B], ~{'k' := C}~, #{#<D>(8, 1, 'integer', ['unsigned', 'big'])}#, E = {F}}> when 'true' ->
          {A, B, C, D, E, F}
        <_> when 'true' -> 'other'
      end
    outcome: "{1,2,3,4,{5},5}"
