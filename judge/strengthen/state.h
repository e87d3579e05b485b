/* All that the steps of strengthening share. While workers run, `lock` guards the lists and the
 * counts, and a suspect belongs to the worker that marked it busy. */
#ifndef JUDGE_STRENGTHEN_STATE_H
#define JUDGE_STRENGTHEN_STATE_H

#include "core/file.h"
#include "judge/build/build.h"
#include "judge/strengthen/combine.h"
#include "judge/stress/trial.h"

/* Mutants of one source that share a build. */
struct batch {
    struct accepted *origin;
    struct combined_mutant *mutants;
    size_t count;
    bool is_wary; /* as its origin was */
    struct runnable runnable;
    size_t choice_offset;   /* in the executable */
    _Atomic int64_t *times; /* on each test, with no mutant chosen; 0 until known, -1 if it fails */
    atomic_size_t users;
    struct batch *next;
};

/* How and when a mutation is to become a suspect. */
struct mutant_plan {
    enum {
        PLAN_ALONE,    /* it needs a build of its own */
        PLAN_SHARE,    /* it waits for a batch */
        PLAN_BUILDING, /* its batch is being built */
        PLAN_BUILT,
        PLAN_TAKEN, /* it is a suspect, does not compile, or is in code that cannot run */
    } stage;
    double urgency;
    struct span statement; /* that a batch has a copy of */
    struct batch *batch;
    uint32_t number; /* in the batch */
};

/* The reference or another accepted solution. It has a say on each witness, and has mutants. */
struct accepted {
    const char *name;   /* to show */
    const char *source; /* as the task names it */
    const char *path;   /* to build */
    const char *args;
    struct program_files files;
    struct mutations mutations;
    struct mutant_plan *plans; /* one for each */
    size_t mutations_left;
    int64_t spent, spent_alone; /* on its mutants; and on those of them that share no build */
    size_t batched;             /* how many have been gathered into batches */
    bool is_wary;               /* a batch has failed, so larger parts are copied */

    pthread_mutex_t building;
    bool was_built;
    enum dialects dialects;
    struct runnable runnable;
    _Atomic int64_t *times;  /* on each test; 0 until it has passed it */
    _Atomic int64_t slowest; /* of those */
    bool has_dissented;      /* a fault shows it differing from the reference */
    atomic_bool is_left_out; /* it does not build or pass the tests here */
};

/* A legal input that the reference has answered, or one of the task's tests. */
struct candidate {
    struct test test;        /* its group is one that it fits */
    const struct test *like; /* a scored test of that group; NULL if none is known */
    enum { AGREEMENT_UNKNOWN, AGREEMENT_REACHED, AGREEMENT_REFUSED } agreement;
    struct recipe line; /* that makes it, with no {seed} left; its `args` are NULL if none does */
    const struct planned_input *plan; /* if it was drawn from a description */
    int64_t solving;                  /* the time that its answer took, by the clock */
    _Atomic int64_t reference_time;   /* CPU time; 0 until known */
    struct {
        atomic_bool is_known, fits;
    } * in_groups;   /* for each group; NULL until one is asked about */
    bool is_lasting; /* one of the first extremes, which later suspects need too */
    bool is_witness;
    bool is_gone;      /* to make room */
    bool is_cut_short; /* there was no time to shrink it further */
    int narrowest_group;
    const char *saved_input, *saved_answer;
};

/* A larger witness is kept as the line that makes it, if there is one. */
enum { LARGEST_KEPT_FILE = 16 * KIB };

/* Small inputs find the most for their cost, but only large ones overflow. */
enum input_size { INPUT_SMALL, INPUT_LARGE, INPUT_SIZES };

enum suspect_state {
    SUSPECT_OPEN,    /* it has passed all that it was tried on */
    SUSPECT_RETIRED, /* so too, but it is tried no more */
    SUSPECT_CAUGHT,
    SUSPECT_PROVEN,
    SUSPECT_VOID,    /* it does not build, is the same as another, or cannot be judged */
    SUSPECT_WAITING, /* a program that is not yet built */
};

enum suspect_kind {
    SUSPECT_MUTANT,
    SUSPECT_NAMED,      /* by the user */
    SUSPECT_KNOWN,      /* a submission of the task that is not declared accepted */
    SUSPECT_CONTESTANT, /* it won points in a results folder */
    SUSPECT_ACCEPTED,   /* it may be too slow, which is a fault and no gap */
};

