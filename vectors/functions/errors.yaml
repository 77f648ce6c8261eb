# Applying what is no fun, or a fun of another arity.
format: 1
language: core
cases:
  - id: functions.errors.too-few
    rules: [core.apply.badarity]
    about: Too few arguments raise, with the closure itself in the reason.
    program: |
      let <F> = call 'erlang':'hd'([fun (A, B) -> A]) in
      try apply F(1) of <V> -> V
      catch <Class, Reason, Details> ->
        case Reason of
          <{'badarity', {G, Arguments}}> when 'true' -> {apply G(2, 3), Arguments}
          <_> when 'true' -> Reason
        end
    outcome: "{2,[1]}"

  - id: functions.errors.too-many
    rules: [core.apply.badarity]
    about: Arguments left over are not passed to the fun that would be returned.
    program: |
      let <F> = call 'erlang':'hd'([fun (A) -> fun (B) -> B]) in
      try apply F(1, 2) of <V> -> V
      catch <Class, Reason, Details> -> call 'erlang':'element'(2, call 'erlang':'element'(2, Reason))
    outcome: "[1,2]"

  - id: functions.errors.none
    rules: [core.apply.badarity]
    about: With no arguments, the list in the reason is empty.
    program: |
      let <F> = fun 'erlang':'abs'/1 in apply F()
    outcome: "exception error: {badarity,{fun erlang:abs/1,[]}}"

  - id: functions.errors.arguments-before-badarity
    rules: [core.apply.argument]
    about: The arguments are evaluated before they are counted.
    program: |
      let <F> = fun () -> 1 in apply F(call 'erlang':'throw'('argument'))
    outcome: "exception throw: argument"

  - id: functions.errors.arguments-before-badfun
    rules: [core.apply.argument]
    about: The arguments are evaluated before the operator is found to be no fun.
    program: |
      let <F> = 1 in apply F(call 'erlang':'throw'('argument'))
    outcome: "exception throw: argument"

  - id: functions.errors.pair-of-names
    rules: [core.apply.badfun]
    about: A tuple of a module and a name is not a fun.
    program: |
      let <F> = {'erlang', 'abs'} in apply F(-1)
    outcome: "exception error: {badfun,{erlang,abs}}"
