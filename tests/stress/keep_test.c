/* assize stress --keep. */
#include "judge/stress/append.h"
#include "tests/stress/fixture.h"

#include <sys/inotify.h>
#include <unistd.h>

static const char *const layouts[][2] = {
    {"tests:\n  - {file: a}  # mine\n\n# Next\nstress: []\n",
     "tests:\n  - {file: a}  # mine\n  - {file: b, group: g}\n\n# Next\nstress: []\n"},
    {"\xEF\xBB\xBFtests:\r\n- {file: é}\r\nname: x\r\n",
     "\xEF\xBB\xBFtests:\r\n- {file: é}\r\n- {file: b, group: g}\r\nname: x\r\n"},
    {"name: tests\r\ntests:\r\n    -   file: a\r\n        sample: true",
     "name: tests\r\ntests:\r\n    -   file: a\r\n        sample: true\r\n"
     "    -   file: b\r\n        group: g"},
    {"tests:\n  - generate: >-\n      1\n      2\n\n  # Last\nseed: 1\n",
     "tests:\n  - generate: >-\n      1\n      2\n  - file: b\n    group: g\n\n  # Last\nseed: "
     "1\n"},
    {"io: {tests: [1]}\ntests: [{file: \"é]\"}, ] # ]\n",
     "io: {tests: [1]}\ntests: [{file: \"é]\"}, {file: b, group: g}, ] # ]\n"},
    {"tests:\r  - {file: a,\r     sample: true}\r",
     "tests:\r  - {file: a,\r     sample: true}\r  - {file: b, group: g}\r"},
};

START_TEST(an_entry_follows_the_users_layout)
{
    AUTO_WORDS struct words fields = {0};
    AUTO_BUFFER struct buffer text = {0};
    words_add(&fields, "file: b");
    words_add(&fields, "group: g");
    ck_assert(append_test_entry(span_of(layouts[_i][0]), &fields, &text));
    ck_assert_str_eq(text.data, layouts[_i][1]);
}
END_TEST

#define KEPT "  - {file: regression-1.in"

/* The tests as they are, and the entry that follows them. */
static const char *const scorings[][2] = {
    {"tests:\n  - {generate: \"3 {seed}\"}\n", KEPT "}\n"},
    {"tests:\n  - {generate: \"3 {seed}\", points: 7}\n", KEPT ", points: 7}\n"},
    {"groups:\n  - {name: tiny, points: 20, validate: '2'}\n"
     "  - {name: 'a, b', points: 30, validate: '9'}\n  - {name: rest, points: 50}\n"
     "tests:\n  - {generate: '2', group: tiny}\n  - {generate: '9', group: 'a, b'}\n"
     "  - {generate: '99', group: rest}\n",
     KEPT ", group: \"a, b\"}\n"},
    {"groups: [{name: g, points: 10}]\ntests:\n  - {generate: '3', group: g, points: 10}\n",
     KEPT ", points: 10}\n"},
    {"groups: [{name: g, scoring: all}]\ntests:\n  - {generate: '3', group: g, points: 10}\n",
     KEPT ", group: g}\n"},
};

START_TEST(a_kept_test_costs_the_program_points)
{
    const char *head = "# My problem\n" SUM_HEAD SUM_VALIDATOR "stress: ['5 {seed}']\n";
    AUTO_FREE char *before = xformat("%s%s", head, scorings[_i][0]);
    AUTO_FREE char *after = xformat("%s%s", before, scorings[_i][1]);
    put_sum_problem(before);
    put_sum_program("wrong.c", "sum += n == 5");
    sh_ok("chmod 640 sum/assize.yaml && assize gen sum -o pack && assize judge pack wrong.c");

    assert_contains(sh_expect(1, "assize stress sum wrong.c --keep").out, "Kept as");
    assert_contains(sh_expect(1, "assize stress sum wrong.c --keep").out, "has this test already");
    ck_assert_str_eq(get_file("sum/assize.yaml"), after);
    ck_assert_str_eq(sh_ok("cat sum/regression-*").out, "5\n0 0 0 0 0\n");
    ck_assert_str_eq(sh_ok("stat -c %%a sum/assize.yaml").out, "640\n");

    sh_ok("assize gen sum -o pack && assize judge pack sum/solver.c");
    json_t *result = parse_json(sh_expect(1, "assize judge pack wrong.c --json").out);
    ck_assert_double_lt(number_at(result, "score"), number_at(result, "max_score"));
}
END_TEST

