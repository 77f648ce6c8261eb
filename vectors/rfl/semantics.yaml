format: 1
language: rfl
cases:
  - id: rfl-call.add
    rules: [rfl.apply.add]
    about: "`add` keeps its first operand."
    input:
      call: "add 2 :: -5"
    program: |
      id x = x;
    outcome: "2 :: -3"

  - id: rfl-call.add-backward
    rules: [rfl.apply.add]
    about: Backward, it subtracts.
    input:
      uncall: "add 2 :: -5"
    program: |
      id x = x;
    outcome: "2 :: -7"

  - id: rfl-call.add-wraps
    rules: [rfl.apply.add]
    about: The sum wraps at 2^30.
    input:
      call: "add 1 :: 1073741823"
    program: |
      id x = x;
    outcome: "1 :: -1073741824"

  - id: rfl-call.add-wraps-backward
    rules: [rfl.apply.add]
    about: So does the difference.
    input:
      uncall: "add 1 :: -1073741824"
    program: |
      id x = x;
    outcome: "1 :: 1073741823"

  - id: rfl-call.add-symbol
    rules: [rfl.variables.rule]
    about: The first operand must be an integer.
    input:
      call: "add A :: 1"
    program: |
      id x = x;
    outcome: undefined

  - id: rfl-call.add-pair
    rules: [rfl.variables.rule]
    about: So must the second, backward too.
    input:
      uncall: "add [1, 2]"
    program: |
      id x = x;
    outcome: undefined

  - id: rfl-call.add-atom
    rules: [rfl.variables.rule]
    about: There must be two.
    input:
      call: add 1
    program: |
      id x = x;
    outcome: undefined

  - id: rfl-call.own-add
    rules: [rfl.apply.rule]
    about: "A program may define `add`."
    input:
      call: "add 1 :: 2"
    program: |
      add (a :: b) = b :: a;
    outcome: "2 :: 1"

  - id: rfl-call.own-add-undefined
    rules: [rfl.variables.rule]
    about: The built-in one is then gone.
    input:
      call: "add 1 :: 2"
    program: |
      add [] = [];
    outcome: undefined

  - id: rfl-call.copy
    rules: [rfl.apply.rule]
    about: "`copy` makes a pair of its argument."
    input:
      call: "copy [1]"
    program: |
      id x = x;
    outcome: "[[1], 1]"

  - id: rfl-call.copy-backward
    rules: [rfl.apply.rule]
    about: Backward, it takes a pair of equal values.
    input:
      uncall: "copy [1] :: [1]"
    program: |
      id x = x;
    outcome: "[1]"

  - id: rfl-call.copy-unequal
    rules: [rfl.variables.rule]
    about: It is undefined on any other pair.
    input:
      uncall: "copy 1 :: 2"
    program: |
      id x = x;
    outcome: undefined

  - id: rfl-call.let
    rules: [rfl.let.call]
    about: Definitions run in order.
    input:
      call: f 1
    program: |
      wrap x = [x];
      f x = let y = wrap x in let z = copy y in z;
    outcome: "[[1], 1]"

  - id: rfl-call.let-backward
    rules: [rfl.let.call]
    about: Backward, they run in reverse, and each callee runs backward.
    input:
      uncall: "f [[1], 1]"
    program: |
      wrap x = [x];
      f x = let y = wrap x in let z = copy y in z;
    outcome: "1"

  - id: rfl-call.inverse-let
    rules: [rfl.let.uncall]
    about: A name on the left runs its function backward.
    input:
      call: "f [1]"
    program: |
      wrap x = [x];
      f x = let wrap y = x in y;
    outcome: "1"

  - id: rfl-call.inverse-let-backward
    rules: [rfl.let.uncall]
    about: Backward, it runs it forward.
    input:
      uncall: f 1
    program: |
      wrap x = [x];
      f x = let wrap y = x in y;
    outcome: "[1]"

  - id: rfl-call.let-mismatch
    rules: [rfl.variables.rule]
    about: If a result does not match, no other rule is tried.
    input:
      call: f 1
    program: |
      wrap x = [x];
      f x = let [0] = wrap x in Zero;
    outcome: undefined

  - id: rfl-call.let-mismatch-backward
    rules: [rfl.variables.rule]
    about: Backward, it is the argument that must match.
    input:
      uncall: "f [1]"
    program: |
      wrap x = [x];
      f Zero = let y = wrap 0 in y;
    outcome: undefined

  - id: rfl-call.live-variables
    rules: [rfl.let.call]
    about: A recursive call does not disturb the variables of its caller.
    input:
      call: "f [1, 2, 3, 4]"
    program: |
      f [] = [];
      f (x :: y :: rest) = let more = f rest in y :: x :: more;
    outcome: "[2, 1, 4, 3]"

  - id: rfl-call.mutual
    rules: [rfl.let.call]
    about: Functions may call each other, and their rules may be mixed.
    input:
      call: "even [1, 2]"
    program: |
      even [] = [];
      odd (x :: xs) = let ys = even xs in (O :: x) :: ys;
      even (x :: xs) = let ys = odd xs in (E :: x) :: ys;
    outcome: "[E :: 1, O :: 2]"

  - id: rfl-call.names
    rules: [rfl.let.call]
    about: No name is special to the compiler or to the memory manager.
    input:
      call: "main 1 :: 2"
    program: |
      cons stack = [stack];
      main (flag :: consA) = let hash = cons flag in consA :: hash;
    outcome: "[2, 1]"

  - id: rfl-call.rebinding
    rules: [rfl.let.call]
    about: A name that has been used may be defined again.
    input:
      call: f 1
    program: |
      wrap x = [x];
      f x = let x = wrap x in let x = wrap x in x;
    outcome: "[[1]]"

  - id: rfl-call.used-three-times
    rules: [rfl.let.call]
    about: A variable may be used by any number of patterns.
    input:
      call: f 1
    program: |
      wrap x = [x];
      f x = let a = wrap x in let b = copy x in [x, a, b];
    outcome: "[1, [1], 1 :: 1]"

  - id: rfl-call.used-twice-backward
    rules: [rfl.variables.rule]
    about: Backward, the uses must agree.
    input:
      uncall: "f 1 :: [2]"
    program: |
      wrap x = [x];
      f x = let a = wrap x in x :: a;
    outcome: undefined

  - id: rfl-call.defined-twice
    rules: [rfl.let.uncall]
    about: A variable that is defined twice with equal values is one variable.
    input:
      call: "f [A, A]"
    program: |
      wrap x = [x];
      f (x :: y) = let wrap x = y in x;
    outcome: A

  - id: rfl-call.defined-twice-backward
    rules: [rfl.let.uncall]
    about: Backward, it is copied.
    input:
      uncall: f A
    program: |
      wrap x = [x];
      f (x :: y) = let wrap x = y in x;
    outcome: "[A, A]"

  - id: rfl-call.loop-no-rounds
    rules: [rfl.let.loop]
    about: A loop whose first value matches its goal calls nothing.
    input:
      call: "f []"
    program: |
      move ((x :: xs) :: ys) = xs :: x :: ys;
      f xs = let [] :: ys = loop move (xs :: []) in ys;
    outcome: "[]"

  - id: rfl-call.loop-backward
    rules: [rfl.let.loop]
    about: Backward, a loop runs until its first pattern matches.
    input:
      uncall: "f [1, 2, 3]"
    program: |
      move ((x :: xs) :: ys) = xs :: x :: ys;
      f xs = let [] :: ys = loop move (xs :: []) in ys;
    outcome: "[3, 2, 1]"

  - id: rfl-call.loop-inverse
    rules: [rfl.let.loop]
    about: "`loop` on the left runs its function backward."
    input:
      call: "f [1, 2, 3]"
    program: |
      move ((x :: xs) :: ys) = xs :: x :: ys;
      f ys = let loop move (xs :: []) = [] :: ys in xs;
    outcome: "[3, 2, 1]"

  - id: rfl-call.loop-inverse-backward
    rules: [rfl.let.loop]
    about: Backward, it runs it forward.
    input:
      uncall: "f [1, 2]"
    program: |
      move ((x :: xs) :: ys) = xs :: x :: ys;
      f ys = let loop move (xs :: []) = [] :: ys in xs;
    outcome: "[2, 1]"

  - id: rfl-call.loop-live-variable
    rules: [rfl.let.loop]
    about: Other variables outlast a loop.
    input:
      call: "f [1, 2, 3]"
    program: |
      move ((x :: xs) :: ys) = xs :: x :: ys;
      f (x :: xs) = let [] :: ys = loop move (xs :: []) in x :: ys;
    outcome: "[1, 3, 2]"

  - id: rfl-call.loop-body-undefined
    rules: [rfl.variables.rule]
    about: A loop is undefined where its function is.
    input:
      call: "f 1 :: 2"
    program: |
      move ((x :: xs) :: ys) = xs :: x :: ys;
      f xs = let [] :: ys = loop move (xs :: []) in ys;
    outcome: undefined

  - id: rfl-call.loop-last-value
    rules: [rfl.variables.rule]
    about: Even the last value may not match the first pattern.
    input:
      call: f 2
    program: |
      f n = let m :: 4 = loop add (2 :: n) in m;
    outcome: undefined

  - id: rfl-call.loop-returns-backward
    rules: [rfl.variables.rule]
    about: Backward, no later value may match the goal.
    input:
      uncall: f 4
    program: |
      f m = let 2 :: n = loop add (m :: 0) in n;
    outcome: undefined

  - id: rfl-call.inner-mismatch
    rules: [rfl.variables.rule]
    about: A `let` that fails in a callee makes its caller undefined too.
    input:
      call: f 1
    program: |
      wrap x = [x];
      g x = let [0] = wrap x in Zero;
      f x = let y = g x in [y];
    outcome: undefined
