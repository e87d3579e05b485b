/* What an ICPC package expects of the programs in submissions/. */
#include "judge/formats/icpc/read.h"

#include "core/file.h"
#include "core/options.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/import/python_2.h"
#include "judge/sandbox/box.h"
#include "judge/task/languages.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ICPC has four verdicts. It accepts a partial score, and systems differ on too much output. */
enum {
    AC = VERDICT_BIT(VERDICT_AC) | VERDICT_BIT(VERDICT_PA),
    WA = VERDICT_BIT(VERDICT_WA) | VERDICT_BIT(VERDICT_OLE),
    TLE = VERDICT_BIT(VERDICT_TLE) | VERDICT_BIT(VERDICT_OLE),
    RTE = VERDICT_BIT(VERDICT_RTE) | VERDICT_BIT(VERDICT_MLE) | VERDICT_BIT(VERDICT_OLE),
    PARTIAL = VERDICT_BIT(VERDICT_PA),
};
enum { LONGEST_PATTERN = 200, MOST_BRACES = 4 };

static const struct expectation {
    const char *folder;
    unsigned permitted, required;
    /* Legacy tools stop at the first rejection, so packages make no promise for later tests. */
    unsigned legacy_first;
} expectations[] = {
    {"accepted", AC, 0, AC},
    {"partially_accepted", 0, PARTIAL | WA | TLE | RTE, 0},
    {"wrong_answer", AC | WA, WA, PARTIAL | WA},
    {"time_limit_exceeded", AC | TLE, TLE, PARTIAL | WA | TLE},
    {"run_time_error", AC | RTE, RTE, 0},
    {"rejected", 0, WA | TLE | RTE, 0},
    {"brute_force", AC | TLE | RTE, TLE | RTE, 0},
};

/* A shell pattern that may hold {a,b}. */
static bool glob_matches(const char *pattern, const char *name, int braces)
{
    const char *open = strchr(pattern, '{');
    const char *close = open ? strchr(open, '}') : NULL;
    if (!close || braces == MOST_BRACES || strlen(pattern) > LONGEST_PATTERN)
        return fnmatch(pattern, name, FNM_PATHNAME | FNM_LEADING_DIR) == 0;
    for (const char *choice = open + 1; choice <= close; choice += strcspn(choice, ",}") + 1) {
        AUTO_FREE char *start =
            xformat("%.*s%.*s", (int)(open - pattern), pattern, (int)strcspn(choice, ",}"), choice);
        AUTO_FREE char *loose = xformat("%s*", start);
        AUTO_FREE char *whole = xformat("%s%s", start, close + 1);
        if (fnmatch(loose, name, 0) == 0 && glob_matches(whole, name, braces + 1))
            return true;
    }
    return false;
}

static const unsigned meanings[] = {AC, WA, TLE, RTE};
static const char *const grade_names[] = {"AC", "WA", "TLE", "RTE", NULL};

static bool read_verdicts(const struct node *rule, const char *key, unsigned *verdicts,
                          struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (!node_texts(rule, key, &names, error))
        return false;
    *verdicts = names.count ? 0 : *verdicts;
    for (size_t i = 0; i < names.count; i++) {
        int index = 0;
        if (!options_choose(names.items[i], grade_names, &index, error))
            return fail_at(error, node_get(rule, key), "%s: %s", key, error->text);
        *verdicts |= meanings[index];
    }
    return true;
}

/* Narrows what is expected by a rule that the submission matches. */
static bool apply_rule(const struct node *rule, struct known_submission *known, struct error *error)
{
    const struct node *score = node_get(rule, "score");
    unsigned permitted = 0;
    unsigned required = 0;
    const struct node *model = node_get(rule, "model_solution");
    if (model && model->text)
        known->is_main = strcasecmp(model->text, "true") == 0;
    if (!read_verdicts(rule, "permitted", &permitted, error) ||
        !read_verdicts(rule, "required", &required, error))
        return false;
    if (permitted && known->permitted && !(permitted & known->permitted))
        return fail_at(error, rule, "this permits no verdict that the other rules for %s do",
                       path_name(known->file));
    if (permitted)
        known->permitted = known->permitted ? known->permitted & permitted : permitted;
    if (required && (!known->required || (required & ~known->required) == 0))
        known->required = required;
    if (!score || !score->text)
        return true;
    known->has_score = true;
    return node_number(rule, "score", 0, MOST_POINTS, &known->score, error);
}

/* Which submissions set a derived time limit: in a legacy package the accepted ones, and in a later
 * one all that may not get TLE. */
static void read_use_for_time(const struct icpc_reader *icpc, const struct node *rules,
                              const char *name, struct known_submission *known)
{
    bool sets = icpc->is_legacy
                    ? known_is_accepted(known)
                    : known->permitted && !(known->permitted & VERDICT_BIT(VERDICT_TLE));
    for (size_t i = 0; i < rules->count; i++) {
        const struct node *use = node_get(&rules->items[i], "use_for_time_limit");
        if (use && use->text && strcasecmp(use->text, "true") != 0 &&
            glob_matches(rules->items[i].key, name, 0)) {
            sets = strcmp(use->text, "lower") == 0;
            known->untimed = strcasecmp(use->text, "false") == 0;
        }
    }
    known->sets_time = sets;
}

