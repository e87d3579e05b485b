/* The history of scores and rulings. Each page gives a ruling once. */
#include "judge/report/html.h"

#include <string.h>

static bool is_of(const struct change *change, const struct ruling *ruling)
{
    return ruling && change->ruling && strcmp(change->ruling, ruling->summary) == 0 &&
           strcmp(change->reason ?: "", ruling->reason) == 0;
}

/* The change that made a ruling which stands, or NULL. */
static const struct change *origin_of(const struct contest *contest,
                                      const struct contestant *contestant, const char *problem,
                                      const struct ruling *ruling)
{
    for (size_t i = ruling ? contest->change_count : 0; i-- > 0;) {
        const struct change *change = &contest->changes[i];
        if (strcmp(change->id, contestant->id) == 0 && strcmp(change->problem, problem) == 0 &&
            is_of(change, ruling))
            return change;
    }
    return NULL;
}

/* Whether one contestant's score moved because of this ruling on a whole problem. */
static bool follows_from(const struct change *own, const struct change *general)
{
    return *own->id && !*general->id && own->ruling && general->ruling &&
           strcmp(own->time, general->time) == 0 && strcmp(own->problem, general->problem) == 0 &&
           strcmp(own->ruling, general->ruling) == 0;
}

static void add_change(struct buffer *html, const struct wording *wording,
                       const struct change *change, bool with_reason)
{
    const char *absent = page_word(wording, "page_was_absent");
    bool moved =
        change->before.kind != change->after.kind || change->before.score != change->after.score;
    if (moved)
        html_add(html, "%s → %s%s", mark_text(change->before, absent).text,
                 mark_text(change->after, absent).text, change->ruling ? ", " : "");
    if (change->ruling)
        html_take(html, translate_message(wording, change->ruling));
    if (with_reason && change->reason && *change->reason)
        html_add(html, " (%s)", change->reason);
    char day[16], minute[8];
    if (sscanf(change->time, "%10[-0-9]T%5[:0-9]", day, minute) == 2)
        html_add(html, " <time datetime=\"%s\">%s %s UTC</time>", change->time, day, minute);
}

void html_add_ruling(struct buffer *html, const struct wording *wording,
                     const struct contest *contest, const struct contestant *contestant,
                     const char *problem, const struct ruling *ruling)
{
    const struct change *origin = origin_of(contest, contestant, problem, ruling);
    struct change bare = {.time = "", .ruling = ruling->summary, .reason = ruling->reason};
    add_change(html, wording, origin ?: &bare, true);
}

/* Whether the contestant's page has the change at the place of its ruling. */
static bool stands(const struct contest *contest, const struct contestant *contestant,
                   const struct change *change)
{
    const struct ruling *ruling = contestant->disqualification;
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct entry *entry = &contestant->entries[i];
        if (strcmp(change->problem, contest->problems[i].task.name) == 0)
            ruling = is_of(change, entry->score_ruling) ? entry->score_ruling : entry->file_ruling;
    }
    return change == origin_of(contest, contestant, change->problem, ruling);
}

/* A ruling on a whole problem concerns all who were set it, and their own change may tell of it. */
static bool is_news(const struct contest *contest, const struct contestant *contestant,
                    const struct change *change)
{
    if (*change->id)
        return strcmp(change->id, contestant->id) == 0 && !stands(contest, contestant, change);
    for (const struct change *later = change;
         later < contest->changes + contest->change_count && strcmp(later->time, change->time) == 0;
         later++)
        if (strcmp(later->id, contestant->id) == 0 && follows_from(later, change))
            return false;
    for (size_t i = 0; i < contest->problem_count; i++)
        if (strcmp(change->problem, contest->problems[i].task.name) == 0)
            return contestant_has_problem(contestant, i);
    return false;
}

void html_add_own_changes(struct buffer *html, const struct wording *wording,
                          const struct contest *contest, const struct contestant *contestant)
{
    for (size_t i = 0; i < contest->change_count; i++) {
        const struct change *change = &contest->changes[i];
        if (!is_news(contest, contestant, change))
            continue;
        html_add(html, "<p class=notice>%s%s", change->problem, *change->problem ? ": " : "");
        add_change(html, wording, change, true);
        html_add(html, "</p>\n");
    }
}

static const struct contestant *subject_of(const struct contest *contest,
                                           const struct change *change)
{
    for (size_t i = 0; *change->id && i < contest->contestant_count; i++)
        if (strcmp(contest->contestants[i].id, change->id) == 0)
            return &contest->contestants[i];
    return NULL;
}

static bool has_general_cause(const struct contest *contest, const struct change *change)
{
    for (const struct change *earlier = change; change->reason && earlier-- > contest->changes &&
                                                strcmp(earlier->time, change->time) == 0;)
        if (follows_from(change, earlier))
            return true;
    return false;
}

size_t html_add_changes(struct buffer *html, const struct wording *wording,
                        const struct contest *contest)
{
    size_t count = 0;
    for (size_t i = contest->change_count; i-- > 0;) {
        const struct change *change = &contest->changes[i];
        const struct contestant *who = subject_of(contest, change);
        if (who && change == origin_of(contest, who, "", who->disqualification))
            continue;
        count++;
        html_add(html, "<li>");
        if (who)
            html_add_person(html, wording, contest, who);
        else
            html_add(html, "%s", change->contestant);
        html_add(html, "%s%s%s", *change->contestant && *change->problem ? ", " : "",
                 change->problem, *change->contestant || *change->problem ? ": " : "");
        add_change(html, wording, change, !has_general_cause(contest, change));
        html_add(html, "\n");
    }
    return count;
}
