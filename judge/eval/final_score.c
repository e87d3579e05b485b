#include "judge/eval/final_score.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/eval/tool.h"
#include "judge/task/score_tree.h"
#include "judge/task/units.h"

#include <string.h>

static bool parse_mark(const char *text, struct tree_mark *mark)
{
    static const enum verdict verdicts[] = {VERDICT_AC, VERDICT_WA, VERDICT_TLE, VERDICT_RTE};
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

struct grader_call {
    const struct toolset *toolset;
    struct worker *worker;
};

/* What the program itself does wrong is STATUS_FINDING. */
static bool run_grader(void *context, const char *flags, const struct tree_mark *parts,
                       size_t count, struct tree_mark *mark, struct error *error)
{
    const struct toolset *toolset = ((struct grader_call *)context)->toolset;
    struct worker *worker = ((struct grader_call *)context)->worker;
    AUTO_FREE char *input = path_join(worker->folder, "marks");
    AUTO_FREE char *output = path_join(worker->folder, "mark");
    AUTO_BUFFER struct buffer marks = {0};
    AUTO_BUFFER struct buffer answer = {0};
    struct tool_outcome outcome;
    struct tool_call call = {.args = flags, .input = input, .output = output};
    call.tool = toolset_get(toolset, worker, ROLE_CHECKER,
                            toolset->task->scoring.score_tree->program, error);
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

bool grader_weigh(struct worker *worker, const struct toolset *toolset, int subtask,
                  struct test_result *result, struct error *error)
{
    struct last_weighing *last = &toolset->weighings[subtask];
    bool is_full = false, weighed = true;
    pthread_mutex_lock(&last->lock);
    if (!last->full_marks || last->credit != result->credit) {
        weighed = score_tree_is_full(toolset->task, subtask, result, run_grader,
                                     &(struct grader_call){toolset, worker}, &is_full, error);
        last->credit = result->credit;
        last->full_marks = !weighed ? 0 : is_full ? FULL_MARKS_REACHED : FULL_MARKS_MISSED;
    }
    result->full_marks = last->full_marks;
    pthread_mutex_unlock(&last->lock);
    /* A program that is really broken fails again on the real scores. */
    return weighed || error->status == STATUS_FINDING;
}

void grader_describe(const struct toolset *toolset, int subtask, struct run *run)
{
    const struct task *task = toolset->task;
    const struct score_tree *tree = task->scoring.score_tree;
    run_set(run, "ICPC grader", toolset_built_from(toolset, tree->program)->key.hex);
    run_set_number(run, "subtask", subtask);
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const struct tree_rule *rule = &tree->groups[i];
        AUTO_FREE char *text =
            xformat("%d %zu %g %s", rule->by_program, task->scoring.groups[i].member_count,
                    rule->most, rule->flags ?: "");
        run_set(run, "group", text);
    }
}

bool finish_score(const struct toolset *toolset, struct submission_result *result,
                  struct error *error)
{
    const struct task *task = toolset->task;
    struct score *score = &result->score;
    struct grader_call call = {toolset, &toolset->pool->workers[0]};
    if (!task->scoring.score_tree || !score->tests || score->has_judge_error ||
        score->verdict == VERDICT_CE ||
        score_tree_apply(task, result->tests, run_grader, &call, score, error))
        return true;
    if (error->status != STATUS_FINDING)
        return false;
    size_t first = 0;
    while (!score->tests[first].counted)
        first++;
    test_result_rule(&result->tests[first], VERDICT_JE, xstrdup(error->text));
    score->verdict = score->tests[first].verdict = VERDICT_JE;
    score->has_judge_error = true;
    return true;
}
