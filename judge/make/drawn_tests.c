#include "judge/make/drawn_tests.h"

#include "core/file.h"
#include "core/scan.h"
#include "judge/input/redraw.h"
#include "judge/make/files.h"
#include "judge/make/make_tests.h"
#include "judge/run/schedule.h"
#include "judge/task/complete.h"
#include "judge/task/description.h"
#include "judge/task/drop_test.h"
#include "judge/task/membership.h"
#include "judge/task/test_files.h"

#include <string.h>
#include <unistd.h>

enum { TRIES_TO_DIFFER = 30, TRIES_TO_VARY = 20 };

struct settling {
    const struct toolset *toolset;
    struct task *task;
    struct worker *worker;
    bool *dropped;
    bool *joins; /* for each test, a flag for each group */
};

/* A sample stays as it was first drawn, since a statement makes only the samples. */
static bool is_drawn(const struct test *test)
{
    return is_description_program(test->generator) && !test->sample;
}

/* A drawn test gives way to all that are not drawn, and to the drawn ones before `end`. */
static bool is_repeat(const struct task *task, const struct test *test, const struct test *end)
{
    for (const struct test *other = task->tests; other < task->tests + task->test_count; other++)
        if (other != test && (other < end || !is_drawn(other)) &&
            digest_equals(&other->input_version.digest, &test->input_version.digest))
            return true;
    return false;
}

/* A draw that cannot be made only leaves the test as it was, so *is_made may be false. */
static bool redraw_input(const struct settling *settling, struct test *test, size_t redraws,
                         bool *is_made, struct error *error)
{
    test->redraws = redraws;
    struct recipe recipe = recipe_of_test(settling->task, test);
    *is_made = generate_input(settling->worker, settling->toolset, &recipe, test, error);
    return *is_made || error->status != STATUS_FAULT;
}

static bool remake(const struct settling *settling, struct test *test, size_t redraws,
                   struct error *error)
{
    test->redraws = redraws;
    return make_test(settling->worker, settling->toolset, test, error);
}

static bool make_different(const struct settling *settling, struct test *test, struct error *error)
{
    struct task *task = settling->task;
    size_t first = test->redraws;
    bool is_made = true;
    if (test->answer_source || !is_repeat(task, test, test))
        return true;
    for (int i = 0; is_made && i < TRIES_TO_DIFFER; i++) {
        if (!redraw_input(settling, test, test->redraws + 1, &is_made, error))
            return false;
        if (is_made && !is_repeat(task, test, task->tests + task->test_count))
            return remake(settling, test, test->redraws, error);
    }
    if (!remake(settling, test, first, error))
        return false;
    for (const struct test *other = task->tests; test->cover && other < test; other++)
        settling->dropped[test - task->tests] |=
            other->cover == test->cover && digest_equals(&other->input_digest, &test->input_digest);
    return true;
}

/* An answer that only repeats one word, such as NO to every query, is known by that word. */
static bool gist_of_answer(const struct test *test, struct digest *gist, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    struct scanner scanner;
    struct span first = {"", 0};
    if (!file_read(test->answer, LARGEST_TEST_FILE, &text, error))
        return false;
    scan_start(&scanner, buffer_text(&text), text.size);
    bool is_one_word = true;
    for (struct span word; is_one_word && scan_token(&scanner, &word);) {
        first = first.size ? first : word;
        is_one_word = span_equals(first, word);
    }
    *gist = is_one_word ? digest_of(first.start, first.size) : test->answer_digest;
    return true;
}

/* Keeps the new draw only if its answer differs. */
static bool try_for_another_answer(const struct settling *settling, struct test *test,
                                   size_t redraws, const struct digest *usual, bool *differs,
                                   struct error *error)
{
    const struct task *task = settling->task;
    size_t first = test->redraws;
    struct digest gist = *usual;
    bool is_made = false;
    if (!redraw_input(settling, test, redraws, &is_made, error))
        return false;
    if (is_made && !is_repeat(task, test, task->tests + task->test_count) &&
        !(remake(settling, test, test->redraws, error) && gist_of_answer(test, &gist, error)))
        return false;
    *differs = !digest_equals(&gist, usual);
    return *differs || remake(settling, test, first, error);
}

/* Each test gets one more seed within its plan. Then the last gives up its plan. */
static bool vary_answers(const struct settling *settling, struct test *cover, size_t count,
                         struct error *error)
{
    const bool *dropped = settling->dropped + (cover - settling->task->tests);
    struct digest usual, gist;
    bool differs = false;
    if (!gist_of_answer(cover, &usual, error))
        return false;
    for (size_t i = 1; !differs && i < count; i++) {
        if (!gist_of_answer(&cover[i], &gist, error))
            return false;
        /* A dropped test shows that there are no more inputs. */
        differs = dropped[i] || !digest_equals(&gist, &usual);
    }
    for (size_t i = count; !differs && i-- > 0;)
        if (!try_for_another_answer(settling, &cover[i], cover[i].redraws + 1, &usual, &differs,
                                    error))
            return false;
    struct test *last = &cover[count - 1];
    for (size_t i = 0; !differs && i < TRIES_TO_VARY; i++)
        if (!try_for_another_answer(settling, last, last->redraws + PLANNED_DRAWS + i, &usual,
                                    &differs, error))
            return false;
    return true;
}

