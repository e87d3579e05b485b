/* The pages of a contest's report. None needs a network. */
#ifndef JUDGE_REPORT_HTML_H
#define JUDGE_REPORT_HTML_H

#include "judge/report/scoreboard.h"
#include "judge/report/wording.h"

#define PAGES_FOLDER "contestants"
#define DETAILS_FOLDER "details"

/* The report has the details of the first so many contestants in it, and loads each later part
 * from a file when it is asked for. */
enum { PART_SIZE = 200 };

/* The most bytes of one submission's files that a page shows. */
enum { MOST_SOURCE_SHOWN = 256 * 1024 };

enum audience { COMMITTEE, PUBLIC_WITH_NAMES, PUBLIC_WITH_IDS };

/* Appends markup. Every %s is escaped, so it may be anyone's text; the only other conversions are
 * %zu and %%. */
void html_add(struct buffer *html, const char *format, ...) PRINTF_LIKE(2, 3);

struct page_assets {
    struct buffer page_style, report_style, report_script, details_script;
    struct arena arena;
    struct headings headings;
    struct wording for_committee, for_others;
};

#define AUTO_ASSETS __attribute__((cleanup(page_assets_free)))
bool page_assets_load(struct page_assets *assets, const struct contest_file *file,
                      struct error *error);
void page_assets_free(struct page_assets *assets);

const char *contest_title(const struct wording *wording, const struct contest *contest);
/* Such as "Class 9". The name may be NULL. The caller frees it. */
char *class_title(const struct wording *wording, const char *name);
/* As the roster spells it, or else as their folder does. */
const char *contestant_given_id(const struct contestant *contestant);

/* Such as "C07 · School 5 · Class 9": what the roster adds to their name. */
void add_identity(struct words *facts, const struct wording *wording, const struct person *person);
/* The same, in small type. */
void html_add_identity(struct buffer *html, const struct wording *wording,
                       const struct person *person);
/* Their link and their identity: namesakes are common, so a name alone could mean another pupil. */
void html_add_person(struct buffer *html, const struct wording *wording,
                     const struct contest *contest, const struct contestant *contestant);

/* Puts a name at the top of each printed sheet, or of those of one named CSS page. */
void html_name_sheets(struct buffer *html, const char *page, const char *name);
/* The head, which may still get styles. */
void html_add_head(struct buffer *html, const struct page_assets *assets,
                   const struct wording *wording, const char *title, bool has_rankings);
void html_add_script(struct buffer *html, const struct buffer *script);
/* A part of a whole, from 0 to 100, for colours and bars. */
size_t percent_of(double part, double whole);
/* An element that shows a score in its colour. */
void html_add_mark(struct buffer *html, const char *tag, struct mark mark, double most);

/* The same for the committee and the contestant, who also see a CE or a ruling. */
void html_add_score(struct buffer *html, const struct wording *wording, const char *tag,
                    const struct entry *entry, double most);
/* A contestant's name, which opens their details. */
void html_add_link(struct buffer *html, const struct contest *contest,
                   const struct contestant *contestant);

/* A ruling that stands, with what it changed and when. `problem` is "" for a disqualification. */
void html_add_ruling(struct buffer *html, const struct wording *wording,
                     const struct contest *contest, const struct contestant *contestant,
                     const char *problem, const struct ruling *ruling);
/* The rest of a contestant's history. */
void html_add_own_changes(struct buffer *html, const struct wording *wording,
                          const struct contest *contest, const struct contestant *contestant);
/* The items of the committee's list, but for disqualifications that stand. Returns how many. */
size_t html_add_changes(struct buffer *html, const struct wording *wording,
                        const struct contest *contest);

/* Nothing for NULL. */
void html_add_failing_input(struct buffer *html, const struct wording *wording,
                            const struct task *task, const struct failing_input *failure);
/* Numbers the lines of `markup`, which it cuts up. */
void html_add_lines(struct buffer *html, char *markup, size_t first);
void html_add_sources(struct buffer *html, const struct wording *wording,
                      const struct contest *contest, const struct entry *entry);
/* The limits, files and compile command under which a program was judged. */
void html_add_conditions(struct buffer *html, const struct task *task,
                         const struct judgement *judgement);
/* For the committee: every problem's settings, with those that were assumed marked. */
void html_add_settings(struct buffer *html, const struct contest *contest);
/* A line of script that hands them to the report, in full and in English. */
void html_add_details(struct buffer *script, const struct page_assets *assets,
                      const struct contest *contest, const struct contestant *contestant);

/* A problem's histogram in one class, and for the committee its pass rates. */
void html_add_statistics(struct buffer *html, const struct wording *wording,
                         const struct contest *contest, const struct ranking *ranking,
                         size_t problem, enum audience audience);
/* Styles for the head, which give each class its own named sheets. */
void html_name_class_sheets(struct buffer *html, const struct wording *wording,
                            const struct contest *contest, bool with_title);
/* The search box, then each class's table and statistics. */
void html_add_rankings(struct buffer *html, const struct wording *wording,
                       const struct contest *contest, enum audience audience);

/* A line with today's date, and whether the ranking is final. */
void html_add_status(struct buffer *html, const struct wording *wording,
                     const struct contest *contest);

/* Whole pages. A contestant's has nothing of anyone else's. */
void html_add_contestant(struct buffer *html, const struct contest *contest,
                         const struct page_assets *assets, const struct contestant *contestant);
void html_add_index(struct buffer *html, const struct contest *contest,
                    const struct page_assets *assets);
void html_add_public(struct buffer *html, const struct contest *contest,
                     const struct page_assets *assets);

#endif
