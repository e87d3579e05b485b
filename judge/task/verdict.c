#include "judge/task/verdict.h"

#include <stddef.h>

const char *const verdict_names[] = {"AC",  "PA",  "WA", "TLE", "MLE",
                                     "RTE", "OLE", "CE", "JE",  NULL};

void add_verdict_names(struct words *names, unsigned verdicts)
{
    for (int verdict = 0; verdict_names[verdict]; verdict++)
        if (verdicts & VERDICT_BIT(verdict))
            words_add(names, verdict_names[verdict]);
}
