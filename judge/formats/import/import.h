/* Readers of other systems' packages, and what they share. docs/import.md says what each takes.
 * A reader notes what it assumes or leaves out, and refuses what it would judge wrongly. */
#ifndef JUDGE_FORMATS_IMPORT_IMPORT_H
#define JUDGE_FORMATS_IMPORT_IMPORT_H

#include "judge/task/manifest.h"

struct importer {
    bool (*recognizes)(const char *folder);
    /* task->origin.folder is set, and task->name is that of the folder or archive. */
    bool (*read)(struct task *task, struct error *error);
    const char *defines; /* the macros that its system gives to submissions, separated by blanks */
    const struct language_flags
        *flags; /* its other settings, up to one with no language; or NULL */
};

extern const struct importer bare_importer, cms_importer, icpc_importer, kilonova_importer,
    polygon_importer, sinol_importer, tps_importer;

#define TRY_BARE "--bare takes the tests alone, with the limits that flags give"

void import_note_on(struct task *task, enum note_kind kind, const char *format, ...)
    PRINTF_LIKE(3, 4);
#define import_note(task, ...) import_note_on(task, NOTE_OTHER, __VA_ARGS__)
/* "what: a, b, c", unless there are no names. */
void import_note_names(struct task *task, const char *what, const struct words *names);
/* For `return fail_unsupported(...)`. The feature is a noun, such as "a custom grader". */
#define fail_unsupported(error, place, feature)                                                    \
    fail(error, STATUS_USAGE, "%s: assize cannot judge a task with %s", place, feature)
#define fail_unsupported_at(error, node, feature)                                                  \
    fail_at(error, node, "assize cannot judge a task with %s", feature)

/* A path in the package, which the task owns. */
const char *import_path(struct task *task, const char *name);
/* What a path is called within the package. */
const char *import_name(const struct task *task, const char *path);
/* Whether a file or folder is there. */
bool folder_has(const char *folder, const char *name);
/* The names in a folder, but for hidden ones and an archiver's. None if there is no such folder. */
bool import_list(const char *folder, struct words *names, struct error *error);
/* The path of the first file in the package that one of these shell patterns (NULL-ended) matches,
 * or NULL. Only the part after the last slash may be a pattern. */
const char *import_find(struct task *task, const char *const *patterns);
/* Adds the paths of what in a folder looks like some system's description of a task. */
void import_find_metadata(const char *folder, struct words *paths);
/* Whether a file looks like a note for people about points or limits. */
bool is_note_of_rules(const char *path);
/* Whether a file is a source or an executable, or is a folder, which may hold one. */
bool may_be_program(const char *path);
/* A small text file's lines, trimmed, however it was saved. */
bool import_lines(const char *path, struct words *lines, struct error *error);
/* Adds what follows the mark on each line that has it, in a source or in a folder's sources. A
 * file over 1 MiB is passed over. */
void import_marked_lines(const char *path, const char *mark, struct words *lines);
/* Reads lines of `key=value` as a map. */
bool import_properties(struct task *task, const char *path, struct node *map, struct error *error);
/* A key that is nearly a known one is an error. Any other is only noted, so `known` must hold every
 * key by which the package's own system judges. */
bool import_check_keys(struct task *task, const struct node *map, const char *const *known,
                       struct error *error);
/* A limit above 0, given as a number of units. Leaves the value alone if the key is absent. */
bool import_limit(const struct node *map, const char *key, int64_t unit, int64_t *value,
                  struct error *error);
/* Sets the I/O mode from two file names, of which an empty one means the standard stream. */
bool import_io(struct task *task, const struct node *place, const char *input, const char *output,
               struct error *error);

/* Adds a test in no group. NULL, with an error, past the limit or if a file is missing. `answer`
 * may be NULL. */
struct test *import_add_test(struct task *task, const char *name, const char *input,
                             const char *answer, struct error *error);
/* Adds a test like this one, in no group, and looks for no file. */
struct test *import_copy_test(struct task *task, const struct test *test, struct error *error);
/* Adds a test that has a name, and an `input` or `generate`. The solver makes its answer. */
bool import_add_unmade_test(struct task *task, const struct test *recipe, struct error *error);
/* The words from `first` on, as a line of arguments that the task owns. */
const char *import_arguments(struct task *task, const struct words *words, size_t first);
/* Makes the folders for a changed copy of a program, and gives its path: the program's own name
 * and a suffix, in a temporary folder. NULL, with an error, if that fails. */
const char *import_copy_path(struct task *task, const char *source, const char *suffix,
                             struct error *error);
/* Refuses a package that needs a program which it lacks, or which cannot run here. */
bool import_check_sources(struct task *task, struct error *error);
/* Adds a known submission that passes every test. */
void import_add_accepted(struct task *task, const char *path, bool is_main);
/* Adds a group, and returns its index. NO_GROUP, with an error, past the limit. */
int import_add_group(struct task *task, const char *name, enum aggregation scoring,
                     struct error *error);
/* Adds to the commands of a language that has no flags yet. */
void import_add_flags(struct task *task, const struct language_flags *flags);
/* Lets submissions be in a language. Python brings PyPy with it. */
void import_allow_language(struct task *task, const char *name);
/* Has scores rounded to the decimals under score_precision, or to whole points. */
bool import_rounding(struct task *task, const struct node *settings, enum score_rounding rounding,
                     struct error *error);
/* Makes a group depend on an earlier one. */
void import_add_dependency(struct task *task, int group, int earlier);
/* Gives the tests equal shares of 100, and notes it. */
void import_share_points(struct task *task);

/* Tests that score the worst share among them, as in CMS and Kilonova. Subtasks may overlap. */
struct test_set {
    double points;
    bool *holds;                 /* for each test of the task */
    const char *name, *validate; /* may be NULL */
};
/* Turns subtasks into groups. The task's checker must be known. */
bool import_subtasks(struct task *task, const struct test_set *subtasks, size_t count,
                     struct error *error);

/* Makes it a communication task, with as many processes as the key says. Set `fifos` first. */
bool import_manager(struct task *task, const char *source, const struct node *settings,
                    const char *key, struct error *error);

#endif
