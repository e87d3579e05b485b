#include "judge/strengthen/batch.h"

#include "core/file.h"
#include "judge/build/compile.h"
#include "judge/strengthen/accepted.h"
#include "judge/strengthen/statements.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    /* A compiler's time grows faster than the size of a function. */
    MOST_MUTANTS = 160,
    FIRST_MUTANTS = 32, /* so that each solution soon has its turn */
    MOST_COPIED_BYTES = 24 * KIB,
    MOST_TRIES = 6,
    LARGEST_PROGRAM = 256 * MIB,
};

/* The caller holds the lock, if workers run. */
static void find_statements(struct strengthening *state, struct accepted *origin)
{
    const struct source_file *source = NULL;
    struct statements statements = {0};
    for (size_t i = 0; i < origin->mutations.count; i++) {
        const struct mutation *mutation = &origin->mutations.items[i];
        struct mutant_plan *plan = &origin->plans[i];
        if (plan->stage != PLAN_SHARE)
            continue;
        if (mutation->source != source)
            statements = list_statements(mutation->source->text, origin->is_wary, &state->arena);
        source = mutation->source;
        const struct span *statement = statement_around(&statements, mutation_extent(mutation));
        if (statement)
            plan->statement = *statement;
        else
            plan->stage = PLAN_ALONE;
    }
}

void plan_batches(struct strengthening *state, struct accepted *origin)
{
    const struct language *language = origin->files.sources.language;
    /* A slow mutant's time is all that counts, and sharing would change it. */
    for (size_t i = 0; i < origin->mutations.count; i++)
        if (syntax_of(language->name) == SYNTAX_C && !language->run &&
            !origin->mutations.items[i].is_slow)
            origin->plans[i].stage = PLAN_SHARE;
    find_statements(state, origin);
}

static size_t most_urgent_to_share(const struct accepted *origin, const struct source_file *source)
{
    size_t best = SIZE_MAX;
    for (size_t i = 0; i < origin->mutations.count; i++)
        if (origin->plans[i].stage == PLAN_SHARE && origin->mutations.items[i].source == source &&
            (best == SIZE_MAX || origin->plans[i].urgency > origin->plans[best].urgency))
            best = i;
    return best;
}

struct batch *gather_batch(struct strengthening *state, struct accepted *origin, size_t mutation)
{
    const struct source_file *source = origin->mutations.items[mutation].source;
    struct batch *batch = arena_keep(&state->arena, xcalloc(1, sizeof *batch));
    batch->origin = origin;
    batch->is_wary = origin->is_wary;
    batch->times = arena_keep(&state->arena, xcalloc(state->task->test_count, sizeof(int64_t)));
    batch->next = state->batches;
    state->batches = batch;
    size_t most = origin->batched < MOST_MUTANTS - FIRST_MUTANTS ? FIRST_MUTANTS + origin->batched
                                                                 : MOST_MUTANTS;
    for (size_t bytes = 0; mutation != SIZE_MAX && bytes < MOST_COPIED_BYTES && batch->count < most;
         mutation = most_urgent_to_share(origin, source)) {
        struct mutant_plan *plan = &origin->plans[mutation];
        plan->stage = PLAN_BUILDING;
        origin->batched++;
        bytes += plan->statement.size;
        *ARENA_APPEND(&state->arena, batch->mutants, batch->count) =
            (struct combined_mutant){&origin->mutations.items[mutation], plan->statement};
    }
    return batch;
}

static struct mutant_plan *plan_of(const struct batch *batch, size_t index)
{
    return &batch->origin->plans[batch->mutants[index].mutation - batch->origin->mutations.items];
}

/* False if the compiler could not be run. */
static bool compile_batch(struct worker *worker, struct strengthening *state, struct batch *batch)
{
    struct accepted *origin = batch->origin;
    struct build_request request = accepted_request(state, origin, origin->path);
    AUTO_PROGRAM_FILES struct program_files files;
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored; /* each mutant will meet it again */
    runnable_free(&batch->runnable);
    combine_mutants(batch->mutants, batch->count, &text);
    if (!program_files_read(&state->pool->languages, &request, &files, &ignored))
        return false;
    /* A grader may have renamed the file, or put its own in its place. */
    size_t index = (size_t)(batch->mutants->mutation->source - origin->files.sources.files);
    if (index >= files.sources.count || files.sources.files[index].of_grader)
        return false;
    files.sources.files[index].text = text.data;
    files.sources.files[index].size = text.size;
    return compile(worker, &files.sources, &request, &batch->runnable, &ignored);
}

/* Marks each mutant that the text names. */
static void find_named(const struct batch *batch, struct span text, bool *is_named)
{
    const char *end = text.start + text.size;
    for (const char *at = text.start;
         (at = memmem(at, (size_t)(end - at), MUTANT_MARK, strlen(MUTANT_MARK)));) {
        at += strlen(MUTANT_MARK);
        size_t number = strtoul(at, NULL, 10);
        if (number >= 1 && number <= batch->count)
            is_named[number - 1] = true;
    }
}

