/* tps, sinol, a folder for each test, and metadata that no reader understands. */
#include "core/clock.h"
#include "core/file.h"
#include "tests/pack/summary.h"

#include <string.h>

#define TWICE "read n; echo $((2 * n))"

START_TEST(a_prepared_task_of_tps_is_read)
{
    AUTO_TASK struct task task = {0};
    put_seed("tps/prepared");
    expect_pack("sum", &task);
    ck_assert_str_eq(task.name, "twice");
    ck_assert_str_eq(tests_summary(&task), "0-01@samples=0 1-01@small=30@all=35 2-01@all=35");
    ck_assert_str_eq(groups_summary(&task), "samples:min small:min all:min");
    ck_assert_int_eq(task.running.limits.time, 2500 * MILLISECOND);
    ck_assert_int_eq(task.running.limits.memory, 512 * MIB);
    ck_assert_int_eq(task.running.checker.protocol, PROTOCOL_CMS);
    ck_assert_int_eq(task.making.submission_count, 2);
    ck_assert_str_eq(task.making.solver.source, "sum/solution/main.cpp");
}
END_TEST

START_TEST(an_export_of_tps_is_read)
{
    AUTO_TASK struct task task = {0};
    put_seed("tps/exported");
    expect_pack("sum", &task);
    ck_assert_str_eq(tests_summary(&task), "1-01@01-small=10@02-all=45 2-01@02-all=45");
    ck_assert_str_eq(groups_summary(&task), "01-small:min 02-all:min");
    ck_assert_int_eq(task.running.limits.memory, GIB);
}
END_TEST

START_TEST(a_grader_of_tps_is_built_with_the_submission)
{
    put_seed("tps/exported");
    put_bundle("--- tests/1-01.in tests/2-01.in\n4\n--- tests/1-01.out tests/2-01.out\n8\n"
               "--- graders/grader.cpp\n#include <stdio.h>\nint twice(int);\n"
               "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }\n");
    edit_file("sum/problem.json", "\"{}\"",
              "[\"grader\", [\"\", \"\"], \"diff\"], \"protocol_version\": 2");
    put_file("a.cpp", "int twice(int n) { return 2 * n; }\n");
    sh_ok("assize judge sum a.cpp");
}
END_TEST

START_TEST(a_manager_of_tps_talks_as_the_task_says)
{
    AUTO_TASK struct task task = {0};
    put_seed("tps/prepared");
    put_bundle("--- grader/manager.cpp grader/cpp/stub.cpp grader/cpp/twice.h\n"
               "--- problem.json\n{\"type\": \"Communication\", \"num_processes\": 2}\n");
    if (_i)
        put_file("sum/scripts/templates/run.judge.communication.sh", "< \"${pipe_mgr2sol[$i]}\"");
    expect_pack("sum", &task);
    ck_assert_int_eq(task.running.type, TASK_COMMUNICATION);
    ck_assert_int_eq(task.running.processes, 2);
    ck_assert_int_eq(task.running.fifos, !_i);
    ck_assert_int_eq(task.running.grader.count, 2);
}
END_TEST

START_TEST(a_sinol_package_is_read)
{
    AUTO_TASK struct task task = {0};
    put_seed("sinol/groups");
    expect_pack("sum", &task);
    ck_assert_str_eq(task.name, "abc");
    ck_assert_str_eq(
        tests_summary(&task),
        "abc0=sample abc1a@1=20@10=25 abc1ocen=sample abc2a@2=15 abc2b@2=15 abc10@10=25");
    ck_assert_str_eq(groups_summary(&task), "1:min 2:min 10:min");
    ck_assert_int_eq(task.running.limits.time, 3 * SECOND);
    ck_assert_int_eq(task.running.limits.memory, 64 * MIB);
}
END_TEST

