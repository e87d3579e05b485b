/* The model by which a problem's inputs are shrunk and edited: its description, or else one that is
 * inferred from its inputs. */
#ifndef JUDGE_STRESS_GUIDE_H
#define JUDGE_STRESS_GUIDE_H

#include "judge/input/infer.h"
#include "judge/stress/inputs.h"

/* Legal inputs to infer from. A zeroed one is empty. */
struct input_samples {
    struct arena arena;
    struct span *texts;
    size_t count, bytes;
};

#define AUTO_SAMPLES __attribute__((cleanup(samples_free)))
/* Adds the tests that have been made, as many as fit in `most_bytes`: the small ones, which show
 * the layout, and then the largest, which show the bounds. `wanted` may be NULL for all. */
bool samples_add_tests(struct input_samples *samples, const struct task *task, const bool *wanted,
                       size_t most_bytes, struct error *error);
/* Adds the first inputs of a search. */
bool samples_add_generated(struct input_samples *samples, const struct stress *stress,
                           const struct inputs *inputs, struct error *error);
void samples_free(struct input_samples *samples);

/* These set stress->inferred, unless it is set or the problem has a description. */
bool infer_from_tests(struct stress *stress, const bool *wanted, struct error *error);
bool infer_from_generator(struct stress *stress, const struct inputs *inputs,
                          const struct buffer *failing, struct error *error);

struct guide {
    struct input_model model; /* its spec is NULL if there is none */
    bool *groups;
};

#define AUTO_GUIDE __attribute__((cleanup(guide_free)))
/* For inputs in the groups of `like`, which may be NULL. */
void guide_start(struct guide *guide, const struct stress *stress, const struct test *like);
void guide_free(struct guide *guide);

#endif
