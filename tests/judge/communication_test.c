#include "tests/judge/fixture.h"

#include "core/text.h"

#define PATIENT "limits: {time: 5s, output: 256K}\n"
#define HASTY "limits: {time: 0.1s, wall: 0.1s}\n"
#define TWO "manager: manager.c\nprocesses: 2\n"

enum { REPEATS = 6 };

static void put_scripts(const char *settings, int repeats, const char *scripts)
{
    put_pack(settings, repeats, scripts, "");
    sh_ok("cp " PROGRAMS "manager.c pack");
}

/* The manager's script, and then each process's. A nap lets the others run first. */
static const struct {
    const char *limits, *scripts, *verdict, *words;
} races[] = {
    {PATIENT, "hear0 say1 hear1 accept\nsay\nhear say\n", "AC", ""},
    {PATIENT, "hear0 half\nsay\nnap\n", "PA", ""},
    {PATIENT, "hear0 say1 hear1 accept\nmark say\nhear look say\n", "AC", ""},
    /* Ends, also for one that opens its FIFO late */
    {PATIENT, "nap nap hear-all0 hear-all1 accept\nsay\nnap\n", "AC", ""},
    {PATIENT, "hear-all0 say0 close1 accept\nsay close hear\nhear-all\n", "AC", ""},
    {PATIENT, "hear0 hear0 accept\nsay\nnap\n", "WA", "the manager rejected"},
    /* A crash after a rejection */
    {PATIENT, "hear0 reject\nsay hear\nhear\n", "WA", "rejected"},
    {PATIENT, "hear0 nap reject\nsay crash\nspin\n", "WA", "rejected"},
    /* A crash that the manager would take for a wrong answer, or not notice */
    {PATIENT, "hear1 say0 accept\nhear\ncrash\n", "RTE", "in process 1"},
    {PATIENT, "hear0 hear0 accept\nsay close nap crash\nhear\n", "RTE", "SIGABRT"},
    {PATIENT, "hear0 accept\nsay nap crash\ncrash\n", "RTE", "in process 0"},
    /* SIGPIPE, on each side */
    {PATIENT, "hear0 accept\nsay nap say say\nnap\n", "AC", ""},
    {PATIENT, "hear0 nap flood0 accept\nsay\nnap\n", "AC", ""},
    {PATIENT, "hear-all1 reject\nnap\nflood\n", "OLE", "output limit"},
    {"limits: {time: 0.1s}\n", "hear0 accept\nspin\nhear\n", "TLE", "time limit"},
    {HASTY, "hear0 say0 accept\nmumble hear\nnap\n", "TLE", "each waiting for the other"},
    /* The manager's own time, and its own crash */
    {HASTY, "doze say0 hear0 accept\nhear say\nnap\n", "AC", ""},
    {PATIENT, "hear0 crash\nsay hear\nnap\n", "JE", "the manager was killed by SIGABRT"},
};

START_TEST(a_race_always_has_one_verdict)
{
    AUTO_FREE char *settings =
        xformat(TWO "fifos: %s\n%s", _i % 2 ? "true" : "false", races[_i / 2].limits);
    int repeats = strstr(races[_i / 2].scripts, "flood") || strstr(races[_i / 2].scripts, "spin\nh")
                      ? 1
                      : REPEATS;
    put_scripts(settings, repeats, races[_i / 2].scripts);
    json_t *result = judged("-j6 pack/manager.c");
    assert_verdict(result, races[_i / 2].verdict, races[_i / 2].words);
    for (int i = 0; i < repeats; i++)
        ck_assert_str_eq(text_at(json_array_get(json_at(result, "tests"), i), "verdict"),
                         races[_i / 2].verdict);
}
END_TEST

START_TEST(the_processes_share_the_time_limit)
{
    put_scripts(TWO "limits: {time: 0.35s}\n", 1, "hear0 hear1 accept\nwork say\nwork say\n");
    assert_verdict(judged("pack/manager.c"), "TLE", "2 processes together");
    assert_verdict(judged("--time 2s pack/manager.c"), "AC", "");
}
END_TEST

START_TEST(fifos_may_be_taken_in_the_older_order)
{
    put_scripts(TWO "fifos: true\n", REPEATS, "hear0 say1 hear1 hear-all0 accept\nsay\nhear say\n");
    sh_ok("sed -i '1i #define FIRST_FIFO 2' pack/manager.c");
    assert_verdict(judged("pack/manager.c"), "AC", "");
}
END_TEST

static const char *const targets[] = {"cms", "kilonova"};

static void assert_exported_verdicts(const char *program, const char *wanted)
{
    json_t *tests = json_at(parse_json(sh("assize judge --json out %s", program).out), "tests");
    AUTO_FREE char *verdicts = xformat("%s %s %s", text_at(tests, "0.verdict"),
                                       text_at(tests, "1.verdict"), text_at(tests, "2.verdict"));
    ck_assert_str_eq(verdicts, wanted);
}

#define THREE_TESTS "tests: [{file: 1.in}, {file: 2.in}, {file: 3.in}]\n"

