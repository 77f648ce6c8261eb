# The primops that give a value.
format: 1
language: core
cases:
  - id: primops.other.append-to-writable
    rules: [core.primop.bs-init-writable, core.binary.build]
    about: A binary may grow beyond the size that was guessed.
    program: |
      let <B> = primop 'bs_init_writable'(1) in
      #{#<B>('all', 8, 'binary', ['unsigned', 'big']),
        #<16#010203>(24, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "<<1,2,3>>"

  - id: primops.other.guess-is-no-number
    rules: [core.primop.bs-init-writable]
    about: The guess is not checked.
    program: |
      primop 'bs_init_writable'('unknown')
    outcome: "<<>>"

  - id: primops.other.executable-line
    rules: [core.primop.marker]
    about: Evaluation goes on past the mark of a line for coverage.
    program: |
      do primop 'executable_line'(1) 'next'
    outcome: "next"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "rejected by-compiler"
        because: The primop is newer than this release.

  - id: primops.other.debug-line
    rules: [core.primop.marker]
    about: Evaluation goes on past the mark of a line for a debugger.
    program: |
      do primop 'debug_line'(1) 'next'
    outcome: "next"
    differs:
      - peer: otp
        because: OTP's compiler crashes on this marker with the options that the adapter gives it.
