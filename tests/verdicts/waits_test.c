/* Time that the interactor, the relay or a pause takes is never the program's. */
#include "tests/verdicts/fixture.h"

#define INTERACTOR "interactor: {source: interactor, protocol: icpc}\n"
#define ECHO "#!/bin/sh\nwhile read n; do echo $n; done\n"

/* Says each of its input's numbers after a nap of that many seconds, and wants it back. */
static void put_dialogue(const char *limits, const char *naps)
{
    AUTO_FREE char *settings = xformat(INTERACTOR "limits: %s\n", limits);
    put_pack(settings, 1, naps, "");
    put_file("pack/interactor", "#!/bin/sh\nread naps <$1\nfor n in $naps; do\n"
                                "  sleep $n; echo $n; read back; [ \"$back\" = $n ] || exit 43\n"
                                "done\nexit 42\n");
    put_file("class/pupil.sh", ECHO);
}

static const char *const slow_interactors[] = {"1.2\n", "0.3 0.3 0.3 0.3\n"};

START_TEST(a_slow_interactor_costs_the_program_no_time)
{
    put_dialogue("{time: 0.2s, wall: 0.8s, move: 0.8s}", slow_interactors[_i]);
    json_t *result = judged("class/pupil.sh");
    assert_verdict(result, "AC", "");
    ck_assert_double_eq(number_at(result, "tests.0.runs"), 1);
}

START_TEST(a_slow_interactor_excuses_no_sleeper)
{
    put_dialogue("{time: 0.1s, wall: 0.2s}", "0.3\n");
    put_file("sleeps", "#!/bin/sh\nread n\necho $n\nexec sleep 100\n");
    assert_verdict(judged("sleeps"), "TLE", "");
}

START_TEST(a_program_that_never_listens_is_late_by_its_own_fault)
{
    put_dialogue("{time: 0.1s, wall: 0.2s}", "\n");
    put_file("pack/interactor", "#!/bin/sh\nprintf '%1000000d\\n' 1\nread back\nexit 43\n");
    put_file("sleeps", "#!/bin/sh\nexec sleep 100\n");
    assert_verdict(judged("sleeps"), "TLE", "");
}

START_TEST(many_round_trips_cost_the_program_only_its_own_time)
{
    put_pack("interactor: {source: ping.c, protocol: icpc}\nlimits: {time: 2s, wall: 2s}\n", 1,
             "100000\n", "");
    sh_ok("cp " VERDICT_PROGRAMS "ping.c pack");
    assert_verdict(judged("pack/ping.c"), "AC", "");
}

/* Ctrl-Z stops assize alone, and a laptop's lid stops everything. */
#define PAUSE(ids) "ids=" ids "; kill -STOP $ids; sleep 1.5; kill -CONT $ids; true"
#define PAUSE_ASSIZE PAUSE("$assize")
#define PAUSE_ALL PAUSE("\"$assize $(below $assize)\"")
#define SHORT_WALL "limits: {time: 0.1s, wall: 1.2s}\n"
#define SHORT_MOVE "limits: {time: 0.1s, wall: 60s, move: 1.2s}\n"
#define ANSWERS "#!/bin/sh\nread n\nwhile [ $n = 0 ]; do :; done\necho $n\n"
#define ANSWERS_AND_NAPS ANSWERS "exec sleep $n\n"

/* The pause begins while the interactor naps, or else the program. */
static const struct {
    const char *settings, *program, *pause;
} pauses[] = {
    {INTERACTOR SHORT_WALL, ANSWERS, PAUSE_ASSIZE},
    {INTERACTOR SHORT_WALL, ANSWERS, PAUSE_ALL},
    {INTERACTOR SHORT_MOVE, ANSWERS, PAUSE_ALL},
    {INTERACTOR SHORT_MOVE, ANSWERS_AND_NAPS, PAUSE_ASSIZE},
    {INTERACTOR SHORT_MOVE, ANSWERS_AND_NAPS, PAUSE_ALL},
    {SHORT_WALL, ANSWERS_AND_NAPS, PAUSE_ASSIZE},
    {SHORT_WALL, ANSWERS_AND_NAPS, PAUSE_ALL},
};

/* The program never ends on the first test, so it has no rerun left that could hide the pause. */
START_TEST(a_pause_changes_no_score)
{
    put_dialogue("{}", "");
    AUTO_FREE char *manifest = xformat("format: 1\nname: task\n%stests:\n"
                                       "  - {name: a, input: 0, answer: 0, points: 1}\n"
                                       "  - {name: b, input: 0.3, answer: 0.3, points: 1}\n"
                                       "  - {name: c, input: 0.4, answer: 0.4, points: 1}\n",
                                       pauses[_i].settings);
    put_file("pack/pack.yaml", manifest);
    sh_ok("for n in 0 0.3 0.4; do echo $n >pack/$n; done");
    put_file("class/pupil.sh", pauses[_i].program);
    edit_file("pack/interactor", "sleep $n",
              strstr(pauses[_i].program, "sleep") ? "true" : "[ $n = 0 ] || sleep $n");
    ck_assert_int_eq(sh_meanwhile(GRADE " -j1", "sleep", pauses[_i].pause).status, 0);
    ck_assert_str_eq(text_at(graded_result(), "tests.0.verdict"), "TLE");
    ck_assert_msg(number_at(graded_result(), "score") == 2, "%s", get_file("out/scoreboard.json"));
}

SUITE(verdicts_waits)
{
    ADD_TABLE_TEST(tests, a_slow_interactor_costs_the_program_no_time, slow_interactors);
    tcase_add_test(tests, a_slow_interactor_excuses_no_sleeper);
    tcase_add_test(tests, a_program_that_never_listens_is_late_by_its_own_fault);
    tcase_add_test(tests, many_round_trips_cost_the_program_only_its_own_time);
    ADD_TABLE_TEST(tests, a_pause_changes_no_score, pauses);
}
