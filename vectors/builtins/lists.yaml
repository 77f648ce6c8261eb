format: 1
language: core
cases:
  - id: builtins.hd.improper
    rules: [core.call.builtin]
    about: Any cons has a head.
    program: |
      call 'erlang':'hd'(['a' | 'b'])
    outcome: "a"

  - id: builtins.hd.empty
    rules: [core.call.builtin]
    about: The empty list has no head.
    program: |
      call 'erlang':'hd'([])
    outcome: "exception error: badarg"

  - id: builtins.tl.improper
    rules: [core.call.builtin]
    about: The tail need not be a list.
    program: |
      call 'erlang':'tl'(['a' | 'b'])
    outcome: "b"

  - id: builtins.tl.empty
    rules: [core.call.builtin]
    about: The empty list has no tail.
    program: |
      call 'erlang':'tl'([])
    outcome: "exception error: badarg"

  - id: builtins.length.nested
    rules: [core.call.builtin]
    about: An element counts once, whatever it holds.
    program: |
      call 'erlang':'length'(['a', ['b', 'c'], []])
    outcome: "3"

  - id: builtins.length.improper
    rules: [core.call.builtin]
    about: An improper list has no length.
    program: |
      call 'erlang':'length'(['a', 'b' | 'c'])
    outcome: "exception error: badarg"

  - id: builtins.concatenate.lists
    rules: [core.call.builtin]
    about: The elements of both lists keep their order.
    program: |
      call 'erlang':'++'(['a', 'b'], ['c'])
    outcome: "[a,b,c]"

  - id: builtins.concatenate.empty
    rules: [core.call.builtin]
    about: After an empty list, any term is the result as it stands.
    program: |
      call 'erlang':'++'([], 'b')
    outcome: "b"

  - id: builtins.concatenate.improper
    rules: [core.call.builtin]
    about: The first list must be proper, even with nothing to add.
    program: |
      call 'erlang':'++'(['a' | 'b'], [])
    outcome: "exception error: badarg"

  - id: builtins.append.tail
    rules: [core.call.builtin]
    about: The second argument becomes the tail.
    program: |
      call 'erlang':'append'(['a'], 'b')
    outcome: "[a|b]"

  - id: builtins.append.atom
    rules: [core.call.builtin]
    about: The first argument must be a list.
    program: |
      call 'erlang':'append'('a', [])
    outcome: "exception error: badarg"

  - id: builtins.difference.occurrences
    rules: [core.call.builtin]
    about: Each element on the right removes the first that is left of its kind.
    program: |
      call 'erlang':'--'(['a', 'b', 'a', 'c', 'a'], ['a', 'a', 'd'])
    outcome: "[b,c,a]"

  - id: builtins.difference.exact
    rules: [core.call.builtin]
    about: Elements are compared exactly.
    program: |
      call 'erlang':'--'([1, 1.0], [1.0])
    outcome: "[1]"

  - id: builtins.difference.improper
    rules: [core.call.builtin]
    about: The second list must be proper, even with nothing to remove.
    program: |
      call 'erlang':'--'([], ['a' | 'b'])
    outcome: "exception error: badarg"

  - id: builtins.subtract.order
    rules: [core.call.builtin]
    about: What is left keeps its order.
    program: |
      call 'erlang':'subtract'(['c', 'b', 'a'], ['b'])
    outcome: "[c,a]"

  - id: builtins.subtract.atom
    rules: [core.call.builtin]
    about: The first argument must be a list.
    program: |
      call 'erlang':'subtract'('a', [])
    outcome: "exception error: badarg"

  - id: builtins.lists.reverse.tail
    rules: [core.call.builtin]
    about: The tail is not reversed.
    program: |
      call 'lists':'reverse'(['a', 'b'], ['c', 'd'])
    outcome: "[b,a,c,d]"

  - id: builtins.lists.reverse.improper
    rules: [core.call.builtin]
    about: An improper list cannot be reversed.
    program: |
      call 'lists':'reverse'(['a' | 'b'], [])
    outcome: "exception error: badarg"

  - id: builtins.lists.member.exact
    rules: [core.call.builtin]
    about: Elements are compared exactly.
    program: |
      call 'lists':'member'(1, [1.0])
    outcome: "false"

  - id: builtins.lists.member.found-early
    rules: [core.call.builtin]
    about: The search stops before it meets the improper tail.
    program: |
      call 'lists':'member'('a', ['a' | 'b'])
    outcome: "true"

  - id: builtins.lists.member.improper
    rules: [core.call.builtin]
    about: A search that reaches an improper tail fails.
    program: |
      call 'lists':'member'('c', ['a' | 'b'])
    outcome: "exception error: badarg"

  - id: builtins.lists.keyfind.by-value
    rules: [core.call.builtin]
    about: Keys are compared by value, and the first match counts.
    program: |
      call 'lists':'keyfind'(1, 1, [{1.0, 'a'}, {1, 'b'}])
    outcome: "{1.0,a}"

  - id: builtins.lists.keyfind.skips
    rules: [core.call.builtin]
    about: Elements that are not tuples, or are too short, are passed over.
    program: |
      call 'lists':'keyfind'('k', 2, ['k', {'k'}, {'a', 'k'}])
    outcome: "{a,k}"

  - id: builtins.lists.keyfind.none
    rules: [core.call.builtin]
    about: A key that is not there gives `false`.
    program: |
      call 'lists':'keyfind'('k', 1, [{'a'}])
    outcome: "false"

  - id: builtins.lists.keyfind.position-zero
    rules: [core.call.builtin]
    about: The position is checked even if the list is empty.
    program: |
      call 'lists':'keyfind'('k', 0, [])
    outcome: "exception error: badarg"

  - id: builtins.lists.keymember.found
    rules: [core.call.builtin]
    about: It gives a truth value and not the tuple.
    program: |
      call 'lists':'keymember'('b', 2, [{'a', 'b'}])
    outcome: "true"

  - id: builtins.lists.keymember.improper
    rules: [core.call.builtin]
    about: A search that reaches an improper tail fails.
    program: |
      call 'lists':'keymember'('b', 1, [{'a', 'b'} | 'c'])
    outcome: "exception error: badarg"

  - id: builtins.lists.keysearch.found
    rules: [core.call.builtin]
    about: The tuple comes back under the tag `value`.
    program: |
      call 'lists':'keysearch'('a', 1, [{'a', 'b'}])
    outcome: "{value,{a,b}}"

  - id: builtins.lists.keysearch.float-position
    rules: [core.call.builtin]
    about: The position must be an integer.
    program: |
      call 'lists':'keysearch'('a', 1.0, [{'a', 'b'}])
    outcome: "exception error: badarg"
