#include "core/pcg32.h"
#include "core/text.h"
#include "judge/task/manifest.h"
#include "judge/task/test_files.h"
#include "tests/pack/summary.h"

/* Packs of format 1 are in users' hands, so this file must never be edited. */
#define FROZEN_PACK "manifest/pack-format-1"

START_TEST(format_1_always_opens)
{
    AUTO_TASK struct task task = {0};
    put_seed(FROZEN_PACK);
    expect_pack("sum", &task);
    ck_assert_str_eq(task.origin.format, "pack");
    ck_assert_str_eq(task.showing.title, "A \"sum\", în două");
    ck_assert_str_eq(tests_summary(&task), "0-sum=sample 1-sum@extra=33.33");
    ck_assert_str_eq(groups_summary(&task), "small:min extra:all^small<small");
    ck_assert(task.tests[1].points == 100.0 / 3 && task.tests[1].full_marks == 100);
    ck_assert(task.running.limits.time == 100000 && task.running.limits.stack == 512 << 10 &&
              task.making.seed == 7);
    ck_assert(task.running.io == IO_EITHER && task.running.comparison.relative == 0.001);
    ck_assert_int_eq(task.tests[1].comparison->kind, COMPARE_EXACT);
    ck_assert_str_eq(task.making.generator.source, "assize:gen/joc6/generator.c");
    ck_assert_str_eq(task.running.checker.source, "sum/programs/checker.c");
    ck_assert_str_eq(task.making.more_validators[0].source, "sum/programs/second.py");
}
END_TEST

START_TEST(saving_loses_nothing)
{
    AUTO_TASK struct task task = {0};
    struct error error = {0};
    put_seed(FROZEN_PACK);
    const char *before = sh_ok("sort sum/pack.yaml").out;
    expect_pack("sum/pack.yaml", &task);
    sh_ok("rm sum/pack.yaml");
    ck_assert(save_pack_manifest(&task, "sum/", &error));
    ck_assert_str_eq(sh_ok("sort sum/pack.yaml").out, before);
    AUTO_TASK struct task again = {0};
    expect_pack("sum", &again);

    task.showing.statement = "elsewhere/statement.md";
    ck_assert(!save_pack_manifest(&task, "sum", &error));
    assert_contains(error.text, "lies outside the pack");
}
END_TEST

START_TEST(any_text_and_any_points_survive_a_round_trip)
{
    static const uint32_t awkward[] = {'\n', '\r', '\t', ' ',  '"',    '\\',   ':',    '#',    '-',
                                       '~',  'a',  0x85, 0xA0, 0x2028, 0xFEFF, 0xFFFF, 0x1F600};
    AUTO_TASK struct task task = {0};
    AUTO_TASK struct task again = {0};
    struct error error = {0};
    struct pcg32 random;
    pcg32_seed(&random, 7, 7);
    put_seed(FROZEN_PACK);
    expect_pack("sum", &task);
    for (int round = 0; round < 200; round++) {
        AUTO_BUFFER struct buffer title = {0};
        for (int i = 0; i < round % 6; i++)
            text_encode(&title, awkward[pcg32_next(&random) % COUNT_OF(awkward)]);
        task.showing.title = round == 1 ? "null" : buffer_text(&title);
        task.tests[1].points = 100.0 / (1 + pcg32_next(&random) % 10000000);
        ck_assert(save_pack_manifest(&task, "sum", &error));
        expect_pack("sum", &again);
        ck_assert_str_eq(again.showing.title, task.showing.title);
        ck_assert(again.tests[1].points == task.tests[1].points);
    }
}
END_TEST

START_TEST(a_changed_test_is_refused_unless_windows_changed_it)
{
    AUTO_TASK struct task task = {0};
    struct error error = {0};
    put_seed(FROZEN_PACK);
    expect_pack("sum", &task);
    struct test test = task.tests[0];
    put_file("sum/0-sum.in", "\xEF\xBB\xBF"
                             "1\r\n");
    ck_assert(check_test_files(&test, &error));
    ck_assert(check_test_files(&task.tests[1], &error));
    ck_assert(digest_equals(&task.tests[1].answer_digest, &task.tests[0].answer_digest));

    put_file("sum/0-sum.ok", "2\r\n");
    ck_assert(!check_test_files(&test, &error));
    assert_contains(error.text, "sum/0-sum.ok has changed");
    sh_ok("rm sum/0-sum.ok");
    ck_assert(!check_test_files(&test, &error));
    ck_assert_int_eq(error.status, STATUS_USAGE);
}
END_TEST

#define HEAD "--- pack.yaml\nformat: 1\nname: sum\n"
static const struct refusal bad_packs[] = {
    {"--- pack.yaml\nformat: 2\nnovelty: 1\n", "install a newer assize"},
    {HEAD, "a pack needs from 1 to 10000 tests"},
    {HEAD "tests: [{name: a, input: ../a, answer: b}]", "pack.yaml:3: '../a' leads out"},
    {HEAD "checker: /checker\n", "pack.yaml:3: '/checker' leads out"},
    {HEAD "tests: [{name: a/b, input: a, answer: b}]", "must be a plain file name"},
    {HEAD "tests: [{name: a, input: a}]", "'answer' is missing"},
    {HEAD "tests: [{name: a, input: a, answer: b, input_sha256: 12}]", "expected 64 digits"},
    {HEAD "tests:\n- &t {name: a, input: a, answer: b}\n- *t", "is also on line 4"},
    {"--- assize.yaml\n", "run `assize gen sum` first"},
    {"--- notes.txt\n", "It looked for pack.yaml, problem.yaml"},
    {"", "cannot read the pack sum"},
};

REFUSAL_TEST(a_bad_pack_is_refused, bad_packs)

SUITE(pack)
{
    tcase_add_test(tests, format_1_always_opens);
    tcase_add_test(tests, saving_loses_nothing);
    tcase_add_test(tests, any_text_and_any_points_survive_a_round_trip);
    tcase_add_test(tests, a_changed_test_is_refused_unless_windows_changed_it);
    ADD_TABLE_TEST(tests, a_bad_pack_is_refused, bad_packs);
}
