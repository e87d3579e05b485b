#include "judge/build/runnable.h"

#include <stdlib.h>
#include <unistd.h>

void runnable_free(struct runnable *runnable)
{
    if (runnable->own_copy)
        unlink(runnable->own_copy);
    cache_release(&runnable->hold);
    free(runnable->own_copy);
    free(runnable->folder);
    free(runnable->messages);
    words_free(&runnable->command);
    words_free(&runnable->reads);
    *runnable = (struct runnable){0};
}
