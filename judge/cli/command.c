#include "judge/cli/command.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/eval/tolerance.h"
#include "judge/formats/load.h"
#include "judge/formats/override.h"
#include "judge/make/best_scores.h"
#include "judge/make/open_tests.h"
#include "judge/make/time_limit.h"
#include "judge/report/terminal.h"
#include "judge/task/units.h"

#include <string.h>

bool fail_usage(const char *command, const char *wanted, struct error *error)
{
    return fail(error, STATUS_USAGE, "%s needs %s; see `assize %s --help`", command, wanted,
                command);
}

static bool override_limit(const char *flag, const char *text,
                           bool (*parse)(const char *, int64_t *, struct error *), int64_t *limit,
                           struct error *error)
{
    return !text ||
           (parse(text, limit, error) &&
            (*limit > 0 || fail(error, STATUS_USAGE, "the limit must be above 0"))) ||
           fail_within(error, "%s", flag);
}

static bool override_choice(const char *flag, const char *text, const char *const *choices,
                            int *value, struct error *error)
{
    return !text || options_choose(text, choices, value, error) || fail_within(error, "%s", flag);
}

static bool is_plain_name(const char *name)
{
    return *name && !strpbrk(name, "/,") && strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

static bool override_io(const struct overrides *overrides, struct task *task, struct error *error)
{
    int mode = (int)task->running.io;
    if (overrides->io_names) {
        char *input = arena_copy(&task->arena, overrides->io_names);
        char *comma = strchr(input, ',');
        if (comma)
            *comma = '\0';
        if (!comma || !is_plain_name(input) || !is_plain_name(comma + 1) ||
            strcmp(input, comma + 1) == 0)
            return fail(error, STATUS_USAGE,
                        "--io-names: give two different file names, such as sum.in,sum.out");
        task->running.input_name = input;
        task->running.output_name = comma + 1;
        mode = mode == IO_STDIO ? IO_FILES : mode;
    }
    if (!override_choice("--io", overrides->io, io_mode_names, &mode, error))
        return false;
    if (mode != IO_STDIO && (overrides->io || overrides->io_names) &&
        task_judging_role(task) != ROLE_CHECKER)
        return fail(
            error, STATUS_USAGE,
            "an interactive task uses stdin and stdout alone; leave out --io and --io-names");
    task->running.io = (enum io_mode)mode;
    if (mode != IO_STDIO && !task->running.input_name && !task->running.output_name) {
        task->running.input_name = arena_format(&task->arena, "%s.in", task->name);
        task->running.output_name = arena_format(&task->arena, "%s.out", task->name);
    }
    return true;
}

static bool apply_comparison(const struct overrides *overrides, struct task *task,
                             struct error *error)
{
    int kind = COMPARE_TOKENS;
    double tolerance = 0;
    bool numeric = overrides->tolerance != NULL;
    if (!overrides->compare && !numeric)
        return true;
    if (!override_choice("--compare", overrides->compare, comparison_names, &kind, error))
        return false;
    if (overrides->checker || (numeric && kind != COMPARE_TOKENS))
        return fail(error, STATUS_USAGE, "give only one of --checker, --compare and --tolerance");
    if (numeric && (!number_parse(overrides->tolerance, &tolerance) || tolerance < 0))
        return fail(error, STATUS_USAGE, "--tolerance: '%s' is not a number such as 1e-6",
                    overrides->tolerance);
    override_comparison(task, (struct comparison){.kind = (enum comparison_kind)kind,
                                                  .has_absolute = numeric,
                                                  .has_relative = numeric,
                                                  .absolute = tolerance,
                                                  .relative = tolerance});
    return true;
}

static bool apply_checker(const struct overrides *overrides, struct task *task, struct error *error)
{
    int protocol = PROTOCOL_TESTLIB;
    if (!override_choice("--protocol", overrides->protocol, protocol_names, &protocol, error))
        return false;
    struct program checker = {.source = overrides->checker, .protocol = (enum protocol)protocol};
    if (overrides->checker)
        return override_checker(task, checker, overrides->protocol != NULL, error) ||
               fail_within(error, "--checker");
    if (!overrides->protocol)
        return true;
    task->running.checker.protocol = checker.protocol;
    return task_has(task, ROLE_CHECKER) || fail(error, STATUS_USAGE, "--protocol needs --checker");
}

static bool override_defines(const struct words *defines, struct task *task, struct error *error)
{
    for (size_t i = 0; i < defines->count; i++) {
        if (!is_macro_name(defines->items[i]))
            return fail(error, STATUS_USAGE,
                        "--define: '%s' is not a macro's name, such as ONLINE_JUDGE",
                        excerpt(span_of(defines->items[i])).text);
        if (!words_contain(&task->running.defines, defines->items[i]))
            words_add(&task->running.defines, defines->items[i]);
    }
    return true;
}

bool is_bare(const struct overrides *overrides)
{
    return overrides->bare || (overrides->listed && overrides->listed->is_bare);
}

static bool check_unused_checker(const struct overrides *overrides, const struct task *task,
                                 struct error *error)
{
    return !task->origin.unused_checker || is_bare(overrides) ||
           fail(error, STATUS_USAGE,
                "%s: %s may be the checker, and assize cannot tell how to run it; give its source "
                "with --checker and --protocol, or judge without it with --compare %s",
                task->name, task->origin.unused_checker,
                comparison_names[task->running.comparison.kind]);
}

void overrides_free(struct overrides *overrides)
{
    words_free(&overrides->defines);
}

bool apply_overrides(const struct overrides *overrides, struct task *task, struct error *error)
{
    if (overrides->listed && !override_by_contest(task, overrides->listed, error))
        return false;
    bool applied =
        override_limit("--time", overrides->time, time_parse, &task->running.limits.time, error) &&
        override_limit("--memory", overrides->memory, size_parse, &task->running.limits.memory,
                       error) &&
        override_limit("--stack", overrides->stack, size_parse, &task->running.limits.stack,
                       error) &&
        override_limit("--output-limit", overrides->output, size_parse,
                       &task->running.limits.output, error) &&
        override_defines(&overrides->defines, task, error) && override_io(overrides, task, error) &&
        apply_comparison(overrides, task, error) && apply_checker(overrides, task, error);
    task->running.may_fork = overrides->allow_fork;
    if (overrides->time)
        mark_stated(task, NOTE_TIME);
    if (overrides->memory)
        mark_stated(task, NOTE_MEMORY);
    if (overrides->io || overrides->io_names)
        mark_stated(task, NOTE_IO);
    return applied && check_tolerances(task, error) && check_unused_checker(overrides, task, error);
}

static void say_what_was_taken(const char *path, const struct task *task)
{
    struct limits limits = task_limits(task, NULL);
    AUTO_FREE char *files =
        xformat("%s and %s", task->running.input_name ? task->running.input_name : "stdin",
                task->running.output_name ? task->running.output_name : "stdout");
    AUTO_FREE char *points = xformat("%s points", points_text(task_max_score(task)).text);
    print_message("%s: format %s, %zu test%s, %s, time %s%s, memory %s%s, I/O %s%s", path,
                  task->origin.format, task->test_count, plural_s(task->test_count),
                  task_is_unbounded(task) ? "points not given" : points,
                  task->making.time_rule.factor > 0 ? "not given" : time_words(limits.time).text,
                  task->running.limits.time ? "" : " (assumed)", size_words(limits.memory).text,
                  task->running.limits.memory ? "" : " (assumed)",
                  task->running.io == IO_STDIO ? "stdin and stdout" : files,
                  task->running.io == IO_EITHER ? ", or stdin and stdout" : "");
}

bool open_pack(const char *path, const struct overrides *overrides, struct task *task,
               struct error *error)
{
    if (!(is_bare(overrides) ? load_bare : load_pack)(path, task, error))
        return false;
    if (task->making.is_unmade && (overrides->io || overrides->io_names))
        return fail(
            error, STATUS_USAGE,
            "%s needs its own I/O to make its tests; run `assize gen` on it first, and give "
            "--io or --io-names with the pack",
            path);
    if (!apply_overrides(overrides, task, error))
        return false;
    if (task->origin.kind != ORIGIN_PACK)
        say_what_was_taken(path, task);
    for (size_t i = 0; i < task->origin.note_count; i++)
        print_message("%s: %s", path, task->origin.notes[i].text);
    return true;
}

void show_timing(const struct task *task, const char *solution)
{
    static struct status_line line;
    status_line_clear(&line);
    if (solution && status_line_is_due(&line))
        status_line_show("%s: timing %s, to derive the time limit; --time skips this", task->name,
                         path_name(solution));
}

void print_time_limit(const struct task *task, const struct buffer *reason)
{
    print_message("%s: the time limit is %s, %s; --time sets another", task->name,
                  time_words(task->running.limits.time).text, reason->data);
}

bool settle_scores_and_time(struct pool *pool, struct task *task, struct error *error)
{
    AUTO_BUFFER struct buffer reason = {0};
    if (!derive_best_scores(pool, task, error))
        return false;
    if (task->making.time_rule.factor == 0)
        return true;
    int64_t limit = task->running.limits.time;
    if (!open_tests(pool, task, NULL, error) ||
        !derive_time_limit(pool, task, show_timing, &limit, &reason, error)) {
        if (error->status == STATUS_FAULT)
            return false;
        /* The step that needs the broken test or checker will say what is wrong with it. */
        buffer_add_text(&reason, "assumed, since the package's solutions cannot be judged");
    }
    *task = task_with_time_limit(task, limit);
    print_time_limit(task, &reason);
    return true;
}

void print_reuse(const struct pool *pool)
{
    size_t reused = pool->cache.reused;
    if (reused)
        printf("reused %zu of %zu steps; --fresh runs them all\n", reused,
               reused + pool->cache.not_reused);
}
