#include "tests/judge/fixture.h"

#include "core/buffer.h"

#define PYTHON_SAYS(text, code) "import sys; sys.stderr.write('" text "'); sys.exit(" #code ")"
#define ICPC_WRITES(file, text, code)                                                              \
    "import sys; open(sys.argv[3] + '" file "', 'w').write('" text "'); sys.exit(" #code ")"
#define TEXTS                                                                                      \
    "import sys; texts = [open(path).read() for path in sys.argv[1:] if not path.endswith('/')]\n"

static const struct {
    const char *protocol, *checker, *verdict, *words;
    double score;
} rulings[] = {
    {"testlib", TEXTS "sys.exit(texts != ['in\\n', 'out\\n', 'answer\\n'])", "AC", "", 1},
    {"testlib", PYTHON_SAYS("wrong answer 2 differs", 1), "WA", "wrong answer 2 differs", 0},
    {"testlib", PYTHON_SAYS("", 2), "WA", "rejected", 0},
    {"testlib", PYTHON_SAYS("FAIL bad jury", 3), "JE", "FAIL bad jury", 0},
    {"testlib", PYTHON_SAYS("points 0.25 some", 7), "PA", "some", 0.25},
    {"testlib", PYTHON_SAYS("points 1", 7), "AC", "", 1},
    {"testlib", PYTHON_SAYS("points -1", 7), "JE", "negative", 0},
    {"testlib", PYTHON_SAYS("partially correct (0) none", 0), "WA", "none", 0},
    {"testlib", PYTHON_SAYS("partially correct (3) few", 3), "PA", "few", 0.03},
    {"testlib", PYTHON_SAYS("", 42), "JE", "code 42, which means nothing in the testlib protocol",
     0},
    {"testlib", "print('0 Wrong')", "JE", "its protocol is cms", 0},
    {"testlib", "print(7); " PYTHON_SAYS("ok 7", 0), "AC", "", 1},
    {"testlib", "raise KeyError('oops')", "JE", "the checker crashed", 0},
    {"testlib", "import os; os.abort()", "JE", "SIGABRT", 0},
    {"testlib", "import time; time.sleep(100)", "JE", "deadline", 0},
    {"testlib", "import sys; open(sys.argv[3], 'w')", "JE", "PermissionError", 0},
    {"icpc", TEXTS "sys.exit(42 + (texts + [input()] != ['in\\n', 'answer\\n', 'out']))", "AC", "",
     1},
    {"icpc", ICPC_WRITES("judgemessage.txt", "too long", 43), "WA", "too long", 0},
    {"icpc", ICPC_WRITES("score.txt", "0.5", 42), "PA", "", 0.5},
    {"icpc", ICPC_WRITES("score_multiplier.txt", "0.75", 42), "PA", "", 0.75},
    {"icpc", ICPC_WRITES("score_multiplier.txt", "1.5", 42), "JE", "outside 0 to 1", 0},
    {"icpc", "pass", "JE", "code 0", 0},
    {"cms", TEXTS "print(float(texts == ['in\\n', 'answer\\n', 'out\\n']))", "AC", "", 1},
    {"cms", "print(0.4); " PYTHON_SAYS("nearly", 0), "PA", "nearly", 0.4},
    {"cms", "print(0)", "WA", "", 0},
    {"cms", "print('nan')", "JE", "no number", 0},
    {"cms", "print(1); " PYTHON_SAYS("", 1), "JE", "code 1", 0},
};

START_TEST(speaks_each_protocol)
{
    put_pack(ROOMY_TIME, 1, "in\n", "answer\n");
    put_file("checker.py", rulings[_i].checker);
    put_file("submission", "#!/bin/sh\necho out\n");
    AUTO_FREE char *arguments =
        xformat("--checker checker.py --protocol %s submission", rulings[_i].protocol);
    json_t *result = judged(arguments);
    assert_verdict(result, rulings[_i].verdict, rulings[_i].words);
    if (strcmp(rulings[_i].verdict, "JE") == 0)
        ck_assert(json_is_null(json_at(result, "score")));
    else
        ck_assert_double_eq_tol(number_at(result, "score"), rulings[_i].score, 1e-9);
}

