/* Packs with nested groups, dependencies and partial credit score as a plain model says. */
#include "tests/verdicts/quarters.h"

#include "core/buffer.h"
#include "core/pcg32.h"

enum { NONE = -1, MOST_GROUPS = 6, MOST_TESTS = 8, PUPILS = 4, SEEDS = 3 * STYLES };
enum rule { SUM, ALL, MIN, MAX };

struct model {
    int group_count, test_count;
    struct {
        int parent;
        enum rule rule;
        unsigned depends; /* one bit for each group */
    } groups[MOST_GROUPS];
    struct {
        int group, points;
        int full_marks; /* what the checker gives the answer: a multiple of 4 */
    } tests[MOST_TESTS];
};

static bool holds(const struct model *model, int outer, int group)
{
    return group != NONE && (group == outer || holds(model, outer, model->groups[group].parent));
}

/* The groups that must be all AC for this one to score. */
static unsigned needed_by(const struct model *model, int group)
{
    unsigned needed = 0;
    for (int round = 0; round <= model->group_count; round++) {
        for (int other = 0; other < model->group_count; other++) {
            bool counts = holds(model, other, group);
            for (int i = 0; i < model->group_count; i++)
                counts |= (needed >> i & 1) && (holds(model, other, i) || holds(model, i, other));
            needed |= counts ? model->groups[other].depends : 0;
        }
    }
    return needed;
}

static bool is_barred(const struct model *model, const int *quarters, int group)
{
    unsigned needed = needed_by(model, group);
    for (int test = 0; test < model->test_count; test++)
        for (int i = 0; i < model->group_count; i++)
            if (quarters[test] != WHOLE && (needed >> i & 1) &&
                holds(model, i, model->tests[test].group))
                return true;
    return false;
}

/* The quarters that a test keeps after the rules of the groups inside `outer`. */
static int kept_inside(const struct model *model, const int *quarters, int test, int outer)
{
    int group = model->tests[test].group;
    if (group == outer)
        return quarters[test] == CRASH ? 0 : quarters[test];
    while (model->groups[group].parent != outer)
        group = model->groups[group].parent;
    if (is_barred(model, quarters, group))
        return 0;
    if (model->groups[group].rule == SUM)
        return kept_inside(model, quarters, test, group);
    int worst = WHOLE, best = 0;
    for (int i = 0; i < model->test_count; i++) {
        if (!holds(model, group, model->tests[i].group))
            continue;
        int kept = kept_inside(model, quarters, i, group);
        worst = kept < worst ? kept : worst;
        best = kept > best ? kept : best;
    }
    if (model->groups[group].rule == MAX)
        return best;
    return model->groups[group].rule == ALL && worst < WHOLE ? 0 : worst;
}

static void put_groups(const struct model *model, struct buffer *manifest)
{
    static const char *const rules[] = {[SUM] = "sum", [ALL] = "all", [MIN] = "min", [MAX] = "max"};
    buffer_add_text(manifest, "groups:\n");
    for (int i = 0; i < model->group_count; i++) {
        buffer_format(manifest, "  - name: g%d\n    scoring: %s\n", i,
                      rules[model->groups[i].rule]);
        if (model->groups[i].parent != NONE)
            buffer_format(manifest, "    parent: g%d\n", model->groups[i].parent);
        if (model->groups[i].depends)
            buffer_add_text(manifest, "    depends:\n");
        for (int needed = 0; needed < i; needed++)
            if (model->groups[i].depends >> needed & 1)
                buffer_format(manifest, "      - g%d\n", needed);
    }
}

static void put_model(const struct model *model, enum style style)
{
    AUTO_BUFFER struct buffer manifest = {0};
    buffer_format(&manifest, "format: 1\nname: task\n" ROOMY_LIMITS "%s",
                  put_quarters_checker("pack", style));
    put_groups(model, &manifest);
    buffer_add_text(&manifest, "tests:\n");
    for (int i = 0; i < model->test_count; i++) {
        int points = model->tests[i].points, full_marks = model->tests[i].full_marks;
        AUTO_FREE char *path = xformat("pack/%d.in", i);
        AUTO_FREE char *input = xformat("%d %d\n", i, full_marks / WHOLE);
        put_file(path, input);
        buffer_format(&manifest, "  - {name: t%d, input: %d.in, answer: ok, points: %d", i, i,
                      points);
        if (model->tests[i].group != NONE)
            buffer_format(&manifest, ", group: g%d", model->tests[i].group);
        if (points && full_marks != points)
            buffer_format(&manifest, ", full_marks: %d", full_marks);
        buffer_add_text(&manifest, "}\n");
    }
    put_file("pack/ok", "4\n");
    put_file("pack/pack.yaml", manifest.data);
}

