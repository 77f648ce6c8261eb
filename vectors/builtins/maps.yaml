format: 1
language: core
cases:
  - id: builtins.map_size.two-ones
    rules: [core.call.builtin]
    about: An integer and a float are two keys.
    program: |
      call 'erlang':'map_size'(~{1 => 'a', 1.0 => 'b'}~)
    outcome: "2"

  - id: builtins.map_size.not-a-map
    rules: [core.call.builtin]
    about: The error names the term that is no map.
    program: |
      call 'erlang':'map_size'([])
    outcome: "exception error: {badmap,[]}"

  - id: builtins.map_get.found
    rules: [core.call.builtin]
    about: The key comes before the map.
    program: |
      call 'erlang':'map_get'('b', ~{'a' => 1, 'b' => 2}~)
    outcome: "2"

  - id: builtins.map_get.exact
    rules: [core.call.builtin]
    about: A key that is only `==` is missing, and the error names it.
    program: |
      call 'erlang':'map_get'(1.0, ~{1 => 'a'}~)
    outcome: "exception error: {badkey,1.0}"

  - id: builtins.maps.get.compound-key
    rules: [core.call.builtin]
    about: Any term can be a key.
    program: |
      call 'maps':'get'({'k'}, ~{{'k'} => 1}~)
    outcome: "1"

  - id: builtins.maps.get.not-a-map
    rules: [core.call.builtin]
    about: A list of pairs is not searched.
    program: |
      call 'maps':'get'('a', [{'a', 1}])
    outcome: "exception error: {badmap,[{a,1}]}"

  - id: builtins.is_map_key.found
    rules: [core.call.builtin]
    about: The value of the key plays no part.
    program: |
      call 'erlang':'is_map_key'('a', ~{'a' => 'false'}~)
    outcome: "true"

  - id: builtins.is_map_key.not-a-map
    rules: [core.call.builtin]
    about: Unlike a type test, it fails on a term that is no map.
    program: |
      call 'erlang':'is_map_key'('a', 'a')
    outcome: "exception error: {badmap,a}"

  - id: builtins.maps.is_key.value
    rules: [core.call.builtin]
    about: A value is not a key.
    program: |
      call 'maps':'is_key'(1, ~{'a' => 1}~)
    outcome: "false"

  - id: builtins.maps.is_key.not-a-map
    rules: [core.call.builtin]
    about: The empty list is not the empty map.
    program: |
      call 'maps':'is_key'('a', [])
    outcome: "exception error: {badmap,[]}"

  - id: builtins.maps.find.found
    rules: [core.call.builtin]
    about: A value is tagged, so that it cannot pass for a miss.
    program: |
      call 'maps':'find'('a', ~{'a' => 'error'}~)
    outcome: "{ok,error}"

  - id: builtins.maps.find.missing
    rules: [core.call.builtin]
    about: A missing key is a value and no error.
    program: |
      call 'maps':'find'('a', ~{}~)
    outcome: "error"

  - id: builtins.maps.find.not-a-map
    rules: [core.call.builtin]
    about: A term that is no map is still an error.
    program: |
      call 'maps':'find'('a', {})
    outcome: "exception error: {badmap,{}}"

  - id: builtins.maps.put.replaces
    rules: [core.call.builtin]
    about: A key that is there gets the new value.
    program: |
      call 'maps':'put'('a', 2, ~{'a' => 1}~)
    outcome: "#{a => 2}"

  - id: builtins.maps.put.adds
    rules: [core.call.builtin]
    about: A key that is not there is added.
    program: |
      call 'maps':'put'('a', 1, ~{'b' => 2}~)
    outcome: "#{a => 1,b => 2}"

  - id: builtins.maps.put.not-a-map
    rules: [core.call.builtin]
    about: The last argument must be a map.
    program: |
      call 'maps':'put'('a', 1, [])
    outcome: "exception error: {badmap,[]}"

  - id: builtins.maps.update.replaces
    rules: [core.call.builtin]
    about: A key that is there gets the new value.
    program: |
      call 'maps':'update'('a', 2, ~{'a' => 1}~)
    outcome: "#{a => 2}"

  - id: builtins.maps.update.missing
    rules: [core.call.builtin]
    about: It adds no key.
    program: |
      call 'maps':'update'('a', 1, ~{}~)
    outcome: "exception error: {badkey,a}"

  - id: builtins.maps.remove.found
    rules: [core.call.builtin]
    about: The other entries stay.
    program: |
      call 'maps':'remove'('a', ~{'a' => 1, 'b' => 2}~)
    outcome: "#{b => 2}"

  - id: builtins.maps.remove.missing
    rules: [core.call.builtin]
    about: A missing key is no error.
    program: |
      call 'maps':'remove'('a', ~{'b' => 2}~)
    outcome: "#{b => 2}"

  - id: builtins.maps.remove.not-a-map
    rules: [core.call.builtin]
    about: Nothing can be removed from a term that is no map.
    program: |
      call 'maps':'remove'('a', 'a')
    outcome: "exception error: {badmap,a}"

  - id: builtins.maps.take.found
    rules: [core.call.builtin]
    about: The value comes with the rest of the map.
    program: |
      call 'maps':'take'('a', ~{'a' => 1, 'b' => 2}~)
    outcome: "{1,#{b => 2}}"

  - id: builtins.maps.take.missing
    rules: [core.call.builtin]
    about: A missing key gives the atom `error`.
    program: |
      call 'maps':'take'('a', ~{}~)
    outcome: "error"

  - id: builtins.maps.take.not-a-map
    rules: [core.call.builtin]
    about: Nothing can be taken from a term that is no map.
    program: |
      call 'maps':'take'('a', 0)
    outcome: "exception error: {badmap,0}"

  - id: builtins.maps.merge.smaller-second
    rules: [core.call.builtin]
    about: The second map wins when it is the smaller.
    program: |
      call 'maps':'merge'(~{'a' => 1, 'b' => 1}~, ~{'a' => 2}~)
    outcome: "#{a => 2,b => 1}"

  - id: builtins.maps.merge.larger-second
    rules: [core.call.builtin]
    about: The second map wins when it is the larger.
    program: |
      call 'maps':'merge'(~{'a' => 1, 'c' => 1}~, ~{'a' => 2, 'b' => 2, 'd' => 2}~)
    outcome: "#{a => 2,b => 2,c => 1,d => 2}"

  - id: builtins.maps.merge.neither-a-map
    rules: [core.call.builtin]
    about: If neither is a map, the first is named.
    program: |
      call 'maps':'merge'('a', 'b')
    outcome: "exception error: {badmap,a}"

  - id: builtins.maps.keys.one
    rules: [core.call.builtin]
    about: The keys come without their values.
    program: |
      call 'maps':'keys'(~{'a' => 1}~)
    outcome: "[a]"

  - id: builtins.maps.keys.not-a-map
    rules: [core.call.builtin]
    about: Only a map has keys.
    program: |
      call 'maps':'keys'([])
    outcome: "exception error: {badmap,[]}"

  - id: builtins.maps.values.repeated
    rules: [core.call.builtin]
    about: A value comes once for each of its keys.
    program: |
      call 'maps':'values'(~{'a' => 1, 'b' => 1}~)
    outcome: "[1,1]"

  - id: builtins.maps.values.not-a-map
    rules: [core.call.builtin]
    about: Only a map has values.
    program: |
      call 'maps':'values'({})
    outcome: "exception error: {badmap,{}}"

  - id: builtins.maps.from_list.later-wins
    rules: [core.call.builtin]
    about: Of two pairs with one key, the later stays.
    program: |
      call 'maps':'from_list'([{'a', 1}, {'b', 2}, {'a', 3}])
    outcome: "#{a => 3,b => 2}"

  - id: builtins.maps.from_list.triple
    rules: [core.call.builtin]
    about: Every element must be a pair.
    program: |
      call 'maps':'from_list'([{'a', 1, 2}])
    outcome: "exception error: badarg"

  - id: builtins.maps.from_keys.repeated
    rules: [core.call.builtin]
    about: A key may be listed twice.
    program: |
      call 'maps':'from_keys'(['a', 'b', 'a'], 0)
    outcome: "#{a => 0,b => 0}"

  - id: builtins.maps.from_keys.improper
    rules: [core.call.builtin]
    about: The keys must be a proper list.
    program: |
      call 'maps':'from_keys'(['a' | 'b'], 0)
    outcome: "exception error: badarg"

  - id: builtins.erts_internal.map_next.start
    rules: [core.call.builtin]
    about: The chain of entries ends in `none`.
    program: |
      call 'erts_internal':'map_next'(0, ~{'a' => 1}~, 'iterator')
    outcome: "{a,1,none}"

  - id: builtins.erts_internal.map_next.keys
    rules: [core.call.builtin]
    about: A list of keys sets the order of the chain.
    program: |
      call 'erts_internal':'map_next'(['b', 'a'], ~{'a' => 1, 'b' => 2}~, 'iterator')
    outcome: "{b,2,{a,1,none}}"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "exception error: badarg"
        because: Ordered iterators are newer than this release.

  - id: builtins.erts_internal.map_next.list
    rules: [core.call.builtin]
    about: With a list for a mode, the entries are put before it as pairs.
    program: |
      call 'erts_internal':'map_next'(0, ~{'a' => 1}~, ['z'])
    outcome: "[{a,1},z]"

  - id: builtins.erts_internal.map_next.missing-key
    rules: [core.call.builtin]
    about: Each key of the path must be in the map.
    program: |
      call 'erts_internal':'map_next'(['c'], ~{'a' => 1}~, 'iterator')
    outcome: "exception error: badarg"

  - id: builtins.erts_internal.map_next.bad-mode
    rules: [core.call.builtin]
    about: The mode is `iterator` or a list.
    program: |
      call 'erts_internal':'map_next'(0, ~{'a' => 1}~, 'all')
    outcome: "exception error: badarg"

  - id: builtins.erts_internal.map_next.large
    rules: [core.call.builtin]
    about: A chain may end in `[Path|Map]`, and going on from there gives each entry once.
    program: |
      letrec
        'down'/1 = fun (N) ->
          case N of
            <0> when 'true' -> []
            <_> when 'true' -> [N | apply 'down'/1(call 'erlang':'-'(N, 1))]
          end
        'sum'/1 = fun (Next) ->
          case Next of
            <{K, _, More}> when 'true' -> call 'erlang':'+'(K, apply 'sum'/1(More))
            <[Path | Map]> when 'true' ->
              apply 'sum'/1(call 'erts_internal':'map_next'(Path, Map, 'iterator'))
            <_> when 'true' -> 0
          end
      in let <Keys> = apply 'down'/1(70)
      in apply 'sum'/1([0 | call 'maps':'from_keys'(Keys, 'v')])
    outcome: "2485"

  - id: builtins.erts_internal.map_next.many-keys
    rules: [core.call.builtin]
    about: A long list of keys is followed to its end.
    program: |
      letrec
        'down'/1 = fun (N) ->
          case N of
            <0> when 'true' -> []
            <_> when 'true' -> [N | apply 'down'/1(call 'erlang':'-'(N, 1))]
          end
        'sum'/1 = fun (Next) ->
          case Next of
            <{K, _, More}> when 'true' -> call 'erlang':'+'(K, apply 'sum'/1(More))
            <[Path | Map]> when 'true' ->
              apply 'sum'/1(call 'erts_internal':'map_next'(Path, Map, 'iterator'))
            <_> when 'true' -> 0
          end
      in let <Keys> = apply 'down'/1(70)
      in apply 'sum'/1([Keys | call 'maps':'from_keys'(Keys, 'v')])
    outcome: "2485"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "exception error: badarg"
        because: Ordered iterators are newer than this release.
