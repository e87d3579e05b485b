format: 1
name: sum
title: "Add one"
seed: 0
compare: diff
limits:
  time: 5s
  memory: 64M
allowances:
  python:
    time_factor: 2
io:
  mode: stdio
generator:
  source: programs/generator.sh
solver:
  source: programs/solver.sh
defines:
  - EVAL
stress:
  - 0
  - 1
  - 2
  - 3
  - 4
  - 5
  - 6
oracle_inputs:
  - 0
groups:
  - name: small
    scoring: all
  - name: large
    scoring: all
    include:
      - small
  - name: later
    scoring: sum
    depends:
      - small
  - name: outer
    scoring: sum
  - name: inner
    scoring: max
    parent: outer
tests:
  - name: 0-sum
    sample: true
    points: 0
    generate: 0
    input: 0-sum.in
    input_sha256: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa
    answer: 0-sum.ok
    answer_sha256: 4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865
  - name: 1-sum
    groups:
      small: 10
      large: 10
    generate: 1
    input: 1-sum.in
    input_sha256: 4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865
    answer: 1-sum.ok
    answer_sha256: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3
  - name: 2-sum
    groups:
      large: 10
      later: 15
    generate: 2
    input: 2-sum.in
    input_sha256: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3
    answer: 2-sum.ok
    answer_sha256: 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2
  - name: 3-sum
    group: later
    points: 15
    generate: 3
    input: 3-sum.in
    input_sha256: 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2
    answer: 3-sum.ok
    answer_sha256: 7de1555df0c2700329e815b93b32c571c3ea54dc967b89e81ab73b9972b72d1d
  - name: 4-sum
    group: outer
    points: 25
    generate: 4
    input: 4-sum.in
    input_sha256: 7de1555df0c2700329e815b93b32c571c3ea54dc967b89e81ab73b9972b72d1d
    answer: 4-sum.ok
    answer_sha256: f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06
  - name: 5-sum
    group: inner
    points: 7.5
    generate: 5
    input: 5-sum.in
    input_sha256: f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06
    answer: 5-sum.ok
    answer_sha256: 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7
  - name: 6-sum
    group: inner
    points: 7.5
    generate: 6
    input: 6-sum.in
    input_sha256: 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7
    answer: 6-sum.ok
    answer_sha256: 10159baf262b43a92d95db59dae1f72c645127301661e0a3ce4e38b295a97c58
