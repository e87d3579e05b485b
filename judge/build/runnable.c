#include "judge/build/runnable.h"

#include "core/folder.h"

#include <stdlib.h>

void runnable_free(struct runnable *runnable)
{
    if (runnable->own_copy)
        folder_remove(runnable->own_copy);
    temp_folder_remove(&runnable->outputs);
    cache_release(&runnable->hold);
    free(runnable->own_copy);
    free(runnable->folder);
    free(runnable->messages);
    words_free(&runnable->literals.files);
    words_free(&runnable->literals.conditional_files);
    words_free(&runnable->command);
    words_free(&runnable->reads);
    *runnable = (struct runnable){0};
}
