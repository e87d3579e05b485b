#include "judge/eval/scorer.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/eval/tool.h"
#include "judge/task/units.h"

#include <string.h>

static bool parse_mark(const char *text, struct part_mark *mark)
{
    static const enum verdict verdicts[] = {VERDICT_AC,  VERDICT_WA,  VERDICT_TLE,
                                            VERDICT_RTE, VERDICT_MLE, VERDICT_OLE};
    AUTO_WORDS struct words words = {0};
    AUTO_FREE char *line = text_replace(text, "\n", " ");
    words_split(&words, line);
    for (size_t i = 0; words.count == 2 && i < COUNT_OF(verdicts); i++) {
        mark->verdict = verdicts[i];
        if (strcmp(words.items[0], verdict_names[verdicts[i]]) == 0)
            return number_parse(words.items[1], &mark->score);
    }
    return false;
}

struct scorer_call {
    struct scorer scorer;
    const struct toolset *toolset;
    struct worker *worker;
    struct error *error; /* what the program itself does wrong is STATUS_FINDING */
    bool failed;
};

static bool ask_scorer(const struct toolset *toolset, struct worker *worker, const char *args,
                       const struct part_mark *parts, size_t count, struct part_mark *mark,
                       struct error *error)
{
    AUTO_FREE char *input = path_join(worker->folder, "marks");
    AUTO_FREE char *output = path_join(worker->folder, "mark");
    AUTO_BUFFER struct buffer marks = {0};
    AUTO_BUFFER struct buffer answer = {0};
    struct tool_outcome outcome;
    struct tool_call call = {.args = args, .input = input, .output = output};
    call.tool = toolset_get(toolset, worker, ROLE_CHECKER, toolset->task->scoring.scorer, error);
    for (size_t i = 0; i < count; i++)
        buffer_format(&marks, "%s %.15g\n", verdict_names[parts[i].verdict], parts[i].score);
    if (!call.tool || !file_write(input, marks.data, marks.size, error) ||
        !tool_run(worker, &call, &outcome, error))
        return false;
    if (!outcome.succeeded)
        return fail(error, STATUS_FINDING, "the program in graders/ %s\n%s", outcome.ending,
                    outcome.messages);
    box_read_some(output, KIB, false, &answer);
    return parse_mark(buffer_text(&answer), mark) ||
           fail(error, STATUS_FINDING,
                "the program in graders/ printed '%s', not a verdict and a score such as 'AC 10'",
                excerpt(span_of(buffer_text(&answer))).text);
}

static void run_scorer(struct scorer *scorer, const char *args, const struct part_mark *parts,
                       size_t count, struct part_mark *mark)
{
    struct scorer_call *call = (struct scorer_call *)scorer;
    call->failed = call->failed ||
                   !ask_scorer(call->toolset, call->worker, args, parts, count, mark, call->error);
}

bool score_results(const struct toolset *toolset, struct test_result *results, const bool *counted,
                   struct score *score, struct error *error)
{
    struct scorer_call call = {{run_scorer}, toolset, &toolset->pool->workers[0], error, false};
    *score = score_of(toolset->task, results, counted, &call.scorer);
    if (!call.failed || error->status != STATUS_FINDING)
        return !call.failed;
    size_t first = 0;
    while (!score->tests[first].counted)
        first++;
    test_result_set(&results[first], VERDICT_JE, xstrdup(error->text));
    score_free(score);
    *score = score_of(toolset->task, results, counted, NULL);
    return true;
}

int scorer_subtask(const struct task *task, const struct test *test)
{
    if (!task->scoring.scorer || test->group == NO_GROUP)
        return NO_GROUP;
    const struct group *groups = task->scoring.groups;
    int subtask = test->group;
    bool has_say = groups[subtask].rule.scorer_args;
    /* A subtask is a group in data/secret. */
    while (groups[subtask].parent != NO_GROUP &&
           groups[groups[subtask].parent].parent != NO_GROUP) {
        subtask = groups[subtask].parent;
        has_say |= groups[subtask].rule.scorer_args != NULL;
    }
    /* A lower score may be the better one, so a sample's cannot be held against its answer's. */
    return (test_worth(test) == 0 ? test->sample : has_say) ? subtask : NO_GROUP;
}

bool scorer_measure(struct worker *worker, const struct toolset *toolset, int subtask,
                    struct test_result *result, struct error *error)
{
    const struct task *task = toolset->task;
    struct last_measure *last = &toolset->measures[subtask];
    struct scorer_call call = {{run_scorer}, toolset, worker, error, false};
    pthread_mutex_lock(&last->lock);
    if (last->measure == MEASURE_REFERENCE || last->credit != result->credit) {
        AUTO_FREE struct test_result *alike = xcalloc(task->test_count, sizeof *alike);
        for (size_t i = 0; i < task->test_count; i++)
            alike[i] = *result;
        AUTO_WALK struct walk walk = {.task = task, .results = alike, .scorer = &call.scorer};
        bool is_full =
            walk_from(&walk, subtask).score >= task->scoring.groups[subtask].points - 1e-6;
        last->credit = result->credit;
        last->measure = call.failed ? MEASURE_REFERENCE : is_full ? MEASURE_FULL : MEASURE_SHORT;
    }
    result->measure = last->measure;
    pthread_mutex_unlock(&last->lock);
    /* A program that is really broken fails again on the real scores. */
    return !call.failed || error->status == STATUS_FINDING;
}

void scorer_describe(const struct toolset *toolset, int subtask, struct run *run)
{
    const struct task *task = toolset->task;
    run_set(run, "scorer", toolset_built_from(toolset, task->scoring.scorer)->key.hex);
    run_set_number(run, "subtask", subtask);
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        AUTO_FREE char *text = xformat("%d %d %zu %a", group->parent, group->rule.aggregation,
                                       group->member_count, group->points);
        run_set(run, "group", text);
        run_set(run, "arguments", group->rule.scorer_args);
    }
}
