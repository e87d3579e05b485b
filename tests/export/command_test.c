#include "tests/export/exports.h"

#include "core/compare.h"
#include "core/pcg32.h"
#include "judge/formats/load.h"

static const char *const formats[] = {"icpc-legacy", "icpc-2025", "kilonova", "cms"};
static const char *const plain[] = {"points: 20", "points: 30", "points: 50"};

START_TEST(bytes_are_the_same_anywhere)
{
    make_echo_pack("", plain);
    sh_ok("TZ=Pacific/Auckland assize export pack --to %1$s -o a.zip && "
          "assize export pack --to %1$s -o a && mkdir far && cp -r pack far/other && "
          "touch -d 2001-01-01 far/other/* && umask 077 && "
          "TZ=America/Lima assize export far/other --to %1$s -o b.zip && cmp a.zip b.zip && "
          "unzip -q b.zip -d b && diff -r a b && ! grep -r \"$PWD\\|$SOURCE\" a && "
          "cd a && sha256sum --quiet -c assize-export.sha256",
          formats[_i]);
}

START_TEST(macros_are_those_of_the_target)
{
    static const char *const defined[] = {"", "", "KNOVA ONLINE_JUDGE", "EVAL"};
    AUTO_TASK struct task task = {0};
    struct error error;
    make_echo_pack("defines: [EVAL, KNOVA]\n", plain);
    const char *notes = sh_ok("assize export pack --to %s -o out 2>&1", formats[_i]).out;
    assert_search(notes, "does not define EVAL", !strstr(defined[_i], "EVAL"), __FILE__, __LINE__);
    assert_search(notes, "does not define KNOVA", !strstr(defined[_i], "KNOVA"), __FILE__,
                  __LINE__);
    ck_assert(load_pack("out", &task, &error));
    AUTO_FREE char *macros = words_join(&task.running.defines, " ");
    ck_assert_str_eq(macros, defined[_i]);
}

START_TEST(only_an_unchanged_export_is_replaced)
{
    make_echo_pack("", plain);
    sh_ok("mkdir out && for to in cms kilonova; do assize export pack --to $to -o out/ && "
          "assize export pack --to $to -o out.zip; done && test ! -e out/task.yaml");
    sh_ok("echo mine >>out/tests.txt && echo mine >note && zip -q out.zip note && "
          "cp out.zip before.zip && cp note text.zip");
    static const char *const taken[] = {"out",  "out.zip", "note",   "text.zip",
                                        "pack", ".",       "pack/.."};
    for (size_t i = 0; i < COUNT_OF(taken); i++)
        assert_contains(sh_expect(2, "assize export pack --to cms -o %s", taken[i]).err,
                        "will not replace");
    sh_ok("grep mine out/tests.txt && cmp out.zip before.zip && cmp note text.zip");
}

START_TEST(a_long_chain_of_dependencies_is_refused_before_it_is_copied)
{
    sh_ok("mkdir p && cd p && echo 1 >t && echo 'format: 1\nname: p\ngroups:\n- {name: g0}' "
          ">pack.yaml && "
          "for i in $(seq 200); do echo \"- {name: g$i, scoring: all, depends: [g$((i - 1))]}\"; "
          "done >>pack.yaml && "
          "echo tests: >>pack.yaml && "
          "for i in $(seq 200); do echo \"- {name: t$i, input: t, answer: t, group: g$i, points: "
          "1}\"; done >>pack.yaml");
    assert_contains(sh_expect(2, "assize export p --to icpc-legacy -o out").err, "19900 copies");
}
END_TEST

START_TEST(a_failed_write_leaves_nothing)
{
    sh_ok("assize gen joc6 -o pack && assize export pack --to kilonova -o warm && mkdir room");
    assert_contains(sh_expect(3, "ulimit -f 500; assize export pack --to kilonova -o room/%s",
                              _i ? "out.zip" : "out")
                        .err,
                    "cannot write");
    ck_assert_str_eq(sh_ok("ls -A room").out, "");
}

