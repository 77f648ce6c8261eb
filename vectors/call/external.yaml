# External funs, and the built-ins named `apply`.
format: 1
language: core
cases:
  - id: call.external.need-not-exist
    rules: [core.value]
    about: An external fun is a value though its module does not exist.
    program: |
      fun 'no_such_module':'f'/3
    outcome: "fun no_such_module:f/3"

  - id: call.external.undef-when-applied
    rules: [core.apply.external, core.call.undef]
    about: Applying an external fun for a missing function is `undef`.
    program: |
      let <F> = fun 'no_such_module':'f'/1 in apply F(1)
    outcome: "exception error: undef"

  - id: call.external.badarity-before-undef
    rules: [core.apply.badarity]
    about: The arguments are counted before the function is looked up.
    program: |
      let <F> = fun 'no_such_module':'f'/1 in apply F(1, 2)
    outcome: "exception error: {badarity,{fun no_such_module:f/1,[1,2]}}"

  - id: call.external.arity-is-fixed
    rules: [core.apply.badarity]
    about: An external fun does not reach the built-in of its name at another arity.
    program: |
      let <F> = fun 'erlang':'-'/2 in apply F(1)
    outcome: "exception error: {badarity,{fun erlang:'-'/2,[1]}}"

  - id: call.external.exported
    rules: [core.apply.external, core.call.export]
    about: An external fun reaches an export of the program.
    program: |
      module 'm' ['main'/0, 'swap'/2] attributes []
        'main'/0 = fun () -> let <F> = fun 'm':'swap'/2 in apply F(1, 2)
        'swap'/2 = fun (A, B) -> {B, A}
      end
    outcome: "{2,1}"

  - id: call.external.not-exported
    rules: [core.apply.external, core.call.undef]
    about: An external fun does not reach a private function, even of the module that made it.
    program: |
      module 'm' ['main'/0] attributes []
        'main'/0 = fun () -> let <F> = fun 'm':'secret'/0 in apply F()
        'secret'/0 = fun () -> 'reached'
      end
    outcome: "exception error: undef"

  - id: call.external.apply-no-arguments
    rules: [core.call.apply-fun]
    about: The empty list applies a fun to nothing.
    program: |
      call 'erlang':'apply'(fun () -> 'ran', [])
    outcome: "ran"

  - id: call.external.apply-does-not-flatten
    rules: [core.call.apply-fun]
    about: A list among the elements is one argument.
    program: |
      call 'erlang':'apply'(fun (X) -> {X}, [[1, 2]])
    outcome: "{[1,2]}"

  - id: call.external.apply-badfun
    rules: [core.call.apply-fun, core.apply.badfun]
    about: "`apply/2` fails on what is no fun as the construct does."
    program: |
      call 'erlang':'apply'('abs', [1])
    outcome: "exception error: {badfun,abs}"

  - id: call.external.apply-badarity
    rules: [core.call.apply-fun, core.apply.badarity]
    about: "`apply/2` fails on a list of the wrong length as the construct does."
    program: |
      call 'erlang':'apply'(fun 'erlang':'abs'/1, [1, 2])
    outcome: "exception error: {badarity,{fun erlang:abs/1,[1,2]}}"

  - id: call.external.apply-no-list
    rules: [core.call.apply-badarg]
    about: "`apply/2` does not take a tuple for its arguments."
    program: |
      call 'erlang':'apply'(fun (X) -> X, {1})
    outcome: "exception error: badarg"

  - id: call.external.apply-list-before-fun
    rules: [core.call.apply-badarg]
    about: A bad list is noticed before a bad fun.
    program: |
      call 'erlang':'apply'('no_fun', [1 | 2])
    outcome: "exception error: badarg"

  - id: call.external.apply-undef
    rules: [core.call.apply-name, core.call.undef]
    about: "`apply/3` on a missing function puts that function at the head of the trace."
    program: |
      try call 'erlang':'apply'('no_such_module', 'f', [1, 2]) of <V> -> V
      catch <Class, Reason, Details> ->
        {Reason, call 'erlang':'hd'(primop 'build_stacktrace'(Details))}
    outcome: "{undef,{no_such_module,f,[1,2],[]}}"

  - id: call.external.apply-no-atom
    rules: [core.call.apply-name, core.call.badarg]
    about: "`apply/3` needs atoms as a call does."
    program: |
      call 'erlang':'apply'(1, 'f', [])
    outcome: "exception error: badarg"

  - id: call.external.apply-of-apply
    rules: [core.call.apply-name, core.call.apply-fun]
    about: "`apply/3` can call `apply/2`."
    program: |
      call 'erlang':'apply'('erlang', 'apply', [fun 'erlang':'-'/2, [5, 3]])
    outcome: "2"

  - id: call.external.apply-of-one
    rules: [core.call.undef]
    about: There is no `apply/1`, so its argument is not checked.
    program: |
      call 'erlang':'apply'('no_list')
    outcome: "exception error: undef"

  - id: call.external.apply-of-four
    rules: [core.call.undef]
    about: There is no `apply/4`, so its last argument is not checked.
    program: |
      call 'erlang':'apply'('erlang', 'abs', [1], 'no_list')
    outcome: "exception error: undef"

  - id: call.external.apply-of-another-module
    rules: [core.call.export]
    about: A function named `apply` in another module is an ordinary one.
    program: |
      module 'm' ['main'/0, 'apply'/2] attributes []
        'main'/0 = fun () -> {call 'm':'apply'(1, [2]), call 'm':'apply'(1, 2)}
        'apply'/2 = fun (A, B) -> [A | B]
      end
    outcome: "{[1,2],[1|2]}"