static bool read_expectation(struct icpc_reader *icpc, const struct node *rules, const char *folder,
                             const char *name, struct known_submission *known)
{
    for (size_t i = 0; i < COUNT_OF(expectations); i++) {
        if (strcmp(folder, expectations[i].folder) == 0) {
            known->required = expectations[i].required;
            known->permitted = icpc->is_legacy && known->required ? 0 : expectations[i].permitted;
            known->verdicts = icpc->is_legacy ? expectations[i].legacy_first : 0;
        }
    }
    /* A rule that is named as the folder replaces its defaults. */
    if (!read_verdicts(node_get(rules, folder), "permitted", &known->permitted, icpc->error) ||
        !read_verdicts(node_get(rules, folder), "required", &known->required, icpc->error))
        return false;
    for (size_t i = 0; i < rules->count; i++)
        if (glob_matches(rules->items[i].key, name, 0) &&
            !apply_rule(&rules->items[i], known, icpc->error))
            return false;
    read_use_for_time(icpc, rules, name, known);
    /* Only a validator that scores can give PA. */
    if (!icpc->is_scoring || !icpc->validator_scores) {
        known->verdicts &= ~(unsigned)PARTIAL;
        known->permitted &= ~(unsigned)PARTIAL;
        known->required &= ~(unsigned)PARTIAL;
    }
    return true;
}

static void note_unchecked_rules(struct task *task, const struct node *rules)
{
    AUTO_WORDS struct words unchecked = {0};
    for (size_t i = 0; i < rules->count; i++) {
        const struct node *rule = &rules->items[i];
        for (size_t k = 0; rule->kind == NODE_MAP && k < rule->count; k++) {
            const struct node *part = &rule->items[k];
            if (strcmp(part->key, "message") == 0 ||
                (strcmp(part->key, "score") == 0 && !part->text) ||
                (part->kind == NODE_MAP && strcmp(part->key, "authors") != 0))
                words_take(&unchecked, xformat("%s (%s)", rule->key, part->key));
        }
    }
    import_note_names(task, "rules of submissions.yaml that are not checked", &unchecked);
}

/* The path, or the only file in it if it is a folder of one. NULL for an empty folder. */
static const char *submission_file(struct task *task, const char *path)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    import_list(path, &names, &ignored);
    const char *file = arena_keep(&task->arena, names.count == 1 ? path_join(path, names.items[0])
                                                                 : xstrdup(path));
    return is_file(file) || names.count ? file : NULL;
}

/* Whether a file is no source, such as a binary that was left beside them. */
static bool is_stray(const struct languages *languages, const char *path)
{
    AUTO_BUFFER struct buffer start = {0};
    if (is_folder(path) || language_of(languages, path))
        return false;
    box_read_some(path, 256, false, &start);
    const char *text = buffer_text(&start);
    return !text_starts_with(text, "#!") && (!*path_extension(path) || strlen(text) < start.size);
}

/* The last rule that gives this key for a submission, or NULL. */
static const struct node *find_setting(const struct node *rules, const char *name, const char *key)
{
    const struct node *found = NULL;
    for (size_t i = 0; i < rules->count; i++) {
        const struct node *setting = node_get(&rules->items[i], key);
        if (setting && setting->text && glob_matches(rules->items[i].key, name, 0))
            found = setting;
    }
    return found;
}

/* A folder starts in main.EXT, so a copy of the folder gets its entry point under that name too.
 * Sets *folder to NULL if that cannot be done. An entry point that is no file names a class, which
 * the build finds by itself. */
static bool follow_entry_point(struct icpc_reader *icpc, const struct node *entry,
                               const char **folder)
{
    if (!entry || !path_stays_inside(entry->text) || !folder_has(*folder, entry->text) ||
        !text_is_among(path_extension(entry->text), NODE_KEYS(".py", ".py3", ".js", ".rs", ".pas")))
        return true;
    AUTO_FREE char *name = xformat("main%s", path_extension(entry->text));
    if (strcmp(entry->text, name) == 0 || strcmp(entry->text, "__main__.py") == 0)
        return true;
    if (folder_has(*folder, name) || folder_has(*folder, "__main__.py") ||
        strchr(entry->text, '/')) {
        *folder = NULL;
        return true;
    }
    if (!icpc_copy_program(icpc, folder))
        return false;
    AUTO_FREE char *from = path_join(*folder, entry->text);
    AUTO_FREE char *to = path_join(*folder, name);
    return file_copy(from, to, icpc->error);
}

struct left_out {
    struct words strays, unbuildable, unexpected, misgraded;
};

static int compare_groups(const void *left, const void *right)
{
    return text_natural_order(((const struct group_verdict *)left)->group,
                              ((const struct group_verdict *)right)->group);
}

