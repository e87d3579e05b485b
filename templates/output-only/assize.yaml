# A working problem to edit into your own. After each change, run `assize verify` on this folder.
format: 1
name: "@NAME@"
title: The best run
statement: statement.md
seed: 1
limits: {time: 1s, memory: 64M}

# Contestants get the inputs, and hand in a folder or a zip of answers.
type: output-only

generator: generator.c
validator: {source: validator.c, strict: --strict}
solver: solver.c
oracle: oracle.c

# The generator takes N, the least and the greatest value, and a seed.
tests:
  - {file: sample.in, answer: sample.ok, sample: true}
  - {generate: "1 -1000000000 -1000000000 {seed}"}
  - {generate: "100 -100 100 {seed}", count: 2}
  - {generate: "100000 1000000000 1000000000 {seed}"}

# Inputs that are small enough for the oracle.
oracle_inputs:
  - "{1..5} -9 9 {seed}"

# Inputs that the validator must reject.
invalid: invalid

# Submissions whose results you know. They show that the tests catch the usual mistakes.
submissions:
  - {file: submissions/two_answers, verdict: WA, score: 50}
