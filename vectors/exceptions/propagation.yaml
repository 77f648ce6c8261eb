# Every place that an exception can start from, and what it leaves undone.
format: 1
language: core
cases:
  - id: exceptions.propagation.value-list
    rules: [core.values.operand, core.propagate]
    about: An exception in a value list discards the values before it and the operands after it.
    program: |
      let <A, B, C> = <1, call 'erlang':'throw'('second'), call 'erlang':'throw'('third')> in A
    outcome: "exception throw: second"

  - id: exceptions.propagation.tuple
    rules: [core.tuple.operand, core.propagate]
    about: An exception leaves nested tuples one frame at a time.
    program: |
      {1, {2, {call 'erlang':'exit'('deep')}, 3}, 4}
    outcome: "exception exit: deep"

  - id: exceptions.propagation.list-head
    rules: [core.list.head, core.propagate]
    about: An exception in a head discards the tail that was already built.
    program: |
      [call 'erlang':'throw'('head') | call 'erlang':'tl'([1, 2])]
    outcome: "exception throw: head"

  - id: exceptions.propagation.list-tail
    rules: [core.list.tail, core.propagate]
    about: An exception in the tail leaves the head unevaluated.
    program: |
      [call 'erlang':'throw'('head') | call 'erlang':'throw'('tail')]
    outcome: "exception throw: tail"

  - id: exceptions.propagation.map-key
    rules: [core.map.key, core.propagate]
    about: An exception in a key leaves its value unevaluated.
    program: |
      ~{call 'erlang':'throw'('key') => call 'erlang':'throw'('value')}~
    outcome: "exception throw: key"

  - id: exceptions.propagation.map-value
    rules: [core.map.value, core.propagate]
    about: An exception in a value leaves the next key unevaluated.
    program: |
      ~{'a' => call 'erlang':'throw'('value'), call 'erlang':'throw'('key') => 2}~
    outcome: "exception throw: value"

  - id: exceptions.propagation.map-base
    rules: [core.map.base, core.propagate]
    about: An exception in the map to update leaves every entry unevaluated.
    program: |
      ~{call 'erlang':'throw'('key') => 1 | ~{'a' => call 'erlang':'throw'('base')}~}~
    outcome: "exception throw: base"
    differs:
      - peer: otp
        outcome: "exception throw: key"
        because: OTP evaluates the entries before a map that is computed in place.
      - peer: otp
        releases: ["25"]
        outcome: "rejected by-compiler"
        because: The compiler fails on this update of a map that is computed in place.

  - id: exceptions.propagation.segment-value
    rules: [core.binary.value, core.propagate]
    about: An exception in a segment's value leaves its size unevaluated.
    program: |
      #{#<call 'erlang':'throw'('value')>(call 'erlang':'throw'('size'), 1, 'integer', ['unsigned', 'big'])}#
    outcome: "exception throw: value"

  - id: exceptions.propagation.segment-size
    rules: [core.binary.size, core.propagate]
    about: An exception in a segment's size leaves the next segment unevaluated.
    program: |
      #{#<1>(call 'erlang':'throw'('size'), 1, 'integer', ['unsigned', 'big']),
        #<call 'erlang':'throw'('next')>(8, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "exception throw: size"

  - id: exceptions.propagation.operator
    rules: [core.apply.operator, core.propagate]
    about: An exception in the operator leaves the arguments unevaluated.
    program: |
      apply call 'erlang':'throw'('operator') (call 'erlang':'throw'('argument'))
    outcome: "exception throw: operator"

  - id: exceptions.propagation.apply-argument
    rules: [core.apply.argument, core.propagate]
    about: An argument raises although the fun never uses it.
    program: |
      apply fun (X) -> 'unreached' (call 'erlang':'throw'('argument'))
    outcome: "exception throw: argument"

  - id: exceptions.propagation.call-module
    rules: [core.call.module, core.propagate]
    about: An exception in the module leaves the name unevaluated.
    program: |
      call call 'erlang':'throw'('module') : call 'erlang':'throw'('name') ()
    outcome: "exception throw: module"

  - id: exceptions.propagation.call-name
    rules: [core.call.name, core.propagate]
    about: An exception in the name leaves the arguments unevaluated.
    program: |
      call 'erlang' : call 'erlang':'throw'('name') (call 'erlang':'throw'('argument'))
    outcome: "exception throw: name"

  - id: exceptions.propagation.call-argument
    rules: [core.call.argument, core.propagate]
    about: An exception in the argument of `error` is the one that is raised.
    program: |
      call 'erlang':'error'(call 'erlang':'exit'('inner'))
    outcome: "exception exit: inner"

  - id: exceptions.propagation.primop-argument
    rules: [core.primop.argument, core.propagate]
    about: An exception in the argument of `match_fail` is the one that is raised.
    program: |
      primop 'match_fail'({'badmatch', call 'erlang':'throw'('argument')})
    outcome: "exception throw: argument"

  - id: exceptions.propagation.let-of-two
    rules: [core.let.start, core.propagate]
    about: An exception passes a `let` that waits for two values.
    program: |
      let <A, B> = call 'erlang':'throw'('none') in {A, B}
    outcome: "exception throw: none"

  - id: exceptions.propagation.let-body
    rules: [core.let.bind, core.try.catch]
    about: An exception in the body of a `let` reaches the handler around it.
    program: |
      try let <X> = 'bound' in call 'erlang':'throw'(X) of <V> -> V
      catch <Class, Reason, Details> -> {'caught', Reason}
    outcome: "{caught,bound}"

  - id: exceptions.propagation.do-first
    rules: [core.do.start, core.propagate]
    about: An exception in the first part of `do` leaves the second unevaluated.
    program: |
      do call 'erlang':'throw'('first') call 'erlang':'throw'('second')
    outcome: "exception throw: first"

  - id: exceptions.propagation.do-second
    rules: [core.do.next]
    about: An exception in the second part of `do` is the result, and not the first value.
    program: |
      do 'first' call 'erlang':'exit'('second')
    outcome: "exception exit: second"

  - id: exceptions.propagation.subject
    rules: [core.case.start, core.propagate]
    about: No clause matches an exception, not even a catch-all.
    program: |
      case call 'erlang':'throw'('subject') of <X> when 'true' -> 'matched' end
    outcome: "exception throw: subject"

  - id: exceptions.propagation.guard
    rules: [core.case.match, core.propagate]
    about: An explicit error in a guard is not taken for false.
    program: |
      case 1 of
        <X> when call 'erlang':'error'('guard') -> 'first'
        <X> when 'true' -> 'second'
      end
    outcome: "exception error: guard"

  - id: exceptions.propagation.guard-to-handler
    rules: [core.propagate, core.try.catch]
    about: A failure in a guard reaches a handler around the `case`.
    program: |
      try case 'a' of
            <X> when call 'erlang':'>'(call 'erlang':'+'(X, 1), 0) -> 'first'
            <X> when 'true' -> 'second'
          end
      of <V> -> V catch <Class, Reason, Details> -> Reason
    outcome: "badarith"
    differs:
      - peer: otp
        outcome: "second"
        because: OTP takes a failure of a guard built-in for `'false'`.
      - peer: otp
        releases: ["25", "27"]
        outcome: "badarith"
        because: These releases let the exception out, as the rules do.

  - id: exceptions.propagation.clause-body
    rules: [core.guard.true]
    about: An exception in a clause's body does not send the match on to the next clause.
    program: |
      case 1 of
        <1> when 'true' -> call 'erlang':'throw'('body')
        <X> when 'true' -> 'second'
      end
    outcome: "exception throw: body"

  - id: exceptions.propagation.fun-body
    rules: [core.apply.closure, core.propagate]
    about: An exception in a fun's body goes on through the frames of its caller.
    program: |
      let <F> = fun (X) -> call 'erlang':'exit'(X) in {'unreached', apply F('inside')}
    outcome: "exception exit: inside"

  - id: exceptions.propagation.letrec-body
    rules: [core.letrec]
    about: An exception in the body of a `letrec` is its result.
    program: |
      letrec 'f'/0 = fun () -> 'unused' in call 'erlang':'throw'('body')
    outcome: "exception throw: body"

  - id: exceptions.propagation.other-module
    rules: [core.call.export, core.propagate, core.try.catch]
    about: An exception crosses from one module to a handler in another.
    program: |
      module 'catcher' ['main'/0] attributes []
        'main'/0 = fun () ->
          try {call 'thrower':'go'()} of <V> -> V catch <Class, Reason, Details> -> {Class, Reason}
      end
      module 'thrower' ['go'/0] attributes []
        'go'/0 = fun () -> call 'erlang':'exit'('far')
      end
    outcome: "{exit,far}"

  - id: exceptions.propagation.keeps-trace
    rules: [core.propagate, core.primop.build-stacktrace]
    about: Class, reason and trace all survive the frames that are discarded.
    program: |
      try {[call 'erlang':'raise'('exit', 'why', [{'m', 'f', 1, []}])]} of <V> -> V
      catch <Class, Reason, Details> -> {Class, Reason, primop 'build_stacktrace'(Details)}
    outcome: "{exit,why,[{m,f,1,[]}]}"

  - id: exceptions.propagation.million-frames
    rules: [core.try.start]
    about: An exception unwinds a million frames.
    check: outcome
    program: |
      letrec 'down'/1 = fun (N) ->
        case N of
          <0> when 'true' -> call 'erlang':'throw'('bottom')
          <_> when 'true' -> {apply 'down'/1(call 'erlang':'-'(N, 1))}
        end
      in try apply 'down'/1(1000000) of <V> -> V catch <Class, Reason, Details> -> Reason
    outcome: "bottom"

  - id: exceptions.propagation.before-stuck
    rules: [core.propagate]
    about: An exception comes before a later operand that would be stuck.
    program: |
      {call 'erlang':'throw'('first'), primop 'unknown'()}
    outcome: "exception throw: first"
    differs:
      - peer: otp
        because: OTP's compiler crashes on an unknown primop unless its optimiser has removed it.
