/* The pages of a contest's report. Each is one file that needs no other. */
#ifndef JUDGE_REPORT_HTML_H
#define JUDGE_REPORT_HTML_H

#include "judge/report/scoreboard.h"

#define PAGES_FOLDER "contestants"

/* Appends markup. Every %s is escaped, so it may be anyone's text; the only other conversions are
 * %zu and %%. */
void html_add(struct buffer *html, const char *format, ...) PRINTF_LIKE(2, 3);

struct page_assets {
    struct buffer style, script;
};

#define AUTO_ASSETS __attribute__((cleanup(page_assets_free)))
bool page_assets_load(struct page_assets *assets, struct error *error);
void page_assets_free(struct page_assets *assets);

/* Everything up to the opening of the body. */
void html_add_head(struct buffer *html, const struct page_assets *assets, const char *title);
/* A part of a whole, from 0 to 100, for colours and bars. */
size_t percent_of(double part, double whole);
/* An element that shows a score in its colour. */
void html_add_mark(struct buffer *html, const char *tag, struct mark mark, double most);

/* One contestant's results, with nothing of anyone else's. */
void html_add_contestant(struct buffer *html, const struct contest *contest,
                         const struct contestant *contestant);
/* A problem's histogram and pass rates. */
void html_add_statistics(struct buffer *html, const struct contest *contest, size_t problem);
void html_write_index(const struct contest *contest, const struct page_assets *assets,
                      FILE *stream);

#endif