START_TEST(sinol_tests_have_limits_of_their_own)
{
    put_bundle(
        "--- in/a1a.in in/a1b.in in/a2.in\n--- prog/a.sh\n#!/bin/sh\necho 1\n--- config.yml\n"
        "time_limit: 30000\ntime_limits: {1: 10, 1b: 20000}\nmemory_limits: {2: 99000}\n");
    put_file("a.sh", "#!/bin/sh\ni=0; while [ $i -lt 100000 ]; do i=$((i + 1)); done; echo 1\n");
    sh_ok("assize gen sum -o pack && grep -q memory: pack/pack.yaml");
    json_t *result = parse_json(sh_expect(1, "assize judge pack a.sh --json").out);
    ck_assert_str_eq(text_at(result, "tests.0.verdict"), "TLE");
    ck_assert_str_eq(text_at(result, "tests.1.verdict"), "AC");
    ck_assert_double_eq(number_at(result, "score"), 50);
    sh_ok("assize judge pack a.sh --test a1a --time 20s");
    assert_contains(sh_expect(2, "assize export pack --to cms -o out").err, "limits of their own");
}
END_TEST

START_TEST(the_last_sinol_groups_get_the_points_left_over)
{
    AUTO_TASK struct task task = {0};
    put_seed("sinol/groups");
    sh_ok("rm sum/config.yml");
    expect_pack("sum", &task);
    assert_contains(tests_summary(&task), "abc1a@1=33 ");
    assert_contains(tests_summary(&task), "abc10@10=34");
}
END_TEST

static const struct {
    const char *says, *verdict;
    double score;
} sinol_rulings[] = {
    {"OK", "AC", 100},          {"OK\\nfine\\n40", "PA", 40},
    {"OK\\n\\n50/2", "PA", 25}, {"WRONG\\nno\\n9", "WA", 0},
    {"OKAY", "WA", 0},          {"OK\\n\\nmany", "JE", 0},
};

START_TEST(a_sinol_checker_gives_a_percentage)
{
    put_bundle("--- in/abc1.in out/abc1.out\n--- config.yml\ntitle: Abc\n");
    sh_ok("mkdir sum/prog && cat > sum/prog/abcchk.sh <<'E'\n#!/bin/sh\nprintf '%s\\n'\nE\n"
          "echo '#!/bin/sh' > a.sh",
          sinol_rulings[_i].says);
    json_t *result = parse_json(sh("assize judge sum a.sh --json").out);
    ck_assert_str_eq(text_at(result, "tests.0.verdict"), sinol_rulings[_i].verdict);
    ck_assert_double_eq(number_at(result, "score"), sinol_rulings[_i].score);
}
END_TEST

static const struct {
    const char *bundle, *tests, *input_name;
} folders[] = {
    {"--- 01/A.INP 01/A.OUT 02/A.INP 02/A.OUT\n", "01=50 02=50", "A.INP"},
    {"--- test9/a.inp test9/a.out Test10/A.INP Test10/A.OUT a.inp a.out\n", NULL, NULL},
    {"--- tests/1/input.txt tests/1/output.txt\n", "1=100", "input.txt"},
    {"--- day/a/t1/a.in day/a/t1/a.ok day/a/t2/a.in day/a/t2/a.ok\n", "t1=50 t2=50", "a.in"},
    {"--- 1.in 1.ok 2.in 2.ok 7/a.in 7/a.out\n", "1=50 2=50", NULL},
    {"--- 2024/1.in 2024/1.ok\n", "1=100", NULL},
};

START_TEST(a_folder_may_be_a_test)
{
    AUTO_TASK struct task task = {0};
    put_bundle(folders[_i].bundle);
    expect_pack("sum", &task);
    if (folders[_i].tests) {
        ck_assert_str_eq(tests_summary(&task), folders[_i].tests);
        ck_assert_pstr_eq(task.running.input_name, folders[_i].input_name);
    } else {
        assert_contains(tests_summary(&task), "test9=50");
        assert_contains(tests_summary(&task), "Test10=50");
    }
}
END_TEST

static const char *const spellings[] = {
    "",
    "<SUM.INP >SUM.OUT",
    "<sum.inp >sum.out",
    "<Sum.inp >Sum.OUT",
};

START_TEST(the_files_of_themis_have_any_letter_case)
{
    put_bundle("--- Test1/SUM.INP\n4\n--- Test1/SUM.OUT\n8\n");
    sh_ok("printf '#!/bin/sh\\nexec %%s\\n%%s\\n' '%s' '" TWICE "' > a.sh", spellings[_i]);
    sh_ok("assize judge sum a.sh");
}
END_TEST

