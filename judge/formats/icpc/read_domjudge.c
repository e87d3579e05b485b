/* DOMjudge's own files in an ICPC package. */
#include "judge/formats/icpc/read.h"

#include "core/file.h"
#include "judge/task/units.h"

#include <string.h>

/* A value without its quotes, or "". */
static const char *setting(struct task *task, const struct node *ini, const char *key)
{
    const struct node *given = node_get(ini, key);
    AUTO_WORDS struct words words = {0};
    words_split(&words, given ? given->text : NULL);
    return words.count ? arena_keep(&task->arena, words_join(&words, " ")) : "";
}

/* DOMjudge prefers the ini to .timelimit. */
static bool read_time(struct task *task, const struct node *ini, struct error *error)
{
    const char *text = setting(task, ini, "timelimit");
    const char *path = *text ? ini->file : import_path(task, ".timelimit");
    AUTO_WORDS struct words lines = {0};
    AUTO_WORDS struct words words = {0};
    if (!*text && is_file(path) && !import_lines(path, &lines, error))
        return false;
    words_split(&words, text);
    for (size_t i = 0; i < lines.count; i++)
        words_split(&words, lines.items[i]);
    if (words.count == 0)
        return true;
    if (words.count > 1 || !time_parse(words.items[0], &task->running.limits.time, error) ||
        task->running.limits.time == 0)
        return fail(error, STATUS_USAGE, "%s: expected a time limit in seconds, such as 1.5", path);
    import_note(task, "the time limit is from %s", import_name(task, path));
    return true;
}

/* special_run and special_compare name programs on a DOMjudge server. They can be ignored only if
 * they name the default, or the package has a validator of its own. */
static bool check_program(struct icpc_reader *icpc, const struct node *ini, const char *key,
                          const char *usual, bool is_replaced)
{
    const char *name = setting(icpc->task, ini, key);
    return !*name || strcmp(name, usual) == 0 || is_replaced ||
           fail_at(icpc->error, node_get(ini, key),
                   "%s names a program that only a DOMjudge server has; put it in "
                   "output_validators/ or give validator_flags in problem.yaml, and remove this "
                   "line",
                   key);
}

bool has_domjudge_scores(struct task *task)
{
    AUTO_WORDS struct words lines = {0};
    import_marked_lines(import_path(task, "submissions"), DOMJUDGE_SCORE_MARK, &lines);
    return lines.count > 0;
}

bool icpc_read_domjudge(struct icpc_reader *icpc)
{
    struct task *task = icpc->task;
    const char *path = import_path(task, "domjudge-problem.ini");
    struct node ini = {.kind = NODE_MAP, .file = path};
    bool interacts = task_has(task, ROLE_INTERACTOR);
    const char *const *keys = NODE_KEYS(
        "timelimit", "special_run", "special_compare", "special_compare_args", "name", "short-name",
        "label", "probid", "externalid", "cid", "allow_submit", "allow_judge", "points", "color");
    if (is_file(path) && (!import_properties(task, path, &ini, icpc->error) ||
                          !import_check_keys(task, &ini, keys, icpc->error)))
        return false;
    if (icpc->validator_flags.count == 0) {
        words_split(&icpc->validator_flags, setting(task, &ini, "special_compare_args"));
        icpc->flags_place = node_get(&ini, "special_compare_args");
    }
    return check_program(icpc, &ini, "special_compare", "compare",
                         interacts || task_has(task, ROLE_CHECKER)) &&
           check_program(icpc, &ini, "special_run", "run", interacts) &&
           (task->running.limits.time || read_time(task, &ini, icpc->error));
}