static const struct {
    const char *keys, *groups[3], *target, *cause;
} refusals[] = {
    {"checker: check.sh", {NULL}, "icpc-legacy", "C, C++ or Python"},
    {"checker: points.py", {NULL}, "cms", "equal points"},
    {"checker: {source: points.py, args: \"'a b'\"}", {NULL}, "icpc-legacy", "holds a blank"},
    {"", {"points: 0.5", "points: 1", "points: 1"}, "icpc-2025 --type scoring", "whole numbers"},
    {"", {NULL}, "cms --type scoring", "--type is for"},
    {"", {NULL}, "icpc", "icpc-2025"},
};

START_TEST(what_cannot_be_judged_is_refused)
{
    put_file("problem/talk.py", "print(1, flush=True)\ninput()\nexit(42)\n");
    put_file("problem/check.sh", "#!/bin/sh\nexit 0\n");
    put_file("problem/points.py", "if __name__ == '':\n    print('points 1')\n");
    make_echo_pack(refusals[_i].keys, refusals[_i].groups[0] ? refusals[_i].groups : plain);
    assert_contains(sh_expect(2, "assize export pack --to %s -o out", refusals[_i].target).err,
                    refusals[_i].cause);
    sh_ok("test ! -e out");
}

START_TEST(a_damaged_pack_is_refused)
{
    make_echo_pack("", plain);
    assert_contains(sh_expect(2, "echo 9 >pack/2-echo.ok; assize export pack --to cms -o out").err,
                    "2-echo.ok");
}

START_TEST(validators_exit_with_42)
{
    put_file("problem/legal.py", "import sys\nsys.exit(input() > sys.argv[-1])\n");
    put_file("problem/legal.c", "#include <stdio.h>\nint main(int argc, char **argv)\n"
                                "{ return getchar() > *argv[argc - 1]; }\n");
    static const char *const groups[] = {"points: 1, validate: '2'", "points: 1", "points: 1"};
    make_echo_pack(_i ? "validator: {source: legal.py, args: '6'}"
                      : "validator: {source: legal.c, args: '6'}",
                   groups);
    sh_ok("assize export pack --to icpc-legacy -o out");
    assert_contains(get_file("out/data/secret/1-a/testdata.yaml"), "input_validator_flags: \"2\"");
    const char *run = _i ? "python3 out/input_validators/validator.py" : "./a.out";
    if (!_i)
        sh_ok("cc out/input_validators/validator.c");
    sh_expect(42, "echo 2 | %s 2", run);
    sh_expect(43, "echo 3 | %s 2", run);
    sh_expect(42, "echo 6 | %s", run);
    sh_expect(43, "echo 7 | %s", run);
}

static const char *const file_users[][2] = {
    {"copy.cpp", "#include <bits/stdc++.h>\nusing namespace std;\nifstream in(\"e.in\");\n"
                 "int main() { ofstream out; out.open(\"e.out\"); int n; in >> n; out << n; }\n"},
    {"copy.py", "open('e.out', 'w').write(open('e.in').read())\n"},
};

START_TEST(named_files_become_streams)
{
    AUTO_FREE char *path = xformat("problem/%s", file_users[_i][0]);
    put_file(path, file_users[_i][1]);
    make_echo_pack("", plain);
    sh_ok("sed -i 's/^solver.*/solver: %s\\nio: {input: e.in, output: e.out}/' problem/assize.yaml "
          "&& assize gen problem -o pack && assize export pack --to icpc-2025 -o out && "
          "assize judge out out/submissions/accepted/reference.*",
          file_users[_i][0]);
}

START_TEST(a_title_stays_text)
{
    make_echo_pack("title: \"50% \\\"off\\\": #1\\nmemory=1 \\\\input{x}\"", plain);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        sh_ok(
            "assize export pack --to %1$s -o %1$s && assize export %1$s --to kilonova -o again && "
            "grep -Fx 'problem_name=50%% \"off\": #1 memory=1 \\input{x}' again/grader.properties",
            formats[i]);
    assert_contains(
        get_file("icpc-legacy/problem_statement/problem.en.tex"),
        "{50\\% \\textquotedbl{}off\\textquotedbl{}: \\#1 memory=1 \\textbackslash{}input\\{x\\}}");
}

