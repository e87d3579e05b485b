/* Output-only tasks, through judge, grade, verify and export. */
#include "tests/export/exports.h"

/* The tests a, b and c hold 1, 1 and 3, and each answer is twice its input. */
static void put_problem(const char *more)
{
    put_file("p/solver.sh", "#!/bin/sh\nread n; echo $((2 * n))\n");
    sh_ok("cd p; echo 1 >a.in; echo 1 >b.in; echo 3 >c.in; mkdir right; cd right; "
          "echo 2 >output_000.txt; echo 2 >output_001.txt; echo 6 >output_002.txt");
    sh_ok("cat >p/assize.yaml <<E\nformat: 1\nname: twice\ntype: output-only\nsolver: solver.sh\n"
          "tests:\n  - {file: a.in, points: 20}\n  - {file: b.in, points: 30}\n"
          "  - {file: c.in, points: 50}\n%s\nE\nassize gen p -o pack && cp -r p/right out",
          more);
}

static const struct {
    const char *change, *verdicts, *says;
} cases[] = {
    {"true", "100 AC AC AC\n", "score 100/100"},
    {"echo 3 >output_001.txt", "70 AC WA AC\n", "expected"},
    {"rm output_001.txt", "70 AC WA AC\n", "no output_001.txt or 2-twice.out was handed in"},
    {"mv output_001.txt 2-TWICE.out", "100 AC AC AC\n", "score 100/100"},
    {"mkdir deep; mv *.txt deep", "100 AC AC AC\n", "score 100/100"},
    {"mv output_001.txt output1.txt", "70 AC WA AC\n", "output1.txt: not named after a test"},
    {"mkdir old; echo 0 >old/output_001.txt", "100 AC AC AC\n", "old/output_001.txt: another"},
    {"mkdir a; echo 0 >a/output_001.txt", "100 AC AC AC\n", "ignored a/output_001.txt: another"},
    {"printf '\\377\\3762\\0\\r\\0\\n\\0' >output_000.txt", "100 AC AC AC\n", "score 100/100"},
    {"ln -sf $(find ../pack -name 3-twice.ok) output_002.txt", "50 AC AC WA\n", "links"},
    {"ln -f $(find ../pack -name 3-twice.ok) output_002.txt", "50 AC AC WA\n", "links"},
    {"truncate -s 100G output_000.txt", "80 OLE AC AC\n", "larger than the limit"},
    {"rm *; touch main.c", "0 CE CE CE\n", "the task is output-only"},
};

START_TEST(each_file_decides_its_own_test)
{
    put_problem("");
    sh_ok("cd out; %s", cases[_i].change);
    ck_assert_str_eq(verdict_lines("pack", "out"), cases[_i].verdicts);
    assert_contains(sh("assize judge pack out").out, cases[_i].says);
}

START_TEST(takes_a_zip_or_one_file)
{
    need_program("python3");
    put_problem("");
    sh_ok("python3 -m zipfile -c out.zip out && head -c 40 out.zip >cut.zip");
    ck_assert_str_eq(verdict_lines("p", "out.zip out/output_002.txt cut.zip p/solver.sh"),
                     "100 AC AC AC\n50 WA WA AC\n0 CE CE CE\n0 CE CE CE\n");
    assert_contains(sh("assize judge pack cut.zip").out, "cut.zip is damaged");
    assert_contains(sh_expect(2, "assize judge pack absent").err, "absent");
}

START_TEST(numbered_names_win_over_places)
{
    put_file("pack/pack.yaml", "format: 1\nname: n\ntype: output-only\ntests:\n"
                               "  - {name: '001', input: a, answer: a, points: 1}\n"
                               "  - {name: '002', input: b, answer: b, points: 2}\n");
    sh_ok("echo a >pack/a; echo b >pack/b; cp pack/a output_001.txt");
    ck_assert_str_eq(verdict_lines("pack", "output_001.txt"), "1 AC WA\n");
}

