# Maps beyond the size at which an implementation may change how it holds them.
format: 1
language: core
cases:
  - id: maps.large.text
    rules: [core.map.build]
    about: A map of 33 keys is still written in key order.
    program: |
      letrec 'fill'/2 = fun (N, M) ->
        case M of
          <~{}~> when call 'erlang':'>'(N, 0) ->
            apply 'fill'/2(call 'erlang':'-'(N, 1), ~{N => 0 | M}~)
          <_> when 'true' -> M
        end
      in apply 'fill'/2(33, ~{}~)
    outcome: "#{1 => 0,2 => 0,3 => 0,4 => 0,5 => 0,6 => 0,7 => 0,8 => 0,9 => 0,10 => 0,11 => 0,12 => 0,13 => 0,14 => 0,15 => 0,16 => 0,17 => 0,18 => 0,19 => 0,20 => 0,21 => 0,22 => 0,23 => 0,24 => 0,25 => 0,26 => 0,27 => 0,28 => 0,29 => 0,30 => 0,31 => 0,32 => 0,33 => 0}"

  - id: maps.large.either-direction
    rules: [core.map.build]
    about: Large maps filled in opposite directions are equal, and are one key.
    check: outcome
    program: |
      letrec 'fill'/4 = fun (N, Step, End, M) ->
        case M of
          <~{}~> when call 'erlang':'=/='(N, End) ->
            apply 'fill'/4(call 'erlang':'+'(N, Step), Step, End, ~{N => N | M}~)
          <_> when 'true' -> M
        end
      in let <Up, Down> = <apply 'fill'/4(1, 1, 1001, ~{}~), apply 'fill'/4(1000, -1, 0, ~{}~)>
         in {call 'erlang':'=:='(Up, Down), call 'erlang':'map_size'(~{Up => 1, Down => 2}~)}
    outcome: "{true,1}"

  - id: maps.large.integer-and-float
    rules: [core.map.build, core.case.match]
    about: A large map keeps each integer apart from its float.
    check: outcome
    program: |
      letrec 'fill'/2 = fun (N, M) ->
        case M of
          <~{}~> when call 'erlang':'>'(N, 0) ->
            apply 'fill'/2(call 'erlang':'-'(N, 1), ~{N => 'integer', call 'erlang':'float'(N) => 'float' | M}~)
          <_> when 'true' -> M
        end
      in case apply 'fill'/2(100, ~{}~) of
           <M = ~{7 := A, 7.0 := B}~> when 'true' -> {call 'erlang':'map_size'(M), A, B}
           <_> when 'true' -> 'absent'
         end
    outcome: "{200,integer,float}"

  - id: maps.large.order
    rules: [core.map.build]
    about: Of two large maps with the same keys, the least key with different values decides.
    check: outcome
    program: |
      letrec 'fill'/2 = fun (N, M) ->
        case M of
          <~{}~> when call 'erlang':'>'(N, 0) ->
            apply 'fill'/2(call 'erlang':'-'(N, 1), ~{N => 0 | M}~)
          <_> when 'true' -> M
        end
      in case apply 'fill'/2(100, ~{}~) of
           <M = ~{}~> when 'true' ->
             call 'erlang':'<'(~{4 := 9, 22 := 9, 99 := 9 | M}~, ~{3 := 1 | M}~)
           <_> when 'true' -> 'no_map'
         end
    outcome: "true"

  - id: maps.large.old-version
    rules: [core.map.build]
    about: Updating a map of 100,000 keys leaves the old one as it was.
    check: outcome
    program: |
      letrec 'fill'/2 = fun (N, M) ->
        case M of
          <~{}~> when call 'erlang':'>'(N, 0) ->
            apply 'fill'/2(call 'erlang':'-'(N, 1), ~{{N} => N | M}~)
          <_> when 'true' -> M
        end
      in case apply 'fill'/2(100000, ~{}~) of
           <Old = ~{}~> when 'true' ->
             let <New> = ~{{500} := 'new' | Old}~
             in {call 'erlang':'map_get'({500}, New), call 'erlang':'map_get'({500}, Old), call 'erlang':'map_size'(New)}
           <_> when 'true' -> 'no_map'
         end
    outcome: "{new,500,100000}"
