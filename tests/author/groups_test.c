/* Tests in several groups, and groups that include others. */
#include "tests/pack/summary.h"

#include "judge/task/manifest.h"

/* An input is one number. The validator takes its least and its greatest. */
static void put_problem(const char *groups, const char *tests)
{
    AUTO_FREE char *manifest = xformat("format: 1\nname: p\ngenerator: gen.sh\nvalidator: val.sh\n"
                                       "solver: sol.sh\ngroups: [%s]\ntests: [%s]\n",
                                       groups, tests);
    put_file("p/assize.yaml", manifest);
    put_file("p/gen.sh", "#!/bin/sh\necho $1\n");
    put_file("p/val.sh", "#!/bin/sh\nread n\n[ $n -ge ${1:-1} ] && [ $n -le ${2:-99} ] && exit\n"
                         "echo out of range >&2\nexit 1\n");
    put_file("p/sol.sh", "#!/bin/sh\nread n\necho $n\n");
    put_file("p/small.sh", "#!/bin/sh\nread n\necho $((n % 10))\n");
}

#define SUBTASKS                                                                                   \
    "{name: small, points: 20, scoring: all, validate: 1 9},"                                      \
    "{name: 'mid: 5', points: 30, scoring: all, validate: 5 50},"                                  \
    "{name: large, points: 50, include: [small, 'mid: 5']}"
#define SUBTASK_TESTS                                                                              \
    "{generate: '1', group: small}, {generate: '7', group: [small, 'mid: 5']},"                    \
    "{generate: '20', group: 'mid: 5'}, {generate: '{60,70}', group: large}"

START_TEST(a_shared_test_runs_once_and_scores_in_each_group)
{
    put_problem(SUBTASKS, SUBTASK_TESTS);
    sh_ok("assize gen p -o pack");
    json_t *result = parse_json(sh("assize judge pack p/small.sh --json").out);
    result = json_is_array(result) ? json_array_get(result, 0) : result;
    ck_assert_uint_eq(json_array_size(json_at(result, "tests")), 5);
    ck_assert(number_at(result, "score") == 40 && number_at(result, "max_score") == 100);
    ck_assert(number_at(result, "groups.1.points") == 0 &&
              number_at(result, "groups.2.points") == 20);
    ck_assert(number_at(result, "tests.1.points") == 20);
    ck_assert(number_at(result, "tests.1.max_points") == 35);
    ck_assert_str_eq(text_at(result, "tests.1.group"), "small");
    ck_assert_str_eq(text_at(result, "tests.1.groups.2"), "large");
    assert_contains(sh("assize judge pack p/small.sh --lazy").out,
                    "group large: 20/50, includes small, mid: 5");
    assert_contains(sh("assize judge pack p/small.sh --group small").out, "score 20/20");
    assert_contains(sh("assize judge pack p/small.sh --group large").out, "score 40/100");
}

static const struct {
    const char *groups, *tests, *points;
} sharings[] = {
    {"{name: a}, {name: b}", "{generate: '1', group: [a, b]}, {generate: '2', group: b}",
     "1-p@a=25@b=25 2-p@b=50"},
    {"{name: a}, {name: b, include: a}", "{generate: '1', group: a}, {generate: '2', group: b}",
     "1-p@a=50@b=0 2-p@b=50"},
    {"{name: a}, {name: b, points: 9}",
     "{generate: '1', group: [a, b], points: 2}, {generate: '2', group: b}", "1-p@a=2@b=2 2-p@b=7"},
    {"{name: a}, {name: b, points: 9, include: a}",
     "{generate: '1', group: a, sample: true}, {generate: '2', group: b}",
     "0-p@a=sample@b=sample 1-p@b=9"},
    {"{name: c, points: 3, include: b}, {name: b, points: 2, include: [a, c]}, {name: a, points: "
     "1}",
     "{generate: '1', group: a}", "1-p@a=1@c=3@b=2"},
    {"{name: a}, {name: inner, parent: a, points: 1}, {name: b, points: 2, include: a}",
     "{generate: '1', group: inner}", "1-p@inner=1@b=2"},
    {"{name: x, optional: true, points: 8, include: a}, {name: a, points: 4}",
     "{generate: '1', group: [x, a]}, {generate: '2', group: a}, {generate: '3', group: x}",
     "1-p@a=2 2-p@a=2"},
};

