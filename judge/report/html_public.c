/* The page that anyone may see. It holds the rankings alone, so what the committee's report gains
 * never reaches it by accident. */
#include "judge/report/html.h"

void html_add_public(struct buffer *html, const struct contest *contest,
                     const struct page_assets *assets)
{
    const struct wording *wording = &assets->for_others;
    html_add_head(html, assets, wording, contest_title(wording, contest), true);
    html_name_class_sheets(html, wording, contest, true);
    html_add(html, "<body>\n<main><h1>%s</h1>\n", contest_title(wording, contest));
    html_add_status(html, wording, contest);
    bool with_ids = contest->public_ids || contest->file.public_ids;
    html_add_rankings(html, wording, contest, with_ids ? PUBLIC_WITH_IDS : PUBLIC_WITH_NAMES);
    html_add(html, "</main>\n");
    html_add_script(html, &assets->report_script);
}
