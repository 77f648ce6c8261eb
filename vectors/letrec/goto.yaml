# Functions that a compiler has marked as labels.
format: 1
language: core
cases:
  - id: letrec.goto.shared-fallback
    rules: [core.apply.recursive]
    about: Two clauses jump to one label, which sees the variables around it.
    program: |
      let <X> = {2} in
      ( letrec 'fail'/0 = fun () -> {'no_match', X}
        in case X of
             <{Y}> when 'true' ->
               case Y of <1> when 'true' -> 'one' <_> when 'true' -> apply 'fail'/0() end
             <_> when 'true' -> apply 'fail'/0()
           end
        -| ['letrec_goto'] )
    outcome: "{no_match,{2}}"

  - id: letrec.goto.with-arguments
    rules: [core.apply.recursive]
    about: A jump passes arguments, and the work around the `letrec` goes on afterwards.
    program: |
      let <R> = ( letrec 'join'/2 = fun (A, B) -> [B, A] in apply 'join'/2(1, 2) -| ['letrec_goto'] )
      in {R}
    outcome: "{[2,1]}"

  - id: letrec.goto.not-taken
    rules: [core.letrec]
    about: The body may give its value without a jump.
    program: |
      ( letrec 'label'/0 = fun () -> 'jumped'
        in case 1 of <1> when 'true' -> 'direct' <_> when 'true' -> apply 'label'/0() end
        -| ['letrec_goto'] )
    outcome: "direct"

  - id: letrec.goto.to-an-outer-label
    rules: [core.apply.recursive]
    about: One label jumps to another that is defined around it.
    program: |
      ( letrec 'outer'/1 = fun (X) -> {'outer', X}
        in ( letrec 'inner'/0 = fun () -> apply 'outer'/1('inner')
             in apply 'inner'/0()
             -| ['letrec_goto'] )
        -| ['letrec_goto'] )
    outcome: "{outer,inner}"

  - id: letrec.goto.loop
    rules: [core.apply.recursive]
    about: A label may jump to itself.
    program: |
      ( letrec 'loop'/2 = fun (L, Seen) ->
          case L of <[H | T]> when 'true' -> apply 'loop'/2(T, [H | Seen]) <_> when 'true' -> Seen end
        in apply 'loop'/2([1, 2, 3], [])
        -| ['letrec_goto'] )
    outcome: "[3,2,1]"
    differs:
      - peer: otp
        because: OTP's compiler crashes on a label with parameters that jumps to itself.

  - id: letrec.goto.raises
    rules: [core.apply.recursive, core.try.catch]
    about: An exception at a label reaches the handler around the `letrec`.
    program: |
      try ( letrec 'label'/0 = fun () -> call 'erlang':'throw'('jumped') in apply 'label'/0() -| ['letrec_goto'] )
      of <V> -> V catch <Class, Reason, Details> -> Reason
    outcome: "jumped"
