/* assize strengthen, from a weak pack to its missing tests. */
#include "core/alloc.h"
#include "tests/support/support.h"

/* The greatest of two numbers from 0 to 99, except that 7 beats all. Scripts need no compiler, and
 * have no mutants. */
#define RIGHT "#!/bin/sh\nread a b\n[ $a = 7 ] || [ $b = 7 ] && a=7 b=7\necho $((a > b ? a : b))\n"
#define FORGETS_7 "#!/bin/sh\nread a b\necho $((a > b ? a : b))\n"
#define VALIDATOR                                                                                  \
    "#!/bin/sh\nread a b c && ! read d && [ -z \"$c\" ] || exit 1\n"                               \
    "for n in \"$a\" \"$b\"; do [ \"$n\" -ge 0 ] && [ \"$n\" -le \"${1:-99}\" ] || exit 1; done\n"
#define PROGRAMS "format: 1\nname: p\nvalidator: validator\nsolver: solver\n"
#define TESTS "tests:\n  - {file: a.in}\n  - {file: b.in}\n"
#define GROUPS                                                                                     \
    "groups:\n  - {name: all, points: 70, validate: '99'}\n"                                       \
    "  - {name: low, points: 30, validate: '9'}\n"                                                 \
    "tests:\n  - {file: a.in, group: low}\n  - {file: b.in, group: all}\n"

static void put_problem(const char *manifest)
{
    put_file("p/assize.yaml", manifest);
    put_file("p/solver", RIGHT);
    put_file("p/validator", VALIDATOR);
    put_file("p/a.in", "6 8\n");
    put_file("p/b.in", "90 15\n");
    put_file("wrong", FORGETS_7);
}

static json_t *strengthen(int status, const char *arguments)
{
    return parse_json(sh_expect(status, "assize strengthen --json %s", arguments).out);
}

static double score_of_program(const char *program)
{
    json_t *result = parse_json(sh("assize judge p %s --json", program).out);
    ck_assert_double_eq(number_at(result, "max_score"), 100);
    return number_at(result, "score");
}

static const char *const short_solvers[][2] = {
    {"solver.c", "#include <stdio.h>\nint a, b;\nint main(void) {\n"
                 "    scanf(\"%d %d\", &a, &b);\n"
                 "    if (a == b) b = 0;\n"
                 "    printf(\"%d\\n\", a + b);\n}\n"},
    {"solver.py", "a, b = map(int, input().split())\n\n\n\nif a == b: b = 0\nprint(a + b)\n"},
};

/* Each gap must stand by the plain commands, and be gone once its input is kept. */
START_TEST(a_gap_is_found_proven_and_closed)
{
    need_program(_i ? "python3" : "gcc");
    AUTO_FREE char *path = xformat("p/%s", short_solvers[_i][0]);
    AUTO_FREE char *manifest =
        xformat("format: 1\nname: p\nvalidator: validator\nsolver: %s\n" TESTS, path + 2);
    put_problem(manifest);
    put_file(path, short_solvers[_i][1]);
    sh_ok("assize gen p -o before");
    json_t *found = strengthen(1, "p --keep --gaps 2");
    json_t *gaps = json_at(found, "gaps");
    ck_assert_uint_ge(json_array_size(gaps), 2);
    ck_assert_double_eq(number_at(found, "mutants"), number_at(found, "caught") +
                                                         number_at(found, "unproven") +
                                                         (double)json_array_size(gaps));
    for (size_t i = 0; i < json_array_size(gaps); i++) {
        json_t *gap = json_array_get(gaps, i);
        const char *input = text_at(gap, "input"), *source = text_at(gap, "source");
        ck_assert_str_eq(text_at(gap, "program"), short_solvers[_i][0]);
        ck_assert_double_eq(number_at(gap, "line"), 5);
        sh_ok("assize validate p --strict %s && assize solve p %s | cmp - %s", input, input,
              text_at(gap, "answer"));
        sh_ok("assize judge before %s", source);
        json_t *alone =
            parse_json(sh_expect(1,
                                 "rm -rf one && mkdir one && cp %s one/1.in && cp %s one/1.ok && "
                                 "assize judge one %s --json",
                                 input, text_at(gap, "answer"), source)
                           .out);
        ck_assert_str_eq(text_at(alone, "verdict"), text_at(gap, "verdict"));
        ck_assert_double_lt(score_of_program(source), 100);
    }
    ck_assert_double_eq(score_of_program(path), 100);
}
END_TEST

