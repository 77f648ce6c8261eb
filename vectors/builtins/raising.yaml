format: 1
language: core
cases:
  - id: builtins.error.reason
    rules: [core.call.builtin]
    about: The reason is raised as it is.
    program: |
      call 'erlang':'error'({'any', ['term']})
    outcome: "exception error: {any,[term]}"

  - id: builtins.error.arguments
    rules: [core.call.builtin]
    about: The arguments are no part of the reason.
    program: |
      call 'erlang':'error'('oops', [1, 2])
    outcome: "exception error: oops"

  - id: builtins.error.options
    rules: [core.call.builtin]
    about: Options that make no sense do not change the error.
    program: |
      call 'erlang':'error'('oops', 'none', 'not_a_list')
    outcome: "exception error: oops"

  - id: builtins.nif_error.reason
    rules: [core.call.builtin]
    about: It raises an ordinary error.
    program: |
      call 'erlang':'nif_error'('undef')
    outcome: "exception error: undef"

  - id: builtins.nif_error.arguments
    rules: [core.call.builtin]
    about: The arguments are no part of the reason.
    program: |
      call 'erlang':'nif_error'('oops', [])
    outcome: "exception error: oops"

  - id: builtins.exit.normal
    rules: [core.call.builtin]
    about: Even the reason `normal` is raised.
    program: |
      call 'erlang':'exit'('normal')
    outcome: "exception exit: normal"

  - id: builtins.throw.uncaught
    rules: [core.call.builtin]
    about: A throw keeps its class when nothing catches it.
    program: |
      call 'erlang':'throw'('ball')
    outcome: "exception throw: ball"

  - id: builtins.raise.class
    rules: [core.call.builtin]
    about: The class is an argument.
    program: |
      call 'erlang':'raise'('throw', 'ball', [])
    outcome: "exception throw: ball"

  - id: builtins.raise.frames
    rules: [core.call.builtin]
    about: A frame may come with or without details, and may name a fun.
    program: |
      call 'erlang':'raise'('exit', 'gone', [{'m', 'f', 0}, {'m', 'g', ['a'], []}, {fun 'm':'h'/0, []}])
    outcome: "exception exit: gone"

  - id: builtins.raise.bad-class
    rules: [core.call.builtin]
    about: An unknown class gives the value `badarg`, and raises nothing.
    program: |
      call 'erlang':'raise'('warning', 'oops', [])
    outcome: "badarg"

  - id: builtins.raise.bad-trace
    rules: [core.call.builtin]
    about: A trace that is not a list of frames gives the value `badarg`.
    program: |
      call 'erlang':'raise'('error', 'oops', ['frame'])
    outcome: "badarg"

  - id: builtins.raise.bad-details
    rules: [core.call.builtin]
    about: The details of a frame must be a list.
    program: |
      call 'erlang':'raise'('error', 'oops', [{'m', 'f', 0, 'here'}])
    outcome: "badarg"

  - id: builtins.raise.improper-trace
    rules: [core.call.builtin]
    about: A trace must be a proper list.
    program: |
      call 'erlang':'raise'('error', 'oops', [{'m', 'f', 0} | 'more'])
    outcome: "badarg"

  - id: builtins.raise.short-frame
    rules: [core.call.builtin]
    about: A frame that names a function has its arity or arguments too.
    program: |
      call 'erlang':'raise'('error', 'oops', [{'m', 'f'}])
    outcome: "badarg"
