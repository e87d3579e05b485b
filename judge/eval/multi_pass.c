/* A multi-pass task: a batch or interactive run, again and again, for as long as the ICPC validator
 * leaves an input for another. The validator keeps its folder, and the program keeps nothing. */
#include "core/file.h"
#include "core/path.h"
#include "judge/eval/evaluation.h"
#include "judge/task/test_files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NEXT_INPUT "nextpass.in"
#define LONGEST_RECORD (256 * MIB)

/* Both types of pass run their validator there. */
enum { VALIDATOR_BOX = 1 };

static void add_marked(struct buffer *dialogue, char mark, const char *path)
{
    AUTO_BUFFER struct buffer text = {0};
    box_read_some(path, MIB, false, &text);
    for (const char *line = buffer_text(&text); *line; line = text_next_line(line))
        buffer_format(dialogue, "%c %.*s\n", mark, (int)strcspn(line, "\n"), line);
}

static bool record_pass(const struct evaluation *evaluation, int pass, struct buffer *record,
                        struct error *error)
{
    AUTO_BUFFER struct buffer said = {0};
    if (!evaluation->keep_output || record->size > LONGEST_RECORD)
        return true;
    if (evaluation->as_dialogue && !task_has(evaluation->toolset->task, ROLE_INTERACTOR)) {
        add_marked(&said, '<', evaluation->test->input);
        add_marked(&said, '>', evaluation->keep_output);
    } else {
        box_read_some(evaluation->keep_output, MIB, false, &said);
    }
    if (pass > 1)
        buffer_add_text(record, record->size && record->data[record->size - 1] != '\n' ? "\n---\n"
                                                                                       : "---\n");
    buffer_add(record, buffer_text(&said), said.size);
    return file_write(evaluation->keep_output, buffer_text(record), record->size, error);
}

/* Whether another pass is due. Asking for one that the format forbids is the validator's fault. */
static bool goes_on(const struct task *task, int pass, struct test_result *result)
{
    const char *role = role_names[task_judging_role(task)];
    bool accepted = result->verdict == VERDICT_AC || result->verdict == VERDICT_PA;
    if (result->verdict == VERDICT_WA)
        test_result_set(result, VERDICT_JE,
                        xformat("the %s rejected the answer, yet wrote " NEXT_INPUT, role));
    else if (accepted && pass == task->running.passes)
        test_result_set(
            result, VERDICT_JE,
            xformat("the %s asked for more than %d passes", role, task->running.passes));
    return accepted && pass < task->running.passes;
}

/* The limits are for each pass, so the worst pass is the measure. */
static void keep_worst(struct run_result *run, const struct run_result *earlier)
{
    run->cpu = run->cpu > earlier->cpu ? run->cpu : earlier->cpu;
    run->wall = run->wall > earlier->wall ? run->wall : earlier->wall;
    run->memory = run->memory > earlier->memory ? run->memory : earlier->memory;
}

static bool try_passes(struct worker *worker, const struct evaluation *evaluation,
                       struct attempt *attempt, struct error *error)
{
    const struct task *task = evaluation->toolset->task;
    const struct evaluator *one =
        task_judging_role(task) == ROLE_INTERACTOR ? &interactive_evaluator : &batch_evaluator;
    const struct box *box = worker_box(worker, VALIDATOR_BOX, error);
    /* Every pass's input has the test's name, from which some validators read its number. */
    AUTO_FREE char *folder = path_join(worker->folder, "pass");
    AUTO_FREE char *input = path_join(folder, path_name(evaluation->test->input));
    if (!box || !folder_make(folder, error))
        return false;
    AUTO_FREE char *left = path_join(box->folder, NEXT_INPUT);
    AUTO_BUFFER struct buffer record = {0};
    struct test test = *evaluation->test;
    struct evaluation this_pass = *evaluation;
    /* Even a probe has its passes checked, or there would be no next one. */
    struct attempt given = *attempt;
    given.is_probe = false;
    this_pass.test = &test;
    this_pass.keep_output = attempt->is_probe ? NULL : evaluation->keep_output;
    for (int pass = 1;; pass++) {
        struct run_result earlier = attempt->run;
        test_result_free(&attempt->result);
        *attempt = given;
        attempt->is_later_pass = pass > 1;
        unlink(left);
        bool ran = one->try_once(worker, &this_pass, attempt, error);
        bool is_cut_short = !ran || attempt->took_stdin || attempt->needs_relay;
        ran = is_cut_short ? ran : record_pass(&this_pass, pass, &record, error);
        unlink(input);
        if (is_cut_short || !ran)
            return ran;
        keep_worst(&attempt->run, &earlier);
        AUTO_CLOSE int next = box_open_result(box, NEXT_INPUT);
        if (next < 0 || attempt->disturbance || !goes_on(task, pass, &attempt->result)) {
            if (attempt->result.verdict != VERDICT_AC)
                test_result_remark(&attempt->result, "in pass %d", pass);
            return true;
        }
        test.input = input;
        if (!file_copy(left, input, error) || !file_version_of(input, &test.input_version, error))
            return false;
    }
}

const struct evaluator multi_pass_evaluator = {.try_once = try_passes};
