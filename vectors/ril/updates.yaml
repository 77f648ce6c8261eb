format: 1
language: ril
cases:
  - id: ril-update.add
    rules: [ril.update]
    about: Addition wraps at 2^32.
    input:
      set: x = 4294967295, y = 3
    program: |
      begin main
        x += y
      end main
    outcome: x = 2, y = 3

  - id: ril-update.add-backward
    rules: [ril.update]
    about: "Backward, `+=` subtracts, and wraps below zero."
    input:
      run: backward
      set: x = 2, y = 3
    program: |
      begin main
        x += y
      end main
    outcome: x = 4294967295, y = 3

  - id: ril-update.subtract
    rules: [ril.update]
    about: Subtraction wraps at zero.
    input:
      set: y = 1
    program: |
      begin main
        x -= y
      end main
    outcome: x = 4294967295, y = 1

  - id: ril-update.subtract-backward
    rules: [ril.update]
    about: "Backward, `-=` adds."
    input:
      run: backward
      set: x = 4294967295, y = 1
    program: |
      begin main
        x -= y
      end main
    outcome: y = 1

  - id: ril-update.xor
    rules: [ril.update]
    about: "`^=` toggles bits."
    input:
      set: x = 12, y = 10
    program: |
      begin main
        x ^= y
      end main
    outcome: x = 6, y = 10

  - id: ril-update.xor-backward
    rules: [ril.update]
    about: "Backward, `^=` toggles them again."
    input:
      run: backward
      set: x = 6, y = 10
    program: |
      begin main
        x ^= y
      end main
    outcome: x = 12, y = 10

  - id: ril-update.grouping
    rules: [ril.update]
    about: The right side is computed first, as if in brackets.
    input:
      set: x = 20, y = 10
    program: |
      begin main
        x -= y - 3
      end main
    outcome: x = 13, y = 10

  - id: ril-update.grouping-backward
    rules: [ril.update]
    about: Backward, the operator on the right is not inverted.
    input:
      run: backward
      set: x = 13, y = 10
    program: |
      begin main
        x -= y - 3
      end main
    outcome: x = 20, y = 10

  - id: ril-update.plus
    rules: [ril.update]
    about: The sum on the right wraps too.
    input:
      set: y = 2147483649
    program: |
      begin main
        x += y + y
      end main
    outcome: x = 2, y = 2147483649

  - id: ril-update.minus
    rules: [ril.update]
    about: A difference below zero wraps.
    input:
      set: y = 3
    program: |
      begin main
        x += 2 - y
      end main
    outcome: x = 4294967295, y = 3

  - id: ril-update.xor-operator
    rules: [ril.update]
    about: "`^` keeps the bits that differ."
    input:
      set: y = 12
    program: |
      begin main
        x += y ^ 10
      end main
    outcome: x = 6, y = 12

  - id: ril-update.and
    rules: [ril.update]
    about: "`&` keeps the bits in common."
    input:
      set: y = 12
    program: |
      begin main
        x += y & 10
      end main
    outcome: x = 8, y = 12

  - id: ril-update.or
    rules: [ril.update]
    about: "`|` keeps the bits of either."
    input:
      set: y = 12
    program: |
      begin main
        x += y | 10
      end main
    outcome: x = 14, y = 12

  - id: ril-update.shift-left
    rules: [ril.update]
    about: "`<<` loses the high bits."
    input:
      set: y = 4026531841
    program: |
      begin main
        x += y << 4
      end main
    outcome: x = 16, y = 4026531841

  - id: ril-update.shift-right
    rules: [ril.update]
    about: "`>>` shifts in zeros, whatever the top bit is."
    input:
      set: y = 4026531840
    program: |
      begin main
        x += y >> 28
      end main
    outcome: x = 15, y = 4026531840

  - id: ril-update.shift-left-32
    rules: [ril.update]
    about: A count of 32 shifts by nothing.
    input:
      set: y = 5
    program: |
      begin main
        x += y << 32
      end main
    outcome: x = 5, y = 5

  - id: ril-update.shift-right-33
    rules: [ril.update]
    about: A count of 33 shifts by one.
    input:
      set: y = 10
    program: |
      begin main
        x += y >> 33
      end main
    outcome: x = 5, y = 10

  - id: ril-update.shift-by-variable
    rules: [ril.update]
    about: A count may be a variable, and -1 is 31.
    input:
      set: y = 4294967295
    program: |
      begin main
        x += 1 << y
      end main
    outcome: x = 2147483648, y = 4294967295

  - id: ril-update.into-memory
    rules: [ril.update]
    about: An update may change a word of memory.
    input:
      set: p = 8, x = 4
    program: |
      begin main
        M[p] += x + 1
      end main
    outcome: "p = 8, x = 4, M[8] = 5"

  - id: ril-update.into-memory-backward
    rules: [ril.update]
    about: Backward, it leaves that word zero again.
    input:
      run: backward
      set: "p = 8, x = 4, M[8] = 5"
    program: |
      begin main
        M[p] += x + 1
      end main
    outcome: p = 8, x = 4

  - id: ril-update.from-memory
    rules: [ril.update]
    about: Both operands may be in memory.
    input:
      set: "p = 4, q = 8, M[4] = 9, M[8] = 2"
    program: |
      begin main
        x += M[p] - M[q]
      end main
    outcome: "p = 4, q = 8, x = 7, M[4] = 9, M[8] = 2"

  - id: ril-update.from-memory-backward
    rules: [ril.update]
    about: Backward, they are read again.
    input:
      run: backward
      set: "p = 4, q = 8, x = 7, M[4] = 9, M[8] = 2"
    program: |
      begin main
        x += M[p] - M[q]
      end main
    outcome: "p = 4, q = 8, M[4] = 9, M[8] = 2"

  - id: ril-update.untouched-memory
    rules: [ril.update]
    about: Memory that was never written is zero.
    input:
      set: p = 4000000
    program: |
      begin main
        x += M[p] + 1
      end main
    outcome: p = 4000000, x = 1

  - id: ril-update.unaligned
    rules: [ril.update]
    about: An address loses its two low bits.
    input:
      set: p = 9, q = 11
    program: |
      begin main
        M[p] += 1
        M[q] += 1
      end main
    outcome: "p = 9, q = 11, M[8] = 2"

  - id: ril-update.neighbours
    rules: [ril.update]
    about: Addresses count bytes, so the next word is 4 further on.
    input:
      set: p = 8
    program: |
      begin main
        M[p] += 1
        p -= 4
        M[p] += 2
      end main
    outcome: "p = 4, M[4] = 2, M[8] = 1"

  - id: ril-update.address-zero
    rules: [ril.update]
    about: Address 0 is like any other.
    program: |
      begin main
        M[p] += 1
      end main
    outcome: "M[0] = 1"

  - id: ril-update.last-address
    rules: [ril.update]
    about: The last address can be used.
    input:
      set: p = -1
    program: |
      begin main
        M[p] += 1
      end main
    outcome: "p = 4294967295, M[4294967292] = 1"

  - id: ril-update.order
    rules: [ril.update]
    about: Instructions run from the first to the last.
    input:
      set: y = 1
    program: |
      begin main
        x += y
        y += x
      end main
    outcome: x = 1, y = 2

  - id: ril-update.order-backward
    rules: [ril.update]
    about: Backward, they run from the last to the first.
    input:
      run: backward
      set: x = 1, y = 2
    program: |
      begin main
        x += y
        y += x
      end main
    outcome: y = 1

  - id: ril-update.exchange
    rules: [ril.exchange]
    about: Two variables change values.
    input:
      set: x = 1, y = 2
    program: |
      begin main
        x <-> y
      end main
    outcome: x = 2, y = 1

  - id: ril-update.exchange-backward
    rules: [ril.exchange]
    about: Backward, they change back.
    input:
      run: backward
      set: x = 2, y = 1
    program: |
      begin main
        x <-> y
      end main
    outcome: x = 1, y = 2

  - id: ril-update.exchange-memory
    rules: [ril.exchange]
    about: Memory may be on the left of an exchange.
    input:
      set: "p = 4, M[4] = 7"
    program: |
      begin main
        M[p] <-> x
      end main
    outcome: p = 4, x = 7

  - id: ril-update.exchange-memory-backward
    rules: [ril.exchange]
    about: Backward, the word goes back to memory.
    input:
      run: backward
      set: p = 4, x = 7
    program: |
      begin main
        M[p] <-> x
      end main
    outcome: "p = 4, M[4] = 7"

  - id: ril-update.far-apart
    rules: [ril.update]
    about: Addresses that differ only in one high bit name different words.
    input:
      set: p = 12
    program: |
      begin main
        M[p] += 1
        p ^= 512
        M[p] += 2
        p ^= 16896
        M[p] += 3
        p ^= 81920
        M[p] += 4
        p ^= 2147549184
        M[p] += 5
      end main
    outcome: "p = 2147483660, M[12] = 1, M[524] = 2, M[16396] = 3, M[65548] = 4, M[2147483660] = 5"
