#include "judge/make/pack_files.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/make/files.h"
#include "judge/task/flatten.h"

#include <string.h>
#include <unistd.h>

/* Each source is copied once, however often it is named. */
struct copies {
    struct task *pack;
    struct words sources, paths;
};

static const char *copy_of(const struct copies *copies, const char *source)
{
    for (size_t i = 0; i < copies->sources.count; i++)
        if (strcmp(copies->sources.items[i], source) == 0)
            return copies->paths.items[i];
    return NULL;
}

static void note_copy(struct copies *copies, const char *source, char *path)
{
    words_add(&copies->sources, source);
    words_take(&copies->paths, path);
}

/* Java files keep their names, so each program of that kind gets a folder to itself. */
static char *program_folder(const struct task *pack, const char *source, const char *stem)
{
    return strcmp(path_extension(source), ".java") == 0
               ? xformat("%s/programs/%s", pack->folder, stem)
               : path_join(pack->folder, "programs");
}

static bool take_program(struct copies *copies, const char **source, const char *stem,
                         struct error *error)
{
    if (!*source)
        return true;
    if (!copy_of(copies, *source)) {
        AUTO_FREE char *folder = program_folder(copies->pack, *source, stem);
        AUTO_FREE char *name = NULL;
        if (!copy_program(*source, folder, stem, &name, error))
            return false;
        note_copy(copies, *source, path_join(folder, name));
    }
    *source = arena_copy(&copies->pack->arena, copy_of(copies, *source));
    return true;
}

static void *own_array(struct task *pack, const void *items, size_t count, size_t size)
{
    void *copy = arena_keep(&pack->arena, xcalloc(count + 1, size));
    return count ? memcpy(copy, items, count * size) : copy;
}

static bool take_programs(struct copies *copies, struct error *error)
{
    struct task *pack = copies->pack;
    bool taken = true;
    for (int role = 0; taken && role < ROLE_COUNT; role++)
        taken = take_program(copies, &pack->programs[role].source, role_names[role], error);
    pack->more_validators = own_array(pack, pack->more_validators, pack->more_validator_count,
                                      sizeof *pack->more_validators);
    for (size_t i = 0; taken && i < pack->more_validator_count; i++) {
        AUTO_FREE char *stem = xformat("validator-%zu", i + 2);
        taken = take_program(copies, &pack->more_validators[i].source, stem, error);
    }
    for (size_t i = 0; taken && i < pack->test_count; i++) {
        AUTO_FREE char *stem = xformat("generator-%zu", i);
        taken = take_program(copies, &pack->tests[i].generator, stem, error);
    }
    return taken;
}

static bool copy_with_folders(const char *from, const char *to, struct error *error)
{
    AUTO_FREE char *folder = path_parent(to);
    return folder_make(folder, error) && file_copy(from, to, error);
}

static bool take_statement(struct task *pack, struct error *error)
{
    const char *source = pack->statement;
    if (!source)
        return true;
    pack->statement =
        arena_format(&pack->arena, "%s/statement%s", pack->folder, path_extension(source));
    return file_copy(source, pack->statement, error);
}

static bool take_invalid_inputs(const struct task *problem, struct task *pack, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (!list_invalid_inputs(problem, &names, error))
        return false;
    pack->invalid = names.count ? arena_format(&pack->arena, "%s/invalid", pack->folder) : NULL;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *from = path_join(problem->invalid, names.items[i]);
        AUTO_FREE char *to = path_join(pack->invalid, names.items[i]);
        if (!copy_with_folders(from, to, error))
            return false;
    }
    return true;
}

/* A submission keeps its name, which Java needs. A second of the same name goes one folder down. */
static bool copy_submission(struct copies *copies, const char *source, size_t index,
                            struct error *error)
{
    const char *folder = copies->pack->folder;
    AUTO_FREE char *plain = xformat("%s/submissions/%s", folder, path_name(source));
    AUTO_FREE char *path = access(plain, F_OK) != 0 ? xstrdup(plain)
                                                    : xformat("%s/submissions/%zu/%s", folder,
                                                              index + 1, path_name(source));
    AUTO_FREE char *parent = path_parent(path);
    AUTO_FREE char *name = NULL;
    /* Only a folder goes as a program does: a contestant's file is never flattened. */
    if (!(is_folder(source) ? copy_program(source, parent, path_name(path), &name, error)
                            : copy_with_folders(source, path, error)))
        return false;
    note_copy(copies, source, xstrdup(path));
    return true;
}

static bool take_submissions(struct copies *copies, struct error *error)
{
    struct task *pack = copies->pack;
    pack->submissions =
        own_array(pack, pack->submissions, pack->submission_count, sizeof *pack->submissions);
    for (size_t i = 0; i < pack->submission_count; i++) {
        const char **file = &pack->submissions[i].file;
        if (!copy_of(copies, *file) && !copy_submission(copies, *file, i, error))
            return false;
        *file = arena_copy(&pack->arena, copy_of(copies, *file));
    }
    return true;
}

static bool take_all(bool (*take)(struct copies *, struct error *), struct task *pack,
                     struct error *error)
{
    struct copies copies = {.pack = pack};
    bool taken = take(&copies, error);
    words_free(&copies.sources);
    words_free(&copies.paths);
    return taken;
}

bool copy_belongings(const struct task *problem, struct task *pack, struct error *error)
{
    return take_all(take_programs, pack, error) && take_statement(pack, error) &&
           take_invalid_inputs(problem, pack, error) && take_all(take_submissions, pack, error);
}
