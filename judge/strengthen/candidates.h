/* The supply of legal inputs. After the opening they come from the generator, and by editing tests
 * and earlier candidates. Each is validated and solved once, whatever the number of suspects. */
#ifndef JUDGE_STRENGTHEN_CANDIDATES_H
#define JUDGE_STRENGTHEN_CANDIDATES_H

#include "judge/input/edit.h"
#include "judge/strengthen/opening.h"
#include "judge/stress/inputs.h"

enum supply { SUPPLY_GENERATOR, SUPPLY_EDITS, SUPPLY_PLAN, SUPPLY_COUNT };

struct candidate_list {
    struct candidate **items;
    size_t count;
};

struct candidates {
    struct candidate_list made[INPUT_SIZES];
    struct candidate_list small_tests, small, large; /* to be edited */
    struct candidate_list tests;                     /* the smallest first */
    const struct test **likes; /* a scored test of each group that new tests may go in */
    size_t like_count;

    struct input_opening opening;
    size_t opened[INPUT_SIZES]; /* how many of its inputs have been taken */
    struct inputs inputs;
    struct edit_constants constants;
    bool has_supply[SUPPLY_COUNT];
    int64_t spent[SUPPLY_COUNT]; /* in bytes, which are the same on any machine */
    size_t large_tries;
    size_t draws, generated, files;
    size_t repeats; /* draws in a row that gave nothing new */
    bool is_exhausted;
    struct {
        unsigned tries, legal;
    } edits[EDIT_COUNT];
    void *seen; /* a tree of the digests of inputs and answers */
    int64_t bytes, lasting_bytes;

    struct candidate *unsolved; /* the smallest on which the reference failed */
    char *unsolved_why;
};

/* Fails if there is neither a validator nor a generator. */
bool candidates_open(struct strengthening *state, struct error *error);
void candidates_close(struct candidates *candidates);

/* Tries once to add to `made`, for a suspect that has run out of inputs of this size. Its slowest
 * input, and the numbers on its changed line, guide the edits. It may be NULL. */
void draw_candidate(struct worker *worker, struct strengthening *state, enum input_size size,
                    struct suspect *suspect);

static inline bool is_in_opening(const struct candidates *candidates, enum input_size size)
{
    return candidates->opened[size] < candidates->opening.inputs[size].count;
}

/* A test that is in this group alone, and is checked as the group's first is. */
const struct test *like_of_group(struct strengthening *state, int group);
/* How many times as much of a suspect's time small inputs deserve as large ones. */
int64_t small_inputs_share(const struct candidates *candidates);
/* One that is in no list, from these texts. NULL if they cannot be written. */
struct candidate *candidate_of_trial(struct strengthening *state, const struct test *like,
                                     const struct trial *trial);
/* Removes the oldest if they take too much room. No worker may be running. */
void make_room_for_candidates(struct strengthening *state);

#endif
