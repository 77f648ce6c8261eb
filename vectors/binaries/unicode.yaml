# Code points, built and matched.
format: 1
language: core
cases:
  - id: binaries.unicode.utf8-lengths
    rules: [core.binary.build]
    about: The least code point of each length takes one, two, three and four bytes.
    program: |
      #{#<0>('undefined', 'undefined', 'utf8', ['unsigned', 'big']),
        #<16#80>('undefined', 'undefined', 'utf8', ['unsigned', 'big']),
        #<16#800>('undefined', 'undefined', 'utf8', ['unsigned', 'big']),
        #<16#10000>('undefined', 'undefined', 'utf8', ['unsigned', 'big'])}#
    outcome: "<<0,194,128,224,160,128,240,144,128,128>>"

  - id: binaries.unicode.greatest
    rules: [core.binary.build]
    about: The greatest code point is encoded, though it is no character.
    program: |
      #{#<16#10FFFF>('undefined', 'undefined', 'utf8', ['unsigned', 'big'])}#
    outcome: "<<244,143,191,191>>"

  - id: binaries.unicode.utf16-pair
    rules: [core.binary.build]
    about: A code point beyond 16 bits becomes a pair of surrogates.
    program: |
      #{#<16#1F600>('undefined', 'undefined', 'utf16', ['unsigned', 'big'])}#
    outcome: "<<216,61,222,0>>"

  - id: binaries.unicode.utf16-little
    rules: [core.binary.build]
    about: Little-endian order turns each surrogate round, and not the pair.
    program: |
      #{#<16#1F600>('undefined', 'undefined', 'utf16', ['unsigned', 'little'])}#
    outcome: "<<61,216,0,222>>"

  - id: binaries.unicode.utf32
    rules: [core.binary.build]
    about: UTF-32 is four bytes in either order.
    program: |
      #{#<16#1F600>('undefined', 'undefined', 'utf32', ['unsigned', 'big']),
        #<16#1F600>('undefined', 'undefined', 'utf32', ['unsigned', 'little'])}#
    outcome: "<<0,1,246,0,0,246,1,0>>"

  - id: binaries.unicode.surrogate
    rules: [core.binary.build]
    about: A surrogate cannot be encoded, even in UTF-16.
    program: |
      #{#<16#D800>('undefined', 'undefined', 'utf16', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.unicode.too-great
    rules: [core.binary.build]
    about: Nothing beyond the greatest code point can be encoded, even in UTF-32.
    program: |
      #{#<16#110000>('undefined', 'undefined', 'utf32', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.unicode.negative
    rules: [core.binary.build]
    about: A negative integer is no code point.
    program: |
      #{#<-1>('undefined', 'undefined', 'utf8', ['unsigned', 'big'])}#
    outcome: "exception error: badarg"

  - id: binaries.unicode.match-utf8-unaligned
    rules: [core.case.match]
    about: A code point is read from the middle of a byte, and takes only its own bytes.
    program: |
      case #{#<16#FE282AC41>(36, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<_>(4, 1, 'integer', ['unsigned', 'big']),
           #<A>('undefined', 'undefined', 'utf8', ['unsigned', 'big']),
           #<B>('undefined', 'undefined', 'utf8', ['unsigned', 'big'])}#> when 'true' -> {A, B}
        <_> when 'true' -> 'other'
      end
    outcome: "{8364,65}"

  - id: binaries.unicode.match-invalid-utf8
    rules: [core.case.mismatch]
    about: An overlong form, a surrogate, a cut sequence and a stray continuation byte are no UTF-8.
    program: |
      let <Test> = fun (Bits, Size) ->
        case #{#<Bits>(Size, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<C>('undefined', 'undefined', 'utf8', ['unsigned', 'big'])}#> when 'true' -> C
          <_> when 'true' -> 'no'
        end
      in {apply Test(16#C080, 16), apply Test(16#EDA080, 24),
          apply Test(16#E282, 16), apply Test(16#80, 8)}
    outcome: "{no,no,no,no}"

  - id: binaries.unicode.match-utf16
    rules: [core.case.match, core.case.mismatch]
    about: Two surrogates are read as one code point only with the high one first.
    program: |
      let <Test> = fun (Bits) ->
        case #{#<Bits>(32, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<C>('undefined', 'undefined', 'utf16', ['unsigned', 'little'])}#> when 'true' -> C
          <_> when 'true' -> 'no'
        end
      in {apply Test(16#3DD800DE), apply Test(16#00DE3DD8)}
    outcome: "{128512,no}"

  - id: binaries.unicode.match-utf32
    rules: [core.case.match, core.case.mismatch]
    about: Four bytes are UTF-32 only if they hold a code point that is no surrogate.
    program: |
      let <Test> = fun (Bits) ->
        case #{#<Bits>(32, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<C>('undefined', 'undefined', 'utf32', ['unsigned', 'big'])}#> when 'true' -> C
          <_> when 'true' -> 'no'
        end
      in {apply Test(16#E000), apply Test(16#DFFF), apply Test(16#110000)}
    outcome: "{57344,no,no}"

  - id: binaries.unicode.match-utf8-lengths
    rules: [core.case.match]
    about: A code point takes from one to four bytes, and leaves the bits after them.
    program: |
      let <Test> = fun (X, N) ->
        case #{#<X>(N, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<C>('undefined', 'undefined', 'utf8', ['unsigned', 'big']),
             #<Rest>('all', 1, 'binary', ['unsigned', 'big'])}#> when 'true' -> {C, Rest}
          <_> when 'true' -> 'no'
        end
      in {apply Test(16#41F, 12), apply Test(16#C3A9F, 20), apply Test(16#F09F9880F, 36)}
    outcome: "{{65,<<15:4>>},{233,<<15:4>>},{128512,<<15:4>>}}"

  - id: binaries.unicode.match-utf8-cut-short
    rules: [core.case.mismatch]
    about: Missing bits of UTF-8 are not taken to be zeros.
    program: |
      let <Test> = fun (X, N) ->
        case #{#<X>(N, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<C>('undefined', 'undefined', 'utf8', ['unsigned', 'big']),
             #<Rest>('all', 1, 'binary', ['unsigned', 'big'])}#> when 'true' -> C
          <_> when 'true' -> 'no'
        end
      in {apply Test(0, 0), apply Test(16#20, 7), apply Test(16#C3A, 12)}
    outcome: "{no,no,no}"

  - id: binaries.unicode.match-utf16-cut-short
    rules: [core.case.mismatch]
    about: Missing bits of UTF-16 are not taken to be zeros.
    program: |
      let <Test> = fun (X, N) ->
        case #{#<X>(N, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<C>('undefined', 'undefined', 'utf16', ['unsigned', 'big']),
             #<Rest>('all', 1, 'binary', ['unsigned', 'big'])}#> when 'true' -> C
          <_> when 'true' -> 'no'
        end
      in {apply Test(16#20, 15), apply Test(16#D83D, 16), apply Test(16#D83DDE0, 28)}
    outcome: "{no,no,no}"

  - id: binaries.unicode.match-utf32-cut-short
    rules: [core.case.mismatch]
    about: Missing bits of UTF-32 are not taken to be zeros.
    program: |
      let <Test> = fun (X, N) ->
        case #{#<X>(N, 1, 'integer', ['unsigned', 'big'])}# of
          <#{#<C>('undefined', 'undefined', 'utf32', ['unsigned', 'big']),
             #<Rest>('all', 1, 'binary', ['unsigned', 'big'])}#> when 'true' -> C
          <_> when 'true' -> 'no'
        end
      in {apply Test(0, 0), apply Test(16#41, 24), apply Test(16#20, 31)}
    outcome: "{no,no,no}"

  - id: binaries.unicode.match-utf16-in-turn
    rules: [core.case.match]
    about: A code point of one unit and one of two are read in turn from the middle of a byte.
    program: |
      case #{#<16#F03BBD83DDE00>(52, 1, 'integer', ['unsigned', 'big'])}# of
        <#{#<_>(4, 1, 'integer', ['unsigned', 'big']),
           #<A>('undefined', 'undefined', 'utf16', ['unsigned', 'big']),
           #<B>('undefined', 'undefined', 'utf16', ['unsigned', 'big'])}#> when 'true' -> {A, B}
        <_> when 'true' -> 'other'
      end
    outcome: "{955,128512}"