START_TEST(points_are_shared_out_and_survive_in_a_pack)
{
    AUTO_TASK struct task task = {0};
    put_problem(sharings[_i].groups, sharings[_i].tests);
    sh_ok("assize gen p -o pack");
    expect_pack("pack", &task);
    ck_assert_str_eq(tests_summary(&task), sharings[_i].points);
}

static const struct {
    const char *groups, *tests, *message;
} faults[] = {
    {"{name: a, validate: 1 9}, {name: b, validate: 1 3}", "{generate: '5', group: [a, b]}",
     "illegal in group b: out of range"},
    {"{name: a, validate: 1 9}, {name: b, validate: 1 3, include: a}", "{generate: '5', group: a}",
     "illegal in group b: out of range"},
    {"{name: a, validate: 1 3}, {name: b, validate: 1 9, parent: a}", "{generate: '5', group: b}",
     "illegal in group a: out of range"},
    {"{name: a, validate: 1 500}, {name: b}", "{generate: '500', group: [a, b]}",
     "illegal in group b: out of range"},
    {"{name: a}", "{generate: '5', group: [a, a]}", "yaml:7: the group 'a' is named twice"},
    {"{name: small}", "{generate: '5', group: [small, smal]}", "did you mean 'small'"},
    {"{name: a, include: a}", "{generate: '5'}", "yaml:6: include: 'a' cannot include itself"},
    {"{name: a, optional: true}, {name: b, include: a}", "{generate: '5'}",
     "'b' must be optional too"},
    {"{name: a}, {name: b, include: a}, {name: c, include: a}, {name: d, include: a},"
     "{name: e, include: a}, {name: f, include: a}, {name: g, include: a}",
     "{generate: '{1..9000}', group: a}", "more than the limit of 50000 times"},
    {"", "{generate: '{a,{seed}}'}", "cannot hold other braces"},
    {"", "{generate: '{a,1..x}'}", "is not a range"},
};

START_TEST(a_fault_is_named)
{
    put_problem(faults[_i].groups, faults[_i].tests);
    struct outcome outcome = sh("assize gen p -o pack");
    ck_assert_int_ne(outcome.status, 0);
    assert_contains(outcome.err, faults[_i].message);
}

START_TEST(an_optional_group_adds_nothing_to_a_declared_score)
{
    put_problem("{name: a, points: 100}, {name: x, points: 50, optional: true, include: a}",
                "{generate: '{1,2,11,12}', group: a}, {generate: '90', group: x}");
    edit_file("p/assize.yaml", "tests:",
              "submissions: [{file: small.sh, score: 50}, {file: small.sh, with: x, score: 70}]\n"
              "tests:");
    sh_ok("assize verify p");
}

START_TEST(a_kept_test_suits_the_groups_that_include_its_own)
{
    put_problem("{name: a, points: 40, validate: 1 20}, {name: b, points: 30, validate: 1 9, "
                "include: a}, {name: c, points: 30}",
                "{generate: '1', group: a}, {generate: '2', group: c}");
    edit_file("p/assize.yaml", "tests:", "stress: ['10']\ntests:");
    assert_contains(sh_expect(1, "assize stress p p/small.sh --keep").out, "in the group c");
    sh_ok("assize gen p -o pack");
    assert_contains(sh_expect(1, "echo 10 >in && assize validate p --group a in 2>&1").out,
                    "in group b: out of range");
}

