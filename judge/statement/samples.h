/* The samples as a statement shows them. */
#ifndef JUDGE_STATEMENT_SAMPLES_H
#define JUDGE_STATEMENT_SAMPLES_H

#include "judge/statement/facts.h"

struct shown_sample {
    const char *caption;  /* NULL for a lone sample under the heading */
    struct fact files[2]; /* the input, and the answer unless it is no output of the program */
    size_t count;
    const char *dialogue; /* in place of the files; or NULL */
};

struct shown_samples {
    const char *heading; /* NULL unless they are all here */
    struct shown_sample *items;
    size_t count;
};

/* Whether the samples' answers are what a program should write. */
bool shows_answers(const struct task *task);
/* Whether a run of a program on a sample stands for that sample. */
bool shows_runs(const struct task *task);
bool is_place_of_samples(const struct element *element);
/* Those that go at such a place. Their files must be there. Each text ends with a newline. */
bool statement_samples(const struct statement *statement, const struct element *place,
                       struct shown_samples *samples, struct error *error);

#endif
