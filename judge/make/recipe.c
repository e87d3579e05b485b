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

char *recipe_files(const struct task *task, const char *args, struct words *names)
{
    if (task->origin.kind == ORIGIN_PROBLEM || !task->origin.folder)
        return NULL;
    AUTO_FREE char *place =
        path_join(task->origin.folder, task->origin.kind == ORIGIN_PACK ? GENERATOR_FILES : ".");
    AUTO_FREE char *statements = path_join(place, "testo");
    AUTO_WORDS struct words texts = {0};
    AUTO_WORDS struct words wanted = {0};
    char *folder = realpath(place, NULL);
    words_split(&wanted, args);
    /* Those of the Italian olympiads take their examples from the statement. */
    folder_list(statements, &texts, &(struct error){0});
    for (size_t i = 0; i < texts.count; i++)
        if (text_ends_with(texts.items[i], ".tex"))
            words_take(&wanted, path_join("testo", texts.items[i]));
    for (size_t i = 0; folder && i < wanted.count; i++) {
        const char *name = wanted.items[i];
        AUTO_FREE char *path = path_join(folder, name);
        AUTO_FREE char *real =
            path_stays_inside(name) && is_file(path) ? realpath(path, NULL) : NULL;
        if (real && path_is_under(real, folder) && !words_contain(names, name))
            words_add(names, name);
    }
    return folder;
}
