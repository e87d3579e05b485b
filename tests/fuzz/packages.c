/* Manifests, other systems' packages, zips and handed-in outputs. */
#include "tests/fuzz/fuzz.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/formats/load.h"
#include "judge/formats/outputs.h"
#include "judge/formats/unzip.h"
#include "judge/task/manifest.h"
#include "tests/fuzz/bundle.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void check_task(const struct task *task)
{
    DEMAND(task->name && task->test_count > 0 && task->test_count <= TASK_MOST_TESTS);
    DEMAND(task->running.io == IO_STDIO || (task->running.input_name && task->running.output_name));
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        DEMAND(group->parent >= NO_GROUP && group->parent < (int)i);
        for (size_t k = 0; k < group->depend_count; k++)
            DEMAND(group->depends[k] >= 0 && group->depends[k] < (int)i);
    }
    for (size_t i = 0; i < task->test_count; i++) {
        const struct test *test = &task->tests[i];
        DEMAND(is_plain_file_name(test->name) && (test->input || test->generate));
        DEMAND(isfinite(test->points) && test->points >= 0);
        DEMAND(test->group >= NO_GROUP && test->group < (int)task->scoring.group_count);
    }
}

/* Whatever can be judged can be saved as a pack, which reads back as the same task. */
static void check_round_trip(const struct task *task)
{
    AUTO_TASK struct task again = {0};
    AUTO_BUFFER struct buffer first = {0};
    AUTO_BUFFER struct buffer second = {0};
    AUTO_FREE char *path = path_join(task->origin.folder, "pack.yaml");
    struct error error;
    if (!save_pack_manifest(task, task->origin.folder, &error))
        return;
    DEMAND_SUCCESS(file_read(path, GIB, &first, &error));
    DEMAND_SUCCESS(load_pack(task->origin.folder, &again, &error));
    DEMAND_SUCCESS(save_pack_manifest(&again, task->origin.folder, &error));
    DEMAND_SUCCESS(file_read(path, GIB, &second, &error));
    DEMAND(strcmp(first.data, second.data) == 0);
    DEMAND(task_max_score(task) == task_max_score(&again));
}

void fuzz_package(struct span input)
{
    AUTO_TASK struct task task = {0};
    struct error error = {0};
    unbundle(input, "package");
    bool is_problem = names_a_problem("package");
    if (is_problem ? !load_problem("package", NULL, &task, &error)
                   : !load_pack("package", &task, &error)) {
        DEMAND(error.status == STATUS_USAGE && error.text[0]);
        return;
    }
    check_task(&task);
    if (!task.making.is_unmade)
        check_round_trip(&task);
}

static void check_stays_inside(const char *root, const char *folder, int depth)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    folder_list(folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        AUTO_FREE char *real = realpath(path, NULL);
        DEMAND(real && path_is_under(real, root));
        if (depth < 4 && is_folder(path))
            check_stays_inside(root, path, depth + 1);
    }
}

void fuzz_unzip(struct span input)
{
    AUTO_TEMP_FOLDER struct temp_folder folder = {0};
    struct error error;
    fuzz_write("archive.zip", input);
    if (unzip("archive.zip", true, &folder, &error))
        check_stays_inside(folder.path, folder.path, 0);
    else
        DEMAND(!folder.path);
}

/* The tests' names, one a line, and then the files that are handed in. */
void fuzz_outputs(struct span input)
{
    AUTO_TASK struct task task = {0};
    AUTO_OUTPUTS struct outputs outputs = {0};
    struct span part = fuzz_next_part(&input);
    char *names = arena_keep(&task.arena, xstrndup(part.start, part.size));
    struct error error;
    for (const char *name; (name = strsep(&names, "\n"));)
        if (is_plain_file_name(name))
            ARENA_APPEND(&task.arena, task.tests, task.test_count)->name = name;
    unbundle(input, "handed");
    if (task.test_count == 0 || !outputs_find(&outputs, &task, "handed", "handed", &error))
        return;
    size_t count = 0;
    for (size_t i = 0; i < task.test_count; i++) {
        const char *file = outputs.files[i];
        count += file != NULL;
        DEMAND(!file || (is_file(file) && path_is_under(file, "handed")));
        for (size_t k = 0; file && k < i; k++)
            DEMAND(!outputs.files[k] || strcmp(file, outputs.files[k]) != 0);
    }
    AUTO_FREE char *shown = text_printable(outputs.remarks ?: "", true);
    DEMAND(count == outputs.count && (count > 0 || outputs.remarks));
    DEMAND(strcmp(shown, outputs.remarks ?: "") == 0);
}
