format: 1
language: core
cases:
  - id: syntax.comment.between-tokens
    rules: [core.letrec]
    about: A comment may stand between any two tokens, even inside a function name.
    program: |
      letrec 'f' % name
      / % slash
      0 = fun () -> 1 in apply %% Line 4
      'f'/0()
    outcome: "1"

  - id: syntax.comment.in-quotes
    rules: [core.value]
    about: A percent sign in an atom, a string or a character starts no comment.
    program: |
      {'%', "%", $%}
    outcome: "{'%',[37],37}"

  - id: syntax.comment.holds-quote
    rules: [core.value]
    about: A quote in a comment opens nothing.
    program: |
      {1, % it's
       2}
    outcome: "{1,2}"

  - id: syntax.blanks.none-needed
    rules: [core.case.match]
    about: A keyword needs no blank next to a sign, a quote or the end of a number.
    program: |
      let<X>=1in case{X}of{1}when'true'->'ok'end
    outcome: "ok"

  - id: syntax.blanks.inside-brackets
    rules: [core.binary.build]
    about: The brackets of maps, bitstrings and the empty list are two tokens each.
    program: |
      {~ { } ~, # { } #, [ ]}
    outcome: "{#{},<<>>,[]}"

  - id: syntax.longest.arrow
    rules: []
    about: "`=>` is one token, so it cannot be written with a blank."
    program: |
      ~{1 = > 2}~
    outcome: rejected syntax

  - id: syntax.longest.keyword
    rules: []
    about: A keyword that runs into a variable is neither.
    program: |
      let X = 1 inX
    outcome: rejected syntax

  - id: syntax.longest.negative-tail
    rules: [core.value]
    about: A bar before a negative number is not the bar of an annotation.
    program: |
      [-1|-2]
    outcome: "[-1|-2]"

  - id: syntax.variable.compiler-made
    rules: [core.let.bind]
    about: Variables may have digits and `@` after the first character.
    program: |
      let <_0, _@r0, Acc@3> = <1, 2, 3> in {_0, _@r0, Acc@3}
    outcome: "{1,2,3}"

  - id: syntax.variable.case-matters
    rules: [core.let.bind]
    about: Names that differ only in case are different variables.
    program: |
      let <Ab, AB> = <1, 2> in {Ab, AB}
    outcome: "{1,2}"

  - id: syntax.variable.like-keyword
    rules: [core.let.bind]
    about: A keyword with a capital is a variable.
    program: |
      let <Let, End> = <1, 2> in {Let, End}
    outcome: "{1,2}"

  - id: syntax.variable.not-ascii
    rules: [core.let.bind]
    about: A variable may have letters outside ASCII.
    program: |
      let <Café> = 1 in Café
    outcome: "1"
    differs:
      - peer: otp
        outcome: rejected syntax
        because: OTP prints such a name as UTF-8, and reads it as Latin-1.

  - id: syntax.integer.leading-zeros
    rules: [core.value]
    about: Leading zeros do not make an integer octal, and zero has no sign.
    program: |
      {010, -0}
    outcome: "{10,0}"

  - id: syntax.integer.word-edges
    rules: [core.value]
    about: Integers on both sides of 64 bits are read exactly.
    program: |
      {9223372036854775807, 9223372036854775808, -9223372036854775809, 16#10000000000000000}
    outcome: "{9223372036854775807,9223372036854775808,-9223372036854775809,18446744073709551616}"

  - id: syntax.integer.base-too-large
    rules: []
    about: Bases stop at 16, not at 36 as in Erlang.
    program: |
      17#1
    outcome: rejected syntax

  - id: syntax.integer.base-too-small
    rules: []
    about: There is no base 1.
    program: |
      1#0
    outcome: rejected syntax

  - id: syntax.integer.digit-past-base
    rules: []
    about: A digit that is too large for the base starts another token.
    program: |
      {2#12}
    outcome: rejected syntax

  - id: syntax.integer.signed-base
    rules: []
    about: An integer with a base has no sign.
    program: |
      -16#ff
    outcome: rejected syntax

  - id: syntax.integer.separator
    rules: []
    about: Digits are not grouped with `_` as in Erlang.
    program: |
      {1_000}
    outcome: rejected syntax

  - id: syntax.integer.detached-sign
    rules: []
    about: A sign is not an operator, and must touch its digits.
    program: |
      - 1
    outcome: rejected syntax

  - id: syntax.float.as-printed
    rules: [core.value]
    about: The twenty decimals that OTP prints give back the same float.
    program: |
      {1.00000000000000005551e-01, -0.00000000000000000000e+00}
    outcome: "{0.1,-0.0}"

  - id: syntax.float.tie
    rules: [core.call.builtin]
    about: A decimal halfway between two floats goes to the even one.
    program: |
      call 'erlang':'trunc'(9007199254740993.0)
    outcome: "9007199254740992"

  - id: syntax.float.extremes
    rules: [core.value]
    about: The largest and the smallest float can be written, with either case of `e`.
    program: |
      {1.7976931348623157E308, 4.9e-324}
    outcome: "{1.7976931348623157e308,5.0e-324}"

  - id: syntax.float.overflow
    rules: []
    about: A float too large to be finite is refused.
    program: |
      1.0e309
    outcome: rejected syntax

  - id: syntax.float.needs-point
    rules: []
    about: An exponent does not make a float without a point.
    program: |
      1e3
    outcome: rejected syntax

  - id: syntax.float.needs-fraction
    rules: []
    about: A point needs a digit after it.
    program: |
      {1.}
    outcome: rejected syntax

  - id: syntax.float.needs-exponent
    rules: []
    about: An `e` needs digits after it.
    program: |
      {1.0e}
    outcome: rejected syntax

  - id: syntax.atom.empty
    rules: [core.call.builtin]
    about: An atom may have no characters.
    program: |
      call 'erlang':'atom_to_list'('')
    outcome: "[]"

  - id: syntax.atom.keyword
    rules: [core.call.builtin]
    about: In quotes a keyword is an atom.
    program: |
      call 'erlang':'atom_to_list'('end')
    outcome: "[101,110,100]"

  - id: syntax.atom.quotes
    rules: [core.call.builtin]
    about: A backslash escapes a quote or itself, and the other quote needs none.
    program: |
      call 'erlang':'atom_to_list'('\'\\"')
    outcome: "[39,92,34]"

  - id: syntax.atom.line-break
    rules: [core.call.builtin]
    about: An atom may run over a line end, which is part of it.
    program: |
      call 'erlang':'atom_to_list'('a
      b')
    outcome: "[97,10,98]"

  - id: syntax.atom.longest
    rules: [core.call.builtin]
    about: The limit of 255 counts characters and not bytes.
    program: |
      call 'erlang':'length'(call 'erlang':'atom_to_list'('ééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé'))
    outcome: "255"
    differs:
      - peer: otp
        releases: ["25", "27"]
        outcome: "rejected by-compiler"
        because: An atom in a BEAM file has at most 255 bytes, not characters.

  - id: syntax.atom.too-long
    rules: []
    about: An atom of 256 characters is refused.
    program: |
      'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'
    outcome: rejected syntax

  - id: syntax.atom.not-utf8
    rules: []
    about: An escape in an atom is a byte, so Latin-1 is refused.
    program: |
      '\351'
    outcome: rejected syntax

  - id: syntax.atom.control-byte
    rules: [core.call.builtin]
    about: A lone byte from 128 to 159 stands for that control character.
    program: |
      call 'erlang':'atom_to_list'('\200')
    outcome: "[128]"
    differs:
      - peer: otp
        outcome: rejected syntax
        because: OTP prints the atom like this, and cannot read it back.

  - id: syntax.atom.unclosed
    rules: []
    about: An escaped quote does not close an atom.
    program: |
      'a\'
    outcome: rejected syntax

  - id: syntax.escape.letters
    rules: [core.value]
    about: Each of the nine letters stands for its byte.
    program: |
      "\b\t\n\v\f\r\e\s\d"
    outcome: "[8,9,10,11,12,13,27,32,127]"

  - id: syntax.escape.octal
    rules: [core.value]
    about: An octal escape takes as many digits as it can, up to three.
    program: |
      "\0\18\101\1011"
    outcome: "[0,1,56,65,65,49]"

  - id: syntax.escape.octal-past-byte
    rules: [core.value]
    about: In a string, three octal digits may go past 255.
    program: |
      "\777"
    outcome: "[511]"

  - id: syntax.escape.control
    rules: [core.value]
    about: A control escape keeps five bits, so case makes no difference.
    program: |
      "\^A\^a\^["
    outcome: "[1,1,27]"

  - id: syntax.escape.no-hex
    rules: [core.value]
    about: "`\\x` is only the letter x."
    program: |
      "\x41"
    outcome: "[120,52,49]"

  - id: syntax.string.empty
    rules: [core.value]
    about: The empty string is the empty list.
    program: |
      ""
    outcome: "[]"

  - id: syntax.string.not-joined
    rules: []
    about: Two strings side by side are not joined as in Erlang.
    program: |
      {"a" "b"}
    outcome: rejected syntax

  - id: syntax.string.as-tail
    rules: [core.value]
    about: A string after a bar continues the list.
    program: |
      [1|"ab"]
    outcome: "[1,97,98]"

  - id: syntax.string.as-pattern
    rules: [core.case.match]
    about: A string is a pattern for the list of its bytes.
    program: |
      case [97, 98] of <"a"> when 'true' -> 1 <[$a|"b"]> when 'true' -> 2 <_> when 'true' -> 3 end
    outcome: "2"

  - id: syntax.char.any
    rules: [core.value]
    about: Quotes, a blank and a dollar sign need no escape after `$`.
    program: |
      {$', $", $ , $$}
    outcome: "{39,34,32,36}"

  - id: syntax.char.escaped
    rules: [core.value]
    about: A character may be any escape.
    program: |
      {$\n, $\101, $\^A, $\\}
    outcome: "{10,65,1,92}"

  - id: syntax.char.wide
    rules: []
    about: A character of several bytes cannot follow `$`.
    program: |
      {$é}
    outcome: rejected syntax
