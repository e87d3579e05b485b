/* One model for a problem (tests still to be made), a pack, and a package of another system.
 * The arena owns every string and array. Paths are usable as they are, and a missing string is
 * NULL. docs/manifest.md gives the meaning of each field. */
#ifndef JUDGE_TASK_TASK_H
#define JUDGE_TASK_TASK_H

#include "core/arena.h"
#include "core/compare.h"
#include "core/folder.h"
#include "core/run_limits.h"
#include "core/text.h"
#include "judge/task/digest.h"
#include "judge/task/rule.h"
#include "judge/task/verdict.h"

/* Opens the path of a program of assize's own library. */
#define LIBRARY_PREFIX "assize:"
/* Checks and draws inputs by the task's description. */
#define DESCRIPTION_PROGRAM LIBRARY_PREFIX "description"

/* Stands in a list of languages for a program or script that needs no building. */
#define EXECUTABLE_LANGUAGE "executable"

enum { NO_GROUP = -1, TASK_MOST_TESTS = 10000, TASK_MOST_GROUPS = 1000 };
enum { TASK_MOST_SHARINGS = 50000 }; /* memberships of tests beyond the first of each */
enum { TASK_MOST_PROCESSES = 16, TASK_MOST_PASSES = 1000 };

enum task_type {
    TASK_BATCH,
    TASK_INTERACTIVE,
    TASK_COMMUNICATION,
    TASK_MULTI_PASS,
    TASK_OUTPUT_ONLY
};
enum io_mode { IO_STDIO, IO_FILES, IO_EITHER };
enum protocol { PROTOCOL_TESTLIB, PROTOCOL_ICPC, PROTOCOL_CMS, PROTOCOL_VERIF, PROTOCOL_SINOL };
enum role {
    ROLE_GENERATOR,
    ROLE_VALIDATOR,
    ROLE_SOLVER,
    ROLE_ORACLE,
    ROLE_REDUCER,
    ROLE_CHECKER,
    ROLE_INTERACTOR,
    ROLE_MANAGER,
    ROLE_COUNT,
};

/* A set of roles is an unsigned with these bits. */
#define ROLE_BIT(role) (1U << (role))
#define JUDGING_ROLES (ROLE_BIT(ROLE_CHECKER) | ROLE_BIT(ROLE_INTERACTOR) | ROLE_BIT(ROLE_MANAGER))

/* How manifests and flags spell these values. NULL-ended, for options_choose. */
extern const char *const task_type_names[];
extern const char *const io_mode_names[];
extern const char *const protocol_names[];
extern const char *const comparison_names[];
extern const char *const role_names[];

struct program {
    const char *source; /* a file, a folder or assize:PATH; NULL if the task has no such program */
    const char *args;
    const char *strict;
    enum protocol protocol;
};

/* The setter's files that are built with each submission. See judge/task/grader.h. */
struct grader {
    struct grader_file {
        const char *path;
        const char *name;     /* relative, beside the submission */
        const char *language; /* the only one that gets it, or OTHER_LANGUAGES; or NULL */
    } * files;
    size_t count;
    const char *module; /* the submission's file name, less its extension; task_complete sets it */
    bool optional;      /* a language that has no files is built alone */
};

/* A slow language gets time * time_factor + extra_time, and memory + extra_memory. */
struct allowance {
    const char *language;
    double time_factor; /* in a task's, a negative field keeps the language table's value */
    int64_t extra_time;
    int64_t extra_memory;
};

/* What a task adds to a language's commands. Each is a line of arguments, or NULL. */
struct language_flags {
    const char *language;
    const char *compile;
    const char *fallback; /* in place of `compile`, for the language's second try */
    const char *run;      /* for an interpreter or a virtual machine */
    const char
        *extension; /* sources that end in it, in just this letter case, are the language's */
};

/* A text, or a file, in one or more of the languages that people read. */
struct translations {
    struct translation {
        const char *language; /* such as "ro"; NULL if it is not given */
        const char *text;
    } * items;
    size_t count;
};

/* A test in a group's list, and the points that it carries there. */
struct member {
    size_t test;
    double points;
};

/* The same, seen from the test. */
struct membership {
    int group;
    double points;
};

