/* judge, grade, verify, stress and gen agree on every answer. */
#include "tests/verdicts/quarters.h"

#include "core/buffer.h"
#include "core/pcg32.h"

enum { TESTS = 3, SEEDS = 3 * STYLES };

/* `tests` are generated from their arguments. `written` are the same ones as files with answers.
 * The program in question is problem/pupil.sh. */
struct known_case {
    const char *settings, *tests, *written;
    const char *verdict;
    double score;
};

static void put_manifest(const struct known_case *problem, const char *solver, const char *tests)
{
    AUTO_FREE char *manifest =
        xformat("format: 1\nname: task\n" ROOMY_LIMITS "%s%s\n"
                "submissions: [{file: pupil.sh, verdict: %s, score: %g}]\ntests:\n%s",
                problem->settings, solver, problem->verdict, problem->score, tests);
    put_file("problem/assize.yaml", manifest);
}

static void assert_commands_agree(const struct known_case *problem)
{
    bool right = strcmp(problem->verdict, "AC") == 0;
    put_file("problem/generator", "#!/bin/sh\necho $@\n");
    put_manifest(problem, "generator: generator\nsolver: solver", problem->tests);
    sh_ok("assize gen problem -o pack && mkdir class && cp problem/pupil.sh class");

    json_t *result = judged("class/pupil.sh");
    assert_verdict(result, problem->verdict, "");
    ck_assert_double_eq(number_at(result, "score"), problem->score);
    assert_graded(GRADE, problem->verdict);
    ck_assert_double_eq(number_at(graded_result(), "score"), problem->score);

    sh_expect(!right, "assize stress problem class/pupil.sh --inputs 40 --shrink-for 0");
    if (!right)
        assert_verdict(parse_json(sh_expect(1, "assize judge counterexample class/* --json").out),
                       problem->verdict, "");

    put_manifest(problem, "solver: solver", problem->written);
    sh_ok("assize verify problem");
    /* As the solver, it must agree with the written answers. */
    put_manifest(problem, "solver: pupil.sh", problem->written);
    sh_expect(!right, "assize gen problem -o other");
    sh_expect(!right, "assize verify problem");
}

START_TEST(the_commands_agree_on_a_checkers_credit)
{
    struct pcg32 random;
    AUTO_BUFFER struct buffer tests = {0};
    AUTO_BUFFER struct buffer written = {0};
    int quarters[TESTS] = {WHOLE, WHOLE, WHOLE};
    double score = 0;
    pcg32_seed(&random, 11, _i);
    /* For each style: no fault, one on the test without points, and one on the dearest. */
    if (_i / STYLES > 0)
        quarters[_i / STYLES == 1 ? 0 : TESTS - 1] = pcg32_between(&random, _i / STYLES - 1, 3);
    for (int i = 0; i < TESTS; i++) {
        /* Part of the last test's points is more than all of the one before. */
        int unit = pcg32_between(&random, 1, 4) + (i == TESTS - 1 ? 20 : 0);
        int points = i == 0 ? 0 : WHOLE * unit;
        sh_ok("mkdir -p problem && echo %d %d >problem/%d.in", i, unit, i);
        buffer_format(&tests, "  - {generate: %d %d, points: %d}\n", i, unit, points);
        buffer_format(&written, "  - {file: %d.in, answer: ok, points: %d}\n", i, points);
        score += points * quarters[i] / 4.0;
    }
    put_file("problem/ok", "4\n");
    put_file("problem/solver", "#!/bin/sh\necho 4\n");
    put_quarters_program("problem/pupil.sh", quarters, TESTS);
    assert_commands_agree(&(struct known_case){put_quarters_checker("problem", _i % STYLES),
                                               tests.data, written.data,
                                               verdict_of_all(quarters, TESTS), score});
}

/* The answer is "Yes 1.5", and then 2 on a line of its own. */
static const struct {
    const char *compare, *output, *verdict;
} outputs[] = {
    {"diff", "Yes  1.5 \\r\\n\\n2", "AC"},
    {"diff", "Yes 1.5 2\\n", "WA"},
    {"exact", "Yes 1.5\\n2", "WA"},
    {"tokens", "Yes 1.5 2\\n", "AC"},
    {"{ignore_case: true}", "YES 1.5 2\\n", "AC"},
    {"{tolerance: 0.01}", "Yes 1.501 2.0\\n", "AC"},
    {"{tolerance: 0.01}", "Yes 1.6 2\\n", "WA"},
};

START_TEST(the_commands_agree_on_a_comparison)
{
    AUTO_FREE char *settings = xformat("compare: %s\n", outputs[_i].compare);
    AUTO_FREE char *program = xformat("#!/bin/sh\nprintf '%s'\n", outputs[_i].output);
    put_file("problem/in", "1\n");
    put_file("problem/ok", "Yes 1.5\n2\n");
    put_file("problem/solver", "#!/bin/sh\necho Yes 1.5\necho 2\n");
    put_file("problem/pupil.sh", program);
    assert_commands_agree(&(struct known_case){settings, "  - {generate: '1'}\n",
                                               "  - {file: in, answer: ok}\n", outputs[_i].verdict,
                                               strcmp(outputs[_i].verdict, "AC") == 0 ? 100 : 0});
}

SUITE(verdicts_agreement)
{
    tcase_add_loop_test(tests, the_commands_agree_on_a_checkers_credit, 0, SEEDS);
    ADD_TABLE_TEST(tests, the_commands_agree_on_a_comparison, outputs);
}
