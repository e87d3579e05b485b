format: 1
name: twice
seed: 0
compare:
  kind: tokens
  absolute: 0.001
  relative: 0.001
limits:
  time: 5s
  stack: 8M
  output: 1M
io:
  mode: files
  input: twice.in
  output: twice.out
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
  - name: 1-twice
    points: 33.333333333333336
    generate: 1
    input: 1-twice.in
    input_sha256: 4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865
    answer: 1-twice.ok
    answer_sha256: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3
  - name: 2-twice
    points: 33.333333333333336
    generate: 2
    input: 2-twice.in
    input_sha256: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3
    answer: 2-twice.ok
    answer_sha256: 7de1555df0c2700329e815b93b32c571c3ea54dc967b89e81ab73b9972b72d1d
  - name: 3-twice
    points: 33.333333333333336
    generate: 3
    input: 3-twice.in
    input_sha256: 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2
    answer: 3-twice.ok
    answer_sha256: 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7
