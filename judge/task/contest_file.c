#include "judge/task/contest_file.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/manifest.h"

#include <string.h>
#include <unistd.h>

void contest_file_free(struct contest_file *file)
{
    words_free(&file->submissions);
    arena_free(&file->arena);
    *file = (struct contest_file){0};
}

bool names_a_contest(const char *operand)
{
    struct error ignored;
    char start[4] = {0};
    if (text_is_among(path_name(operand), NODE_KEYS(PROBLEM_MANIFEST, PACK_MANIFEST)) ||
        text_is_among(path_extension(operand),
                      NODE_KEYS(".zip", ".gz", ".tgz", ".tar", ".rar", ".7z")))
        return false;
    AUTO_CLOSE int fd = file_open(operand, &ignored);
    return fd >= 0 && read(fd, start, sizeof start) >= 0 && memcmp(start, "PK\3\4", 4) != 0;
}

static const char *beside(struct contest_file *file, const char *path)
{
    AUTO_FREE char *folder = path_parent(file->path);
    return strcmp(folder, ".") == 0 ? path : arena_keep(&file->arena, path_join(folder, path));
}

/* Leaves the value NULL if the key is absent or empty. */
static bool read_text(const struct node *map, const char *key, const char **value,
                      struct error *error)
{
    return node_is_empty(node_get(map, key)) || node_text(map, key, value, error);
}

/* The same, as one printable line. */
static bool read_line(struct contest_file *file, const struct node *map, const char *key,
                      const char **value, struct error *error)
{
    const char *text = "";
    AUTO_BUFFER struct buffer line = {0};
    if (!read_text(map, key, &text, error))
        return false;
    while (*(text += strspn(text, " \t\n"))) {
        size_t size = strcspn(text, " \t\n");
        buffer_add_text(&line, line.size ? " " : "");
        text_add_printable(&line, (struct span){text, size}, false);
        text += size;
    }
    *value = line.size ? arena_copy(&file->arena, line.data) : NULL;
    return true;
}

static bool check_names(const struct node *list, const char *key, bool takes_maps,
                        struct error *error)
{
    if (list->kind != NODE_LIST || list->count == 0)
        return fail_at(error, list, "%s: expected a list of problems, such as [sum, walls]", key);
    if (list->count > CONTEST_MOST_PROBLEMS)
        return fail_at(error, list, "%s: a contest has at most %d problems", key,
                       CONTEST_MOST_PROBLEMS);
    for (size_t i = 0; i < list->count; i++)
        if (node_is_empty(&list->items[i]) ||
            (list->items[i].kind != NODE_TEXT && !(takes_maps && list->items[i].kind == NODE_MAP)))
            return fail_at(error, &list->items[i], "%s: each entry is one problem's name", key);
    return true;
}

static const char *const problem_keys[] = {
    "path",   "name",       "starter",     "bare",         "unanswered",     "points",
    "limits", "allowances", "io",          "compare",      "checker",        "defines",
    "flags",  "languages",  "source_size", "checker_time", "checker_memory", "grader",
    "type",   "interactor", "manager",     "processes",    "fifos",          "separate_times",
    "passes", NULL};

static bool read_problem(struct contest_file *file, const struct node *node, struct error *error)
{
    struct listed_problem problem = {.written = node->text, .node = node, .contest = file->root};
    if (node->kind == NODE_MAP &&
        !(node_check_keys(node, problem_keys, error) &&
          node_flag(node, "bare", &problem.is_bare, error) &&
          node_flag(node, "unanswered", &problem.may_be_unanswered, error) &&
          read_text(node, "path", &problem.written, error) &&
          read_text(node, "starter", &problem.starter, error)))
        return false;
    if (!problem.written)
        return fail_at(error, node, "'path' is missing; write such as {path: sum.zip, name: sum}");
    const char *path = beside(file, problem.written);
    bool may_be_bundled = !strchr(problem.written, '/') && access(path, F_OK) != 0;
    problem.path = may_be_bundled && access(problem.written, F_OK) != 0 ? problem.written : path;
    problem.starter = problem.starter ? beside(file, problem.starter) : NULL;
    *ARENA_APPEND(&file->arena, file->problems, file->problem_count) = problem;
    return true;
}

static bool read_problems(struct contest_file *file, struct error *error)
{
    const struct node *list = node_get(&file->root, "problems");
    if (!list)
        return fail_at(error, &file->root,
                       "'problems' is missing; add such as 'problems: [sum, walls]'");
    if (!check_names(list, "problems", true, error))
        return false;
    for (size_t i = 0; i < list->count; i++)
        if (!read_problem(file, &list->items[i], error))
            return false;
    return true;
}

