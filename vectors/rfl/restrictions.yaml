format: 1
language: rfl
cases:
  - id: rfl-refused.inputs
    rules: []
    about: Two rules may not take the same value.
    input:
      call: f 0
    program: |
      f 0 = A;
      f 0 = B;
    outcome: rejected overlap

  - id: rfl-refused.outputs
    rules: []
    about: Nor may they give the same value.
    input:
      call: f 0
    program: |
      f 0 = A;
      f 1 = A;
    outcome: rejected overlap

  - id: rfl-refused.catch-all
    rules: []
    about: A variable overlaps everything, even in the last rule.
    input:
      call: f 0
    program: |
      f 0 = A;
      f x = [x];
    outcome: rejected overlap

  - id: rfl-refused.crossed
    rules: []
    about: Patterns overlap if each fills in what the other leaves open.
    input:
      call: f 0
    program: |
      f (x :: 1) = A :: x;
      f (2 :: y) = B :: y;
    outcome: rejected overlap

  - id: rfl-refused.not-neighbours
    rules: []
    about: Every two rules are compared, and not just neighbours.
    input:
      call: f 0
    program: |
      f 0 = A;
      f 1 = B;
      f 2 = A;
    outcome: rejected overlap

  - id: rfl-refused.constant-and-pair
    rules: []
    about: A constant overlaps a pair that it fits.
    input:
      call: f 0
    program: |
      f [1, 2] = A;
      f (x :: xs) = B :: x :: xs;
    outcome: rejected overlap

  - id: rfl-refused.two-guards
    rules: []
    about: Two guards overlap on whatever both let through.
    input:
      call: f 0
    program: |
      f (x != 0) = A :: x;
      f (x != 1) = B :: x;
    outcome: rejected overlap

  - id: rfl-refused.guard-too-narrow
    rules: []
    about: A guard that excludes only part of the other pattern is not enough.
    input:
      call: f 0
    program: |
      f (a :: b) = A :: a :: b;
      f (x != 0 :: c) = B :: x;
    outcome: rejected overlap

  - id: rfl-refused.guard-too-equal
    rules: []
    about: Nor is one that excludes only pairs of equal values.
    input:
      call: f 0
    program: |
      f (a :: b) = A :: a :: b;
      f (x != c :: c) = B :: x;
    outcome: rejected overlap

  - id: rfl-refused.nested-guard
    rules: []
    about: "A guard inside a guard lets `0 :: 0` through."
    input:
      call: f 0
    program: |
      f (a :: a) = A :: a;
      f (x != (y != 0) :: z) = B :: x;
    outcome: rejected overlap

  - id: rfl-refused.repeated
    rules: []
    about: A repeated variable overlaps a pair of equal constants.
    input:
      call: f 0
    program: |
      f (x :: x) = [x];
      f (1 :: 1) = A;
    outcome: rejected overlap

  - id: rfl-refused.as
    rules: []
    about: An as-pattern overlaps what its fields do.
    input:
      call: f 0
    program: |
      f (p as (0 :: x)) = [p, x];
      f (0 :: 0) = A;
    outcome: rejected overlap

  - id: rfl-refused.results-of-calls
    rules: []
    about: Outputs are compared as patterns, whatever the calls return.
    input:
      call: f 0
    program: |
      g x = [x];
      f 0 = A;
      f [x] = let y = g x in y;
    outcome: rejected overlap

  - id: rfl-refused.unused-input
    rules: []
    about: A variable of the input must be used.
    input:
      call: f 0
    program: |
      f x = [];
    outcome: rejected unused

  - id: rfl-refused.unused-result
    rules: []
    about: So must one that a definition binds.
    input:
      call: f 0
    program: |
      f x = let a :: b = copy x in a;
    outcome: rejected unused

  - id: rfl-refused.unused-again
    rules: []
    about: A use before a second definition does not count for it.
    input:
      call: f 0
    program: |
      f x = let x :: y = copy x in y;
    outcome: rejected unused

  - id: rfl-refused.unused-guard
    rules: []
    about: So must the variable of a guard.
    input:
      call: f 0
    program: |
      f (x != 0) = A;
    outcome: rejected unused

  - id: rfl-refused.unused-as
    rules: []
    about: So must the variable of an as-pattern.
    input:
      call: f 0
    program: |
      f (p as (a :: b)) = a :: b;
    outcome: rejected unused

  - id: rfl-refused.unused-past-a-call
    rules: []
    about: A variable that waits across a definition must still be used.
    input:
      call: f 0
    program: |
      f (x :: y) = let z = copy x in z;
    outcome: rejected unused

  - id: rfl-refused.unbound-output
    rules: []
    about: A variable of the output must be defined.
    input:
      call: f 0
    program: |
      f [] = x;
    outcome: rejected unbound

  - id: rfl-refused.unbound-argument
    rules: []
    about: So must one that is passed to a call.
    input:
      call: f 0
    program: |
      f [] = let y = copy x in y;
    outcome: rejected unbound

  - id: rfl-refused.unbound-own-result
    rules: []
    about: A definition cannot use what it defines.
    input:
      call: f 0
    program: |
      f [] = let x = copy x in x;
    outcome: rejected unbound

  - id: rfl-refused.unbound-guard
    rules: []
    about: "A variable after `!=` is not bound."
    input:
      call: f 0
    program: |
      f (x != a :: 0) = x :: a;
    outcome: rejected unbound

  - id: rfl-refused.no-function
    rules: []
    about: A function that is called must exist.
    input:
      call: f 0
    program: |
      f x = let y = g x in y;
    outcome: rejected function

  - id: rfl-refused.own-copy
    rules: []
    about: "`copy` cannot be defined."
    input:
      call: f 0
    program: |
      copy x = [x];
      f x = x;
    outcome: rejected function

  - id: rfl-refused.no-semicolon
    rules: []
    about: A rule ends with a semicolon.
    input:
      call: f 0
    program: |
      f x = x
    outcome: rejected syntax

  - id: rfl-refused.bare-pair
    rules: []
    about: A pair after a function name needs brackets.
    input:
      call: f 0
    program: |
      f x :: y = y :: x;
    outcome: rejected syntax

  - id: rfl-refused.nested-call
    rules: []
    about: A call stands only in a definition.
    input:
      call: f 0
    program: |
      f x = copy x;
    outcome: rejected syntax

  - id: rfl-refused.large-integer
    rules: []
    about: An integer has 31 bits.
    input:
      call: f 0
    program: |
      f 1073741824 = A;
    outcome: rejected syntax

  - id: rfl-refused.as-variable
    rules: []
    about: "What follows `as` is a pair."
    input:
      call: f 0
    program: |
      f (x as y) = x :: y;
    outcome: rejected syntax

  - id: rfl-allowed.cyclic
    rules: [rfl.apply.rule]
    about: "No finite value is both `x :: x` and `y :: [y]`."
    input:
      call: "f 1 :: [1]"
    program: |
      f (x :: x) = A :: x;
      f (y :: [y]) = B :: y;
    outcome: "B :: 1"

  - id: rfl-allowed.guard-covers
    rules: [rfl.apply.rule]
    about: A guard may exclude more than the other pattern matches.
    input:
      call: f 7
    program: |
      f (0 :: b) = A :: b;
      f (x != a :: b) = B :: x;
    outcome: "B :: 7"

  - id: rfl-allowed.nested-guard
    rules: [rfl.apply.rule]
    about: A guard inside a guard lets through only pairs that start with 0.
    input:
      call: "f 0 :: 1"
    program: |
      f (1 :: a) = A :: a;
      f (x != (y != 0) :: z) = B :: x;
    outcome: "B :: 0 :: 1"

  - id: rfl-allowed.input-and-output
    rules: [rfl.apply.rule]
    about: The input of one rule may overlap the output of another.
    input:
      call: f A
    program: |
      f A = B;
      f B = A;
    outcome: B

  - id: rfl-allowed.other-function
    rules: [rfl.apply.rule]
    about: Rules of different functions may overlap.
    input:
      call: g 1
    program: |
      f x = [x];
      g x = [x];
    outcome: "[1]"