START_TEST(strengthen_fills_a_group_that_has_only_shared_tests)
{
    put_problem("{name: a, points: 40, validate: 1 9}, {name: b, points: 60, validate: 5 50}",
                "{generate: '{7,9}', group: [a, b]}");
    edit_file("p/assize.yaml", "tests:", "stress: ['{20..30}']\ntests:");
    sh_expect(1, "assize strengthen p p/small.sh --group b --keep --for 20s");
    assert_contains(get_file("p/assize.yaml"), "group: b}");
    sh_ok("assize gen p -o pack");
    sh_expect(1, "assize judge pack p/small.sh");
}

START_TEST(only_icpc_with_points_copies_a_shared_test)
{
    static const char *const targets[] = {"cms", "kilonova", "icpc-2025", "domjudge"};
    put_problem(SUBTASKS, SUBTASK_TESTS);
    put_file("p/val.c", "int main(void) { return 0; }\n");
    edit_file("p/assize.yaml", "val.sh", "val.c");
    sh_ok("assize gen p -o pack");
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        AUTO_TASK struct task task = {0};
        sh_ok("assize export pack --to %s -o out", targets[i]);
        expect_pack("out", &task);
        ck_assert_uint_eq(task.test_count, 5);
    }
    assert_contains(sh_ok("assize export pack --to icpc-legacy -o out").err, "has a copy");
    assert_contains(sh_ok("cat out/data/secret/2-*/testdata.yaml").out, "\"5 50\"");
}

START_TEST(cms_export_names_the_tests_that_it_misplaces)
{
    put_problem("{name: a, points: 50, scoring: all, validate: 1 500},"
                "{name: b, points: 50, scoring: all, validate: 1 10, depends: [a]}",
                "{generate: '{499,3,500}', group: a}, {generate: '9', group: b}");
    assert_contains(sh_ok("assize gen p -o pack && assize export pack --to cms -o out").err,
                    "the group b now holds tests that are illegal in it: 1-p, 3-p.");
    edit_file("pack/pack.yaml", "1 10", "1 600");
    assert_lacks(sh_ok("assize export pack --to cms -o out").err, "illegal");
}

static const char *const recipes[][2] = {
    {"{path,star} {1..2}", "path 1|path 2|star 1|star 2"},
    {"{ path, star }{seed}", "path{seed}|star{seed}"},
    {"{1..3,10}", "1|2|3|10"},
    {"n{, --sorted,-a 1}", "n|n--sorted|n-a 1"},
    {"'{a,b}' \"{1..2}\" {x}", "'{a,b}' \"1\" {x}|'{a,b}' \"2\" {x}"},
    {"{\"a\":1,\"b\":2}", "{\"a\":1,\"b\":2}"},
};

START_TEST(a_list_makes_a_line_for_each_item)
{
    AUTO_WORDS struct words lines = {0};
    struct error error = {0};
    ck_assert(expand_ranges(&(struct node){.file = "f", .text = recipes[_i][0]}, &lines, &error));
    AUTO_FREE char *joined = words_join(&lines, "|");
    ck_assert_str_eq(joined, recipes[_i][1]);
}

SUITE(groups)
{
    tcase_add_test(tests, a_shared_test_runs_once_and_scores_in_each_group);
    ADD_TABLE_TEST(tests, points_are_shared_out_and_survive_in_a_pack, sharings);
    ADD_TABLE_TEST(tests, a_fault_is_named, faults);
    tcase_add_test(tests, an_optional_group_adds_nothing_to_a_declared_score);
    tcase_add_test(tests, a_kept_test_suits_the_groups_that_include_its_own);
    tcase_add_test(tests, strengthen_fills_a_group_that_has_only_shared_tests);
    tcase_add_test(tests, only_icpc_with_points_copies_a_shared_test);
    tcase_add_test(tests, cms_export_names_the_tests_that_it_misplaces);
    ADD_TABLE_TEST(tests, a_list_makes_a_line_for_each_item, recipes);
}
