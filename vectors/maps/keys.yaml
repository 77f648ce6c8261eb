# Which keys are the same, and the order in which they are written.
format: 1
language: core
cases:
  - id: maps.keys.integer-and-float
    rules: [core.map.build]
    about: The keys `1` and `1.0` are two.
    program: |
      ~{1.0 => 'float', 1 => 'integer'}~
    outcome: "#{1 => integer,1.0 => float}"

  - id: maps.keys.integers-before-floats
    rules: [core.map.build]
    about: Every integer key comes before every float key, whatever their values.
    program: |
      ~{0.5 => 'a', 2 => 'b', -1.5 => 'c', -3 => 'd'}~
    outcome: "#{-3 => d,2 => b,-1.5 => c,0.5 => a}"

  - id: maps.keys.zeros
    rules: [core.map.build]
    about: The two float zeros are two keys, the negative one first.
    program: |
      ~{0.0 => 'plus', -0.0 => 'minus', 0 => 'integer'}~
    outcome: "#{0 => integer,-0.0 => minus,0.0 => plus}"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "#{0 => integer,0.0 => minus}"
        because: Before release 27, `0.0` and `-0.0` are exactly equal.

  - id: maps.keys.numbers-inside
    rules: [core.map.build]
    about: Key order also holds for the numbers inside a key.
    program: |
      ~{{1.0} => 'a', {2} => 'b', {1} => 'c'}~
    outcome: "#{{1} => c,{2} => b,{1.0} => a}"

  - id: maps.keys.every-type
    rules: [core.map.build]
    about: Keys of different types come in term order.
    program: |
      ~{#{}# => 8, [0] => 7, [] => 6, ~{}~ => 5, {} => 4, fun 'm':'f'/0 => 3, 'a' => 2, 9 => 1}~
    outcome: "#{9 => 1,a => 2,fun m:f/0 => 3,{} => 4,#{} => 5,[] => 6,[0] => 7,<<>> => 8}"

  - id: maps.keys.atoms-by-text
    rules: [core.map.build]
    about: Atom keys are written in the order of their characters, and not of their first use.
    program: |
      ~{'zebra_key' => 1, 'ant_key' => 2, 'Mole_key' => 3, 'ant' => 4}~
    outcome: "#{'Mole_key' => 3,ant => 4,ant_key => 2,zebra_key => 1}"

  - id: maps.keys.tuples-by-size
    rules: [core.map.build]
    about: A shorter tuple is the earlier key.
    program: |
      ~{{1, 1} => 'pair', {9} => 'single'}~
    outcome: "#{{9} => single,{1,1} => pair}"

  - id: maps.keys.string-is-a-list
    rules: [core.map.build]
    about: A string and the list of its characters are one key.
    program: |
      ~{"ab" => 'string', [97, 98] => 'list'}~
    outcome: "#{[97,98] => list}"

  - id: maps.keys.big-integer
    rules: [core.map.key, core.map.build]
    about: A large integer is one key however it was made.
    program: |
      ~{18446744073709551616 => 'literal', call 'erlang':'*'(4294967296, 4294967296) => 'product'}~
    outcome: "#{18446744073709551616 => product}"

  - id: maps.keys.small-again
    rules: [core.map.key, core.map.build]
    about: A small difference of two large integers is the same key as the literal.
    program: |
      ~{1 => 'literal', call 'erlang':'-'(18446744073709551617, 18446744073709551616) => 'difference'}~
    outcome: "#{1 => difference}"

  - id: maps.keys.map-as-key
    rules: [core.map.key, core.map.build]
    about: Two maps with the same pairs are one key.
    program: |
      ~{~{1 => 'a', 2 => 'b'}~ => 'first', ~{2 => 'b', 1 => 'a'}~ => 'second'}~
    outcome: "#{#{1 => a,2 => b} => second}"

  - id: maps.keys.values-of-a-map-as-key
    rules: [core.map.build]
    about: Maps that are keys differ if one has `1` as a value and the other `1.0`.
    program: |
      ~{~{'k' => 1.0}~ => 'float', ~{'k' => 1}~ => 'integer'}~
    outcome: "#{#{k => 1} => integer,#{k => 1.0} => float}"

  - id: maps.keys.same-bits
    rules: [core.map.key, core.map.build]
    about: Two bitstrings with the same bits are one key, whatever their segments were.
    program: |
      ~{#{#<18>(8, 1, 'integer', ['unsigned', 'big'])}# => 'byte',
        #{#<1>(4, 1, 'integer', ['unsigned', 'big']),
          #<2>(4, 1, 'integer', ['unsigned', 'big'])}# => 'nibbles'}~
    outcome: "#{<<18>> => nibbles}"

  - id: maps.keys.bit-lengths
    rules: [core.map.build]
    about: Bitstrings of zeros with different lengths are different keys.
    program: |
      ~{#{#<0>(2, 1, 'integer', ['unsigned', 'big'])}# => 'two',
        #{#<0>(1, 1, 'integer', ['unsigned', 'big'])}# => 'one'}~
    outcome: "#{<<0:1>> => one,<<0:2>> => two}"

  - id: maps.keys.closures
    rules: [core.fun, core.map.build]
    about: Closures of one expression are one key exactly when they captured the same value.
    program: |
      let <Make> = fun (X) -> fun () -> X in
      call 'erlang':'map_size'(~{apply Make(1) => 'a', apply Make(1.0) => 'b', apply Make(1) => 'c'}~)
    outcome: "2"
