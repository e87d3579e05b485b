/* The pairs of similar sources. All of this is for the committee alone. */
#ifndef JUDGE_REPORT_SIMILAR_H
#define JUDGE_REPORT_SIMILAR_H

#include "judge/contest/similar.h"
#include "judge/report/html.h"

#include <jansson.h>

#define PAIRS_FOLDER "similar"

/* How many have a page, PAIRS_FOLDER/N.html, with N from 1. */
size_t pairs_shown(const struct contest *contest);
/* That page, with the two sources side by side. */
void html_add_pair(struct buffer *html, const struct contest *contest,
                   const struct page_assets *assets, const struct similar_pair *pair);

/* The first two show only the first pairs, and nothing if there are none. */
void html_add_similar(struct buffer *html, const struct wording *wording,
                      const struct contest *contest);
void print_similar(const struct contest *contest);
json_t *similar_to_json(const struct contest *contest);

#endif