/* A mutant, or a whole program. */
struct suspect {
    enum suspect_kind kind;
    const char *name;
    const char *path;                /* of a program */
    struct accepted *origin;         /* NULL for a program */
    const struct mutation *mutation; /* likewise */
    struct accepted *solution;       /* of SUSPECT_ACCEPTED, which is run in its place */
    struct batch *batch;             /* while its program is a copy of that one */
    struct runnable runnable;
    enum suspect_state state;
    bool busy;
    bool *passed; /* each test, or need not */
    size_t tests_left;
    bool *subtasks; /* NULL until it fails a test; then, for each group, if it may win it */

    int64_t screened, searched[INPUT_SIZES]; /* the time that it has had */
    size_t next_candidate[INPUT_SIZES], next_witness, next_test;
    struct candidate *slowest; /* NULL unless it is clearly slower than the reference on one */
    int64_t excess;            /* by so much */
    size_t vain_draws;         /* of large inputs, since that was found */
    int false_leads;
    struct candidate *lead; /* which it failed; the witness, once it is proven */
    struct test_result result;
    enum verdict verdict;
    const char *saved_source;
};

/* A legal input on which the problem's own programs fail or differ. */
struct problem_fault {
    const char *program; /* NULL if they differ, and nothing says which is right */
    const char *what;
    struct candidate *input;
    /* If accepted solutions differ: those that give each answer. */
    struct given_answer {
        const char *text; /* its start, or the verdict of a run that gave none */
        const char **programs;
        size_t count;
    } * answers;
    size_t answer_count;
};

struct strengthen_progress {
    void (*show)(void *context);
    void *context;
};

struct strengthening {
    /* Set by the caller. */
    struct pool *pool;
    struct task *task;
    const bool *wanted; /* the tests of `group`; NULL for all */
    int group;
    uint64_t seed;
    int64_t duration;
    bool has_no_mutants;
    size_t most_gaps; /* 0 for no limit */
    struct strengthen_progress progress;

    struct stress stress;
    struct arena arena;
    pthread_mutex_t lock;
    int64_t started, deadline, ended;
    bool mutants_are_due; /* the programs have had their turn */
    struct mutation_rules rules;
    struct accepted *accepted; /* the reference first */
    size_t accepted_count;
    struct suspect **suspects;
    size_t suspect_count;
    struct batch *batches;
    struct words builds; /* the digests of all that was built */
    size_t *catches;     /* how many mutants each test has caught */
    struct candidates *candidates;
    struct candidate **witnesses;
    size_t witness_count;
    struct problem_fault *faults;
    size_t fault_count;
    struct words notes; /* for the user */

    struct runnable sanitized; /* the reference */
    bool sanitizer_was_built;
    int64_t oracle_reach; /* the size of the largest input that it is trusted on; 0 until known */
    size_t inputs_tried;
};

/* Of the suspects of one kind. Those that are void count nowhere. */
struct suspect_counts {
    size_t caught, unproven, proven;
    size_t unfinished; /* they passed the tests that there was time for */
    size_t untried;
    size_t gaps; /* the proven suspects of every kind */
};

struct suspect_counts count_suspects(const struct strengthening *state, enum suspect_kind kind);
/* Whether it passes every test, and no input tells it from the reference. For a whole program, the
 * tests of one subtask are enough. */
bool suspect_is_unproven(const struct suspect *suspect);

/* A mutant that fails a test counts as caught, unless it is proven wrong in a subtask that it wins.
 */
static inline bool is_subtask_mutant(const struct suspect *suspect)
{
    return suspect->origin && suspect->subtasks;
}

/* Whether to look for inputs that make it slow. It always gets the task's whole time limit. */
static inline bool is_suspect_for_time(const struct suspect *suspect)
{
    return !suspect->mutation || suspect->mutation->is_slow;
}

/* Whether it is searched before any mutant. A known submission is meant to win some subtasks. */
static inline bool comes_first(const struct suspect *suspect)
{
    return !suspect->origin && !suspect->solution &&
           (suspect->kind != SUSPECT_KNOWN || !suspect->subtasks);
}

/* Adds a note, unless it is there already. Takes the lock. */
void add_note(struct strengthening *state, const char *format, ...) PRINTF_LIKE(2, 3);

struct judging {
    const struct runnable *program;
    const char *args;
    const struct test *test;
    int64_t most_time; /* 0 for the task's own limit */
    bool lenient;
    bool once;               /* a TLE is not run again */
    const char *keep_output; /* a path, or NULL */
};

/* VERDICT_NONE if it cannot be judged, which leaves a note unless Ctrl-C was the cause. The result
 * is the caller's to free. */
enum verdict judge_once(struct worker *worker, struct strengthening *state,
                        const struct judging *judging, struct test_result *result);

/* Whether a verdict shows a program wrong. */
static inline bool is_failure(enum verdict verdict)
{
    return verdict_falls_short(verdict) && verdict != VERDICT_CE && verdict != VERDICT_JE;
}

#endif
