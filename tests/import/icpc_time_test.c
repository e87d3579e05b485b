/* A time limit that an ICPC package does not state. */
#include "tests/pack/summary.h"

/* It takes 0.11 s, so with a factor of 100 and steps of 10 s the limit is 20 s. */
#define BUSY "#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC * 0.11); }\n"
#define FILES                                                                                      \
    "--- data/secret/1.in data/secret/1.ans\n--- submissions/accepted/busy.c\n" BUSY               \
    "--- submissions/accepted/quick.sh\n#!/bin/sh\n--- class/ana.sh\n#!/bin/sh\n"                  \
    "--- submissions/accepted/broken.sh\n#!/bin/sh\nexit 1\n--- problem.yaml\n"
#define LEGACY FILES "limits: {time_multiplier: 100, time_resolution: 10}\n"
#define LATER                                                                                      \
    FILES "problem_format_version: 2025-09\n"                                                      \
          "limits: {time_multipliers: {ac_to_time_limit: 100}, time_resolution: 10}\n"
#define JUDGE "XDG_CACHE_HOME=$PWD/cache assize judge sum sum/class/ana.sh"
#define GRADE "assize grade sum --submissions sum/class -o out"

static const char *const rules[][2] = {
    {LEGACY, "is 20 s, derived as 100 times"},
    {LATER, "is 20 s, derived as 100 times"},
    {LATER "--- submissions/submissions.yaml\naccepted/busy.c: {use_for_time_limit: false}\n",
     "is 10 s, derived as 100 times"},
};

START_TEST(the_limit_is_derived_and_remembered)
{
    put_bundle(rules[_i][0]);
    const char *said = sh_ok(JUDGE).err;
    assert_contains(said, rules[_i][1]);
    assert_contains(said, "for failing here: broken.sh");
    assert_contains(sh_ok(JUDGE).err, "remembered");
    assert_lacks(sh_ok(JUDGE " --time 1s").err, "derived");
    put_file("sum/data/secret/1.in", "another\n");
    assert_lacks(sh_ok(JUDGE).err, "remembered");
}
END_TEST

START_TEST(a_terminal_shows_which_solution_is_being_timed)
{
    need_program("script");
    put_bundle(LEGACY);
    const char *shown = sh_ok("NO_COLOR= TERM=xterm script -qec '" JUDGE "' /dev/null").out;
    assert_contains(shown, "timing busy.c");
    assert_contains(shown, "timing quick.sh");
}
END_TEST

START_TEST(a_results_folder_keeps_its_limit)
{
    put_bundle(LEGACY);
    assert_contains(sh_ok(GRADE " --shard 1/1").err, "is 20 s, derived");
    /* As on another machine, which would derive another limit. */
    sh_ok("rm sum/submissions/accepted/busy.c && mv out shard && mkdir -p out/journal && "
          "touch out/.assize-grade && cp shard/journal/*.journal out/journal");
    const char *said = sh_ok(GRADE).err;
    assert_contains(said, "is 20 s, as kept in out/journal/sum.time-limit.journal");
    assert_contains(said, "ran 0 tests");
    put_file("out/journal/sum.time-limit.journal", "soon\n");
    assert_contains(sh_expect(2, GRADE).err, "journal must hold a time limit");
}
END_TEST

START_TEST(a_folder_from_before_keeps_the_assumed_limit)
{
    put_bundle(LEGACY);
    sh_ok("cp -r $SOURCE/tests/compat/format-1/results out && chmod -R u+w out");
    assert_contains(sh_ok(GRADE).err, "is 2 s, assumed, as it was");
    ck_assert_str_eq(get_file("out/journal/sum.time-limit.journal"), "2s\n");
}
END_TEST

/* Inherited limits under which a solution cannot have all that is due to it. */
static const char *const hard_limits[] = {"ulimit -f 1000", "ulimit -t 25"};

START_TEST(a_fault_of_the_machine_leaves_no_limit_behind)
{
    put_bundle(LEGACY);
    assert_contains(sh_expect(3, "%s && " JUDGE, hard_limits[_i]).err, "cannot time");
    assert_contains(sh_expect(3, "%s && " GRADE, hard_limits[_i]).err, "cannot time");
    sh_ok("test ! -e out/journal/sum.time-limit.journal");
    assert_contains(sh_ok(JUDGE).err, "is 20 s, derived");
    assert_contains(sh_ok(GRADE).err, "is 20 s, derived");
}
END_TEST

START_TEST(a_judge_error_leaves_no_limit_behind)
{
    put_bundle(LEGACY "validation: custom\n--- output_validators/broken.c\n"
                      "int main(void) { return 1; }\n");
    assert_contains(sh_expect(3, GRADE).err, "judge error on test");
    sh_ok("test ! -e out/journal/sum.time-limit.journal");
}
END_TEST

START_TEST(a_solution_that_lacks_its_compiler_is_left_out)
{
    put_bundle(LEGACY "--- config/assize/languages.yaml\nc: {compile: no-such-compiler}\n");
    assert_contains(sh_ok("XDG_CONFIG_HOME=$PWD/sum/config " JUDGE).err, "broken.sh, busy.c");
}
END_TEST

SUITE(import_icpc_time)
{
    ADD_TABLE_TEST(tests, a_fault_of_the_machine_leaves_no_limit_behind, hard_limits);
    tcase_add_test(tests, a_judge_error_leaves_no_limit_behind);
    tcase_add_test(tests, a_solution_that_lacks_its_compiler_is_left_out);
    ADD_TABLE_TEST(tests, the_limit_is_derived_and_remembered, rules);
    tcase_add_test(tests, a_terminal_shows_which_solution_is_being_timed);
    tcase_add_test(tests, a_results_folder_keeps_its_limit);
    tcase_add_test(tests, a_folder_from_before_keeps_the_assumed_limit);
}
