#include "judge/make/pack_files.h"

#include "core/path.h"
#include "judge/make/files.h"
#include "judge/make/recipe.h"
#include "judge/source/flatten.h"
#include "judge/statement/statement.h"
#include "judge/task/description.h"
#include "judge/task/grader.h"
#include "judge/task/manifest.h"

#include <string.h>
#include <unistd.h>

static void note_copy(struct pack_files *files, const char **field, const char *copy)
{
    *ARENA_APPEND(&files->arena, files->copies, files->count) =
        (struct copied_file){field, arena_copy(&files->arena, copy)};
}

/* Each source is copied once, however often it is named from `first` on. */
static bool reuse_copy(struct pack_files *files, size_t first, const char **field)
{
    for (size_t i = first; i < files->count; i++) {
        if (strcmp(*files->copies[i].field, *field) == 0) {
            note_copy(files, field, files->copies[i].copy);
            return true;
        }
    }
    return false;
}

static bool take_program(struct pack_files *files, const char **source, const char *stem,
                         struct error *error)
{
    if (!*source || is_description_program(*source) || reuse_copy(files, 0, source))
        return true;
    /* A file that keeps its name gets a folder to itself. */
    const struct language *language = language_of(files->languages, *source);
    AUTO_FREE char *folder = language && language->names_class
                                 ? xformat("%s/programs/%s", files->folder, stem)
                                 : path_join(files->folder, "programs");
    AUTO_FREE char *copy = NULL;
    if (!copy_program(files->languages, *source, folder, stem, &copy, error))
        return false;
    note_copy(files, source, copy);
    return true;
}

static bool copy_with_folders(const char *from, const char *to, struct error *error)
{
    AUTO_FREE char *folder = path_parent(to);
    return folder_make(folder, error) && file_copy(from, to, error);
}

static bool take_generator_files(const struct pack_files *files, const struct task *task,
                                 const char *args, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    AUTO_FREE char *folder = recipe_files(task, args, &names);
    bool taken = true;
    for (size_t i = 0; taken && i < names.count; i++) {
        AUTO_FREE char *from = path_join(folder, names.items[i]);
        AUTO_FREE char *to = xformat("%s/" GENERATOR_FILES "/%s", files->folder, names.items[i]);
        taken = access(to, F_OK) == 0 || copy_with_folders(from, to, error);
    }
    return taken;
}

static bool take_programs(struct pack_files *files, struct task *task, struct error *error)
{
    bool taken = take_program(files, &task->scoring.scorer, "scorer", error);
    for (int role = 0; taken && role < ROLE_COUNT; role++)
        taken =
            take_program(files, &task_program_to_set(task, role)->source, role_names[role], error);
    for (size_t i = 0; taken && i < task->making.more_validator_count; i++) {
        AUTO_FREE char *stem = xformat("validator-%zu", i + 2);
        taken = take_program(files, &task->making.more_validators[i].source, stem, error);
    }
    for (size_t i = 0; taken && i < task->running.more_checker_count; i++) {
        AUTO_FREE char *stem = xformat("checker-%zu", i + 2);
        taken = take_program(files, &task->running.more_checkers[i].source, stem, error);
    }
    for (size_t i = 0; taken && i < task->test_count; i++) {
        AUTO_FREE char *stem = xformat("generator-%zu", i);
        AUTO_FREE char *player = xformat("player-%zu", i);
        taken = take_program(files, &task->tests[i].generator, stem, error) &&
                take_program(files, &task->tests[i].player, player, error) &&
                (!task->tests[i].generate ||
                 take_generator_files(files, task, task->tests[i].generate, error));
    }
    return taken;
}

static bool take_grader(struct pack_files *files, struct grader *grader, struct error *error)
{
    AUTO_FREE char *folder = path_join(files->folder, "grader");
    AUTO_WORDS struct words copies = {0};
    bool taken = grader_copy(grader, folder, &copies, error);
    for (size_t i = 0; taken && i < copies.count; i++)
        note_copy(files, &grader->files[i].path, copies.items[i]);
    return taken;
}

static bool copy_pictures(const struct statement *statement, const char *folder,
                          struct error *error)
{
    for (size_t i = 0; i < statement->picture_count; i++) {
        AUTO_FREE char *copy = path_join(folder, statement->pictures[i].name);
        if (!copy_with_folders(statement->pictures[i].path, copy, error))
            return false;
    }
    return true;
}

/* Each translation gets a folder, since its pictures may differ from those of the same name. A
 * fault in a statement does not hold up the tests: `assize statement` reports it. */
