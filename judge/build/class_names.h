/* Java wants a file named after its public class, and is told which class to run. Contestants
 * name theirs as they like, so both are read from the source. */
#ifndef JUDGE_BUILD_CLASS_NAMES_H
#define JUDGE_BUILD_CLASS_NAMES_H

#include "core/arena.h"

struct class_names {
    const char *file;       /* without an extension */
    const char *main_class; /* with its package */
};

/* Leaves alone a name that the source does not give. */
void find_class_names(const char *source, struct arena *arena, struct class_names *names);

#endif