static void assert_as_modelled(const struct model *model, const int *quarters, json_t *result)
{
    double score = 0, of_group[MOST_GROUPS] = {0};
    for (int i = 0; i < model->test_count; i++) {
        json_t *test = json_array_get(json_at(result, "tests"), i);
        const char *verdict = verdict_of_quarters(quarters[i]);
        double points = model->tests[i].points * kept_inside(model, quarters, i, NONE) / 4.0;
        ck_assert_msg(strcmp(text_at(test, "verdict"), verdict) == 0 &&
                          number_at(test, "points") == points,
                      "t%d is %s with %g, not %s with %g:\n%s", i, text_at(test, "verdict"),
                      number_at(test, "points"), verdict, points,
                      sh("cat pack/pack.yaml; grep set class/*").out);
        score += points;
        for (int group = 0; group < model->group_count; group++)
            of_group[group] += holds(model, group, model->tests[i].group) ? points : 0;
    }
    for (int i = 0; i < model->group_count; i++)
        ck_assert_double_eq(number_at(json_array_get(json_at(result, "groups"), i), "points"),
                            of_group[i]);
    ck_assert_double_eq(number_at(result, "score"), score);
    ck_assert_str_eq(text_at(result, "verdict"), verdict_of_all(quarters, model->test_count));
}

static struct model random_model(struct pcg32 *random)
{
    struct model model = {.group_count = pcg32_between(random, 3, MOST_GROUPS)};
    for (int i = 0; i < model.group_count; i++) {
        model.groups[i].parent = pcg32_below(random, 2) ? pcg32_between(random, NONE, i - 1) : NONE;
        model.groups[i].rule = pcg32_below(random, 2) ? SUM : pcg32_between(random, ALL, MAX);
        for (int earlier = 0; earlier < i; earlier++)
            if (!holds(&model, earlier, i) && pcg32_below(random, 3) == 0)
                model.groups[i].depends |= 1U << earlier;
    }
    model.test_count = pcg32_between(random, model.group_count, MOST_TESTS);
    for (int i = 0; i < model.test_count; i++) {
        model.tests[i].group =
            i < model.group_count ? i : pcg32_between(random, NONE, model.group_count - 1);
        model.tests[i].full_marks = WHOLE * pcg32_between(random, 1, 9);
        int choices[] = {model.tests[i].full_marks, pcg32_between(random, 1, 30), 0};
        model.tests[i].points = choices[pcg32_below(random, i == 0 ? 2 : 3)];
    }
    return model;
}

static json_t *graded_pupil(int pupil)
{
    AUTO_FREE char *name = xformat("pupil-%d.sh", pupil);
    json_t *contestants = json_at(scoreboard(), "contestants");
    size_t place = 0;
    while (strcmp(text_at(json_array_get(contestants, place), "results.task.submission"), name) !=
           0)
        place++;
    return json_at(json_array_get(contestants, place), "results.task");
}

START_TEST(random_packs_score_as_the_model_does)
{
    struct pcg32 random;
    int quarters[PUPILS][MOST_TESTS] = {0};
    pcg32_seed(&random, 10, _i);
    struct model model = random_model(&random);
    put_model(&model, _i % STYLES);
    for (int pupil = 0; pupil < PUPILS; pupil++) {
        /* Few faults, since many would bar every group. */
        for (int i = 0; i < model.test_count; i++)
            quarters[pupil][i] = WHOLE;
        for (int faults = 1 + pupil / 2; faults > 0; faults--) {
            uint32_t test = pcg32_below(&random, model.test_count);
            quarters[pupil][test] = pcg32_between(&random, CRASH, WHOLE - 1);
        }
        AUTO_FREE char *path = xformat("class/pupil-%d.sh", pupil);
        put_quarters_program(path, quarters[pupil], model.test_count);
    }
    const char *lines = sh_expect(1, JUDGE " --json").out;
    sh_ok(GRADE);
    for (int pupil = 0; pupil < PUPILS; pupil++, lines = strchr(lines, '\n') + 1) {
        assert_as_modelled(&model, quarters[pupil], parse_json(lines));
        assert_as_modelled(&model, quarters[pupil], graded_pupil(pupil));
    }
}

