#ifndef JUDGE_MAKE_TEMPLATE_H
#define JUDGE_MAKE_TEMPLATE_H

#include "core/error.h"

/* Writes a small working problem, named after the folder, which must not exist yet. */
bool write_new_problem(const char *folder, struct error *error);

#endif
