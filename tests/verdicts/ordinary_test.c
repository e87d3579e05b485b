/* What ordinary contest code does works, or the message says what to change. */
#include "tests/verdicts/fixture.h"

#include <signal.h>

#define CAUGHT "import traceback\ntry:\n    [][0]\nexcept IndexError:\n    traceback.print_exc()\n"

static const struct {
    const char *extension, *source, *verdict;
} programs[] = {
    /* What is on stderr decides nothing by itself. */
    {"py", CAUGHT "print(4)\n", "WA"},
    {"py", CAUGHT "print(3)\n", "AC"},
    {"py", "import sys\nprint('MemoryError', file=sys.stderr)\nprint(4)\n", "WA"},
    {"py", "import sys\nprint('MemoryError', file=sys.stderr)\nprint(3)\n", "AC"},
    {"sh", "#!/bin/sh\necho 'std::bad_alloc: No space left on device' >&2\necho 4\n", "WA"},
    {"py", "print(len(str(7 ** 9000)) // 2500)\n", "AC"},
    {"py", "print(int('3' * 9000) % 10)\n", "AC"},
    {"py", "print(sum(map(int, open('/dev/stdin').read().split())))\n", "AC"},
    {"py", "", "WA"},
    {"py", "\xEF\xBB\xBF", "WA"},
    {"c", "", "CE"},
};

START_TEST(a_program_gets_the_verdict_of_what_it_did)
{
    put_sum(ROOMY_LIMITS, programs[_i].extension, programs[_i].source);
    assert_verdict(judged("class/*"), programs[_i].verdict, "");
    assert_graded(GRADE, programs[_i].verdict);
}

#define FILES_AT_HOME                                                                              \
    "#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\n"                                 \
    "  freopen(\"in.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout);\n#endif\n"          \
    "  int a = 0, b = 0; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }\n"

static const struct {
    const char *tool, *extension, *source;
} conditional[] = {
    {"gcc", "c", FILES_AT_HOME},
    {"g++", "cpp", FILES_AT_HOME},
    {"fpc", "pas",
     "begin\n{$IFNDEF ONLINE_JUDGE}\nassign(output, 'out.txt'); rewrite(output);\n{$ENDIF}\n"
     "writeln(3); close(output);\nend.\n"},
};

START_TEST(a_macro_is_hinted_at_and_can_be_defined)
{
    need_program(conditional[_i].tool);
    put_sum(ROOMY_LIMITS, conditional[_i].extension, conditional[_i].source);
    json_t *result = judged("class/*");
    assert_verdict(result, "WA", "ONLINE_JUDGE");
    assert_verdict(result, "WA", "--define");
    assert_verdict(judged("class/* --define ONLINE_JUDGE"), "AC", "");
    edit_file("pack/pack.yaml", "tests:", "defines: [ONLINE_JUDGE]\ntests:");
    assert_verdict(judged("class/*"), "AC", "");
}

START_TEST(a_problems_macros_reach_every_command)
{
    put_adding_problem("defines: [EVAL, ONLINE_JUDGE]\nsubmissions: [{file: a.c, verdict: AC}]\n");
    put_file("problem/a.c", FILES_AT_HOME);
    sh_ok("assize gen problem -o pack && assize judge pack problem/a.c && assize verify pack && "
          "assize stress problem problem/a.c --inputs 2");
}

START_TEST(a_macro_must_be_a_name)
{
    put_sum(ROOMY_LIMITS, "c", FILES_AT_HOME);
    assert_contains(sh_expect(2, JUDGE " --define 'A -o b'").err, "A -o b");
    edit_file("pack/pack.yaml", "tests:", "defines: ['A -o b']\ntests:");
    assert_contains(sh_expect(2, JUDGE).err, "pack.yaml:4");
}

START_TEST(an_assumed_output_limit_fits_the_answers)
{
    put_file("tests/1.in", "\n");
    put_file("long.c", "#include <stdio.h>\n#include <string.h>\nchar a[1000000];\n"
                       "int main(void) { memset(a, '7', sizeof a);\n"
                       "  for (int i = 0; i < 70; i++) fwrite(a, sizeof a, 1, stdout); }\n");
    sh_ok("gcc -o long long.c && ./long >tests/1.ok && assize judge tests long --time 10s");
}

