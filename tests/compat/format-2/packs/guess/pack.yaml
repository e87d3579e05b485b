format: 1
name: guess
seed: 0
compare: diff
limits:
  time: 5s
  move: 10s
io:
  mode: stdio
generator:
  source: programs/generator.sh
solver:
  source: programs/solver.sh
interactor:
  source: programs/interactor.sh
  protocol: icpc
stress:
  - 2
  - 1
  - 3
oracle_inputs:
  - 2
tests:
  - name: 0-guess
    sample: true
    points: 0
    generate: 2
    input: 0-guess.in
    input_sha256: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3
    answer: 0-guess.ok
    answer_sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
  - name: 1-guess
    points: 30
    generate: 1
    input: 1-guess.in
    input_sha256: 4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865
    answer: 1-guess.ok
    answer_sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
  - name: 2-guess
    points: 70
    generate: 3
    input: 2-guess.in
    input_sha256: 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2
    answer: 2-guess.ok
    answer_sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
