#include "judge/task/verdict.h"

#include "core/options.h"

#include <stddef.h>

const char *const verdict_names[] = {"SKIP", "AC",  "PA", "WA", "TLE", "MLE",
                                     "RTE",  "OLE", "CE", "JE", NULL};

bool verdict_parse(const char *name, enum verdict *verdict, struct error *error)
{
    int index = 0;
    bool known = options_choose(name, verdict_names + VERDICT_AC, &index, error);
    *verdict = (enum verdict)(VERDICT_AC + index);
    return known;
}

void add_verdict_names(struct words *names, unsigned verdicts)
{
    for (int verdict = 0; verdict_names[verdict]; verdict++)
        if (verdicts & VERDICT_BIT(verdict))
            words_add(names, verdict_names[verdict]);
}
