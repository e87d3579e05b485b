#include "judge/formats/cms/read_checks.h"

#include "core/path.h"
#include "core/text.h"

#include <fnmatch.h>
#include <string.h>

#define CHECK_MARK "@check-"

enum { MOST_PATTERNS = 2000, LONGEST_PATTERN = 200 };
enum {
    WA = VERDICT_BIT(VERDICT_WA),
    TLE = VERDICT_BIT(VERDICT_TLE),
    MLE = VERDICT_BIT(VERDICT_MLE),
    RTE = VERDICT_BIT(VERDICT_RTE) | VERDICT_BIT(VERDICT_OLE),
};

/* A program that lacks memory may crash before it is seen to pass the limit. */
static const struct {
    const char *name;
    unsigned verdicts;
} checks[] = {
    {"accepted:", VERDICT_BIT(VERDICT_AC)},
    {"partial-score:", VERDICT_BIT(VERDICT_PA)},
    {"wrong-answer:", WA},
    {"time-limit-exceeded:", TLE},
    {"memory-limit-exceeded:", MLE},
    {"runtime-error:", RTE | MLE},
    {"zero:", WA | TLE | MLE | RTE},
};

/* A second check on a group narrows the first. False if the two have no verdict in common. */
static bool declare(struct task *task, struct known_submission *known, struct group_verdict due)
{
    for (size_t i = 0; i < known->group_count; i++) {
        struct group_verdict *own = &known->groups[i];
        if (own->group != due.group)
            continue;
        own->verdicts = own->verdicts & due.verdicts ?: own->verdicts;
        return own->verdicts & due.verdicts;
    }
    *ARENA_APPEND(&task->arena, known->groups, known->group_count) = due;
    return true;
}

static bool declare_matching(struct task *task, struct known_submission *known, const char *pattern,
                             unsigned verdicts)
{
    bool matches = false, agrees = true;
    for (size_t i = 0; strlen(pattern) <= LONGEST_PATTERN && i < task->scoring.group_count; i++) {
        if (fnmatch(pattern, task->scoring.groups[i].name, FNM_NOESCAPE) != 0)
            continue;
        matches = true;
        agrees &=
            declare(task, known, (struct group_verdict){task->scoring.groups[i].name, verdicts});
    }
    return matches && agrees;
}

static void read_program(struct task *task, struct known_submission *known, struct words *unused)
{
    AUTO_WORDS struct words lines = {0};
    size_t taken = 0;
    import_marked_lines(known->file, CHECK_MARK, &lines);
    for (size_t i = 0; i < lines.count; i++) {
        AUTO_WORDS struct words patterns = {0};
        size_t kind = 0;
        while (kind < COUNT_OF(checks) && !text_starts_with(lines.items[i], checks[kind].name))
            kind++;
        bool is_used = kind < COUNT_OF(checks) &&
                       words_split(&patterns, lines.items[i] + strlen(checks[kind].name));
        for (size_t j = 0; kind < COUNT_OF(checks) && j < patterns.count; j++)
            is_used &= strcmp(patterns.items[j], "*/") == 0 ||
                       (taken++ < MOST_PATTERNS &&
                        declare_matching(task, known, patterns.items[j], checks[kind].verdicts));
        if (!is_used)
            words_take(unused, xformat("%s (" CHECK_MARK "%s)", path_name(known->file),
                                       excerpt(span_of(lines.items[i])).text));
    }
}

bool cms_read_checks(struct task *task, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    AUTO_WORDS struct words unused = {0};
    if (!import_list(import_path(task, "sol"), &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *name = path_join("sol", names.items[i]);
        struct known_submission known = {.file = import_path(task, name)};
        struct known_submission *listed = NULL;
        if (!*path_extension(name) || text_ends_with(name, "~"))
            continue;
        for (size_t j = 0; j < task->making.submission_count; j++)
            if (strcmp(task->making.submissions[j].file, known.file) == 0)
                listed = &task->making.submissions[j];
        read_program(task, listed ?: &known, &unused);
        if (known.group_count)
            *ARENA_APPEND(&task->arena, task->making.submissions, task->making.submission_count) =
                known;
    }
    import_note_names(task,
                      "checks that are unknown, name no subtask or differ from an earlier one, "
                      "not used in full",
                      &unused);
    return true;
}