/* The tests as they are, and what the manifest has afterwards. */
static const char *const scorings[][2] = {
    {PROGRAMS TESTS, "  - {file: gap-1.in}\n"},
    {PROGRAMS GROUPS, "  - {file: gap-1.in, group: low}\n"},
    {PROGRAMS "tests:\n  - {file: a.in, points: 25}\n  - {file: b.in, points: 75} # b\n",
     "points: 38} # b\n  - {file: gap-1.in, points: 37}\n"},
};

START_TEST(a_given_program_loses_points_and_the_total_stays)
{
    put_problem(scorings[_i][0]);
    put_file("p/b.in", "90 6\n");
    json_t *gap = json_at(strengthen(1, "p wrong --keep -j1"), "gaps.0");
    ck_assert_str_eq(text_at(gap, "program"), "wrong");
    ck_assert_str_eq(text_at(gap, "verdict"), "WA");
    ck_assert_str_eq(get_file("gaps/1.ok"), "7\n");
    assert_contains(get_file("p/assize.yaml"), scorings[_i][1]);
    ck_assert_double_lt(score_of_program("wrong"), 100);
    /* With groups it still wins the one that did not get the test, and is wrong there too. */
    bool has_groups = strstr(scorings[_i][0], "groups") != NULL;
    assert_contains(sh_expect(has_groups, "assize strengthen p wrong").out,
                    has_groups ? "passes every test of all, but" : "wrong gets WA already");
    assert_lacks(sh_ok("assize strengthen p p/solver --for 0").out, "No gap");
}
END_TEST

START_TEST(a_group_is_held_to_its_own_tests_and_constraints)
{
    put_problem(PROGRAMS GROUPS);
    put_file("high", "#!/bin/sh\nread a b\n[ $a -gt 9 ] && a=0\n"
                     "[ $a = 7 ] || [ $b = 7 ] && a=7 b=7\necho $((a > b ? a : b))\n");
    json_t *found = strengthen(1, "p high wrong --group low --gaps 1");
    ck_assert_uint_eq(json_array_size(json_at(found, "gaps")), 1);
    ck_assert_str_eq(text_at(found, "gaps.0.program"), "wrong");
    sh_ok("assize validate p gaps/1.in --group low");
    assert_contains(sh_expect(2, "assize strengthen p --group lo").err, "low");
}
END_TEST

static void put_package(void)
{
    put_file("k/problem.yaml", "name: k\n");
    put_file("k/data/secret/1.in", "6 8\n");
    put_file("k/data/secret/1.ans", "8\n");
    put_file("k/input_validators/v.c",
             "#include <stdio.h>\nint main(void) { int a, b;\n"
             "return scanf(\"%d %d\", &a, &b) == 2 && a >= 0 && b >= 0 && a < 99 && b < 99 && "
             "scanf(\"%d\", &a) < 1 ? 42 : 43; }\n");
    put_file("k/submissions/accepted/right.sh", RIGHT);
}

START_TEST(a_package_needs_only_tests_a_validator_and_a_solution)
{
    put_package();
    put_file("k/submissions/accepted/broken.c", "int main(void) { return 1; }");
    put_file("wrong", FORGETS_7);
    put_file("out/1.in", "mine");
    const char *report = sh_expect(1, "assize strengthen k wrong -o out").out;
    assert_contains(report, "passes every test, but gets WA on out/2.in");
    ck_assert_str_eq(get_file("out/2.ok"), "7\n");
    ck_assert_str_eq(get_file("out/1.in"), "mine");
    assert_contains(sh_expect(2, "assize strengthen k --keep").err, "is a pack");
    edit_file("k/data/secret/1.in", "6 8", "-6 8");
    assert_contains(sh_expect(2, "assize strengthen k").err, "refuses even the test");
    put_file("k/input_validators/more.viva", "EOF\n");
    assert_contains(sh_expect(2, "assize strengthen k").err, "validators of k cannot be used");
    sh_ok("rm k/input_validators/more.viva");
    edit_file("k/data/secret/1.in", "-6 8", "6 8");
    edit_file("k/data/secret/1.ans", "8", "9");
    assert_contains(sh_expect(2, "assize strengthen k").err, "right.sh is left out: it gets WA");
}
END_TEST

