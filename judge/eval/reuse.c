#include "judge/eval/reuse.h"

#include "judge/task/test_files.h"

#include <string.h>

bool result_recall(struct pool *pool, const struct digest *key, const char *output,
                   struct test_result *result)
{
    AUTO_BUFFER struct buffer kept = {0};
    struct file_version restored;
    if (pool->reuse != REUSE_EVALUATIONS ||
        !cache_recall(&pool->cache, key, &kept, output, &restored))
        return false;
    memcpy(result, kept.data, sizeof *result);
    result->message = kept.size > sizeof *result ? xstrdup(kept.data + sizeof *result) : NULL;
    return true;
}

void result_keep(struct pool *pool, const struct digest *key, const char *output,
                 const struct test_result *result)
{
    AUTO_BUFFER struct buffer kept = {0};
    struct file_version version = {0};
    struct error ignored;
    if (pool->reuse != REUSE_EVALUATIONS)
        return;
    if (result && result->verdict != VERDICT_JE &&
        (!output || file_version_of(output, &version, &ignored))) {
        buffer_add(&kept, result, sizeof *result);
        buffer_add_text(&kept, result->message ? result->message : "");
    }
    cache_keep(&pool->cache, key, &kept, output, &version);
}