struct part {
    int group;            /* an inner group, or NO_GROUP for a test */
    struct member member; /* the test, or the inner group's first */
};

struct group {
    const char *name;
    struct rule rule;
    int parent;   /* an earlier group, or NO_GROUP */
    int *depends; /* other groups */
    size_t depend_count;
    int *includers; /* the groups that name this one under `include` */
    size_t includer_count;
    const char *validate;
    bool has_conditions;             /* the description has a group of this name */
    int spec_group;                  /* and this is its index there */
    struct translations description; /* in Markdown, for the statement */
    bool optional;                   /* was asked for with --with */

    /* Set by task_complete. */
    struct member *members; /* its own tests, without those of the groups that it holds */
    size_t member_count;
    struct part *parts; /* its own tests and the groups in it, in the order of the tests */
    size_t part_count;
    double points; /* the most that it earns */
};

/* What contestants get in place of a sample's own files: in the statement, or as a download. */
enum public_file {
    SHOWN_INPUT,
    SHOWN_ANSWER,
    SHOWN_DIALOGUE, /* lines of the judge after <, of the program after >, and --- between passes */
    HANDED_INPUT,
    HANDED_ANSWER,
    PUBLIC_FILE_COUNT
};

struct test {
    const char *name;      /* "1-sum2" */
    const char *input;     /* NULL in a problem if it is generated */
    const char *answer;    /* NULL if the solver has yet to make it, or an interactor needs none */
    const char *generate;  /* arguments, with ranges expanded and {seed} still in them */
    const char *generator; /* NULL for the task's own */
    size_t occurrence; /* how many tests before it have the same arguments; set by task_complete */
    size_t redraws;    /* how many draws from the description were passed over for this one */
    size_t cover;      /* in a problem, the number of its `cover` from 1; otherwise 0 */
    const char *plan;  /* what that cover makes of it, in words */
    const char *checker_args;            /* added to the checker's or interactor's */
    const struct comparison *comparison; /* NULL for the task's */
    int group;                           /* the first that it is in, or NO_GROUP */
    struct membership *memberships;      /* none unless it is in several: use test_membership */
    size_t membership_count;
    double points;        /* in all of its groups together */
    double full_marks;    /* if not 0, a checker's points are out of this, rather than `points` */
    int64_t time, memory; /* its own limits, or 0 for the task's */
    bool sample;
    const char *public_files[PUBLIC_FILE_COUNT]; /* NULL where it has none */
    const char *player; /* the source that plays a sample's dialogue; NULL for the solver */
    bool has_no_worth;  /* despite its points, a checker's are measured against the answer's */
    struct digest input_digest, answer_digest; /* as stored; empty where not known */

    const char *input_source, *answer_source; /* a problem's hand-written files, once placed */
    struct file_version input_version, answer_version; /* what runs get; set once checked */
};

/* An empty set of verdicts demands nothing. */
struct known_submission {
    const char *file;
    const char *with;   /* the optional group of the pack that this entry is about */
    unsigned verdicts;  /* the submission's verdict is one of these */
    unsigned permitted; /* every test's is */
    unsigned required;  /* some test's is */
    bool has_score;
    bool is_main;   /* the package names it as its model solution */
    bool sets_time; /* a time limit that is derived must leave it room */
    bool untimed;   /* the package says that it has no bearing on the time limit */
    double score;
    struct group_verdict {
        const char *group;
        unsigned verdicts; /* one of the group's worst tests gets one of these */
    } * groups;
    size_t group_count;
};

/* How a submission is run and checked. All of it goes into the key of each run. */
struct running {
    enum task_type type;
    int processes; /* of the submission, which a manager talks to */
    bool fifos;    /* they get the paths of their FIFOs, and do not use the standard streams */
    bool separate_times;  /* each has the whole time limit; otherwise their times add up */
    bool may_fork;        /* by the user's flag alone: no package may loosen the sandbox */
    int passes;           /* the most, in a multi-pass task; otherwise 0 */
    struct limits limits; /* 0 where not given: use task_limits */
    struct allowance *allowances;
    size_t allowance_count;
    struct grader grader;
    struct words defines; /* macros for the compilers of submissions */
    struct language_flags *flags;
    size_t flag_count;
    struct words languages;               /* all that may be handed in; empty for any */
    int64_t source_size;                  /* the most bytes in a submission's sources, or 0 */
    int64_t checker_time, checker_memory; /* 0 for the usual limits */
    enum io_mode io;
    const char *input_name, *output_name;
    struct comparison comparison;
    struct program checker, interactor, manager;
    struct program *more_checkers; /* each must accept an output before the checker sees it */
    size_t more_checker_count;
};

