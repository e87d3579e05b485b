format: 1
name: graded
limits: {time: 5s}
generator: generator.sh
solver: solver.c
grader: [grader.c, graded.h]
tests:
  - {generate: "{1,2}"}
