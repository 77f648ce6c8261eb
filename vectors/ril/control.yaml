format: 1
language: ril
cases:
  - id: ril-control.empty
    rules: [ril.entry.begin, ril.exit.end]
    about: The shortest program does nothing.
    program: |
      begin main
      end main
    outcome: zero

  - id: ril-control.empty-backward
    rules: [ril.entry.begin, ril.exit.end]
    about: "Backward, a run starts at `end main`."
    input:
      run: backward
    program: |
      begin main
      end main
    outcome: zero

  - id: ril-control.jump
    rules: [ril.exit.label, ril.entry.label]
    about: A jump passes over a block that nothing reaches.
    program: |
      begin main
        x += 1
      --> last
      unused <--
        x += 100
      --> unused
      last <--
        y += x
      end main
    outcome: x = 1, y = 1

  - id: ril-control.jump-backward
    rules: [ril.exit.label, ril.entry.label]
    about: Backward, an entry jumps to the exit that has its label.
    input:
      run: backward
      set: x = 1, y = 1
    program: |
      begin main
        x += 1
      --> last
      unused <--
        x += 100
      --> unused
      last <--
        y += x
      end main
    outcome: zero

  - id: ril-control.true
    rules: [ril.exit.true, ril.entry.true]
    about: A true condition goes with the first label.
    input:
      set: x = 4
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
    outcome: x = 4, y = 1

  - id: ril-control.true-backward
    rules: [ril.exit.true, ril.entry.true]
    about: Backward, a true entry leaves by its first label.
    input:
      run: backward
      set: x = 4, y = 1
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
    outcome: x = 4

  - id: ril-control.false
    rules: [ril.exit.false, ril.entry.false]
    about: A false condition goes with the second label.
    input:
      set: x = 5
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
    outcome: x = 5, y = 2

  - id: ril-control.false-backward
    rules: [ril.exit.false, ril.entry.false]
    about: Backward, a false entry leaves by its second label.
    input:
      run: backward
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

  - id: ril-control.equal-true
    rules: [ril.exit.true]
    about: "`3 == 3` is true."
    input:
      set: x = 3, y = 3
    program: |
      begin main
        x == y --> a
        no += 1
        a <-- x == y
      end main
    outcome: x = 3, y = 3

  - id: ril-control.equal-false
    rules: [ril.exit.false]
    about: "`3 == 4` is false."
    input:
      set: x = 3, y = 4
    program: |
      begin main
        x == y --> a
        no += 1
        a <-- x == y
      end main
    outcome: no = 1, x = 3, y = 4

  - id: ril-control.unequal-true
    rules: [ril.exit.true]
    about: "`3 != 4` is true."
    input:
      set: x = 3, y = 4
    program: |
      begin main
        x != y --> a
        no += 1
        a <-- x != y
      end main
    outcome: x = 3, y = 4

  - id: ril-control.unequal-false
    rules: [ril.exit.false]
    about: "`3 != 3` is false."
    input:
      set: x = 3, y = 3
    program: |
      begin main
        x != y --> a
        no += 1
        a <-- x != y
      end main
    outcome: no = 1, x = 3, y = 3

  - id: ril-control.less-true
    rules: [ril.exit.true]
    about: "`3 < 4` is true."
    input:
      set: x = 3, y = 4
    program: |
      begin main
        x < y --> a
        no += 1
        a <-- x < y
      end main
    outcome: x = 3, y = 4

  - id: ril-control.less-false
    rules: [ril.exit.false]
    about: "`3 < 3` is false."
    input:
      set: x = 3, y = 3
    program: |
      begin main
        x < y --> a
        no += 1
        a <-- x < y
      end main
    outcome: no = 1, x = 3, y = 3

  - id: ril-control.greater-true
    rules: [ril.exit.true]
    about: "`4 > 3` is true."
    input:
      set: x = 4, y = 3
    program: |
      begin main
        x > y --> a
        no += 1
        a <-- x > y
      end main
    outcome: x = 4, y = 3

  - id: ril-control.greater-false
    rules: [ril.exit.false]
    about: "`3 > 3` is false."
    input:
      set: x = 3, y = 3
    program: |
      begin main
        x > y --> a
        no += 1
        a <-- x > y
      end main
    outcome: no = 1, x = 3, y = 3

  - id: ril-control.at-most-true
    rules: [ril.exit.true]
    about: "`3 <= 3` is true."
    input:
      set: x = 3, y = 3
    program: |
      begin main
        x <= y --> a
        no += 1
        a <-- x <= y
      end main
    outcome: x = 3, y = 3

  - id: ril-control.at-most-false
    rules: [ril.exit.false]
    about: "`4 <= 3` is false."
    input:
      set: x = 4, y = 3
    program: |
      begin main
        x <= y --> a
        no += 1
        a <-- x <= y
      end main
    outcome: no = 1, x = 4, y = 3

  - id: ril-control.at-least-true
    rules: [ril.exit.true]
    about: "`3 >= 3` is true."
    input:
      set: x = 3, y = 3
    program: |
      begin main
        x >= y --> a
        no += 1
        a <-- x >= y
      end main
    outcome: x = 3, y = 3

  - id: ril-control.at-least-false
    rules: [ril.exit.false]
    about: "`3 >= 4` is false."
    input:
      set: x = 3, y = 4
    program: |
      begin main
        x >= y --> a
        no += 1
        a <-- x >= y
      end main
    outcome: no = 1, x = 3, y = 4

  - id: ril-control.common-bit-true
    rules: [ril.exit.true]
    about: "`6 & 3` is true."
    input:
      set: x = 6, y = 3
    program: |
      begin main
        x & y --> a
        no += 1
        a <-- x & y
      end main
    outcome: x = 6, y = 3

  - id: ril-control.common-bit-false
    rules: [ril.exit.false]
    about: "`4 & 3` is false."
    input:
      set: x = 4, y = 3
    program: |
      begin main
        x & y --> a
        no += 1
        a <-- x & y
      end main
    outcome: no = 1, x = 4, y = 3

  - id: ril-control.no-common-bit-true
    rules: [ril.exit.true]
    about: "`4 !& 3` is true."
    input:
      set: x = 4, y = 3
    program: |
      begin main
        x !& y --> a
        no += 1
        a <-- x !& y
      end main
    outcome: x = 4, y = 3

  - id: ril-control.no-common-bit-false
    rules: [ril.exit.false]
    about: "`6 !& 3` is false."
    input:
      set: x = 6, y = 3
    program: |
      begin main
        x !& y --> a
        no += 1
        a <-- x !& y
      end main
    outcome: no = 1, x = 6, y = 3

  - id: ril-control.unsigned
    rules: [ril.exit.false]
    about: Comparisons are unsigned, so -1 is not less than 1.
    input:
      set: x = -1, y = 1
    program: |
      begin main
        x < y --> a
        no += 1
        a <-- x < y
      end main
    outcome: no = 1, x = 4294967295, y = 1

  - id: ril-control.compare-memory
    rules: [ril.exit.true]
    about: A condition may have memory on both sides.
    input:
      set: "q = 4, M[4] = 1"
    program: |
      begin main
        M[p] < M[q] --> a
        no += 1
        a <-- M[p] < M[q]
      end main
    outcome: "q = 4, M[4] = 1"

  - id: ril-control.loop
    rules: [ril.entry.true, ril.entry.false]
    about: A loop is entered once by its false label, and then by its true one.
    program: |
      begin main
        again <-- i != 0
        i += 1
        sum += i
        i < 4 --> again
      end main
    outcome: i = 4, sum = 10

  - id: ril-control.loop-backward
    rules: [ril.entry.true, ril.entry.false]
    about: Backward, the entry decides when the loop ends.
    input:
      run: backward
      set: i = 4, sum = 10
    program: |
      begin main
        again <-- i != 0
        i += 1
        sum += i
        i < 4 --> again
      end main
    outcome: zero

  - id: ril-control.assert
    rules: [ril.assert]
    about: A true assertion changes nothing.
    input:
      set: x = 1
    program: |
      begin main
        assert x == 1 && x !& 2
      end main
    outcome: x = 1

  - id: ril-control.assert-backward
    rules: [ril.assert]
    about: An assertion is checked backward too.
    input:
      run: backward
      set: x = 1
    program: |
      begin main
        assert x == 1 && x !& 2
      end main
    outcome: x = 1

  - id: ril-control.call
    rules: [ril.call.enter, ril.call.run, ril.call.leave]
    about: "`call` runs its subroutine forward, and then goes on."
    input:
      set: y = 1
    program: |
      begin main
        call f
        z += y
      end main
      begin f
        x += y
        y += x
      end f
    outcome: x = 1, y = 2, z = 2

  - id: ril-control.call-backward
    rules: [ril.call.enter, ril.call.run, ril.call.leave]
    about: "Backward, `call` runs its subroutine backward."
    input:
      run: backward
      set: x = 1, y = 2, z = 2
    program: |
      begin main
        call f
        z += y
      end main
      begin f
        x += y
        y += x
      end f
    outcome: y = 1

  - id: ril-control.uncall
    rules: [ril.uncall.enter, ril.uncall.run, ril.uncall.leave]
    about: "`uncall` runs its subroutine backward."
    input:
      set: x = 1, y = 2
    program: |
      begin main
        uncall f
        z += y
      end main
      begin f
        x += y
        y += x
      end f
    outcome: y = 1, z = 1

  - id: ril-control.uncall-backward
    rules: [ril.uncall.enter, ril.uncall.run, ril.uncall.leave]
    about: "Backward, `uncall` runs its subroutine forward."
    input:
      run: backward
      set: y = 1, z = 1
    program: |
      begin main
        uncall f
        z += y
      end main
      begin f
        x += y
        y += x
      end f
    outcome: x = 1, y = 2

  - id: ril-control.uncall-twice
    rules: [ril.uncall.run]
    about: "An `uncall` inside an `uncall` runs forward."
    input:
      set: y = 1
    program: |
      begin main
        uncall g
      end main
      begin g
        uncall f
      end g
      begin f
        x += y
        y += x
      end f
    outcome: x = 1, y = 2

  - id: ril-control.uncall-twice-backward
    rules: [ril.uncall.run]
    about: Backward, three reversals are one.
    input:
      run: backward
      set: x = 1, y = 2
    program: |
      begin main
        uncall g
      end main
      begin g
        uncall f
      end g
      begin f
        x += y
        y += x
      end f
    outcome: y = 1

  - id: ril-control.call-in-uncall
    rules: [ril.uncall.run, ril.call.run]
    about: "A `call` inside an `uncall` runs backward."
    input:
      set: x = 1, y = 2
    program: |
      begin main
        uncall g
      end main
      begin g
        call f
      end g
      begin f
        x += y
        y += x
      end f
    outcome: y = 1

  - id: ril-control.call-in-uncall-backward
    rules: [ril.uncall.run, ril.call.run]
    about: Backward, it runs forward.
    input:
      run: backward
      set: y = 1
    program: |
      begin main
        uncall g
      end main
      begin g
        call f
      end g
      begin f
        x += y
        y += x
      end f
    outcome: x = 1, y = 2

  - id: ril-control.recursion
    rules: [ril.call.run]
    about: A subroutine may call itself, and each call returns to its own caller.
    input:
      set: n = 3
    program: |
      begin main
        n == 0 --> done
        n -= 1
        call main
        n += 1
        sum += n
        done <-- n == 0
      end main
    outcome: n = 3, sum = 6

  - id: ril-control.recursion-backward
    rules: [ril.call.run]
    about: Backward, the same calls are made again.
    input:
      run: backward
      set: n = 3, sum = 6
    program: |
      begin main
        n == 0 --> done
        n -= 1
        call main
        n += 1
        sum += n
        done <-- n == 0
      end main
    outcome: n = 3

  - id: ril-control.uncall-branches
    rules: [ril.uncall.run]
    about: An uncall retraces the branch that a call would have taken, each time afresh.
    input:
      set: "n = 100, x = 21, y = 40"
    program: |
      begin main
        uncall f
        x <-> y
        uncall f
      end main
      begin f
        x & 1 --> odd
        n += 10
        odd <-- x & 1
        x += 6
        n ^= 3
      end f
    outcome: "n = 90, x = 34, y = 15"

  - id: ril-control.uncall-branches-backward
    rules: [ril.uncall.run]
    about: Backward, those uncalls run their subroutine forward.
    input:
      run: backward
      set: "n = 90, x = 34, y = 15"
    program: |
      begin main
        uncall f
        x <-> y
        uncall f
      end main
      begin f
        x & 1 --> odd
        n += 10
        odd <-- x & 1
        x += 6
        n ^= 3
      end f
    outcome: "n = 100, x = 21, y = 40"

  - id: ril-control.blocks-after-end
    rules: [ril.call.run]
    about: A subroutine may go through blocks that are written after its `end`, in any order.
    input:
      set: "x = 5"
    program: |
      begin main
        call f
        x += 100
        uncall f
      end main
      begin f
        x += 1
        --> a
      c <--
        x += 7
      end f
      b <--
        x -= 2
        --> c
      a <--
        x ^= 12
        --> b
    outcome: "x = 97"

  - id: ril-control.blocks-after-end-backward
    rules: [ril.call.run]
    about: Backward, it goes through them the other way.
    input:
      run: backward
      set: "x = 97"
    program: |
      begin main
        call f
        x += 100
        uncall f
      end main
      begin f
        x += 1
        --> a
      c <--
        x += 7
      end f
      b <--
        x -= 2
        --> c
      a <--
        x ^= 12
        --> b
    outcome: "x = 5"

  - id: ril-control.shared-block
    rules: [ril.call.run]
    about: Two subroutines may share a block, if a condition sends each to its own `end`.
    input:
      set: "x = 10"
    program: |
      begin main
        call f
        k += 1
        call g
      end main
      begin f --> a
      c <-- end f
      begin g --> b
      d <-- end g
      a; b <-- k == 0
        x += k + 3
        k == 0 --> c; d
    outcome: "k = 1, x = 17"

  - id: ril-control.shared-block-backward
    rules: [ril.call.run]
    about: Backward, the condition sends each to its own `begin`.
    input:
      run: backward
      set: "k = 1, x = 17"
    program: |
      begin main
        call f
        k += 1
        call g
      end main
      begin f --> a
      c <-- end f
      begin g --> b
      d <-- end g
      a; b <-- k == 0
        x += k + 3
        k == 0 --> c; d
    outcome: "x = 10"

  - id: ril-control.deep-uncalls
    rules: [ril.uncall.run]
    about: Through four levels of calls, each `uncall` turns the direction round.
    input:
      set: "x = 1000"
    program: |
      begin main
        uncall f
      end main
      begin f
        x += 1
        uncall g
        x ^= 5
      end f
      begin g
        uncall h
        x += 20
      end g
      begin h
        x ^= 9
        call i
      end h
      begin i
        x += 300
      end i
    outcome: "x = 731"

  - id: ril-control.deep-uncalls-backward
    rules: [ril.uncall.run]
    about: Backward, every level is turned round once more.
    input:
      run: backward
      set: "x = 731"
    program: |
      begin main
        uncall f
      end main
      begin f
        x += 1
        uncall g
        x ^= 5
      end f
      begin g
        uncall h
        x += 20
      end g
      begin h
        x ^= 9
        call i
      end h
      begin i
        x += 300
      end i
    outcome: "x = 1000"

  - id: ril-control.long-loop
    rules: [ril.exit.true, ril.call.run]
    about: A loop may make a call in each of many rounds.
    program: |
      begin main
        again <-- i != 0
        i += 1
        call add
        i < 100 --> again
      end main
      begin add
        sum += i
      end add
    outcome: "i = 100, sum = 5050"
    check: outcome
