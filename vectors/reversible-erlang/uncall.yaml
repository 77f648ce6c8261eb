# Functions of the fragment, run backwards.
format: 1
language: reversible-erlang
cases:
  - id: reversible-erlang.uncall.call-in-a-constructor
    rules: []
    about: >-
      A recursive call stands inside a cons, and there are two arguments.
    input: {result: "[{1,a},{2,b}]"}
    program: |
      module 'm' ['zip'/2] attributes []
      'zip'/2 = fun (_0, _1) -> case <_0, _1> of
        <[], []> when 'true' -> []
        <[X|Xs], [Y|Ys]> when 'true' -> [{X, Y}|apply 'zip'/2(Xs, Ys)]
      end
      end
    outcome: "[[1,2],[a,b]]"

  - id: reversible-erlang.uncall.wrong-shape
    rules: []
    about: >-
      A result that no clause builds has no arguments.
    input: {result: "[{1,a},b]"}
    program: |
      module 'm' ['zip'/2] attributes []
      'zip'/2 = fun (_0, _1) -> case <_0, _1> of
        <[], []> when 'true' -> []
        <[X|Xs], [Y|Ys]> when 'true' -> [{X, Y}|apply 'zip'/2(Xs, Ys)]
      end
      end
    outcome: "no arguments"

  - id: reversible-erlang.uncall.match-on-a-call
    rules: []
    about: >-
      The result of a call is taken apart.
    input: {result: "{[1,2],[a,b]}"}
    program: |
      module 'm' ['unzip'/1] attributes []
      'unzip'/1 = fun (_0) -> case <_0> of
        <[]> when 'true' -> {[], []}
        <[{X, Y}|Rest]> when 'true' -> case apply 'unzip'/1(Rest) of
          <{Xs, Ys}> when 'true' -> {[X|Xs], [Y|Ys]}
          <Other> when 'true' -> primop 'match_fail'({'badmatch', Other}) end
      end
      end
    outcome: "[[{1,a},{2,b}]]"

  - id: reversible-erlang.uncall.fails-deep
    rules: []
    about: >-
      The result is refused only at the end of the recursion.
    input: {result: "{[1,2],[a]}"}
    program: |
      module 'm' ['unzip'/1] attributes []
      'unzip'/1 = fun (_0) -> case <_0> of
        <[]> when 'true' -> {[], []}
        <[{X, Y}|Rest]> when 'true' -> case apply 'unzip'/1(Rest) of
          <{Xs, Ys}> when 'true' -> {[X|Xs], [Y|Ys]}
          <Other> when 'true' -> primop 'match_fail'({'badmatch', Other}) end
      end
      end
    outcome: "no arguments"

  - id: reversible-erlang.uncall.subtraction
    rules: []
    about: >-
      Addition that keeps one operand is subtraction backwards.
    input: {result: "{{s,z},{s,{s,{s,z}}}}"}
    program: |
      module 'm' ['plus'/2] attributes []
      'plus'/2 = fun (_0, _1) -> case <_0, _1> of
        <'z', N> when 'true' -> {'z', N}
        <{'s', M}, N> when 'true' -> case apply 'plus'/2(M, N) of
          <{Kept, Sum}> when 'true' -> {{'s', Kept}, {'s', Sum}} end
      end
      end
    outcome: "[{s,z},{s,{s,z}}]"

  - id: reversible-erlang.uncall.no-parameters
    rules: []
    about: >-
      A constant function has the empty list of arguments.
    input: {result: "{1}"}
    program: |
      module 'm' ['one'/0] attributes []
      'one'/0 = fun () -> {1}
      end
    outcome: "[]"

  - id: reversible-erlang.uncall.used-twice
    rules: []
    about: >-
      Two equal copies become one argument.
    input: {result: "[[1],1]"}
    program: |
      module 'm' ['twice'/1] attributes []
      'twice'/1 = fun (X) -> [X|X]
      end
    outcome: "[[1]]"

  - id: reversible-erlang.uncall.used-in-a-call-and-the-result
    rules: []
    about: >-
      What the call gives back must equal the copy in the result.
    input: {result: "{a,[b]}"}
    program: |
      module 'm' ['both'/1] attributes []
      'both'/1 = fun (X) -> {X, apply 'wrap'/1(X)}
      'wrap'/1 = fun (X) -> [X]
      end
    outcome: "no arguments"

  - id: reversible-erlang.uncall.repeated-in-the-head
    rules: []
    about: >-
      A guard that equates two arguments makes them one.
    input: {result: "{7}"}
    program: |
      module 'm' ['same'/2] attributes []
      'same'/2 = fun (_0, _1) -> case <_0, _1> of
        <X, _2> when call 'erlang':'=:='(_2, X) -> {X}
      end
      end
    outcome: "[7,7]"

  - id: reversible-erlang.uncall.guard-with-a-constant
    rules: []
    about: >-
      A guard that equates an argument with a constant loses nothing.
    input: {result: "yes"}
    program: |
      module 'm' ['zero'/1] attributes []
      'zero'/1 = fun (_0) -> case <_0> of
        <N> when call 'erlang':'=:='(N, 0) -> 'yes'
      end
      end
    outcome: "[0]"

  - id: reversible-erlang.uncall.parameter-for-its-pattern
    rules: []
    about: >-
      The body uses the parameter and not the variables of its pattern.
    input: {result: "[{1,2}]"}
    program: |
      module 'm' ['check'/1] attributes []
      'check'/1 = fun (_0) -> case <_0> of
        <{A, B}> when 'true' -> [_0]
      end
      end
    outcome: "[{1,2}]"

  - id: reversible-erlang.uncall.parameter-keeps-its-shape
    rules: []
    about: >-
      The pattern still restricts what that parameter can be.
    input: {result: "[{1}]"}
    program: |
      module 'm' ['check'/1] attributes []
      'check'/1 = fun (_0) -> case <_0> of
        <{A, B}> when 'true' -> [_0]
      end
      end
    outcome: "no arguments"

  - id: reversible-erlang.uncall.alias
    rules: []
    about: >-
      An alias stands for all the variables under it.
    input: {result: "{1,[1,2]}"}
    program: |
      module 'm' ['keep'/1] attributes []
      'keep'/1 = fun (_0) -> case <_0> of
        <All = [H|T]> when 'true' -> {H, All}
      end
      end
    outcome: "[[1,2]]"

  - id: reversible-erlang.uncall.constant-argument
    rules: []
    about: >-
      A constant argument of a call must come back as that constant.
    input: {result: "{j,1}"}
    program: |
      module 'm' ['tag'/1] attributes []
      'tag'/1 = fun (X) -> apply 'pair'/2('k', X)
      'pair'/2 = fun (A, B) -> {A, B}
      end
    outcome: "no arguments"

  - id: reversible-erlang.uncall.mutual-recursion
    rules: []
    about: >-
      Two functions call each other.
    input: {result: "[{e,1},{o,2},{e,3}]"}
    program: |
      module 'm' ['even'/1] attributes []
      'even'/1 = fun (_0) -> case <_0> of
        <[]> when 'true' -> []
        <[X|Xs]> when 'true' -> [{'e', X}|apply 'odd'/1(Xs)]
      end
      'odd'/1 = fun (_0) -> case <_0> of
        <[]> when 'true' -> []
        <[X|Xs]> when 'true' -> [{'o', X}|apply 'even'/1(Xs)]
      end
      end
    outcome: "[[1,2,3]]"

  - id: reversible-erlang.uncall.unreached-function
    rules: []
    about: >-
      A function that is not reached may be outside the fragment.
    input: {result: "a"}
    program: |
      module 'm' ['id'/1] attributes []
      'id'/1 = fun (X) -> X
      'sum'/2 = fun (A, B) -> call 'erlang':'+'(A, B)
      end
    outcome: "[a]"

  - id: reversible-erlang.uncall.tuple-is-not-a-list
    rules: []
    about: >-
      A tuple and a list with the same elements are different results.
    input: {result: "[1]"}
    program: |
      module 'm' ['kind'/1] attributes []
      'kind'/1 = fun (_0) -> case <_0> of
        <{'t', X}> when 'true' -> {X}
        <{'l', X}> when 'true' -> [X]
      end
      end
    outcome: "[{l,1}]"

  - id: reversible-erlang.uncall.atoms-like-the-tags
    rules: []
    about: >-
      Atoms that are spelt like the encoding's own tags stay themselves.
    input: {result: "['CONS',cons,'TUPLE',{'ATOM61'},'Leaf',leaf,'','é']"}
    program: |
      module 'm' ['id'/1] attributes []
      'id'/1 = fun (X) -> X
      end
    outcome: "[['CONS',cons,'TUPLE',{'ATOM61'},'Leaf',leaf,'',é]]"

  - id: reversible-erlang.uncall.ends-of-the-integers
    rules: []
    about: >-
      The least and the greatest integer survive, as does an improper tail.
    input: {result: "[-1073741824|1073741823]"}
    program: |
      module 'm' ['id'/1] attributes []
      'id'/1 = fun (X) -> X
      end
    outcome: "[[-1073741824|1073741823]]"

  - id: reversible-erlang.uncall.names-of-rfl
    rules: []
    about: >-
      A function may have the name of one of RFL's own.
    input: {result: "{1}"}
    program: |
      module 'm' ['copy'/1] attributes []
      'copy'/1 = fun (Loop) -> apply 'Add'/1(Loop)
      'Add'/1 = fun (In) -> {In}
      end
    outcome: "[1]"
