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
