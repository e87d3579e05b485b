# A working problem to edit into your own. After each change, run `assize verify` on this folder.
format: 1
name: "@NAME@"
title: The best run
statement: statement.md
seed: 1
limits: {time: 1s, memory: 64M}

# What a legal input is. It checks inputs, and makes the tests.
input: input.spec

solver: solver.c
oracle: oracle.c

# Built with every submission, the solver and the oracle. This one serves C and C++. For another
# language, add its own: grader.py, grader.pas or grader.java.
grader: [grader.c, runs.h]

# `cover` plans tests that catch the usual mistakes. `draw` makes one that meets a condition.
tests:
  - {file: sample.in, answer: sample.ok, sample: true}
  - {cover: 8}
  - {draw: N == 100 and -1 <= A <= 1}

# Inputs that must be rejected.
invalid: invalid

# Submissions whose results you know. They show that the tests catch the usual mistakes.
submissions:
  - {file: submissions/empty_run.c, verdict: WA}
