#include "tests/author/problem.h"

#include "judge/make/recipe.h"

START_TEST(the_same_seed_gives_the_same_bytes)
{
    assert_contains(sh_ok("assize gen joc6 -o one -j 1").out,
                    "one: 20 tests and 1 sample, 100 points, seed 2007");
    sh_ok("LC_ALL=ro_RO.UTF-8 TZ=Asia/Tokyo assize gen joc6 -o 'deep/two é/' -j 5 --seed 2007");
    sh_ok("diff -r one 'deep/two é'");
    sh_ok("assize gen joc6 --seed 0 && cmp one/0-joc6.in joc6-pack/0-joc6.in");
    sh_expect(1, "cmp one/20-joc6.in joc6-pack/20-joc6.in");
    sh_expect(1, "grep -r -e \"$PWD\" -e \"$SOURCE/\" one");
    ck_assert_str_eq(get_file("one/0-joc6.ok"), "1\n2\n");
}
END_TEST

START_TEST(a_seed_depends_on_its_three_makings)
{
    /* The first 31 bits of the SHA-256 of "7 0 n {seed}". Stored packs rely on it. */
    ck_assert_uint_eq(recipe_seed(7, "n {seed}", 0), 1427002658);
    ck_assert_uint_ne(recipe_seed(7, "n {seed}", 0), recipe_seed(8, "n {seed}", 0));
    ck_assert_uint_ne(recipe_seed(7, "n {seed}", 0), recipe_seed(7, "m {seed}", 0));
    ck_assert_uint_ne(recipe_seed(7, "n {seed}", 0), recipe_seed(7, "n {seed}", 1));
    for (uint64_t i = 0; i < 1000; i++)
        ck_assert_uint_lt(recipe_seed(UINT64_MAX - i, "{seed}", i), 1U << 31);
}
END_TEST

START_TEST(adding_a_test_changes_no_other)
{
    new_runs();
    sh_ok("assize gen runs -o before");
    edit_manifest("sample: true}\n",
                  "sample: true}\n  - {group: small, generate: '7 0 9 {seed}'}\n");
    sh_ok("assize gen runs -o after");
    for (int i = 1; i <= 10; i++)
        sh_ok("cmp before/%d-runs.in after/%d-runs.in", i, i + 1);
    sh_expect(1, "cmp before/5-runs.in before/6-runs.in");
}
END_TEST

START_TEST(optional_groups_and_interactive_answers)
{
    assert_contains(sh_ok("assize gen arbitrage -o a").out, "100 points");
    assert_contains(sh_ok("assize gen arbitrage -o a --with ties").out, "120 points");
    assert_contains(sh_expect(2, "assize gen arbitrage -o a --with tie").err, "ties");
    sh_ok("assize gen walls -o w && test -s w/1-walls.in");
    ck_assert_str_eq(sh_ok("cat w/*.ok").out, "");
}
END_TEST

START_TEST(hand_written_files_are_tidied)
{
    new_runs();
    sh_ok("assize gen runs -o clean");
    put_file("runs/sample.in", "\xEF\xBB\xBF"
                               "5\r\n2 -3 4 -1 3");
    put_file("runs/sample.ok", "6\r\n");
    sh_ok("assize gen runs -o untidy && diff -r clean untidy");
}
END_TEST

static const struct {
    const char *file, *from, *to;
    int status;
    const char *test, *cause;
} faults[] = {
    {"assize.yaml", "\"100 -100", "\"101 -100", 1, "test 3-runs (generate: 101 -100 100 ",
     "illegal in group small: line 1: N must be a whole number from 1 to 100"},
    {"sample.in", "2 -3", "2  -3", 1, "test 0-runs (runs/sample.in)", "line 2: a value is missing"},
    {"sample.ok", "6", "7", 1, "test 0-runs",
     "the solver disagrees with the answer in runs/sample.ok"},
    {"assize.yaml", "{1..2} -100 -1 {seed}", "{1..2} -100", 2, "test 1-runs (generate: 1 -100)",
     "the generator runs/generator.c exited with code 1:\nusage: generator N"},
    {"solver.c", "    while (", "    if (n == 100)\n        return puts(\"1\"), 9;\n    while (", 2,
     "test 3-runs (generate: 100 ", "the solver runs/solver.c exited with code 9"},
    {"validator.c", "    read_end(&reader);", "    abort();", 2, "test 0-runs",
     "the validator runs/validator.c"},
    {"solver.c", "int main", "int main int", 2, "runs/solver.c does not compile", "error"},
    {"assize.yaml", "solver: solver.c", "", 2, "test 1-runs", "runs has no solver"},
    {"assize.yaml", "limits:", "limtis:", 2, "runs/assize.yaml:7", "limits"},
};

START_TEST(a_fault_is_named_and_the_old_pack_stays)
{
    new_runs();
    sh_ok("mkdir out && assize gen runs -o out/pack && cp -r out copy");
    AUTO_FREE char *path = xformat("runs/%s", faults[_i].file);
    edit_file(path, faults[_i].from, faults[_i].to);
    const char *message = sh_expect(faults[_i].status, "assize gen runs -o out/pack").err;
    assert_contains(message, faults[_i].test);
    assert_contains(message, faults[_i].cause);
    sh_ok("diff -r out copy");
}
END_TEST

