/* The page that anyone may see. It holds the rankings alone, so what the committee's report gains
 * never reaches it by accident. */
#include "judge/report/html.h"

void html_add_public(struct buffer *html, const struct contest *contest,
                     const struct page_assets *assets)
{
    html_add_head(html, assets, contest_title(contest), true);
    html_add(html, "<main><h1>%s</h1>\n", contest_title(contest));
    bool incomplete = false;
    for (size_t i = 0; i < contest->contestant_count; i++)
        incomplete |=
            contest->contestants[i].incomplete && contestant_is_ranked(&contest->contestants[i]);
    if (incomplete)
        html_add(html,
                 "<p class=alarm>Some submissions have yet to be graded (JE or ?), so the ranks "
                 "are provisional.</p>\n");
    bool with_ids = contest->public_ids || contest->file.public_ids;
    html_add_rankings(html, contest, with_ids ? PUBLIC_WITH_IDS : PUBLIC_WITH_NAMES);
    html_add(html, "</main>\n");
    html_add_script(html, &assets->report_script);
}
