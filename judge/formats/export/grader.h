/* A task's grader, as each system wants it. */
#ifndef JUDGE_FORMATS_EXPORT_GRADER_H
#define JUDGE_FORMATS_EXPORT_GRADER_H

#include "judge/formats/export/plan.h"

/* Comes after all other files. Names each language that it must leave out, and refuses if that is
 * all of them. */
bool plan_grader(struct export_plan *plan, struct error *error);
/* Where a submission of one file goes in an ICPC package: at `place`, or in a folder there if the
 * grader imports it by name. */
const char *place_as_module(struct export_plan *plan, const char *place);

#endif