/* How results become a score. */
struct scoring {
    struct group *groups;
    size_t group_count;
    struct group root; /* holds the outermost groups, and the tests that are in none */
    enum checker_points checker_points;
    const char *scorer; /* the source of the program that marks groups, or NULL */
};

/* How the tests are made and verified. */
struct making {
    bool is_unmade; /* a problem, or a package whose tests are made as a problem's are */
    uint64_t seed;
    const struct running *own_running; /* before a contest overrode it; use solver_running */
    /* The path of the input's description, or NULL. See judge/task/description.h. */
    const char *description;
    struct span description_text;
    struct spec *spec;
    int families; /* the version by which it is drawn from */
    struct program generator, validator, solver, oracle, reducer;
    struct program *more_validators; /* every input must pass these as well */
    size_t more_validator_count;
    bool solver_is_known;    /* the package has no solver, so an accepted submission stands in */
    bool validator_left_out; /* the package has a validator that we cannot run */
    struct words stress, oracle_inputs;
    bool stress_is_of_tests; /* the list only repeats the tests' own arguments */
    const char *invalid;
    struct known_submission *submissions;
    size_t submission_count;
    struct time_rule {
        double factor; /* times the slowest run of those that set the time; 0 if none is to be */
        int64_t step;  /* rounded up to a multiple of this */
    } time_rule;       /* until it has been applied, limits.time is only an assumption */
    struct time_margins {
        double right, slow; /* a package's own factors on each side of the limit, or 0 */
    } time_margins;
};

/* What people read. */
struct showing {
    const char *title, *credit, *statement;
    const char *attachments;        /* a file or folder for contestants, such as a sample grader */
    const char *statement_language; /* NULL if it is not given */
    struct translations translations; /* the paths of the other statements */
    const struct node *constants;     /* see judge/task/constants.h; may be NULL */
    const char **dialogues;           /* the paths of samples that are only shown, in order */
    size_t dialogue_count;
};

/* For the user: what an import took or assumed. */
struct note {
    /* Stating the same thing withdraws the note. */
    enum note_kind {
        NOTE_OTHER,
        NOTE_TIME, /* this and the next three say that something is only assumed */
        NOTE_MEMORY,
        NOTE_IO,
        NOTE_POINTS,
        NOTE_CHECKING,
        NOTE_RULES, /* names a file that seems to hold points or limits, and is not read */
    } kind;
    const char *text;
};

/* Where the task came from. */
struct origin {
    enum origin_kind { ORIGIN_PACKAGE, ORIGIN_PROBLEM, ORIGIN_PACK } kind;
    const char *format; /* for people to read: "problem", "pack", or such as "icpc-legacy" */
    const char *folder;
    const char *bundled; /* the name of the bundled problem that this is or came from */
    struct note *notes;
    size_t note_count;
    const char *unused_checker;  /* a program that seems to be the checker; flags must settle it */
    struct temp_folder unpacked; /* holds the files if they came from a zip */
    struct temp_folder renamed;  /* holds a program that needed another name to be built */
};

struct task {
    struct arena arena;
    const char *name;
    struct running running;
    struct scoring scoring;
    struct making making;
    struct showing showing;
    struct origin origin;
    struct test *tests;
    size_t test_count;
};

#define AUTO_TASK __attribute__((cleanup(task_free)))
/* Does nothing to a zeroed task. */
void task_free(struct task *task);

/* The task once its time rule has given this limit. It shares all memory with the first, so free
 * only one of the two. */
struct task task_with_time_limit(const struct task *task, int64_t limit);
/* The limits, with defaults filled in. An allowance, if not NULL, widens them. */
struct limits task_limits(const struct task *task, const struct allowance *allowance);
/* The same for one checked test: an assumed output limit grows to fit its answer. */
struct limits test_limits(const struct task *task, const struct test *test,
                          const struct allowance *allowance);
