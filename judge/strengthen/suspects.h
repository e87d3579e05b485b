/* Makes suspects: whole programs, and mutants. */
#ifndef JUDGE_STRENGTHEN_SUSPECTS_H
#define JUDGE_STRENGTHEN_SUSPECTS_H

#include "judge/strengthen/state.h"

/* It waits to be built. Both texts must outlive the state's use. */
struct suspect *add_program(struct strengthening *state, enum suspect_kind kind, const char *name,
                            const char *path);
/* Those of the task that are not declared accepted. Most fail a test, as they should. */
void add_known_submissions(struct strengthening *state);
/* Leaves it open, or caught if it does not compile. After an error it is void. */
bool build_program(struct worker *worker, struct strengthening *state, struct suspect *program,
                   struct error *error);
/* The first that waits, busy and built. NULL if there is none. */
struct suspect *take_program(struct worker *worker, struct strengthening *state);

/* The likeliest mutant of the solution that has had the least time, busy, and open or void. It
 * builds a batch if that is due. NULL if none is left, but for those that other workers build. */
struct suspect *take_mutant(struct worker *worker, struct strengthening *state);
/* Gives a mutant of a batch a build of its own, which has every test yet to pass. It may be void.
 */
void build_alone(struct worker *worker, struct strengthening *state, struct suspect *mutant);
/* Counts the time since `started` as spent on the mutants of its solution, if it is one. */
void count_time(struct strengthening *state, const struct suspect *suspect, int64_t started);
/* Makes the other mutants of its line so many times as urgent. Unless it is caught, those that
 * would tell much the same can wait: of the same token, or of a mistake that it makes everywhere.
 */
void reweigh_line(struct strengthening *state, const struct suspect *mutant, double factor);
/* Writes its source as a file, or as a folder if the solution is one. */
bool write_mutant(const struct suspect *mutant, const char *path, struct error *error);
/* What that path must end in. */
const char *mutant_extension(const struct suspect *mutant);

/* Leaves it every test to pass. The tests must be open, and the lock held if workers run. */
void forget_tests(struct strengthening *state, struct suspect *suspect);
/* Gives it a state other than open, and frees its build unless it is proven. */
void close_suspect(struct strengthening *state, struct suspect *suspect, enum suspect_state ending);
/* Judges it. It gets `most_time`, unless that is 0 or it is a suspect for time. */
enum verdict judge_suspect(struct worker *worker, struct strengthening *state,
                           struct suspect *suspect, struct judging judging);

#endif