START_TEST(keeping_warns_that_declared_scores_move)
{
    sh_ok("assize new runs");
    assert_contains(sh_expect(1, "assize stress runs runs/submissions/empty_run.c --keep").out,
                    "The scores of known submissions may have moved");
}
END_TEST

START_TEST(a_manifest_that_cannot_take_the_entry_stays_as_it_was)
{
    put_sum_problem(SUM_MANIFEST);
    put_sum_program("wrong.c", "sum++");
    sh_ok("iconv -t UTF-16 sum/assize.yaml >wide && cp wide sum/assize.yaml");
    assert_contains(sh_expect(2, "assize stress sum wrong.c --keep").err, "UTF-8");
    sh_ok("cmp wide sum/assize.yaml && ! test -e sum/regression-1.in");
    ck_assert_str_eq(get_file("counterexample/failure.in"), "1\n0\n");
}
END_TEST

/* The first entry that --keep tries here has no points, and so does not load. */
#define WITH_POINTS                                                                                \
    SUM_HEAD                                                                                       \
    "tests:\n  - {generate: '3', points: 7}\nstress: ['1 {seed}', '2 {seed}', '4 {seed}']\n"

START_TEST(the_manifest_is_replaced_once)
{
    char events[4096] __attribute__((aligned(__alignof__(struct inotify_event))));
    int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC), changes = 0;
    put_sum_problem(WITH_POINTS);
    put_sum_program("wrong.c", "sum++");
    if (inotify_add_watch(watch, "sum", IN_MODIFY | IN_MOVED_TO | IN_ATTRIB | IN_DELETE) < 0)
        skip_test("inotify is not available");
    assert_contains(sh_expect(1, "assize stress sum wrong.c --keep --shrink-for 0").out, "Kept as");
    ssize_t size = read(watch, events, sizeof events);
    for (ssize_t at = 0; at < size;) {
        const struct inotify_event *event = (const void *)(events + at);
        changes += event->len && strcmp(event->name, "assize.yaml") == 0;
        at += (ssize_t)(sizeof *event + event->len);
    }
    close(watch);
    ck_assert_int_eq(changes, 1);
}
END_TEST

/* Each has read the manifest, and saved its counterexample, before any of them may keep it. */
START_TEST(commands_that_keep_at_once_all_succeed)
{
    need_program("flock");
    put_sum_problem(WITH_POINTS);
    put_sum_program("wrong1.c", "sum += n == 1");
    put_sum_program("wrong2.c", "sum += n == 2");
    put_sum_program("wrong4.c", "sum += n == 4");
    sh_ok("exec 9<sum && flock 9 && for i in 1 2 4; do "
          "assize stress sum wrong$i.c --keep --shrink-for 0 -o found$i >log$i 2>&1 9<&- & done; "
          "for i in 1 2 4; do for try in $(seq 600); do test -d found$i || sleep 0.05; done; done; "
          "grep -q regression sum/assize.yaml && exit 1; flock -u 9; wait");
    ck_assert_str_eq(sh_ok("cat log? | grep -c 'Kept as'").out, "3\n");
    ck_assert_str_eq(sh_ok("grep -c regression sum/assize.yaml").out, "3\n");
    sh_ok("assize gen sum -o pack");
}
END_TEST

SUITE(stress_keep)
{
    tcase_add_test(tests, the_manifest_is_replaced_once);
    tcase_add_test(tests, commands_that_keep_at_once_all_succeed);
    ADD_TABLE_TEST(tests, an_entry_follows_the_users_layout, layouts);
    ADD_TABLE_TEST(tests, a_kept_test_costs_the_program_points, scorings);
    tcase_add_test(tests, keeping_warns_that_declared_scores_move);
    tcase_add_test(tests, a_manifest_that_cannot_take_the_entry_stays_as_it_was);
}
