/* A package builds, runs and is checked as its own system does it, or is refused. */
#include "core/clock.h"
#include "core/file.h"
#include "tests/pack/summary.h"

#define ICPC "--- data/secret/1.in data/secret/1.ans\n1\n--- problem.yaml\n"
#define KILONOVA "--- 1-a.in 1-a.ok\n1\n--- grader.properties\nconsole_input=true\n"
#define CMS_TEST "--- input/input0.txt output/output0.txt\n1\n"
#define CMS CMS_TEST "--- task.yaml\nn_input: 1\ninfile: ''\noutfile: ''\n"
#define TASK_MAKER CMS_TEST "--- task.yaml.orig\ntitle: T\ntime_limit: 2\n"
#define SINOL "--- in/a1.in out/a1.out\n1\n--- config.yml\ntime_limit: 1000\nmemory_limit: 65536\n"
#define POLYGON(assets)                                                                            \
    "--- 1 1.a\n1\n--- problem.xml\n<problem><judging><testset name='tests'>"                      \
    "<test-count>1</test-count><input-path-pattern>%d</input-path-pattern>"                        \
    "<answer-path-pattern>%d.a</answer-path-pattern></testset></judging>"                          \
    "<assets>" assets "</assets></problem>\n"

#define PRINTS_1 "int puts(const char *);\nint main(void) { puts(\"1\"); }\n"
#define CPP_23 "#if __cplusplus > 202002L\n#include <cstdio>\nint main() { puts(\"1\"); }\n#endif\n"
#define CPP_17 "#include <cstdio>\nint main() { int requires = 1; printf(\"%d\", requires); }\n"
#define WIDE_INTEGER "begin writeln(sizeof(integer) div 4) end.\n"
#define PRINTS_IF(property)                                                                        \
    "class A { public static void main(String[] a) {\n"                                            \
    "System.out.println(Boolean.getBoolean(\"" property "\") ? 1 : 0); } }\n"
#define PRINTS_BOM "#!/bin/sh\nprintf '\\357\\273\\2771\\n'\n"

static const char *verdict_of(const char *operands)
{
    return text_at(parse_json(sh("assize judge %s --json", operands).out), "verdict");
}

static const struct {
    const char *bundle, *tool, *name, *source, *verdict;
} programs[] = {
    {ICPC "limits: {time_limit: 2}\n", "g++", "a.C", CPP_23, "AC"},
    {ICPC "limits: {time_limit: 2}\n", "g++", "a/a.C", CPP_23, "AC"},
    {ICPC "limits: {time_limit: 2}\n", "g++", "a.cpp", CPP_17, "AC"},
    {ICPC "limits: {time_limit: 2}\n", "sh", "a.sh", PRINTS_BOM, "WA"},
    {ICPC "limits: {time_limit: 2}\nlanguages: [python3]\n", "gcc", "a.c", PRINTS_1, "CE"},
    {ICPC "limits: {time_limit: 2}\nlanguages: python3\n", "python3", "a.py", "print(1)", "AC"},
    {KILONOVA, "g++", "a.cpp", CPP_23, "AC"},
    {KILONOVA, "fpc", "a.pas", WIDE_INTEGER, "AC"},
    {KILONOVA "source_size=54\n", "gcc", "a.c", PRINTS_1, "AC"},
    {KILONOVA "source_size=53\n", "gcc", "a.c", PRINTS_1, "CE"},
    {KILONOVA "--- attachments/grader.py\n", "gcc", "a.c", PRINTS_1, "CE"},
    {KILONOVA "--- attachments/grader.py\n", "python3", "a.py", "print(1)", "AC"},
    {POLYGON(""), "fpc", "a.pas", WIDE_INTEGER, "AC"},
    {POLYGON(""), "javac", "A.java", PRINTS_IF("ONLINE_JUDGE"), "AC"},
    {KILONOVA, "javac", "A.java", PRINTS_IF("ONLINE_JUDGE"), "AC"},
    {CMS, "javac", "A.java", PRINTS_IF("eval"), "AC"},
    {TASK_MAKER, "rustc", "a.rs", "#[cfg(EVAL)]\nfn main() { println!(\"1\") }\n", "AC"},
    {SINOL, "sh", "a.sh", PRINTS_BOM, "WA"},
};

