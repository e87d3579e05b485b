format: 1
name: guess
limits: {time: 5s, move: 10s}
generator: generator.sh
solver: solver.sh
interactor: {source: interactor.sh, protocol: icpc}
tests:
  - {generate: "2", sample: true}
  - {generate: "1", points: 30}
  - {generate: "3", points: 70}
