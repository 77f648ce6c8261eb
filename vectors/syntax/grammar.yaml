format: 1
language: core
cases:
  - id: syntax.list.spellings
    rules: [core.call.builtin]
    about: Commas and nested bars spell the same list.
    program: |
      call 'erlang':'=:='([1, 2, 3], [1|[2, 3|[]]])
    outcome: "true"

  - id: syntax.list.after-tail
    rules: []
    about: Nothing may follow a tail, even if the tail is a list.
    program: |
      [1|[2], 3]
    outcome: rejected syntax

  - id: syntax.list.no-head
    rules: []
    about: A bar needs a head before it.
    program: |
      [|[]]
    outcome: rejected syntax

  - id: syntax.list.unclosed
    rules: []
    about: Each inner bracket of a chain needs its own partner.
    program: |
      [1|[2|[3]]
    outcome: rejected syntax

  - id: syntax.tuple.trailing-comma
    rules: []
    about: A comma needs something after it.
    program: |
      {1, 2,}
    outcome: rejected syntax

  - id: syntax.let.bare-variable
    rules: [core.try.start]
    about: One variable needs no angle brackets, in `let` or in `try`.
    program: |
      let X = try 1 of Y -> Y catch <C, R, S> -> R in X
    outcome: "1"

  - id: syntax.let.no-pattern
    rules: []
    about: "`let` binds variables and does not match."
    program: |
      let {X} = {1} in X
    outcome: rejected syntax

  - id: syntax.fun.no-pattern
    rules: []
    about: The parameters of a fun are variables.
    program: |
      fun (1) -> 1
    outcome: rejected syntax

  - id: syntax.fun.no-end
    rules: []
    about: A fun has no `end`.
    program: |
      {fun () -> 1 end}
    outcome: rejected syntax

  - id: syntax.fun.external-is-literal
    rules: []
    about: The parts of an external fun are literals.
    program: |
      let M = 'lists' in fun M:'reverse'/1
    outcome: rejected syntax

  - id: syntax.letrec.empty
    rules: [core.letrec]
    about: A `letrec` may define nothing.
    program: |
      letrec in 1
    outcome: "1"

  - id: syntax.letrec.only-funs
    rules: []
    about: A function name is defined as a fun and nothing else.
    program: |
      letrec 'f'/0 = 1 in 2
    outcome: rejected syntax

  - id: syntax.case.no-clauses
    rules: []
    about: A `case` has at least one clause.
    program: |
      case 1 of end
    outcome: rejected syntax

  - id: syntax.case.no-separator
    rules: []
    about: Clauses have no semicolon between them.
    program: |
      case 1 of 0 when 'true' -> 0; X when 'true' -> X end
    outcome: rejected syntax

  - id: syntax.case.no-values
    rules: [core.case.match]
    about: A `case` over no values stands for Erlang's `if`.
    program: |
      case <> of <> when 'true' -> 1 end
    outcome: "1"

  - id: syntax.alias.variable-first
    rules: []
    about: The variable of an alias is on the left.
    program: |
      case 1 of 1 = X when 'true' -> X end
    outcome: rejected syntax

  - id: syntax.alias.chain
    rules: [core.case.match]
    about: Aliases nest to the right.
    program: |
      case 1 of X = Y = Z when 'true' -> {X, Y, Z} end
    outcome: "{1,1,1}"

  - id: syntax.apply.nested-operator
    rules: [core.apply.closure]
    about: In `apply apply F()()`, the first arguments belong to the inner `apply`.
    program: |
      apply apply fun (X) -> fun (Y) -> {X, Y} (1) (2)
    outcome: "{1,2}"

  - id: syntax.try.catch-in-body
    rules: [core.try.start]
    about: A `catch` where an expression must start is not the one of the `try`.
    program: |
      try 1 of X -> catch call 'erlang':'throw'(X) catch <C, R, S> -> 'handler'
    outcome: "1"

  - id: syntax.try.one-variable
    rules: []
    about: A handler with one variable is refused.
    program: |
      try 1 of X -> X catch <R> -> R
    outcome: rejected syntax

  - id: syntax.try.four-variables
    rules: []
    about: A handler with four variables is refused.
    program: |
      try 1 of X -> X catch <C, R, S, T> -> R
    outcome: rejected syntax

  - id: syntax.receive.needs-after
    rules: []
    about: A `receive` always has an `after`.
    program: |
      receive X when 'true' -> X end
    outcome: rejected syntax

  - id: syntax.map.update-needs-entry
    rules: []
    about: An update has at least one entry.
    program: |
      ~{|~{}~}~
    outcome: rejected syntax

  - id: syntax.map.pattern-arrow
    rules: []
    about: A map pattern has only `:=`.
    program: |
      case ~{}~ of ~{1 => X}~ when 'true' -> X end
    outcome: rejected syntax

  - id: syntax.segment.three-options
    rules: []
    about: A segment has exactly four options.
    program: |
      #{#<1>(8, 1, 'integer')}#
    outcome: rejected syntax

  - id: syntax.segment.flag-order
    rules: [core.binary.build]
    about: Flags may come in either order.
    program: |
      #{#<1>(16, 1, 'integer', ['little', 'unsigned'])}#
    outcome: "<<1,0>>"

  - id: syntax.annotation.empty
    rules: [core.value]
    about: The list of annotations may be empty.
    program: |
      ( 1 -| [] )
    outcome: "1"

  - id: syntax.annotation.not-constant
    rules: []
    about: An annotation is a constant.
    program: |
      let X = 1 in ( X -| [X] )
    outcome: rejected syntax

  - id: syntax.annotation.twice
    rules: []
    about: A piece of syntax has one list of annotations.
    program: |
      ( ( 1 -| ['a'] ) -| ['b'] )
    outcome: rejected syntax

  - id: syntax.annotation.inner-cons
    rules: [core.case.match]
    about: An annotation on an inner cons does not cut the list.
    program: |
      case [1|( [2|( [3] -| ['a'] )] -| ['b'] )] of
        <[A|( [B|T] -| ['c'] )]> when 'true' -> {A, B, T}
        <_> when 'true' -> 'no'
      end
    outcome: "{1,2,[3]}"

  - id: syntax.annotation.key-or-entry
    rules: [core.map.build]
    about: A bracket in a map may belong to an entry or to its key.
    program: |
      ~{( 1 -| ['key'] ) => 'a', ( 2 => 'b' -| ['entry'] ), ( ( 3 -| ['key'] ) => 'c' -| ['entry'] )}~
    outcome: "#{1 => a,2 => b,3 => c}"

  - id: syntax.annotation.or-arguments
    rules: [core.do.next]
    about: After a function name, a bracket opens arguments, and the next one an annotation.
    program: |
      do call ( 'erlang' -| ['m'] ):( 'abs' -| ['f'] )(( -1 -| ['a'] )) ( 2 -| ['b'] )
    outcome: "2"

  - id: syntax.annotation.segment
    rules: [core.binary.build]
    about: A segment and each of its parts may be annotated.
    program: |
      #{( #<( 1 -| ['v'] )>(( 8 -| ['s'] ), ( 1 -| ['u'] ), ( 'integer' -| ['t'] ),
                            ( ['unsigned'|['big']] -| ['f'] )) -| [{'segment', 1}] )}#
    outcome: "<<1>>"

  - id: syntax.annotation.module
    rules: [core.value]
    about: A module, its exports, its attributes and its definitions may be annotated.
    program: |
      ( module 'm' [( 'main'/0 -| ['e'] )] attributes [( 'k' -| ['k'] ) = ( 1 -| ['v'] )]
        ( 'main'/0 -| ['n'] ) = ( fun () -> 'ok' -| ['f'] )
        end -| ['m'] )
    outcome: "ok"

  - id: syntax.module.needs-attributes
    rules: []
    about: The list of attributes is written even when it is empty.
    program: |
      module 'm' ['main'/0]
      'main'/0 = fun () -> 1
      end
    outcome: rejected syntax

  - id: syntax.module.repeated-attribute
    rules: [core.value]
    about: The keys of attributes may repeat.
    program: |
      module 'm' ['main'/0] attributes ['spec' = [1], 'spec' = [2]]
      'main'/0 = fun () -> 'ok'
      end
    outcome: "ok"

  - id: syntax.module.computed-attribute
    rules: []
    about: An attribute is a constant.
    program: |
      module 'm' ['main'/0] attributes ['k' = call 'erlang':'self'()]
      'main'/0 = fun () -> 'ok'
      end
    outcome: rejected syntax

  - id: syntax.module.map-attribute
    rules: [core.value]
    about: An attribute may hold a map.
    program: |
      module 'm' ['main'/0] attributes ['k' = [~{'a' => 1}~]]
      'main'/0 = fun () -> 'ok'
      end
    outcome: "ok"
    differs:
      - peer: otp
        outcome: rejected syntax
        because: OTP prints such an attribute, and cannot read it back.

  - id: syntax.program.one-expression
    rules: []
    about: A program is one expression, not a sequence of them.
    program: |
      1 2
    outcome: rejected syntax

  - id: syntax.program.module-twice
    rules: []
    about: Two modules of one program cannot have one name.
    program: |
      module 'twin' ['main'/0] attributes [] 'main'/0 = fun () -> 1 end
      module 'twin' ['main'/0] attributes [] 'main'/0 = fun () -> 2 end
    outcome: rejected syntax
    differs:
      - peer: otp
        because: OTP compiles one module at a time.