/* Each has four groups, of one test each. The first test is answered wrongly. */
static const struct {
    int parents[4];
    unsigned depends[4];
    double score;
} chains[] = {
    /* The last needs a group whose holder is barred, or that holder itself. */
    {{NONE, NONE, 1, NONE}, {0, 1 << 0, 0, 1 << 2}, 0},
    {{NONE, NONE, 1, NONE}, {0, 1 << 0, 0, 1 << 1}, 0},
    /* It needs a group that holds a barred one. */
    {{NONE, NONE, 1, NONE}, {0, 0, 1 << 0, 1 << 1}, 8},
    /* It needs a group beside the wrong one, which is no bar. */
    {{NONE, 0, 0, NONE}, {0, 0, 0, 1 << 2}, 56},
};

START_TEST(a_dependency_reaches_through_nested_groups)
{
    static const int quarters[MOST_TESTS] = {0, WHOLE, WHOLE, WHOLE};
    struct model model = {.group_count = 4, .test_count = 4};
    for (int i = 0; i < 4; i++) {
        model.groups[i].parent = chains[_i].parents[i];
        model.groups[i].depends = chains[_i].depends[i];
        model.tests[i].group = i;
        model.tests[i].points = model.tests[i].full_marks = WHOLE << i;
    }
    put_model(&model, CMS_SHARE);
    put_quarters_program("class/pupil.sh", quarters, 4);
    json_t *result = judged("class/pupil.sh");
    ck_assert_double_eq(number_at(result, "score"), chains[_i].score);
    assert_as_modelled(&model, quarters, result);
}

START_TEST(a_test_without_points_can_be_failed_and_bars_a_group)
{
    const struct model model = {
        .group_count = 2,
        .test_count = 2,
        .groups = {{NONE, SUM, 0}, {NONE, SUM, 1 << 0}},
        .tests = {{0, 0, 20}, {1, 100, 100}},
    };
    put_model(&model, _i);
    for (int first = 0; first <= WHOLE; first += 2) {
        put_quarters_program("class/pupil.sh", (int[]){first, WHOLE}, 2);
        json_t *result = judged("class/pupil.sh");
        assert_verdict(result, verdict_of_quarters(first), "");
        ck_assert_double_eq(number_at(result, "score"), first == WHOLE ? 100 : 0);
    }
}

/* Each gives the program no points, and leaves unknown what a right answer would get. */
static const struct {
    const char *role, *script;
} unmeasured[] = {
    {"checker", "read got <$2; [ $got = 3 ] && exit 3"},
    {"checker", "read got <$2; [ $got = 3 ] && exit 0"},
    {"interactor", "read got"},
};

START_TEST(no_points_are_not_all_points_for_want_of_a_reference)
{
    AUTO_FREE char *settings = xformat("%s: rules\n", unmeasured[_i].role);
    AUTO_FREE char *script =
        xformat("#!/bin/sh\n%s\necho points 0 >&2\nexit 7\n", unmeasured[_i].script);
    put_sum(settings, "sh", "#!/bin/sh\necho 4\n");
    put_file("pack/rules", script);
    edit_file("pack/pack.yaml", "points: 1", "points: 0");
    ck_assert_str_ne(text_at(judged("class/*"), "verdict"), "AC");
}

START_TEST(a_test_that_loses_its_points_is_still_failed)
{
    struct model model = {
        .group_count = 1, .test_count = 1, .groups = {{NONE, SUM, 0}}, .tests = {{0, 20, 20}}};
    put_quarters_program("class/pupil.sh", (int[]){2}, 1);
    put_model(&model, TESTLIB_POINTS);
    assert_graded(GRADE, "PA");
    model.tests[0].points = 0;
    put_model(&model, TESTLIB_POINTS);
    assert_graded(GRADE, "PA");
    assert_contains(sh_ok(GRADE).err, "ran 0 tests");
    ck_assert_str_eq(text_at(graded_result(), "verdict"), "PA");
}

SUITE(verdicts_scoring)
{
    tcase_add_loop_test(tests, random_packs_score_as_the_model_does, 0, SEEDS);
    ADD_TABLE_TEST(tests, a_dependency_reaches_through_nested_groups, chains);
    tcase_add_loop_test(tests, a_test_without_points_can_be_failed_and_bars_a_group, 0, STYLES);
    ADD_TABLE_TEST(tests, no_points_are_not_all_points_for_want_of_a_reference, unmeasured);
    tcase_add_test(tests, a_test_that_loses_its_points_is_still_failed);
}
