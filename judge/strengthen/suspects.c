#include "judge/strengthen/suspects.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/sandbox/interrupt.h"
#include "judge/strengthen/accepted.h"
#include "judge/strengthen/batch.h"

#include <string.h>

/* Dead code makes no difference to the build, and so is not worth many. */
#define SAME_BUILD_FACTOR 0.3
#define ALIKE_FACTOR 0.15

static void forget_tests(const struct strengthening *state, struct suspect *suspect)
{
    suspect->tests_left = 0;
    for (size_t i = 0; i < state->task->test_count; i++) {
        suspect->passed[i] = state->wanted && !state->wanted[i];
        suspect->tests_left += !suspect->passed[i];
    }
}

static struct suspect *add_suspect(struct strengthening *state, const char *name)
{
    size_t tests = state->task->test_count;
    struct suspect *suspect = arena_keep(&state->arena, xcalloc(1, sizeof *suspect));
    suspect->name = name;
    suspect->passed = arena_keep(&state->arena, xcalloc(tests, sizeof(bool)));
    forget_tests(state, suspect);
    state->suspects =
        arena_grow(&state->arena, state->suspects, state->suspect_count, sizeof(void *));
    return state->suspects[state->suspect_count++] = suspect;
}

static bool build_given(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct strengthening *state = context;
    struct suspect *suspect = state->suspects[index];
    struct build_request request = {.path = suspect->name,
                                    .running = &state->task->running,
                                    .grader = &state->task->running.grader};
    if (!build(worker, &request, &suspect->runnable, error))
        return false;
    if (!suspect->runnable.ready) {
        suspect->verdict = VERDICT_CE;
        close_suspect(state, suspect, SUSPECT_CAUGHT);
    }
    return true;
}

bool add_given_suspects(struct strengthening *state, const struct words *paths, struct error *error)
{
    for (size_t i = 0; i < paths->count; i++)
        add_suspect(state, arena_copy(&state->arena, paths->items[i]));
    return schedule_each(state->pool, paths->count, build_given, state, error);
}

/* Mutants that are built alone cost many times more, and get half of a solution's time. SIZE_MAX if
 * there is none to take. */
static size_t choose_mutation(const struct accepted *origin)
{
    size_t best[2] = {SIZE_MAX, SIZE_MAX};
    for (size_t i = 0; i < origin->mutations.count; i++) {
        const struct mutant_plan *plan = &origin->plans[i];
        size_t *own = &best[plan->stage == PLAN_ALONE];
        if (plan->stage != PLAN_TAKEN && plan->stage != PLAN_BUILDING &&
            (*own == SIZE_MAX || plan->urgency > origin->plans[*own].urgency))
            *own = i;
    }
    bool alone_is_due = 2 * origin->spent_alone < origin->spent;
    return best[alone_is_due] != SIZE_MAX ? best[alone_is_due] : best[!alone_is_due];
}

static struct accepted *choose_origin(struct strengthening *state)
{
    struct accepted *origin = NULL;
    for (struct accepted *one = state->accepted; one < state->accepted + state->accepted_count;
         one++)
        if (!one->is_left_out && (!origin || one->spent < origin->spent) &&
            choose_mutation(one) != SIZE_MAX)
            origin = one;
    return origin;
}

static const struct mutant_plan *plan_of(const struct suspect *mutant)
{
    return &mutant->origin->plans[mutant->mutation - mutant->origin->mutations.items];
}

/* The caller holds the lock, which is let go while a batch is built. */
static struct suspect *add_mutant(struct worker *worker, struct strengthening *state)
{
    for (struct accepted *origin; (origin = choose_origin(state));) {
        size_t chosen = choose_mutation(origin);
        struct mutant_plan *plan = &origin->plans[chosen];
        if (plan->stage != PLAN_SHARE) {
            struct suspect *mutant = add_suspect(state, origin->name);
            mutant->origin = origin;
            mutant->mutation = &origin->mutations.items[chosen];
            mutant->batch = plan->batch;
            mutant->busy = true;
            plan->stage = PLAN_TAKEN;
            origin->mutations_left--;
            return mutant;
        }
        int64_t started = clock_now();
        if (started >= state->deadline || interrupt_signal())
            break;
        struct batch *batch = gather_batch(state, origin, chosen);
        pthread_mutex_unlock(&state->lock);
        build_batch(worker, state, batch);
        pthread_mutex_lock(&state->lock);
        origin->spent += clock_now() - started;
    }
    return NULL;
}

