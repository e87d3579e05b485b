/* The settings that assize.yaml and pack.yaml share. */
#include "judge/task/manifest.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/install.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 64 };

bool manifest_require(struct manifest *manifest, const struct node *map, const char *key)
{
    const struct node *node = node_get(map, key);
    return !node_is_empty(node) ||
           fail_at(manifest->error, node ? node : map, "'%s' is missing; add '%s: ...'", key, key);
}

static bool fail_missing(struct manifest *manifest, const struct node *node, const char *path)
{
    AUTO_FREE char *parent = path_parent(path);
    AUTO_WORDS struct words names = {0};
    const char *closest = NULL;
    if (folder_list(parent, &names, manifest->error) && names.count)
        closest = text_closest(path_name(path), (const char *const *)names.items);
    if (closest)
        return fail_at(manifest->error, node, "there is no %s; did you mean '%s'?", path, closest);
    return fail_at(manifest->error, node,
                   "there is no %s; paths start at the manifest's folder, and use /", path);
}

static bool resolve(struct manifest *manifest, const struct node *node, bool is_source,
                    const char **path)
{
    struct task *task = manifest->task;
    bool in_library = is_source && text_starts_with(node->text, LIBRARY_PREFIX);
    const char *name = node->text + (in_library ? strlen(LIBRARY_PREFIX) : 0);
    if (!*name)
        return fail_at(manifest->error, node, "a path is missing here");
    if ((manifest->is_pack || in_library) && !path_stays_inside(name))
        return fail_at(manifest->error, node, "'%s' leads out of the %s", node->text,
                       in_library ? "library" : "pack");
    AUTO_FREE char *full = in_library ? install_data_path(name)
                                      : path_join(manifest->folder ?: task->origin.folder, name);
    if (!manifest->is_pack && strcmp(node->text, DESCRIPTION_PROGRAM) != 0 &&
        access(full, F_OK) != 0)
        return fail_missing(manifest, node, full);
    *path = in_library ? node->text : arena_copy(&task->arena, full);
    return true;
}

bool manifest_resolve(struct manifest *manifest, const struct node *node, const char **path)
{
    return resolve(manifest, node, false, path);
}

bool manifest_path(struct manifest *manifest, const struct node *map, const char *key,
                   const char **path)
{
    const char *text = NULL;
    return node_text(map, key, &text, manifest->error) &&
           (!text || resolve(manifest, node_get(map, key), false, path));
}

bool manifest_source(struct manifest *manifest, const struct node *map, const char *key,
                     const char **source)
{
    const char *text = NULL;
    return node_text(map, key, &text, manifest->error) &&
           (!text || resolve(manifest, node_get(map, key), true, source));
}

bool manifest_arguments(struct manifest *manifest, const struct node *map, const char *key,
                        const char **arguments)
{
    AUTO_WORDS struct words words = {0};
    return !node_get(map, key) ||
           (node_text(map, key, arguments, manifest->error) &&
            (words_split(&words, *arguments) ||
             fail_at(manifest->error, node_get(map, key), "%s: a quote is not closed", key)));
}

bool manifest_program(struct manifest *manifest, const struct node *node, struct program *program)
{
    if (!node || node->kind == NODE_TEXT)
        return !node || resolve(manifest, node, true, &program->source);
    int protocol = PROTOCOL_TESTLIB;
    bool read =
        node_check_keys(node, NODE_KEYS("source", "args", "protocol", "strict"), manifest->error) &&
        manifest_require(manifest, node, "source") &&
        manifest_source(manifest, node, "source", &program->source) &&
        manifest_arguments(manifest, node, "args", &program->args) &&
        manifest_arguments(manifest, node, "strict", &program->strict) &&
        node_choice(node, "protocol", protocol_names, &protocol, manifest->error);
    program->protocol = (enum protocol)protocol;
    return read;
}

bool manifest_comparison(struct manifest *manifest, const struct node *map,
                         struct comparison *comparison)
{
    struct error *error = manifest->error;
    const struct node *node = node_get(map, "compare");
    int kind = COMPARE_TOKENS;
    if (!node)
        return true;
    bool read =
        node->kind == NODE_TEXT
            ? node_choice(map, "compare", comparison_names, &kind, error)
            : node_check_keys(node,
                              NODE_KEYS("kind", "tolerance", "absolute", "relative", "ignore_case",
                                        "by_line", "exact_space", "reject_bom"),
                              error) &&
                  node_choice(node, "kind", comparison_names, &kind, error);
    *comparison = (struct comparison){
        .kind = (enum comparison_kind)kind,
        .has_absolute = node_get(node, "tolerance") || node_get(node, "absolute"),
        .has_relative = node_get(node, "tolerance") || node_get(node, "relative")};
    if (read && kind != COMPARE_TOKENS && node->count > 1)
        return fail_at(error, node, "compare: '%s' takes no options; use 'kind: tokens'",
                       comparison_names[kind]);
    return read && node_number(node, "tolerance", 0, 1e18, &comparison->absolute, error) &&
           node_number(node, "tolerance", 0, 1e18, &comparison->relative, error) &&
           node_number(node, "absolute", 0, 1e18, &comparison->absolute, error) &&
           node_number(node, "relative", 0, 1e18, &comparison->relative, error) &&
           node_flag(node, "ignore_case", &comparison->ignore_case, error) &&
           node_flag(node, "by_line", &comparison->by_line, error) &&
           node_flag(node, "reject_bom", &comparison->reject_bom, error) &&
           node_flag(node, "exact_space", &comparison->exact_space, error);
}

