# Primops that no rule covers.
format: 1
language: core
cases:
  - id: primops.stuck.unknown
    rules: [core.try.start]
    about: An unknown primop is stuck, and does not raise `undef`.
    program: |
      try primop 'unknown'(1) of <V> -> V catch <Class, Reason, Details> -> Reason
    outcome: "stuck"

  - id: primops.stuck.builtin-name
    rules: [core.primop.argument]
    about: A built-in is not a primop.
    program: |
      primop 'abs'(call 'erlang':'-'(1))
    outcome: "stuck"

  - id: primops.stuck.match-fail-of-none
    rules: [core.let.start]
    about: "`match_fail` needs an argument."
    program: |
      let <X> = primop 'match_fail'() in X
    outcome: "stuck"

  - id: primops.stuck.match-fail-of-two
    rules: [core.let.bind]
    about: "`match_fail` takes only one argument."
    program: |
      let <X> = 1 in primop 'match_fail'('badmatch', X)
    outcome: "stuck"

  - id: primops.stuck.raise-of-one
    rules: [core.try.catch]
    about: "`raise` needs a reason as well as the details."
    program: |
      try call 'erlang':'throw'('x') of <V> -> V
      catch <Class, Reason, Details> -> primop 'raise'(Details)
    outcome: "stuck"

  - id: primops.stuck.raise-swapped
    rules: [core.try.catch]
    about: "`raise` takes the details first."
    program: |
      try call 'erlang':'throw'('x') of <V> -> V
      catch <Class, Reason, Details> -> primop 'raise'(Reason, Details)
    outcome: "stuck"

  - id: primops.stuck.raise-no-class
    rules: [core.let.bind]
    about: "`raise` is stuck on a pair that holds no class."
    program: |
      let <Details> = {'no_class', []} in primop 'raise'(Details, 'why')
    outcome: "stuck"

  - id: primops.stuck.raw-raise-on-a-trace
    rules: [core.primop.build-stacktrace]
    about: "`raw_raise` takes the details, and not the trace built from them."
    program: |
      try call 'erlang':'throw'('x') of <V> -> V
      catch <Class, Reason, Details> ->
        primop 'raw_raise'(Class, Reason, primop 'build_stacktrace'(Details))
    outcome: "stuck"

  - id: primops.stuck.raw-raise-no-class
    rules: [core.let.bind]
    about: "`raw_raise` is stuck on a pair that holds no class, though it is given one of its own."
    program: |
      let <Details> = {'no_class', []} in primop 'raw_raise'('error', 'why', Details)
    outcome: "stuck"

  - id: primops.stuck.raw-raise-no-class-at-all
    rules: [core.let.bind]
    about: With bad details, a bad class does not give `'badarg'`.
    program: |
      let <Details> = {'no_class', []} in primop 'raw_raise'('none', 'why', Details)
    outcome: "stuck"

  - id: primops.stuck.build-stacktrace-twice
    rules: [core.primop.build-stacktrace]
    about: A trace cannot be built from a trace.
    program: |
      try call 'erlang':'throw'('x') of <V> -> V
      catch <Class, Reason, Details> -> primop 'build_stacktrace'(primop 'build_stacktrace'(Details))
    outcome: "stuck"

  - id: primops.stuck.build-stacktrace-no-class
    rules: [core.let.bind]
    about: "`build_stacktrace` is stuck on a pair that holds no class."
    program: |
      let <Details> = {'no_class', []} in primop 'build_stacktrace'(Details)
    outcome: "stuck"

  - id: primops.stuck.bs-init-writable-of-none
    rules: [core.let.start]
    about: "`bs_init_writable` needs its guess, though it does not use it."
    program: |
      let <B> = primop 'bs_init_writable'() in B
    outcome: "stuck"