static bool read_classes(struct contest_file *file, struct error *error)
{
    const struct node *map = node_get(&file->root, "classes");
    if (node_is_empty(map) || (map->kind == NODE_MAP && map->count == 0))
        return true;
    if (map->kind != NODE_MAP)
        return fail_at(error, map, "classes: expected such as {9: [sum, joc6], 10: [joc6, walls]}");
    if (map->count > CONTEST_MOST_CLASSES)
        return fail_at(error, map, "classes: a contest has at most %d", CONTEST_MOST_CLASSES);
    for (size_t i = 0; i < map->count; i++) {
        if (!check_names(&map->items[i], map->items[i].key, false, error))
            return false;
        for (size_t j = 0; j < i; j++)
            if (strcasecmp(map->items[i].key, map->items[j].key) == 0)
                return fail_at(error, &map->items[i], "the class '%s' is given twice",
                               excerpt(span_of(map->items[i].key)).text);
    }
    file->classes = map;
    return true;
}

static bool read_roster(struct contest_file *file, struct error *error)
{
    const struct node *roster = node_get(&file->root, "roster");
    if (!roster || roster->kind != NODE_MAP)
        return read_text(&file->root, "roster", &file->roster, error);
    const struct node *columns = node_get(roster, "columns");
    if (!node_check_keys(roster, NODE_KEYS("file", "columns"), error) ||
        !read_text(roster, "file", &file->roster, error) ||
        !node_check_keys(columns, NODE_KEYS("id", "name", "school", "class", "aliases"), error))
        return false;
    file->roster_columns = node_is_empty(columns) ? NULL : columns;
    return true;
}

static bool read_paths(struct contest_file *file, struct error *error)
{
    AUTO_WORDS struct words written = {0};
    if (!node_texts(&file->root, "submissions", &written, error) || !read_roster(file, error))
        return false;
    for (size_t i = 0; i < written.count; i++) {
        if (!*written.items[i])
            return fail_at(error, node_get(&file->root, "submissions"),
                           "submissions: an entry is empty");
        words_add(&file->submissions, beside(file, written.items[i]));
    }
    file->roster = file->roster ? beside(file, file->roster) : NULL;
    return true;
}

/* In the order of enum ruling_kind. */
static const struct ruling_form {
    const char *key;
    bool has_contestant, has_problem;
} forms[] = {{"score", true, true},
             {"disqualified", true, false},
             {"file", true, true},
             {"drop_test", false, true}};

static bool check_subject(const struct ruling *ruling, const char *key, const char *value,
                          bool is_needed, struct error *error)
{
    return is_needed == (value != NULL) ||
           fail_at(error, ruling->node, "a ruling with '%s' %s '%s'", forms[ruling->kind].key,
                   is_needed ? "needs a" : "takes no", key);
}

static bool read_kind(struct ruling *ruling, struct error *error)
{
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (!node_is_empty(node_get(ruling->node, forms[i].key))) {
            ruling->kind = (enum ruling_kind)i;
            count++;
        }
    }
    if (count != 1)
        return fail_at(error, ruling->node,
                       "a ruling has exactly one of score, disqualified, file and drop_test");
    const struct ruling_form *form = &forms[ruling->kind];
    return check_subject(ruling, "contestant", ruling->contestant, form->has_contestant, error) &&
           check_subject(ruling, "problem", ruling->problem, form->has_problem, error);
}

static const char *summarise(struct contest_file *file, const struct ruling *ruling)
{
    AUTO_FREE char *text = ruling->kind == RULING_SCORE
                               ? xformat("score set to %.10g", ruling->score)
                           : ruling->kind == RULING_DISQUALIFY ? xstrdup("disqualified")
                           : ruling->kind == RULING_FILE ? xformat("file %s chosen", ruling->file)
                                                         : xformat("test %s dropped", ruling->test);
    return arena_keep(&file->arena, text_printable(text, false));
}

/* Within braces, a comma ends the reason, and its second half becomes a key. */
static bool check_ruling_keys(const struct node *node, struct error *error)
{
    if (node_check_keys(node,
                        NODE_KEYS("contestant", "problem", "score", "disqualified", "file",
                                  "drop_test", "reason"),
                        error))
        return true;
    for (size_t i = 1; node->kind == NODE_MAP && i < node->count; i++)
        if (node_is_empty(&node->items[i]) && !strchr(node->items[i].key, ':') &&
            text_is_among(node->items[i - 1].key, NODE_KEYS("reason", "score")))
            return fail_at(error, &node->items[i],
                           "unknown key '%s'; put a reason with a comma in quotes, and write "
                           "decimals with a point",
                           excerpt(span_of(node->items[i].key)).text);
    return false;
}