static bool take_statements(struct pack_files *files, struct task *task, struct error *error)
{
    for (size_t i = 0; task->showing.statement && i <= task->showing.translations.count; i++) {
        struct translation *other = i ? &task->showing.translations.items[i - 1] : NULL;
        const char **path = other ? &other->text : &task->showing.statement;
        AUTO_FREE char *folder = other
                                     ? xformat("%s/translations/%s", files->folder, other->language)
                                     : xstrdup(files->folder);
        AUTO_FREE char *copy = xformat("%s/statement%s", folder, path_extension(*path));
        struct statement statement;
        struct error ignored;
        note_copy(files, path, copy);
        if (!copy_with_folders(*path, copy, error))
            return false;
        if (!statement_read(task, i, &files->arena, &statement, &ignored))
            continue;
        /* The old name may be all that told it. */
        if (!other && strcmp(statement.language, "en") != 0)
            files->statement_language = arena_copy(&files->arena, statement.language);
        if (!copy_pictures(&statement, folder, error))
            return false;
    }
    return true;
}

static bool take_attachments(struct pack_files *files, const char **path, struct error *error)
{
    if (!*path)
        return true;
    AUTO_FREE char *folder = path_join(files->folder, "attachments");
    AUTO_FREE char *copy = is_folder(*path) ? xstrdup(folder) : path_join(folder, path_name(*path));
    note_copy(files, path, copy);
    return is_folder(*path) ? folder_copy(*path, copy, TREE_SKIP_HIDDEN, error)
                            : copy_with_folders(*path, copy, error);
}

static bool take_description(struct pack_files *files, struct making *making, struct error *error)
{
    if (!making->description)
        return true;
    AUTO_FREE char *copy = path_join(files->folder, "input.spec");
    note_copy(files, &making->description, copy);
    return file_write(copy, making->description_text.start, making->description_text.size, error);
}

/* Without its optional group, an input that only the group rules out would be legal. */
static bool list_carried_inputs(const struct task *task, struct words *names, struct error *error)
{
    AUTO_WORDS struct words all = {0};
    AUTO_TASK struct task whole = {.origin.folder = task->origin.folder};
    if (!list_invalid_inputs(task, &all, error) ||
        (all.count && task->origin.kind == ORIGIN_PROBLEM &&
         !read_problem_manifest(&whole, NULL, NULL, error)))
        return false;
    for (size_t i = 0; i < all.count; i++) {
        int group = group_of_invalid_input(&whole, all.items[i]);
        if (group == NO_GROUP || task_find_group(task, task_group(&whole, group)->name) != NO_GROUP)
            words_add(names, all.items[i]);
    }
    return true;
}

static bool take_invalid_inputs(struct pack_files *files, struct task *task, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    AUTO_FREE char *folder = path_join(files->folder, "invalid");
    bool taken = list_carried_inputs(task, &names, error);
    note_copy(files, &task->making.invalid, names.count ? folder : NULL);
    for (size_t i = 0; taken && i < names.count; i++) {
        AUTO_FREE char *from = path_join(task->making.invalid, names.items[i]);
        AUTO_FREE char *to = path_join(folder, names.items[i]);
        taken = copy_with_folders(from, to, error);
    }
    return taken;
}

/* A submission keeps its name, and is never flattened. A second of the same name goes one folder
 * down. */
static bool take_submission(struct pack_files *files, const char **source, size_t index,
                            struct error *error)
{
    AUTO_FREE char *plain = xformat("%s/submissions/%s", files->folder, path_name(*source));
    AUTO_FREE char *path =
        access(plain, F_OK) != 0
            ? xstrdup(plain)
            : xformat("%s/submissions/%zu/%s", files->folder, index + 1, path_name(*source));
    note_copy(files, source, path);
    return is_folder(*source) ? folder_copy(*source, path, TREE_SKIP_HIDDEN, error)
                              : copy_with_folders(*source, path, error);
}

bool pack_files_copy(struct pack_files *files, struct task *problem, struct error *error)
{
    bool taken = take_programs(files, problem, error) && take_statements(files, problem, error) &&
                 take_attachments(files, &problem->showing.attachments, error) &&
                 take_description(files, &problem->making, error) &&
                 take_invalid_inputs(files, problem, error) &&
                 take_grader(files, &problem->running.grader, error);
    for (size_t i = 0, first = files->count; taken && i < problem->making.submission_count; i++) {
        const char **file = &problem->making.submissions[i].file;
        taken = reuse_copy(files, first, file) || take_submission(files, file, i, error);
    }
    return taken;
}

void pack_files_adopt(const struct pack_files *files, struct task *problem)
{
    for (size_t i = 0; i < files->count; i++)
        *files->copies[i].field = arena_copy(&problem->arena, files->copies[i].copy);
    if (files->statement_language)
        problem->showing.statement_language =
            arena_copy(&problem->arena, files->statement_language);
}

void pack_files_free(struct pack_files *files)
{
    arena_free(&files->arena);
}
