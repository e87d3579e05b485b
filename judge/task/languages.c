#include "judge/task/languages.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/options.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/install.h"
#include "judge/task/yaml_tree.h"

#include <string.h>
#include <strings.h>

static const char *const language_keys[] = {
    /* clang-format off */
    "title", "extensions", "package", "compile", "fallback", "define", "run", "hello",
    "needs_utf8", "encoding_mark", "needs_socket_pairs", "may_be_empty", "entry_names", "ignored",
    "foreign_interpreters", "compile_time", "compile_memory", "compile_output", "reads",
    "environment", "exit_codes", "out_of_memory", "out_of_stack", "crash", "assertion",
    "time_factor", "extra_time", "extra_memory", "precompile", "sanitize", "also_compiles",
    "link_check", "imports", "missing_function", "own_main", "needs_thread_shim", NULL,
    /* clang-format on */
};

static const struct {
    const char *key;
    size_t offset;
} lists[] = {
#define LIST(key)                                                                                  \
    {                                                                                              \
#key, offsetof(struct language, key)                                                       \
    }
    LIST(extensions),    LIST(reads),
    LIST(environment),   LIST(entry_names),
    LIST(ignored),       LIST(foreign_interpreters),
    LIST(exit_codes),    LIST(out_of_memory),
    LIST(out_of_stack),  LIST(crash),
    LIST(assertion),     LIST(precompile),
    LIST(also_compiles), LIST(missing_function),
    LIST(own_main),
#undef LIST
};

static struct words *list_of(struct language *language, size_t index)
{
    return (struct words *)((char *)language + lists[index].offset);
}

static struct language *find_or_add(struct languages *languages, const char *name)
{
    for (size_t i = 0; i < languages->count; i++)
        if (strcmp(languages->items[i].name, name) == 0)
            return &languages->items[i];
    struct language *language = ARENA_APPEND(&languages->arena, languages->items, languages->count);
    language->name = language->title = name;
    language->allowance = (struct allowance){.language = name, .time_factor = 1};
    language->compile_limits =
        (struct limits){.time = 15 * SECOND, .memory = GIB, .output = 128 * MIB};
    return language;
}

static bool read_lists(const struct node *entry, struct language *language, struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (node_get(entry, lists[i].key))
            words_free(list_of(language, i));
        if (!node_texts(entry, lists[i].key, list_of(language, i), error))
            return false;
    }
    return true;
}

/* Keys that the digest of a language leaves out. They do not change what an ordinary build gives,
 * so editing them must not make stored results stale. */
static bool is_left_out(const struct node *node)
{
    return node->key && text_is_among(node->key, NODE_KEYS("precompile", "sanitize",
                                                           "also_compiles", "link_check", "imports",
                                                           "missing_function", "own_main"));
}

static size_t count_described(const struct node *node)
{
    size_t count = 0;
    for (size_t i = 0; i < node->count; i++)
        count += !is_left_out(&node->items[i]);
    return count;
}

static void describe_node(const struct node *node, struct buffer *into)
{
    buffer_format(into, "%s\t%zu\t%s\n", node->key ? node->key : "", count_described(node),
                  node->text ? node->text : "");
    for (size_t i = 0; i < node->count; i++)
        if (!is_left_out(&node->items[i]))
            describe_node(&node->items[i], into);
}

/* An empty command removes the bundled one. */
static bool read_command(const struct node *entry, const char *key, const char **command,
                         struct error *error)
{
    AUTO_WORDS struct words words = {0};
    if (!node_text(entry, key, command, error))
        return false;
    if (!words_split(&words, *command))
        return fail_at(error, node_get(entry, key), "a quote in '%s' is not closed", key);
    if (words.count == 0)
        *command = NULL;
    return true;
}

