# A working problem to edit into your own. After each change, run `assize verify` on this folder.
format: 1
name: "@NAME@"
title: The best run
statement: statement.md
seed: 1
limits: {time: 1s, memory: 64M}

# Contestants get the inputs, and hand in a folder or a zip of answers.
type: output-only

# What a legal input is. It checks inputs, and makes the tests.
input: input.spec

solver: solver.c
oracle: oracle.c

# `draw` makes a random input that also meets a condition.
tests:
  - {file: sample.in, answer: sample.ok, sample: true}
  - {draw: N == 1 and A == -10^9}
  - {draw: N == 100 and -100 <= A <= 100, count: 2}
  - {draw: N == 100000 and A == 10^9}

# Inputs that must be rejected.
invalid: invalid

# Submissions whose results you know. They show that the tests catch the usual mistakes.
submissions:
  - {file: submissions/two_answers, verdict: WA, score: 50}