/* The first by name stands in for a reference, and is the wrong one. */
START_TEST(no_solution_is_blamed_for_differing_from_a_stand_in)
{
    put_package();
    put_file("k/submissions/accepted/also.sh", RIGHT);
    put_file("k/submissions/accepted/a.sh", FORGETS_7);
    put_file("right", RIGHT);
    json_t *fault = json_at(strengthen(1, "k right --gaps 1 --time 1s"), "faults.0");
    ck_assert(json_is_null(json_at(fault, "program")));
    ck_assert_uint_eq(json_array_size(json_at(fault, "answers")), 2);
    assert_contains(text_at(fault, "answers.0.programs.0"), "/a.sh");
    const char *report = sh_expect(1, "assize strengthen k right --gaps 1 --time 1s").out;
    assert_contains(report, "'7' from submissions/accepted/also.sh, submissions/accepted/right.sh");
    assert_lacks(report, "No gap");
}
END_TEST

START_TEST(a_refusal_comes_before_any_solution_is_timed)
{
    put_package();
    edit_file("k/data/secret/1.in", "6 8", "-6 8");
    const char *said = sh_expect(2, "assize strengthen k").err;
    assert_contains(said, "refuses even the test");
    assert_lacks(said, "time limit");
    sh_ok("rm -r k/input_validators");
    said = sh_expect(2, "assize strengthen k").err;
    assert_contains(said, "neither a validator nor a generator");
    assert_lacks(said, "time limit");
}
END_TEST

START_TEST(a_checktestdata_validator_runs_through_its_own_tool)
{
    need_program("checktestdata");
    put_package();
    sh_ok("rm k/input_validators/v.c");
    put_file("k/input_validators/v.ctd", "INT(0,9) SPACE INT(0,9) NEWLINE\n");
    put_file("k/data/secret/testdata.yaml", "input_validator_flags: most=9\n");
    put_file("wrong", FORGETS_7);
    sh_ok("assize validate k %s", text_at(strengthen(1, "k wrong --time 1s"), "gaps.0.input"));
    put_file("illegal.in", "10 7\n");
    sh_expect(1, "assize validate k illegal.in");
}
END_TEST

START_TEST(a_known_submission_that_passes_comes_before_any_mutant)
{
    put_problem("format: 1\nname: p\nvalidator: validator\nsolver: solver.c\n" TESTS
                "submissions: [{file: wrong, verdict: WA}]\n");
    put_file("p/solver.c", "#include <stdio.h>\nint a, b;\nint main(void) {\n"
                           "scanf(\"%d %d\", &a, &b);\nif (a == 7 || b == 7) a = b = 7;\n"
                           "printf(\"%d\\n\", a > b ? a : b); }\n");
    put_file("p/wrong", FORGETS_7);
    json_t *found = strengthen(1, "p --gaps 1");
    ck_assert_str_eq(text_at(found, "gaps.0.program"), "wrong");
    ck_assert_str_eq(text_at(found, "programs.0.kind"), "known");
    ck_assert_double_eq(number_at(found, "mutants"), 0);
    ck_assert_double_gt(number_at(found, "untried"), 0);
    found = strengthen(1, "p --no-mutants");
    ck_assert_double_eq(number_at(found, "mutants") + number_at(found, "untried"), 0);
}
END_TEST

START_TEST(a_results_folder_names_the_programs_that_won_points_as_they_were_graded)
{
    put_problem(PROGRAMS TESTS);
    put_file("class/ana/p", FORGETS_7);
    put_file("class/bob/p", "#!/bin/sh\necho 8\n");
    put_file("class/cai/p", "#!/bin/sh\necho 0\n");
    sh_ok(
        "assize gen p -o pack && assize grade pack --submissions class -o results && rm -r class");
    json_t *found = strengthen(1, "p results --no-mutants");
    ck_assert_uint_eq(json_array_size(json_at(found, "programs")), 2);
    assert_contains(text_at(found, "gaps.0.program"), "ana/p");
    ck_assert_str_eq(text_at(found, "programs.1.outcome"), "caught");
    assert_contains(sh_expect(2, "assize strengthen p --no-mutants").err, "nothing to suspect");
    sh_ok("for copy in results/journal/sources/*; do rm -f $copy; echo >$copy; done");
    assert_contains(sh_expect(2, "assize strengthen p results").err, "has been changed");
    edit_file("p/assize.yaml", "name: p", "name: q");
    assert_contains(sh_expect(2, "assize strengthen p results").err, "no problem named q, only: p");
}
END_TEST

