# A working problem to edit into your own. After each change, run `assize verify` on this folder.
format: 1
name: "@NAME@"
title: The best run
statement: statement.md
seed: 1
limits: {time: 1s, memory: 64M}
# io: {input: "@NAME@.in", output: "@NAME@.out"}   # named files instead of stdin and stdout

# What a legal input is. It checks inputs, and makes the tests.
input: input.spec

# Each program may be in any language that `assize doctor` lists.
solver: solver.c
oracle: oracle.c
# validator: validator.cpp               # for conditions that input.spec cannot say
# checker: checker.cpp                   # if several answers are right
# compare: {kind: tokens, absolute: 1e-6}  # if answers are real numbers

# Subtasks. Their conditions are in input.spec, and the tests of `small` count in `large` too.
groups:
  - {name: small, points: 40, scoring: all}
  - {name: large, points: 60, scoring: all, include: [small]}

# `cover` plans tests that catch the usual mistakes. `draw` makes one that meets a condition.
tests:
  - {file: sample.in, answer: sample.ok, sample: true}
  - {group: small, cover: 8}
  - {group: small, draw: N == 100 and -1 <= A <= 1}
  - {group: large, cover: 6}

# Inputs that must be rejected.
invalid: invalid

# Programs whose results you know. They show that the tests catch the usual mistakes.
submissions:
  - {file: submissions/prefix_sums.c, verdict: AC, score: 100}
  - {file: submissions/empty_run.c, verdict: WA, score: 0}
  - {file: submissions/narrow_answer.c, verdict: WA, score: 40}
