format: 1
language: ril
cases:
  - id: ril-inverse.updates
    rules: [ril.inverse]
    about: "The order is reversed, and `+=` and `-=` change places."
    input:
      run: inverse
      set: x = 4294967294, y = 4294967295
    program: |
      begin main
        x += y
        y -= x + 1
        x ^= y
      end main
    outcome: y = 1

  - id: ril-inverse.branch
    rules: [ril.inverse]
    about: An exit becomes an entry with the same labels.
    input:
      run: inverse
      set: x = 5, y = 2
    program: |
      begin main
      x < 5 --> small; large
      small <--
        y += 1
      --> fromSmall
      large <--
        y += 2
      --> fromLarge
      fromSmall; fromLarge <-- y == 1
      end main
    outcome: x = 5

  - id: ril-inverse.uncall
    rules: [ril.inverse]
    about: "`uncall` stays `uncall`, of the inverted callee."
    input:
      run: inverse
      set: y = 1
    program: |
      begin main
        uncall f
      end main
      begin f
        x += y
        y += x
      end f
    outcome: x = 1, y = 2

  - id: ril-inverse.streams
    rules: [ril.inverse]
    about: "`read` and `write` change places."
    input:
      read: "5"
      run: inverse
    program: |
      begin main
        read x
        x += 1
        x <-> y
        assert y != 0
        write y
      end main
    outcome: write 4