#define TPS "--- tests/1.in tests/1.out\n--- subtasks.json\n{\"subtasks\":{\"a\":{\"score\":9}}}\n"
#define SINOL "--- in/a1.in out/a1.out\n--- config.yml\ntime_limit: 1000\n"

static const struct refusal refusals[] = {
    {"--- 1.in 1.ok problem.conf\n", "does not understand sum/problem.conf"},
    {"--- 1.in 1.ok init.yml attachments/a.txt\n", "does not understand sum/init.yml"},
    {"--- cases/1.in cases/1.ok info.toml\n", "does not understand sum/info.toml"},
    {"--- 1/A.INP 1/A.OUT Settings.cfg\n", "does not understand sum/Settings.cfg"},
    {"--- 1.in 1.ok\n--- sum.json\n{\"timeLimit\": 3}\n", "--bare"},
    {"--- 1/A.INP 1/A.OUT 2/A.INP\n", "sum/2 has no answer"},
    {"--- 1/A.INP 1/A.OUT 2/B.INP 2/B.OUT\n", "holds no tests"},
    {TPS "--- problem.json\n{\"task_type_params\":[\"grader\"]}\n",
     "problem.json:1: assize does not"},
    {TPS "--- problem.json\n", "expected the task's name"},
    {TPS "--- problem.json\n{\"type\":\"TwoSteps\"}\n", "this type"},
    {TPS "--- problem.json\n{\"has_checker\":true}\n", "checker.cpp is missing"},
    {TPS "--- problem.json\n{\"name\":\"a\"}\n--- tests/mapping\na 2\n",
     "mapping:1: the test tests/2.in is missing"},
    {TPS "--- problem.json\n{\"name\":\"a\"}\n--- tests/mapping\nb 1\n",
     "mapping:1: expected a subtask"},
    {"--- subtasks.json\n--- problem.json\n{\"name\":\"a\"}\n", "`tps gen`"},
    {"--- task.yaml managers/generator.py\n", "as Terry has"},
    {SINOL "time_limits: [2000]\n", "expected a group and its limit"},
    {SINOL "scores: {1: 50, 2: 50}\n", "no test of the group '2'"},
    {SINOL "--- prog/asoc.cpp\n", "a sinol interactor"},
    {SINOL "--- in/a2.in prog/a.cpp prog/aingen.cpp\n", "`sinol-make gen`"},
    {"--- in/1.in out/1.out\n--- config.yml\nkind: other\n", "--bare"},
};
REFUSAL_TEST(what_would_be_misread_is_refused, refusals)

START_TEST(bare_takes_the_tests_alone)
{
    put_bundle("--- problem.conf\n--- 1.in\n4\n--- 1.ok\n8\n");
    put_file("a.sh", "#!/bin/sh\n" TWICE "\n");
    sh_expect(2, "assize judge sum a.sh");
    assert_contains(sh_ok("assize judge sum a.sh --bare --json > result.json").err, "problem.conf");
    sh_ok("rm sum/problem.conf && mv result.json sum && assize judge sum a.sh");
}
END_TEST

static const struct {
    const char *text;
    bool is_list;
} metadata[] = {
    {"{\"id\": 9, \"index\": 1, \"isExample\": false, \"inputSize\": 2, \"outputSize\": 2}", true},
    {"{\"tests\": [{\"input_file\": \"1.in\", \"answer\": \"1.ok\"}]}", true},
    {"\xEF\xBB\xBF[\r\n\t\"1.in\"\r\n]", true},
    {"{\"tests\": [{\"input\": \"1.in\", \"points\": 5}]}", false},
    {"{\"tests\": [\"1\"], \"timeLimit\": 2}", false},
    {"{\"tests\": {\"1\": 40}}", false},
    {"{\"tests\": [[\"1\", \"2\"]]}", false},
    {"{\"input\": \"sum.in\"}", false},
    {"{\"tests\": [", false},
};

START_TEST(metadata_may_list_the_tests_and_no_more)
{
    AUTO_TASK struct task task = {0};
    put_bundle("--- 1.in 1.ok\n");
    put_file("sum/metadata.json", metadata[_i].text);
    if (metadata[_i].is_list)
        expect_pack("sum", &task);
    else
        expect_refusal("sum", "does not understand sum/metadata.json");
}
END_TEST

