/* The inputs that come first: the extremes of the description, and then the generator with other
 * arguments. Nothing but the problem and the seed decides them, or their order. */
#ifndef JUDGE_STRENGTHEN_OPENING_H
#define JUDGE_STRENGTHEN_OPENING_H

#include "judge/input/draw.h"
#include "judge/strengthen/state.h"

/* The inputs that one set of constraints allows. */
struct input_region {
    const struct test *like;
    char *description; /* given, or inferred and loosened; NULL if none can be drawn from */
    char *as_seen;     /* an inferred one, with the bounds of the tests */
    struct spec spec;  /* of `description` */
    bool *groups;      /* of a given one */
};

/* A draw from the region's description, or else a run of a generator. */
struct planned_input {
    const struct input_region *region;
    struct draw_request request;
    const char *where;
    struct recipe recipe; /* its `args` are NULL for a draw */
};

struct input_opening {
    struct arena arena;
    struct input_region *regions; /* the last group's first, which is mostly the widest */
    size_t region_count;
    struct planned_inputs {
        struct planned_input *items;
        size_t count;
    } inputs[INPUT_SIZES];
};

/* `likes` has a test of each group that new tests may go in. The task must validate. */
bool opening_plan(struct input_opening *opening, struct strengthening *state,
                  const struct test *const *likes, size_t like_count, struct error *error);
void opening_free(struct input_opening *opening);
/* NULL if there is none for the constraints of that test, which may be NULL. */
const struct input_region *region_of(const struct input_opening *opening, const struct task *task,
                                     const struct test *like);

/* Writes the test's input. False if it cannot be made, or its region does not allow it. */
bool write_planned_input(struct worker *worker, struct strengthening *state,
                         const struct planned_input *plan, struct test *test);
/* The arguments of a `generate` entry that makes the same input, or NULL if there are none. The
 * caller frees them. */
char *line_of_plan(const struct task *task, const struct planned_input *plan,
                   const char **generator);

#endif