static const struct {
    const char *file, *io, *cause;
} silences[] = {
    {"solver.c", "", "every answer is empty: the solver runs/solver.c wrote nothing to stdout"},
    {"solver.c", "io: {input: runs.in, output: runs.out}\n", "wrote nothing to runs.out"},
    {"generator.c", "", "every generated input is empty"},
};

START_TEST(a_program_that_writes_to_the_wrong_file_makes_no_pack)
{
    new_runs();
    AUTO_FREE char *path = xformat("runs/%s", silences[_i].file);
    AUTO_FREE char *manifest =
        xformat("format: 1\nname: runs\ngenerator: generator.c\nsolver: solver.c\n%s"
                "tests: [{generate: '{1..2} 1 9 {seed}'}]\n",
                silences[_i].io);
    put_file("runs/assize.yaml", manifest);
    put_file(path, "#include <stdio.h>\n"
                   "int main(void) { return fputs(\"1\\n\", fopen(\"other.txt\", \"w\")) < 0; }\n");
    if (strcmp(silences[_i].file, "generator.c") == 0)
        put_file("runs/solver.c",
                 "#include <stdio.h>\nint main(void) { return puts(\"0\") < 0; }\n");
    assert_contains(sh_expect(1, "assize gen runs -o pack").err, silences[_i].cause);
    sh_ok("test ! -e pack");
    assert_contains(sh_expect(1, "assize verify runs").out, silences[_i].cause);
}
END_TEST

START_TEST(only_a_pack_is_replaced)
{
    put_file("notes/plan.txt", "mine\n");
    put_file("file", "mine\n");
    put_file("by-hand/pack.yaml", "format: 1\n");
    assert_contains(sh_expect(2, "assize gen walls -o notes").err, "notes is not a pack");
    assert_contains(sh_expect(2, "assize gen walls -o file").err, "not a folder");
    assert_contains(sh_expect(2, "assize gen walls -o by-hand").err, "by-hand/pack.yaml");
    sh_expect(2, "assize gen walls -o ''");
    ck_assert_str_eq(sh_ok("cat notes/* file").out, "mine\nmine\n");

    sh_ok("mkdir pack && assize gen joc6 -o pack && ln -s pack link && assize gen walls -o link");
    sh_ok("assize gen walls -o fresh && diff -r pack fresh && test -L link");
}
END_TEST

static const char *const additions[] = {"notes.txt", "11-walls.in", "invalid/mine.in",
                                        "submissions/mine.c", ".gitignore"};

START_TEST(an_added_file_is_never_lost)
{
    AUTO_FREE char *path = xformat("pack/%s", additions[_i]);
    sh_ok("assize gen walls -o pack");
    put_file(path, "mine\n");
    assert_contains(sh_expect(2, "assize gen walls -o pack").err, path);
    ck_assert_str_eq(get_file(path), "mine\n");
}
END_TEST

START_TEST(the_current_folder_can_hold_the_pack)
{
    sh_ok("assize gen walls -o fresh && mkdir here && cd here && assize gen joc6 -o . && "
          "assize gen walls -o . && diff -r . ../fresh");
}
END_TEST

START_TEST(an_interrupt_leaves_nothing)
{
    new_runs();
    sh_ok("mkdir out && assize gen runs -o out/pack && cp -r out copy");
    put_file("runs/solver.c", "#include <unistd.h>\nint main(void) { return sleep(100); }\n");
    sh_expect(130, "timeout --foreground --preserve-status -s INT 1 assize gen runs -o out/pack");
    sh_ok("diff -r out copy");
}
END_TEST

START_TEST(a_failed_write_leaves_nothing)
{
    new_runs();
    sh_ok("mkdir out && assize gen runs -o out/pack && cp -r out copy");
    sh_ok("head -c 40000000 /dev/zero >runs/statement.md");
    assert_contains(sh_expect(3, "ulimit -f 20000 && assize gen runs -o out/pack").err,
                    "cannot write");
    sh_ok("diff -r out copy");
}
END_TEST

SUITE(gen)
{
    tcase_add_test(tests, the_same_seed_gives_the_same_bytes);
    tcase_add_test(tests, a_seed_depends_on_its_three_makings);
    tcase_add_test(tests, adding_a_test_changes_no_other);
    tcase_add_test(tests, optional_groups_and_interactive_answers);
    tcase_add_test(tests, hand_written_files_are_tidied);
    ADD_TABLE_TEST(tests, a_fault_is_named_and_the_old_pack_stays, faults);
    ADD_TABLE_TEST(tests, a_program_that_writes_to_the_wrong_file_makes_no_pack, silences);
    tcase_add_test(tests, only_a_pack_is_replaced);
    ADD_TABLE_TEST(tests, an_added_file_is_never_lost, additions);
    tcase_add_test(tests, the_current_folder_can_hold_the_pack);
    tcase_add_test(tests, an_interrupt_leaves_nothing);
    tcase_add_test(tests, a_failed_write_leaves_nothing);
}