/* Whether a test is in a group, directly or through the groups that it holds or includes. */
bool task_group_holds(const struct task *task, int group, const struct test *test);
/* The index of the group with this name, or NO_GROUP. */
int task_find_group(const struct task *task, const char *name);
/* The text of the first note of this kind, or NULL. */
const char *task_note(const struct task *task, enum note_kind kind);
/* Gives every test but the samples an equal share of 100. */
void task_share_points(struct task *task);
/* Whether a name will do for a test or for a submission's input or output: no folder, no control
 * character, and short enough to take an extension. */
bool is_plain_file_name(const char *name);
/* Whether a name is a C identifier. */
bool is_macro_name(const char *name);
/* Whether it has the form of en, fil or pt-BR. */
bool is_language_code(const char *code);

/* The program that has a role. Its source is NULL if the task has none. */
const struct program *task_program(const struct task *task, enum role role);
/* The same, for a loader to fill in. */
struct program *task_program_to_set(struct task *task, enum role role);

static inline bool task_has(const struct task *task, enum role role)
{
    return task_program(task, role)->source != NULL;
}

/* Whether anything tells a legal input from an illegal one. */
static inline bool task_validates(const struct task *task)
{
    return task_has(task, ROLE_VALIDATOR) || task->making.description;
}

/* The program that talks to a submission, or else the checker, which the task may lack. */
static inline enum role task_judging_role(const struct task *task)
{
    return task_has(task, ROLE_MANAGER)      ? ROLE_MANAGER
           : task_has(task, ROLE_INTERACTOR) ? ROLE_INTERACTOR
                                             : ROLE_CHECKER;
}

/* A group, or the root for NO_GROUP. */
static inline const struct group *task_group(const struct task *task, int group)
{
    return group == NO_GROUP ? &task->scoring.root : &task->scoring.groups[group];
}

static inline double task_max_score(const struct task *task)
{
    return task->scoring.root.points;
}

/* Whether some group's points stand in for those that derive_best_scores will find. */
bool task_is_unbounded(const struct task *task);

/* The type that its programs and passes imply. */
enum task_type implied_type(const struct running *running);

/* What a type of task means for the rest of assize. Its evaluator knows how to judge it. */
struct type_traits {
    bool takes_program; /* a submission is a program, rather than a set of outputs */
    bool has_outputs;   /* a program runs by itself, and its output can be checked without it */
};
const struct type_traits *traits_of(const struct task *task);

/* The solver's source, or NULL if there is none or a known submission only stands in for it. */
static inline const char *task_own_solver(const struct task *task)
{
    return task->making.solver_is_known ? NULL : task->making.solver.source;
}

/* The files, macros and flags that the solver and the oracle were written for. */
static inline const struct running *solver_running(const struct task *task)
{
    return task->making.own_running ?: &task->running;
}

/* Whether it is declared to pass every test. ICPC's "accepted" allows for partial scores. */
static inline bool known_is_accepted(const struct known_submission *known)
{
    unsigned allowed = known->permitted ? known->permitted : known->verdicts;
    return (allowed & ~VERDICT_BIT(VERDICT_PA)) == VERDICT_BIT(VERDICT_AC) &&
           (!known->required || known->required & VERDICT_BIT(VERDICT_AC));
}

/* At least 1: a test in no group has one membership, of NO_GROUP. */
static inline size_t test_group_count(const struct test *test)
{
    return test->membership_count ? test->membership_count : 1;
}

static inline struct membership test_membership(const struct test *test, size_t index)
{
    return test->membership_count ? test->memberships[index]
                                  : (struct membership){test->group, test->points};
}

/* The points at which a checker that names points gives full credit. Further groups do not raise
 * them. */
static inline double test_worth(const struct test *test)
{
    if (test->has_no_worth)
        return 0;
    return test->full_marks > 0 ? test->full_marks
           : test->points > 0   ? test_membership(test, 0).points
                                : 0;
}

static inline const struct comparison *comparison_of(const struct task *task,
                                                     const struct test *test)
{
    return test->comparison ? test->comparison : &task->running.comparison;
}

#endif
