/* What gen and verify reuse. The programs print random numbers, so a rerun shows. */
#include "core/text.h"
#include "tests/verdicts/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define ADDS "#!/bin/sh\nread a b\necho $((a + b))\n"
#define KNOWN "submissions:\n  - {file: right, verdict: AC}\n  - {file: wrong, verdict: WA}\n"

static void start(const char *settings)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *cache = xformat("%s/cache", here);
    setenv("XDG_CACHE_HOME", cache, 1);
    put_adding_problem(settings);
    put_file("problem/right", ADDS);
    put_file("problem/wrong", "#!/bin/sh\necho 0\n");
}

static void use_random_generator(void)
{
    put_file("problem/generator", "#!/bin/sh\necho $1 $(od -An -N4 -tu4 /dev/urandom)\n");
}

/* How many steps really ran, or -1 if none was reused. */
static long steps_run(const char *command)
{
    const char *line = strstr(sh_ok("%s", command).out, "reused ");
    char *end = NULL;
    long reused = line ? strtol(line + strlen("reused "), &end, 10) : 0;
    return line ? strtol(end + strlen(" of "), NULL, 10) - reused : -1;
}

START_TEST(gen_reuses_every_step_unless_told_not_to)
{
    start("");
    use_random_generator();
    ck_assert_int_eq(steps_run("TMPDIR=$PWD assize gen problem -o first"), -1);
    ck_assert_int_eq(steps_run("assize gen problem -o second"), 0);
    ck_assert_int_eq(steps_run("assize gen problem -o third --fresh"), -1);
    ck_assert_int_eq(steps_run("assize gen problem -o fourth"), 0);
    sh_ok("diff -r first second && diff -r third fourth && ! cmp first/1-task.in third/1-task.in");
    ck_assert_str_eq(sh_ok("stat -c %%a first/1-task.in").out,
                     sh_ok("stat -c %%a second/1-task.in").out);
    ck_assert_int_eq(steps_run("assize gen problem -o fifth --limits-only"), -1);
}

static const struct {
    const char *file, *from, *to;
    long steps;
} edits[] = {
    {"problem/solver", "read", "# a comment\nread", 2},
    {"problem/generator", "echo", "# a comment\necho", 2},
    {"problem/assize.yaml", "30 4", "30 5", 2},
    {"problem/assize.yaml", "solver: solver", "solver: {source: solver, args: x}", 2},
    {"problem/assize.yaml", "name: task", "name: task\ntitle: Sum", 0},
};

START_TEST(only_what_an_edit_affects_is_made_again)
{
    start("");
    sh_ok("assize gen problem -o first");
    edit_file(edits[_i].file, edits[_i].from, edits[_i].to);
    ck_assert_int_eq(steps_run("assize gen problem -o second"), edits[_i].steps);
    sh_ok("assize gen problem -o third --fresh && diff -r second third");
}

START_TEST(verify_runs_only_the_submission_that_was_edited)
{
    start(KNOWN);
    sh_ok("assize verify problem");
    ck_assert_int_eq(steps_run("assize verify problem"), 0);
    edit_file("problem/right", "read", "# a comment\nread");
    ck_assert_int_eq(steps_run("assize verify problem"), 2);
    edit_file("problem/right", "a + b", "a - b");
    for (int i = 0; i < 2; i++)
        assert_contains(sh_expect(1, "assize verify problem").out,
                        "right: expected AC, but got WA");
    edit_file("problem/right", "a - b", "a + b");
    put_file("problem/checker", "#!/bin/sh\nexit 0\n");
    edit_file("problem/assize.yaml", "tests:", "checker: checker\ntests:");
    assert_contains(sh_expect(1, "assize verify problem").out, "wrong: expected WA");
}

START_TEST(a_kept_input_does_not_hide_a_generator_that_uses_the_clock)
{
    start("");
    put_file("problem/generator", "#!/bin/sh\necho $1 $(date +%s)\n");
    sh_ok("assize gen problem -o pack");
    for (int i = 0; i < 2; i++)
        assert_contains(sh_expect(1, "assize verify problem").out, "came out different");
}

/* The limit is 0.4 s. */
static const struct {
    int milliseconds;
    const char *verdict;
    long steps;
} spinners[] = {{300, "AC", 1}, {460, "TLE", 1}, {60000, "TLE", 0}};

