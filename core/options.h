/* Command-line options, described by a table. */
#ifndef CORE_OPTIONS_H
#define CORE_OPTIONS_H

#include "core/words.h"

enum option_kind {
    OPTION_FLAG,   /* bool */
    OPTION_TEXT,   /* const char * */
    OPTION_TEXTS,  /* struct words, one for each use */
    OPTION_NUMBER, /* long long, within least..most */
    OPTION_RANGE,  /* struct range, written N or LOW..HIGH, within least..most */
    OPTION_CHOICE, /* int, an index into choices */
};

struct range {
    int low;
    int high;
};

struct option_spec {
    const char *name; /* "--size", or "-j --jobs" for two spellings */
    enum option_kind kind;
    void *value; /* left alone unless the option is given */
    long long least;
    long long most;
    const char *const *choices; /* NULL-ended */
};

/* Reads "--name value", "--name=value" and "-j2" from argv[1] on. Other words go to operands, or
 * are an error if that is NULL. */
bool options_parse(int argc, char **argv, const struct option_spec *specs, size_t count,
                   struct words *operands, struct error *error);

/* The index of a word among NULL-ended choices. The error lists them. */
bool options_choose(const char *word, const char *const *choices, int *index, struct error *error);

#endif