/* What the folder z holds is zipped. With no tests, `expected` is part of the refusal. */
static const struct {
    const char *bundle, *zip, *expected;
} zipped[] = {
    {"--- z/1.in z/1.ok z/2.in z/2.ok text/a.pdf a.docx\n", "t.zip", "1=50 2=50"},
    {"--- z/a/1.in z/a/1.ok z/a/2.in z/a/2.ok\n--- teste/teste.txt\n1 30\n", "teste/T.ZIP",
     "1=30 2=70"},
    {"--- z/1.in z/1.ok z/2.in z/2.ok sum.in sum.out\n", "t.zip", "1=50 2=50"},
    {"--- z/input/input0.txt z/output/output0.txt\n--- task.yaml\ntotal_value: 7\n", "t.zip",
     "000=7"},
    {"--- z/1.in z/1.ok z/2.in z/2.ok z/3.in z/3.ok 7.in 7.ok 8.in 8.ok\n", "t.zip", "7=50 8=50"},
    {"--- z/a.cpp 7.in 7.ok\n", "t.zip", "7=100"},
    {"--- z/1.in z/1.ok problem.conf\n", "t.zip", "problem.conf, which may set limits"},
    {"--- z/a/1.in z/a/1.ok z/init.yml\n", "t.zip", "t.zip/init.yml, which may set limits"},
    {"--- z/1.in z/1.ok tests/old.zip\n", "tests/t.zip", "several zips"},
    {"--- z/1.in z/1.ok z/2.in z/3.in z/3.ok sum.in sum.out\n", "t.zip", "t.zip/2.in"},
};

START_TEST(tests_may_lie_in_a_zip_in_the_folder)
{
    AUTO_TASK struct task task = {0};
    need_program("zip");
    put_bundle(zipped[_i].bundle);
    sh_ok("cd sum/z && zip -qr ../%s . && cd .. && rm -r z", zipped[_i].zip);
    if (strchr(zipped[_i].expected, '=')) {
        expect_pack("sum", &task);
        ck_assert_str_eq(tests_summary(&task), zipped[_i].expected);
        ck_assert_str_eq(task.name, "sum");
    } else {
        expect_refusal("sum", zipped[_i].expected);
    }
}
END_TEST

START_TEST(a_note_of_points_gets_a_warning)
{
    AUTO_TASK struct task task = {0};
    put_bundle("--- 1.in 1.ok thanks.txt\n");
    put_file("sum/notes.txt", "Time limit 1.5 s\n[[10, 1], [90, 1]]\n");
    expect_pack("sum", &task);
    assert_contains(notes_summary(&task), "notes.txt seems to hold points or limits");
    assert_lacks(notes_summary(&task), "thanks.txt seems");
}
END_TEST

SUITE(import_layouts)
{
    tcase_add_test(tests, a_prepared_task_of_tps_is_read);
    tcase_add_test(tests, an_export_of_tps_is_read);
    tcase_add_test(tests, a_grader_of_tps_is_built_with_the_submission);
    tcase_add_loop_test(tests, a_manager_of_tps_talks_as_the_task_says, 0, 2);
    tcase_add_test(tests, a_sinol_package_is_read);
    tcase_add_test(tests, sinol_tests_have_limits_of_their_own);
    tcase_add_test(tests, the_last_sinol_groups_get_the_points_left_over);
    ADD_TABLE_TEST(tests, a_sinol_checker_gives_a_percentage, sinol_rulings);
    ADD_TABLE_TEST(tests, a_folder_may_be_a_test, folders);
    ADD_TABLE_TEST(tests, the_files_of_themis_have_any_letter_case, spellings);
    ADD_TABLE_TEST(tests, what_would_be_misread_is_refused, refusals);
    tcase_add_test(tests, bare_takes_the_tests_alone);
    ADD_TABLE_TEST(tests, metadata_may_list_the_tests_and_no_more, metadata);
    ADD_TABLE_TEST(tests, tests_may_lie_in_a_zip_in_the_folder, zipped);
    tcase_add_test(tests, a_note_of_points_gets_a_warning);
}
