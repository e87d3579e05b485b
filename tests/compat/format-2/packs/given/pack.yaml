format: 1
name: given
type: output-only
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
stress:
  - 1
  - 2
  - 3
oracle_inputs:
  - 1
tests:
  - name: 1-given
    points: 33.333333333333336
    generate: 1
    input: 1-given.in
    input_sha256: 4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865
    answer: 1-given.ok
    answer_sha256: 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2
  - name: 2-given
    points: 33.333333333333336
    generate: 2
    input: 2-given.in
    input_sha256: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3
    answer: 2-given.ok
    answer_sha256: 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7
  - name: 3-given
    points: 33.333333333333336
    generate: 3
    input: 3-given.in
    input_sha256: 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2
    answer: 3-given.ok
    answer_sha256: 2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a
