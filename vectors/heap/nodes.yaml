format: 1
language: heap
cases:
  - id: heap-node.share
    rules: []
    about: An equal pair is the same node.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      p = cons 1 2
      q = cons 1 2
    outcome: |
      @32 count 2 head 1 tail 2

  - id: heap-node.other-tail
    rules: []
    about: Pairs that differ only in their tails are two nodes.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      p = cons 1 2
      q = cons 1 3
    outcome: |
      @32 count 1 head 1 tail 2
      @48 count 1 head 1 tail 3

  - id: heap-node.other-order
    rules: []
    about: The order of the fields counts.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      p = cons 1 2
      q = cons 2 1
    outcome: |
      @32 count 1 head 1 tail 2
      @48 count 1 head 2 tail 1

  - id: heap-node.zero-is-a-value
    rules: []
    about: "The integer 0 is not the word 0, and is not `[]`."
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      p = cons 0 0
      q = cons 0 []
    outcome: |
      @32 count 1 head 0 tail 0
      @48 count 1 head 0 tail []

  - id: heap-node.negative
    rules: []
    about: Integers have 31 bits, and a sign.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      p = cons -1073741824 1073741823
    outcome: |
      @32 count 1 head -1073741824 tail 1073741823

  - id: heap-node.share-drops-fields
    rules: []
    about: Sharing a node gives up the references that were passed in.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      a = cons 1 []
      b = cons 2 []
      c = copy a
      d = copy b
      p = cons a b
      q = cons c d
    outcome: |
      @32 count 1 head 1 tail []
      @48 count 1 head 2 tail []
      @64 count 2 head @32 tail @48

  - id: heap-node.share-same-field-twice
    rules: []
    about: If head and tail are one node, it loses two references.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      a = cons 1 []
      b = copy a
      c = copy a
      d = copy a
      p = cons a b
      q = cons c d
    outcome: |
      @32 count 2 head 1 tail []
      @48 count 2 head @32 tail @32

  - id: heap-node.uncons-shared
    rules: []
    about: Taking a shared node apart keeps it, and makes new references to its fields.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      a = cons 1 []
      b = cons 2 []
      p = cons a b
      q = copy p
      a b = uncons q
    outcome: |
      @32 count 2 head 1 tail []
      @48 count 2 head 2 tail []
      @64 count 1 head @32 tail @48

  - id: heap-node.uncons-last
    rules: []
    about: Taking the last reference apart frees the node, and its fields keep their counts.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      a = cons 1 []
      p = cons a 2
      a n = uncons p
    outcome: |
      @32 count 1 head 1 tail []

  - id: heap-node.uncons-atom
    rules: []
    about: Only a pair can be taken apart.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      a d = uncons 5
    outcome: fault at line 1

  - id: heap-node.copy-atom
    rules: []
    about: Copying an integer touches no node, even if its word is near an address.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      p = cons 1 []
      n = copy 16
      q = cons n []
    outcome: |
      @32 count 1 head 1 tail []
      @48 count 1 head 16 tail []

  - id: heap-node.uncopy
    rules: []
    about: "`uncall copy` lowers the count."
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      p = cons 1 []
      q = copy p
      r = copy p
      uncopy p q
    outcome: |
      @32 count 2 head 1 tail []

  - id: heap-node.uncopy-built-apart
    rules: []
    about: Equal values that were built apart are copies.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      p = cons 1 []
      q = cons 1 []
      uncopy p q
    outcome: |
      @32 count 1 head 1 tail []

  - id: heap-node.uncopy-unequal
    rules: []
    about: Unequal values are not.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      p = cons 1 []
      q = cons 2 []
      uncopy p q
    outcome: fault at line 3

  - id: heap-node.fields
    rules: []
    about: "`fields` raises the count of each field, and not that of the node."
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      a = cons 1 []
      b = cons 2 []
      p = cons a b
      a b = fields p
    outcome: |
      @32 count 2 head 1 tail []
      @48 count 2 head 2 tail []
      @64 count 1 head @32 tail @48

  - id: heap-node.fields-atom
    rules: []
    about: Only a pair has fields.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      a d = fields []
    outcome: fault at line 1

  - id: heap-node.unfields
    rules: []
    about: "`uncall fields` gives both references up."
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      a = cons 1 []
      p = cons a 2
      a n = fields p
      unfields p a n
    outcome: |
      @32 count 1 head 1 tail []
      @48 count 1 head @32 tail 2

  - id: heap-node.unfields-unequal
    rules: []
    about: They must be the fields of that node.
    input:
      allocator: chained
      hash: short
      nodes: "8"
    program: |
      p = cons 1 2
      unfields p 1 3
    outcome: fault at line 2
