format: 1
name: sum
title: "A sum in groups"
seed: 7
compare: diff
limits:
  time: 5s
  memory: 64M
io:
  mode: stdio
generator:
  source: programs/generator.c
validator:
  source: programs/validator.sh
solver:
  source: programs/solver.sh
stress:
  - "1 9 {seed}"
  - "500 999 {seed}"
oracle_inputs:
  - "1 9 {seed}"
groups:
  - name: outer
    scoring: sum
  - name: tiny
    scoring: sum
    parent: outer
    validate: 9
  - name: small
    scoring: all
    parent: outer
    validate: 99
  - name: large
    scoring: min
  - name: last
    scoring: sum
    depends:
      - small
submissions:
  - file: submissions/solver.sh
    verdict: AC
    score: 100
tests:
  - name: 0-sum
    sample: true
    points: 0
    input: 0-sum.in
    input_sha256: f251ddc12234e0da8d3b778bd0f7463fb477f16f47757f5617dc8b4ff4d4f14a
    answer: 0-sum.ok
    answer_sha256: 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2
  - name: 1-sum
    group: tiny
    points: 5
    generate: "1 9 {seed}"
    input: 1-sum.in
    input_sha256: b7ea1f3c2d566646713b53bd09d64591fe6d4c8b5341a5f27e4523b1bae289c8
    answer: 1-sum.ok
    answer_sha256: 7de1555df0c2700329e815b93b32c571c3ea54dc967b89e81ab73b9972b72d1d
  - name: 2-sum
    group: tiny
    points: 5
    generate: "1 9 {seed}"
    input: 2-sum.in
    input_sha256: 67e8c323ede56fb7880a318c31f477d2105daac9ea9fd50f25cae9a2476e99e3
    answer: 2-sum.ok
    answer_sha256: 238903180cc104ec2c5d8b3f20c5bc61b389ec0a967df8cc208cdc7cd454174f
  - name: 3-sum
    group: small
    points: 15
    generate: "10 19 {seed}"
    input: 3-sum.in
    input_sha256: 1d677e7ac516df6a8f3eba687ea32392d8e7172d6fcc93b37f0b100eabd6fa86
    answer: 3-sum.ok
    answer_sha256: 076320a2a08267b4c026d06573bba408ea68841e73cdc20e62cce59de165ece3
  - name: 4-sum
    group: small
    points: 15
    generate: "50 99 {seed}"
    input: 4-sum.in
    input_sha256: d1f2b4b4f6079576ca245caddfaf564133bc4cdb67840dec205157327e1fa855
    answer: 4-sum.ok
    answer_sha256: cc1bdefa1677283e90c64275f66ccd52fe41900b9c53763e2e1058dc971c01b6
  - name: 5-sum
    group: large
    points: 17.5
    generate: "1 9 {seed}"
    input: 5-sum.in
    input_sha256: 6f4a6f4375b02be1270609b2e558413b67c3cd69bf6549943ec1300177a9465f
    answer: 5-sum.ok
    answer_sha256: 25d4f2a86deb5e2574bb3210b67bb24fcc4afb19f93a7b65a057daa874a9d18e
  - name: 6-sum
    group: large
    points: 17.5
    generate: "500 999 {seed}"
    input: 6-sum.in
    input_sha256: a39d8b7dc0cb4fb97b28c5d30d5197a26a838a29208e8e853929c3d18bcc19c6
    answer: 6-sum.ok
    answer_sha256: 7c80a0f9fa2e6e232389049d5f0000d4f85b5ae5a2edfd8f140c8c229a7771ea
  - name: 7-sum
    group: last
    points: 12.5
    generate: "1 4 {seed}"
    input: 7-sum.in
    input_sha256: dfac347cb71ae693ba8a54687f7112aff24ec67f88a3c66f69a7bf968fa2ac16
    answer: 7-sum.ok
    answer_sha256: 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2
  - name: 8-sum
    group: last
    points: 12.5
    generate: "2 4 {seed}"
    input: 8-sum.in
    input_sha256: f65ceaae246de02135c1326ff5188bdd166c9749c021c91e49c0b9a79f9c7262
    answer: 8-sum.ok
    answer_sha256: 7de1555df0c2700329e815b93b32c571c3ea54dc967b89e81ab73b9972b72d1d
