/* The check that spoiled answers are rejected. */
#include "judge/verify/checks.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/eval/evaluate.h"
#include "judge/eval/reuse.h"
#include "judge/make/files.h"

#include <string.h>

enum { MOST_TESTS_TRIED = 32 };
enum damage { DAMAGE_EMPTY, DAMAGE_TRUNCATED, DAMAGE_PADDED, DAMAGE_COUNT };
static const char *const damage_names[] = {"empty", "truncated", "padded"};

struct spoiling {
    const struct toolset *toolset;
    size_t test_count; /* of those tried, which are spread over the pack */
    atomic_size_t tried;
};

/* Where the run of white space, or of other bytes, that ends at `end` starts. */
static size_t run_start(const char *text, size_t end, bool of_space)
{
    while (end > 0 && (text_is_blank(text[end - 1]) || text[end - 1] == '\n') == of_space)
        end--;
    return end;
}

/* Truncating drops the last word, and padding repeats it. False if the answer is too short. */
static bool spoil(struct buffer *answer, enum damage damage)
{
    size_t end = run_start(answer->data, answer->size, true);
    size_t start = run_start(answer->data, end, false);
    if (end == 0)
        return false;
    if (damage == DAMAGE_PADDED) {
        AUTO_FREE char *word = xstrndup(answer->data + start, end - start);
        buffer_resize(answer, end);
        buffer_format(answer, "\n%s\n", word);
        return true;
    }
    buffer_resize(answer, damage == DAMAGE_EMPTY ? 0 : start);
    return damage == DAMAGE_EMPTY || run_start(answer->data, start, true) > 0;
}

/* A truncated answer may earn partial points, but an empty output must earn none. */
static bool is_rejection(const struct task *task, const struct test *test,
                         const struct test_result *result, enum damage damage)
{
    if (result->verdict == VERDICT_JE || (damage == DAMAGE_EMPTY && result->credit > 0))
        return false;
    return (result->credit_in_points && result->credit == 0) ||
           verdict_of(task, test, result) != VERDICT_AC;
}

/* Leaves the result as not run if the answer is too short to spoil. */
static bool check_spoiled(struct worker *worker, const struct toolset *toolset,
                          const struct test *test, enum damage damage, struct test_result *result,
                          struct error *error)
{
    /* Kept under a key of its own, so that a large answer need not be read again. */
    struct digest name = digest_of(damage_names[damage], strlen(damage_names[damage]) + 1);
    struct digest key = evaluation_key(toolset, test, &name, NULL);
    AUTO_BUFFER struct buffer text = {0};
    AUTO_FREE char *output = path_join(worker->folder, "spoiled.out");
    if (result_recall(worker->pool, &key, NULL, result))
        return true;
    if (test->answer && !file_read(test->answer, LARGEST_TEST_FILE, &text, error))
        return false;
    if (spoil(&text, damage) && !(file_write(output, text.data, text.size, error) &&
                                  evaluate_output(worker, toolset, test, output, result, error)))
        return false;
    result_keep(worker->pool, &key, NULL, result);
    return true;
}

static bool try_spoiled(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct spoiling *spoiling = context;
    const struct task *pack = spoiling->toolset->task;
    const struct test *test =
        &pack->tests[index / DAMAGE_COUNT * pack->test_count / spoiling->test_count];
    enum damage damage = (enum damage)(index % DAMAGE_COUNT);
    AUTO_TEST_RESULT struct test_result result = {0};
    if (!check_spoiled(worker, spoiling->toolset, test, damage, &result, error))
        return false;
    if (result.verdict == VERDICT_NONE)
        return true;
    spoiling->tried++;
    return is_rejection(pack, test, &result, damage) ||
           fail(error, STATUS_FINDING, "test %s: %s output gets %s%s%s", test->name,
                damage_names[damage], verdict_names[verdict_of(pack, test, &result)],
                result.message ? ": " : "", result.message ? result.message : "");
}

bool check_checker(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *pack = verification->task;
    struct spoiling spoiling = {
        .toolset = &verification->toolset,
        .test_count = pack->test_count < MOST_TESTS_TRIED ? pack->test_count : MOST_TESTS_TRIED};
    if (!traits_of(pack)->has_outputs)
        return conclude(check, CHECK_SKIPPED, "the task is %s, so it has no answers to spoil",
                        task_type_names[pack->running.type]);
    if (!collect_findings(verification->pool, spoiling.test_count * DAMAGE_COUNT, try_spoiled,
                          &spoiling, check, error))
        return false;
    size_t tried = spoiling.tried;
    if (check->details.count)
        return conclude(check, CHECK_FAILED, "does not reject %zu of %zu spoiled answers",
                        check->details.count, tried);
    if (tried == 0)
        return conclude(check, CHECK_SKIPPED, "the answers are empty, so none can be spoiled");
    return conclude(check, CHECK_PASSED, "%srejects %zu empty, truncated or padded answers",
                    task_has(pack, ROLE_CHECKER) ? "" : "the built-in comparison ", tried);
}
