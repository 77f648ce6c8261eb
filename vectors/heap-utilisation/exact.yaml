format: 1
language: heap
cases:
  - id: heap-fill.overlapping-jenkins-random
    rules: []
    about: Random pairs, in overlapping segments, by Jenkins' hash.
    check: outcome
    input:
      allocator: overlapping
      hash: jenkins
      nodes: "1024"
      segment: "16"
    program: |
      fill random seed 1
    outcome: stored 633

  - id: heap-fill.overlapping-jenkins-consecutive
    rules: []
    about: Consecutive integers, in overlapping segments, by Jenkins' hash.
    check: outcome
    input:
      allocator: overlapping
      hash: jenkins
      nodes: "1024"
      segment: "16"
    program: |
      fill consecutive seed 1
    outcome: stored 690

  - id: heap-fill.overlapping-jenkins-list
    rules: []
    about: The cells of one list, in overlapping segments, by Jenkins' hash.
    check: outcome
    input:
      allocator: overlapping
      hash: jenkins
      nodes: "1024"
      segment: "16"
    program: |
      fill list seed 1
    outcome: stored 572

  - id: heap-fill.overlapping-short-random
    rules: []
    about: Random pairs, in overlapping segments, by the short hash.
    check: outcome
    input:
      allocator: overlapping
      hash: short
      nodes: "1024"
      segment: "16"
    program: |
      fill random seed 1
    outcome: stored 705

  - id: heap-fill.overlapping-short-consecutive
    rules: []
    about: Consecutive integers, in overlapping segments, by the short hash.
    check: outcome
    input:
      allocator: overlapping
      hash: short
      nodes: "1024"
      segment: "16"
    program: |
      fill consecutive seed 1
    outcome: stored 773

  - id: heap-fill.overlapping-short-list
    rules: []
    about: The cells of one list, in overlapping segments, by the short hash.
    check: outcome
    input:
      allocator: overlapping
      hash: short
      nodes: "1024"
      segment: "16"
    program: |
      fill list seed 1
    outcome: stored 660

  - id: heap-fill.disjoint-jenkins-random
    rules: []
    about: Random pairs, in disjoint segments, by Jenkins' hash.
    check: outcome
    input:
      allocator: disjoint
      hash: jenkins
      nodes: "1024"
      segment: "16"
    program: |
      fill random seed 1
    outcome: stored 557

  - id: heap-fill.disjoint-jenkins-consecutive
    rules: []
    about: Consecutive integers, in disjoint segments, by Jenkins' hash.
    check: outcome
    input:
      allocator: disjoint
      hash: jenkins
      nodes: "1024"
      segment: "16"
    program: |
      fill consecutive seed 1
    outcome: stored 467

  - id: heap-fill.disjoint-jenkins-list
    rules: []
    about: The cells of one list, in disjoint segments, by Jenkins' hash.
    check: outcome
    input:
      allocator: disjoint
      hash: jenkins
      nodes: "1024"
      segment: "16"
    program: |
      fill list seed 1
    outcome: stored 513

  - id: heap-fill.disjoint-short-random
    rules: []
    about: Random pairs, in disjoint segments, by the short hash.
    check: outcome
    input:
      allocator: disjoint
      hash: short
      nodes: "1024"
      segment: "16"
    program: |
      fill random seed 1
    outcome: stored 640

  - id: heap-fill.disjoint-short-consecutive
    rules: []
    about: Consecutive integers, in disjoint segments, by the short hash.
    check: outcome
    input:
      allocator: disjoint
      hash: short
      nodes: "1024"
      segment: "16"
    program: |
      fill consecutive seed 1
    outcome: stored 825

  - id: heap-fill.disjoint-short-list
    rules: []
    about: The cells of one list, in disjoint segments, by the short hash.
    check: outcome
    input:
      allocator: disjoint
      hash: short
      nodes: "1024"
      segment: "16"
    program: |
      fill list seed 1
    outcome: stored 532

  - id: heap-fill.chained-random
    rules: []
    about: Random pairs use every node of the chained heap.
    check: outcome
    input:
      allocator: chained
      hash: short
      nodes: "1024"
    program: |
      fill random seed 1
    outcome: stored 1024

  - id: heap-fill.chained-consecutive
    rules: []
    about: So do consecutive integers.
    check: outcome
    input:
      allocator: chained
      hash: short
      nodes: "1024"
    program: |
      fill consecutive seed 1
    outcome: stored 1024

  - id: heap-fill.chained-list
    rules: []
    about: So does one list.
    check: outcome
    input:
      allocator: chained
      hash: short
      nodes: "1024"
    program: |
      fill list seed 1
    outcome: stored 1024

  - id: heap-fill.one-segment
    rules: []
    about: A heap that is one segment is filled to the last node.
    check: outcome
    input:
      allocator: disjoint
      hash: jenkins
      nodes: "64"
      segment: "64"
    program: |
      fill random seed 1
    outcome: stored 64
