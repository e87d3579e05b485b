#include "judge/make/recipe.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

uint32_t recipe_seed(uint64_t seed, const char *args, uint64_t occurrence)
{
    AUTO_FREE char *key = xformat("%" PRIu64 " %" PRIu64 " %s", seed, occurrence, args);
    struct digest digest = digest_of(key, strlen(key));
    digest.hex[8] = '\0';
    return (uint32_t)strtoul(digest.hex, NULL, 16) >> 1;
}

char *recipe_args(const struct recipe *recipe)
{
    AUTO_FREE char *seed = xformat("%" PRIu32, recipe->seed);
    AUTO_FREE char *args = text_replace(recipe->args, "{seed}", seed);
    return recipe->redraws ? xformat("%s --redraws %zu", args, recipe->redraws) : xstrdup(args);
}

struct recipe recipe_of_test(const struct task *task, const struct test *test)
{
    return (struct recipe){.generator = test->generator,
                           .args = test->generate,
                           .redraws = test->redraws,
                           .seed =
                               recipe_seed(task->making.seed, test->generate, test->occurrence)};
}

void recipe_files(const struct task *task, const char *args, struct words *names)
{
    AUTO_WORDS struct words words = {0};
    if (task->origin.kind != ORIGIN_PACKAGE || !task->origin.folder)
        return;
    AUTO_FREE char *package = realpath(task->origin.folder, NULL);
    words_split(&words, args);
    for (size_t i = 0; package && i < words.count; i++) {
        const char *name = words.items[i];
        AUTO_FREE char *path = path_join(package, name);
        AUTO_FREE char *real =
            path_stays_inside(name) && is_file(path) ? realpath(path, NULL) : NULL;
        if (real && path_is_under(real, package))
            words_add(names, name);
    }
}
