/* A setter's program as one text, and the adapters that go around it. */
#ifndef JUDGE_FORMATS_EXPORT_SOURCE_H
#define JUDGE_FORMATS_EXPORT_SOURCE_H

#include "judge/formats/export/plan.h"

/* An adapter can be put around any but SOURCE_OTHER. */
enum source_kind { SOURCE_C, SOURCE_CPP, SOURCE_PYTHON, SOURCE_OTHER };

struct source {
    enum source_kind kind;
    const char *path;
    const char *text; /* flattened; for SOURCE_OTHER, only to be searched */
    enum protocol protocol;
    const char *args;
};

/* A folder with one source file counts as that file. */
bool source_load(struct export_plan *plan, const struct program *program, struct source *source,
                 struct error *error);
/* Whether the program, testlib.h aside, holds this text. */
bool source_mentions(const struct source *source, const char *text);
/* ".c", ".cpp" or ".py", and otherwise that of its path. */
const char *source_extension(const struct source *source);

/* Adds it as `stem` and its extension, or a Java file under its own name in the folder `stem`.
 * Fails if C or C++ does not build. */
bool source_add(struct export_plan *plan, const struct source *source, const char *stem,
                struct error *error);
/* Makes C into C++ if it builds as such. */
void source_prefer_cpp(struct export_plan *plan, struct source *source);

#endif
