format: 1
name: near
seed: 0
compare: diff
limits:
  time: 5s
io:
  mode: stdio
generator:
  source: programs/generator.sh
solver:
  source: programs/solver.sh
checker:
  source: programs/checker.sh
stress:
  - 0
  - 1
  - 2
  - 3
  - 4
  - 5
oracle_inputs:
  - 0
groups:
  - name: each
    scoring: sum
  - name: worst
    scoring: min
  - name: best
    scoring: max
tests:
  - name: 0-near
    sample: true
    points: 0
    generate: 0
    input: 0-near.in
    input_sha256: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa
    answer: 0-near.ok
    answer_sha256: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa
  - name: 1-near
    group: each
    points: 20
    generate: 1
    input: 1-near.in
    input_sha256: 4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865
    answer: 1-near.ok
    answer_sha256: 4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865
  - name: 2-near
    group: worst
    points: 20
    generate: 2
    input: 2-near.in
    input_sha256: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3
    answer: 2-near.ok
    answer_sha256: 7de1555df0c2700329e815b93b32c571c3ea54dc967b89e81ab73b9972b72d1d
  - name: 3-near
    group: worst
    points: 20
    generate: 3
    input: 3-near.in
    input_sha256: 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2
    answer: 3-near.ok
    answer_sha256: 2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a
  - name: 4-near
    group: best
    points: 20
    generate: 4
    input: 4-near.in
    input_sha256: 7de1555df0c2700329e815b93b32c571c3ea54dc967b89e81ab73b9972b72d1d
    answer: 4-near.ok
    answer_sha256: e6c21e8d260fe71882debdb339d2402a2ca7648529bc2303f48649bce0380017
  - name: 5-near
    group: best
    points: 20
    generate: 5
    input: 5-near.in
    input_sha256: f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06
    answer: 5-near.ok
    answer_sha256: 64aeb9975f234becd55bb4635e6e2f2da7a6b7bf0a896f0c07763bdfbfb31420
