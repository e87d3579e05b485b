#include "judge/cli/setter.h"

#include "core/path.h"
#include "judge/formats/load.h"
#include "judge/formats/unzip.h"
#include "judge/make/files.h"
#include "judge/report/terminal.h"
#include "judge/task/description.h"
#include "judge/task/manifest.h"
#include "judge/task/subset.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool names_a_pack(const char *operand)
{
    return !names_a_problem(operand) && access(operand, F_OK) == 0;
}

/* With any other file, the likelier mistake is a forgotten PROBLEM. */
bool may_hold_tests(const char *operand)
{
    return names_a_pack(operand) && (is_folder(operand) || (is_file(operand) && is_zip(operand)) ||
                                     strcmp(path_name(operand), PACK_MANIFEST) == 0);
}

bool open_problem_or_pack(const char *operand, struct task *task, struct error *error)
{
    return may_hold_tests(operand) ? load_pack(operand, task, error)
                                   : load_whole_problem(operand, task, error);
}

bool open_described(const char *operand, struct task *task, struct error *error)
{
    return names_a_description(operand) ? task_of_description(task, operand, error)
                                        : open_problem_or_pack(operand, task, error);
}

bool choose_named_group(const struct task *task, const char *name, int *group, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    for (size_t i = 0; i < task->scoring.group_count; i++)
        words_add(&names, task->scoring.groups[i].name);
    if (names.count == 0)
        return fail(error, STATUS_USAGE, "--group: %s has no groups", task->name);
    return options_choose(name, (const char *const *)names.items, group, error) ||
           fail_within(error, "--group");
}

static bool add_optional_groups(const char *operand, const char *name, struct words *with,
                                struct error *error)
{
    AUTO_TASK struct task whole = {0};
    if (!load_whole_problem(operand, &whole, error))
        return false;
    for (int group = task_find_group(&whole, name); group != NO_GROUP;
         group = whole.scoring.groups[group].parent)
        if (whole.scoring.groups[group].optional)
            words_add(with, whole.scoring.groups[group].name);
    return true;
}

bool load_with_group(const char *operand, const char *group, struct words *with, struct task *task,
                     struct error *error)
{
    return (!group || add_optional_groups(operand, group, with, error)) &&
           load_problem(operand, with, task, error);
}

bool choose_group_tests(const char *group, const struct task *task, bool **wanted,
                        struct error *error)
{
    AUTO_WORDS struct words groups = {0};
    if (group)
        words_add(&groups, group);
    if (!choose_tests(task, &(struct words){0}, &groups, wanted, error))
        return false;
    for (size_t i = 0; i < task->test_count; i++)
        if (!*wanted || (*wanted)[i])
            return true;
    return fail(error, STATUS_USAGE, "%s has no tests", group ? group : task->name);
}

bool demand_program(const struct task *task, enum role role, struct error *error)
{
    if (role == ROLE_VALIDATOR ? task_validates(task) : task_has(task, role))
        return true;
    if (task->origin.kind == ORIGIN_PROBLEM || task->origin.kind == ORIGIN_PACK)
        return fail(error, STATUS_USAGE, "%s has no %s: name one in its manifest", task->name,
                    role_names[role]);
    /* They tell of any program that had to be left out. */
    for (size_t i = 0; i < task->origin.note_count; i++)
        print_message("%s: %s", task->name, task->origin.notes[i].text);
    return fail(error, STATUS_USAGE, "the package %s has no %s that assize can use", task->name,
                role == ROLE_SOLVER ? "accepted solution" : role_names[role]);
}

bool given_input_open(struct given_input *input, const char *path, struct error *error)
{
    struct stat status;
    bool is_stdin = strcmp(path, "-") == 0;
    *input = (struct given_input){.path = path, .name = is_stdin ? "stdin" : path};
    input->is_stream = is_stdin || (stat(path, &status) == 0 && S_ISFIFO(status.st_mode));
    if (!input->is_stream)
        return true;
    AUTO_CLOSE int fd = is_stdin ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return fail_errno(error, STATUS_USAGE, "cannot read %s", input->name);
    return fd_read(fd, input->name, LARGEST_TEST_FILE, &input->text, error);
}

bool given_input_read(struct given_input *input, bool exact, struct error *error)
{
    if (!input->is_stream && !file_read(input->path, LARGEST_TEST_FILE, &input->text, error))
        return false;
    if (!exact)
        tidy_test_text(&input->text);
    return true;
}

bool given_input_stage(struct given_input *input, bool exact, const char *to, struct error *error)
{
    bool staged = given_input_read(input, exact, error) &&
                  file_write(to, input->text.data, input->text.size, error);
    buffer_free(&input->text);
    return staged;
}
