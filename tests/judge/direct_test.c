/* Joined directly, two programs get the verdict that the relay would give. */
#include "tests/judge/fixture.h"

#define TAKES_ALL "cat >/dev/null; exit 42"
#define REOPENS "dup2(open('/dev/stdout', O_WRONLY), 1); sleep(0.1); "

/* The interactor is in sh, and the submission in Python. */
static const struct {
    const char *interactor, *submission, *verdict, *words;
} cases[] = {
    /* Only what goes down the pipe or into a file counts as output. */
    {TAKES_ALL, "write(1, bytes(262144))", "AC", ""},
    {TAKES_ALL, "write(1, bytes(262145))", "OLE", "output limit"},
    {TAKES_ALL, "write(1, bytes(200000)); write(2, bytes(200000))", "OLE", "output limit"},
    {TAKES_ALL, "write(2, bytes(200000))", "AC", ""},
    {TAKES_ALL, "write(open('/dev/null', O_WRONLY), bytes(1000000))", "AC", ""},
    /* Both speak at length before either listens. */
    {"head -c 100000 /dev/zero; " TAKES_ALL, "write(1, bytes(100000))", "AC", ""},
    /* Opening stdout anew does not end it. */
    {"read a; [ $a = yes ] && exit 42", REOPENS "print('yes')", "AC", ""},
    {"read a; exit 43", REOPENS "write(1, b'no\\n'); abort()", "WA", "rejected"},
    {"read a; exit 43", REOPENS "abort()", "RTE", "SIGABRT"},
    /* A log is not speech. */
    {"read a; exit 42", "while write(2, b'thinking'): sleep(0.01)", "TLE", "deadline"},
    /* The interactor ends its output and goes on listening. */
    {"exec >&-; read a; exit 42", "read(0, 1); print('done')", "AC", ""},
};

static const char *const joinings[] = {"", ", move: 60s"};

START_TEST(the_way_of_joining_changes_no_verdict)
{
    AUTO_FREE char *interactor = xformat("#!/bin/sh\n%s\n", cases[_i].interactor);
    AUTO_FREE char *submission =
        xformat("from os import *\nfrom time import sleep\n%s\n", cases[_i].submission);
    for (size_t i = 0; i < COUNT_OF(joinings); i++) {
        AUTO_FREE char *settings = xformat(
            "interactor: {source: interactor, protocol: icpc}\n"
            "limits: {output: 256K, %s%s}\n",
            strcmp(cases[_i].verdict, "TLE") ? "time: 5s" : "time: 0.2s, wall: 0.2s", joinings[i]);
        put_pack(settings, 1, "", "");
        put_file("pack/interactor", interactor);
        put_file("program.py", submission);
        assert_verdict(judged("program.py"), cases[_i].verdict, cases[_i].words);
    }
}

/* Looked at one after the other, each is often seen waiting for the other. */
START_TEST(many_short_turns_of_the_interactor_cost_the_program_nothing)
{
    put_pack("interactor: {source: interactor.py, protocol: icpc}\n"
             "limits: {time: 0.3s, wall: 0.3s}\n",
             1, "", "");
    put_file("pack/interactor.py", "import sys, time\nend = time.time() + 1.5\n"
                                   "while time.time() < end:\n"
                                   "    time.sleep(0.0005)\n    print(1, flush=True)\n    input()\n"
                                   "sys.exit(42)\n");
    put_file("echoes", "#!/bin/sh\nexec cat\n");
    json_t *result = judged("echoes");
    assert_verdict(result, "AC", "");
    ck_assert_double_eq(number_at(result, "tests.0.runs"), 1);
}

SUITE(direct)
{
    ADD_TABLE_TEST(tests, the_way_of_joining_changes_no_verdict, cases);
    tcase_add_test(tests, many_short_turns_of_the_interactor_cost_the_program_nothing);
}
