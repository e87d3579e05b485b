#include "judge/formats/tps/read_programs.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/grader.h"

#include <string.h>

static bool add_grader_files(struct task *task, const char *folder, const char *language,
                             struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (!import_list(import_path(task, folder), &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        AUTO_FREE char *path = xformat("%s/%s/%s", task->origin.folder, folder, name);
        if (task->running.grader.count == GRADER_MOST_FILES)
            return fail(error, STATUS_USAGE, "%s: a grader may have at most %d files", path,
                        GRADER_MOST_FILES);
        if (is_file(path) && !text_starts_with(name, "manager") &&
            text_is_among(path_extension(name),
                          NODE_KEYS(".cpp", ".h", ".hpp", ".pas", ".java", ".py")))
            grader_add(task, path, NULL, language);
    }
    return true;
}

static bool read_grader(struct task *task, const struct node *root, struct error *error)
{
    bool wanted = true;
    if (!node_flag(root, "has_grader", &wanted, error))
        return false;
    if (!wanted)
        return true;
    if (!add_grader_files(task, "graders", NULL, error) ||
        !add_grader_files(task, "grader/cpp", "cpp", error) ||
        !add_grader_files(task, "grader/pas", "pascal", error) ||
        !add_grader_files(task, "grader/java", "java", error) ||
        !add_grader_files(task, "grader/py", "python", error))
        return false;
    return task->running.grader.count || !node_get(root, "has_grader") ||
           fail_at(error, node_get(root, "has_grader"), "the folder grader/ holds no grader");
}

static bool read_checker(struct task *task, const struct node *root, struct error *error)
{
    const char *checker = import_find(task, NODE_KEYS("checker/checker.cpp", "checker/checker.py"));
    bool wanted = checker || import_find(task, NODE_KEYS("checker/*.cpp"));
    if (!node_flag(root, "has_checker", &wanted, error))
        return false;
    if (!wanted)
        return true;
    if (!checker)
        return fail(error, STATUS_USAGE, "%s/checker/checker.cpp is missing", task->origin.folder);
    task->running.checker = (struct program){.source = checker, .protocol = PROTOCOL_CMS};
    import_note(task, "the checker is %s", import_name(task, checker));
    return true;
}

/* A task keeps the scripts of its day, and the older ones join the pipes to stdin and stdout. */
static bool redirects_streams(struct task *task)
{
    AUTO_BUFFER struct buffer script = {0};
    struct error ignored;
    file_read(import_path(task, "scripts/templates/run.judge.communication.sh"), MIB, &script,
              &ignored);
    return strstr(buffer_text(&script), "< \"${pipe_mgr2sol") != NULL;
}

/* An export says how many processes there are only in its second protocol, as the first of
 * [processes, compilation, user_io]. */
static bool read_manager(struct task *task, const struct node *root, bool is_export,
                         struct error *error)
{
    const char *manager = import_find(task, NODE_KEYS("grader/manager.cpp", "graders/manager.cpp"));
    const struct node *params = node_get(root, "task_type_params");
    struct node keys[2];
    struct node listed = {.kind = NODE_MAP, .file = root->file, .items = keys, .count = 2};
    int uses_fifos = !redirects_streams(task);
    if (!manager)
        return fail(error, STATUS_USAGE, "%s has no manager.cpp", task->origin.folder);
    if (is_export) {
        if (!params || params->kind != NODE_LIST || params->count != 3)
            return fail_at(error, params ?: root,
                           "expected task_type_params such as [1, \"stub\", \"fifo_io\"], to say "
                           "how the manager and the submission talk");
        keys[0] = params->items[0];
        keys[0].key = "num_processes";
        keys[1] = params->items[2];
        keys[1].key = "user_io";
        root = &listed;
    }
    if (!node_choice(root, "user_io", NODE_KEYS("std_io", "fifo_io"), &uses_fifos, error))
        return false;
    task->running.fifos = uses_fifos;
    return import_manager(task, manager, root, "num_processes", error);
}

/* In the second protocol, a batch task has [compilation, [input, output], evaluation]. */
static bool read_params(struct task *task, const struct node *root, bool is_batch,
                        struct error *error)
{
    const struct node *params = node_get(root, "task_type_params");
    double protocol = 1;
    if (!node_number(root, "protocol_version", 1, 2, &protocol, error))
        return false;
    if (!params || (protocol == 1 ? params->text && !strstr(params->text, "_io_") : !is_batch))
        return true;
    const struct node *files =
        protocol == 2 && params->kind == NODE_LIST && params->count == 3 ? &params->items[1] : NULL;
    if (!files || files->count != 2 || !files->items[0].text || !files->items[1].text)
        return fail_at(error, params,
                       "assize does not understand this task_type_params; " TRY_BARE);
    return import_io(task, files, files->items[0].text, files->items[1].text, error);
}

bool tps_read_programs(struct task *task, const struct node *root, bool is_export,
                       struct error *error)
{
    const char *key = is_export ? "task_type" : "type";
    const char *type = "Batch";
    if (!node_text(root, key, &type, error) ||
        !read_params(task, root, strcmp(type, "Batch") == 0, error))
        return false;
    if (strcmp(type, "Batch") == 0)
        return read_grader(task, root, error) && read_checker(task, root, error);
    if (strcmp(type, "Communication") == 0)
        return read_grader(task, root, error) && read_manager(task, root, is_export, error);
    if (strcmp(type, "OutputOnly") != 0)
        return fail_unsupported_at(error, node_get(root, key), "this type");
    task->running.type = TASK_OUTPUT_ONLY;
    return read_checker(task, root, error);
}