static const struct {
    const char *command, *flag;
} output_flags[] = {
    {"judge pack problem/wide", "--output"},
    {"judge pack problem/wide", "--output-limit"},
    {"verify pack", "--output"},
    {"verify pack", "--output-limit"},
    {"stress problem problem/wide --inputs 2", "--output-limit"},
};

START_TEST(a_flag_sets_the_output_limit)
{
    put_adding_problem("limits: {output: 4K}\nsubmissions: [{file: wide, verdict: AC}]\n");
    put_file("problem/wide", "#!/bin/sh\nread a b\nprintf '%9000d' $((a + b))\n");
    sh_ok("assize gen problem -o pack");
    assert_contains(sh_expect(1, "assize %s", output_flags[_i].command).out, "OLE");
    sh_ok("assize %s %s 1M", output_flags[_i].command, output_flags[_i].flag);
}

START_TEST(a_tolerance_that_accepts_anything_stops_judge_and_grade)
{
    put_sum(ROOMY_LIMITS, "sh", "#!/bin/sh\necho 3\n");
    assert_contains(sh_expect(2, JUDGE " --tolerance 1e9").err, "tolerance");
    assert_contains(sh_expect(2, GRADE " --tolerance 1").err, "tolerance");
    assert_lacks(sh_ok(JUDGE " --tolerance 1e-9").err, "tolerance");
}

static const char *const talkers[] = {
    "judge pack class/*", "verify problem",       "stress problem class/* --inputs 2",
    "problems",           "gen problem -o other", "grade pack --submissions class -o out",
};

START_TEST(a_closed_pipe_ends_a_command_quietly)
{
    put_sum(ROOMY_LIMITS, "sh", "#!/bin/sh\necho 3\n");
    put_adding_problem("");
    /* Descriptor 4 is a pipe whose only reader has gone. */
    struct outcome ended = sh("mkdir tmp && mkfifo pipe && exec 3<>pipe 4>pipe 3<&- && "
                              "TMPDIR=$PWD/tmp exec assize %s >&4",
                              talkers[_i]);
    ck_assert_msg(ended.status == 128 + SIGPIPE, "status %d: %s", ended.status, ended.err);
    assert_lacks(ended.err, "cannot");
    assert_lacks(ended.err, "Broken pipe");
    ck_assert_str_eq(sh_ok("ls -A tmp").out, "");
}

START_TEST(a_manifest_may_name_its_type)
{
    put_adding_problem("type: batch\n");
    sh_ok("assize gen problem -o pack && assize judge pack problem/solver");
    edit_file("problem/assize.yaml", "batch", "interactive");
    assert_contains(sh_expect(2, "assize gen problem -o pack").err, "interactor");

    put_file("problem/talk", "#!/bin/sh\nread a b <$1\necho $a $b\nread c\n[ $c = $((a + b)) ]\n");
    edit_file("problem/assize.yaml", "tests:", "interactor: talk\ntests:");
    sh_ok("assize gen problem -o pack && assize judge pack problem/solver");
    edit_file("problem/assize.yaml", "interactive", "batch");
    assert_contains(sh_expect(2, "assize gen problem -o pack").err, "interactor");
    edit_file("problem/assize.yaml", "batch", "oral");
    assert_contains(sh_expect(2, "assize gen problem -o pack").err, "assize.yaml:5");
}

SUITE(verdicts_ordinary)
{
    ADD_TABLE_TEST(tests, a_program_gets_the_verdict_of_what_it_did, programs);
    ADD_TABLE_TEST(tests, a_macro_is_hinted_at_and_can_be_defined, conditional);
    tcase_add_test(tests, a_problems_macros_reach_every_command);
    tcase_add_test(tests, a_macro_must_be_a_name);
    tcase_add_test(tests, an_assumed_output_limit_fits_the_answers);
    ADD_TABLE_TEST(tests, a_flag_sets_the_output_limit, output_flags);
    tcase_add_test(tests, a_tolerance_that_accepts_anything_stops_judge_and_grade);
    ADD_TABLE_TEST(tests, a_closed_pipe_ends_a_command_quietly, talkers);
    tcase_add_test(tests, a_manifest_may_name_its_type);
}
