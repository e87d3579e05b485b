#include "judge/build/languages.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/task/install.h"
#include "judge/task/yaml_tree.h"

#include <string.h>
#include <strings.h>

static const char *const language_keys[] = {"title",
                                            "extensions",
                                            "package",
                                            "compile",
                                            "fallback",
                                            "exit_codes",
                                            "run",
                                            "hello",
                                            "needs_utf8",
                                            "needs_socket_pairs",
                                            "compile_time",
                                            "compile_memory",
                                            "compile_output",
                                            "reads",
                                            "environment",
                                            "out_of_memory",
                                            "out_of_stack",
                                            "crash",
                                            "time_factor",
                                            "extra_time",
                                            "extra_memory",
                                            NULL};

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

static bool replace_list(const struct node *entry, const char *key, struct words *list,
                         struct error *error)
{
    if (node_get(entry, key))
        words_free(list);
    return node_texts(entry, key, list, error);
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
    /* Whoever sets the compiler's flags does not expect others to be tried. */
    if (node_get(entry, "compile"))
        language->fallback = NULL;
    return node_check_keys(entry, language_keys, error) &&
           node_text(entry, "title", &language->title, error) &&
           node_text(entry, "package", &language->package, error) &&
           node_text(entry, "hello", &language->hello, error) &&
           node_flag(entry, "needs_utf8", &language->needs_utf8, error) &&
           node_flag(entry, "needs_socket_pairs", &language->needs_socket_pairs, error) &&
           read_command(entry, "compile", &language->compile, error) &&
           read_command(entry, "fallback", &language->fallback, error) &&
           replace_list(entry, "exit_codes", &language->exit_codes, error) &&
           read_command(entry, "run", &language->run, error) &&
           node_time(entry, "compile_time", &language->compile_limits.time, error) &&
           node_size(entry, "compile_memory", &language->compile_limits.memory, error) &&
           node_size(entry, "compile_output", &language->compile_limits.output, error) &&
           replace_list(entry, "extensions", &language->extensions, error) &&
           replace_list(entry, "reads", &language->reads, error) &&
           replace_list(entry, "environment", &language->environment, error) &&
           replace_list(entry, "out_of_memory", &language->out_of_memory, error) &&
           replace_list(entry, "out_of_stack", &language->out_of_stack, error) &&
           replace_list(entry, "crash", &language->crash, error) &&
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
    }
    return true;
}

bool languages_load(struct languages *languages, struct error *error)
{
    AUTO_FREE char *bundled = install_data_path("judge/build/languages.yaml");
    AUTO_FREE char *own = install_user_path("XDG_CONFIG_HOME", ".config", "languages.yaml");
    if (!read_table(bundled, languages, error)) {
        error->status = STATUS_FAULT;
        return fail_within(error, "assize is not installed whole");
    }
    return !own || !is_file(own) || read_table(own, languages, error);
}

void languages_free(struct languages *languages)
{
    for (size_t i = 0; i < languages->count; i++) {
        struct language *language = &languages->items[i];
        words_free(&language->extensions);
        words_free(&language->reads);
        words_free(&language->environment);
        words_free(&language->out_of_memory);
        words_free(&language->out_of_stack);
        words_free(&language->crash);
        words_free(&language->exit_codes);
    }
    arena_free(&languages->arena);
    *languages = (struct languages){0};
}

const struct language *language_of(const struct languages *languages, const char *path)
{
    /* From the last, so that a user's language can take an extension over. */
    for (size_t i = languages->count; i-- > 0;)
        for (size_t j = 0; j < languages->items[i].extensions.count; j++)
            if (strcasecmp(languages->items[i].extensions.items[j], path_extension(path)) == 0)
                return &languages->items[i];
    return NULL;
}

struct allowance language_allowance(const struct language *language, const struct task *task)
{
    struct allowance allowance =
        language ? language->allowance : (struct allowance){.time_factor = 1};
    for (size_t i = 0; language && task && i < task->allowance_count; i++) {
        const struct allowance *own = &task->allowances[i];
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