struct suspect *take_mutant(struct worker *worker, struct strengthening *state)
{
    struct error error;
    pthread_mutex_lock(&state->lock);
    struct suspect *mutant = add_mutant(worker, state);
    pthread_mutex_unlock(&state->lock);
    if (!mutant)
        return NULL;
    int64_t started = clock_now();
    if (!mutant->batch || !take_from_batch(state, plan_of(mutant), &mutant->runnable, &error))
        build_alone(worker, state, mutant);
    count_time(state, mutant, started);
    return mutant;
}

void count_time(struct strengthening *state, const struct suspect *suspect, int64_t started)
{
    int64_t time = clock_now() - started;
    if (!suspect->origin)
        return;
    pthread_mutex_lock(&state->lock);
    suspect->origin->spent += time;
    suspect->origin->spent_alone += suspect->batch ? 0 : time;
    pthread_mutex_unlock(&state->lock);
}

void reweigh_line(struct strengthening *state, const struct suspect *mutant, double factor)
{
    struct accepted *origin = mutant->origin;
    const struct mutation *own = mutant->mutation;
    pthread_mutex_lock(&state->lock);
    for (size_t i = 0; i < origin->mutations.count; i++) {
        const struct mutation *other = &origin->mutations.items[i];
        if (origin->plans[i].urgency < 1e-9)
            continue;
        bool is_alike = own->everywhere
                            ? strcmp(other->mistake, own->mistake) == 0
                            : other->replacements->from.start == own->replacements->from.start;
        if (is_alike && mutant->state != SUSPECT_CAUGHT)
            origin->plans[i].urgency *= ALIKE_FACTOR;
        else if (other->line == own->line && other->file == own->file)
            origin->plans[i].urgency *= factor;
    }
    pthread_mutex_unlock(&state->lock);
}

const char *mutant_extension(const struct suspect *mutant)
{
    const struct sources *sources = &mutant->origin->files.sources;
    return sources->count > 1 ? "" : sources->language->extensions.items[0];
}

bool write_mutant(const struct suspect *mutant, const char *path, struct error *error)
{
    const struct sources *sources = &mutant->origin->files.sources;
    AUTO_BUFFER struct buffer text = {0};
    mutation_apply(mutant->mutation, &text);
    if (sources->count == 1)
        return file_write(path, text.data, text.size, error);
    for (const struct source_file *file = sources->files; file < sources->files + sources->count;
         file++) {
        AUTO_FREE char *inner = path_join(path, file->name);
        AUTO_FREE char *folder = path_parent(inner);
        bool is_changed = file == mutant->mutation->source;
        if (!folder_make(folder, error) || !file_write(inner, is_changed ? text.data : file->text,
                                                       is_changed ? text.size : file->size, error))
            return false;
    }
    return true;
}

static void free_build(struct suspect *suspect)
{
    runnable_free(&suspect->runnable);
    leave_batch(suspect->batch);
    suspect->batch = NULL;
}

void build_alone(struct worker *worker, struct strengthening *state, struct suspect *mutant)
{
    free_build(mutant);
    pthread_mutex_lock(&state->lock);
    forget_tests(state, mutant);
    pthread_mutex_unlock(&state->lock);
    if (!accepted_build(worker, state, mutant->origin)) {
        close_suspect(state, mutant, SUSPECT_VOID);
        return;
    }
    AUTO_FREE char *path = xformat("%s/mutant%s", worker->folder, mutant_extension(mutant));
    struct build_request request = accepted_request(state, mutant->origin, path);
    struct error error;
    folder_remove(path);
    bool built =
        write_mutant(mutant, path, &error) && build(worker, &request, &mutant->runnable, &error);
    if (!built)
        add_note(state, "a mutant of %s was left out: %s", mutant->name, error.text);
    bool is_ready = built && mutant->runnable.ready;
    if (is_ready && is_new_build(state, &mutant->runnable))
        return;
    reweigh_line(state, mutant, is_ready ? SAME_BUILD_FACTOR : 2 * SAME_BUILD_FACTOR);
    close_suspect(state, mutant, SUSPECT_VOID);
}

void close_suspect(struct strengthening *state, struct suspect *suspect, enum suspect_state ending)
{
    pthread_mutex_lock(&state->lock);
    suspect->state = ending;
    pthread_mutex_unlock(&state->lock);
    if (ending != SUSPECT_PROVEN)
        free_build(suspect);
}

enum verdict judge_suspect(struct worker *worker, struct strengthening *state,
                           struct suspect *suspect, struct judging judging)
{
    judging.program = &suspect->runnable;
    judging.args = suspect->origin ? suspect->origin->args : NULL;
    judging.most_time = is_suspect_for_time(suspect) ? 0 : judging.most_time;
    return suspect->verdict = judge_once(worker, state, &judging, &suspect->result);
}
