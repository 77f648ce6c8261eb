format: 1
language: core
cases:
  - id: builtins.tuple_size.nested
    rules: [core.call.builtin]
    about: An element counts once, whatever it holds.
    program: |
      call 'erlang':'tuple_size'({'a', {'b', 'c'}})
    outcome: "2"

  - id: builtins.tuple_size.list
    rules: [core.call.builtin]
    about: A list has no such size.
    program: |
      call 'erlang':'tuple_size'(['a'])
    outcome: "exception error: badarg"

  - id: builtins.element.last
    rules: [core.call.builtin]
    about: Positions count from 1 up to the size.
    program: |
      call 'erlang':'element'(2, {'a', 'b'})
    outcome: "b"

  - id: builtins.element.zero
    rules: [core.call.builtin]
    about: There is no position 0.
    program: |
      call 'erlang':'element'(0, {'a'})
    outcome: "exception error: badarg"

  - id: builtins.element.past-the-end
    rules: [core.call.builtin]
    about: There is no position after the last.
    program: |
      call 'erlang':'element'(2, {'a'})
    outcome: "exception error: badarg"

  - id: builtins.setelement.first
    rules: [core.call.builtin]
    about: The other elements stay as they were.
    program: |
      call 'erlang':'setelement'(1, {'a', 'b'}, 'c')
    outcome: "{c,b}"

  - id: builtins.setelement.past-the-end
    rules: [core.call.builtin]
    about: It cannot make a tuple longer.
    program: |
      call 'erlang':'setelement'(3, {'a', 'b'}, 'c')
    outcome: "exception error: badarg"

  - id: builtins.append_element.tuple
    rules: [core.call.builtin]
    about: The value becomes one element, even if it is a tuple.
    program: |
      call 'erlang':'append_element'({'a'}, {'b'})
    outcome: "{a,{b}}"

  - id: builtins.append_element.list
    rules: [core.call.builtin]
    about: It does not add to a list.
    program: |
      call 'erlang':'append_element'([], 'a')
    outcome: "exception error: badarg"

  - id: builtins.insert_element.front
    rules: [core.call.builtin]
    about: The elements from that position on move up.
    program: |
      call 'erlang':'insert_element'(1, {'a', 'b'}, 'c')
    outcome: "{c,a,b}"

  - id: builtins.insert_element.end
    rules: [core.call.builtin]
    about: The position may be one past the last.
    program: |
      call 'erlang':'insert_element'(3, {'a', 'b'}, 'c')
    outcome: "{a,b,c}"

  - id: builtins.insert_element.gap
    rules: [core.call.builtin]
    about: It cannot leave a gap.
    program: |
      call 'erlang':'insert_element'(4, {'a', 'b'}, 'c')
    outcome: "exception error: badarg"

  - id: builtins.delete_element.middle
    rules: [core.call.builtin]
    about: The later elements move down.
    program: |
      call 'erlang':'delete_element'(2, {'a', 'b', 'c'})
    outcome: "{a,c}"

  - id: builtins.delete_element.empty
    rules: [core.call.builtin]
    about: The empty tuple has nothing to delete.
    program: |
      call 'erlang':'delete_element'(1, {})
    outcome: "exception error: badarg"

  - id: builtins.make_tuple.copies
    rules: [core.call.builtin]
    about: Every element is the value.
    program: |
      call 'erlang':'make_tuple'(3, 'a')
    outcome: "{a,a,a}"

  - id: builtins.make_tuple.too-large
    rules: [core.call.builtin]
    about: A tuple has fewer than 2^24 elements.
    program: |
      call 'erlang':'make_tuple'(16777216, 'a')
    outcome: "exception error: badarg"

  - id: builtins.make_tuple.later-wins
    rules: [core.call.builtin]
    about: Of two values for one position, the later stays.
    program: |
      call 'erlang':'make_tuple'(3, 'x', [{2, 'a'}, {2, 'b'}])
    outcome: "{x,b,x}"

  - id: builtins.make_tuple.outside
    rules: [core.call.builtin]
    about: Each position must lie in the tuple.
    program: |
      call 'erlang':'make_tuple'(1, 'x', [{2, 'a'}])
    outcome: "exception error: badarg"

  - id: builtins.tuple_to_list.shallow
    rules: [core.call.builtin]
    about: Only the outer tuple becomes a list.
    program: |
      call 'erlang':'tuple_to_list'({'a', {'b'}})
    outcome: "[a,{b}]"

  - id: builtins.tuple_to_list.list
    rules: [core.call.builtin]
    about: A list is not accepted as it is.
    program: |
      call 'erlang':'tuple_to_list'([])
    outcome: "exception error: badarg"

  - id: builtins.list_to_tuple.shallow
    rules: [core.call.builtin]
    about: Only the outer list becomes a tuple.
    program: |
      call 'erlang':'list_to_tuple'(['a', ['b']])
    outcome: "{a,[b]}"

  - id: builtins.list_to_tuple.improper
    rules: [core.call.builtin]
    about: The list must be proper.
    program: |
      call 'erlang':'list_to_tuple'(['a' | 'b'])
    outcome: "exception error: badarg"
