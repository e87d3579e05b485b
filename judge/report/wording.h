/* The words of a page in its reader's language, from the table of judge/statement/headings.h. */
#ifndef JUDGE_REPORT_WORDING_H
#define JUDGE_REPORT_WORDING_H

#include "judge/statement/headings.h"
#include "judge/task/task.h"

struct wording {
    const struct headings *headings;
    const char *language;
    bool verdicts_only;    /* the reader may see nothing of tests or answers */
    bool is_for_committee; /* the reader has the whole results folder */
};

const char *page_word(const struct wording *wording, const char *key);
/* With the texts that follow the key in place of {1}, {2} and so on. The caller frees it. */
#define page_phrase(wording, key, ...)                                                             \
    heading_fill(page_word(wording, key), NODE_KEYS(__VA_ARGS__), NULL)
/* Appends the same, escaped. */
#define html_say(html, wording, key, ...) html_take(html, page_phrase(wording, key, __VA_ARGS__))
/* Appends a text, escaped, and frees it. */
void html_take(struct buffer *html, char *text);

/* Messages, notices and rulings are stored in English. This translates each line that has the form
 * of a `message_` or `hint_` entry, and keeps the others. The caller frees the result. */
char *translate_message(const struct wording *wording, const char *message);
/* The same for a test's message, which may be NULL. With verdicts_only, only hints are kept. */
char *translate_test_message(const struct wording *wording, const struct task *task,
                             const char *message);

#endif
