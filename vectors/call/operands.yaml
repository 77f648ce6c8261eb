# The module, the name and the arguments of a call.
format: 1
language: core
cases:
  - id: call.operands.places
    rules: [core.call.argument, core.call.export]
    about: Each argument goes to its own parameter.
    program: |
      module 'places' ['main'/0, 'list'/5] attributes []
        'main'/0 = fun () -> call 'places':'list'(1, 2, call 'erlang':'+'(1, 2), call 'erlang':'+'(2, 2), 5)
        'list'/5 = fun (A, B, C, D, E) -> [A, B, C, D, E]
      end
    outcome: "[1,2,3,4,5]"

  - id: call.operands.order
    rules: [core.call.argument]
    about: The arguments are evaluated from left to right.
    program: |
      call 'erlang':'+'(call 'erlang':'throw'('left'), call 'erlang':'throw'('right'))
    outcome: "exception throw: left"

  - id: call.operands.and-is-strict
    rules: [core.call.argument]
    about: The built-in `and` evaluates its second argument whatever the first is.
    program: |
      call 'erlang':'and'('false', call 'erlang':'throw'('second'))
    outcome: "exception throw: second"

  - id: call.operands.before-undef
    rules: [core.call.argument]
    about: The arguments are evaluated before the function is looked up.
    program: |
      call 'no_such_module':'f'(call 'erlang':'throw'('argument'))
    outcome: "exception throw: argument"

  - id: call.operands.before-badarg
    rules: [core.call.argument]
    about: The arguments are evaluated before the module is found to be no atom.
    program: |
      let <M> = 1 in call M:'f'(call 'erlang':'throw'('argument'))
    outcome: "exception throw: argument"

  - id: call.operands.name-is-no-atom
    rules: [core.call.badarg]
    about: A name that is a string is a bad argument, though the module is there.
    program: |
      let <F> = "abs" in call 'erlang':F(1)
    outcome: "exception error: badarg"

  - id: call.operands.name-is-a-fun
    rules: [core.call.badarg]
    about: A fun cannot stand for the name, and that is noticed before the module is missed.
    program: |
      let <F> = fun () -> 1 in call 'no_such_module':F()
    outcome: "exception error: badarg"

  - id: call.operands.neither-is-an-atom
    rules: [core.call.badarg]
    about: With neither an atom, the reason is the same.
    program: |
      let <M, F> = <{'erlang'}, []> in call M:F(1, 2)
    outcome: "exception error: badarg"
