format: 1
name: relay
seed: 0
processes: 2
compare: diff
limits:
  time: 5s
io:
  mode: stdio
generator:
  source: programs/generator.sh
solver:
  source: programs/solver.sh
manager:
  source: programs/manager.sh
  protocol: cms
stress:
  - 1
  - 2
oracle_inputs:
  - 1
tests:
  - name: 1-relay
    points: 50
    generate: 1
    input: 1-relay.in
    input_sha256: 4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865
    answer: 1-relay.ok
    answer_sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
  - name: 2-relay
    points: 50
    generate: 2
    input: 2-relay.in
    input_sha256: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3
    answer: 2-relay.ok
    answer_sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