START_TEST(the_only_answer_may_be_named_after_the_task)
{
    put_file("pack/pack.yaml", "format: 1\nname: tiles\ntype: output-only\n"
                               "tests: [{name: t, input: a, answer: a, points: 100}]\n");
    put_file("pack/a", "1\n");
    put_file("class/ana/tiles.txt", "1\n");
    put_file("class/bob/Tiles.out", "1\n");
    put_file("class/cip/tiles.out", "1\n");
    put_file("class/cip/t.ok", "2\n");
    sh_ok("assize grade pack --submissions class -o out");
    assert_contains(get_file("out/scoreboard.csv"),
                    "1,ana,100,100\r\n1,bob,100,100\r\n3,cip,0,0\r\n");
}

START_TEST(a_zip_that_cannot_be_unpacked_is_no_judge_error)
{
    need_program("python3");
    put_file("pack/1.in", "1\n");
    put_file("pack/1.ok", "2\n");
    put_file("pack/pack.yaml", "format: 1\nname: twice\ntype: output-only\n"
                               "tests: [{name: t, input: 1.in, answer: 1.ok, points: 100}]\n");
    put_file("clash.py", "import zipfile\nwith zipfile.ZipFile('class/ana/twice.zip', 'w') as z:\n"
                         "    z.writestr('t.out', '2')\n    z.writestr('t.out/x', '2')\n");
    sh_ok("mkdir -p class/ana && python3 clash.py && assize grade pack --submissions class -o out");
    assert_contains(get_file("out/scoreboard.json"), "\"CE\"");
}
END_TEST

START_TEST(grades_folders_and_zips)
{
    need_program("python3");
    put_problem("");
    sh_ok("mkdir -p class/ana class/bob && cp -r out class/ana/Twice && cp -r out class/cip && "
          "echo 0 >out/output_001.txt && python3 -m zipfile -c class/bob/twice.zip out && "
          "cp p/solver.sh class/bob/twice && rm out/output_002.txt && "
          "python3 -m zipfile -c class/dan.zip out && touch class/cip/notes.txt");
    sh_ok("assize grade pack --submissions class -o results && grep -rq notes.txt results");
    assert_contains(get_file("results/scoreboard.csv"),
                    "1,ana,100,100\r\n1,cip,100,100\r\n3,bob,70,70\r\n4,dan,20,20\r\n");
    sh_ok("rm class/cip/output_000.txt; assize grade pack --submissions class -o results");
    assert_contains(get_file("results/scoreboard.csv"), "2,cip,80,80\r\n3,bob,70,70\r\n");

    sh_ok("cp -r pack other && sed -i '/^type:/d; s/^name: .*/name: other/' other/pack.yaml && "
          "cp p/solver.sh class/ana/other");
    struct outcome two = sh_ok("assize grade pack other --submissions class -o two 2>&1");
    assert_contains(get_file("two/scoreboard.csv"), "1,ana,100,100,200\r\n2,bob,70,");
    assert_contains(two.out, "found no folder twice, and no twice.zip");
}

START_TEST(verifies_and_exports)
{
    put_problem("submissions:\n  - {file: right, verdict: AC}");
    assert_contains(sh_ok("assize verify p && assize verify pack").out,
                    "1 of 1 got what is declared");
    sh_ok("rm out/output_001.txt; assize export pack --to cms -o cms");
    assert_contains(get_file("cms/task.yaml"), "output_only: true\n");
    ck_assert_str_eq(verdict_lines("cms", "out cms/sol/right"), "70 AC WA AC\n100 AC AC AC\n");
    assert_contains(sh_expect(2, "assize export pack --to kilonova -o k").err, "output-only");
    assert_contains(sh_expect(2, "assize stress p out").err, "output-only");
    sh_expect(1, "rm p/right/output_000.txt; assize verify p");
}

SUITE(output_only)
{
    ADD_TABLE_TEST(tests, each_file_decides_its_own_test, cases);
    tcase_add_test(tests, takes_a_zip_or_one_file);
    tcase_add_test(tests, numbered_names_win_over_places);
    tcase_add_test(tests, the_only_answer_may_be_named_after_the_task);
    tcase_add_test(tests, a_zip_that_cannot_be_unpacked_is_no_judge_error);
    tcase_add_test(tests, grades_folders_and_zips);
    tcase_add_test(tests, verifies_and_exports);
}
