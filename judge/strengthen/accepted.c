#include "judge/strengthen/accepted.h"

#include "core/file.h"
#include "core/path.h"
#include "core/pcg32.h"
#include "judge/sandbox/interrupt.h"
#include "judge/source/flatten.h"

#include <math.h>
#include <string.h>

const char *shown_name(const struct task *task, const char *source)
{
    size_t size = strlen(task->origin.folder);
    return strncmp(source, task->origin.folder, size) == 0 && source[size] == '/'
               ? source + size + 1
               : source;
}

static void add_accepted(struct strengthening *state, const char *source, const char *args)
{
    for (size_t i = 0; i < state->accepted_count; i++)
        if (strcmp(state->accepted[i].source, source) == 0)
            return;
    *ARENA_APPEND(&state->arena, state->accepted, state->accepted_count) = (struct accepted){
        .name = shown_name(state->task, source),
        .source = source,
        .path = source,
        .args = args,
        .files.fd = -1,
        .building = PTHREAD_MUTEX_INITIALIZER,
        .dialects = DIALECTS_FIRST,
        .times = arena_keep(&state->arena, xcalloc(state->task->test_count, sizeof(int64_t)))};
}

/* A setter's program may include headers, which its mutants must take along. */
static bool flatten_reference(struct strengthening *state, struct error *error)
{
    struct accepted *reference = state->accepted;
    AUTO_BUFFER struct buffer text = {0};
    if (!can_flatten(reference->source))
        return true;
    reference->path = arena_format(&state->arena, "%s/reference%s", state->pool->folder,
                                   path_extension(reference->source));
    return flatten(reference->source, &text, error) &&
           file_write(reference->path, text.data, text.size, error);
}

/* A weighted shuffle: the likelier mistakes tend to come first, in an order that the seed sets. */
static void order_mutations(struct strengthening *state, struct accepted *accepted)
{
    struct pcg32 random;
    size_t count = accepted->mutations_left = accepted->mutations.count;
    pcg32_seed(&random, state->seed, (uint64_t)(accepted - state->accepted));
    accepted->plans = arena_keep(&state->arena, xcalloc(count + 1, sizeof *accepted->plans));
    for (size_t i = 0; i < count; i++)
        accepted->plans[i].urgency = accepted->mutations.items[i].weight /
                                     sqrt(-log((pcg32_next(&random) + 0.5) / 4294967296.0));
}

bool list_accepted(struct strengthening *state, struct error *error)
{
    const struct task *task = state->task;
    add_accepted(state, task->making.solver.source, task->making.solver.args);
    for (size_t i = 0; i < task->making.submission_count; i++)
        if (known_is_accepted(&task->making.submissions[i]))
            add_accepted(state, task->making.submissions[i].file, NULL);
    if (!flatten_reference(state, error))
        return false;
    for (struct accepted *one = state->accepted; one < state->accepted + state->accepted_count;
         one++) {
        struct build_request request = {.path = one->path}; /* a grader is never mutated */
        struct error ignored;                               /* the build will tell */
        if (!program_files_read(&state->pool->languages, &request, &one->files, &ignored))
            continue;
        if (!state->has_no_mutants)
            one->mutations = list_mutations(&state->rules, &one->files.sources, &state->arena);
        order_mutations(state, one);
    }
    return true;
}

void accepted_free(struct accepted *accepted)
{
    program_files_free(&accepted->files);
    runnable_free(&accepted->runnable);
}

struct build_request accepted_request(const struct strengthening *state,
                                      const struct accepted *accepted, const char *path)
{
    return (struct build_request){.path = path,
                                  .running = &state->task->running,
                                  .grader = &state->task->running.grader,
                                  .is_variant = true,
                                  .dialects = accepted->dialects};
}

static void leave_out(struct strengthening *state, struct accepted *accepted, const char *why)
{
    if (!interrupt_signal() && !atomic_exchange(&accepted->is_left_out, true))
        add_note(state, "%s is left out: %.*s", accepted->name, (int)strcspn(why, "\n"), why);
}