START_TEST(a_time_near_the_limit_is_measured_again)
{
    AUTO_FREE char *settings = xformat(
        "limits: {time: 0.4s}\nsubmissions: [{file: spin.c, verdict: %s}]\n", spinners[_i].verdict);
    AUTO_FREE char *source = xformat("#include <stdio.h>\n#include <time.h>\nint main(void) {\n"
                                     "while (clock() < %d * 1000L) {} puts(\"3\"); }\n",
                                     spinners[_i].milliseconds);
    start(settings);
    put_file("problem/spin.c", source);
    edit_file("problem/assize.yaml", "  - {generate: 30 4}\n", "");
    sh_ok("assize verify problem");
    ck_assert_int_eq(steps_run("assize verify problem"), spinners[_i].steps);
}

static const char *const damages[] = {
    "truncate -s 0 $f",
    "truncate -s -1 $f",
    "printf 9 | dd of=$f conv=notrunc status=none",
    "printf 9 | dd of=$f conv=notrunc status=none bs=1 seek=40",
    "echo more >>$f",
    "cp $last $f.copy; mv $f $last; mv $f.copy $f",
};

START_TEST(a_damaged_entry_costs_only_a_rerun)
{
    start("");
    sh_ok("assize gen problem -o first && cd cache/assize/runs && last=$(ls | tail -1) &&"
          " for f in $(ls | head -3); do %s; done",
          damages[_i]);
    ck_assert_int_ne(steps_run("assize gen problem -o second"), 0);
    ck_assert_int_eq(steps_run("assize gen problem -o third"), 0);
    sh_ok("diff -r first second && diff -r first third");
}

START_TEST(commands_share_the_cache)
{
    start("");
    sh_ok("for i in 1 2 3 4 5 6; do assize gen problem -o pack$i & done; wait;"
          " for i in 2 3 4 5 6; do diff -r pack1 pack$i || exit; done");
    ck_assert_str_eq(get_file("pack6/2-task.ok"), "34\n");
}

START_TEST(a_full_cache_drops_what_was_used_longest_ago)
{
    start("");
    setenv("ASSIZE_CACHE_SIZE", "1M", 1);
    put_file("problem/generator", "#!/bin/sh\necho $@\nhead -c 100000 /dev/zero\n");
    edit_file("problem/assize.yaml", "30 4", "\"30 {seed}\"");
    for (int seed = 1; seed <= 14; seed++)
        sh_ok("assize gen problem -o pack --seed %d && sleep 0.01", seed);
    sh_ok("test $(du -sk cache/assize | cut -f1) -le 1060");
    ck_assert_int_eq(steps_run("assize gen problem -o pack --seed 14"), 0);
    ck_assert_int_eq(steps_run("assize gen problem -o pack --seed 1"), 2);
    setenv("ASSIZE_CACHE_SIZE", "plenty", 1);
    assert_contains(sh_expect(2, "assize gen problem -o pack").err, "ASSIZE_CACHE_SIZE");
}

START_TEST(a_build_in_use_is_not_dropped)
{
    start("");
    setenv("ASSIZE_CACHE_SIZE", "1K", 1);
    sh_ok("assize gen problem -o pack");
    for (int i = 0; i < 3; i++) {
        AUTO_FREE char *path = xformat("sum%d.c", i);
        AUTO_FREE char *source =
            xformat("#include <stdio.h>\nint main(void) { int a = %d, b; scanf(\"%%d%%d\", &a, &b);"
                    " printf(\"%%d\", a + b); }\n",
                    i);
        put_file(path, source);
    }
    sh_ok("assize judge pack sum?.c -j3");
    ck_assert_str_eq(sh_ok("ls cache/assize/builds").out, "");
}

/* A folder of libraries that C and Python may use. The commands print what `inner` defines. */
static void install_libraries(void)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *table = xformat("c:\n  compile: gcc -I %s/lib -o program {sources}\n"
                                    "python:\n  environment: [PYTHONPATH=%s/lib]\n",
                                    here, here);
    AUTO_FREE char *reads = xformat("\n  reads: [%s/lib]\n  ", here);
    AUTO_FREE char *whole = text_replace(table, "\n  ", reads);
    start("");
    setenv("XDG_CONFIG_HOME", here, 1);
    put_file("assize/languages.yaml", whole);
    put_file("lib/outer.h", "#define NEXT \"deep/first.h\"\n#include NEXT\n");
    put_file("lib/deep/first.h", "#include \"../deep/inner.h\"\n");
    put_file("lib/deep/inner.h", "enum { VALUE = 1 };\n");
    put_file("lib/outer/__init__.py", "from inner import VALUE\n");
    put_file("lib/inner.py", "VALUE = 1\n");
}