START_TEST(a_submission_fares_as_on_the_packages_system)
{
    need_program(programs[_i].tool);
    put_bundle(programs[_i].bundle);
    put_file(programs[_i].name, programs[_i].source);
    AUTO_FREE char *operands =
        xformat("sum %.*s", (int)strcspn(programs[_i].name, "/"), programs[_i].name);
    ck_assert_str_eq(verdict_of(operands), programs[_i].verdict);
}

#define PROBLEM "--- 1.in 1.ok\n1\n--- assize.yaml\nformat: 1\nname: one\n"
#define ITS_TEST "tests: [{file: 1.in, answer: 1.ok}]\n"

START_TEST(a_pack_keeps_its_flags_and_limits)
{
    AUTO_TASK struct task task = {0};
    put_bundle(PROBLEM ITS_TEST "flags: {c: -DN=1, java: {run: -ea, fallback: -g, extension: .J}}\n"
                                "languages: [c]\nsource_size: 1K\nchecker_time: 30s\n"
                                "checker_memory: 3G\ncompare: {reject_bom: true}\n");
    put_file("a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", N); }\n");
    sh_ok("assize gen sum -o pack");
    ck_assert_str_eq(verdict_of("pack a.c"), "AC");
    expect_pack("pack", &task);
    const struct running *running = &task.running;
    ck_assert_str_eq(running->flags[1].run, "-ea");
    ck_assert_str_eq(running->flags[1].fallback, "-g");
    ck_assert_str_eq(running->flags[1].extension, ".J");
    ck_assert(running->languages.count == 1 && running->source_size == KIB);
    ck_assert(running->checker_time == 30 * SECOND && running->checker_memory == 3 * GIB);
    ck_assert(running->comparison.reject_bom);

    edit_file("pack/pack.yaml", "-DN=1", "-DN=2");
    ck_assert_str_eq(verdict_of("pack a.c"), "WA");
    edit_file("pack/pack.yaml", "-DN=2", "-fno-such-flag");
    assert_contains(sh_expect(3, "assize judge pack a.c").err, "any `flags`");
    edit_file("sum/assize.yaml", "{c:", "{gcc:");
    assert_contains(sh_expect(2, "assize gen sum -o pack2").err, "there is no language 'gcc'");
}

START_TEST(an_icpc_submission_starts_at_its_entrypoint)
{
    need_program("python3");
    put_bundle(ICPC "problem_format_version: 2025-09\nlimits: {time_limit: 2}\n"
                    "--- submissions/submissions.yaml\naccepted/two: {entrypoint: solve.py}\n"
                    "--- submissions/accepted/two/part.py\nsame = str\n"
                    "--- submissions/accepted/two/solve.py\nfrom part import same\n"
                    "print(same(input()))\n");
    assert_contains(sh_ok("assize verify sum").out, "\naccepted/two");
    put_file("sum/submissions/accepted/two/main.py", "");
    assert_contains(sh("assize verify sum").err, "not checked: accepted/two");
}

START_TEST(an_icpc_validator_gets_the_packages_limits)
{
    AUTO_TASK struct task task = {0};
    put_bundle(ICPC "validation: custom\nlimits: {time_limit: 2}\n--- output_validators/v.c\n"
                    "#include <time.h>\n"
                    "int main(void) { while (clock() < CLOCKS_PER_SEC / 2) {} return 42; }\n");
    put_file("a.sh", "#!/bin/sh\n");
    expect_pack("sum", &task);
    ck_assert_int_eq(task.running.checker_time, 60 * SECOND);
    ck_assert_str_eq(verdict_of("sum a.sh"), "AC");
    edit_file("sum/problem.yaml", "2}", "2, validation_time: 0.1}");
    ck_assert_str_eq(verdict_of("sum a.sh"), "JE");
}

START_TEST(each_process_has_the_whole_time_on_kilonova)
{
    put_bundle(KILONOVA
               "time=0.5\ntask_type=communication\ncommunication_processes=4\n"
               "--- attachments/manager.c\n#include <stdio.h>\n"
               "int main(int argc, char **argv) {\n"
               "  FILE *from[4];\n"
               "  for (int i = 0; i < 4; i++)\n"
               "    fopen(argv[2 * i + 2], \"w\"), from[i] = fopen(argv[2 * i + 1], \"r\");\n"
               "  for (int i = 0; i < 4; i++)\n"
               "    fgetc(from[i]);\n"
               "  puts(\"1\");\n}\n");
    put_file("a.c", "#include <stdio.h>\n#include <time.h>\n"
                    "int main(void) { while (clock() < CLOCKS_PER_SEC / 5) {} puts(\"1\"); }\n");
    ck_assert_str_eq(verdict_of("sum a.c"), "AC");
}

