format: 1
title: A round of every type
problems: [packs/sum, packs/twice, packs/near, packs/guess, packs/relay, packs/again, packs/given,
           packages/tree]
classes: {9: [sum, twice, near, guess, relay, again, given, tree], 10: [sum, twice, near, tree]}
submissions: class
roster: roster.csv
bonus: 10
rulings:
  - {contestant: bob, problem: guess, score: 40, reason: appeal upheld}
  - {contestant: dan, disqualified: true, reason: copied}
  - {contestant: eve, problem: twice, file: late/twice, reason: handed in by hand}
  - {problem: twice, drop_test: 3-twice, reason: faulty input}
