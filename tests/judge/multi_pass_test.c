#include "tests/judge/fixture.h"

#include "core/text.h"

static const char *const roles[] = {"checker", "interactor"};

/* The validator fails unless it finds its own file of the first pass, and the submission crashes if
 * it finds its own. */
static const struct {
    const char *input, *verdict, *words;
} runs[] = {
    {"first\n", "AC", ""},
    {"first\nsecond\nthird\n", "AC", ""},
    {"first\nwrong\nthird\n", "WA", "in pass 2"},
    {"first\nsecond\ncrash\n", "RTE", "in pass 3"},
    {"first\nspin\n", "TLE", "in pass 2"},
    {"first\nwork\nwork\n", "AC", ""},
    {"first\nboth\nthird\n", "JE", "rejected the answer, yet wrote nextpass.in"},
    {"first\nsecond\nthird\nfourth\n", "JE", "more than 3 passes"},
};

static void put_passes(const char *role, const char *input)
{
    AUTO_FREE char *settings = xformat(
        "passes: 3\nlimits: {time: 0.35s, wall: 0.5s}\n%s: {source: passes.c, protocol: icpc}\n",
        role);
    put_pack(settings, 1, input, "");
    sh_ok("cp " PROGRAMS "passes.c pack");
}

START_TEST(each_pass_starts_afresh)
{
    put_passes(roles[_i % 2], runs[_i / 2].input);
    assert_verdict(judged("pack/passes.c"), runs[_i / 2].verdict, runs[_i / 2].words);
}
END_TEST

START_TEST(a_deadlock_in_a_later_pass_is_named)
{
    put_passes("interactor", "first\nlisten\n");
    assert_verdict(judged("pack/passes.c"), "TLE", "after each line\nin pass 2");
}
END_TEST

START_TEST(an_export_keeps_the_verdicts)
{
    AUTO_FREE char *manifest = xformat("format: 1\nname: p\npasses: 3\n"
                                       "%s: {source: passes.c, protocol: icpc}\n"
                                       "tests: [{file: 1.in}, {file: 2.in}]\n",
                                       roles[_i]);
    put_file("p/assize.yaml", manifest);
    put_file("p/1.in", "first\nsecond\nthird\n");
    put_file("p/2.in", "first\nsecond\nwrong\n");
    sh_ok("cp " PROGRAMS "passes.c p && assize gen p -o pack && "
          "assize export pack --to icpc-2025 -o out");
    json_t *result = parse_json(sh_expect(1, "assize judge --json out p/passes.c").out);
    ck_assert_str_eq(text_at(result, "tests.0.verdict"), "AC");
    ck_assert_str_eq(text_at(result, "tests.1.verdict"), "WA");
    assert_contains(text_at(result, "tests.1.message"), "in pass 3");
    struct outcome domjudge = sh("assize export pack --to domjudge -o dom");
    assert_contains(domjudge.err, domjudge.status == 0 ? "need DOMjudge 9.0" : "multi-pass");
    if (domjudge.status == 0)
        assert_contains(sh_expect(1, "assize judge dom p/passes.c").out, "in pass 3");
    else
        ck_assert_str_eq(roles[_i], "interactor");
    assert_contains(sh_expect(2, "assize export pack --to cms -o other").err, "multi-pass");
}
END_TEST

SUITE(multi_pass)
{
    tcase_add_loop_test(tests, each_pass_starts_afresh, 0, 2 * COUNT_OF(runs));
    tcase_add_test(tests, a_deadlock_in_a_later_pass_is_named);
    ADD_TABLE_TEST(tests, an_export_keeps_the_verdicts, roles);
}