START_TEST(kilonovas_icpc_scoring_is_all_or_nothing)
{
    put_bundle(KILONOVA "scoring_strategy=acm-icpc\n--- 2-a.in 2-a.ok\n2\n");
    put_file("one.sh", "#!/bin/sh\necho 1\n");
    put_file("both.sh", "#!/bin/sh\nread n; echo $n\n");
    ck_assert_double_eq(number_at(parse_json(sh("assize judge sum one.sh --json").out), "score"),
                        0);
    ck_assert_double_eq(number_at(parse_json(sh("assize judge sum both.sh --json").out), "score"),
                        100);
}

#define COUNTS_BYTES                                                                               \
    "#include <stdio.h>\n"                                                                         \
    "int main(void) { int n = 0; while (getchar() != EOF) n++; printf(\"%d\", n); }\n"

START_TEST(no_last_newline_is_added_to_a_published_test)
{
    put_file("count.c", COUNTS_BYTES);
    put_file("bare/1.in", "ab");
    put_file("bare/1.out", "2");
    put_file("bare/2.in", "a\r\nb");
    put_file("bare/2.out", "3");
    ck_assert_str_eq(verdict_of("bare count.c --compare exact"), "AC");

    put_bundle("--- task.yaml.orig\ntitle: T\n--- sol/solution.c\n" COUNTS_BYTES);
    put_file("sum/input/input0.txt", "ab");
    put_file("two.sh", "#!/bin/sh\necho 2\n");
    ck_assert_str_eq(verdict_of("sum two.sh"), "AC");
}

START_TEST(task_maker_reads_its_own_file_first)
{
    AUTO_TASK struct task task = {0};
    put_bundle(TASK_MAKER "--- input/input1.txt output/output1.txt\n2\n--- task.yaml\n"
                          "time_limit: 9\nn_input: 2\nscore_type: Sum\n"
                          "score_type_parameters: [[100.0, 000|001]]\n");
    put_file("one.sh", "#!/bin/sh\necho 1\n");
    ck_assert_double_eq(number_at(parse_json(sh("assize judge sum one.sh --json").out), "score"),
                        50);
    expect_pack("sum", &task);
    ck_assert_int_eq(task.running.limits.time, 2 * SECOND);
}

START_TEST(a_stub_gets_fifos_from_cms_and_streams_from_task_maker)
{
    AUTO_TASK struct task of_cms = {0};
    AUTO_TASK struct task of_task_maker = {0};
    put_bundle(CMS "--- check/manager.c sol/stub.c\n");
    expect_pack("sum", &of_cms);
    put_bundle(TASK_MAKER);
    expect_pack("sum", &of_task_maker);
    ck_assert(of_cms.running.fifos && !of_task_maker.running.fifos);
}

START_TEST(sinols_limits_for_python_become_its_allowance)
{
    AUTO_TASK struct task task = {0};
    put_bundle(SINOL "override_limits: {py: {time_limit: 5000, memory_limit: 131072}}\n");
    expect_pack("sum", &task);
    ck_assert_str_eq(task.running.allowances[0].language, "python");
    struct limits limits = task_limits(&task, &task.running.allowances[0]);
    ck_assert(limits.time == 5 * SECOND && limits.memory == 128 * MIB);
}

START_TEST(an_evaluator_counts_beside_a_properties_file)
{
    put_bundle(KILONOVA
               "--- verif.c\n#include <stdio.h>\n"
               "int main(void) { puts(fgetc(fopen(\"a.out\", \"r\")) > 0 ? \"100\" : \"0\"); }\n");
    put_file("two.sh", "#!/bin/sh\necho 2\n");
    ck_assert_str_eq(verdict_of("sum two.sh"), "AC");
}

static const char *const with_unknown_checkers[] = {
    "--- 1.in 1.ok\n1\n--- verif.exe\n", KILONOVA "--- verif.exe\n", CMS "--- check/verif.exe\n"};

