# Function names and their definitions.
format: 1
language: core
cases:
  - id: scope.functions.undefined
    rules: []
    about: A function name must be defined, even where it is not applied.
    program: |
      {'f'/0}
    outcome: "rejected undefined-function"

  - id: scope.functions.other-arity
    rules: []
    about: A definition does not bind its name at another arity.
    program: |
      letrec 'f'/1 = fun (X) -> X in apply 'f'/0()
    outcome: "rejected undefined-function"

  - id: scope.functions.after-letrec
    rules: []
    about: A name is not bound after its `letrec`.
    program: |
      do letrec 'f'/0 = fun () -> 1 in 2 apply 'f'/0()
    outcome: "rejected undefined-function"

  - id: scope.functions.inner-from-outer
    rules: []
    about: A definition does not see the names of a `letrec` in the body.
    program: |
      letrec 'f'/0 = fun () -> apply 'g'/0() in
      letrec 'g'/0 = fun () -> 1 in apply 'f'/0()
    outcome: "rejected undefined-function"

  - id: scope.functions.builtin-is-no-name
    rules: []
    about: A built-in is not in scope as a function name.
    program: |
      apply 'abs'/1(-1)
    outcome: "rejected undefined-function"

  - id: scope.functions.of-another-module
    rules: []
    about: A module does not see the names of another.
    program: |
      module 'a' ['main'/0] attributes []
        'main'/0 = fun () -> apply 'f'/0()
      end
      module 'b' ['f'/0] attributes []
        'f'/0 = fun () -> 1
      end
    outcome: "rejected undefined-function"

  - id: scope.functions.export
    rules: []
    about: Every export must be defined, at its arity.
    program: |
      module 'm' ['main'/0, 'main'/1] attributes []
        'main'/0 = fun () -> 1
      end
    outcome: "rejected undefined-function"

  - id: scope.functions.export-of-a-letrec
    rules: []
    about: A module cannot export what only a `letrec` in it defines.
    program: |
      module 'm' ['main'/0, 'f'/0] attributes []
        'main'/0 = fun () -> letrec 'f'/0 = fun () -> 1 in apply 'f'/0()
      end
    outcome: "rejected undefined-function"

  - id: scope.functions.twice-in-a-letrec
    rules: []
    about: A `letrec` cannot define one name twice.
    program: |
      letrec 'f'/0 = fun () -> 1
             'g'/0 = fun () -> 2
             'f'/0 = fun () -> 3
      in apply 'g'/0()
    outcome: "rejected repeated-function"
    differs:
      - peer: otp
        outcome: "2"
        because: OTP does not check that the names of a `letrec` are distinct.

  - id: scope.functions.twice-in-a-module
    rules: []
    about: A module cannot define one name twice.
    program: |
      module 'm' ['main'/0] attributes []
        'f'/0 = fun () -> 1
        'main'/0 = fun () -> 2
        'f'/0 = fun () -> 3
      end
    outcome: "rejected repeated-function"
    differs:
      - peer: otp
        outcome: "2"
        because: OTP does not check that the names of a module are distinct.

  - id: scope.functions.too-few-parameters
    rules: []
    about: A definition in a `letrec` has as many parameters as its name says.
    program: |
      letrec 'f'/2 = fun (X) -> X in 1
    outcome: "rejected wrong-arity"
    differs:
      - peer: otp
        outcome: "1"
        because: OTP does not compare a name's arity with its fun's parameters.

  - id: scope.functions.too-many-parameters
    rules: []
    about: A definition in a module has as many parameters as its name says.
    program: |
      module 'm' ['main'/0] attributes []
        'main'/0 = fun () -> 1
        'f'/0 = fun (X) -> X
      end
    outcome: "rejected wrong-arity"
    differs:
      - peer: otp
        outcome: "1"
        because: OTP does not compare a name's arity with its fun's parameters.
      - peer: otp
        releases: ["25"]
        outcomes: ["1", "rejected by-compiler"]
        because: The compiler fails on it in one of its two modes.

  - id: scope.functions.unused-module
    rules: []
    about: A module that is never called must be well scoped too.
    program: |
      module 'a' ['main'/0] attributes []
        'main'/0 = fun () -> 1
      end
      module 'b' ['f'/0] attributes []
        'f'/0 = fun () -> X
      end
    outcome: "rejected unbound-variable"

  - id: scope.functions.exported-twice
    rules: [core.scope.module]
    about: A name may be exported twice.
    program: |
      module 'm' ['main'/0, 'main'/0] attributes []
        'main'/0 = fun () -> 1
      end
    outcome: "1"
    differs:
      - peer: otp
        because: OTP's compiler crashes on a repeated export.