static bool read_fields(const struct node *entry, struct language *language, struct error *error)
{
    /* A user's own command drops the bundled fallback, and the settings that assume GCC. */
    if (node_get(entry, "compile")) {
        language->fallback = language->link_check = NULL;
        words_free(&language->precompile);
    }
    return node_check_keys(entry, language_keys, error) &&
           node_text(entry, "title", &language->title, error) &&
           node_text(entry, "package", &language->package, error) &&
           node_text(entry, "hello", &language->hello, error) &&
           node_flag(entry, "needs_utf8", &language->needs_utf8, error) &&
           node_flag(entry, "needs_socket_pairs", &language->needs_socket_pairs, error) &&
           node_flag(entry, "needs_thread_shim", &language->needs_thread_shim, error) &&
           read_command(entry, "compile", &language->compile, error) &&
           read_command(entry, "fallback", &language->fallback, error) &&
           read_command(entry, "sanitize", &language->sanitize, error) &&
           read_command(entry, "link_check", &language->link_check, error) &&
           node_text(entry, "imports", &language->imports, error) &&
           read_command(entry, "define", &language->define, error) &&
           node_text(entry, "encoding_mark", &language->encoding_mark, error) &&
           node_flag(entry, "may_be_empty", &language->may_be_empty, error) &&
           read_command(entry, "run", &language->run, error) &&
           node_time(entry, "compile_time", &language->compile_limits.time, error) &&
           node_size(entry, "compile_memory", &language->compile_limits.memory, error) &&
           node_size(entry, "compile_output", &language->compile_limits.output, error) &&
           read_lists(entry, language, error) &&
           node_number(entry, "time_factor", 0.01, 1000, &language->allowance.time_factor, error) &&
           node_time(entry, "extra_time", &language->allowance.extra_time, error) &&
           node_size(entry, "extra_memory", &language->allowance.extra_memory, error);
}

static bool check_language(const struct node *entry, const struct language *language,
                           struct error *error)
{
    if (language->extensions.count == 0)
        return fail_at(error, entry, "%s needs 'extensions', such as [.rs]", language->name);
    for (size_t i = 0; i < language->extensions.count; i++) {
        const char *extension = language->extensions.items[i];
        if (extension[0] != '.' || strpbrk(extension + 1, "./"))
            return fail_at(error, entry, "the extension '%s' must be a dot and a word", extension);
    }
    for (size_t i = 0; i < language->precompile.count; i++) {
        const char *header = language->precompile.items[i];
        if (!language->compile || language->run || !*header || !path_stays_inside(header))
            return fail_at(error, entry,
                           "'precompile' takes headers such as bits/stdc++.h, for a language with "
                           "'compile' and no 'run'; '%s' cannot be used",
                           header);
    }
    return language->compile || language->run ||
           fail_at(error, entry, "%s needs 'compile' or 'run'", language->name);
}

static bool read_table(const char *path, struct languages *languages, struct error *error)
{
    struct node root;
    if (!node_load(path, &languages->arena, &root, error))
        return false;
    if (root.kind != NODE_MAP)
        return fail_at(error, &root, "expected a language's name and a colon");
    for (size_t i = 0; i < root.count; i++) {
        struct language *language = find_or_add(languages, root.items[i].key);
        if (!read_fields(&root.items[i], language, error) ||
            !check_language(&root.items[i], language, error))
            return false;
        if (node_get(&root.items[i], "extensions"))
            language->claim = ++languages->claims;
        if (root.items[i].count > 0 && count_described(&root.items[i]) == 0)
            continue;
        AUTO_BUFFER struct buffer text = {0};
        buffer_add_text(&text, language->settings.hex);
        describe_node(&root.items[i], &text);
        language->settings = digest_of(text.data, text.size);
        language->names_class = language->run && strstr(language->run, "{class}");
    }
    return true;
}

static bool read_bundled(const char *name, struct languages *languages, struct error *error)
{
    AUTO_FREE char *path = install_data_path(name);
    if (read_table(path, languages, error))
        return true;
    error->status = STATUS_FAULT;
    return fail_within(error, "assize is not installed whole");
}

