/* A small contest that needs no compiler. Test N holds the number N, and its answer is 2N. */
#ifndef TESTS_CONTEST_FIXTURE_H
#define TESTS_CONTEST_FIXTURE_H

#include "tests/support/support.h"

#define GRADE "assize grade pack --submissions class -o out"
#define CSV_HEADER "\xEF\xBB\xBFrank,contestant,twice,total\r\n"

/* A pack whose tests share 100 points. `more` is added to its manifest. */
void put_doubling_pack(const char *folder, const char *name, int tests, const char *more);
/* A shell script that is right on tests 1 to `solved`. Each tag makes a different program. */
void put_solution(const char *path, int solved, int tag);
/* The pack `pack`, named twice, with 4 tests, and class/pupil-1 on, each with a different
 * program. Pupil N solves N % 5 tests. */
void put_contest(int pupils);

json_t *scoreboard(void);
/* The text of the page of the contestant at this place on the scoreboard, from 0. */
const char *page_at(int place);
int journalled_runs(const char *results);

#endif
