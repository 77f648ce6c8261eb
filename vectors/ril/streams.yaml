format: 1
language: ril
cases:
  - id: ril-stream.read
    rules: [ril.read]
    about: "`read` takes the input in order."
    input:
      read: "8, 5"
    program: |
      begin main
        read x
        read M[x]
      end main
    outcome: "x = 8, M[8] = 5"

  - id: ril-stream.read-backward
    rules: [ril.read]
    about: "Backward, `read` gives its word out and clears it."
    input:
      run: backward
      set: "x = 8, M[8] = 5"
    program: |
      begin main
        read x
        read M[x]
      end main
    outcome: write 5, write 8

  - id: ril-stream.read-surplus
    rules: [ril.read]
    about: Input that is never read does no harm.
    input:
      read: "1, 2"
    program: |
      begin main
        read x
      end main
    outcome: x = 1

  - id: ril-stream.write
    rules: [ril.write]
    about: "`write` clears its place."
    input:
      set: x = -1
    program: |
      begin main
        write x
        write x
      end main
    outcome: write 4294967295, write 0

  - id: ril-stream.write-backward
    rules: [ril.write]
    about: "Backward, `write` takes a word in."
    input:
      read: "1, 2"
      run: backward
    program: |
      begin main
        write x
        write y
      end main
    outcome: x = 2, y = 1

  - id: ril-stream.call
    rules: [ril.call.run, ril.read, ril.write]
    about: A subroutine uses the streams of its caller.
    input:
      read: "5, 9"
    program: |
      begin main
        call f
      end main
      begin f
        read x
        x += 1
        write x
      end f
    outcome: write 6

  - id: ril-stream.uncall
    rules: [ril.uncall.run, ril.read, ril.write]
    about: "Under `uncall`, `write` reads and `read` writes."
    input:
      read: "5, 9"
    program: |
      begin main
        uncall f
      end main
      begin f
        read x
        x += 1
        write x
      end f
    outcome: write 4

  - id: ril-stream.uncall-does-not-retract
    rules: [ril.uncall.run, ril.write]
    about: "An `uncall` reads new input, and does not take back what was written."
    input:
      read: "7"
      set: x = 1
    program: |
      begin main
        call f
        uncall f
      end main
      begin f
        write x
      end f
    outcome: write 1, x = 7

  - id: ril-stream.memory
    rules: [ril.read, ril.write]
    about: A word of memory can be read into, and is zero once it has been written.
    input:
      read: "5, 9"
      set: p = 8, q = 70000
    program: |
      begin main
        read M[p]
        read M[q]
        write M[p]
      end main
    outcome: "write 5, p = 8, q = 70000, M[70000] = 9"
