/* Reads an input, and refuses any that is illegal. */
#ifndef GEN_JOC6_READER_H
#define GEN_JOC6_READER_H

#include "core/error.h"
#include "core/text.h"
#include "gen/joc6/town.h"

struct joc6_rules {
    int min_size;
    int max_size;
    int max_sets;
    bool strict; /* demands the canonical layout */
};

/* The statement's limits, in any layout. */
struct joc6_rules joc6_statement_rules(void);

typedef void joc6_set_visitor(const struct joc6_matrix *matrix, void *context);

/* Passes each legal set to `visit`, unless that is NULL. An error starts with "line N: ". */
bool joc6_read(struct span text, struct joc6_rules rules, joc6_set_visitor *visit, void *context,
               struct error *error);
/* The same, for all that is left in a descriptor. */
bool joc6_read_fd(int fd, struct joc6_rules rules, joc6_set_visitor *visit, void *context,
                  struct error *error);

#endif
