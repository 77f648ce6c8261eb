# The primops that raise, and those that read the details of an exception.
format: 1
language: core
cases:
  - id: primops.raising.match-fail-atom
    rules: [core.primop.match-fail]
    about: An atom is the reason as it stands.
    program: |
      primop 'match_fail'('if_clause')
    outcome: "exception error: if_clause"

  - id: primops.raising.match-fail-any-tag
    rules: [core.primop.match-fail]
    about: A tuple with a tag that no compiler uses is kept whole.
    program: |
      primop 'match_fail'({'unheard_of', 1, 2})
    outcome: "exception error: {unheard_of,1,2}"

  - id: primops.raising.tag-at-run-time
    rules: [core.primop.argument, core.primop.function-clause]
    about: The tag is special also in a tuple that is computed.
    program: |
      primop 'match_fail'(call 'erlang':'hd'([{'function_clause', 1}]))
    outcome: "exception error: function_clause"
    differs:
      - peer: otp
        because: OTP's compiler crashes unless the argument of `match_fail` is written out as data.

  - id: primops.raising.tag-must-be-first
    rules: [core.primop.match-fail]
    about: The atom `function_clause` is special only as the tag.
    program: |
      primop 'match_fail'({'case_clause', 'function_clause'})
    outcome: "exception error: {case_clause,function_clause}"

  - id: primops.raising.function-clause-of-none
    rules: [core.primop.function-clause]
    about: The tag alone stands for a function of no arguments.
    program: |
      primop 'match_fail'({'function_clause'})
    outcome: "exception error: function_clause"

  - id: primops.raising.function-clause-of-two
    rules: [core.primop.function-clause, core.try.catch]
    about: A handler sees none of the arguments in the reason.
    program: |
      let <F> = fun (A, B) -> primop 'match_fail'({'function_clause', A, B}) in
      try apply F(1, 2) of <V> -> V catch <Class, Reason, Details> -> {Class, Reason}
    outcome: "{error,function_clause}"

  - id: primops.raising.raise-exit
    rules: [core.primop.raise]
    about: An exit that is raised again stays an exit.
    program: |
      try call 'erlang':'exit'('why') of <V> -> V
      catch <Class, Reason, Details> -> primop 'raise'(Details, Reason)
    outcome: "exception exit: why"

  - id: primops.raising.raise-keeps-the-trace
    rules: [core.primop.raise, core.catch.error]
    about: An error that is raised again keeps its trace.
    program: |
      catch try call 'erlang':'raise'('error', 'old', [{'m', 'f', 0, []}]) of <V> -> V
            catch <Class, Reason, Details> -> primop 'raise'(Details, 'new')
    outcome: "{'EXIT',{new,[{m,f,0,[]}]}}"

  - id: primops.raising.details-outlive-the-handler
    rules: [core.primop.raise]
    about: Details can be raised after their handler has ended and another exception has been caught.
    program: |
      let <Saved> = try call 'erlang':'exit'('first') of <V> -> V catch <Class, Reason, Details> -> Details in
      do catch call 'erlang':'error'('second')
         primop 'raise'(Saved, 'third')
    outcome: "exception exit: third"

  - id: primops.raising.raw-raise-keeps-the-trace
    rules: [core.primop.raw-raise, core.catch.error]
    about: "`raw_raise` takes only the trace from the details."
    program: |
      catch try call 'erlang':'raise'('throw', 'old', [{'m', 'f', 0, []}]) of <V> -> V
            catch <Class, Reason, Details> -> primop 'raw_raise'('error', 'new', Details)
    outcome: "{'EXIT',{new,[{m,f,0,[]}]}}"

  - id: primops.raising.raw-raise-then-raise
    rules: [core.primop.raw-raise, core.primop.raise]
    about: The details of what `raw_raise` raised hold the new class.
    program: |
      try try call 'erlang':'error'('old') of <V> -> V
      catch <C, R, D> -> primop 'raw_raise'('throw', R, D)
      of <V> -> V catch <Class, Reason, Details> -> primop 'raise'(Details, Reason)
    outcome: "exception throw: old"

  - id: primops.raising.raw-raise-no-atom
    rules: [core.primop.raw-raise-badarg]
    about: A class that is not even an atom gives `'badarg'` as a value.
    program: |
      try call 'erlang':'exit'('old') of <V> -> V
      catch <Class, Reason, Details> -> {primop 'raw_raise'(1, 'new', Details)}
    outcome: "{badarg}"

  - id: primops.raising.raw-raise-order
    rules: [core.primop.argument]
    about: The arguments of a primop are evaluated from left to right.
    program: |
      try call 'erlang':'exit'('old') of <V> -> V
      catch <Class, Reason, Details> ->
        primop 'raw_raise'(call 'erlang':'throw'('left'), call 'erlang':'throw'('right'), Details)
    outcome: "exception throw: left"

  - id: primops.raising.raw-raise-places
    rules: [core.primop.argument, core.primop.raw-raise]
    about: A computed argument keeps its place between the others.
    program: |
      try call 'erlang':'exit'('old') of <V> -> V
      catch <Class, Reason, Details> -> primop 'raw_raise'('throw', call 'erlang':'+'(1, 1), Details)
    outcome: "exception throw: 2"

  - id: primops.raising.trace-then-raise
    rules: [core.primop.build-stacktrace, core.primop.raise]
    about: Building the trace does not use up the details.
    program: |
      try call 'erlang':'raise'('throw', 'old', [{'m', 'f', 0, []}, {'n', 'g', [1], []}]) of <V> -> V
      catch <Class, Reason, Details> ->
        let <Trace> = primop 'build_stacktrace'(Details) in primop 'raise'(Details, Trace)
    outcome: "exception throw: [{m,f,0,[]},{n,g,[1],[]}]"
