# The words that assize adds to a statement, and those of contestants' pages and the ranking.
# docs/statements.md says how to add a language.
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
  worst_test: A subtask is scored by its worst test, so a test that earns half gives half its points.
  best_test: A subtask is scored by its best test.
  each_test: Each test earns its own part of the subtask's points.
  you_read: Your program reads
  you_write: Your program writes
  next_pass: Your program starts again
  line_goes_on: "{1} marks a line that goes on below."
  blank_page: This page is left blank.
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
  # For contestants' pages and the public ranking.
  page_title: Scoreboard
  page_results: Results
  page_ask: Ask the committee for the address of your page.
  page_date: "{1}-{2}-{3}"
  page_final: "Final results, {1}"
  page_provisional: "Provisional results, {1}"
  page_ungraded: Some submissions have yet to be graded (JE or ?), so the ranks are provisional.
  page_classes: Classes
  page_no_class: No class
  page_find: Find a contestant
  page_show_all: "Show all {1}"
  page_found: "{1} of {2}"
  page_nobody: Nobody is ranked.
  page_rank: Rank
  page_contestant: Contestant
  page_total: Total
  page_incomplete: incomplete
  page_one_contestant: "1 contestant"
  page_contestants: "{1} contestants"
  page_one_problem: "1 problem"
  page_problems: "{1} problems"
  page_most_points: "{1} points"
  page_scored: "{1} scored"
  page_mean: "mean {1}"
  page_histogram: Submissions by score
  page_of: "of {1}"
  page_bonus: "bonus: {1}"
  page_ruling: Ruling
  page_ruled: Set by a ruling
  page_waiting: "Some work has yet to be graded: the judge failed on it (JE), or it waits for the committee (?). That costs no points."
  page_undecided: The committee has yet to decide which file to grade.
  page_absent: No submission.
  page_was_absent: no submission
  page_uncompiled: Did not compile
  page_no_test_run: It did not compile, so no test was run.
  page_test: Test
  page_verdict: Verdict
  page_time: Time
  page_memory: Memory
  page_message: Message
  page_close: close
  page_verdicts: AC accepted · PA partly accepted · WA wrong answer · TLE time limit · MLE memory limit · RTE crashed · OLE too much output · CE did not compile · JE fault of the judge · SKIP not run, since it could not change the score
  page_failing_input: An input on which this program fails
  page_smallest_input: The smallest input found on which this program fails
  page_input: The input
  page_a_right_answer: A right answer
  page_the_right_answer: The right answer
  page_dialogue: The dialogue
  page_dialogue_marks: "The program wrote the lines with >, and was sent those with <."
  page_answer: "The program's answer"
  page_empty: "{1} is empty."
  page_graded: What was graded
  page_one_byte: "1 byte"
  page_bytes: "{1} bytes"
  page_binary: "{1} is not text, so it is not shown."
  page_not_kept: "{1} is too large, so it is not shown."
  page_too_large: It is too large to show. The committee has a copy.
  page_no_copy: The copy is missing. Grade again.
  # A line of a message is translated if it has one of these English forms, the first that fits.
  # `feedback: verdicts` shows only the hints.
  hint_files: the program opens files, but in this problem it must read standard input and write to standard output
  hint_stdin: "it read stdin, but the input is in {1}"
  hint_stdout_empty: "the program answered on stdout, but the answer is due in {1}, which it left empty"
  hint_stdout: "the program answered on stdout, but the answer is due in {1} (--io stdio or --io either accepts stdout)"
  hint_other_file: "the program did not write the file {1}, but wrote '{2}'"
  hint_no_file: "the program did not write the file {1}, and printed nothing on stdout"
  hint_input_name: "the input file is {1}, not '{2}': {3}"
  hint_output_name: "the output file is {1}, not '{2}': {3}"
  hint_return: "a function can end without a return (line {1}), which may crash the program or make it loop"
  hint_i64: "%I64d works only on Windows; write %lld"
  hint_source_encoding: the answer is UTF-8, but the source is not; save it as UTF-8
  hint_output_encoding: "the answer is UTF-8, but the program's output is not"
  hint_answer_encoding: "the program's output is UTF-8, but the answer is not; the tests should be saved as UTF-8"
  hint_segv: "the program was killed by SIGSEGV: an invalid memory access, such as an index out of range or a null pointer"
  hint_fpe: "the program was killed by SIGFPE: a division by zero, or one that overflows"
  hint_abort: "the program was killed by SIGABRT: it aborted, as after a failed assertion or an uncaught exception"
  hint_ill: "the program was killed by SIGILL: an illegal instruction, as when a function ends without returning its value"
  hint_main: "the program exited with code {1}, and main must return 0"
  message_exit: "the program exited with code {1}"
  message_signal: "the program was killed by {1}"
  message_time_written: "the program ran past the time limit of {1}, and had written {2}"
  message_time: "the program ran past the time limit of {1}"
  message_wall: "the program was sleeping or blocked, and was stopped at the wall-clock deadline of {1}"
  message_memory: "the program used more than the memory limit of {1}"
  message_allocation: "the program asked for more than the memory limit of {1}"
  message_stack: "the program overflowed the stack limit of {1}"
  message_output: "the program wrote more than the output limit of {1} or {2} files"
  message_stderr: "its stderr ends:"
  message_unclosed: "line {1}: expected {2}, got {3}; was the file closed?"
  message_byte: "line {1}, byte {2}: expected {3}, got {4}"
  message_space: "line {1}: the white space differs: expected {2}, got {3}"
  message_difference: "line {1}: expected {2}, got {3}"
  message_empty: an empty output
  message_end: the end of the output
  message_drive: give the name alone, with no drive or folder
  message_txt: Windows hides the .txt at its end
  message_case: letter case matters here, unlike on Windows
  message_cpp: this is C++, but a file whose name ends in .c is compiled as C; name it .cpp
  message_global: "a global name is also one of the standard library's; rename it"
  message_score: "score set to {1}"
  message_disqualified: disqualified
  message_file: "file {1} chosen"
  message_dropped: "test {1} dropped"
  message_withdrawn: "withdrawn: {1}"
  message_new_files: "input and output changed from {1} to {2}"
  message_new_languages: "languages changed from {1} to {2}"
  message_new_settings: "other settings changed from {1} to {2}"
  message_streams: stdin and stdout
  message_afresh: timed afresh
  message_new_time: "time limit changed from {1} to {2}"
  message_new_memory: "memory limit changed from {1} to {2}"
  message_new_points: "points changed from {1} to {2}"
  message_new_checking: "checking changed from {1} to {2}"
  message_binary: "no source for {1}: a compiled program was graded, which 'languages' in a contest file can forbid"
  message_language: "this task takes no {1}, only: {2}"
  message_no_source: "graded nothing for {1}: found no source, only {2}"
  message_passed_over: "{1}; passed over {2}"
  message_near_name: "{1}, though its name is not quite right"
  message_by_folder: "{1}, going by its folder's name"
  message_only_source: "{1}, as the only source"
  message_deep: "{1}, though it lies more than one folder deep"
  message_graded_with: "graded {1} with {2} for {3}"
  message_no_folder: "graded nothing for {1}: found no folder {2}, and no {3}"
  message_too_deep: it lies too many folders deep to be opened
  message_archive: it is an archive that assize does not open
  message_bad_zip: "it cannot be unpacked: {1}"
  message_link: it is a link, and links are never followed
  message_special: it is not an ordinary file
  message_huge: "it is larger than the limit of {1}"
  message_graded: "graded {1} for {2}"
  message_misnamed: "ignored {1}: not named after a problem"
  message_misplaced: "ignored {1}: not what the layout names"
  message_other_class: "ignored {1}: {2} is not a problem of class {3}"
  message_ignored: "ignored {1}: {2}"
  message_no_class: has no class in the roster, so is ranked apart
  message_unlisted: not in the roster, so graded but not ranked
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
  worst_test: Un subtask este punctat după cel mai slab test al său, deci un test punctat pe jumătate dă jumătate din puncte.
  best_test: Un subtask este punctat după cel mai bun test al său.
  each_test: Fiecare test aduce partea lui din punctele subtaskului.
  you_read: Programul citește
  you_write: Programul scrie
  next_pass: Programul este pornit din nou
  line_goes_on: "{1} arată că linia continuă dedesubt."
  blank_page: Această pagină este lăsată goală.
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
  page_title: Clasament
  page_results: Rezultate
  page_ask: Cere comisiei adresa paginii tale.
  page_date: "{3}.{2}.{1}"
  page_final: "Rezultate finale, {1}"
  page_provisional: "Rezultate provizorii, {1}"
  page_ungraded: Unele surse nu au fost încă evaluate (JE sau ?), deci locurile sunt provizorii.
  page_classes: Clase
  page_no_class: Fără clasă
  page_find: Caută un concurent
  page_show_all: "Arată tot ({1})"
  page_found: "{1} din {2}"
  page_nobody: Clasamentul este gol.
  page_rank: Loc
  page_contestant: Concurent
  page_total: Total
  page_incomplete: incomplet
  page_one_contestant: "concurenți: 1"
  page_contestants: "concurenți: {1}"
  page_one_problem: "probleme: 1"
  page_problems: "probleme: {1}"
  page_most_points: "punctaj maxim: {1}"
  page_scored: "surse evaluate: {1}"
  page_mean: "media: {1}"
  page_histogram: Surse, după punctaj
  page_of: "din {1}"
  page_bonus: "din oficiu: {1}"
  page_ruling: Decizia comisiei
  page_ruled: Stabilit de comisie
  page_waiting: "Unele surse nu au fost încă evaluate: evaluatorul a avut o eroare (JE) sau se așteaptă decizia comisiei (?). Nu se pierd puncte din această cauză."
  page_undecided: Comisia urmează să decidă ce fișier se evaluează.
  page_absent: Nicio sursă predată.
  page_was_absent: fără sursă
  page_uncompiled: Eroare de compilare
  page_no_test_run: Sursa nu s-a compilat, deci nu a fost rulată pe niciun test.
  page_test: Test
  page_verdict: Verdict
  page_time: Timp
  page_memory: Memorie
  page_message: Mesaj
  page_close: la limită
  page_verdicts: AC corect · PA parțial corect · WA răspuns greșit · TLE limită de timp depășită · MLE limită de memorie depășită · RTE eroare la execuție · OLE prea multe date scrise · CE eroare de compilare · JE eroare a evaluatorului · SKIP test nerulat, deoarece nu putea schimba punctajul
  page_failing_input: Date de intrare pe care programul greșește
  page_smallest_input: Cele mai mici date de intrare găsite pe care programul greșește
  page_input: Datele de intrare
  page_a_right_answer: Un răspuns corect
  page_the_right_answer: Răspunsul corect
  page_dialogue: Dialogul
  page_dialogue_marks: "Programul a scris liniile cu > și le-a primit pe cele cu <."
  page_answer: Răspunsul programului
  page_empty: "{1}: nimic."
  page_graded: Ce s-a evaluat
  page_one_byte: "1 octet"
  page_bytes: "{1} B"
  page_binary: "{1} nu este un fișier text, deci nu este afișat."
  page_not_kept: "{1} este prea mare, deci nu este afișat."
  page_too_large: Fișierul este prea mare pentru a fi afișat. Comisia are o copie.
  page_no_copy: Copia lipsește. Evaluarea trebuie reluată.
  hint_files: programul deschide fișiere, dar la această problemă trebuie să citească de la intrarea standard și să scrie la ieșirea standard
  hint_stdin: "a citit de la intrarea standard, dar datele sunt în {1}"
  hint_stdout_empty: "programul a scris la ieșirea standard, dar răspunsul se cere în {1}, care a rămas gol"
  hint_stdout: "programul a scris la ieșirea standard, dar răspunsul se cere în {1}"
  hint_other_file: "programul nu a scris fișierul {1}, ci '{2}'"
  hint_no_file: "programul nu a scris fișierul {1} și nu a afișat nimic"
  hint_input_name: "fișierul de intrare este {1}, nu '{2}': {3}"
  hint_output_name: "fișierul de ieșire este {1}, nu '{2}': {3}"
  hint_return: "o funcție se poate termina fără return (linia {1}), ceea ce poate opri programul cu eroare sau îl poate face să cicleze"
  hint_i64: "%I64d funcționează doar în Windows; scrie %lld"
  hint_source_encoding: răspunsul corect este în UTF-8, dar sursa nu; salveaz-o ca UTF-8
  hint_output_encoding: răspunsul corect este în UTF-8, dar ce a scris programul nu este
  hint_answer_encoding: programul a scris în UTF-8, dar răspunsul corect nu este; testele trebuie salvate ca UTF-8
  hint_segv: "programul a fost oprit de SIGSEGV: acces nevalid la memorie, de exemplu un indice în afara tabloului sau un pointer nul"
  hint_fpe: "programul a fost oprit de SIGFPE: o împărțire la zero sau cu depășire"
  hint_abort: programul a fost oprit de SIGABRT, de exemplu după un assert fals sau o excepție netratată
  hint_ill: "programul a fost oprit de SIGILL: o instrucțiune nepermisă, de exemplu când o funcție se termină fără return"
  hint_main: "programul s-a terminat cu codul {1}, dar main trebuie să returneze 0"
  message_exit: "programul s-a terminat cu codul {1}"
  message_signal: "programul a fost oprit de {1}"
  message_time_written: "programul a depășit limita de timp de {1}, după ce a scris {2}"
  message_time: "programul a depășit limita de timp de {1}"
  message_wall: "programul aștepta sau era blocat și a fost oprit după {1} de timp real"
  message_memory: "programul a depășit limita de memorie de {1}"
  message_allocation: "programul a cerut mai mult decât limita de memorie de {1}"
  message_stack: "programul a depășit limita stivei, de {1}"
  message_output: "programul a scris mai mult de {1} sau de {2} de fișiere"
  message_stderr: "ultimele linii din stderr:"
  message_unclosed: "linia {1}: se aștepta {2}, s-a găsit {3}; a fost închis fișierul?"
  message_byte: "linia {1}, octetul {2}: se aștepta {3}, s-a găsit {4}"
  message_space: "linia {1}: spațiile diferă: se aștepta {2}, s-a găsit {3}"
  message_difference: "linia {1}: se aștepta {2}, s-a găsit {3}"
  message_empty: o ieșire goală
  message_end: sfârșitul datelor
  message_drive: scrie doar numele, fără disc sau director
  message_txt: Windows ascunde terminația .txt
  message_case: aici literele mari și cele mici diferă, spre deosebire de Windows
  message_cpp: sursa este C++, dar un fișier .c se compilează ca C; folosește extensia .cpp
  message_global: un nume global există și în biblioteca standard; schimbă-l
  message_score: "punctaj stabilit la {1}"
  message_disqualified: descalificare
  message_file: "s-a ales fișierul {1}"
  message_dropped: "testul {1} a fost eliminat"
  message_withdrawn: "decizie retrasă: {1}"
  message_new_files: "intrarea și ieșirea s-au schimbat din {1} în {2}"
  message_new_languages: "limbajele permise s-au schimbat din {1} în {2}"
  message_new_settings: "alte setări s-au schimbat din {1} în {2}"
  message_streams: stdin și stdout
  message_afresh: reevaluat
  message_new_time: "limita de timp s-a schimbat din {1} în {2}"
  message_new_memory: "limita de memorie s-a schimbat din {1} în {2}"
  message_new_points: "punctajele s-au schimbat din {1} în {2}"
  message_new_checking: "verificarea s-a schimbat din {1} în {2}"
  message_binary: "lipsește sursa la {1}: s-a evaluat un program compilat"
  message_language: "problema nu acceptă {1}, ci doar: {2}"
  message_no_source: "nu s-a evaluat nimic la {1}: nu există o sursă, ci doar {2}"
  message_passed_over: "{1}; nu s-a evaluat {2}"
  message_near_name: "{1}, deși numele nu este întocmai cel cerut"
  message_by_folder: "{1}, după numele directorului"
  message_only_source: "{1}, fiind singura sursă"
  message_deep: "{1}, deși se află într-un subdirector"
  message_graded_with: "s-a evaluat {1} împreună cu {2} la {3}"
  message_no_folder: "nu s-a evaluat nimic la {1}: nu există nici directorul {2}, nici {3}"
  message_too_deep: se află în prea multe directoare imbricate
  message_archive: este o arhivă pe care assize nu o deschide
  message_bad_zip: "nu poate fi dezarhivat: {1}"
  message_link: este o legătură, iar legăturile nu sunt urmate
  message_special: nu este un fișier obișnuit
  message_huge: "depășește limita de {1}"
  message_graded: "s-a evaluat {1} la {2}"
  message_misnamed: "s-a ignorat {1}: nu are numele unei probleme"
  message_misplaced: "s-a ignorat {1}: nu se află la locul cerut"
  message_other_class: "s-a ignorat {1}: {2} nu este o problemă a clasei {3}"
  message_ignored: "s-a ignorat {1}: {2}"
  message_no_class: nu are clasă în lista concurenților, deci apare într-un clasament separat
  message_unlisted: nu este în lista concurenților, deci are punctaj, dar nu și loc
