/* Writes an input in the canonical layout. */
#ifndef GEN_JOC6_WRITER_H
#define GEN_JOC6_WRITER_H

#include "core/error.h"
#include "gen/joc6/town.h"

/* A number's digits and a blank, padded so that one fixed-size copy writes any of them. */
struct joc6_numeral {
    char text[7];
    uint8_t size;
};

struct joc6_writer {
    int fd;
    int failure; /* the errno of the first write that failed */
    size_t size;
    struct joc6_numeral numerals[JOC6_MAX_TRIP + 1];
    char text[64 * 1024];
};

void joc6_write_start(struct joc6_writer *writer, int fd);
/* Every cell must be from 0 to JOC6_MAX_TRIP. */
void joc6_write_set(struct joc6_writer *writer, const struct joc6_matrix *matrix);
/* Adds the closing 0, and says whether everything was written. */
bool joc6_write_end(struct joc6_writer *writer, struct error *error);

#endif
