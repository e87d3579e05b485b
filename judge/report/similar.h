/* The pairs of similar sources. All of this is for the committee alone. */
#ifndef JUDGE_REPORT_SIMILAR_H
#define JUDGE_REPORT_SIMILAR_H

#include "judge/contest/similar.h"

#include <jansson.h>

/* The first two show only the first pairs, and nothing if there are none. */
void html_add_similar(struct buffer *html, const struct contest *contest);
void print_similar(const struct contest *contest);
json_t *similar_to_json(const struct contest *contest);

#endif
