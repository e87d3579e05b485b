# The words that assize adds to a statement. docs/statements.md says how to add a language.
# A statement whose language is not given has the one whose `signs` its name or a heading holds.
en:
  problem: Problem
  class: Class
  time: Time limit
  move: Time for a turn
  memory: Memory limit
  stack: Stack
  input: Input
  output: Output
  standard_input: standard input
  standard_output: standard output
  or: or
  subtasks: Subtasks
  subtask: Subtask
  points: Points
  constraints: Constraints
  depends: Needs
  all_tests: A subtask earns its points only if all its tests pass.
  example: Example
  examples: Examples
  use_streams: On this judge, read from standard input and write to standard output, and open no file.
  decimal_point: "."
  # For the description of the input. {1}, {2} and {3} stand for formulas.
  all_whole: All numbers are integers.
  others_whole: All other numbers are integers.
  unconstrained: No further constraints
  repeat: "{1} times:"
  repeat_until: "repeated up to the line {1}:"
  repeat_to_end: "repeated up to the end of the input:"
  one_of: either
  one_of_named: "according to its first value, {1}, either"
  if: "if {1}:"
  for_each: "for each {1}, {2}"
  both: "{1} and {2}"
  either: "{1} or {2}"
  not: "it is false that {1}"
  is: "{1} is {2}"
  each_is: "each of {1} is {2}"
  character: "a character from {1}"
  string: "a string of length {2}, with characters from {1}"
  string_between: "a string of length {2} to {3}, with characters from {1}"
  followed_by: "{1}, followed by {2}"
  space: space
  decimals: "{1} has at most {2} decimals"
  distinct: "all {1} are distinct"
  permutation: "the values {1} are a permutation of 1, 2, …"
  sum: "the sum of all {1}"
  min: "the least {1}"
  max: "the greatest {1}"
  count: "the number of values {1}"
  count_of: "the number of {2} in all {1}"
  count_if: "the number of times that {1}"
  occurs: "the number of {2} in {1}"
  letter: "character {2} of {1}"
  different_letters: "the number of different characters in {1}"
  alphabet: "the greatest place in the alphabet of a letter of {1}"
  shape: "the edges {1} form {2} on the vertices {3}"
  graph: a graph
  simple: a graph without loops or repeated edges
  connected: a connected graph
  tree: a tree
  path: a path
  star: a star
  forest: a forest
  acyclic: a directed acyclic graph
  bipartite: a bipartite graph
ro:
  signs: [enunt, enunț, enunţ, cerinta, cerință, cerinţă, cerința, date de intrare, restricții]
  problem: Problema
  class: Clasa
  time: Limită de timp
  move: Timp pentru o mutare
  memory: Limită de memorie
  stack: Stivă
  input: Intrare
  output: Ieșire
  standard_input: intrarea standard
  standard_output: ieșirea standard
  or: sau
  subtasks: Subtaskuri
  subtask: Subtask
  points: Punctaj
  constraints: Restricții
  depends: Depinde de
  all_tests: Punctele unui subtask se acordă numai dacă toate testele lui sunt trecute.
  example: Exemplu
  examples: Exemple
  use_streams: Pe acest evaluator, citiți de la intrarea standard și scrieți la ieșirea standard, fără fișiere.
  decimal_point: ","
  all_whole: Toate numerele sunt întregi.
  others_whole: Toate celelalte numere sunt întregi.
  unconstrained: Fără restricții suplimentare
  repeat: "de {1} ori:"
  repeat_until: "se repetă până la linia {1}:"
  repeat_to_end: "se repetă până la sfârșitul datelor:"
  one_of: fie
  one_of_named: "după prima valoare, {1}, fie"
  if: "dacă {1}:"
  for_each: "pentru fiecare {1}, {2}"
  both: "{1} și {2}"
  either: "{1} sau {2}"
  not: "este fals că {1}"
  is: "{1} este {2}"
  each_is: "fiecare dintre {1} este {2}"
  character: "un caracter din {1}"
  string: "un șir de lungime {2}, cu caractere din {1}"
  string_between: "un șir de lungime între {2} și {3}, cu caractere din {1}"
  followed_by: "{1}, urmat de {2}"
  space: spațiu
  decimals: "{1} are cel mult {2} zecimale"
  distinct: "valorile {1} sunt distincte"
  permutation: "valorile {1} formează o permutare a numerelor 1, 2, …"
  sum: "suma tuturor valorilor {1}"
  min: "cea mai mică valoare {1}"
  max: "cea mai mare valoare {1}"
  count: "numărul valorilor {1}"
  count_of: "numărul aparițiilor lui {2} în toate valorile {1}"
  count_if: "numărul cazurilor în care {1}"
  occurs: "numărul aparițiilor lui {2} în {1}"
  letter: "caracterul {2} din {1}"
  different_letters: "numărul caracterelor distincte din {1}"
  alphabet: "cea mai mare poziție în alfabet a unei litere din {1}"
  shape: "muchiile {1} formează {2} cu nodurile {3}"
  graph: un graf
  simple: un graf fără bucle sau muchii multiple,
  connected: un graf conex
  tree: un arbore
  path: un lanț
  star: o stea
  forest: o pădure
  acyclic: un graf orientat aciclic
  bipartite: un graf bipartit
