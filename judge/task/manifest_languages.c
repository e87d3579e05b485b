/* A manifest's `flags` and `languages`. */
#include "judge/task/manifest.h"

#include "judge/task/languages.h"

#include <string.h>

/* A lone text is for the compiler. */
static bool read_flags_entry(struct manifest *manifest, const struct node *map,
                             const struct node *entry, struct language_flags *flags)
{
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

static const char *joined(struct task *task, const char *first, const char *second)
{
    return first && second ? arena_format(&task->arena, "%s %s", first, second) : first ?: second;
}

static void add_flags(struct task *task, const struct language_flags *more)
{
    struct running *running = &task->running;
    for (size_t i = 0; i < running->flag_count; i++) {
        struct language_flags *own = &running->flags[i];
        if (strcmp(own->language, more->language) != 0)
            continue;
        if (own->fallback || more->fallback)
            own->fallback =
                joined(task, own->fallback ?: own->compile, more->fallback ?: more->compile);
        own->compile = joined(task, own->compile, more->compile);
        own->run = joined(task, own->run, more->run);
        own->extension = more->extension ?: own->extension;
        return;
    }
    *ARENA_APPEND(&task->arena, running->flags, running->flag_count) = *more;
}

static bool check_name(struct manifest *manifest, const struct languages *languages,
                       const char *key, const char *name)
{
    return language_named(languages, name) ||
           fail_at(manifest->error, node_get(&manifest->root, key),
                   "%s: there is no language '%s'; use names such as c, cpp and python", key,
                   excerpt(span_of(name)).text);
}

static bool check_names(struct manifest *manifest, const struct node *flags,
                        const struct words *allowed)
{
    AUTO_LANGUAGES struct languages languages = {0};
    bool known = languages_load(&languages, NULL, manifest->error);
    for (size_t i = 0; known && flags && i < flags->count; i++)
        known = check_name(manifest, &languages, "flags", flags->items[i].key);
    for (size_t i = 0; known && i < allowed->count; i++)
        known = strcmp(allowed->items[i], EXECUTABLE_LANGUAGE) == 0 ||
                check_name(manifest, &languages, "languages", allowed->items[i]);
    return known;
}

bool manifest_languages(struct manifest *manifest)
{
    struct running *running = &manifest->task->running;
    const struct node *map = node_get(&manifest->root, "flags");
    if (!node_is_empty(map) && map->kind != NODE_MAP)
        return fail_at(manifest->error, map, "flags: expected such as {cpp: -std=gnu++14}");
    for (size_t i = 0; map && i < map->count; i++) {
        struct language_flags flags = {0};
        if (!read_flags_entry(manifest, map, &map->items[i], &flags))
            return false;
        add_flags(manifest->task, &flags);
    }
    AUTO_WORDS struct words allowed = {0};
    if (!node_texts(&manifest->root, "languages", &allowed, manifest->error))
        return false;
    if (allowed.count)
        words_free(&running->languages);
    words_add_all(&running->languages, &allowed);
    /* A pack may name a language that only its maker's machine has. */
    return manifest->is_pack || (!map && !allowed.count) || check_names(manifest, map, &allowed);
}
