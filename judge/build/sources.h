/* A program's source files, read, tidied and named as its compiler will see them. */
#ifndef JUDGE_BUILD_SOURCES_H
#define JUDGE_BUILD_SOURCES_H

#include "core/text.h"
#include "judge/task/languages.h"

struct sources {
    struct arena arena;
    const struct language *language;
    struct source_file {
        const char *name; /* relative */
        const char *text;
        size_t size;
        bool compiled; /* not a header or a data file */
        bool of_grader;
        bool was_recoded; /* it was not UTF-8, and the text now is */
    } * files;
    size_t count;
    const char *entry;      /* the name of the file where the program starts */
    const char *main_class; /* for a language that runs one */
    bool has_grader;
};

#define AUTO_SOURCES __attribute__((cleanup(sources_free)))
void sources_free(struct sources *sources);

/* A program of one file. Tidies the text. */
void sources_of_text(struct sources *sources, const struct language *language, struct buffer *text);
/* A program of several. What is wrong with the folder itself is STATUS_FINDING. It may have no
 * entry yet, since a grader can bring one. */
bool sources_of_folder(struct sources *sources, const struct languages *languages,
                       const char *folder, struct error *error);
/* STATUS_FINDING if the language needs to be told where the program starts, and that is unclear. */
bool sources_check_entry(const struct sources *sources, struct error *error);
/* Adds a file, or replaces the one of that name. Tidies the text of a source. */
struct source_file *sources_put(struct sources *sources, const char *name, struct buffer *text);
/* Whether it is main.EXT, or the like. */
bool is_entry_name(const struct language *language, const char *name);
/* All files of a folder that has a scripted_language. */
bool sources_of_scripted(struct sources *sources, const struct languages *languages,
                         const char *folder, struct error *error);

bool span_is_utf8(struct span text);
/* Appends each file's digest and name. */
void sources_describe(const struct sources *sources, struct buffer *into);
/* Whether a line such as `#ifndef MACRO` or `{$IFDEF MACRO}` is there. */
bool sources_test_macro(const struct sources *sources, const char *macro);

#endif
