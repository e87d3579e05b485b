#include "judge/pack/load.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/pack/install.h"
#include "judge/pack/manifest.h"
#include "judge/pack/unzip.h"

#include <string.h>

static bool holds_file(const char *folder, const char *name)
{
    AUTO_FREE char *path = path_join(folder, name);
    return *folder && is_file(path);
}

/* The folder that an operand means: people also name the manifest itself. */
static char *folder_of(const char *operand, const char *manifest)
{
    bool is_manifest = strcmp(path_name(operand), manifest) == 0 && is_file(operand);
    return is_manifest ? path_parent(operand) : xstrdup(operand);
}

static char *bundled_folder(const char *name)
{
    AUTO_FREE char *relative = xformat("problems/%s", name);
    AUTO_FREE char *folder = install_data_path(relative);
    return is_plain_file_name(name) && holds_file(folder, PROBLEM_MANIFEST) ? xstrdup(folder)
                                                                            : NULL;
}

bool names_a_problem(const char *operand)
{
    AUTO_FREE char *folder = folder_of(operand, PROBLEM_MANIFEST);
    if (holds_file(folder, PROBLEM_MANIFEST))
        return true;
    AUTO_FREE char *bundled = bundled_folder(operand);
    return bundled && !holds_file(operand, PACK_MANIFEST);
}

static bool fail_no_problem(const char *operand, struct error *error)
{
    if (holds_file(operand, PACK_MANIFEST))
        return fail(error, STATUS_USAGE,
                    "%s is a pack; name the problem that it was made from instead", operand);
    if (is_folder(operand))
        return fail(error, STATUS_USAGE,
                    "%s is not a problem: it has no " PROBLEM_MANIFEST
                    "; `assize new NAME` starts one",
                    operand);
    AUTO_FREE char *folder = install_data_path("problems");
    AUTO_WORDS struct words names = {0};
    const char *closest = NULL;
    if (folder_list(folder, &names, error) && names.count)
        closest = text_closest(operand, (const char *const *)names.items);
    if (closest)
        return fail(error, STATUS_USAGE, "there is no problem '%s'; did you mean '%s'?", operand,
                    closest);
    return fail(error, STATUS_USAGE,
                "there is no problem '%s'; name a folder with an " PROBLEM_MANIFEST
                ", or one that `assize problems` lists",
                operand);
}

bool load_problem(const char *operand, const struct words *with, struct task *task,
                  struct error *error)
{
    *task = (struct task){0};
    task->folder = arena_keep(&task->arena, folder_of(operand, PROBLEM_MANIFEST));
    if (!holds_file(task->folder, PROBLEM_MANIFEST)) {
        task->folder = arena_keep(&task->arena, bundled_folder(operand));
        task->bundled = arena_copy(&task->arena, operand);
    }
    return task->folder ? read_problem_manifest(task, with, error)
                        : fail_no_problem(operand, error);
}

bool load_pack(const char *path, struct task *task, struct error *error)
{
    *task = (struct task){0};
    task->folder = arena_keep(&task->arena, folder_of(path, PACK_MANIFEST));
    if (is_zip(path)) {
        if (!unzip(path, true, &task->unpacked, error))
            return false;
        task->folder = task->unpacked.path;
    }
    if (holds_file(task->folder, PACK_MANIFEST))
        return read_pack_manifest(task, error);
    if (names_a_problem(path))
        return fail(error, STATUS_USAGE,
                    "%s is a problem, whose tests are yet to be made; run `assize gen %s` first, "
                    "and name the pack that it writes",
                    path, path);
    return fail(error, STATUS_USAGE, "%s is not a pack: it has no " PACK_MANIFEST, path);
}
