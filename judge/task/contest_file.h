/* The file that describes a contest. It is read without opening anything that it names.
 * docs/contest.md gives the meaning of each key. */
#ifndef JUDGE_TASK_CONTEST_FILE_H
#define JUDGE_TASK_CONTEST_FILE_H

#include "judge/task/digest.h"
#include "judge/task/yaml_tree.h"

enum { CONTEST_FORMAT = 1, CONTEST_MOST_PROBLEMS = 100, CONTEST_MOST_CLASSES = 1000 };

/* judge/formats/override.h applies its settings. */
struct listed_problem {
    const char *path;        /* usable as it is: a folder, a zip or a bundled problem's name */
    const char *written;     /* the path as the file has it */
    const char *starter;     /* the source that everyone was given, usable as it is; or NULL */
    const struct node *node; /* the path alone, or a map of the path and its settings */
    struct node contest;     /* the whole file, whose `languages` and `flags` hold for it too */
    bool is_bare;            /* as with --bare */
    bool may_be_unanswered;
};

enum ruling_kind { RULING_SCORE, RULING_DISQUALIFY, RULING_FILE, RULING_DROP_TEST };

/* A decision of the committee. A field that its kind lacks is NULL. */
struct ruling {
    enum ruling_kind kind;
    const char *contestant, *problem; /* as written */
    double score;
    const char *file; /* usable as it is */
    const char *test;
    struct digest input; /* stands for that test's input; set once its problem is open */
    const char *reason;  /* printable, on one line */
    const char *summary; /* printable, such as "score set to 40" */
    const struct node *node;
};

struct contest_file {
    struct arena arena;
    const char *path; /* NULL if there is no such file */
    struct node root;
    const char *title, *layout, *roster; /* each may be NULL */
    const struct node *roster_columns;   /* a map from id, name and so on to headings; or NULL */
    const char *zip_code_page; /* of names in zips that are not in UTF-8, for iconv; or NULL */
    const char *language;      /* of pupils' pages and the ranking, such as "ro"; or NULL */
    bool is_final;             /* `status: final` */
    bool verdicts_only;        /* `feedback: verdicts` */
    struct listed_problem *problems;
    size_t problem_count;
    const struct node *classes; /* a map from each class to a list of texts; or NULL */
    struct words submissions;   /* usable as they are */
    double bonus;
    bool public_ids;
    struct ruling *rulings;
    size_t ruling_count;
};

#define AUTO_CONTEST_FILE __attribute__((cleanup(contest_file_free)))
/* Does nothing to a zeroed one. */
void contest_file_free(struct contest_file *file);

/* Whether an operand is a file, and neither an archive nor a problem's or pack's own manifest. */
bool names_a_contest(const char *operand);
/* Whether it has settings of its own for any problem. */
bool contest_file_overrides(const struct contest_file *file);
/* On failure the result must still be freed. */
bool contest_file_read(const char *path, struct contest_file *file, struct error *error);

#endif
