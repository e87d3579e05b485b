/* Programs of a package that are in Python 2. Each is replaced by a copy that ends in .py2, so that
 * the rest of assize, and a pack, know its language by its extension alone. */
#ifndef JUDGE_FORMATS_IMPORT_PYTHON_2_H
#define JUDGE_FORMATS_IMPORT_PYTHON_2_H

#include "judge/formats/import/import.h"

/* For a file that the package's settings say is in Python 2. */
bool import_as_python_2(struct task *task, const char **source, struct error *error);
/* Does that for each of the task's programs whose own text says so. */
bool import_find_python_2(struct task *task, struct error *error);
/* If Python 2 is not installed, refuses a task that cannot do without it. */
bool import_check_python_2(struct task *task, struct error *error);

#endif
