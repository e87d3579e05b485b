/* Works out a description from legal inputs, for a problem that has none. */
#ifndef JUDGE_INPUT_INFER_H
#define JUDGE_INPUT_INFER_H

#include "judge/input/model.h"

enum infer_purpose {
    INFER_DRAFT,   /* for a person to edit, so bounds are round numbers */
    INFER_GUIDE,   /* for changes that a validator will judge */
    INFER_BINDING, /* for changes that nothing else will judge, so values stay as they were seen */
};

struct inference {
    struct buffer text; /* the description */
    struct spec spec;
    struct input_model model; /* points into this struct, so do not move it */
    bool is_explained;        /* no lines are left that nothing counts */
};

#define AUTO_INFERENCE __attribute__((cleanup(inference_free)))
/* Cannot fail: what it cannot explain, it describes as lines of text. With no samples, that is
 * everything. The samples are not kept. */
void input_infer(struct inference *inference, const struct span *samples, size_t count,
                 enum infer_purpose purpose);
/* Does nothing to a zeroed one. */
void inference_free(struct inference *inference);

/* infer_conditions.c. Appends the conditions that hold in all the inputs. It adds groups to their
 * spec, which has only a layout and types. */
void infer_conditions(struct spec *spec, const struct input_value *inputs, size_t count,
                      enum infer_purpose purpose, struct buffer *into);

#endif