START_TEST(flags_choose_the_comparison)
{
    put_pack(ROOMY_TIME, 1, "\n", "1\n2\n");
    put_file("submission", "#!/bin/sh\necho 1 2.0001\n");
    assert_verdict(judged("--compare tokens submission"), "WA", "2.0001");
    assert_verdict(judged("--tolerance 1e-3 submission"), "AC", "");
    put_file("checker.c", "int main(void) { oops }");
    assert_contains(sh_expect(2, "assize judge pack submission --checker checker.c").err,
                    "does not compile");
}

START_TEST(points_count_against_a_tests_full_marks)
{
    put_pack(ROOMY_TIME, 1, "\n", "\n");
    sh_ok("sed -i 's/points: 1/points: 10, full_marks: 100/' pack/pack.yaml");
    put_file("checker.py", PYTHON_SAYS("points 25", 7));
    put_file("submission", "#!/bin/sh\n");
    ck_assert_double_eq(number_at(judged("--checker checker.py submission"), "score"), 2.5);
}

START_TEST(a_private_pack_and_cache_change_no_verdict)
{
    put_pack(ROOMY_TIME, 1, "in\n", "answer\n");
    put_file("checker.py", rulings[0].checker);
    put_file("submission.py", "print('out')");
    /* Root can open another user's files, but its runs cannot. */
    sh_ok("mkdir -p home/assize/builds && chmod 700 pack home && { [ $(id -u) != 0 ] || chown -R "
          "65534 pack home; }");
    sh_ok("XDG_CACHE_HOME=$PWD/home assize judge pack submission.py --checker checker.py");
}

#define SUM_ALL_MIN "[{name: a}, {name: b, scoring: all}, {name: c, scoring: min}]"
#define CHAINED "[{name: a}, {name: b, depends: [a]}, {name: c, depends: [b]}]"
#define NESTED "[{name: a, scoring: all}, {name: b, parent: a}, {name: c}]"

/* Groups a, b and c have two tests of 10 points each. A digit is the test's credit in ninths. */
static const struct {
    const char *groups, *credits;
    double score;
} scorings[] = {
    {SUM_ALL_MIN, "999999", 60}, {SUM_ALL_MIN, "099999", 50},
    {SUM_ALL_MIN, "998999", 40}, {SUM_ALL_MIN, "999993", 40 + 20.0 / 3},
    {CHAINED, "909999", 10},     {CHAINED, "999099", 30},
    {CHAINED, "999990", 50},     {NESTED, "999099", 20},
    {NESTED, "999909", 50},
};

START_TEST(scores_groups)
{
    AUTO_BUFFER struct buffer manifest = {0};
    buffer_format(
        &manifest,
        "format: 1\nname: task\nchecker: {source: checker.py, protocol: cms}\ngroups: %s\ntests:\n",
        scorings[_i].groups);
    for (int i = 0; i < 6; i++) {
        AUTO_FREE char *path = xformat("pack/%d.in", i);
        put_file(path, (char[]){scorings[_i].credits[i], '\n', '\0'});
        buffer_format(&manifest,
                      "  - {name: t%d, input: %d.in, answer: %d.in, points: 10, group: %c}\n", i, i,
                      i, 'a' + i / 2);
    }
    put_file("pack/pack.yaml", manifest.data);
    put_file("pack/checker.py", "import sys; print(int(open(sys.argv[1]).read()) / 9)");
    put_file("submission", "#!/bin/sh\n");
    ck_assert_double_eq_tol(number_at(judged("submission"), "score"), scorings[_i].score, 1e-5);
}

SUITE(checkers)
{
    ADD_TABLE_TEST(tests, speaks_each_protocol, rulings);
    tcase_add_test(tests, flags_choose_the_comparison);
    tcase_add_test(tests, points_count_against_a_tests_full_marks);
    tcase_add_test(tests, a_private_pack_and_cache_change_no_verdict);
    ADD_TABLE_TEST(tests, scores_groups, scorings);
}
