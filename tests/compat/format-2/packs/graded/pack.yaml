format: 1
name: graded
seed: 0
compare: diff
limits:
  time: 5s
io:
  mode: stdio
generator:
  source: programs/generator.sh
solver:
  source: programs/solver.c
grader:
  module: graded
  files:
    - file: grader/grader.c
      name: grader.c
    - file: grader/graded.h
      name: graded.h
stress:
  - 1
  - 2
oracle_inputs:
  - 1
tests:
  - name: 1-graded
    points: 50
    generate: 1
    input: 1-graded.in
    input_sha256: 4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865
    answer: 1-graded.ok
    answer_sha256: 4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865
  - name: 2-graded
    points: 50
    generate: 2
    input: 2-graded.in
    input_sha256: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3
    answer: 2-graded.ok
    answer_sha256: 7de1555df0c2700329e815b93b32c571c3ea54dc967b89e81ab73b9972b72d1d
