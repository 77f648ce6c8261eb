format: 1
language: core
cases:
  - id: builtins.crc32.check-value
    rules: [core.call.builtin]
    about: The nine digits have the check value of the standard CRC-32.
    program: |
      call 'erlang':'crc32'("123456789")
    outcome: "3421780262"

  - id: builtins.crc32.atom
    rules: [core.call.builtin]
    about: Only bytes have a checksum.
    program: |
      call 'erlang':'crc32'('a')
    outcome: "exception error: badarg"

  - id: builtins.crc32.continued
    rules: [core.call.builtin]
    about: A sum can be taken in pieces.
    program: |
      call 'erlang':'crc32'(call 'erlang':'crc32'("1234"), "56789")
    outcome: "3421780262"

  - id: builtins.crc32.wide-sum
    rules: [core.call.builtin]
    about: The earlier sum has 32 bits.
    program: |
      call 'erlang':'crc32'(4294967296, [])
    outcome: "exception error: badarg"

  - id: builtins.crc32_combine.pieces
    rules: [core.call.builtin]
    about: Sums that were taken apart can be joined.
    program: |
      call 'erlang':'crc32_combine'(call 'erlang':'crc32'("1234"), call 'erlang':'crc32'("56789"), 5)
    outcome: "3421780262"

  - id: builtins.crc32_combine.negative-size
    rules: [core.call.builtin]
    about: The size must not be negative.
    program: |
      call 'erlang':'crc32_combine'(0, 0, -1)
    outcome: "exception error: badarg"

  - id: builtins.adler32.empty
    rules: [core.call.builtin]
    about: The sum starts at one.
    program: |
      call 'erlang':'adler32'([])
    outcome: "1"

  - id: builtins.adler32.not-a-byte
    rules: [core.call.builtin]
    about: Only bytes have a checksum.
    program: |
      call 'erlang':'adler32'([256])
    outcome: "exception error: badarg"

  - id: builtins.adler32.continued
    rules: [core.call.builtin]
    about: A sum can be taken in pieces.
    program: |
      call 'erlang':'adler32'(call 'erlang':'adler32'("Wiki"), "pedia")
    outcome: "300286872"

  - id: builtins.adler32.negative-sum
    rules: [core.call.builtin]
    about: The earlier sum has no sign.
    program: |
      call 'erlang':'adler32'(-1, [])
    outcome: "exception error: badarg"

  - id: builtins.adler32_combine.pieces
    rules: [core.call.builtin]
    about: Sums that were taken apart can be joined.
    program: |
      call 'erlang':'adler32_combine'(call 'erlang':'adler32'("Wiki"), call 'erlang':'adler32'("pedia"), 5)
    outcome: "300286872"

  - id: builtins.adler32_combine.atom
    rules: [core.call.builtin]
    about: The second sum is checked even if its piece is empty.
    program: |
      call 'erlang':'adler32_combine'(1, 'a', 0)
    outcome: "exception error: badarg"

  - id: builtins.md5.deep
    rules: [core.call.builtin]
    about: The digest is that of the bytes, however they are nested.
    program: |
      call 'erlang':'md5'(["a", ["bc"]])
    outcome: "<<144,1,80,152,60,210,79,176,214,150,63,125,40,225,127,114>>"

  - id: builtins.md5.bitstring
    rules: [core.call.builtin]
    about: Only whole bytes have a digest.
    program: |
      call 'erlang':'md5'(#{#<1>(1, 1, 'integer', ['unsigned', 'big'])}#)
    outcome: "exception error: badarg"

  - id: builtins.adler32_combine.empty
    rules: [core.call.builtin]
    about: A second piece of no bytes leaves the first sum as it is.
    program: |
      call 'erlang':'adler32_combine'(call 'erlang':'adler32'("Wiki"), call 'erlang':'adler32'("pedia"), 0)
    outcome: "64618901"

  - id: builtins.adler32_combine.wraps
    rules: [core.call.builtin]
    about: Both halves of the sum, and the size, count modulo 65521.
    program: |
      call 'erlang':'adler32_combine'(16#FFF0FFEF, 16#FF00FE00, 100000)
    outcome: "1793326589"