START_TEST(a_checker_that_cannot_be_run_needs_a_flag)
{
    put_bundle(with_unknown_checkers[_i]);
    put_file("one.sh", "#!/bin/sh\necho 1\n");
    assert_contains(sh_expect(2, "assize judge sum one.sh").err, "verif.exe may be the checker");
    ck_assert_str_eq(verdict_of("sum one.sh --compare diff"), "AC");
}

static const struct refusal refusals[] = {
    {TASK_MAKER "--- check/controller.cpp\n", "controller.cpp: assize cannot judge"},
    {POLYGON("<scorer><source path='s.cpp'/></scorer>"), "the asset <scorer>"},
    {KILONOVA "default_score=10\n", "default_score; remove the line"},
    {ICPC "libraries: gmp\n", "a task with libraries"},
    {ICPC "limits: {time_multipliers: 3}\n", "time_multipliers: expected"},
    {SINOL "sinol_contest_type: oi\n", "this sinol_contest_type"},
    {SINOL "fake_time: zero\n", "fake_time"},
    {SINOL "override_limits: {py: {time_limits: {1: 9000}}}\n", "override_limits"},
};
REFUSAL_TEST(what_would_change_judging_is_refused, refusals)

#define LEGACY_FLAGS ICPC "limits: {time_limit: 2}\nvalidator_flags: "

static const struct {
    const char *bundle, *flags;
} wide_tolerances[] = {
    {PROBLEM ITS_TEST "compare: {tolerance: 1e9}\n", ""},
    {PROBLEM ITS_TEST "compare: {relative: 1}\n", ""},
    {PROBLEM ITS_TEST "compare: {absolute: 1e2}\n", ""},
    {LEGACY_FLAGS "float_absolute_tolerance 1000\n", ""},
    {LEGACY_FLAGS "float_tolerance 1E6\n", ""},
    {KILONOVA, "--tolerance 10"},
};

START_TEST(a_tolerance_that_accepts_anything_is_refused)
{
    put_bundle(wide_tolerances[_i].bundle);
    put_file("a.sh", "#!/bin/sh\necho 1.5\n");
    const char *flags = wide_tolerances[_i].flags;
    assert_contains(sh_expect(2, "assize judge sum a.sh %s", flags).err, "accepts 0 in place");
    ck_assert_int_ne(sh("assize verify sum %s", flags).status, 0);
}

START_TEST(a_wide_tolerance_can_be_right_and_can_be_corrected)
{
    put_bundle(PROBLEM ITS_TEST "compare: {absolute: 10}\n");
    put_file("sum/1.ok", "5000\n");
    put_file("a.sh", "#!/bin/sh\necho 5009\n");
    sh_ok("assize gen sum -o pack && assize judge pack a.sh");
    edit_file("pack/pack.yaml", "absolute", "relative");
    sh_expect(2, "assize judge pack a.sh");
    ck_assert_str_eq(verdict_of("pack a.sh --tolerance 1e-6"), "WA");
}

SUITE(import_systems)
{
    tcase_add_loop_test(tests, a_submission_fares_as_on_the_packages_system, 0, COUNT_OF(programs));
    tcase_add_test(tests, a_pack_keeps_its_flags_and_limits);
    tcase_add_test(tests, an_icpc_submission_starts_at_its_entrypoint);
    tcase_add_test(tests, an_icpc_validator_gets_the_packages_limits);
    tcase_add_test(tests, each_process_has_the_whole_time_on_kilonova);
    tcase_add_test(tests, kilonovas_icpc_scoring_is_all_or_nothing);
    tcase_add_test(tests, no_last_newline_is_added_to_a_published_test);
    tcase_add_test(tests, task_maker_reads_its_own_file_first);
    tcase_add_test(tests, a_stub_gets_fifos_from_cms_and_streams_from_task_maker);
    tcase_add_test(tests, sinols_limits_for_python_become_its_allowance);
    tcase_add_test(tests, an_evaluator_counts_beside_a_properties_file);
    tcase_add_loop_test(tests, a_checker_that_cannot_be_run_needs_a_flag, 0,
                        COUNT_OF(with_unknown_checkers));
    tcase_add_loop_test(tests, what_would_change_judging_is_refused, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, a_tolerance_that_accepts_anything_is_refused, 0,
                        COUNT_OF(wide_tolerances));
    tcase_add_test(tests, a_wide_tolerance_can_be_right_and_can_be_corrected);
}
