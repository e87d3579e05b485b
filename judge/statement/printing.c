#include "judge/statement/printing.h"

#include "judge/statement/faults.h"
#include "judge/statement/pdf.h"

#include <stdlib.h>
#include <string.h>

static const char *find_words(const struct statement *statement, const char *words)
{
    for (const struct element *at = statement->body; at; at = element_after(at, statement->body)) {
        AUTO_FREE char *text = is_formula(at) || !at->first ? element_text(at) : NULL;
        if (text && strstr(text, words))
            return element_source(statement, at);
    }
    return NULL;
}

/* page/statement.js logs the statement's index, some of its words, and the reason. */
static bool demand_no_refusal(const struct handout *handout, const struct buffer *log,
                              struct error *error)
{
    static const char sign[] = "\nassize-refuses ";
    const char *at = strstr(buffer_text(log), sign);
    size_t index = at ? strtoul(at + strlen(sign), NULL, 10) : handout->count;
    if (index >= handout->count)
        return true;
    const struct statement *statement = &handout->statements[index];
    const char *words = text_next_line(at + 1), *why = text_next_line(words);
    AUTO_FREE char *sought = xstrndup(words, strcspn(words, "\n"));
    return fail_in_statement(statement, find_words(statement, sought), error, "%.*s",
                             (int)strcspn(why, "\n"), why);
}

bool print_html(const struct handout *handout, struct buffer *page, struct error *error)
{
    AUTO_BUFFER struct buffer pdf = {0};
    AUTO_BUFFER struct buffer log = {0};
    struct error no_browser;
    return handout_html(handout, page, error) &&
           (!strstr(page->data, "<script>") || !pdf_print(page, &pdf, &log, &no_browser) ||
            demand_no_refusal(handout, &log, error));
}

static bool print_once(const struct handout *handout, struct buffer *pdf, struct error *error)
{
    AUTO_BUFFER struct buffer page = {0};
    AUTO_BUFFER struct buffer log = {0};
    return handout_html(handout, &page, error) && pdf_print(&page, pdf, &log, error) &&
           demand_no_refusal(handout, &log, error);
}

static size_t count_pages(const struct buffer *pdf)
{
    static const char page[] = "<</Type /Page\n";
    const char *end = pdf->data + pdf->size;
    size_t count = 0;
    for (const char *at = pdf->data; (at = memmem(at, (size_t)(end - at), page, strlen(page)));
         at++)
        count++;
    return count;
}

bool print_pdf(struct handout handout, bool duplex, struct buffer *pdf, struct error *error)
{
    AUTO_FREE bool *blank_before = xcalloc(handout.count, sizeof *blank_before);
    handout.is_paper = true;
    handout.blank_before = blank_before;
    /* Chromium takes `break-before: right` for any new page. So it prints all that comes before
     * each statement, and the pages are counted. */
    for (size_t i = 0; duplex && handout.cover && i < handout.count; i++) {
        AUTO_BUFFER struct buffer start = {0};
        handout.left_out = handout.count - i;
        if (!print_once(&handout, &start, error))
            return false;
        size_t pages = count_pages(&start);
        if (pages == 0)
            return fail(error, STATUS_FAULT, "cannot count the pages of this browser's PDF");
        blank_before[i] = pages % 2;
    }
    handout.left_out = 0;
    return print_once(&handout, pdf, error);
}
