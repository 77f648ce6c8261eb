# Swapping and dropping clauses.
format: 1
language: equivalence
cases:
  - id: equivalence.case.swap-disjoint
    rules: []
    about: >-
      Clauses that no value both matches may be swapped.
    program: |
      case X of <{A}> when 'true' -> A <[A|B]> when 'true' -> B <_> when 'true' -> 0 end
      % against
      case X of <[A|B]> when 'true' -> B <{A}> when 'true' -> A <_> when 'true' -> 0 end
    outcome: no difference found

  - id: equivalence.case.swap-overlapping
    rules: []
    about: >-
      Clauses that one value both matches may not, however rare it is.
    program: |
      case X of <{'left', _}> when 'true' -> 1 <{_, 'right'}> when 'true' -> 2 <_> when 'true' -> 0 end
      % against
      case X of <{_, 'right'}> when 'true' -> 2 <{'left', _}> when 'true' -> 1 <_> when 'true' -> 0 end
    outcome: different

  - id: equivalence.case.swap-maps
    rules: []
    about: >-
      Map patterns with different keys overlap.
    program: |
      case X of <~{'a':=_}~> when 'true' -> 1 <~{}~> when 'true' -> 2 <_> when 'true' -> 0 end
      % against
      case X of <~{}~> when 'true' -> 2 <~{'a':=_}~> when 'true' -> 1 <_> when 'true' -> 0 end
    outcome: different

  - id: equivalence.case.literal-is-exact-test
    rules: []
    about: >-
      A literal pattern is a test with `=:=`.
    program: |
      case X of <7> when 'true' -> 'yes' <_> when 'true' -> 'no' end
      % against
      case X of <Y> when call 'erlang':'=:='(Y, 7) -> 'yes' <_> when 'true' -> 'no' end
    outcome: no difference found

  - id: equivalence.case.literal-is-not-loose-test
    rules: []
    about: >-
      It is not a test with `==`, which takes the float too.
    program: |
      case X of <7> when 'true' -> 'yes' <_> when 'true' -> 'no' end
      % against
      case X of <Y> when call 'erlang':'=='(Y, 7) -> 'yes' <_> when 'true' -> 'no' end
    outcome: different

  - id: equivalence.case.off-by-one
    rules: []
    about: >-
      Two bounds differ on one integer only.
    program: |
      call 'erlang':'<'(X, 1000)
      % against
      call 'erlang':'=<'(X, 1000)
    outcome: different

  - id: equivalence.case.same-in-both-branches
    rules: []
    about: >-
      A `case` on the two truth values also tests that its subject is one.
    program: |
      case X of <'true'> when 'true' -> Y <'false'> when 'true' -> Y end
      % against
      Y
    outcome: different

  - id: equivalence.case.unpack-a-tuple
    rules: []
    about: >-
      Matching a tuple that was just built is matching its elements.
    program: |
      case {X, Y} of <{A, []}> when 'true' -> A <_> when 'true' -> 0 end
      % against
      case <X, Y> of <A, []> when 'true' -> A <_, B> when 'true' -> 0 end
    outcome: no difference found

  - id: equivalence.case.signed-byte
    rules: []
    about: >-
      The sign of a segment shows from 128 on.
    program: |
      case X of <#{#<B>(8, 1, 'integer', ['signed', 'big'])}#> when 'true' -> B <_> when 'true' -> 0 end
      % against
      case X of <#{#<B>(8, 1, 'integer', ['unsigned', 'big'])}#> when 'true' -> B <_> when 'true' -> 0 end
    outcome: different
