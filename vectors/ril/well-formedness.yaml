format: 1
language: ril
cases:
  - id: ril-ill-formed.no-entry
    rules: []
    about: A label that is jumped to must have an entry.
    program: |
      begin main
        x == 0 --> away
      end main
    outcome: rejected label

  - id: ril-ill-formed.no-exit
    rules: []
    about: A label that has an entry must be jumped to.
    program: |
      begin main
        back <-- x != 0
      end main
    outcome: rejected label

  - id: ril-ill-formed.two-entries
    rules: []
    about: A label may not be in two entries.
    program: |
      begin main
        x == 0 --> l
        l <-- y != 0
        l <-- z != 0
      end main
    outcome: rejected label

  - id: ril-ill-formed.two-exits
    rules: []
    about: A label may not be in two exits.
    program: |
      begin main
        x == 0 --> l
        y == 0 --> l
        l <-- z != 0
      end main
    outcome: rejected label

  - id: ril-ill-formed.twice-in-one-entry
    rules: []
    about: The two labels of an entry must differ.
    program: |
      begin main
      --> l
      l; l <-- x == 0
      end main
    outcome: rejected label

  - id: ril-ill-formed.no-end
    rules: []
    about: "A subroutine needs an `end`."
    program: |
      begin main
      --> l
      l; again <-- x == 0
      --> again
    outcome: rejected label

  - id: ril-ill-formed.no-begin
    rules: []
    about: "A subroutine needs a `begin`."
    program: |
      begin main
      end main
      l <--
        x == 0 --> l
      end f
    outcome: rejected label

  - id: ril-ill-formed.two-subroutines
    rules: []
    about: A subroutine may not be defined twice.
    program: |
      begin main
      end main
      begin main
      end main
    outcome: rejected label

  - id: ril-ill-formed.jump-to-begin
    rules: []
    about: "`begin` does not pair with a jump."
    program: |
      begin main
      end main
      begin f
      --> f
    outcome: rejected label

  - id: ril-ill-formed.label-named-as-subroutine
    rules: []
    about: Subroutines and labels share their names.
    program: |
      begin main
      --> main
      main <--
      end main
    outcome: rejected label

  - id: ril-ill-formed.call-undefined
    rules: []
    about: A subroutine that is called must exist.
    program: |
      begin main
        call f
      end main
    outcome: rejected call

  - id: ril-ill-formed.uncall-undefined
    rules: []
    about: So must one that is uncalled.
    program: |
      begin main
        uncall f
      end main
    outcome: rejected call

  - id: ril-ill-formed.call-label
    rules: []
    about: A label cannot be called.
    program: |
      begin main
        call l
      --> l
      l <--
      end main
    outcome: rejected call

  - id: ril-ill-formed.first-operand
    rules: []
    about: The variable that is updated may not be the first operand.
    program: |
      begin main
        x += x + 1
      end main
    outcome: rejected overlap

  - id: ril-ill-formed.second-operand
    rules: []
    about: Nor may it be the second.
    program: |
      begin main
        x ^= y & x
      end main
    outcome: rejected overlap

  - id: ril-ill-formed.address-on-the-right
    rules: []
    about: Nor may it be an address on the right.
    program: |
      begin main
        x += M[x]
      end main
    outcome: rejected overlap

  - id: ril-ill-formed.address-on-the-left
    rules: []
    about: The address on the left may not be an operand.
    program: |
      begin main
        M[x] += x
      end main
    outcome: rejected overlap

  - id: ril-ill-formed.memory-twice
    rules: []
    about: Memory may not be on both sides of an update.
    program: |
      begin main
        M[p] += 1 + M[q]
      end main
    outcome: rejected overlap

  - id: ril-ill-formed.exchange-same
    rules: []
    about: A variable may not be exchanged with itself.
    program: |
      begin main
        x <-> x
      end main
    outcome: rejected overlap

  - id: ril-ill-formed.exchange-address
    rules: []
    about: Nor with the word that it points to.
    program: |
      begin main
        x <-> M[x]
      end main
    outcome: rejected overlap

  - id: ril-ill-formed.exchange-memory
    rules: []
    about: Memory may not be on both sides of an exchange.
    program: |
      begin main
        M[p] <-> M[q]
      end main
    outcome: rejected overlap

  - id: ril-ill-formed.unreached
    rules: []
    about: Code that never runs must be well-formed too.
    program: |
      begin main
      end main
      begin f
        x += x
      end f
    outcome: rejected overlap

  - id: ril-ill-formed.no-main
    rules: []
    about: "A program needs `main`."
    program: |
      begin f
      end f
    outcome: rejected main
