/* An ICPC package's files as its own tools see them: with repeated keys, and with constants. */
#include "judge/formats/icpc/read.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/constants.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_FILLED (16 * MIB)

bool icpc_load(struct icpc_reader *icpc, const char *path, struct node *root)
{
    AUTO_WORDS struct words keys = {0};
    if (!node_load_last_wins(path, &icpc->task->arena, root, &keys, icpc->error))
        return false;
    for (size_t i = 0; i < keys.count; i++)
        words_take(&icpc->repeated, xformat("%s (%s)", import_name(icpc->task, path),
                                            excerpt(span_of(keys.items[i])).text));
    return true;
}

void icpc_fill_settings(struct icpc_reader *icpc, struct node *node)
{
    AUTO_BUFFER struct buffer filled = {0};
    if (node->text &&
        constants_fill(node_get(&icpc->root, "constants"), span_of(node->text), KIB, &filled))
        node->text = arena_copy(&icpc->task->arena, buffer_text(&filled));
    for (size_t i = 0; i < node->count; i++)
        icpc_fill_settings(icpc, &node->items[i]);
}

static bool fill_file(const struct icpc_reader *icpc, const char *path, struct buffer *filled)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    return file_read(path, MIB, &text, &ignored) &&
           constants_fill(node_get(&icpc->root, "constants"),
                          (struct span){buffer_text(&text), text.size}, LARGEST_FILLED, filled);
}

/* The paths of a program's files. */
static void list_files(const char *program, struct words *paths)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    if (is_folder(program))
        folder_list_tree(program, TREE_SKIP_HIDDEN, &names, &ignored);
    else
        words_add(paths, program);
    for (size_t i = 0; i < names.count; i++)
        words_take(paths, path_join(program, names.items[i]));
}

bool icpc_uses_constants(const struct icpc_reader *icpc, const char *path)
{
    AUTO_WORDS struct words paths = {0};
    if (node_get(&icpc->root, "constants"))
        list_files(path, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        AUTO_BUFFER struct buffer filled = {0};
        if (fill_file(icpc, paths.items[i], &filled))
            return true;
    }
    return false;
}

bool icpc_copy_program(struct icpc_reader *icpc, const char **path)
{
    const char *original = *path;
    *path = import_copy_path(icpc->task, original, "", icpc->error);
    return *path && folder_copy(original, *path, TREE_SKIP_HIDDEN, icpc->error);
}

bool icpc_fill_program(struct icpc_reader *icpc, const char **path)
{
    AUTO_WORDS struct words paths = {0};
    if (!icpc_uses_constants(icpc, *path))
        return true;
    if (!icpc_copy_program(icpc, path))
        return false;
    list_files(*path, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        AUTO_BUFFER struct buffer filled = {0};
        if (fill_file(icpc, paths.items[i], &filled) &&
            !file_write(paths.items[i], buffer_text(&filled), filled.size, icpc->error))
            return false;
    }
    return true;
}
