#ifndef JUDGE_TASK_VERDICT_H
#define JUDGE_TASK_VERDICT_H

#include "core/words.h"

enum verdict {
    VERDICT_NONE, /* not run */
    VERDICT_AC,
    VERDICT_PA,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_RTE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_JE,
};

/* A set of verdicts is an unsigned with these bits. */
#define VERDICT_BIT(verdict) (1U << (verdict))

/* Whether there is a verdict, and it is not AC. */
static inline bool verdict_falls_short(enum verdict verdict)
{
    return verdict != VERDICT_NONE && verdict != VERDICT_AC;
}

/* "AC", "PA" and so on, by value. NULL-ended, for options_choose. */
extern const char *const verdict_names[];

/* Reads the name of a verdict that a run can get. The error lists them. */
bool verdict_parse(const char *name, enum verdict *verdict, struct error *error);
void add_verdict_names(struct words *names, unsigned verdicts);

#endif