/* Takes out the mutants that the compiler's errors name. False if there are none. */
static bool remove_refused(struct worker *worker, struct batch *batch)
{
    AUTO_FREE bool *is_named = xcalloc(batch->count, sizeof *is_named);
    AUTO_BUFFER struct buffer messages = {0};
    struct error ignored;
    bool is_warning = false;
    size_t count = batch->count;
    file_read(worker->boxes[0]->stderr_path, LARGEST_PROGRAM, &messages, &ignored);
    for (const char *at = buffer_text(&messages); *at; at = text_next_line(at)) {
        AUTO_FREE char *line = xstrndup(at, strcspn(at, "\n"));
        is_warning = strstr(line, " warning: ") || (is_warning && !strstr(line, " error: "));
        if (strstr(line, " error: ") || strstr(line, " required from ") ||
            (!is_warning && strstr(line, " in expansion of ")))
            find_named(batch, span_of(line), is_named);
    }
    /* They move past the end. */
    for (size_t i = count; i-- > 0;)
        if (is_named[i]) {
            struct combined_mutant refused = batch->mutants[i];
            batch->mutants[i] = batch->mutants[--batch->count];
            batch->mutants[batch->count] = refused;
        }
    return batch->count < count;
}

static bool read_marks(struct batch *batch, bool *is_live)
{
    AUTO_BUFFER struct buffer program = {0};
    struct error ignored;
    if (!batch->runnable.ready || batch->runnable.too_large ||
        !file_read(batch->runnable.command.items[0], LARGEST_PROGRAM, &program, &ignored))
        return false;
    const char *mark = memmem(buffer_text(&program), program.size, CHOICE_MARK, sizeof CHOICE_MARK);
    if (!mark)
        return false;
    batch->choice_offset = (size_t)(mark - program.data) + sizeof CHOICE_MARK;
    find_named(batch, (struct span){program.data, program.size}, is_live);
    return true;
}

void build_batch(struct worker *worker, struct strengthening *state, struct batch *batch)
{
    struct accepted *origin = batch->origin;
    size_t gathered = batch->count;
    AUTO_FREE bool *is_live = xcalloc(gathered, sizeof *is_live);
    bool goes_on = accepted_build(worker, state, origin);
    for (int tries = 0; goes_on && tries < MOST_TRIES && batch->count > 0; tries++)
        goes_on = compile_batch(worker, state, batch) && !batch->runnable.ready &&
                  remove_refused(worker, batch);
    bool is_built = read_marks(batch, is_live);
    bool is_last_try = batch->is_wary || batch->count == 0;
    pthread_mutex_lock(&state->lock);
    for (size_t i = 0; i < gathered; i++) {
        struct mutant_plan *plan = plan_of(batch, i);
        plan->stage = is_built      ? (is_live[i] ? PLAN_BUILT : PLAN_TAKEN)
                      : is_last_try ? PLAN_ALONE
                                    : PLAN_SHARE;
        plan->batch = plan->stage == PLAN_BUILT ? batch : NULL;
        plan->number = (uint32_t)i + 1;
        batch->users += plan->stage == PLAN_BUILT;
        origin->mutations_left -= plan->stage == PLAN_TAKEN;
    }
    /* Most likely a macro declares a name, which the braces around its copies then hide. */
    if (!is_built && !is_last_try) {
        origin->is_wary = true;
        find_statements(state, origin);
    }
    pthread_mutex_unlock(&state->lock);
}

bool take_from_batch(struct strengthening *state, const struct mutant_plan *plan,
                     struct runnable *runnable, struct error *error)
{
    const struct runnable *shared = &plan->batch->runnable;
    *runnable =
        (struct runnable){.language = shared->language,
                          .signs = shared->signs,
                          .own_copy = xformat("%s/mutant-XXXXXX", state->pool->scratch.path)};
    AUTO_CLOSE int program = file_open(shared->command.items[0], error);
    if (program < 0)
        return false;
    AUTO_CLOSE int copy = mkostemp(runnable->own_copy, O_CLOEXEC);
    if (copy < 0 || fchmod(copy, 0500) != 0 || !fd_copy(program, copy) ||
        pwrite(copy, &plan->number, sizeof plan->number, (off_t)plan->batch->choice_offset) < 0)
        return fail_errno(error, STATUS_FAULT, "cannot write %s", runnable->own_copy);
    words_add(&runnable->command, runnable->own_copy);
    runnable->key = digest_of(runnable->own_copy, strlen(runnable->own_copy));
    runnable->ready = true;
    return true;
}

int64_t batch_time(struct worker *worker, struct strengthening *state, struct batch *batch,
                   size_t test)
{
    AUTO_TEST_RESULT struct test_result result = {0};
    struct judging judging = {.program = &batch->runnable,
                              .args = batch->origin->args,
                              .test = &state->task->tests[test]};
    if (!batch->times[test])
        batch->times[test] =
            judge_once(worker, state, &judging, &result) == VERDICT_AC ? result.cpu + 1 : -1;
    return batch->times[test] > 0 ? batch->times[test] : 0;
}

void leave_batch(struct batch *batch)
{
    if (batch && --batch->users == 0)
        runnable_free(&batch->runnable);
}
