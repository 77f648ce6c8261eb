format: 1
language: core
cases:
  - id: builtins.binary.match.first
    rules: [core.call.builtin]
    about: The first occurrence is found, as a start and a length.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("abcbc"), call 'erlang':'list_to_binary'("bc"))
    outcome: "{1,2}"

  - id: builtins.binary.match.none
    rules: [core.call.builtin]
    about: A miss is a value and no error.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("abc"), call 'erlang':'list_to_binary'("x"))
    outcome: "nomatch"

  - id: builtins.binary.match.longer
    rules: [core.call.builtin]
    about: Of two that start together, the longer counts.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("abc"), [call 'erlang':'list_to_binary'("a"), call 'erlang':'list_to_binary'("ab")])
    outcome: "{0,2}"

  - id: builtins.binary.match.earlier
    rules: [core.call.builtin]
    about: The one that starts first counts, even if it ends later.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("abcd"), [call 'erlang':'list_to_binary'("bc"), call 'erlang':'list_to_binary'("abcd")])
    outcome: "{0,4}"

  - id: builtins.binary.match.empty-pattern
    rules: [core.call.builtin]
    about: A pattern must have a byte.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("abc"), #{}#)
    outcome: "exception error: badarg"

  - id: builtins.binary.match.scope
    rules: [core.call.builtin]
    about: A position counts from the start of the binary, and not of the scope.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("abab"), call 'erlang':'list_to_binary'("ab"), [{'scope', {1, 3}}])
    outcome: "{2,2}"

  - id: builtins.binary.match.across-the-scope
    rules: [core.call.builtin]
    about: An occurrence must lie wholly in the scope.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("abc"), call 'erlang':'list_to_binary'("bc"), [{'scope', {0, 2}}])
    outcome: "nomatch"

  - id: builtins.binary.match.global
    rules: [core.call.builtin]
    about: The options of `split` are not allowed here.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("abc"), call 'erlang':'list_to_binary'("a"), ['global'])
    outcome: "exception error: badarg"

  - id: builtins.binary.matches.no-overlap
    rules: [core.call.builtin]
    about: Occurrences do not overlap.
    program: |
      call 'binary':'matches'(call 'erlang':'list_to_binary'("aaaaa"), call 'erlang':'list_to_binary'("aa"))
    outcome: "[{0,2},{2,2}]"

  - id: builtins.binary.matches.no-patterns
    rules: [core.call.builtin]
    about: A list must have a pattern in it.
    program: |
      call 'binary':'matches'(call 'erlang':'list_to_binary'("abc"), [])
    outcome: "exception error: badarg"

  - id: builtins.binary.matches.backward-scope
    rules: [core.call.builtin]
    about: A scope may have a negative length.
    program: |
      call 'binary':'matches'(call 'erlang':'list_to_binary'("aaaa"), call 'erlang':'list_to_binary'("a"), [{'scope', {3, -2}}])
    outcome: "[{1,1},{2,1}]"

  - id: builtins.binary.matches.scope-outside
    rules: [core.call.builtin]
    about: A scope must lie in the binary.
    program: |
      call 'binary':'matches'(call 'erlang':'list_to_binary'("a"), call 'erlang':'list_to_binary'("a"), [{'scope', {0, 2}}])
    outcome: "exception error: badarg"

  - id: builtins.binary.split.once
    rules: [core.call.builtin]
    about: It splits at the first occurrence only.
    program: |
      call 'binary':'split'(call 'erlang':'list_to_binary'("a,b,c"), call 'erlang':'list_to_binary'(","))
    outcome: "[<<97>>,<<98,44,99>>]"

  - id: builtins.binary.split.none
    rules: [core.call.builtin]
    about: With no occurrence, the one part is the whole.
    program: |
      call 'binary':'split'(call 'erlang':'list_to_binary'("a"), call 'erlang':'list_to_binary'(","))
    outcome: "[<<97>>]"

  - id: builtins.binary.split.string
    rules: [core.call.builtin]
    about: A string is not searched.
    program: |
      call 'binary':'split'("a,b", call 'erlang':'list_to_binary'(","))
    outcome: "exception error: badarg"

  - id: builtins.binary.split.global
    rules: [core.call.builtin]
    about: Empty parts are kept unless an option says otherwise.
    program: |
      call 'binary':'split'(call 'erlang':'list_to_binary'(",a,,b,"), call 'erlang':'list_to_binary'(","), ['global'])
    outcome: "[<<>>,<<97>>,<<>>,<<98>>,<<>>]"

  - id: builtins.binary.split.trim
    rules: [core.call.builtin]
    about: With `trim`, only the empty parts at the end go.
    program: |
      call 'binary':'split'(call 'erlang':'list_to_binary'(",a,,b,,"), call 'erlang':'list_to_binary'(","), ['global', 'trim'])
    outcome: "[<<>>,<<97>>,<<>>,<<98>>]"

  - id: builtins.binary.split.trim-all
    rules: [core.call.builtin]
    about: With `trim_all`, every empty part goes.
    program: |
      call 'binary':'split'(call 'erlang':'list_to_binary'(",a,,b,"), call 'erlang':'list_to_binary'(","), ['global', 'trim_all'])
    outcome: "[<<97>>,<<98>>]"

  - id: builtins.binary.split.scope
    rules: [core.call.builtin]
    about: The parts reach outside the scope.
    program: |
      call 'binary':'split'(call 'erlang':'list_to_binary'("a,b,c"), call 'erlang':'list_to_binary'(","), [{'scope', {2, 2}}])
    outcome: "[<<97,44,98>>,<<99>>]"

  - id: builtins.binary.split.bare-option
    rules: [core.call.builtin]
    about: The options must be a list.
    program: |
      call 'binary':'split'(call 'erlang':'list_to_binary'("a"), call 'erlang':'list_to_binary'(","), 'global')
    outcome: "exception error: badarg"

  - id: builtins.binary.split.compiled
    rules: [core.call.builtin]
    about: A compiled pattern stands for the pattern.
    program: |
      call 'binary':'split'(call 'erlang':'list_to_binary'("a b,c"), call 'binary':'compile_pattern'([call 'erlang':'list_to_binary'(" "), call 'erlang':'list_to_binary'(",")]), ['global'])
    outcome: "[<<97>>,<<98>>,<<99>>]"

  - id: builtins.binary.compile_pattern.empty
    rules: [core.call.builtin]
    about: One empty binary spoils the list.
    program: |
      call 'binary':'compile_pattern'([call 'erlang':'list_to_binary'("a"), #{}#])
    outcome: "exception error: badarg"

  - id: builtins.binary.match.not-compiled
    rules: [core.call.builtin]
    about: A pair that `compile_pattern` did not give is no pattern.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("a"), {'other', {call 'erlang':'list_to_binary'("a")}})
    outcome: "exception error: badarg"

  - id: builtins.binary.match.compiled
    rules: [core.call.builtin]
    about: One binary can be compiled too.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("abcbc"), call 'binary':'compile_pattern'(call 'erlang':'list_to_binary'("cb")))
    outcome: "{2,2}"

  - id: builtins.binary.match.unknown-pair
    rules: [core.call.builtin]
    about: Only `scope` takes a part.
    program: |
      call 'binary':'match'(call 'erlang':'list_to_binary'("a"), call 'erlang':'list_to_binary'("a"), [{'range', {0, 1}}])
    outcome: "exception error: badarg"

  - id: builtins.binary.matches.several-in-scope
    rules: [core.call.builtin]
    about: With several binaries too, a position counts from the start of the subject.
    program: |
      call 'binary':'matches'(call 'erlang':'list_to_binary'("abcabcabc"), [call 'erlang':'list_to_binary'("a"), call 'erlang':'list_to_binary'("bc")], [{'scope', {3, 5}}])
    outcome: "[{3,1},{4,2},{6,1}]"
