/* One pupil's program on a task whose input is "1 2" and whose answer is 3. */
#ifndef TESTS_VERDICTS_FIXTURE_H
#define TESTS_VERDICTS_FIXTURE_H

#include "tests/contest/fixture.h"
#include "tests/judge/fixture.h"

#define VERDICT_PROGRAMS "\"$SOURCE\"/tests/verdicts/programs/"
#define JUDGE "assize judge pack class/*"
#define ROOMY_LIMITS "limits: {time: 10s, memory: 256M}\n"

/* Writes the pack, with one test of one point, and class/pupil.EXTENSION. */
void put_sum(const char *settings, const char *extension, const char *source);
/* Writes the folder "problem", with two generated tests of the same task. */
void put_adding_problem(const char *settings);

/* The first contestant's result on the scoreboard in "out". */
json_t *graded_result(void);
/* Runs a grading command, which must end well and give the first contestant this verdict. */
void assert_graded(const char *command, const char *verdict);

/* Runs `command`. Once a process called `name` is below it, runs `action`, in which $assize is the
 * command's process id and `below ID` lists the processes under one. */
struct outcome sh_meanwhile(const char *command, const char *name, const char *action);

#endif
