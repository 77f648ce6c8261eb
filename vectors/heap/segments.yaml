format: 1
language: heap
cases:
  - id: heap-segment.whole-takes-last
    rules: []
    about: The whole-heap search takes the last free node.
    input:
      allocator: whole
      nodes: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
    outcome: |
      @36 count 1 head 2 tail []
      @48 count 1 head 1 tail []

  - id: heap-segment.whole-finds-first-node
    rules: []
    about: It finds an equal node at the very start of a heap with no room.
    input:
      allocator: whole
      nodes: "2"
    program: |
      p = cons 1 []
      q = cons 2 []
      r = cons 2 []
    outcome: |
      @12 count 2 head 2 tail []
      @24 count 1 head 1 tail []

  - id: heap-segment.whole-out-of-order
    rules: []
    about: It cannot free out of order either.
    input:
      allocator: whole
      nodes: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      a b = uncons p
      c d = uncons q
    outcome: fault at line 4

  - id: heap-segment.overlapping-jenkins
    rules: []
    about: Where Jenkins' hash puts six pairs, with overlapping segments.
    input:
      allocator: overlapping
      hash: jenkins
      nodes: "64"
      segment: "4"
    program: |
      p1 = cons 1 []
      p2 = cons 2 []
      p3 = cons 3 []
      p4 = cons 4 []
      p5 = cons 5 []
      p6 = cons 6 []
    outcome: |
      @216 count 1 head 3 tail []
      @264 count 1 head 4 tail []
      @576 count 1 head 6 tail []
      @588 count 1 head 1 tail []
      @624 count 1 head 5 tail []
      @660 count 1 head 2 tail []

  - id: heap-segment.overlapping-short
    rules: []
    about: Where the short hash puts six pairs, with overlapping segments.
    input:
      allocator: overlapping
      hash: short
      nodes: "64"
      segment: "4"
    program: |
      p1 = cons 1 []
      p2 = cons 2 []
      p3 = cons 3 []
      p4 = cons 4 []
      p5 = cons 5 []
      p6 = cons 6 []
    outcome: full at line 5

  - id: heap-segment.disjoint-jenkins
    rules: []
    about: Where Jenkins' hash puts six pairs, with disjoint segments.
    input:
      allocator: disjoint
      hash: jenkins
      nodes: "64"
      segment: "4"
    program: |
      p1 = cons 1 []
      p2 = cons 2 []
      p3 = cons 3 []
      p4 = cons 4 []
      p5 = cons 5 []
      p6 = cons 6 []
    outcome: |
      @192 count 1 head 3 tail []
      @240 count 1 head 4 tail []
      @564 count 1 head 6 tail []
      @576 count 1 head 1 tail []
      @612 count 1 head 5 tail []
      @624 count 1 head 2 tail []

  - id: heap-segment.disjoint-short
    rules: []
    about: Where the short hash puts six pairs, with disjoint segments.
    input:
      allocator: disjoint
      hash: short
      nodes: "64"
      segment: "4"
    program: |
      p1 = cons 1 []
      p2 = cons 2 []
      p3 = cons 3 []
      p4 = cons 4 []
      p5 = cons 5 []
      p6 = cons 6 []
    outcome: full at line 6

  - id: heap-segment.last-segment
    rules: []
    about: The last overlapping segment reaches into the extra nodes.
    input:
      allocator: overlapping
      hash: short
      nodes: "8"
      segment: "2"
    program: |
      p = cons 8 []
      q = cons 9 []
    outcome: |
      @96 count 1 head 9 tail []
      @108 count 1 head 8 tail []

  - id: heap-segment.first-segment-full
    rules: []
    about: The first segment does not reach below the heap.
    input:
      allocator: overlapping
      hash: short
      nodes: "8"
      segment: "2"
    program: |
      p0 = cons 10 []
      p1 = cons 11 []
      p2 = cons 24 []
    outcome: full at line 3

  - id: heap-segment.neighbour-crowds
    rules: []
    about: Overlapping segments compete for the nodes that they share.
    input:
      allocator: overlapping
      hash: short
      nodes: "8"
      segment: "2"
    program: |
      p = cons 1 []
      q = cons 14 []
      r = cons 12 []
      s = cons 15 []
    outcome: full at line 4

  - id: heap-segment.in-order
    rules: []
    about: Nodes can be freed in the reverse of the order in which they were made.
    input:
      allocator: disjoint
      hash: short
      nodes: "4"
      segment: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      a b = uncons q
      c d = uncons p
    outcome: empty

  - id: heap-segment.hole-is-refilled
    rules: []
    about: A hole is the last free node, and filling it lets the node below be freed.
    input:
      allocator: disjoint
      hash: short
      nodes: "4"
      segment: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      a b = uncons p
      r = cons 3 []
      c d = uncons q
    outcome: |
      @48 count 1 head 3 tail []

  - id: heap-segment.found-below-a-hole
    rules: []
    about: An equal node is found whatever free nodes lie around it.
    input:
      allocator: disjoint
      hash: short
      nodes: "4"
      segment: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      a b = uncons p
      r = cons 2 []
    outcome: |
      @36 count 2 head 2 tail []

  - id: heap-segment.shared-below-a-hole
    rules: []
    about: A shared node can be taken apart in any order, as it is not freed.
    input:
      allocator: disjoint
      hash: short
      nodes: "4"
      segment: "4"
    program: |
      p = cons 1 []
      q = cons 2 []
      r = copy q
      a b = uncons p
      c d = uncons r
    outcome: |
      @36 count 1 head 2 tail []
