#include "judge/formats/load.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/import/loose_tests.h"
#include "judge/formats/package.h"
#include "judge/formats/unzip.h"
#include "judge/task/install.h"
#include "judge/task/manifest.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_WRAPPERS = 3 };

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
    return bundled && !holds_file(operand, PACK_MANIFEST) && !importer_for(operand);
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

static bool open_problem(const char *operand, const struct words *with, struct task *task,
                         struct error *error)
{
    *task = (struct task){0};
    task->origin.folder = arena_keep(&task->arena, folder_of(operand, PROBLEM_MANIFEST));
    if (!holds_file(task->origin.folder, PROBLEM_MANIFEST)) {
        task->origin.folder = arena_keep(&task->arena, bundled_folder(operand));
        task->origin.bundled = arena_copy(&task->arena, operand);
    }
    return task->origin.folder ? read_problem_manifest(task, with, NULL, error)
                               : fail_no_problem(operand, error);
}

bool load_problem(const char *operand, const struct words *with, struct task *task,
                  struct error *error)
{
    return open_problem(operand, with ? with : &(struct words){0}, task, error);
}

bool load_whole_problem(const char *operand, struct task *task, struct error *error)
{
    return open_problem(operand, NULL, task, error);
}

static bool fail_not_made(const char *path, struct error *error)
{
    return fail(error, STATUS_USAGE,
                "%s is a problem, whose tests are yet to be made; run `assize gen %s` first, and "
                "name the pack that it writes",
                path, path);
}

/* The only folder in a folder, or NULL. */
static const char *wrapped_folder(struct task *task)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    const char *found = NULL;
    import_list(task->origin.folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = import_path(task, names.items[i]);
        if (is_folder(path) && found)
            return NULL;
        found = is_folder(path) ? path : found;
    }
    return found;
}

/* What a package is called if it does not say: sum2 for sum2/, sum2.zip or sum2/teste/. */
static const char *name_from_place(struct task *task, const char *path)
{
    AUTO_FREE char *real = realpath(path, NULL);
    AUTO_FREE char *parent = path_parent(real ? real : path);
    char *name = is_folder(path) ? xstrdup(path_name(real ? real : path)) : path_stem(path);
    arena_keep(&task->arena, name);
    if (strcasecmp(name, "tests") != 0 && strcasecmp(name, "teste") != 0)
        return name;
    return task->name ? task->name : arena_copy(&task->arena, path_name(parent));
}

static bool is_described(const char *folder)
{
    const struct importer *importer = importer_for(folder);
    return holds_file(folder, PACK_MANIFEST) || holds_file(folder, PROBLEM_MANIFEST) ||
           (importer && importer != &bare_importer);
}

bool names_a_package(const char *operand)
{
    if (!is_folder(operand))
        return is_file(operand) && is_zip(operand);
    return is_described(operand) && !names_a_problem(operand) &&
           !holds_file(operand, PACK_MANIFEST);
}

static bool fail_metadata(const struct words *paths, struct error *error)
{
    AUTO_FREE char *names = words_summary(paths, 6);
    return fail(
        error, STATUS_USAGE,
        "assize does not understand %s, which may set limits, points or a checker; " TRY_BARE,
        names);
}

/* Whether the reader goes by file names alone, and so would ignore a file of settings. */
static bool reads_no_metadata(const struct importer *importer, const char *folder)
{
    return importer == &bare_importer ||
           (importer == &kilonova_importer && !folder_has(folder, "grader.properties"));
}

static bool load_folder(const char *path, bool as_bare, struct task *task, struct error *error)
{
    AUTO_WORDS struct words metadata = {0};
    task->name = name_from_place(task, path);
    for (int depth = 0; depth <= MOST_WRAPPERS; depth++) {
        if (!as_bare && holds_file(task->origin.folder, PACK_MANIFEST))
            return read_pack_manifest(task, error);
        if (!as_bare && holds_file(task->origin.folder, PROBLEM_MANIFEST))
            return task->origin.unpacked.path
                       ? fail(error, STATUS_USAGE,
                              "%s holds a problem; unpack it, and run `assize gen` first", path)
                       : fail_not_made(task->origin.folder, error);
        const struct importer *importer = !as_bare ? importer_for(task->origin.folder)
                                          : bare_importer.recognizes(task->origin.folder)
                                              ? &bare_importer
                                              : NULL;
        const char *inner = wrapped_folder(task);
        if (!as_bare)
            import_find_metadata(task->origin.folder, &metadata);
        /* A folder called tests or data may hold loose tests, but also any other kind. */
        if (importer && !(importer == &bare_importer && inner && !as_bare && is_described(inner)))
            return metadata.count && reads_no_metadata(importer, task->origin.folder)
                       ? fail_metadata(&metadata, error)
                       : import_package(importer, task, error);
        if (!inner)
            break;
        task->origin.folder = inner;
        task->name = name_from_place(task, inner);
    }
    if (names_a_problem(path))
        return fail_not_made(path, error);
    if (metadata.count)
        return fail_metadata(&metadata, error);
    return fail(error, STATUS_USAGE,
                "%s holds no tests that assize knows. It looked for pack.yaml, problem.yaml "
                "(ICPC), problem.xml (Polygon), task.yaml (CMS), grader.properties (Kilonova), "
                "problem.json (tps), config.yml (sinol), files such as 1.in and 1.ok, the folders "
                "input/ and output/, and a folder for each test",
                path);
}

