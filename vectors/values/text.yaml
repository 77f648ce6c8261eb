# How an outcome is written.
format: 1
language: core
cases:
  - id: values.text.plain-atoms
    rules: [core.value]
    about: An atom needs no quotes if it starts with a small letter and goes on with letters, digits, `_` and `@`.
    program: |
      ['a', 'aB9_', 'node@host']
    outcome: "[a,aB9_,node@host]"

  - id: values.text.first-character
    rules: [core.value]
    about: An atom that is empty, or starts with anything but a small letter, is quoted.
    program: |
      ['', 'A', '_a', '1a', '@a', '+']
    outcome: "['','A','_a','1a','@a','+']"

  - id: values.text.later-character
    rules: [core.value]
    about: A space, a dot or a hyphen in an atom calls for quotes.
    program: |
      ['a b', 'a.b', 'a-b']
    outcome: "['a b','a.b','a-b']"

  - id: values.text.reserved-words
    rules: [core.value]
    about: Erlang's reserved words are quoted, operators among them.
    program: |
      ['and', 'andalso', 'band', 'begin', 'bnot', 'bor', 'bsl', 'bsr', 'bxor', 'case', 'catch',
       'cond', 'div', 'end', 'fun', 'if', 'let', 'not', 'of', 'or', 'orelse', 'receive', 'rem',
       'try', 'when', 'xor']
    outcome: "['and','andalso','band','begin','bnot','bor','bsl','bsr','bxor','case','catch','cond','div','end','fun','if','let','not','of','or','orelse','receive','rem','try','when','xor']"

  - id: values.text.newer-reserved-words
    rules: [core.value]
    about: The words of Erlang's `maybe` expression are quoted too.
    program: |
      ['maybe', 'else']
    outcome: "['maybe','else']"

  - id: values.text.core-keywords
    rules: [core.value]
    about: Words that only Core Erlang reserves are not quoted.
    program: |
      ['apply', 'call', 'do', 'in', 'letrec', 'module', 'primop']
    outcome: "[apply,call,do,in,letrec,module,primop]"

  - id: values.text.quotes-and-backslash
    rules: [core.value]
    about: A single quote and a backslash are escaped, and a double quote is not.
    program: |
      ['it\'s', 'a\\b', 'a"b']
    outcome: "['it\\'s','a\\\\b','a\"b']"

  - id: values.text.named-escapes
    rules: [core.call.builtin]
    about: Control characters that have a letter are written with it.
    program: |
      call 'erlang':'list_to_atom'([8, 9, 10, 11, 12, 13, 27, 127])
    outcome: "'\\b\\t\\n\\v\\f\\r\\e\\d'"

  - id: values.text.octal-escapes
    rules: [core.call.builtin]
    about: Other control characters are written as three octal digits.
    program: |
      call 'erlang':'list_to_atom'([0, 1, 31, 128, 159])
    outcome: "'\\000\\001\\037\\200\\237'"

  - id: values.text.latin-1-letters
    rules: [core.call.builtin]
    about: The letters of Latin-1 count as letters, and its sign for division does not.
    program: |
      {call 'erlang':'list_to_atom'([233, 201]),
       call 'erlang':'list_to_atom'([201]),
       call 'erlang':'list_to_atom'([97, 247])}
    outcome: "{éÉ,'É','a÷'}"

  - id: values.text.other-scripts
    rules: [core.call.builtin]
    about: A letter beyond Latin-1 is quoted, and written as itself.
    program: |
      call 'erlang':'list_to_atom'([955])
    outcome: "'λ'"

  - id: values.text.quoted-reason
    rules: [core.call.builtin]
    about: An exception whose reason needs quotes keeps them.
    program: |
      call 'erlang':'exit'('Bad thing')
    outcome: "exception exit: 'Bad thing'"

  - id: values.text.big-integers
    rules: [core.value]
    about: An integer is written in full, with its inner zeros.
    program: |
      {100000000000000000000000000000000000001, -9223372036854775809}
    outcome: "{100000000000000000000000000000000000001,-9223372036854775809}"

  - id: values.text.improper-lists
    rules: [core.value]
    about: Only the last tail of a chain follows a bar.
    program: |
      [[1 | 2], [] | [3 | {}]]
    outcome: "[[1|2],[],3|{}]"

  - id: values.text.printable-binary
    rules: [core.binary.build]
    about: A binary of letters is written as numbers.
    program: |
      #{#<26729>(16, 1, 'integer', ['unsigned', 'big'])}#
    outcome: "<<104,105>>"

  - id: values.text.external-fun
    rules: [core.value]
    about: The names in an external fun are quoted as atoms are.
    program: |
      fun 'Elixir.M':'+'/2
    outcome: "fun 'Elixir.M':'+'/2"
