/* What `strengthen` found, once it has been saved. */
#ifndef JUDGE_REPORT_GAPS_H
#define JUDGE_REPORT_GAPS_H

#include "judge/report/terminal.h"
#include "judge/strengthen/state.h"

#include <jansson.h>

/* Any worker may call it. */
void show_gaps_progress(struct strengthening *state, struct status_line *line);
void print_gaps(const struct strengthening *state, bool lists_unproven);
/* The group whose points a program loses whole if it fails a test of this one, or NO_GROUP. */
int group_at_stake(const struct task *task, int group);
/* A new reference. docs/strengthen.md lists the keys. */
json_t *gaps_to_json(const struct strengthening *state, bool lists_unproven);

#endif
