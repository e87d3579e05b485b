/* Finds a package's files, and reads its settings. */
#include "judge/formats/import/import.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/install.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

enum { MOST_PROPERTIES = 1000 };

const char *import_path(struct task *task, const char *name)
{
    return arena_keep(&task->arena, path_join(task->origin.folder, name));
}

const char *import_name(const struct task *task, const char *path)
{
    const char *copies = task->origin.renamed.path;
    const char *folder = copies && text_starts_with(path, copies) ? copies : task->origin.folder;
    const char *rest = text_starts_with(path, folder) ? path + strlen(folder) : path;
    return rest + strspn(rest, "/");
}

const char *import_copy_path(struct task *task, const char *source, const char *suffix,
                             struct error *error)
{
    struct temp_folder *copies = &task->origin.renamed;
    AUTO_FREE char *scratch = copies->path ? NULL : install_scratch_path();
    if (scratch && !temp_folder_make(copies, scratch, "assize-programs-", error))
        return NULL;
    const char *path =
        arena_format(&task->arena, "%s/%s%s", copies->path, import_name(task, source), suffix);
    AUTO_FREE char *folder = path_parent(path);
    return folder_make(folder, error) ? path : NULL;
}

bool folder_has(const char *folder, const char *name)
{
    AUTO_FREE char *path = path_join(folder, name);
    return access(path, F_OK) == 0;
}

bool import_list(const char *folder, struct words *names, struct error *error)
{
    AUTO_WORDS struct words all = {0};
    if (is_folder(folder) && !folder_list(folder, &all, error))
        return false;
    for (size_t i = 0; i < all.count; i++) {
        const char *name = all.items[i];
        if (name[0] != '.' && strcmp(name, "__MACOSX") != 0 && strcmp(name, "Thumbs.db") != 0 &&
            strcmp(name, "desktop.ini") != 0)
            words_add(names, name);
    }
    return true;
}

const char *import_find(struct task *task, const char *const *patterns)
{
    for (; *patterns; patterns++) {
        const char *last = path_name(*patterns);
        AUTO_FREE char *inner = xstrndup(*patterns, (size_t)(last - *patterns));
        AUTO_FREE char *folder = path_join(task->origin.folder, inner);
        AUTO_WORDS struct words names = {0};
        struct error ignored;
        import_list(folder, &names, &ignored);
        for (size_t i = 0; i < names.count; i++) {
            AUTO_FREE char *path = path_join(folder, names.items[i]);
            if (fnmatch(last, names.items[i], FNM_CASEFOLD) == 0 && is_file(path))
                return arena_copy(&task->arena, path);
        }
    }
    return NULL;
}

static char *trimmed(const char *start, size_t size)
{
    while (size > 0 && text_is_blank(start[size - 1]))
        size--;
    for (; size > 0 && text_is_blank(*start); size--)
        start++;
    return xstrndup(start, size);
}

bool import_lines(const char *path, struct words *lines, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, MIB, &text, error))
        return false;
    text_tidy(&text);
    if (strlen(buffer_text(&text)) != text.size)
        return fail(error, STATUS_USAGE, "%s is not text; save it as UTF-8", path);
    for (const char *at = buffer_text(&text); *at;) {
        size_t size = strcspn(at, "\n");
        words_take(lines, trimmed(at, size));
        at += size + (at[size] == '\n');
    }
    return true;
}

bool import_properties(struct task *task, const char *path, struct node *map, struct error *error)
{
    AUTO_WORDS struct words lines = {0};
    *map = (struct node){.kind = NODE_MAP, .file = arena_copy(&task->arena, path), .line = 1};
    if (!import_lines(path, &lines, error))
        return false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        const char *equals = strchr(line, '=');
        struct node entry = {.kind = NODE_TEXT, .file = map->file, .line = (int)i + 1};
        if (*line == '\0' || *line == '#' || *line == ';')
            continue;
        if (!equals)
            return fail_at(error, &entry, "expected key=value, not '%s'",
                           excerpt(span_of(line)).text);
        entry.key = arena_keep(&task->arena, trimmed(line, (size_t)(equals - line)));
        entry.text = arena_keep(&task->arena, trimmed(equals + 1, strlen(equals + 1)));
        const struct node *earlier = node_get(map, entry.key);
        if (earlier && strcmp(earlier->text, entry.text) != 0)
            return fail_at(error, &entry, "'%s' was already given on line %d; keep only one",
                           entry.key, earlier->line);
        if (map->count == MOST_PROPERTIES)
            return fail_at(error, &entry, "there may be at most %d keys", MOST_PROPERTIES);
        *ARENA_APPEND(&task->arena, map->items, map->count) = entry;
    }
    return true;
}

bool import_check_keys(struct task *task, const struct node *map, const char *const *known,
                       struct error *error)
{
    AUTO_WORDS struct words unknown = {0};
    if (!map || map->kind != NODE_MAP)
        return node_check_keys(map, known, error);
    for (size_t i = 0; i < map->count; i++) {
        const struct node *entry = &map->items[i];
        const char *const *match = known;
        while (*match && strcmp(*match, entry->key) != 0)
            match++;
        const char *closest = *match ? NULL : text_closest(entry->key, known);
        if (closest)
            return fail_at(error, entry, "unknown key '%s'; did you mean '%s'?", entry->key,
                           closest);
        if (!*match)
            words_add(&unknown, excerpt(span_of(entry->key)).text);
    }
    AUTO_FREE char *what = xformat("unknown keys in %s, not used", import_name(task, map->file));
    import_note_names(task, what, &unknown);
    return true;
}

bool import_limit(const struct node *map, const char *key, int64_t unit, int64_t *value,
                  struct error *error)
{
    static const double least = 1000;
    static const double most = 64.0 * GIB; /* as a time, 19 hours */
    double number = 0;
    if (!node_number(map, key, least / (double)unit, most / (double)unit, &number, error))
        return false;
    if (number > 0)
        *value = llround(number * (double)unit);
    return true;
}

bool import_io(struct task *task, const struct node *place, const char *input, const char *output,
               struct error *error)
{
    if (!*input && !*output)
        return true;
    task->running.io = *input && *output ? IO_FILES : IO_EITHER;
    task->running.input_name = arena_copy(&task->arena, *input ? input : "input.txt");
    task->running.output_name = arena_copy(&task->arena, *output ? output : "output.txt");
    if (!is_plain_file_name(task->running.input_name) ||
        !is_plain_file_name(task->running.output_name) ||
        strcmp(task->running.input_name, task->running.output_name) == 0)
        return fail_at(error, place, "'%s' and '%s' must be two plain file names",
                       task->running.input_name, task->running.output_name);
    if (task->running.io == IO_EITHER)
        import_note(task, "only the %s is a named file; files and standard streams both count",
                    *input ? "input" : "output");
    return true;
}
