/* A manifest's `flags` and `languages`. */
#include "judge/task/manifest.h"

#include "judge/task/languages.h"

/* A lone text is for the compiler. */
static bool read_flags_entry(struct manifest *manifest, const struct node *map,
                             const struct node *entry)
{
    struct task *task = manifest->task;
    struct language_flags *flags =
        ARENA_APPEND(&task->arena, task->running.flags, task->running.flag_count);
    flags->language = entry->key;
    if (entry->kind == NODE_TEXT)
        return manifest_arguments(manifest, map, entry->key, &flags->compile);
    return node_check_keys(entry, NODE_KEYS("compile", "fallback", "run", "extension"),
                           manifest->error) &&
           manifest_arguments(manifest, entry, "compile", &flags->compile) &&
           manifest_arguments(manifest, entry, "fallback", &flags->fallback) &&
           manifest_arguments(manifest, entry, "run", &flags->run) &&
           node_text(entry, "extension", &flags->extension, manifest->error);
}

static bool check_name(struct manifest *manifest, const struct languages *languages,
                       const char *key, const char *name)
{
    return language_named(languages, name) ||
           fail_at(manifest->error, node_get(&manifest->root, key),
                   "%s: there is no language '%s'; use names such as c, cpp and python", key,
                   excerpt(span_of(name)).text);
}

static bool check_names(struct manifest *manifest)
{
    const struct running *running = &manifest->task->running;
    AUTO_LANGUAGES struct languages languages = {0};
    bool known = languages_load(&languages, NULL, manifest->error);
    for (size_t i = 0; known && i < running->flag_count; i++)
        known = check_name(manifest, &languages, "flags", running->flags[i].language);
    for (size_t i = 0; known && i < running->languages.count; i++)
        known = check_name(manifest, &languages, "languages", running->languages.items[i]);
    return known;
}

bool manifest_languages(struct manifest *manifest)
{
    struct running *running = &manifest->task->running;
    const struct node *map = node_get(&manifest->root, "flags");
    if (!node_is_empty(map) && map->kind != NODE_MAP)
        return fail_at(manifest->error, map, "flags: expected such as {cpp: -std=gnu++14}");
    for (size_t i = 0; map && i < map->count; i++)
        if (!read_flags_entry(manifest, map, &map->items[i]))
            return false;
    /* A pack may name a language that only its maker's machine has. */
    return node_texts(&manifest->root, "languages", &running->languages, manifest->error) &&
           (manifest->is_pack || running->flag_count + running->languages.count == 0 ||
            check_names(manifest));
}