static bool read_limits(struct manifest *manifest)
{
    struct running *running = &manifest->task->running;
    const struct node *map = node_get(&manifest->root, "limits");
    struct limits *limits = &running->limits;
    const char *const *keys = NODE_KEYS("time", "wall", "move", "memory", "stack", "output");
    int64_t *const values[] = {&limits->time,   &limits->wall,  &limits->move,
                               &limits->memory, &limits->stack, &limits->output};
    if (!node_check_keys(map, keys, manifest->error))
        return false;
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        const struct node *node = node_get(map, keys[i]);
        if (!(i < 3 ? node_time : node_size)(map, keys[i], values[i], manifest->error))
            return false;
        if (node && *values[i] == 0)
            return fail_at(manifest->error, node, "%s: a limit must be more than 0", keys[i]);
    }
    return node_size(&manifest->root, "source_size", &running->source_size, manifest->error) &&
           node_time(&manifest->root, "checker_time", &running->checker_time, manifest->error) &&
           node_size(&manifest->root, "checker_memory", &running->checker_memory, manifest->error);
}

static struct allowance *allowance_for(struct task *task, const char *language)
{
    struct running *running = &task->running;
    for (size_t i = 0; i < running->allowance_count; i++)
        if (strcmp(running->allowances[i].language, language) == 0)
            return &running->allowances[i];
    struct allowance *added =
        ARENA_APPEND(&task->arena, running->allowances, running->allowance_count);
    *added = (struct allowance){language, -1, -1, -1};
    return added;
}

static bool read_allowances(struct manifest *manifest)
{
    struct task *task = manifest->task;
    struct error *error = manifest->error;
    const struct node *map = node_get(&manifest->root, "allowances");
    if (node_is_empty(map))
        return true;
    if (map->kind != NODE_MAP)
        return fail_at(error, map, "allowances: expected such as {python: {time_factor: 5}}");
    for (size_t i = 0; i < map->count; i++) {
        const struct node *entry = &map->items[i];
        struct allowance *allowance = allowance_for(task, entry->key);
        if (!node_check_keys(entry, NODE_KEYS("time_factor", "extra_time", "extra_memory"),
                             error) ||
            !node_number(entry, "time_factor", 0.01, 1000, &allowance->time_factor, error) ||
            !node_time(entry, "extra_time", &allowance->extra_time, error) ||
            !node_size(entry, "extra_memory", &allowance->extra_memory, error))
            return false;
    }
    return true;
}

static bool read_io_name(struct manifest *manifest, const struct node *io, const char *key,
                         const char **name)
{
    return manifest_require(manifest, io, key) && node_text(io, key, name, manifest->error) &&
           (is_plain_file_name(*name) ||
            fail_at(manifest->error, node_get(io, key),
                    "%s: '%s' must be a plain file name, with no folder", key, *name));
}

static bool read_io(struct manifest *manifest)
{
    struct task *task = manifest->task;
    const struct node *io = node_get(&manifest->root, "io");
    if (node_is_empty(io))
        return true;
    task->running.io = IO_STDIO;
    task->running.input_name = task->running.output_name = NULL;
    if (io->text && strcmp(io->text, "stdio") == 0)
        return true;
    bool has_names = node_get(io, "input") || node_get(io, "output");
    int mode = has_names ? IO_FILES : IO_STDIO;
    if (!node_check_keys(io, NODE_KEYS("input", "output", "mode"), manifest->error) ||
        !node_choice(io, "mode", io_mode_names, &mode, manifest->error))
        return false;
    task->running.io = (enum io_mode)mode;
    if (mode == IO_STDIO && !has_names)
        return true;
    return read_io_name(manifest, io, "input", &task->running.input_name) &&
           read_io_name(manifest, io, "output", &task->running.output_name) &&
           (strcmp(task->running.input_name, task->running.output_name) != 0 ||
            fail_at(manifest->error, io, "io: input and output need different names"));
}

static bool read_defines(struct manifest *manifest)
{
    struct words *defines = &manifest->task->running.defines;
    if (!node_texts(&manifest->root, "defines", defines, manifest->error))
        return false;
    for (size_t i = 0; i < defines->count; i++)
        if (!is_macro_name(defines->items[i]))
            return fail_at(manifest->error, node_get(&manifest->root, "defines"),
                           "defines: '%s' is not the name of a macro; write such as [EVAL, LOCAL]",
                           excerpt(span_of(defines->items[i])).text);
    return true;
}

