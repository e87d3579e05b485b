/* A contest: who handed in what, how it was judged, and the ranking. The steps, in order:
 * contest_find, contest_grade, contest_rank, then history.h. docs/grading.md has the rules. */
#ifndef JUDGE_CONTEST_CONTEST_H
#define JUDGE_CONTEST_CONTEST_H

#include "judge/contest/journal/kept_sources.h"
#include "judge/contest/settings.h"
#include "judge/eval/toolset.h"
#include "judge/task/contest_file.h"
#include "judge/task/score.h"

struct problem {
    struct task task;
    struct toolset toolset;
    struct setting settings[SETTING_COUNT]; /* before any test was dropped */
};

/* What came of one program on one problem. Identical submissions share one. */
struct judgement {
    struct submission_result result;
    const struct language *language; /* the pool's; NULL if it needs no building */
    const char **hosts;              /* for each test, the machine that timed it, or NULL */
    const struct failing_input *failing_input; /* from --explain; or NULL */
    struct digest key;                         /* of its build; empty if it could not be read */
    bool is_rejudged;                          /* by this grading */
};

/* What a contestant handed in for one problem. */
struct entry {
    const char *file;            /* as shown: a zip stands in it as a folder; NULL for nothing */
    const char *root, *location; /* where it is read, for open_without_links */
    bool is_project;       /* that is a folder, with a copy of the file and those that it needs */
    const char *extension; /* that gives its language; "" for an executable */
    const char *fault;     /* why we cannot tell what was handed in, which is JE */
    const char *doubt;     /* why only the committee can tell; for them alone, with no `file` */
    struct judgement *judgement;       /* NULL for nothing, or outside the shard */
    double bonus;                      /* for handing it in; entry_mark adds it */
    const struct ruling *score_ruling; /* replaces the score, even of nothing; or NULL */
    const struct ruling *file_ruling;  /* chose the file; or NULL */
    bool is_rejudged;                  /* --rejudge names it */
    struct kept_sources sources;       /* as they were graded; the arena owns them */
};

/* What the roster says of someone. Each text is printable, on one line, and NULL if not given. */
struct person {
    const char *id; /* as the roster spells it */
    const char *name, *school, *class_name;
    const char **extras; /* one for each of the contest's extra_columns; never public */
    int line;
};

/* One class, ranked on its own problems. A contest without classes has a single ranking. */
struct ranking {
    const char *class_name;         /* printable; NULL for those of no class */
    bool *has_problem;              /* one for each problem of the contest */
    double max_score;               /* bonuses included */
    struct contestant *contestants; /* a stretch of the contest's, best first; may be empty */
    size_t contestant_count;
};

struct contestant {
    const char *name;    /* of their folder, and so their id in a roster; printable, on one line */
    const char *id;      /* fit for a file name or an address; unique, and fixed by the name */
    int predecessors;    /* how many others had this id in the results folder; set by the history */
    bool is_replacement; /* one of them had it at the last grading, with other submissions */
    struct entry *entries; /* one for each problem */
    struct words notices;  /* what was done about doubtful files; they name nobody else */

    struct person person;
    const struct ranking *ranking;         /* of their class; NULL if is_unknown */
    bool is_unknown;                       /* there is a roster, and it lacks them */
    const struct ruling *disqualification; /* or NULL */

    double total;    /* to two decimals; of the problems that have a score */
    bool incomplete; /* some problem has a JE, or is undecided */
    size_t rank;     /* within their class; 0 if incomplete, unknown or disqualified */
};

/* A score as it was published. */
struct mark {
    enum { MARK_ABSENT, MARK_JUDGE_ERROR, MARK_UNDECIDED, MARK_SCORE } kind;
    double score;
};

/* A changed score or setting, or a ruling made or withdrawn. `id` and `contestant` are "" if it
 * concerns nobody in particular, and `problem` if it concerns no one problem. */
struct change {
    const char *time; /* UTC, as 2030-01-31T09:00:00Z */
    const char *id, *contestant, *problem;
    struct mark before, after;
    const char *ruling; /* such as "score set to 40" or "withdrawn: disqualified"; or NULL */
    const char *reason; /* the committee's, which is not for the public; or NULL */
};

