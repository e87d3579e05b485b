format: 1
name: town
seed: 3
limits: {time: 5s}
io: {input: joc6.in, output: joc6.out}
generator: assize:gen/joc6/generator.c
solver: assize:solver/joc6/solver.c
tests:
  - {generate: "--seed {seed} --sets 2 --size 3 --winner both"}