/* testdata_tools' comment, with a verdict for each group of secret/ in the order of their numbers.
 * As there, it means nothing in accepted/. False if it does not fit the groups. */
static bool read_expected_grades(const struct icpc_reader *icpc, const char *folder,
                                 struct known_submission *known)
{
    struct task *task = icpc->task;
    AUTO_WORDS struct words lines = {0};
    if (strcmp(folder, "accepted") != 0)
        import_marked_lines(known->file, "@EXPECTED_GRADES@", &lines);
    if (lines.count == 0)
        return true;
    int secret = task_find_group(task, "secret");
    struct group_verdict *groups = NULL;
    size_t count = 0, graded = 0;
    for (size_t i = 0; secret != NO_GROUP && i < task->scoring.group_count; i++)
        if (task->scoring.groups[i].parent == secret)
            ARENA_APPEND(&task->arena, groups, count)->group = task->scoring.groups[i].name;
    if (count == 0)
        return false;
    qsort(groups, count, sizeof *groups, compare_groups);
    for (const char *at = lines.items[0];; graded++) {
        at += strspn(at, " \t:,");
        AUTO_FREE char *word = xstrndup(at, strcspn(at, " \t,*\"'"));
        size_t grade = 0;
        while (grade_names[grade] && strcasecmp(word, grade_names[grade]) != 0)
            grade++;
        if (!grade_names[grade])
            break;
        if (graded < count)
            groups[graded].verdicts =
                meanings[grade] & (icpc->validator_scores ? ~0U : ~(unsigned)PARTIAL);
        at += strlen(word);
    }
    known->groups = groups;
    known->group_count = graded == count ? count : 0;
    return graded == count;
}

static bool add_folder(struct icpc_reader *icpc, const struct node *rules, const char *folder,
                       const struct languages *languages, struct left_out *left)
{
    struct task *task = icpc->task;
    const char *path =
        arena_keep(&task->arena, path_join(import_path(task, "submissions"), folder));
    AUTO_WORDS struct words names = {0};
    if (!import_list(path, &names, icpc->error))
        return false;
    if (is_file(path) && !text_ends_with(path, ".yaml"))
        words_add(&left->unexpected, folder);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *name = path_join(folder, names.items[i]);
        AUTO_FREE char *inner = path_join(path, names.items[i]);
        struct known_submission known = {.file = submission_file(task, inner)};
        if (!known.file || is_stray(languages, known.file)) {
            words_add(&left->strays, name);
            continue;
        }
        const struct node *code = find_setting(rules, name, "language");
        if (!follow_entry_point(icpc, find_setting(rules, name, "entrypoint"), &known.file))
            return false;
        bool is_python_2 = code && code->text && strcmp(code->text, "python2") == 0;
        if (!known.file || (is_python_2 && is_folder(known.file)) ||
            icpc_uses_constants(icpc, known.file)) {
            words_add(&left->unbuildable, name);
            continue;
        }
        if (!read_expectation(icpc, rules, folder, name, &known))
            return false;
        if (!read_expected_grades(icpc, folder, &known))
            words_add(&left->misgraded, name);
        if (is_python_2 && !import_as_python_2(task, &known.file, icpc->error))
            return false;
        if (text_ends_with(name, ".disabled") ||
            !(known.permitted || known.required || known.has_score || known.group_count))
            words_add(&left->unexpected, name);
        else
            *ARENA_APPEND(&task->arena, task->making.submissions, task->making.submission_count) =
                known;
    }
    return true;
}

bool icpc_read_submissions(struct icpc_reader *icpc)
{
    struct task *task = icpc->task;
    const char *path = import_path(task, "submissions/submissions.yaml");
    struct node rules = {.kind = NODE_MAP};
    AUTO_WORDS struct words folders = {0};
    struct left_out left = {0};
    if ((is_file(path) && !icpc_load(icpc, path, &rules)) ||
        !import_list(import_path(task, "submissions"), &folders, icpc->error))
        return false;
    if (rules.kind != NODE_MAP)
        return fail_at(icpc->error, &rules, "expected patterns with rules, such as 'accepted/*:'");
    AUTO_LANGUAGES struct languages languages = {0};
    bool read = folders.count == 0 || languages_load(&languages, NULL, icpc->error);
    for (size_t i = 0; read && i < folders.count; i++)
        read = add_folder(icpc, &rules, folders.items[i], &languages, &left);
    note_unchecked_rules(task, &rules);
    import_note_names(task, "files in submissions/ that are no source, not checked", &left.strays);
    import_note_names(
        task,
        "submissions with an entrypoint that cannot be followed, a folder of Python 2 or "
        "constants, not checked",
        &left.unbuildable);
    import_note_names(task, "submissions that are disabled or have no verdict to check",
                      &left.unexpected);
    import_note_names(task, "@EXPECTED_GRADES@ without one verdict for each group, not checked",
                      &left.misgraded);
    words_free(&left.strays);
    words_free(&left.misgraded);
    words_free(&left.unbuildable);
    words_free(&left.unexpected);
    return read;
}
