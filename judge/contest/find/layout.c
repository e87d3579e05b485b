#include "judge/contest/find/layout.h"

#include "core/path.h"
#include "core/text.h"

#include <string.h>

#define CONTESTANT "{contestant}"
#define PROBLEM "{problem}"

/* Matching takes time that is exponential in the second. */
enum { MOST_NAMES = 16, MOST_WILDCARDS = 3 };

static bool check_name(const char *name, struct submission_layout *layout, struct error *error)
{
    int wildcards = 0;
    if (!*name || strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return fail(error, STATUS_USAGE, "it must be a path within the folder of submissions");
    if (strstr(name, "**"))
        return fail(error, STATUS_USAGE, "* stands for one name, so write */ for each folder");
    for (const char *at = name; *at; at++) {
        bool is_contestant = text_starts_with(at, CONTESTANT);
        wildcards += is_contestant || *at == '*';
        if (is_contestant)
            layout->owner_depth = layout->names.count;
        else if (text_starts_with(at, PROBLEM) && layout->problem_depth)
            return fail(error, STATUS_USAGE, "it has " PROBLEM " twice; write * for one of them");
        else if (text_starts_with(at, PROBLEM))
            layout->problem_depth = layout->names.count;
        else if (*at == '{')
            return fail(error, STATUS_USAGE, "only " CONTESTANT " and " PROBLEM " go in braces");
    }
    return (wildcards <= MOST_WILDCARDS && layout->names.count <= MOST_NAMES) ||
           fail(error, STATUS_USAGE,
                "it is past the limit of %d names, each with %d of * and " CONTESTANT, MOST_NAMES,
                MOST_WILDCARDS);
}

bool layout_parse(const char *pattern, struct submission_layout *layout, struct error *error)
{
    AUTO_FREE char *copy = text_replace(pattern, "\\", "/");
    char *rest = copy + (text_starts_with(copy, "./") ? 2 : 0);
    bool parsed = true;
    while (parsed && rest && *rest) {
        const char *name = strsep(&rest, "/");
        words_add(&layout->names, name);
        parsed = check_name(name, layout, error);
    }
    if (parsed && !layout->owner_depth)
        parsed = fail(error, STATUS_USAGE,
                      "it needs " CONTESTANT ", as in '*/" CONTESTANT "/" PROBLEM ".*'");
    return parsed || fail_within(error, "the layout '%s'", excerpt(span_of(pattern)).text);
}

struct captures {
    const struct contest *contest;
    struct span owner[MOST_NAMES * MOST_WILDCARDS];
    size_t owner_count;
    int problem;
};

static bool match_name(const char *pattern, struct span text, struct captures *captures);

static struct span after(struct span text, size_t size)
{
    return (struct span){text.start + size, text.size - size};
}

/* The longest name that fits wins, so that sum2 is not taken for sum. */
static bool match_problem(const char *rest, struct span text, struct captures *captures)
{
    const struct contest *contest = captures->contest;
    for (size_t size = text.size; size > 0; size--) {
        for (size_t i = 0; i < contest->problem_count; i++) {
            const char *name = contest->problems[i].task.name;
            if (strlen(name) == size && strncasecmp(name, text.start, size) == 0 &&
                match_name(rest, after(text, size), captures)) {
                captures->problem = (int)i;
                return true;
            }
        }
    }
    return false;
}

static bool match_contestant(const char *rest, struct span text, struct captures *captures)
{
    struct span *part = &captures->owner[captures->owner_count++];
    for (*part = text; part->size > 0; part->size--)
        if (match_name(rest, after(text, part->size), captures))
            return true;
    captures->owner_count--;
    return false;
}

static bool match_name(const char *pattern, struct span text, struct captures *captures)
{
    for (; *pattern && !strchr("*{", *pattern); pattern++, text = after(text, 1))
        if (text.size == 0 || strncasecmp(pattern, text.start, 1) != 0)
            return false;
    if (text_starts_with(pattern, CONTESTANT))
        return match_contestant(pattern + strlen(CONTESTANT), text, captures);
    if (text_starts_with(pattern, PROBLEM))
        return match_problem(pattern + strlen(PROBLEM), text, captures);
    for (size_t size = 0; *pattern && size <= text.size; size++)
        if (match_name(pattern + 1, after(text, size), captures))
            return true;
    return !*pattern && text.size == 0;
}

/* A pattern without a dot leaves out the extension of a zip, or of the file itself. */
static bool match_step(const char *pattern, const char *name, const struct listed_file *file,
                       struct captures *captures)
{
    struct span bare = span_of(name);
    if (strcasecmp(path_extension(name), ".zip") == 0)
        bare.size -= strlen(".zip");
    else if (file && (listed_is_program(file) || is_archive(name)))
        bare = span_of(file->stem);
    return (!strchr(pattern, '.') && match_name(pattern, bare, captures)) ||
           match_name(pattern, span_of(name), captures);
}

static const char *join_owner(struct arena *arena, const struct captures *captures)
{
    struct buffer owner = {0};
    for (size_t i = 0; i < captures->owner_count; i++)
        buffer_format(&owner, "%s%.*s", i ? "/" : "", (int)captures->owner[i].size,
                      captures->owner[i].start);
    return arena_keep(arena, buffer_take(&owner));
}

bool layout_match(const struct submission_layout *layout, struct listing *listing,
                  struct listed_file *file)
{
    struct captures captures = {.contest = listing->contest, .problem = NO_PROBLEM};
    AUTO_FREE char *place = xstrdup(file->place);
    char *rest = place;
    size_t matched = 0;
    while (rest && matched < layout->names.count) {
        const char *name = strsep(&rest, "/");
        if (!match_step(layout->names.items[matched], name, rest ? NULL : file, &captures))
            break;
        matched++;
    }
    if (captures.problem != NO_PROBLEM)
        file->problem = captures.problem;
    file->fit = matched < layout->names.count ? LAYOUT_EXCLUDES
                : !layout->problem_depth      ? LAYOUT_SILENT
                : rest                        ? LAYOUT_HOLDS
                                              : LAYOUT_NAMES;
    file->owner = matched < layout->owner_depth ? NULL : join_owner(&listing->arena, &captures);
    size_t depth = 1;
    for (const char *at = file->place; *at; at++)
        depth += *at == '/';
    return file->owner || matched == depth;
}