static bool vary_covers(const struct settling *settling, struct error *error)
{
    struct test *end = settling->task->tests + settling->task->test_count;
    for (struct test *first = settling->task->tests, *next; first < end; first = next) {
        for (next = first + 1; next < end && next->cover == first->cover;)
            next++;
        if (first->cover && is_drawn(first) && next - first > 1 && first->answer_version.size > 0 &&
            !vary_answers(settling, first, (size_t)(next - first), error))
            return false;
    }
    return true;
}

/* A test in a group that holds others would stand outside all of those. */
static bool takes_drawn_tests(const struct group *group)
{
    bool takes = group->has_conditions && needs_every_test(group) && group->part_count > 0;
    return takes && group->member_count == group->part_count;
}

static bool find_joins(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct settling *settling = context;
    const struct task *task = settling->task;
    struct test test = task->tests[index];
    bool *joins = &settling->joins[index * task->scoring.group_count];
    bool is_in[TASK_MOST_GROUPS];
    if (!is_drawn(&test) || test.group == NO_GROUP)
        return true;
    if (!find_conditions_met(worker, settling->toolset, &test, joins, error))
        return false;
    mark_groups_of_test(task, &test, is_in);
    test.membership_count = 0;
    for (test.group = 0; test.group < (int)task->scoring.group_count; test.group++) {
        struct legality legality = {.legal = false};
        if (joins[test.group] && !is_in[test.group] &&
            takes_drawn_tests(&task->scoring.groups[test.group]) &&
            !validate_input(worker, settling->toolset, &test, true, &legality, error))
            return false;
        joins[test.group] = legality.legal;
    }
    return true;
}

static bool join_groups_met(struct settling *settling, struct error *error)
{
    struct task *task = settling->task;
    size_t group_count = task->scoring.group_count, sharings = 0;
    AUTO_FREE bool *joins = xcalloc(task->test_count * group_count + 1, sizeof *joins);
    settling->joins = joins;
    if (task->making.spec->group_count == 0)
        return true;
    if (!schedule_each(settling->toolset->pool, task->test_count, find_joins, settling, error))
        return false;
    for (size_t i = 0; i < task->test_count; i++) {
        struct test *test = &task->tests[i];
        for (size_t group = 0; group < group_count; group++)
            if (joins[i * group_count + group])
                test_join_group(task, test, (int)group, 0);
        struct group_list groups = groups_of_test(task, test);
        for (size_t k = test_group_count(test); k < groups.count; k++)
            test_join_group(task, test, groups.items[k], 0);
        sharings += test_group_count(test) - 1;
    }
    task_regroup(task);
    return sharings <= TASK_MOST_SHARINGS ||
           fail(error, STATUS_USAGE,
                "the tests would count in more than the limit of %d further groups; draw fewer",
                TASK_MOST_SHARINGS);
}

/* A seed goes by how many earlier tests have the same recipe, so it is written out first. */
static bool drop_repeats(struct task *task, const bool *dropped, struct error *error)
{
    if (!memchr(dropped, true, task->test_count))
        return true;
    for (struct test *test = task->tests; test < task->tests + task->test_count; test++) {
        /* An output-only task keeps them, as samples. */
        if (dropped[test - task->tests] && traits_of(task)->takes_program) {
            unlink(test->input);
            unlink(test->answer);
        }
        if (!test->cover || test->occurrence == 0)
            continue;
        struct recipe recipe = recipe_of_test(task, test);
        recipe.redraws = 0;
        test->generate = arena_keep(&task->arena, recipe_args(&recipe));
    }
    return drop_tests(task, dropped, error);
}

bool settle_drawn_tests(const struct toolset *toolset, struct task *task, struct error *error)
{
    AUTO_FREE bool *dropped = xcalloc(task->test_count, sizeof *dropped);
    struct settling settling = {toolset, task, &toolset->pool->workers[0], dropped, NULL};
    if (!task_draws(task))
        return true;
    for (size_t i = 0; i < task->test_count; i++)
        if (is_drawn(&task->tests[i]) && !make_different(&settling, &task->tests[i], error))
            return false;
    return vary_covers(&settling, error) && drop_repeats(task, dropped, error) &&
           join_groups_met(&settling, error);
}

char *plan_of_test(const struct test *test)
{
    return test->redraws < PLANNED_DRAWS ? xstrdup(test->plan)
                                         : xformat("random, in place of: %s", test->plan);
}