struct contest {
    struct arena arena;
    struct contest_file file; /* its title, bonus and rulings; zeroed if there is none */
    struct problem *problems;
    size_t problem_count;

    struct words folders;       /* canonical; they hold the contestants */
    struct temp_folder scratch; /* for what is unpacked or copied */
    struct words cp437_folders; /* unpacked from zips whose code page nobody stated */
    struct words notices;       /* those that belong to no one contestant */
    struct contestant *contestants;
    size_t contestant_count;

    /* Once ranked, the contestants stand ranking by ranking. The unknown and the disqualified come
     * last and are in no ranking, so whatever is public goes through `rankings` alone. */
    struct ranking *rankings;
    size_t ranking_count;
    struct person *roster; /* NULL if there is none; read before the contestants are found */
    size_t roster_count;
    const char *roster_path;
    struct roster_id *roster_ids; /* the ids and aliases, for roster_find */
    size_t roster_id_count;
    struct words extra_columns; /* the roster's headings that mean nothing to us */
    struct person *absentees;   /* in the roster, with no folder; they are not contestants */
    size_t absentee_count;

    struct judgement *judgements;
    size_t judgement_count;
    struct words hosts;       /* that timed the runs in use */
    const char *source_store; /* the folder of kept sources; NULL in a shard, which keeps none */
    bool public_ids;          /* by the flag; the file has a key for it too */

    struct similar_pair *similar; /* see similar.h */
    size_t similar_count;

    struct change *changes; /* oldest first */
    size_t change_count;
    size_t old_change_count; /* those that earlier gradings found */
};

#define AUTO_CONTEST __attribute__((cleanup(contest_free)))
/* Frees the problems too. Does nothing to a zeroed contest. */
void contest_free(struct contest *contest);

struct whereabouts {
    const struct words *submissions; /* folders or zips; at least one */
    const char *layout;              /* or NULL */
    const char *results;             /* the output folder, which is nobody's submission */
};

/* Finds the contestants and their files, as docs/submissions.md says. The problems and any roster
 * must be loaded. Follows no link. */
bool contest_find(struct contest *contest, const struct languages *languages,
                  const struct whereabouts *where, struct error *error);

struct shard {
    long long index, count; /* from 1; both 0 for the whole contest */
};

struct grading {
    const char *journal; /* the folder */
    struct shard shard;
    bool lazy; /* skip the tests that can no longer change a score */
    /* Called by any worker after each run. May be NULL. */
    void (*progress)(void *context, size_t done, size_t total);
    void *context;

    size_t built, ran, recalled, damaged; /* set by contest_grade; the last counts records */
};

/* Gives each entry its scored judgement, running only what the journal lacks. The toolsets must be
 * open. A fault that concerns one submission becomes its JE. */
bool contest_grade(struct contest *contest, struct pool *pool, struct grading *grading,
                   struct error *error);

/* With every problem. It moves the earlier rankings. */
struct ranking *contest_add_ranking(struct contest *contest, const char *class_name);
/* Adds up the totals, sorts the contestants and fills the rankings, each with the best first and
 * the incomplete last. */
void contest_rank(struct contest *contest);

/* The roster's name for them, or else their folder's. */
const char *contestant_full_name(const struct contestant *contestant);
/* False for the unknown and the disqualified. */
bool contestant_is_ranked(const struct contestant *contestant);
/* Whether their class was set the problem. */
bool contestant_has_problem(const struct contestant *contestant, size_t problem);

/* With the bonus, and after any ruling. */
struct mark entry_mark(const struct entry *entry);
/* The message of the entry's first JE, or NULL if it has none. */
const char *entry_judge_error(const struct entry *entry);
/* Its doubt, unless a ruling has settled that; or NULL. */
const char *entry_doubt(const struct entry *entry);
size_t contest_judge_errors(const struct contest *contest);
/* How many entries have a doubt that no ruling has settled. */
size_t contest_undecided(const struct contest *contest);
/* Both include the bonus. */
double problem_max_score(const struct contest *contest, size_t problem);
double contest_max_score(const struct contest *contest);

/* The contest's own copy of a host's name, which is added to its list. */
const char *contest_host(struct contest *contest, const char *host);
/* Adds a notice, made printable. */
void add_notice(struct words *notices, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
