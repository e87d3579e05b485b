/* The keys under which format 2 journals kept their runs. They are only ever looked up, so that
 * those results stand. Builds have the same keys as today. Add no newer setting here. */
#ifndef JUDGE_CONTEST_JOURNAL_FORMAT_2_H
#define JUDGE_CONTEST_JOURNAL_FORMAT_2_H

#include "judge/eval/toolset.h"

/* Whether no setting is in force that the format did not know. */
bool format_2_covers(const struct task *task);
struct digest format_2_run_key(const struct toolset *toolset, const struct test *test,
                               const struct digest *program, const struct language *language);

#endif