static bool read_whole_number(struct manifest *manifest, const char *key, uint64_t *value)
{
    const char *text = NULL;
    if (!node_text(&manifest->root, key, &text, manifest->error))
        return false;
    if (!text)
        return true;
    errno = 0;
    *value = strtoull(text, NULL, 10);
    return (errno == 0 && *text && !text[strspn(text, "0123456789")]) ||
           fail_at(manifest->error, node_get(&manifest->root, key),
                   "%s: '%s' is not a whole number below 2^64", key, excerpt(span_of(text)).text);
}

/* Comes before the check of keys, since a later format may have others. */
static bool read_format(struct manifest *manifest)
{
    uint64_t format = MANIFEST_FORMAT;
    if (!read_whole_number(manifest, "format", &format))
        return false;
    return format == MANIFEST_FORMAT ||
           fail_at(manifest->error, node_get(&manifest->root, "format"),
                   "this is format %llu, and this assize reads only format %d%s",
                   (unsigned long long)format, MANIFEST_FORMAT,
                   format ? "; install a newer assize" : "");
}

/* A pack may have come from a package, whose name may be in any alphabet. */
static bool is_fit_name(const char *name, bool any_alphabet)
{
    for (const unsigned char *at = (const unsigned char *)name; *at; at++)
        if (!isalnum(*at) && *at != '-' && *at != '_' && !(any_alphabet && *at >= 0x80))
            return false;
    return strlen(name) <= LONGEST_NAME;
}

static bool read_name(struct manifest *manifest, const char *key, bool any_alphabet,
                      const char **value)
{
    if (!node_text(&manifest->root, key, value, manifest->error))
        return false;
    return !*value || is_fit_name(*value, any_alphabet) ||
           fail_at(manifest->error, node_get(&manifest->root, key),
                   "%s: use up to %d letters, digits, - and _; other text belongs in 'title'", key,
                   LONGEST_NAME);
}

static bool read_statements(struct manifest *manifest)
{
    struct task *task = manifest->task;
    struct translations files = {0};
    if (!manifest_translations(manifest, &manifest->root, "statement", manifest_path, &files))
        return false;
    if (files.count > 0) {
        task->showing.statement = files.items[0].text;
        task->showing.statement_language = files.items[0].language;
        task->showing.translations = (struct translations){files.items + 1, files.count - 1};
    }
    return true;
}

static bool read_attachments(struct manifest *manifest)
{
    const char **path = &manifest->task->showing.attachments;
    if (!manifest_path(manifest, &manifest->root, "attachments", path))
        return false;
    AUTO_FREE char *attached = *path ? realpath(*path, NULL) : NULL;
    AUTO_FREE char *own = attached ? realpath(manifest->task->origin.folder, NULL) : NULL;
    return !own || !path_is_under(own, attached) ||
           fail_at(manifest->error, node_get(&manifest->root, "attachments"),
                   "attachments: contestants would get the whole problem; name a folder within it");
}

bool manifest_rename(struct manifest *manifest)
{
    return !node_get(&manifest->root, "name") ||
           (manifest_require(manifest, &manifest->root, "name") &&
            read_name(manifest, "name", true, &manifest->task->name));
}

bool manifest_running(struct manifest *manifest)
{
    return read_limits(manifest) && read_allowances(manifest) && read_io(manifest) &&
           read_defines(manifest) &&
           manifest_comparison(manifest, &manifest->root, &manifest->task->running.comparison);
}

bool manifest_open(struct manifest *manifest, const char *const *keys)
{
    struct task *task = manifest->task;
    struct error *error = manifest->error;
    struct node *root = &manifest->root;
    AUTO_FREE char *path =
        path_join(task->origin.folder, manifest->is_pack ? PACK_MANIFEST : PROBLEM_MANIFEST);
    if (!(manifest->draft ? node_parse(manifest->draft, path, &task->arena, root, NULL, error)
                          : node_load(path, &task->arena, root, error)) ||
        !read_format(manifest) || !node_check_keys(root, keys, error))
        return false;
    if (!node_get(root, "format"))
        return fail_at(error, root, "'format' is missing; add 'format: %d'", MANIFEST_FORMAT);
    for (int role = 0; role < ROLE_COUNT; role++)
        if (!manifest_program(manifest, node_get(root, role_names[role]),
                              task_program_to_set(task, role)))
            return false;
    return manifest_require(manifest, root, "name") &&
           read_name(manifest, "name", manifest->is_pack, &task->name) &&
           read_name(manifest, "bundled", manifest->is_pack, &task->origin.bundled) &&
           node_text(root, "title", &task->showing.title, error) &&
           node_text(root, "credit", &task->showing.credit, error) && read_statements(manifest) &&
           read_attachments(manifest) &&
           manifest_path(manifest, root, "invalid", &task->making.invalid) &&
           read_whole_number(manifest, "seed", &task->making.seed) && manifest_running(manifest) &&
           manifest_type(manifest);
}