static const struct {
    const char *flags;
    struct comparison how;
} comparisons[] = {
    {"diff", {.kind = COMPARE_DIFF}},
    {"strict-diff", {.kind = COMPARE_STRICT_DIFF}},
    {"white-diff", {.kind = COMPARE_WHITE_DIFF}},
    {"exact", {.kind = COMPARE_EXACT}},
    {"by_line", {.kind = COMPARE_TOKENS, .by_line = true, .ignore_case = true}},
    {"case_sensitive space_change_sensitive", {.kind = COMPARE_TOKENS, .exact_space = true}},
    {"case_sensitive float_absolute_tolerance 0.1",
     {.kind = COMPARE_TOKENS, .has_absolute = true, .absolute = 0.1}},
    {"case_sensitive float_relative_tolerance 0.1",
     {.kind = COMPARE_TOKENS, .has_relative = true, .relative = 0.1}},
};

/* Each row holds spellings that some comparison takes for the same. */
static void make_similar_texts(struct pcg32 *random, struct buffer texts[2])
{
    static const char *const rows[][4] = {
        {"", " ", "\n", "\xef\xbb\xbf"}, {"1", "1.1", "1e0", "0x1"},  {" ", "\t ", "\n", "\r\n\n"},
        {"yes", "YES", "yes", ""},       {"\n", "", " \n\n", "\r\n"},
    };
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        uint32_t choice = pcg32_below(random, 4);
        buffer_add_text(&texts[0], rows[row][choice]);
        buffer_add_text(&texts[1],
                        rows[row][pcg32_below(random, 4) ? choice : pcg32_below(random, 4)]);
    }
}

START_TEST(the_exported_comparison_is_the_built_in_one)
{
    make_echo_pack("", plain);
    sh_ok("assize export pack --to icpc-2025 -o out && cc out/output_validator/checker.c -lm");
    struct pcg32 random;
    pcg32_seed(&random, 1, 1);
    for (size_t round = 0; round < 300; round++) {
        size_t kind = round % COUNT_OF(comparisons);
        struct buffer texts[2] = {0};
        make_similar_texts(&random, texts);
        put_file("got", texts[0].data);
        put_file("due", texts[1].data);
        AUTO_FREE char *difference =
            compare_texts(&comparisons[kind].how, span_of(texts[0].data), span_of(texts[1].data));
        int status = sh("./a.out due due ./ %s <got", comparisons[kind].flags).status;
        ck_assert_msg(status == (difference ? 43 : 42), "%s: '%s' against '%s' gives %d",
                      comparisons[kind].flags, texts[0].data, texts[1].data, status);
        buffer_free(&texts[0]);
        buffer_free(&texts[1]);
    }
}

SUITE(export)
{
    ADD_TABLE_TEST(tests, bytes_are_the_same_anywhere, formats);
    ADD_TABLE_TEST(tests, macros_are_those_of_the_target, formats);
    tcase_add_test(tests, only_an_unchanged_export_is_replaced);
    tcase_add_loop_test(tests, a_failed_write_leaves_nothing, 0, 2);
    ADD_TABLE_TEST(tests, what_cannot_be_judged_is_refused, refusals);
    tcase_add_test(tests, a_damaged_pack_is_refused);
    tcase_add_loop_test(tests, validators_exit_with_42, 0, 2);
    ADD_TABLE_TEST(tests, named_files_become_streams, file_users);
    tcase_add_test(tests, a_title_stays_text);
    tcase_add_test(tests, the_exported_comparison_is_the_built_in_one);
    tcase_add_test(tests, a_long_chain_of_dependencies_is_refused_before_it_is_copied);
}