static const struct {
    const char *tool, *name, *text, *library;
} library_users[] = {
    {"gcc", "print.c",
     "#include <stdio.h>\n#include <outer.h>\nint main(void) { printf(\"%d\\n\", VALUE); }\n",
     "lib/deep/inner.h"},
    {"python3", "print.py", "import sys, outer\nprint(outer.VALUE)\n", "lib/inner.py"},
};

START_TEST(an_updated_library_is_noticed_by_gen_and_grade)
{
    const char *name = library_users[_i].name;
    const char *grade =
        "assize grade pack --submissions class -o out >log && cat out/scoreboard.csv";
    AUTO_FREE char *solver = xformat("solver: %s", name);
    need_program(library_users[_i].tool);
    install_libraries();
    put_file(name, library_users[_i].text);
    sh_ok("mkdir -p class/ann && cp %s class/ann && cp %s problem", name, name);
    edit_file("problem/assize.yaml", "solver: solver", solver);
    sh_ok("assize gen problem -o pack");
    assert_contains(sh_ok("%s", grade).out, "100");
    ck_assert_int_eq(steps_run("touch lib/* && assize gen problem -o same"), 0);

    edit_file(library_users[_i].library, "= 1", "= 2");
    ck_assert_str_eq(sh_ok("assize gen problem -o new >log && cat new/1-task.ok").out, "2\n");
    assert_lacks(sh_ok("%s", grade).out, "100");
}

START_TEST(a_header_that_is_installed_later_ends_a_recorded_refusal)
{
    install_libraries();
    put_file("class/ann/task.c", "#include <late.h>\nint main(void) { return 0; }\n");
    sh_ok("assize gen problem -o pack && assize grade pack --submissions class -o out");
    assert_contains(get_file("out/scoreboard.json"), "late.h");
    put_file("lib/late.h", "");
    sh_ok("assize grade pack --submissions class -o out");
    assert_lacks(get_file("out/scoreboard.json"), "late.h");
}

/* An assembler's .incbin is one thing that a build's key does not cover. */
START_TEST(fresh_replaces_builds)
{
    install_libraries();
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *source =
        xformat("#include <stdio.h>\nextern const char text[];\n"
                "__asm__(\".data; text: .incbin \\\"%s/lib/text\\\"; .byte 0; .text\");\n"
                "int main(void) { puts(text); }\n",
                here);
    put_file("problem/solver.c", source);
    edit_file("problem/assize.yaml", "solver: solver", "solver: solver.c");
    sh_ok("printf 1 >lib/text && assize gen problem -o first");
    sh_ok("printf 2 >lib/text && assize gen problem -o second --fresh");
    sh_ok("rm -r cache/assize/runs && printf 3 >lib/text && assize gen problem -o third");
    ck_assert_str_eq(get_file("third/1-task.ok"), "2\n");
}

SUITE(cache)
{
    ADD_TABLE_TEST(tests, an_updated_library_is_noticed_by_gen_and_grade, library_users);
    tcase_add_test(tests, a_header_that_is_installed_later_ends_a_recorded_refusal);
    tcase_add_test(tests, fresh_replaces_builds);
    tcase_add_test(tests, gen_reuses_every_step_unless_told_not_to);
    ADD_TABLE_TEST(tests, only_what_an_edit_affects_is_made_again, edits);
    tcase_add_test(tests, verify_runs_only_the_submission_that_was_edited);
    tcase_add_test(tests, a_kept_input_does_not_hide_a_generator_that_uses_the_clock);
    ADD_TABLE_TEST(tests, a_time_near_the_limit_is_measured_again, spinners);
    ADD_TABLE_TEST(tests, a_damaged_entry_costs_only_a_rerun, damages);
    tcase_add_test(tests, commands_share_the_cache);
    tcase_add_test(tests, a_full_cache_drops_what_was_used_longest_ago);
    tcase_add_test(tests, a_build_in_use_is_not_dropped);
}
