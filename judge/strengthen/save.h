/* Where what was found goes: a folder, and the problem itself. Neither runs a program, so both work
 * after Ctrl-C. */
#ifndef JUDGE_STRENGTHEN_SAVE_H
#define JUDGE_STRENGTHEN_SAVE_H

#include "judge/strengthen/state.h"

/* Fails if the folder could not be written. Makes nothing. */
bool check_gaps_folder(const char *folder, struct error *error);
/* Writes N.in and N.ok for each witness, N-K.EXT for each of its mutants, and fault-N.in. It takes
 * numbers that are free, so no file is replaced. With nothing to write, it makes no folder. */
bool save_gaps(struct strengthening *state, const char *folder, struct error *error);
/* Adds each witness to the problem, which was loaded `with` these groups, and a sentence for each
 * to `reports`. */
bool keep_witnesses(const struct strengthening *state, const struct words *with,
                    struct words *reports, struct error *error);

#endif
