format: 1
name: joc6
title: A game on a matrix of cheapest trips
credit: Tiberiu Lucian Florea, Romanian National Olympiad in Informatics 2007
statement: {en: statement.md, ro: enunt.md}
seed: 2007
limits: {time: 0.1s, memory: 32M, stack: 1M}
allowances:
  python: {time_factor: 5, extra_time: 0.5s, extra_memory: 32M}
io: {input: joc6.in, output: joc6.out}

input: input.spec
generator: assize:gen/joc6/generator.c
validator: {source: "assize:gen/joc6/validator.c", strict: --strict}
solver: assize:solver/joc6/solver.c
oracle: assize:solver/joc6/oracle.c
reducer: assize:gen/joc6/reducer.c

groups:
  - {name: small, points: 50, validate: --max-n 5 --max-sets 10,
     description: {en: '$N \le 5$, and at most 10 sets', ro: '$N \le 5$ și cel mult 10 seturi'}}
  - {name: large, points: 50, validate: --min-n 6, description: $N \ge 6$}

# A "+" starts more sets with arguments of their own. The sets planted that way catch the usual
# mistakes whatever the seed.
tests:
  - {file: sample.in, answer: sample.ok, sample: true}

  - {group: small, generate: "--seed {seed} --sets 10 --size 2 --winner both"}
  # Taxes of 0 and 1 are the only ones on which the misere rule differs.
  - {group: small, generate: "--seed {seed} --sets 10 --size 2..5 --tax 0..1 --winner both"}
  # All-zero diagonals. In the ring, the XOR of every entry is not 0.
  - group: small
    generate: >-
      --seed {seed} --sets 8 --size 2..5 --winner both
      + --size 2..5 --family zeros
      + --size 3 --family ring --tax 0 --street-tax 7
  # Wins that rest on one bit of the taxes.
  - group: small
    generate: >-
      --seed {seed} --size 3..5 --xor 8
      + --sets 3 --size 3..5 --winner both
      + --size 3..5 --xor 2
      + --size 3..5 --xor 4
      + --sets 3 --size 3..5 --winner both
      + --size 3..5 --xor 1
  # A loss straight after the first win shows a XOR that is not reset.
  - group: small
    generate: >-
      --seed {seed} --size 5 --winner 1
      + --size 3 --tax 1..10 --winner 2
      + --sets 8 --size 2..5
  - {group: small, generate: "--seed {seed} --sets 10 --size 3 --family complete --winner both"}
  - {group: small, generate: "--seed {seed} --sets 10 --size 4 --tax 1..10 --winner both"}
  - {group: small, generate: "--seed {seed} --sets 10 --size 5 --family ring --winner both"}
  - group: small
    generate: >-
      --seed {seed} --sets 8 --size 4..5 --tax 7..10 --winner both
      + --sets 2 --size 2..5 --family tens --winner both
  - {group: small, generate: "--seed {seed} --sets 10 --size 5 --winner both"}

  - group: large
    generate: >-
      --seed {seed} --sets 18 --size 6..20 --winner both
      + --size 6..20 --xor 8
      + --size 6 --tax 1..10 --winner 2
  - group: large
    generate: >-
      --seed {seed} --sets 12 --size 21..89 --winner both
      + --sets 6 --size 21..89 --tax 0..1 --winner both
      + --size 21..89 --family zeros
      + --size 21..89 --xor 1
  - {group: large, generate: "--seed {seed} --sets 20 --size 90..100 --family sparse --winner both"}
  - {group: large, generate: "--seed {seed} --sets 20 --size 90..100 --family dense --winner both"}
  - {group: large, generate: "--seed {seed} --sets 20 --size 90..100 --family chain --winner both"}
  - {group: large, generate: "--seed {seed} --sets 20 --size 90..100 --family grid --winner both"}
  - group: large
    generate: >-
      --seed {seed} --sets 10 --size 90..100 --family hub --winner both
      + --sets 10 --size 90..100 --family clusters --winner both
  # Single bits again, and both extremes of the taxes. The first three sets put the two digits of
  # a tax on either side of byte 65,536, where the blocks of a fast reader end.
  - group: large
    generate: >-
      --seed {seed} --sets 3 --size 90 --family complete --tax 10 --street-tax 10
      + --sets 9 --size 90..100 --family complete --winner both
      + --size 90..100 --xor 2
      + --size 100 --family zeros
      + --size 90..100 --xor 4
      + --size 90..100 --xor 8
      + --size 99 --family ring --tax 0 --street-tax 1
      + --sets 2 --size 99..100 --family tens --winner both
      + --size 90..100 --xor 1
  - group: large
    generate: >-
      --seed {seed} --size 100 --family ring --tax 9..10 --street-tax 9..10
      + --sets 19 --size 100 --winner both
  # The longest lines, the largest file, and the entry 1990.
  - group: large
    generate: >-
      --seed {seed} --size 100 --family ring --tax 10 --street-tax 10
      + --sets 19 --size 100 --family ring --tax 7..10 --street-tax 9..10 --winner both

stress:
  - "--seed {seed} --size 2"
  - "--seed {seed} --sets 1..4 --size 2..4 --tax 0..1 --street-tax 0..2"
  - "--seed {seed} --sets 1..4 --size 2..5"
  - "--seed {seed} --sets 10..20 --size 2..8"
  - "--seed {seed} --sets 2..6 --size 6..30"
  - "--seed {seed} --sets 2..4 --size 31..99"
  - "--seed {seed} --sets 2 --size 100 + --size 100 --family ring --tax 10 --street-tax 10"
  - "--seed {seed} --sets 20 --size 100"

oracle_inputs:
  - "--seed {seed} --sets 20 --size 2"
  - "--seed {seed} --sets 6 --size 3"
  - "--seed {seed} --sets 6 --size 4 --tax 0..4"
  - "--seed {seed} --sets 6 --size 5 --tax 0..3"
  - "--seed {seed} --sets 6 --size 6..9 --tax 0..1"

invalid: invalid

submissions:
  - {file: submissions/plain.c, verdict: AC, score: 100}
  - {file: submissions/plain.cpp, verdict: AC, score: 100}
  - {file: submissions/plain.pas, verdict: AC, score: 100}
  - {file: submissions/plain.py, verdict: AC, score: 100}
  - {file: submissions/Plain.java, verdict: AC, score: 100}
  - {file: submissions/always_1.c, verdict: WA, score: 0}
  - {file: submissions/always_2.c, verdict: WA, score: 0}
  - {file: submissions/swapped.pas, verdict: WA, score: 0}
  - {file: submissions/small_only.c, verdict: WA, score: 50}
  - {file: submissions/sum_for_xor.c, verdict: WA}
  - {file: submissions/parity.py, verdict: WA}
  - {file: submissions/xor_of_all.cpp, verdict: WA}
  - {file: submissions/misere.py, verdict: WA}
  - {file: submissions/StaleXor.java, verdict: WA}
  - {file: submissions/three_bits.cpp, verdict: WA}
  - {file: submissions/zero_diagonal.c, verdict: WA}
  - {file: submissions/short_line.c, verdict: WA}
  - {file: submissions/split_number.c, verdict: WA}
  - {file: submissions/short_array.pas, verdict: RTE}
  - {file: submissions/game_tree.cpp, verdict: [TLE, MLE]}
