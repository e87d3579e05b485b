#include "judge/contest/settings.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/task/save_running.h"
#include "judge/task/units.h"

#include <string.h>

enum { MOST_POINTS_SHOWN = 60 };

const char *const setting_names[] = {"time limit", "memory limit", "input and output", "checking",
                                     "points",     "languages",    "other settings"};

/* The same wherever the package was unpacked, and different once the file is edited. */
static char *name_and_digest(struct writer *writer, const char *path)
{
    struct digest digest;
    return digest_of_file(path, &digest, writer->error)
               ? xformat("%s (%.8s)", path_name(path), digest.hex)
               : xstrdup(path_name(path));
}

/* Puts YAML in block style on one line, less the sections with these headings. */
static char *on_one_line(struct writer *writer, const char *const *left_out)
{
    AUTO_BUFFER struct buffer line = {0};
    bool is_wanted = true;
    for (const char *at = buffer_text(&writer->text); *at; at += strcspn(at, "\n") + 1) {
        size_t indent = strspn(at, " ");
        AUTO_FREE char *key = xstrndup(at, strcspn(at, ":"));
        is_wanted = indent ? is_wanted : !text_is_among(key, left_out);
        if (!is_wanted)
            continue;
        if (line.size)
            buffer_add_text(&line, line.data[line.size - 1] == ':' ? " " : indent ? ", " : "; ");
        buffer_add(&line, at + indent, strcspn(at, "\n") - indent);
    }
    buffer_free(&writer->text);
    return xstrdup(line.size ? line.data : "none");
}

static char *describe_io(const struct running *running)
{
    if (running->io == IO_STDIO)
        return xstrdup("stdin and stdout");
    return xformat("%s and %s%s", running->input_name ?: "stdin", running->output_name ?: "stdout",
                   running->io == IO_EITHER ? ", or stdin and stdout" : "");
}

static char *describe_checking(const struct task *task)
{
    struct error ignored;
    struct writer writer = {.name_file = name_and_digest, .error = &ignored};
    enum role role = task_judging_role(task);
    const struct program *program = task_program(task, role);
    if (program->source) {
        AUTO_FREE char *name = name_and_digest(&writer, program->source);
        return xformat("%s %s, %s%s%s", role_names[role], name, protocol_names[program->protocol],
                       program->args ? ", with " : "", program->args ?: "");
    }
    put_comparison(&writer, &task->running.comparison);
    AUTO_FREE char *line = on_one_line(&writer, (const char *[]){NULL});
    return xstrdup(strstr(line, comparison_names[task->running.comparison.kind]));
}

static char *describe_other(const struct task *task)
{
    struct error ignored;
    struct writer writer = {.name_file = name_and_digest, .error = &ignored};
    struct running rest = task->running;
    rest.limits.time = rest.limits.memory = 0;
    put_running(&writer, &rest);
    put_flag(&writer, "may_fork", rest.may_fork);
    return on_one_line(&writer, (const char *[]){"io", "compare", "languages",
                                                 role_names[task_judging_role(task)], NULL});
}

/* Such as "5 × 4, 20, large: 60". */
static char *describe_points(const struct task *task)
{
    const struct group *root = &task->scoring.root;
    AUTO_WORDS struct words parts = {0};
    if (task_is_unbounded(task))
        return xstrdup("as the checker gives them");
    for (size_t at = 0, end = 1; at < root->part_count; at = end++) {
        const struct part *part = &root->parts[at];
        if (part->group != NO_GROUP) {
            const struct group *group = task_group(task, part->group);
            words_take(&parts, xformat("%s: %s", group->name, points_text(group->points).text));
            continue;
        }
        while (end < root->part_count && root->parts[end].group == NO_GROUP &&
               root->parts[end].member.points == part->member.points)
            end++;
        struct unit_text points = points_text(part->member.points);
        words_take(&parts, end - at > 1 ? xformat("%zu × %s", end - at, points.text)
                                        : xstrdup(points.text));
    }
    return words_summary(&parts, MOST_POINTS_SHOWN);
}

void describe_settings(struct task *task, struct setting *settings)
{
    const struct running *running = &task->running;
    struct limits limits = task_limits(task, NULL);
    bool is_derived = task->making.time_rule.factor > 0;
    bool own_time = false;
    bool own_memory = false;
    for (size_t i = 0; i < task->test_count; i++) {
        own_time |= task->tests[i].time > 0;
        own_memory |= task->tests[i].memory > 0;
    }
    const char *but = ", but some tests have their own";
    char *texts[] = {xformat("%s%s", time_words(limits.time).text, own_time ? but : ""),
                     xformat("%s%s", size_words(limits.memory).text, own_memory ? but : ""),
                     describe_io(running),
                     describe_checking(task),
                     describe_points(task),
                     running->languages.count ? words_join(&running->languages, ", ")
                                              : xstrdup("any"),
                     describe_other(task)};
    const bool assumed[SETTING_COUNT] = {[SETTING_TIME] = !running->limits.time || is_derived,
                                         [SETTING_MEMORY] = !running->limits.memory,
                                         [SETTING_IO] = task_note(task, NOTE_IO),
                                         [SETTING_CHECKING] = task_note(task, NOTE_CHECKING),
                                         [SETTING_POINTS] = task_note(task, NOTE_POINTS)};
    for (size_t i = 0; i < SETTING_COUNT; i++)
        settings[i] = (struct setting){
            arena_keep(&task->arena, text_printable(arena_keep(&task->arena, texts[i]), false)),
            assumed[i]};
}
