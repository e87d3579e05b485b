/* What a path that names a program holds: sources, or else an executable or script. */
#ifndef JUDGE_BUILD_PROGRAM_FILES_H
#define JUDGE_BUILD_PROGRAM_FILES_H

#include "judge/build/executable.h"
#include "judge/build/sources.h"

/* Which of a language's `compile` and `fallback` to try. */
enum dialects { DIALECTS_BOTH, DIALECTS_FIRST, DIALECTS_FALLBACK };

struct build_request {
    const char *path;              /* a file or a folder; for a setter, also assize:PATH */
    const char *name;              /* whose extension gives the language; NULL for the path */
    const struct running *running; /* for its macros, flags and limits on sources; may be NULL */
    const struct grader *grader;   /* may be NULL */
    bool for_setter;               /* includes are inlined, and the compiler gets roomier limits */
    bool is_variant;               /* ours: it is not cached, and nobody reads a refusal's words */
    enum dialects dialects;        /* for a variant, whose original tells */
    bool sanitized;                /* with the language's `sanitize` arguments, if it has any */
};

struct program_files {
    struct sources sources; /* without a language, `fd` is the program */
    enum file_kind kind;
    int fd;
};

#define AUTO_PROGRAM_FILES __attribute__((cleanup(program_files_free)))
/* What is wrong with the program itself is STATUS_FINDING. Free `files` even then. */
bool program_files_read(const struct languages *languages, const struct build_request *request,
                        struct program_files *files, struct error *error);
void program_files_free(struct program_files *files);
/* The text of a script, tidied. */
bool program_files_script(const struct program_files *files, const char *path, struct buffer *text,
                          struct error *error);

#endif
