format: 1
language: heap
cases:
  - id: heap-band.overlapping-1024-4
    rules: []
    about: Very short segments fail early, when they are overlapping.
    check: outcome
    input:
      allocator: overlapping
      nodes: "1024"
      segment: "4"
    program: |
      measure random trials 40
    between: [0.206, 0.303]

  - id: heap-band.overlapping-1024-16
    rules: []
    about: Segments of 16 fill over half of a small heap, when they are overlapping.
    check: outcome
    input:
      allocator: overlapping
      nodes: "1024"
      segment: "16"
    program: |
      measure random trials 20
    between: [0.497, 0.649]

  - id: heap-band.overlapping-1024-32
    rules: []
    about: Doubling them again gains less, when they are overlapping.
    check: outcome
    input:
      allocator: overlapping
      nodes: "1024"
      segment: "32"
    program: |
      measure random trials 12
    between: [0.614, 0.779]

  - id: heap-band.overlapping-16384-8
    rules: []
    about: A larger heap fails at a lower load, with overlapping segments.
    check: outcome
    input:
      allocator: overlapping
      nodes: "16384"
      segment: "8"
    program: |
      measure random trials 8
    between: [0.196, 0.373]

  - id: heap-band.disjoint-1024-4
    rules: []
    about: Very short segments fail early, when they are disjoint.
    check: outcome
    input:
      allocator: disjoint
      nodes: "1024"
      segment: "4"
    program: |
      measure random trials 40
    between: [0.186, 0.277]

  - id: heap-band.disjoint-1024-16
    rules: []
    about: Segments of 16 fill over half of a small heap, when they are disjoint.
    check: outcome
    input:
      allocator: disjoint
      nodes: "1024"
      segment: "16"
    program: |
      measure random trials 20
    between: [0.479, 0.635]

  - id: heap-band.disjoint-1024-32
    rules: []
    about: Doubling them again gains less, when they are disjoint.
    check: outcome
    input:
      allocator: disjoint
      nodes: "1024"
      segment: "32"
    program: |
      measure random trials 12
    between: [0.615, 0.782]

  - id: heap-band.disjoint-16384-8
    rules: []
    about: A larger heap fails at a lower load, with disjoint segments.
    check: outcome
    input:
      allocator: disjoint
      nodes: "16384"
      segment: "8"
    program: |
      measure random trials 8
    between: [0.188, 0.339]

  - id: heap-band.chained
    rules: []
    about: The chained heap is filled to the last node, whatever its hash.
    check: outcome
    input:
      allocator: chained
      nodes: "1024"
    program: |
      measure random trials 3
    between: [1.0, 1.0]
