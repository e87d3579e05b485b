/* What a contest file states about its problems. */
#include "tests/contest/fixture.h"

#define ROUND "assize grade round.yaml -o out"

/* Four loose tests, with no word of limits or points. Pupil N solves the first N. */
static void put_archive(void)
{
    put_contest(3);
    sh_ok("mv pack twice && rm twice/pack.yaml");
}

static void put_round(const char *problems, const char *more)
{
    AUTO_FREE char *text =
        xformat("format: 1\nsubmissions: class\nproblems: [%s]\n%s\n", problems, more);
    put_file("round.yaml", text);
}

static double total_at(int place)
{
    return number_at(json_array_get(json_at(scoreboard(), "contestants"), place), "total");
}

static const struct {
    const char *points;
    double best, second;
} points[] = {
    {"{4: 40, 3: 30, 2.in: 20, 1: 10}", 60, 30},
    {"[1, 2, 4, 8]", 7, 3},
    {"[[20, 2], [80, 2]]", 20, 20},
    {"[5, [45, 2], [50, 1]]", 50, 5},
    {"equal", 75, 50},
};

START_TEST(a_note_of_rules_stops_the_grading_until_they_are_stated)
{
    put_archive();
    put_file("twice/_CMS settings.txt", "Time limit 0.6\nGroupMin\n");
    const char *said = sh_expect(2, "assize grade twice --submissions class -o out").err;
    assert_contains(said, "_CMS settings.txt seems to hold points or limits");
    assert_contains(said, "- {path: twice, limits: {time: ");
    put_round("{path: twice, limits: {time: 9s, memory: 64M}}", "");
    assert_contains(sh_expect(2, ROUND).err, "- {path: twice, points: ");
    AUTO_FREE char *entry =
        xformat("{path: twice, limits: {time: 9s, memory: 64M}, points: %s}", points[_i].points);
    put_round(entry, "");
    assert_lacks(sh_ok(ROUND).err, "seems to hold");
    ck_assert_double_eq(total_at(0), points[_i].best);
    ck_assert_double_eq(total_at(1), points[_i].second);
}

static const struct {
    const char *keys, *message;
} bad_entries[] = {
    {"points: {1: 50, 2: 50}", "none are given for 3, 4"},
    {"points: {1: 1, 2: 1, 3: 1, 4: 1, 5: 1}", "there is no test 5"},
    {"points: [[50, 2], [50, 3]]", "these are for 5 tests, and twice has 4"},
    {"points: [[100, \"4\"]]", "a subtask is its points and its number of tests"},
    {"points: [1, 2, -3, 4]", "expected a number from 0"},
    {"points: 100", "expected such as"},
    {"limit: {time: 1s}", "did you mean 'limits'?"},
    {"limits: {time: 0}", "a limit must be more than 0"},
    {"name: a/b", "name: use up to 64 letters"},
    {"checker: check.c", "there is no ./check.c"},
    {"checker: round.yaml, compare: exact", "only one of"},
    {"languages: [c++]", "there is no language 'c++'"},
    {"interactor: round.yaml, io: {input: a, output: b}", "stdin and stdout alone"},
};

START_TEST(a_bad_entry_is_refused_with_its_line)
{
    put_archive();
    AUTO_FREE char *entry = xformat("{path: twice, %s}", bad_entries[_i].keys);
    put_round(entry, "");
    const char *said = sh_expect(2, ROUND).err;
    assert_contains(said, "assize: round.yaml:3: ");
    assert_contains(said, bad_entries[_i].message);
}

START_TEST(an_archive_that_nobody_answered_needs_its_name)
{
    put_archive();
    put_doubling_pack("other", "other", 1, "");
    put_solution("class/pupil-1/other", 1, 0);
    sh_ok("cd twice && for f in *; do mv $f grader_test$f; done && zip -q ../9_teste.zip *");
    put_file("class/pupil-2/twice", "#!/bin/sh\nread n <twice.in\necho $((2 * n)) >twice.out\n");
    assert_contains(sh_expect(2, "assize grade 9_teste.zip other --submissions class -o out").err,
                    "- {path: 9_teste.zip, name: NAME}");
    put_round("{path: 9_teste.zip, name: twice, limits: {time: 9s}}, other", "");
    sh_ok(ROUND);
    assert_contains(get_file("out/scoreboard.csv"),
                    "1,pupil-1,25,100,125\r\n2,pupil-2,100,,100\r\n");
    put_round("{path: 9_teste.zip, unanswered: true}, other", "");
    sh_ok(ROUND "-2");
}

