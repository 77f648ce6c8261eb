format: 1
language: ril
cases:
  - id: ril-fault.entry-needs-true
    rules: [ril.exit.true]
    about: Arriving by the first label, the condition must be true.
    input:
      set: x = 4, y = 5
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
    outcome: fault condition

  - id: ril-fault.entry-needs-false
    rules: [ril.exit.false]
    about: Arriving by the second label, the condition must be false.
    input:
      set: x = 5, y = -1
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
    outcome: fault condition

  - id: ril-fault.exit-needs-true
    rules: [ril.entry.true]
    about: Backward, an exit that is reached by its first label must be true.
    input:
      run: backward
      set: x = 5, y = 1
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
    outcome: fault condition

  - id: ril-fault.exit-needs-false
    rules: [ril.entry.false]
    about: Backward, an exit that is reached by its second label must be false.
    input:
      run: backward
      set: x = 4, y = 2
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
    outcome: fault condition

  - id: ril-fault.loop-entry
    rules: [ril.entry.begin]
    about: Falling into a loop whose entry is already true is a fault.
    input:
      set: i = 1
    program: |
      begin main
        again <-- i != 0
        i += 1
        i < 4 --> again
      end main
    outcome: fault condition

  - id: ril-fault.assert
    rules: [ril.entry.begin]
    about: A false assertion is a fault.
    program: |
      begin main
        assert x == 1
      end main
    outcome: fault condition

  - id: ril-fault.assert-backward
    rules: [ril.exit.end]
    about: It is a fault backward too.
    input:
      run: backward
    program: |
      begin main
        assert x == 1
      end main
    outcome: fault condition

  - id: ril-fault.in-uncall
    rules: [ril.uncall.enter]
    about: A fault in a callee stops the whole run.
    program: |
      begin main
        uncall f
      end main
      begin f
        assert x == 0
        x += 1
      end f
    outcome: fault condition

  - id: ril-fault.wrong-end
    rules: [ril.call.run]
    about: "A call of `f` must finish at `end f`."
    program: |
      begin main
        call f
      end main
      begin f --> a
      a <-- end g
      begin g --> b
      b <-- end f
    outcome: fault boundary

  - id: ril-fault.wrong-begin
    rules: [ril.uncall.run]
    about: "An uncall of `f` must finish at `begin f`."
    program: |
      begin main
        uncall f
      end main
      begin f --> a
      a <-- end g
      begin g --> b
      b <-- end f
    outcome: fault boundary

  - id: ril-fault.main-wrong-end
    rules: [ril.exit.end]
    about: "The run itself must finish at `end main`."
    program: |
      begin main
      end f
      begin f
      end main
    outcome: fault boundary

  - id: ril-fault.read-occupied
    rules: [ril.entry.begin]
    about: "`read` needs a place that is zero."
    input:
      read: "5"
      set: x = 1
    program: |
      begin main
        read x
      end main
    outcome: fault read

  - id: ril-fault.read-occupied-by-zero
    rules: [ril.entry.begin]
    about: That holds even if the word to be read is 0.
    input:
      read: "0"
      set: x = 1
    program: |
      begin main
        read x
      end main
    outcome: fault read

  - id: ril-fault.write-occupied
    rules: [ril.exit.end]
    about: "Backward, `write` needs a place that is zero."
    input:
      read: "5"
      run: backward
      set: x = 1
    program: |
      begin main
        write x
      end main
    outcome: fault read

  - id: ril-fault.no-input
    rules: [ril.entry.begin]
    about: "`read` needs a word to read."
    program: |
      begin main
        read x
      end main
    outcome: fault input

  - id: ril-fault.no-input-backward
    rules: [ril.exit.end]
    about: "Backward, so does `write`."
    input:
      run: backward
    program: |
      begin main
        write x
      end main
    outcome: fault input

  - id: ril-fault.read-occupied-memory
    rules: [ril.update]
    about: A word of memory must be zero before it is read into.
    input:
      read: "5"
    program: |
      begin main
        M[p] += 1
        read M[p]
      end main
    outcome: "fault read"