static void add_zips(const char *folder, bool is_top, struct words *zips)
{
    AUTO_WORDS struct words names = {0};
    import_list(folder, &names, &(struct error){0});
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        if (strcasecmp(path_extension(path), ".zip") == 0 && is_file(path))
            words_add(zips, path);
        else if (is_top &&
                 text_is_among(names.items[i], NODE_KEYS("tests", "teste", "test", "data")))
            add_zips(path, false, zips);
    }
}

/* Links what lies beside the zip, which may be a checker or the points, in among its files. An
 * example is left out. */
static bool link_neighbours(const char *folder, const char *zip, struct task *task,
                            struct error *error)
{
    AUTO_WORDS struct words names = {0};
    AUTO_FREE char *real = realpath(folder, NULL);
    bool linked = import_list(folder, &names, error);
    for (size_t i = 0; linked && real && i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        AUTO_FREE char *target = path_join(real, names.items[i]);
        linked = path_is_under(zip, path) || is_loose_test(names.items[i]) ||
                 symlink(target, import_path(task, names.items[i])) == 0 || errno == EEXIST ||
                 fail_errno(error, STATUS_FAULT, "cannot link to %s", path);
    }
    return linked;
}

/* `folder` is the problem's folder that holds the zip, or NULL. */
static bool load_zip(const char *zip, const char *folder, bool as_bare, struct task *task,
                     struct error *error)
{
    AUTO_FREE char *beside = path_parent(zip);
    if (!unzip(zip, true, &task->origin.unpacked, error))
        return false;
    task->origin.folder = task->origin.unpacked.path;
    for (int depth = 0; folder && depth < MOST_WRAPPERS && !is_described(task->origin.folder);
         depth++) {
        AUTO_WORDS struct words names = {0};
        AUTO_WORDS struct words metadata = {0};
        const char *inner = wrapped_folder(task);
        import_find_metadata(task->origin.folder, &metadata);
        if (inner && metadata.count == 0 && import_list(task->origin.folder, &names, error) &&
            (names.count == 1 || !importer_for(task->origin.folder)))
            task->origin.folder = inner;
    }
    if ((!folder || (link_neighbours(beside, zip, task, error) &&
                     link_neighbours(folder, zip, task, error))) &&
        load_folder(folder ?: zip, as_bare, task, error))
        return true;
    AUTO_FREE char *text = text_replace(error->text, task->origin.unpacked.path, zip);
    return fail(error, error->status, "%s", text);
}

/* The tests may lie in a zip, and then an example may lie loose beside it. */
static bool load_folder_or_its_zip(const char *path, bool as_bare, struct task *task,
                                   struct error *error)
{
    AUTO_FREE char *folder = xstrdup(task->origin.folder);
    AUTO_WORDS struct words zips = {0};
    bool loaded = load_folder(path, as_bare, task, error);
    if (task->origin.kind != ORIGIN_PACKAGE || names_a_problem(path) ||
        (is_described(folder) && !as_bare ? loaded || task->test_count : task->test_count > 1))
        return loaded;
    add_zips(folder, true, &zips);
    if (zips.count > 1 && !importer_for(folder)) {
        AUTO_FREE char *names = words_summary(&zips, 6);
        return fail(error, STATUS_USAGE, "%s holds several zips; name the one with the tests: %s",
                    path, names);
    }
    if (zips.count != 1)
        return loaded;
    AUTO_TASK struct task other = {0};
    if (!load_zip(zips.items[0], folder, as_bare, &other, error))
        return loaded && !(other.origin.unpacked.path && importer_for(other.origin.folder));
    if (loaded && other.test_count <= task->test_count)
        return true;
    import_note(&other, "the tests are those in %s", zips.items[0]);
    struct task first = *task;
    *task = other;
    other = first;
    return true;
}

static bool load_tests(const char *path, bool as_bare, struct task *task, struct error *error)
{
    *task = (struct task){0};
    task->origin.folder = arena_keep(&task->arena, folder_of(path, PACK_MANIFEST));
    if (is_folder(task->origin.folder))
        return load_folder_or_its_zip(path, as_bare, task, error);
    if (names_a_problem(path))
        return fail_not_made(path, error);
    if (access(path, R_OK) != 0)
        return fail_errno(error, STATUS_USAGE, "cannot read the pack %s", path);
    if (!is_zip(path))
        return fail(error, STATUS_USAGE,
                    "%s is neither a folder of tests nor a zip; the pack comes first, and any "
                    "other kind of archive must be unpacked",
                    path);
    return load_zip(path, NULL, as_bare, task, error);
}

bool load_pack(const char *path, struct task *task, struct error *error)
{
    return load_tests(path, false, task, error);
}

bool load_bare(const char *path, struct task *task, struct error *error)
{
    return load_tests(path, true, task, error);
}
