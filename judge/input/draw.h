/* Draws legal inputs from a description. The same request gives the same input in every release. */
#ifndef JUDGE_INPUT_DRAW_H
#define JUDGE_INPUT_DRAW_H

#include "judge/input/value.h"

enum {
    DRAW_VERSION = 1, /* the latest, of the families and of the way that they are drawn */
    DRAW_MOST_VALUES = 20 * 1000 * 1000,
    DRAW_MOST_LETTERS = 200 * 1000 * 1000,
    COVER_MOST_TESTS = 200,
};

/* How long the lists and words are, as far as the conditions let them be. */
enum draw_size {
    DRAW_ANY_SIZE, /* random, or as the cover's test has it */
    DRAW_TINY,     /* up to about 6 items, with small numbers */
    DRAW_SMALL,    /* up to about 40 */
    DRAW_MEDIUM,   /* up to about 1000 */
    DRAW_LARGE,    /* the greatest */
};

/* A zeroed request is for a random input. */
struct draw_request {
    const bool *groups; /* as for input_check; spec_add_group makes a group of a `draw:` */
    uint64_t seed;
    int version; /* from 1 to DRAW_VERSION; 0 stands for 1 */
    /* If cover_count is not 0: test number cover_index, from 0, of cover_plan's. */
    size_t cover_count, cover_index;
    enum draw_size size;
    bool mixes_families; /* the seed picks a family for each part, rather than plain random */
    const char *family;  /* one of draw_family_name's, for the parts that it fits; or NULL */
};

/* The input has passed the check. Conditions that conflict or cannot be drawn from are
 * STATUS_USAGE, and the error names them. Free the value in any case. */
bool input_draw(struct input_value *input, const struct spec *spec,
                const struct draw_request *request, struct error *error);

/* The names of the families that fit some part of the input, from 0. NULL after the last. */
const char *draw_family_name(const struct spec *spec, const bool *groups, size_t index);

struct cover_plan {
    struct arena arena;
    size_t count;       /* from 1 to the request's cover_count */
    const char **words; /* for each test, such as "N at its greatest, a path, far pairs" */
};

#define AUTO_COVER_PLAN __attribute__((cleanup(cover_plan_free)))
/* Goes by the request's groups, version and cover_count, and not by its seed. Where there are few
 * legal inputs, two tests may come out the same, and the caller drops the later. Free the plan in
 * any case. */
bool cover_plan(struct cover_plan *plan, const struct spec *spec,
                const struct draw_request *request, struct error *error);
void cover_plan_free(struct cover_plan *plan);

#endif
