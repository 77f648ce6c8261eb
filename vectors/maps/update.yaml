# Putting entries into a map that is already there.
format: 1
language: core
cases:
  - id: maps.update.adds
    rules: [core.map.build]
    about: An entry with `=>` adds a key before, between or after the old ones.
    program: |
      case ~{2 => 'old', 4 => 'old'}~ of
        <M> when call 'erlang':'is_map'(M) -> ~{5 => 'new', 1 => 'new', 3 => 'new' | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "#{1 => new,2 => old,3 => new,4 => old,5 => new}"

  - id: maps.update.replaces
    rules: [core.map.build]
    about: Either arrow replaces the value of a key that is there, and leaves the other keys alone.
    program: |
      case ~{'a' => 1, 'b' => 2, 'c' => 3}~ of
        <M> when call 'erlang':'is_map'(M) -> ~{'a' => 10, 'c' := 30 | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "#{a => 10,b => 2,c => 30}"

  - id: maps.update.add-then-replace
    rules: [core.map.build]
    about: An entry with `:=` finds a key that an earlier entry added.
    program: |
      case ~{}~ of
        <M> when call 'erlang':'is_map'(M) -> ~{'k' => 1, 'k' := 2 | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "#{k => 2}"

  - id: maps.update.replace-then-add
    rules: [core.map.badkey]
    about: An entry with `:=` does not find a key that a later entry adds.
    program: |
      case ~{}~ of
        <M> when call 'erlang':'is_map'(M) -> ~{'k' := 1, 'k' => 2 | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "exception error: {badkey,k}"

  - id: maps.update.replace-twice
    rules: [core.map.build]
    about: Of two entries with `:=` and one key, the later stays.
    program: |
      case ~{'k' => 0}~ of
        <M> when call 'erlang':'is_map'(M) -> ~{'k' := 1, 'k' := 2 | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "#{k => 2}"

  - id: maps.update.computed-entries
    rules: [core.map.key, core.map.value, core.map.build]
    about: Each entry keeps its arrow while keys and values are computed.
    program: |
      case ~{2 => 'old', 3 => 'old'}~ of
        <M> when call 'erlang':'is_map'(M) ->
          ~{1 => 'a', call 'erlang':'+'(1, 1) := call 'erlang':'hd'(['b']), 3 := 'c',
            call 'erlang':'+'(2, 2) => call 'erlang':'hd'(['d']) | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "#{1 => a,2 => b,3 => c,4 => d}"

  - id: maps.update.exact-without-a-map
    rules: [core.map.badkey]
    about: With no map after a bar, `:=` looks in the empty map.
    program: |
      ~{'k' := 1}~
    outcome: "exception error: {badkey,k}"

  - id: maps.update.float-is-not-the-key
    rules: [core.map.badkey]
    about: An entry with `:=` does not find `1` under `1.0`.
    program: |
      case ~{1 => 'a'}~ of
        <M> when call 'erlang':'is_map'(M) -> ~{1.0 := 'b' | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "exception error: {badkey,1.0}"

  - id: maps.update.missing-among-present
    rules: [core.map.badkey]
    about: The reason names the missing key, and not the entries around it that succeed.
    program: |
      case ~{'a' => 1, 'c' => 3}~ of
        <M> when call 'erlang':'is_map'(M) -> ~{'a' := 0, 'x' => 0, {'b'} := 0, 'c' := 0 | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "exception error: {badkey,{b}}"

  - id: maps.update.operands-before-badkey
    rules: [core.map.value]
    about: Every entry is evaluated before a missing key is noticed.
    program: |
      case ~{}~ of
        <M> when call 'erlang':'is_map'(M) ->
          ~{'missing' := 1, 'k' => call 'erlang':'throw'('value') | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "exception throw: value"

  - id: maps.update.operands-before-badmap
    rules: [core.map.value]
    about: Every entry is evaluated before the map is found to be none.
    program: |
      let <M> = 'no_map' in ~{'k' => call 'erlang':'throw'('value') | M}~
    outcome: "exception throw: value"

  - id: maps.update.badmap-before-badkey
    rules: [core.map.badmap]
    about: With `:=` on something that is no map, the reason is `badmap`.
    program: |
      let <M> = [{'k', 1}] in ~{'k' := 2 | M}~
    outcome: "exception error: {badmap,[{k,1}]}"
    differs:
      - peer: otp
        because: OTP's compiler fails on an update that no test of the map guards.

  - id: maps.update.failure-changes-nothing
    rules: [core.map.badkey, core.try.catch]
    about: A failed update leaves no trace of the entries before the failure.
    program: |
      case ~{'a' => 1}~ of
        <M> when call 'erlang':'is_map'(M) ->
          try ~{'a' := 2, 'b' := 3 | M}~ of <N> -> N catch <Class, Reason, Details> -> {Reason, M}
        <_> when 'true' -> 'no_map'
      end
    outcome: "{{badkey,b},#{a => 1}}"

  - id: maps.update.two-descendants
    rules: [core.map.build]
    about: Two updates of one map do not see each other.
    program: |
      case ~{'k' => 0}~ of
        <M> when call 'erlang':'is_map'(M) -> {~{'a' => 1 | M}~, ~{'k' := 2 | M}~}
        <_> when 'true' -> 'no_map'
      end
    outcome: "{#{a => 1,k => 0},#{k => 2}}"

  - id: maps.update.into-itself
    rules: [core.map.build]
    about: A map that is put into itself goes in as it was before the update.
    program: |
      case ~{'k' => 0}~ of
        <M> when call 'erlang':'is_map'(M) -> ~{'k' := M, M => 1 | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "#{k => #{k => 0},#{k => 0} => 1}"

  - id: maps.update.entries-see-the-old-map
    rules: [core.map.value, core.map.build]
    about: The values are computed before any entry is put in, so two can be exchanged.
    program: |
      case ~{'a' => 1, 'b' => 2}~ of
        <M> when call 'erlang':'is_map'(M) ->
          ~{'a' := call 'erlang':'map_get'('b', M), 'b' := call 'erlang':'map_get'('a', M) | M}~
        <_> when 'true' -> 'no_map'
      end
    outcome: "#{a => 2,b => 1}"

  - id: maps.update.captured-map
    rules: [core.map.build, core.apply.closure]
    about: Each application of a closure updates the map as it was captured.
    program: |
      case ~{0 => 'z'}~ of
        <M> when call 'erlang':'is_map'(M) ->
          let <Add> = fun (K) ->
            case M of <~{}~> when 'true' -> ~{K => 'x' | M}~ <_> when 'true' -> 'no_map' end
          in {apply Add(1), apply Add(2)}
        <_> when 'true' -> 'no_map'
      end
    outcome: "{#{0 => z,1 => x},#{0 => z,2 => x}}"

  - id: maps.update.chained
    rules: [core.map.base, core.map.build]
    about: An inner update is done before the outer one.
    program: |
      ~{'k' => 'outer' | ~{'k' => 'inner', 'j' => 'inner' | ~{'i' => 0}~}~}~
    outcome: "#{i => 0,j => inner,k => outer}"

  - id: maps.update.in-a-guard
    rules: [core.map.badkey, core.try.catch-pair]
    about: A failed update under a `try` makes a guard false.
    program: |
      case ~{'a' => 1}~ of
        <M = ~{}~> when try let <N> = ~{'b' := 2 | M}~ in call 'erlang':'is_map'(N)
                        of <T> -> T catch <C, R> -> 'false' -> 'updated'
        <M> when 'true' -> M
      end
    outcome: "#{a => 1}"