START_TEST(a_gap_names_the_real_limit_and_the_points_that_it_decides)
{
    put_problem(PROGRAMS "generator: generator\nstress: ['7']\n"
                         "groups: [{name: all, points: 100, scoring: all}]\n"
                         "tests: [{file: a.in, group: all}]\n");
    edit_file("p/assize.yaml", "validator: validator\n", "");
    put_file("p/generator", "#!/bin/sh\necho 50 $1\n");
    put_file("slow", "#!/bin/sh\nread a b\nwhile [ $b = 7 ]; do :; done\necho $b\n");
    const char *report = sh_expect(1, "assize strengthen p slow --time 0.1s").out;
    assert_contains(report, "the time limit of 0.1 s");
    assert_contains(report, "all is all or nothing: a program that fails this test loses its 100");
}
END_TEST

/* A line with an assertion has no mutants. */
#define OVERRUNS                                                                                   \
    "#include <assert.h>\n#include <stdio.h>\nint main(void) { int a, b, t[7]; volatile int *p = " \
    "t; "                                                                                          \
    "assert(scanf(\"%d %d\", &a, &b) == 2); if (a == 7 || b == 7) p[a = b = 7] = 0; "              \
    "printf(\"%d\\n\", a > b ? a : b); }\n"

/* A line of the manifest, a file for it, and the fault. */
static const char *const faults[][3] = {
    {"submissions: [{file: other, verdict: AC}]\n", FORGETS_7, "against the reference's answer"},
    {"oracle: other\n", FORGETS_7, "disagrees with the oracle"},
};

START_TEST(an_input_on_which_the_problem_disagrees_is_a_fault_and_no_gap)
{
    AUTO_FREE char *manifest =
        xformat(PROGRAMS "%s" TESTS "  - {file: c.in, sample: true}\n", faults[_i][0]);
    put_problem(manifest);
    put_file("p/c.in", "10 10\n");
    put_file("p/other", faults[_i][1]);
    json_t *found = strengthen(1, "p wrong --keep --gaps 1");
    ck_assert_uint_eq(json_array_size(json_at(found, "gaps")), 0);
    assert_contains(text_at(found, "faults.0.message"), faults[_i][2]);
    assert_contains(get_file(text_at(found, "faults.0.input")), "7");
    ck_assert_str_eq(get_file("p/assize.yaml"), manifest);
}
END_TEST

START_TEST(a_reference_that_trips_a_sanitizer_proves_nothing)
{
    put_problem("format: 1\nname: p\nvalidator: validator\nsolver: solver.c\n" TESTS);
    put_file("p/solver.c", OVERRUNS);
    struct outcome outcome = sh_expect(1, "assize strengthen p wrong --gaps 1");
    if (strstr(outcome.err, "not run under sanitizers"))
        skip_test("%s", outcome.err);
    assert_contains(outcome.out, "A fault of the problem: solver.c trips a sanitizer: solver.c:3");
    assert_contains(outcome.out, "wrong passes every test, and was not shown wrong");
}
END_TEST

START_TEST(a_reference_that_gives_no_answer_is_a_fault)
{
    put_problem(PROGRAMS "generator: generator\nstress: ['{6..8}']\n" TESTS);
    edit_file("p/assize.yaml", "validator: validator\n", "");
    put_file("p/generator", "#!/bin/sh\necho 50 $1\n");
    edit_file("p/solver", "a=7 b=7", "exit 5");
    assert_contains(text_at(strengthen(1, "p wrong"), "faults.0.message"), "exited with code 5");
    ck_assert_str_eq(get_file("gaps/fault-1.in"), "50 7\n");
}
END_TEST

START_TEST(without_a_validator_only_the_generator_is_used)
{
    put_problem("format: 1\nname: p\nsolver: solver\n" TESTS);
    assert_contains(sh_expect(2, "assize strengthen p wrong").err,
                    "neither a validator nor a generator");
    put_file("p/generator", "#!/bin/sh\necho 50 $1\n");
    edit_file("p/assize.yaml", "tests:", "generator: generator\nstress: ['{5..8}']\ntests:");
    assert_contains(sh_expect(1, "assize strengthen p wrong").err, "only the generator's inputs");
    ck_assert_str_eq(get_file("gaps/1.in"), "50 7\n");
}
END_TEST