bool is_new_build(struct strengthening *state, const struct runnable *runnable)
{
    struct digest digest = runnable->key;
    struct error ignored;
    if (runnable->language && !runnable->language->run)
        digest_of_file(runnable->command.items[0], &digest, &ignored);
    pthread_mutex_lock(&state->lock);
    bool is_new = !words_contain(&state->builds, digest.hex);
    if (is_new)
        words_add(&state->builds, digest.hex);
    pthread_mutex_unlock(&state->lock);
    return is_new;
}

/* Finds its dialect too, so that no mutant is compiled twice. */
static void build_original(struct worker *worker, struct strengthening *state,
                           struct accepted *accepted)
{
    struct runnable *runnable = &accepted->runnable;
    struct build_request request = accepted_request(state, accepted, accepted->path);
    struct error error;
    build_expect(state->pool, &request, accepted->mutations.count);
    bool built = build(worker, &request, runnable, &error);
    if (built && !runnable->ready && runnable->language && runnable->language->fallback) {
        request.dialects = accepted->dialects = DIALECTS_FALLBACK;
        runnable_free(runnable);
        built = build(worker, &request, runnable, &error);
    }
    if (built && runnable->ready)
        is_new_build(state, runnable);
    else
        leave_out(state, accepted,
                  !built               ? error.text
                  : runnable->language ? "it does not compile"
                                       : "its language is not known");
}

bool accepted_build(struct worker *worker, struct strengthening *state, struct accepted *accepted)
{
    pthread_mutex_lock(&accepted->building);
    if (!accepted->was_built)
        build_original(worker, state, accepted);
    accepted->was_built = true;
    pthread_mutex_unlock(&accepted->building);
    return accepted->runnable.ready && !accepted->is_left_out;
}

int64_t accepted_time(struct worker *worker, struct strengthening *state, struct accepted *accepted,
                      size_t test)
{
    AUTO_TEST_RESULT struct test_result result = {0};
    if (accepted->times[test] || accepted->is_left_out)
        return accepted->is_left_out ? 0 : accepted->times[test];
    struct judging judging = {
        .program = &accepted->runnable, .args = accepted->args, .test = &state->task->tests[test]};
    enum verdict verdict = judge_once(worker, state, &judging, &result);
    if (verdict != VERDICT_AC) {
        AUTO_FREE char *why =
            xformat("it gets %s on the test %s", verdict ? verdict_names[verdict] : "no verdict",
                    judging.test->name);
        leave_out(state, accepted, why);
        return 0;
    }
    if (result.cpu > accepted->slowest)
        accepted->slowest = result.cpu;
    accepted->times[test] = result.cpu + 1;
    return result.cpu + 1;
}

struct timing_run {
    struct strengthening *state;
    struct accepted *accepted;
};

static bool time_test(struct worker *worker, size_t test, void *context, struct error *error)
{
    const struct timing_run *run = context;
    (void)error;
    if (!run->state->wanted || run->state->wanted[test])
        accepted_time(worker, run->state, run->accepted, test);
    return true;
}

bool accepted_passes_tests(struct strengthening *state, struct accepted *accepted)
{
    struct error ignored; /* only Ctrl-C */
    return accepted_build(&state->pool->workers[0], state, accepted) &&
           schedule_each(state->pool, state->task->test_count, time_test,
                         &(struct timing_run){state, accepted}, &ignored) &&
           !accepted->is_left_out;
}

bool choose_reference(struct strengthening *state, struct error *error)
{
    struct task *task = state->task;
    size_t choices = task->making.solver_is_known ? state->accepted_count : 1;
    size_t chosen = 0;
    if (!toolset_open(&state->stress.toolset, state->pool, task, JUDGING_ROLES, error))
        return false;
    while (chosen < choices && !accepted_passes_tests(state, &state->accepted[chosen]))
        chosen++;
    toolset_close(&state->stress.toolset);
    if (!interrupt_check(error))
        return false;
    if (chosen == choices) {
        AUTO_FREE char *notes = words_join(&state->notes, "\n");
        return fail(error, STATUS_USAGE, "no reference passes the tests:\n%s", notes);
    }
    struct accepted reference = state->accepted[chosen];
    state->accepted[chosen] = state->accepted[0];
    state->accepted[0] = reference;
    task->making.solver.source = reference.source;
    return true;
}
