format: 1
language: core
cases:
  - id: builtins.is_atom.boolean
    rules: [core.call.builtin]
    about: A truth value is an atom.
    program: |
      call 'erlang':'is_atom'('true')
    outcome: "true"

  - id: builtins.is_atom.nil
    rules: [core.call.builtin]
    about: The empty list is not an atom.
    program: |
      call 'erlang':'is_atom'([])
    outcome: "false"

  - id: builtins.is_boolean.false
    rules: [core.call.builtin]
    about: The test is of the type and not of the truth.
    program: |
      call 'erlang':'is_boolean'('false')
    outcome: "true"

  - id: builtins.is_boolean.other-atom
    rules: [core.call.builtin]
    about: Other atoms are not truth values.
    program: |
      call 'erlang':'is_boolean'('yes')
    outcome: "false"

  - id: builtins.is_integer.large
    rules: [core.call.builtin]
    about: A large integer is an integer like any other.
    program: |
      call 'erlang':'is_integer'(18446744073709551616)
    outcome: "true"

  - id: builtins.is_integer.whole-float
    rules: [core.call.builtin]
    about: A whole float is not an integer.
    program: |
      call 'erlang':'is_integer'(1.0)
    outcome: "false"

  - id: builtins.is_float.whole
    rules: [core.call.builtin]
    about: A whole float is a float.
    program: |
      call 'erlang':'is_float'(1.0)
    outcome: "true"

  - id: builtins.is_float.integer
    rules: [core.call.builtin]
    about: An integer is not a float.
    program: |
      call 'erlang':'is_float'(1)
    outcome: "false"

  - id: builtins.is_number.float
    rules: [core.call.builtin]
    about: A float is a number.
    program: |
      call 'erlang':'is_number'(0.5)
    outcome: "true"

  - id: builtins.is_number.atom
    rules: [core.call.builtin]
    about: An atom of digits is not a number.
    program: |
      call 'erlang':'is_number'('1')
    outcome: "false"

  - id: builtins.is_list.improper
    rules: [core.call.builtin]
    about: Only the first cons is looked at.
    program: |
      call 'erlang':'is_list'(['a' | 'b'])
    outcome: "true"

  - id: builtins.is_list.nil
    rules: [core.call.builtin]
    about: The empty list is a list.
    program: |
      call 'erlang':'is_list'([])
    outcome: "true"

  - id: builtins.is_list.tuple
    rules: [core.call.builtin]
    about: The empty tuple is not a list.
    program: |
      call 'erlang':'is_list'({})
    outcome: "false"

  - id: builtins.is_tuple.empty
    rules: [core.call.builtin]
    about: A tuple may have no elements.
    program: |
      call 'erlang':'is_tuple'({})
    outcome: "true"

  - id: builtins.is_tuple.cons
    rules: [core.call.builtin]
    about: A cons is not a pair in this sense.
    program: |
      call 'erlang':'is_tuple'(['a' | 'b'])
    outcome: "false"

  - id: builtins.is_record.any-size
    rules: [core.call.builtin]
    about: With no size, the tag alone decides.
    program: |
      call 'erlang':'is_record'({'point', 1, 2}, 'point')
    outcome: "true"

  - id: builtins.is_record.empty
    rules: [core.call.builtin]
    about: The empty tuple has no tag.
    program: |
      call 'erlang':'is_record'({}, 'point')
    outcome: "false"

  - id: builtins.is_record.tag-not-atom
    rules: [core.call.builtin]
    about: The tag must be an atom.
    program: |
      call 'erlang':'is_record'({1}, 1)
    outcome: "exception error: badarg"

  - id: builtins.is_record.size
    rules: [core.call.builtin]
    about: The size counts the tag.
    program: |
      call 'erlang':'is_record'({'point', 1, 2}, 'point', 3)
    outcome: "true"

  - id: builtins.is_record.wrong-size
    rules: [core.call.builtin]
    about: The right tag does not make up for the size.
    program: |
      call 'erlang':'is_record'({'point', 1, 2}, 'point', 2)
    outcome: "false"

  - id: builtins.is_record.wrong-tag
    rules: [core.call.builtin]
    about: The right size does not make up for the tag.
    program: |
      call 'erlang':'is_record'({'line', 1, 2}, 'point', 3)
    outcome: "false"

  - id: builtins.is_record.size-not-integer
    rules: [core.call.builtin]
    about: The size is checked even if the term is no tuple.
    program: |
      call 'erlang':'is_record'('a', 'point', 'two')
    outcome: "exception error: badarg"
    differs:
      - peer: otp
        releases: ["29"]
        outcome: "false"
        because: A size that is not an integer gives `false`, and no exception.

  - id: builtins.is_map.empty
    rules: [core.call.builtin]
    about: A map may have no entries.
    program: |
      call 'erlang':'is_map'(~{}~)
    outcome: "true"

  - id: builtins.is_map.list
    rules: [core.call.builtin]
    about: A list of pairs is not a map.
    program: |
      call 'erlang':'is_map'([{'a', 1}])
    outcome: "false"

  - id: builtins.is_bitstring.odd-size
    rules: [core.call.builtin]
    about: A bitstring may have any number of bits.
    program: |
      call 'erlang':'is_bitstring'(#{#<1>(3, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "true"

  - id: builtins.is_bitstring.string
    rules: [core.call.builtin]
    about: A string is a list, and not a bitstring.
    program: |
      call 'erlang':'is_bitstring'("a")
    outcome: "false"

  - id: builtins.is_binary.empty
    rules: [core.call.builtin]
    about: No bits make a whole number of bytes.
    program: |
      call 'erlang':'is_binary'(#{}#)
    outcome: "true"

  - id: builtins.is_binary.odd-size
    rules: [core.call.builtin]
    about: A binary has no bits left over.
    program: |
      call 'erlang':'is_binary'(#{#<1>(9, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "false"

  - id: builtins.is_function.undefined
    rules: [core.call.builtin]
    about: An external fun is a fun whether or not it is defined.
    program: |
      call 'erlang':'is_function'(fun 'nowhere':'nothing'/0)
    outcome: "true"

  - id: builtins.is_function.pair
    rules: [core.call.builtin]
    about: A pair of names is not a fun.
    program: |
      call 'erlang':'is_function'({'lists', 'map'})
    outcome: "false"

  - id: builtins.is_function.arity
    rules: [core.call.builtin]
    about: A closure has the arity of its expression.
    program: |
      call 'erlang':'is_function'(fun (X) -> X, 1)
    outcome: "true"

  - id: builtins.is_function.huge-arity
    rules: [core.call.builtin]
    about: An arity that no fun can have is no error.
    program: |
      call 'erlang':'is_function'(fun (X) -> X, 18446744073709551616)
    outcome: "false"

  - id: builtins.is_function.negative-arity
    rules: [core.call.builtin]
    about: A negative arity is an error, whatever the term.
    program: |
      call 'erlang':'is_function'('a', -1)
    outcome: "exception error: badarg"

  - id: builtins.is_pid.name
    rules: [core.call.builtin]
    about: The name of a process is not a pid.
    program: |
      call 'erlang':'is_pid'('init')
    outcome: "false"

  - id: builtins.is_reference.integer
    rules: [core.call.builtin]
    about: An integer is not a reference.
    program: |
      call 'erlang':'is_reference'(0)
    outcome: "false"

  - id: builtins.is_port.integer
    rules: [core.call.builtin]
    about: An integer is not a port.
    program: |
      call 'erlang':'is_port'(0)
    outcome: "false"

  - id: builtins.pid_to_list.name
    rules: [core.call.builtin]
    about: The name of a process has no such text.
    program: |
      call 'erlang':'pid_to_list'('init')
    outcome: "exception error: badarg"

  - id: builtins.ref_to_list.integer
    rules: [core.call.builtin]
    about: Only a reference has such a text.
    program: |
      call 'erlang':'ref_to_list'(0)
    outcome: "exception error: badarg"