START_TEST(the_report_shows_the_settings_and_marks_those_assumed)
{
    put_archive();
    put_file("lenient", "#!/bin/sh\n");
    sh_ok("chmod +x lenient");
    put_round("{path: twice, limits: {time: 9s}, checker: lenient, source_size: 1K}", "");
    sh_ok(ROUND);
    ck_assert_double_eq(total_at(2), 100);
    const char *report = get_file("out/index.html");
    assert_contains(report, "<td>9 s<td>256 MiB <b>(assumed)</b>");
    assert_contains(report, "checker lenient (");
    assert_contains(report, "4 × 25 <b>(assumed)</b>");
    assert_contains(report, "source_size: 1K");
    assert_contains(page_at(0), "9 s, 256 MiB");
}

START_TEST(a_contest_chooses_languages_and_adds_compiler_flags)
{
    put_doubling_pack("pack", "twice", 1, "flags: {c: -DONE=1}\n");
    put_file("class/a/twice.c", "int printf(const char *, ...);\n"
                                "int main(void) { printf(\"%d\", ONE + MORE); }\n");
    put_solution("class/b/twice", 1, 0);
    sh_ok("mkdir class/c && cp /bin/true class/c/twice");
    put_round("pack", "flags: {c: -DMORE=1}");
    assert_contains(sh_ok(ROUND).err, "c: no source for twice");
    assert_contains(get_file("out/scoreboard.csv"), "1,a,100,100\r\n1,b,100,100\r\n");
    assert_contains(page_at(0), "-DONE=1 -DMORE=1");
    assert_contains(get_file("out/index.html"), "-DONE=1 -DMORE=1");
    put_round("pack", "flags: {c: -DMORE=1}\nlanguages: [c]");
    sh_ok(ROUND);
    assert_contains(get_file("out/scoreboard.csv"), "1,a,100,100\r\n2,b,0,0\r\n");
    assert_contains(page_at(1), "takes no executable, only: c");
    put_round("{path: pack, languages: [executable]}", "flags: {c: -DMORE=1}\nlanguages: [c]");
    sh_ok(ROUND);
    assert_contains(get_file("out/scoreboard.csv"), "1,b,100,100\r\n2,a,0,0\r\n");
}

START_TEST(a_problem_is_made_as_written_and_judged_as_stated)
{
    put_file("p/assize.yaml", "format: 1\nname: twice\nlimits: {time: 10s}\nsolver: solve\n"
                              "io: {input: a.in, output: a.out}\nstatement: text.md\n"
                              "tests: [{file: 1.in}]\n");
    put_file("p/1.in", "1\n");
    put_file("p/text.md", "# Twice\n\nDouble it.\n");
    put_file("p/solve", "#!/bin/sh\nread n <a.in\necho $((2 * n)) >a.out\n");
    put_solution("class/a/twice", 1, 0);
    sh_ok("chmod +x p/solve && assize grade p --io stdio --submissions class -o out");
    ck_assert_double_eq(total_at(0), 100);
    put_round("{path: p, name: double, io: stdio, limits: {time: 7s}, points: [30]}", "");
    sh_ok("rm -r out && mv class/a/twice class/a/double && " ROUND
          " && assize gen round.yaml -o packs");
    ck_assert_double_eq(total_at(0), 30);
    assert_contains(get_file("packs/double/pack.yaml"), "time: 7s");
    assert_contains(sh_ok("assize statement round.yaml -o all.html && cat all.html").out, "7 s");
    sh_ok("assize export round.yaml --to cms -o cms && grep 'time_limit: 7' cms/double/task.yaml");
}

SUITE(contest_settings)
{
    ADD_TABLE_TEST(tests, a_note_of_rules_stops_the_grading_until_they_are_stated, points);
    ADD_TABLE_TEST(tests, a_bad_entry_is_refused_with_its_line, bad_entries);
    tcase_add_test(tests, an_archive_that_nobody_answered_needs_its_name);
    tcase_add_test(tests, the_report_shows_the_settings_and_marks_those_assumed);
    tcase_add_test(tests, a_contest_chooses_languages_and_adds_compiler_flags);
    tcase_add_test(tests, a_problem_is_made_as_written_and_judged_as_stated);
}
