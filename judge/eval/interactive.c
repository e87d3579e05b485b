/* An interactive task: the program talks to an interactor, which rules or leaves that to a checker.
 */
#include "core/file.h"
#include "core/path.h"
#include "judge/eval/check.h"
#include "judge/eval/dialogue.h"
#include "judge/eval/explain.h"
#include "judge/eval/protocol.h"
#include "judge/run/ending.h"

enum { PROGRAM_BOX, INTERACTOR_BOX, CHECKER_BOX };

struct interactor_reply {
    struct protocol_call call;
    struct test_result *result;
};

static bool hear_reply(const struct run_result *interactor, void *context)
{
    struct interactor_reply *reply = context;
    protocol_read_verdict(&reply->call, interactor, reply->result);
    return reply->result->verdict == VERDICT_WA || reply->result->verdict == VERDICT_JE;
}

static bool converse(struct worker *worker, const struct evaluation *evaluation,
                     struct attempt *attempt, struct dialogue *dialogue, struct error *error)
{
    AUTO_LAUNCH struct launch launch = {0};
    AUTO_BUFFER struct buffer transcript = {0};
    struct interactor_reply reply = {{.toolset = evaluation->toolset,
                                      .role = ROLE_INTERACTOR,
                                      .box = worker_box(worker, INTERACTOR_BOX, error),
                                      .keeps_files = attempt->is_later_pass},
                                     &attempt->result};
    bool keeps = evaluation->keep_output && !attempt->is_probe;
    struct dialogue_request request = {.submission = {&launch, worker->boxes[PROGRAM_BOX]},
                                       .interactor = {&reply.call.launch, reply.call.box},
                                       .is_over = hear_reply,
                                       .context = &reply,
                                       .relayed = attempt->relayed,
                                       .transcript = keeps ? &transcript : NULL};
    launch_prepare(&launch, evaluation->program, &attempt->limits, evaluation->toolset->task);
    bool ran = reply.call.box && launch_add_arguments(&launch, evaluation->args, error) &&
               protocol_prepare(&reply.call, evaluation->test, NULL, error) &&
               box_clean(worker->boxes[PROGRAM_BOX], error) &&
               dialogue_run(&request, dialogue, error);
    protocol_call_free(&reply.call);
    return ran && (!keeps || file_write(evaluation->keep_output, buffer_text(&transcript),
                                        transcript.size, error));
}

static bool rule_on_silence(const struct turn_findings *turns, struct attempt *attempt)
{
    if (attempt->run.stop != STOP_WALL || !(turns->silent || turns->deadlocked))
        return false;
    rule_on_lateness(turns, "interactor", attempt);
    return true;
}

static bool has_checker_after(const struct task *task)
{
    return task_has(task, ROLE_CHECKER) && task->running.interactor.protocol == PROTOCOL_TESTLIB;
}

/* A testlib interactor leaves a result for the checker. The answer is what it leaves after talking
 * to the solver. */
static bool pass_on_result(struct worker *worker, const struct evaluation *evaluation,
                           struct attempt *attempt, struct error *error)
{
    const struct box *box = worker->boxes[INTERACTOR_BOX];
    AUTO_FREE char *path = path_join(box->folder, INTERACTOR_RESULT);
    AUTO_CLOSE int written = box_open_result(box, INTERACTOR_RESULT);
    if (written < 0 && !file_write(path, "", 0, error))
        return false;
    return evaluation->make_answer ? file_copy(path, evaluation->make_answer, error)
                                   : check_output(worker, CHECKER_BOX, evaluation->toolset,
                                                  evaluation->test, path, attempt, error);
}

static bool try_interactive(struct worker *worker, const struct evaluation *evaluation,
                            struct attempt *attempt, struct error *error)
{
    struct dialogue dialogue;
    if (!converse(worker, evaluation, attempt, &dialogue, error))
        return false;
    enum verdict ruled = attempt->result.verdict;
    attempt->run = dialogue.submission;
    attempt->needs_relay = dialogue.needs_relay;
    if (dialogue.needs_relay)
        return true;
    if (dialogue.turns.stalled)
        test_result_set(&attempt->result, VERDICT_JE,
                        xstrdup("the interactor kept the program waiting too long"));
    bool is_decided = dialogue.turns.stalled || ruled == VERDICT_JE ||
                      (ruled == VERDICT_WA && !dialogue.interactor_saw_end) ||
                      rule_on_silence(&dialogue.turns, attempt) ||
                      explain_failure(worker->boxes[PROGRAM_BOX], evaluation->program, attempt);
    if (!is_decided && ruled == VERDICT_AC && !attempt->is_probe &&
        has_checker_after(evaluation->toolset->task) &&
        !pass_on_result(worker, evaluation, attempt, error))
        return false;
    if (was_killed_by_another(&dialogue.interactor))
        attempt->disturbance =
            "the interactor was killed, each time; is the machine short of memory?";
    else if (dialogue.turns.held_up && attempt->result.verdict != VERDICT_AC)
        attempt->disturbance =
            "the dialogue was held up, each time, by a pause, a busy machine or a slow interactor";
    return true;
}

const struct evaluator interactive_evaluator = {.try_once = try_interactive,
                                                .needs_answers = has_checker_after};
