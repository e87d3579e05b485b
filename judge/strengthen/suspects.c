#include "judge/strengthen/suspects.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/sandbox/interrupt.h"
#include "judge/strengthen/accepted.h"
#include "judge/strengthen/batch.h"

#include <string.h>
#include <sys/stat.h>

/* Dead code makes no difference to the build, and so is not worth many. */
#define SAME_BUILD_FACTOR 0.3
#define ALIKE_FACTOR 0.15

void forget_tests(struct strengthening *state, struct suspect *suspect)
{
    suspect->passed =
        suspect->passed
            ?: arena_keep(&state->arena, xcalloc(state->task->test_count, sizeof(bool)));
    suspect->tests_left = 0;
    for (size_t i = 0; i < state->task->test_count; i++) {
        suspect->passed[i] = state->wanted && !state->wanted[i];
        suspect->tests_left += !suspect->passed[i];
    }
}

static struct suspect *add_suspect(struct strengthening *state, const char *name)
{
    struct suspect *suspect = arena_keep(&state->arena, xcalloc(1, sizeof *suspect));
    suspect->name = name;
    state->suspects =
        arena_grow(&state->arena, state->suspects, state->suspect_count, sizeof(void *));
    return state->suspects[state->suspect_count++] = suspect;
}

struct suspect *add_program(struct strengthening *state, enum suspect_kind kind, const char *name,
                            const char *path)
{
    struct suspect *program = add_suspect(state, name);
    program->kind = kind;
    program->path = program->saved_source = path;
    program->state = SUSPECT_WAITING;
    return program;
}

static bool is_listed(const struct strengthening *state, const char *path)
{
    struct stat own, other;
    for (size_t i = 0; stat(path, &own) == 0 && i < state->suspect_count; i++)
        if (stat(state->suspects[i]->path, &other) == 0 && own.st_dev == other.st_dev &&
            own.st_ino == other.st_ino)
            return true;
    return false;
}

void add_known_submissions(struct strengthening *state)
{
    const struct task *task = state->task;
    for (size_t i = 0; i < task->making.submission_count; i++) {
        const struct known_submission *known = &task->making.submissions[i];
        if (!known_is_accepted(known) && !known->with && !is_listed(state, known->file))
            add_program(state, SUSPECT_KNOWN, shown_name(task, known->file), known->file);
    }
}

bool build_program(struct worker *worker, struct strengthening *state, struct suspect *program,
                   struct error *error)
{
    struct build_request request = submission_request(state->task, program->path);
    bool built = build(worker, &request, &program->runnable, error);
    if (!built || !program->runnable.ready) {
        program->verdict = VERDICT_CE;
        close_suspect(state, program, built ? SUSPECT_CAUGHT : SUSPECT_VOID);
        return built;
    }
    pthread_mutex_lock(&state->lock);
    program->state = SUSPECT_OPEN;
    pthread_mutex_unlock(&state->lock);
    return true;
}

struct suspect *take_program(struct worker *worker, struct strengthening *state)
{
    struct suspect *program = NULL;
    struct error error;
    pthread_mutex_lock(&state->lock);
    for (size_t i = 0; !program && i < state->suspect_count; i++)
        if (state->suspects[i]->state == SUSPECT_WAITING && !state->suspects[i]->busy)
            program = state->suspects[i];
    if (program)
        program->busy = true;
    pthread_mutex_unlock(&state->lock);
    if (program && !build_program(worker, state, program, &error))
        add_note(state, "%s is left out: %s", program->name, error.text);
    return program;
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

/* Its most urgent mutation that a batch has built, or SIZE_MAX. */
static size_t choose_built(const struct accepted *origin)
{
    size_t best = SIZE_MAX;
    for (size_t i = 0; !origin->is_left_out && i < origin->mutations.count; i++)
        if (origin->plans[i].stage == PLAN_BUILT &&
            (best == SIZE_MAX || origin->plans[i].urgency > origin->plans[best].urgency))
            best = i;
    return best;
}

/* What is built is used up before more is. */
static struct accepted *choose_origin(struct strengthening *state)
{
    struct accepted *origin = NULL;
    for (size_t i = 0; i < state->accepted_count; i++)
        if (choose_built(&state->accepted[i]) != SIZE_MAX)
            return &state->accepted[i];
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
        size_t built = choose_built(origin);
        size_t chosen = built != SIZE_MAX ? built : choose_mutation(origin);
        struct mutant_plan *plan = &origin->plans[chosen];
        if (plan->stage != PLAN_SHARE) {
            struct suspect *mutant = add_suspect(state, origin->name);
            mutant->origin = origin;
            mutant->mutation = &origin->mutations.items[chosen];
            mutant->batch = plan->batch;
            mutant->busy = true;
            forget_tests(state, mutant);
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
    suspect->origin->spent_alone += plan_of(suspect)->batch ? 0 : time;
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
        if (is_alike && mutant->state != SUSPECT_CAUGHT && !mutant->subtasks)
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
    mutant->subtasks = NULL;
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
    const struct accepted *accepted = suspect->origin ?: suspect->solution;
    if (suspect->solution && !accepted_build(worker, state, suspect->solution)) {
        close_suspect(state, suspect, SUSPECT_VOID);
        return VERDICT_NONE;
    }
    judging.program = suspect->solution ? &accepted->runnable : &suspect->runnable;
    judging.args = accepted ? accepted->args : NULL;
    judging.most_time = is_suspect_for_time(suspect) ? 0 : judging.most_time;
    return suspect->verdict = judge_once(worker, state, &judging, &suspect->result);
}