static bool read_ruling(struct contest_file *file, const struct node *node, struct error *error)
{
    struct ruling ruling = {.node = node};
    bool disqualified = true;
    if (!check_ruling_keys(node, error) ||
        !read_line(file, node, "contestant", &ruling.contestant, error) ||
        !read_text(node, "problem", &ruling.problem, error) || !read_kind(&ruling, error) ||
        !node_number(node, "score", 0, MOST_POINTS, &ruling.score, error) ||
        !node_flag(node, "disqualified", &disqualified, error) ||
        !read_text(node, "file", &ruling.file, error) ||
        !read_text(node, "drop_test", &ruling.test, error) ||
        !read_line(file, node, "reason", &ruling.reason, error))
        return false;
    if (!ruling.reason)
        return fail_at(error, node, "every ruling needs a reason; add 'reason: ...'");
    ruling.summary = summarise(file, &ruling);
    ruling.file = ruling.file ? beside(file, ruling.file) : NULL;
    if (disqualified)
        *ARENA_APPEND(&file->arena, file->rulings, file->ruling_count) = ruling;
    return true;
}

static bool read_rulings(struct contest_file *file, struct error *error)
{
    struct node list;
    if (!node_list(&file->root, "rulings", &list, error))
        return false;
    for (size_t i = 0; i < list.count; i++)
        if (!read_ruling(file, &list.items[i], error))
            return false;
    return true;
}

static bool read_publishing(struct contest_file *file, struct error *error)
{
    const struct node *root = &file->root;
    int status = 0;
    int feedback = 0;
    if (!read_text(root, "language", &file->language, error) ||
        !node_choice(root, "status", NODE_KEYS("provisional", "final"), &status, error) ||
        !node_choice(root, "feedback", NODE_KEYS("full", "verdicts"), &feedback, error) ||
        !node_flag(root, "public_ids", &file->public_ids, error))
        return false;
    file->is_final = status;
    file->verdicts_only = feedback;
    return !file->language || is_language_code(file->language) ||
           fail_at(error, node_get(root, "language"),
                   "language: expected a code, such as en or ro");
}

/* Comes before the check of keys, since a later format may have others. */
static bool read_format(const struct node *root, struct error *error)
{
    int format = CONTEST_FORMAT;
    if (root->kind != NODE_MAP)
        return fail_at(error, root,
                       "this is not a contest file, which opens with 'format: %d' and lists its "
                       "'problems'",
                       CONTEST_FORMAT);
    return node_count(root, "format", 1, INT32_MAX, &format, error) &&
           (format == CONTEST_FORMAT ||
            fail_at(error, node_get(root, "format"),
                    "this is format %d, and this assize reads only format %d; install a newer "
                    "assize",
                    format, CONTEST_FORMAT));
}

bool contest_file_overrides(const struct contest_file *file)
{
    bool overrides = node_get(&file->root, "languages") || node_get(&file->root, "flags");
    for (size_t i = 0; i < file->problem_count; i++)
        overrides |= file->problems[i].node->count > 1;
    return overrides;
}

bool contest_file_read(const char *path, struct contest_file *file, struct error *error)
{
    const struct node *root = &file->root;
    file->path = arena_copy(&file->arena, path);
    if (!node_load(file->path, &file->arena, &file->root, error) || !read_format(root, error) ||
        !node_check_keys(root,
                         NODE_KEYS("format", "title", "problems", "classes", "submissions",
                                   "layout", "roster", "bonus", "public_ids", "rulings", "language",
                                   "status", "feedback", "zip_code_page", "languages", "flags"),
                         error))
        return false;
    if (!node_get(root, "format"))
        return fail_at(error, root, "'format' is missing; add 'format: %d'", CONTEST_FORMAT);
    return read_line(file, root, "title", &file->title, error) && read_problems(file, error) &&
           read_classes(file, error) && read_paths(file, error) &&
           read_text(root, "layout", &file->layout, error) &&
           node_number(root, "bonus", 0, MOST_POINTS, &file->bonus, error) &&
           read_text(root, "zip_code_page", &file->zip_code_page, error) &&
           read_publishing(file, error) && read_rulings(file, error);
}
