format: 1
language: heap
cases:
  - id: heap-chain.one-bucket
    rules: []
    about: Pairs that hash alike are all found again.
    input:
      allocator: chained
      hash: short
      nodes: "4"
    program: |
      p = cons 8 []
      q = cons 9 []
      r = cons 1 []
      s0 = cons 1 []
      s1 = cons 8 []
      s2 = cons 9 []
    outcome: |
      @16 count 2 head 8 tail []
      @32 count 2 head 9 tail []
      @48 count 2 head 1 tail []

  - id: heap-chain.unlink-first
    rules: []
    about: Freeing the first node of a chain keeps the others in it.
    input:
      allocator: chained
      hash: short
      nodes: "4"
    program: |
      p = cons 8 []
      q = cons 9 []
      r = cons 1 []
      a d = uncons r
      s = cons 8 []
      t = cons 9 []
    outcome: |
      @16 count 2 head 8 tail []
      @32 count 2 head 9 tail []

  - id: heap-chain.unlink-middle
    rules: []
    about: Freeing the middle node of a chain keeps the others in it.
    input:
      allocator: chained
      hash: short
      nodes: "4"
    program: |
      p = cons 8 []
      q = cons 9 []
      r = cons 1 []
      a d = uncons p
      s = cons 1 []
      t = cons 9 []
    outcome: |
      @32 count 2 head 9 tail []
      @48 count 2 head 1 tail []

  - id: heap-chain.unlink-last
    rules: []
    about: Freeing the last node of a chain keeps the others in it.
    input:
      allocator: chained
      hash: short
      nodes: "4"
    program: |
      p = cons 8 []
      q = cons 9 []
      r = cons 1 []
      a d = uncons q
      s = cons 1 []
      t = cons 8 []
    outcome: |
      @16 count 2 head 8 tail []
      @48 count 2 head 1 tail []

  - id: heap-chain.same-head
    rules: []
    about: A chain tells pairs with one head apart by their tails.
    input:
      allocator: chained
      hash: short
      nodes: "4"
    program: |
      p = cons 1 6
      q = cons 1 1
      r = cons 1 7
      s = cons 1 6
      a d = uncons q
    outcome: |
      @16 count 2 head 1 tail 6
      @48 count 1 head 1 tail 7

  - id: heap-chain.every-node
    rules: []
    about: Every node can be used.
    input:
      allocator: chained
      hash: short
      nodes: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      r = cons 3 []
      s = cons 4 []
    outcome: |
      @16 count 1 head 1 tail []
      @32 count 1 head 2 tail []
      @48 count 1 head 3 tail []
      @64 count 1 head 4 tail []

  - id: heap-chain.full
    rules: []
    about: Only then is the heap full.
    input:
      allocator: chained
      hash: short
      nodes: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      r = cons 3 []
      s = cons 4 []
      t = cons 5 []
    outcome: full at line 5

  - id: heap-chain.full-then-freed
    rules: []
    about: A full heap has room again once any node is freed.
    input:
      allocator: chained
      hash: short
      nodes: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      r = cons 3 []
      s = cons 4 []
      a d = uncons q
      t = cons 5 []
    outcome: |
      @16 count 1 head 1 tail []
      @32 count 1 head 5 tail []
      @48 count 1 head 3 tail []
      @64 count 1 head 4 tail []

  - id: heap-chain.top-goes-back
    rules: []
    about: With no free list, the top node goes back, and the next below it may follow.
    input:
      allocator: chained
      hash: short
      nodes: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      r = cons 3 []
      a b = uncons r
      c d = uncons q
      s = cons 4 []
    outcome: |
      @16 count 1 head 1 tail []
      @32 count 1 head 4 tail []

  - id: heap-chain.top-joins-free-list
    rules: []
    about: With a free list, the top node joins it, and is reused before the lower one.
    input:
      allocator: chained
      hash: short
      nodes: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      a b = uncons p
      c d = uncons q
      r = cons 3 []
      s = cons 4 []
      t = cons 5 []
    outcome: |
      @16 count 1 head 4 tail []
      @32 count 1 head 3 tail []
      @48 count 1 head 5 tail []

  - id: heap-chain.jenkins
    rules: []
    about: The hash makes no difference to addresses.
    input:
      allocator: chained
      hash: jenkins
      nodes: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      r = cons 3 []
      s = cons 4 []
      a d = uncons q
      t = cons 5 s
    outcome: |
      @16 count 1 head 1 tail []
      @32 count 1 head 5 tail @64
      @48 count 1 head 3 tail []
      @64 count 1 head 4 tail []

  - id: heap-chain.one-node
    rules: []
    about: A heap may have a single node.
    input:
      allocator: chained
      hash: short
      nodes: "1"
    program: |
      p = cons 1 []
      a d = uncons p
      q = cons 2 []
      r = cons 3 []
    outcome: full at line 4
