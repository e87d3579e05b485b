/* Puts the files of adapters/ around a program's text. None takes SOURCE_OTHER. */
#ifndef JUDGE_FORMATS_EXPORT_ADAPT_H
#define JUDGE_FORMATS_EXPORT_ADAPT_H

#include "judge/formats/export/source.h"

/* Opens the arguments that adapters/checker.h takes for itself. */
#define ADAPTER_FLAG_PREFIX "assize-"

/* Makes a checker or interactor speak the protocol of the plan's format. It always gets the `fixed`
 * arguments, before any from the judge. */
bool adapt_checker(struct export_plan *plan, struct source *source, const struct words *fixed,
                   struct error *error);
/* Undoes adapt_checker, for a package that is itself an export. Does nothing to other programs. */
void adapt_undo(struct export_plan *plan, struct source *source);
/* Makes a validator exit with 42 where it exits with 0. It always gets the `fixed` arguments. */
bool adapt_validator(struct export_plan *plan, struct source *source, const struct words *fixed,
                     struct error *error);
/* Names a group of the description. An adapted validator never sees this argument. */
#define GROUP_FLAG "assize-group="
/* Adds stem.cpp, which checks inputs by the task's description, if it has one. */
bool add_description_validator(struct export_plan *plan, const char *stem, enum protocol protocol,
                               struct error *error);
/* Makes a submission use the standard streams where it opens the task's files. */
bool adapt_streams(struct export_plan *plan, struct source *source, struct error *error);

#endif
