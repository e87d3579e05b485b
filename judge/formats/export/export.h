/* Turns a task into the package of another contest system. docs/export.md says what each holds. */
#ifndef JUDGE_FORMATS_EXPORT_EXPORT_H
#define JUDGE_FORMATS_EXPORT_EXPORT_H

#include "judge/formats/export/bundle.h"
#include "judge/task/languages.h"

enum export_format {
    EXPORT_ICPC_LEGACY,
    EXPORT_ICPC_2025,
    EXPORT_KILONOVA,
    EXPORT_CMS,
    EXPORT_DOMJUDGE,
    EXPORT_CONTESTANTS
};
enum export_type { EXPORT_SCORING, EXPORT_PASS_FAIL, EXPORT_USUAL_TYPE };

/* NULL-ended, for options_choose. */
extern const char *const export_format_names[];
extern const char *const export_type_names[];

/* What an export must know from the floor above. */
struct toolchain {
    void *context;
    const struct languages *languages;
    /* Fails, with the compiler's words, unless a file of this name and text builds. */
    bool (*build)(void *context, const char *name, const char *text, struct error *error);
    /* Whether a test's input would be legal in a group. */
    bool (*validate)(void *context, const struct test *test, int group, bool *legal,
                     struct error *error);
    struct allowance (*allowance_of)(void *context, const char *source);
};

struct export_request {
    enum export_format format;
    enum export_type type; /* for the ICPC formats */
    const char *language;  /* of the main statement; NULL for the first */
    const char *starter;   /* for contestants, from the contest file; or NULL */
    struct toolchain toolchain;
};

/* Lists the package's files, and notes for the user what differs from the task. Fails, with
 * STATUS_USAGE, if that system could not judge the task correctly. The tests' files must have been
 * checked. */
bool export_task(const struct task *task, const struct export_request *request,
                 struct bundle *bundle, struct words *notes, struct error *error);

#endif
