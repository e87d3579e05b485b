/* A communication task, as in CMS: a manager talks to one or more processes of the program, each in
 * a box of its own, and rules. */
#include "core/file.h"
#include "judge/eval/exchange.h"
#include "judge/eval/explain.h"
#include "judge/eval/protocol.h"
#include "judge/run/ending.h"
#include "judge/task/units.h"

struct manager_reply {
    struct protocol_call call;
    struct test_result *result;
};

static bool hear_reply(const struct run_result *manager, void *context)
{
    struct manager_reply *reply = context;
    protocol_read_verdict(&reply->call, manager, reply->result);
    return reply->result->verdict == VERDICT_WA || reply->result->verdict == VERDICT_JE;
}

static bool prepare_process(struct worker *worker, const struct evaluation *evaluation,
                            const struct limits *limits, int index, struct party *process,
                            struct error *error)
{
    const struct task *task = evaluation->toolset->task;
    launch_prepare(process->launch, evaluation->program, limits, task);
    process->box = worker_box(worker, box_of_process(index), error);
    if (task->running.fifos) {
        words_take(&process->launch->command, exchange_fifo_name(index, false));
        words_take(&process->launch->command, exchange_fifo_name(index, true));
    }
    if (task->running.processes > 1)
        words_take(&process->launch->command, xformat("%d", index));
    return process->box && box_clean(process->box, error) &&
           launch_add_arguments(process->launch, evaluation->args, error);
}

static bool communicate(struct worker *worker, const struct evaluation *evaluation,
                        struct attempt *attempt, struct exchange *exchange, struct error *error)
{
    const struct task *task = evaluation->toolset->task;
    struct launch launches[TASK_MOST_PROCESSES] = {0};
    AUTO_BUFFER struct buffer transcript = {0};
    AUTO_WORDS struct words fifos = {0};
    struct manager_reply reply = {{.toolset = evaluation->toolset,
                                   .role = ROLE_MANAGER,
                                   .box = worker_box(worker, MANAGER_BOX, error)},
                                  &attempt->result};
    bool keeps = evaluation->keep_output && !attempt->is_probe;
    struct exchange_request request = {.manager = {&reply.call.launch, reply.call.box},
                                       .count = task->running.processes,
                                       .fifos = task->running.fifos,
                                       .is_over = hear_reply,
                                       .context = &reply,
                                       .transcript = keeps ? &transcript : NULL};
    bool ran = reply.call.box != NULL;
    for (int i = 0; ran && i < request.count; i++) {
        words_take(&fifos, exchange_fifo_name(i, true));
        words_take(&fifos, exchange_fifo_name(i, false));
        request.processes[i].launch = &launches[i];
        ran =
            prepare_process(worker, evaluation, &attempt->limits, i, &request.processes[i], error);
    }
    ran = ran && protocol_prepare_manager(&reply.call, evaluation->test, &fifos, error) &&
          exchange_run(&request, exchange, error);
    for (int i = 0; i < request.count; i++)
        launch_free(&launches[i]);
    protocol_call_free(&reply.call);
    return ran && (!keeps || file_write(evaluation->keep_output, buffer_text(&transcript),
                                        transcript.size, error));
}

/* Where a limit is for each process, as that on memory always is, the largest use is the measure.
 */
static void add_up(const struct exchange *exchange, const struct running *running,
                   struct run_result *sum)
{
    sum->cpu = 0;
    for (int i = 0; i < running->processes; i++) {
        const struct run_result *run = &exchange->processes[i];
        int64_t cpu = run->cpu + (running->separate_times ? 0 : sum->cpu);
        sum->cpu = cpu > sum->cpu ? cpu : sum->cpu;
        sum->wall = run->wall > sum->wall ? run->wall : sum->wall;
        sum->memory = run->memory > sum->memory ? run->memory : sum->memory;
    }
}

static void rule_on_processes(const struct worker *worker, const struct evaluation *evaluation,
                              const struct exchange *exchange, struct attempt *attempt)
{
    int count = evaluation->toolset->task->running.processes;
    if (exchange->failed >= 0) {
        attempt->run = exchange->processes[exchange->failed];
        explain_failure(worker->boxes[box_of_process(exchange->failed)], evaluation->program,
                        attempt);
        if (count > 1)
            test_result_remark(&attempt->result, "in process %d", exchange->failed);
        add_up(exchange, &evaluation->toolset->task->running, &attempt->run);
    } else if (exchange->turns.late) {
        rule_on_lateness(&exchange->turns, "manager", attempt);
    } else if (attempt->run.cpu > attempt->limits.time) {
        test_result_set(&attempt->result, VERDICT_TLE,
                        xformat("the program's %d processes together ran past the time limit of %s",
                                count, time_words(attempt->limits.time).text));
    }
}

static bool try_communication(struct worker *worker, const struct evaluation *evaluation,
                              struct attempt *attempt, struct error *error)
{
    struct exchange exchange;
    if (!communicate(worker, evaluation, attempt, &exchange, error))
        return false;
    attempt->run = exchange.processes[0];
    add_up(&exchange, &evaluation->toolset->task->running, &attempt->run);
    if (exchange.turns.stalled)
        test_result_set(&attempt->result, VERDICT_JE,
                        xstrdup("the manager kept the program waiting too long"));
    else if (!exchange.ended_by_manager)
        rule_on_processes(worker, evaluation, &exchange, attempt);
    if (was_killed_by_another(&exchange.manager))
        attempt->disturbance = "the manager was killed, each time; is the machine short of memory?";
    else if (exchange.turns.held_up && attempt->result.verdict != VERDICT_AC)
        attempt->disturbance =
            "the dialogue was held up, each time, by a pause, a busy machine or a slow manager";
    return true;
}

const struct evaluator communication_evaluator = {.try_once = try_communication};