bool languages_load(struct languages *languages, const char *overlay, struct error *error)
{
    AUTO_FREE char *own = install_user_path("XDG_CONFIG_HOME", ".config", "languages.yaml");
    if (!read_bundled("judge/task/languages.yaml", languages, error) ||
        (overlay && !read_bundled(overlay, languages, error)) ||
        (own && is_file(own) && !read_table(own, languages, error)))
        return false;
    for (size_t i = 0; i < languages->count; i++)
        for (size_t list = 0; list < COUNT_OF(lists); list++)
            for (size_t j = 0; j < list_of(&languages->items[i], list)->count; j++)
                words_add(list_of(&languages->any, list),
                          list_of(&languages->items[i], list)->items[j]);
    return true;
}

void languages_free(struct languages *languages)
{
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        words_free(list_of(&languages->any, list));
        for (size_t i = 0; i < languages->count; i++)
            words_free(list_of(&languages->items[i], list));
    }
    arena_free(&languages->arena);
    *languages = (struct languages){0};
}

static bool is_among(const char *extension, const struct words *extensions)
{
    for (size_t i = 0; i < extensions->count; i++)
        if (strcasecmp(extensions->items[i], extension) == 0)
            return true;
    return false;
}

bool language_takes(const struct language *language, const char *path)
{
    return is_among(path_extension(path), &language->extensions);
}

bool language_compiles(const struct language *language, const char *path)
{
    return language_takes(language, path) ||
           is_among(path_extension(path), &language->also_compiles);
}

bool language_reads_like(const struct language *language, const struct language *other)
{
    return is_among(other->extensions.items[0], &language->extensions);
}

static const struct language *owner_of(const struct languages *languages, const char *extension)
{
    const struct language *found = NULL;
    for (size_t i = 0; i < languages->count; i++) {
        const struct language *language = &languages->items[i];
        if (is_among(extension, &language->extensions) &&
            (!found || language->claim > found->claim))
            found = language;
    }
    return found;
}

const struct language *language_of(const struct languages *languages, const char *path)
{
    return owner_of(languages, path_extension(path));
}

bool language_is_usual(const struct languages *languages, const struct language *language)
{
    return owner_of(languages, language->extensions.items[0]) == language;
}

const struct language *language_named(const struct languages *languages, const char *name)
{
    for (size_t i = 0; i < languages->count; i++)
        if (strcmp(languages->items[i].name, name) == 0)
            return &languages->items[i];
    return NULL;
}

bool languages_prefer(struct languages *languages, const char *name, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    int index = 0;
    for (size_t i = 0; i < languages->count; i++)
        words_add(&names, languages->items[i].name);
    if (!options_choose(name, (const char *const *)names.items, &index, error))
        return false;
    languages->items[index].claim = ++languages->claims;
    return true;
}

const char *language_foreign_dialect(const struct language *language, const char *interpreter)
{
    for (size_t i = 0; i < language->foreign_interpreters.count; i++) {
        const char *entry = language->foreign_interpreters.items[i];
        size_t length = strcspn(entry, " ");
        if (strncmp(interpreter, entry, length) == 0)
            return entry[length] ? entry + length + 1 : entry;
    }
    return NULL;
}

struct language_flags language_flags(const struct language *language, const struct running *running)
{
    for (size_t i = 0; running && i < running->flag_count; i++)
        if (strcmp(running->flags[i].language, language->name) == 0)
            return running->flags[i];
    return (struct language_flags){0};
}

struct allowance language_allowance(const struct language *language, const struct task *task)
{
    struct allowance allowance =
        language ? language->allowance : (struct allowance){.time_factor = 1};
    for (size_t i = 0; language && task && i < task->running.allowance_count; i++) {
        const struct allowance *own = &task->running.allowances[i];
        if (strcmp(own->language, language->name) != 0)
            continue;
        if (own->time_factor >= 0)
            allowance.time_factor = own->time_factor;
        if (own->extra_time >= 0)
            allowance.extra_time = own->extra_time;
        if (own->extra_memory >= 0)
            allowance.extra_memory = own->extra_memory;
    }
    return allowance;
}
