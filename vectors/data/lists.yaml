# Building lists.
format: 1
language: core
cases:
  - id: data.lists.places
    rules: [core.list.tail, core.list.head, core.list.build]
    about: Elements evaluated from the right come back to their own places.
    program: |
      [1, call 'erlang':'+'(1, 1), call 'erlang':'+'(1, 2), 4, 5 | call 'erlang':'tl'([0, 6])]
    outcome: "[1,2,3,4,5,6]"

  - id: data.lists.middle-first
    rules: [core.list.head]
    about: The rightmost element that is not a value raises, though values follow it.
    program: |
      [call 'erlang':'throw'('first'), call 'erlang':'throw'('second'), 3, 4]
    outcome: "exception throw: second"

  - id: data.lists.brackets
    rules: [core.list.head]
    about: Writing a list as nested conses does not change the order.
    program: |
      [call 'erlang':'throw'('first') | [call 'erlang':'throw'('second') | []]]
    outcome: "exception throw: second"

  - id: data.lists.improper
    rules: [core.list.tail, core.list.build]
    about: A computed tail need not be a list.
    program: |
      [1, 2 | call 'erlang':'+'(1, 2)]
    outcome: "[1,2|3]"

  - id: data.lists.head-is-not-spliced
    rules: [core.list.build]
    about: A list as a head is one element, and as a tail it is the rest.
    program: |
      let <L> = [1, 2] in [L | L]
    outcome: "[[1,2],1,2]"

  - id: data.lists.shared-tail
    rules: [core.list.build]
    about: Two lists can be built on one tail.
    program: |
      let <T> = [call 'erlang':'+'(1, 1)] in {['a' | T], ['b' | T], T}
    outcome: "{[a,2],[b,2],[2]}"

  - id: data.lists.tuple-in-the-tail
    rules: [core.list.tail, core.tuple.operand]
    about: A tuple in the tail goes from left to right, before the head.
    program: |
      [call 'erlang':'throw'('head') | {call 'erlang':'throw'('left'), call 'erlang':'throw'('right')}]
    outcome: "exception throw: left"

  - id: data.lists.list-in-the-head
    rules: [core.list.head]
    about: The last element is evaluated before anything in an earlier list.
    program: |
      [[call 'erlang':'throw'('a'), call 'erlang':'throw'('b')], call 'erlang':'throw'('c')]
    outcome: "exception throw: c"
    differs:
      - peer: otp
        outcome: "exception throw: b"
        because: OTP lifts nested calls out of a cons from left to right.
