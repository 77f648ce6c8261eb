format: 1
language: ril
cases:
  - id: ril-text.semicolons
    rules: [ril.update]
    about: "A semicolon after `c --> l` does not start a second label."
    program: |
      begin main
        x != 0 --> l;
        y += 1;
        l <-- x != 0;
        skip
      end main
    outcome: y = 1

  - id: ril-text.arrows
    rules: [ril.exchange]
    about: The arrows have single characters too.
    input:
      set: x = 1
    program: |
      begin main
        x ↔ y
      → l
      l ←
      end main
    outcome: y = 1

  - id: ril-text.comment
    rules: [ril.update]
    about: A comment runs to the end of its line.
    program: |
      begin main
        x += 1 // x += 2
        x += 4
      end main
    outcome: x = 5

  - id: ril-text.constants
    rules: [ril.update]
    about: Constants run from -2^31 to 2^32 - 1.
    program: |
      begin main
        x += -2147483648
        y += 0xFFFFFFFF
        z += 1 - -1
      end main
    outcome: x = 2147483648, y = 4294967295, z = 2

  - id: ril-text.foreign
    rules: [ril.update]
    about: What is meant for the RIL-to-C compiler is skipped.
    program: |
      begin main
        includeC "printf(\"hello\");";
        x += 1;
        test x 2 "%d %d";
        timer
      end main
    outcome: x = 1

  - id: ril-text.keyword-prefix
    rules: [ril.update]
    about: A name may start with a keyword.
    program: |
      begin main
        ending += 1
        Map += 2
      end main
    outcome: Map = 2, ending = 1

  - id: ril-text.too-large
    rules: []
    about: A constant must fit in 32 bits.
    program: |
      begin main
        x += 4294967296
      end main
    outcome: rejected syntax

  - id: ril-text.constant-address
    rules: []
    about: An address is a variable.
    program: |
      begin main
        M[8] += 1
      end main
    outcome: rejected syntax

  - id: ril-text.constant-on-the-left
    rules: []
    about: A condition starts with a place.
    program: |
      begin main
        assert 0 == x
      end main
    outcome: rejected syntax

  - id: ril-text.two-operators
    rules: []
    about: The right side has at most one operator.
    program: |
      begin main
        x += a + b + c
      end main
    outcome: rejected syntax

  - id: ril-text.multiply
    rules: []
    about: There is no multiplication.
    program: |
      begin main
        x += a * b
      end main
    outcome: rejected syntax

  - id: ril-text.no-exit
    rules: []
    about: A block ends with an exit.
    program: |
      begin main
        x += 1
    outcome: rejected syntax

  - id: ril-text.bare-entry
    rules: []
    about: Inside a block, an entry needs a condition.
    program: |
      begin main
        x == 0 --> l
        l <--
      end main
    outcome: rejected syntax