START_TEST(ctrl_c_keeps_what_was_found)
{
    put_problem(PROGRAMS TESTS);
    struct outcome outcome = sh_expect(
        130, "timeout --preserve-status -s INT 4 assize strengthen p wrong p/solver --keep -j1");
    assert_contains(outcome.out, "1 gap, which 1 new test would close");
    sh_ok("cmp gaps/1.in p/gap-1.in");
}
END_TEST

START_TEST(an_interactive_task_has_gaps_too)
{
    put_problem(PROGRAMS "interactor: {source: interactor, protocol: icpc}\n" TESTS);
    put_file("p/interactor", "#!/bin/sh\nread a b <\"$1\"\necho $a $b\nread c\n"
                             "[ $a = 7 ] || [ $b = 7 ] && a=7 b=7\n[ \"$c\" = $((a > b ? a : b)) ] "
                             "&& exit 42\nexit 43\n");
    strengthen(1, "p wrong --keep");
    ck_assert_double_lt(score_of_program("wrong"), 100);
}
END_TEST

static const char *const types[] = {"communication", "multi-pass"};

START_TEST(a_templates_gap_opens_with_a_weaker_test_and_is_closed)
{
    sh_ok("assize new p --type %s && cp p/solver.c wrong.c", types[_i]);
    edit_file("wrong.c", "ending_here > 0", "ending_here > 1");
    ck_assert_double_lt(score_of_program("wrong.c"), 100);
    sh_ok("sed -i '/{cover:/d; s/-1 <= A <= 1/-100 <= A <= -1/' p/assize.yaml");
    ck_assert_double_eq(score_of_program("wrong.c"), 100);
    json_t *gap = json_at(strengthen(1, "p wrong.c --gaps 1 --keep"), "gaps.0");
    sh_ok("assize validate p --strict %s", text_at(gap, "input"));
    ck_assert_double_lt(score_of_program(text_at(gap, "source")), 100);
    ck_assert_double_eq(score_of_program("p/solver.c"), 100);
}
END_TEST

START_TEST(a_function_is_mutated_and_its_grader_is_not)
{
    put_problem(
        "format: 1\nname: p\nvalidator: validator\nsolver: f.c\ngrader: [grader.c]\n" TESTS);
    put_file("p/f.c", "int f(int a, int b) { return a == b ? 0 : a + b; }\n");
    put_file("p/grader.c",
             "#include <stdio.h>\nint a, b, f(int, int);\n"
             "int main(void) { if (scanf(\"%d %d\", &a, &b) == 2) printf(\"%d\\n\", f(a, b)); }\n");
    json_t *gap = json_at(strengthen(1, "p --gaps 1 --keep"), "gaps.0");
    assert_contains(get_file(text_at(gap, "source")), "int f(int a, int b)");
    ck_assert_double_lt(score_of_program(text_at(gap, "source")), 100);
}
END_TEST

SUITE(strengthen)
{
    ADD_TABLE_TEST(tests, a_gap_is_found_proven_and_closed, short_solvers);
    ADD_TABLE_TEST(tests, a_given_program_loses_points_and_the_total_stays, scorings);
    tcase_add_test(tests, a_group_is_held_to_its_own_tests_and_constraints);
    tcase_add_test(tests, a_package_needs_only_tests_a_validator_and_a_solution);
    ADD_TABLE_TEST(tests, an_input_on_which_the_problem_disagrees_is_a_fault_and_no_gap, faults);
    tcase_add_test(tests, a_reference_that_trips_a_sanitizer_proves_nothing);
    tcase_add_test(tests, a_reference_that_gives_no_answer_is_a_fault);
    tcase_add_test(tests, without_a_validator_only_the_generator_is_used);
    tcase_add_test(tests, no_solution_is_blamed_for_differing_from_a_stand_in);
    tcase_add_test(tests, a_refusal_comes_before_any_solution_is_timed);
    tcase_add_test(tests, a_known_submission_that_passes_comes_before_any_mutant);
    tcase_add_test(tests, a_results_folder_names_the_programs_that_won_points_as_they_were_graded);
    tcase_add_test(tests, a_gap_names_the_real_limit_and_the_points_that_it_decides);
    tcase_add_test(tests, a_checktestdata_validator_runs_through_its_own_tool);
    tcase_add_test(tests, ctrl_c_keeps_what_was_found);
    tcase_add_test(tests, a_function_is_mutated_and_its_grader_is_not);
    ADD_TABLE_TEST(tests, a_templates_gap_opens_with_a_weaker_test_and_is_closed, types);
    tcase_add_test(tests, an_interactive_task_has_gaps_too);
}
