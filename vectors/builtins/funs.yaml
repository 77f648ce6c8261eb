format: 1
language: core
cases:
  - id: builtins.apply.one-list
    rules: [core.call.apply-fun]
    about: An element that is a list is still one argument.
    program: |
      call 'erlang':'apply'(fun (X) -> {X}, [['a']])
    outcome: "{[a]}"

  - id: builtins.apply.itself
    rules: [core.call.apply-name]
    about: It can apply itself.
    program: |
      call 'erlang':'apply'('erlang', 'apply', ['erlang', 'hd', [['a']]])
    outcome: "a"

  - id: builtins.make_fun.undefined
    rules: [core.call.builtin]
    about: The function need not exist.
    program: |
      call 'erlang':'make_fun'('nowhere', 'nothing', 255)
    outcome: "fun nowhere:nothing/255"

  - id: builtins.make_fun.negative-arity
    rules: [core.call.builtin]
    about: The arity must not be negative.
    program: |
      call 'erlang':'make_fun'('m', 'f', -1)
    outcome: "exception error: badarg"

  - id: builtins.make_fun.string
    rules: [core.call.builtin]
    about: The names must be atoms.
    program: |
      call 'erlang':'make_fun'("m", 'f', 0)
    outcome: "exception error: badarg"

  - id: builtins.fun_info.arity
    rules: [core.call.builtin]
    about: The answer is tagged with the item.
    program: |
      call 'erlang':'fun_info'(fun (X, Y) -> {X, Y}, 'arity')
    outcome: "{arity,2}"

  - id: builtins.fun_info.local
    rules: [core.call.builtin]
    about: A closure has the type `local`.
    program: |
      call 'erlang':'fun_info'(fun (X) -> X, 'type')
    outcome: "{type,local}"

  - id: builtins.fun_info.no-such-part
    rules: [core.call.builtin]
    about: What only a closure has is `undefined` for an external fun.
    program: |
      call 'erlang':'fun_info'(fun 'lists':'map'/2, 'uniq')
    outcome: "{uniq,undefined}"

  - id: builtins.fun_info.unknown-item
    rules: [core.call.builtin]
    about: An unknown item is an error.
    program: |
      call 'erlang':'fun_info'(fun 'lists':'map'/2, 'size')
    outcome: "exception error: badarg"

  - id: builtins.fun_info.external
    rules: [core.call.builtin]
    about: An external fun has five items.
    program: |
      call 'erlang':'fun_info'(fun 'lists':'map'/2)
    outcome: "[{module,lists},{name,map},{arity,2},{env,[]},{type,external}]"

  - id: builtins.fun_info.atom
    rules: [core.call.builtin]
    about: The name of a function is not a fun.
    program: |
      call 'erlang':'fun_info'('map')
    outcome: "exception error: badarg"

  - id: builtins.fun_info_mfa.external
    rules: [core.call.builtin]
    about: It takes apart what `make_fun` puts together.
    program: |
      call 'erlang':'fun_info_mfa'(fun 'lists':'map'/2)
    outcome: "{lists,map,2}"

  - id: builtins.fun_info_mfa.triple
    rules: [core.call.builtin]
    about: A triple is not accepted as it is.
    program: |
      call 'erlang':'fun_info_mfa'({'lists', 'map', 2})
    outcome: "exception error: badarg"

  - id: builtins.fun_to_list.external
    rules: [core.call.builtin]
    about: The text is Erlang source, with quotes where they are needed.
    program: |
      call 'erlang':'fun_to_list'(fun 'm':'F'/0)
    outcome: "[102,117,110,32,109,58,39,70,39,47,48]"

  - id: builtins.fun_to_list.atom
    rules: [core.call.builtin]
    about: Only a fun has such a text.
    program: |
      call 'erlang':'fun_to_list'('f')
    outcome: "exception error: badarg"

  - id: builtins.fun_info.env
    rules: [core.call.builtin]
    about: The `env` of a closure holds the value that it has captured.
    program: |
      let <X> = call 'erlang':'make_ref'() in
      call 'erlang':'=:='(call 'erlang':'fun_info'(fun () -> X, 'env'), {'env', [X]})
    outcome: "true"

  - id: builtins.fun_info.compiled-code
    rules: [core.call.argument]
    about: The items that describe the compiled code of a closure are unsupported.
    program: |
      call 'erlang':'is_tuple'(call 'erlang':'fun_info'(fun (X) -> X, 'uniq'))
    outcome: "unsupported erlang:fun_info/2"
    differs:
      - peer: otp
        outcome: "true"
        because: OTP has compiled code to describe.

  - id: builtins.fun_info.whole-closure
    rules: [core.call.argument]
    about: The list of all items is unsupported for a closure.
    program: |
      call 'erlang':'is_list'(call 'erlang':'fun_info'(fun (X) -> X))
    outcome: "unsupported erlang:fun_info/1"
    differs:
      - peer: otp
        outcome: "true"
        because: OTP has compiled code to describe.
