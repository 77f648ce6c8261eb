format: 1
language: rfl
cases:
  - id: rfl-pattern.variable
    rules: [rfl.pattern.variable]
    about: A variable matches any value.
    input:
      call: "id [-1, A :: []]"
    program: |
      id x = x;
    outcome: "[-1, [A]]"

  - id: rfl-pattern.pair
    rules: [rfl.pattern.pair]
    about: "`::` groups to the right."
    input:
      call: "f 1 :: 2 :: 3"
    program: |
      f (a :: b :: c) = (a :: b) :: c;
    outcome: "(1 :: 2) :: 3"

  - id: rfl-pattern.pair-backward
    rules: [rfl.pattern.pair]
    about: Backward, the output is matched and the input is built.
    input:
      uncall: "f (1 :: 2) :: 3"
    program: |
      f (a :: b :: c) = (a :: b) :: c;
    outcome: "1 :: 2 :: 3"

  - id: rfl-pattern.pair-of-atom
    rules: [rfl.variables.rule]
    about: An integer is not a pair.
    input:
      call: f 4
    program: |
      f (a :: b) = b :: a;
    outcome: undefined

  - id: rfl-pattern.list-length
    rules: [rfl.variables.rule]
    about: A list pattern matches only a list of its length.
    input:
      call: "f [1, 2, 3]"
    program: |
      f [a, b] = [b, a];
    outcome: undefined

  - id: rfl-pattern.constant-integer
    rules: [rfl.pattern.constant]
    about: The integer 0 is only itself.
    input:
      call: f 0
    program: |
      f 0 = Zero;
      f [] = Nil;
      f Nil = 0;
      f [1, 2] = [[]];
    outcome: Zero

  - id: rfl-pattern.constant-nil
    rules: [rfl.pattern.constant]
    about: "`[]` is neither 0 nor the symbol `Nil`."
    input:
      call: "f []"
    program: |
      f 0 = Zero;
      f [] = Nil;
      f Nil = 0;
      f [1, 2] = [[]];
    outcome: Nil

  - id: rfl-pattern.constant-pair
    rules: [rfl.pattern.constant]
    about: A constant may be a pair.
    input:
      call: "f [1, 2]"
    program: |
      f 0 = Zero;
      f [] = Nil;
      f Nil = 0;
      f [1, 2] = [[]];
    outcome: "[[]]"

  - id: rfl-pattern.constant-pair-backward
    rules: [rfl.pattern.constant]
    about: Backward, such a constant is built.
    input:
      uncall: "f [[]]"
    program: |
      f 0 = Zero;
      f [] = Nil;
      f Nil = 0;
      f [1, 2] = [[]];
    outcome: "[1, 2]"

  - id: rfl-pattern.constant-mismatch
    rules: [rfl.variables.rule]
    about: A value that differs deep inside does not match.
    input:
      call: "f [1, 3]"
    program: |
      f 0 = Zero;
      f [] = Nil;
      f Nil = 0;
      f [1, 2] = [[]];
    outcome: undefined

  - id: rfl-pattern.new-symbol
    rules: [rfl.variables.rule]
    about: Nor does a symbol that the program never mentions.
    input:
      call: f Other
    program: |
      f 0 = Zero;
      f [] = Nil;
      f Nil = 0;
      f [1, 2] = [[]];
    outcome: undefined

  - id: rfl-pattern.constant-twice
    rules: [rfl.pattern.constant]
    about: One constant may be matched once and built twice.
    input:
      call: "f [[1], 1]"
    program: |
      f ([1] :: x) = [[1], [1], x];
    outcome: "[[1], [1], [1]]"

  - id: rfl-pattern.repeated-equal
    rules: [rfl.pattern.again]
    about: A repeated variable compares whole values.
    input:
      call: "f [1, A] :: [1, A]"
    program: |
      f (x :: x) = x;
    outcome: "[1, A]"

  - id: rfl-pattern.repeated-unequal
    rules: [rfl.variables.rule]
    about: If they differ, the pattern does not match.
    input:
      call: "f [1, A] :: [1, B]"
    program: |
      f (x :: x) = x;
    outcome: undefined

  - id: rfl-pattern.repeated-built
    rules: [rfl.pattern.again]
    about: When it is built, it copies.
    input:
      call: "f 1 :: 2"
    program: |
      f x = [x, x, x];
    outcome: "[1 :: 2, 1 :: 2, 1 :: 2]"

  - id: rfl-pattern.repeated-third
    rules: [rfl.variables.rule]
    about: Backward, every copy is compared.
    input:
      uncall: "f [1, 1, 2]"
    program: |
      f x = [x, x, x];
    outcome: undefined

  - id: rfl-pattern.repeated-chooses
    rules: [rfl.pattern.again]
    about: A repeated variable can tell two rules apart.
    input:
      call: "f 1 :: 1"
    program: |
      f (x :: x) = Same :: x;
      f (1 :: 2) = Special;
    outcome: "Same :: 1"

  - id: rfl-pattern.guard-passes
    rules: [rfl.pattern.guard]
    about: A guard matches what its pattern does not.
    input:
      call: "f []"
    program: |
      f (x != a :: b) = [x];
    outcome: "[[]]"

  - id: rfl-pattern.guard-fails
    rules: [rfl.variables.rule]
    about: It does not match what its pattern does.
    input:
      call: "f [1]"
    program: |
      f (x != a :: b) = [x];
    outcome: undefined

  - id: rfl-pattern.guard-backward
    rules: [rfl.variables.rule]
    about: Backward, a value built from a guard must pass it.
    input:
      uncall: "f [[1]]"
    program: |
      f (x != a :: b) = [x];
    outcome: undefined

  - id: rfl-pattern.guard-in-output
    rules: [rfl.variables.rule]
    about: So must a result.
    input:
      call: f 0
    program: |
      f x = x != 0;
    outcome: undefined

  - id: rfl-pattern.guard-in-argument
    rules: [rfl.variables.rule]
    about: So must the argument of a call.
    input:
      call: f 0
    program: |
      f x = let y = copy (x != 0) in y;
    outcome: undefined

  - id: rfl-pattern.guard-scope
    rules: [rfl.pattern.guard]
    about: "A variable after `!=` is not the variable of that name outside."
    input:
      call: "f 1 :: 2 :: 3"
    program: |
      f (a :: (x != a :: 0)) = x :: a;
    outcome: "(2 :: 3) :: 1"

  - id: rfl-pattern.guard-scope-fails
    rules: [rfl.variables.rule]
    about: So it matches a value that the outer variable does not hold.
    input:
      call: "f 1 :: 2 :: 0"
    program: |
      f (a :: (x != a :: 0)) = x :: a;
    outcome: undefined

  - id: rfl-pattern.guard-nested
    rules: [rfl.pattern.guard]
    about: A pair passes this guard only if its head fails the inner one.
    input:
      call: "f 0 :: 5"
    program: |
      f (x != (y != 0) :: z) = [x];
    outcome: "[0 :: 5]"

  - id: rfl-pattern.guard-nested-fails
    rules: [rfl.variables.rule]
    about: Here the head passes the inner guard.
    input:
      call: "f 1 :: 5"
    program: |
      f (x != (y != 0) :: z) = [x];
    outcome: undefined

  - id: rfl-pattern.as
    rules: [rfl.pattern.as]
    about: An as-pattern binds a pair and its fields.
    input:
      call: "f [1] :: 2"
    program: |
      f (p as (a :: b)) = [p, a, b];
    outcome: "[[1] :: 2, [1], 2]"

  - id: rfl-pattern.as-backward
    rules: [rfl.pattern.as]
    about: When it is built, it uses all three.
    input:
      uncall: "f [[1] :: 2, [1], 2]"
    program: |
      f (p as (a :: b)) = [p, a, b];
    outcome: "[1] :: 2"

  - id: rfl-pattern.as-wrong-head
    rules: [rfl.variables.rule]
    about: The head must be that of the pair.
    input:
      uncall: "f [1 :: 2, 3, 2]"
    program: |
      f (p as (a :: b)) = [p, a, b];
    outcome: undefined

  - id: rfl-pattern.as-wrong-tail
    rules: [rfl.variables.rule]
    about: So must the tail.
    input:
      uncall: "f [1 :: 2, 1, 3]"
    program: |
      f (p as (a :: b)) = [p, a, b];
    outcome: undefined

  - id: rfl-pattern.as-atom
    rules: [rfl.variables.rule]
    about: And the variable must hold a pair.
    input:
      uncall: "f [7, 1, 2]"
    program: |
      f (p as (a :: b)) = [p, a, b];
    outcome: undefined

  - id: rfl-pattern.as-nested
    rules: [rfl.pattern.as]
    about: As-patterns nest, and their fields may be constants.
    input:
      call: "f [0, A]"
    program: |
      f (p as (0 :: q as [x])) = [x, q, p];
    outcome: "[A, [A], [0, A]]"