START_TEST(an_export_keeps_the_verdicts)
{
    put_file("p/assize.yaml", "format: 1\nname: p\n" TWO "fifos: true\n" THREE_TESTS);
    put_file("p/1.in", "hear0 say1 hear1 accept\nsay\nhear say\n");
    put_file("p/2.in", "hear1 half\nnap\nsay\n");
    put_file("p/3.in", "hear1 accept\nnap\ncrash\n");
    sh_ok("cp " PROGRAMS "manager.c p && assize gen p -o pack && assize export pack --to %s -o out",
          targets[_i]);
    assert_exported_verdicts("p/manager.c", "AC PA RTE");
    assert_contains(sh_expect(2, "assize export pack --to icpc-2025 -o other").err, "a manager");
}
END_TEST

START_TEST(an_interactor_is_exported_as_a_manager)
{
    put_file("p/assize.yaml",
             "format: 1\nname: p\ninteractor: {source: partner.c, protocol: icpc}\n" THREE_TESTS);
    put_file("p/1.in", "hear say hear accept\nsay hear say\n");
    put_file("p/2.in", "hear reject\nsay hear-all crash\n");
    put_file("p/3.in", "hear accept\ncrash\n");
    sh_ok("cp " PROGRAMS "partner.c p && assize gen p -o pack && assize export pack --to %s -o out",
          targets[_i]);
    assert_exported_verdicts("p/partner.c", "AC WA RTE");
}
END_TEST

START_TEST(a_python_interactor_is_exported_as_a_manager)
{
    need_program("python3");
    put_file("p/assize.yaml", "format: 1\nname: p\ninteractor: talk.py\n" THREE_TESTS);
    put_file("p/talk.py", "import sys\nprint(open(sys.argv[1]).read(), flush=True)\n"
                          "sys.exit(input() != 'word')\n");
    put_file("p/1.in", "say");
    put_file("p/2.in", "flood");
    put_file("p/3.in", "crash");
    sh_ok("assize gen p -o pack && assize export pack --to cms -o out");
    assert_exported_verdicts(PROGRAMS "partner.c", "AC WA RTE");
}
END_TEST

START_TEST(a_cms_task_with_a_stub_uses_fifos)
{
    put_file("t/task.yaml", "name: t\nn_input: 1\n");
    put_file("t/input/input0.txt", "hear0 accept\nscript\n");
    put_file("t/sol/t.h", "const char *word(void);\n");
    put_file("t/sol/stub.c", "#include <stdio.h>\n#include \"t.h\"\n"
                             "int main(int argc, char **argv)\n"
                             "{ return argc != 3 || fputs(word(), fopen(argv[2], \"w\")) < 0; }\n");
    put_file("right.c", "#include \"t.h\"\nconst char *word(void) { return \"word\"; }\n");
    sh_ok("mkdir t/check && cp " PROGRAMS "manager.c t/check && assize judge t right.c");
}
END_TEST

START_TEST(a_counterexample_keeps_the_processes_and_fifos)
{
    put_file("p/assize.yaml", "format: 1\nname: p\n" TWO "fifos: true\ngenerator: gen.c\n"
                              "solver: manager.c\ntests: [{generate: \"{seed}\"}]\n");
    put_file("p/gen.c", "#include <stdio.h>\n"
                        "int main(void) { puts(\"hear1 accept\\nnap\\nsay\"); }\n");
    put_file("mute.c", "int main(void) { return 0; }\n");
    sh_expect(1, "cp " PROGRAMS "manager.c p && assize stress p mute.c");
    assert_contains(get_file("counterexample/pack.yaml"), "processes: 2\nfifos: true\n");
    sh_ok("assize judge counterexample p/manager.c");
}
END_TEST

static const struct {
    const char *settings, *words;
} mistakes[] = {
    {"type: communication\n", "has a 'manager' exactly if"},
    {"processes: 2\n", "for a communication task"},
    {"manager: manager.c\nprocesses: 17\n", "16"},
    {"manager: manager.c\nprocesses: 1.5\n", "whole number"},
    {"manager: manager.c\nchecker: manager.c\n", "the manager gives the verdict"},
    {"manager: {source: manager.c, protocol: icpc}\n", "always cms"},
    {"passes: 2\nchecker: manager.c\n", "protocol: icpc"},
};

START_TEST(a_mistake_in_the_manifest_is_named)
{
    put_scripts(mistakes[_i].settings, 1, "");
    assert_contains(sh_expect(2, "assize judge pack pack/manager.c").err, mistakes[_i].words);
}
END_TEST

SUITE(communication)
{
    tcase_add_loop_test(tests, a_race_always_has_one_verdict, 0, 2 * COUNT_OF(races));
    tcase_add_test(tests, the_processes_share_the_time_limit);
    tcase_add_test(tests, fifos_may_be_taken_in_the_older_order);
    ADD_TABLE_TEST(tests, an_export_keeps_the_verdicts, targets);
    ADD_TABLE_TEST(tests, an_interactor_is_exported_as_a_manager, targets);
    tcase_add_test(tests, a_python_interactor_is_exported_as_a_manager);
    tcase_add_test(tests, a_cms_task_with_a_stub_uses_fifos);
    tcase_add_test(tests, a_counterexample_keeps_the_processes_and_fifos);
    ADD_TABLE_TEST(tests, a_mistake_in_the_manifest_is_named, mistakes);
}
