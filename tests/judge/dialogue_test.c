#include "tests/judge/fixture.h"

#include "core/text.h"

#define INTERACTOR "interactor: {source: partner.c, protocol: icpc}\n"
#define PATIENT "limits: {time: 5s, output: 256K}\n"
#define HASTY "limits: {time: 0.1s, wall: 0.1s}\n"

enum { REPEATS = 200, RELAYED_REPEATS = 16 };

static void put_scripts(const char *limits, int repeats, const char *interactor,
                        const char *submission)
{
    AUTO_FREE char *settings = xformat(INTERACTOR "%s", limits);
    AUTO_FREE char *scripts = xformat("%s\n%s\n", interactor, submission);
    put_pack(settings, repeats, scripts, "");
    sh_ok("cp " PROGRAMS "partner.c pack");
}

static json_t *converse(const char *limits, int repeats, const char *interactor,
                        const char *submission, const char *flags)
{
    AUTO_FREE char *arguments = xformat("%s pack/partner.c", flags);
    put_scripts(limits, repeats, interactor, submission);
    return judged(arguments);
}

/* A nap on either side lets the other run first. */
static const struct {
    const char *limits, *interactor, *submission, *verdict, *words;
} races[] = {
    {PATIENT, "hear say hear accept", "say hear say", "AC", ""},
    {PATIENT, "hear hear-all accept", "say say", "AC", ""},
    {PATIENT, "hear-all say accept", "say close hear", "AC", ""},
    /* A crash after a rejection */
    {PATIENT, "hear reject", "say crash", "WA", "rejected"},
    {PATIENT, "hear nap reject", "say crash", "WA", "rejected"},
    {PATIENT, "hear reject", "say hear-all crash", "WA", "rejected"},
    {PATIENT, "hear reject", "say spin", "WA", "rejected"},
    /* A rejection after a crash */
    {PATIENT, "hear hear accept", "say crash", "RTE", "SIGABRT"},
    {PATIENT, "hear hear accept", "say close nap crash", "RTE", "SIGABRT"},
    {PATIENT, "hear hear accept", "say", "WA", "rejected"},
    {PATIENT, "hear accept", "say nap crash", "RTE", "SIGABRT"},
    /* SIGPIPE, on each side */
    {PATIENT, "hear reject", "say nap say say", "WA", "rejected"},
    {PATIENT, "hear accept", "say nap say say", "AC", ""},
    {PATIENT, "hear nap say say accept", "say", "AC", ""},
    /* A flood */
    {PATIENT, "hear reject", "flood", "WA", "rejected"},
    {PATIENT, "hear accept", "flood", "OLE", "output limit"},
    {PATIENT, "hear-all reject", "flood", "OLE", "output limit"},
    /* A forgotten flush, and a deadlock */
    {HASTY, "hear say accept", "mumble hear", "TLE", ""},
    {HASTY, "hear accept", "hear", "TLE", ""},
    /* The interactor's own crash */
    {PATIENT, "hear crash", "say crash", "JE", "the interactor was killed by SIGABRT"},
};

START_TEST(a_race_always_has_one_verdict)
{
    bool only_waits = strcmp(races[_i].verdict, "TLE") == 0;
    json_t *result = converse(races[_i].limits, REPEATS, races[_i].interactor, races[_i].submission,
                              only_waits ? "-j16" : "-j4");
    assert_verdict(result, races[_i].verdict, races[_i].words);
    json_t *tests = json_at(result, "tests");
    ck_assert_uint_eq(json_array_size(tests), REPEATS);
    for (size_t i = 0; i < REPEATS; i++)
        ck_assert_str_eq(text_at(json_array_get(tests, i), "verdict"), races[_i].verdict);
}

/* A move limit brings in the relay. */
START_TEST(a_relayed_race_has_the_same_verdict)
{
    AUTO_FREE char *limits = text_replace(races[_i].limits, "}", ", move: 60s}");
    json_t *result =
        converse(limits, RELAYED_REPEATS, races[_i].interactor, races[_i].submission, "-j8");
    assert_verdict(result, races[_i].verdict, races[_i].words);
    for (size_t i = 0; i < RELAYED_REPEATS; i++)
        ck_assert_str_eq(text_at(json_array_get(json_at(result, "tests"), i), "verdict"),
                         races[_i].verdict);
}

static const struct {
    const char *limits, *interactor, *submission, *verdict, *words;
} waits[] = {
    {"limits: {time: 0.1s}\n", "hear say accept", "mumble hear", "TLE",
     "waiting for the other; flush"},
    {"limits: {time: 0.1s}\n", "hear accept", "spin", "TLE", "time limit"},
    {"limits: {time: 60s, move: 0.5s}\n", "hear accept", "hang", "TLE",
     "silent past the move limit of 0.5 s"},
    {"limits: {time: 60s, move: 0.5s}\n", "hear accept", "say hang", "TLE", "move limit"},
    {PATIENT, "hear flood accept", "say", "AC", ""},
};

START_TEST(a_wait_is_blamed_on_the_side_that_caused_it)
{
    assert_verdict(converse(waits[_i].limits, 1, waits[_i].interactor, waits[_i].submission, ""),
                   waits[_i].verdict, waits[_i].words);
}

/* The one that spins dozes through most of the 10 s, and then spins past the wall deadline. */
static const struct {
    const char *limits, *interactor;
} stalls[] = {
    {"limits: {time: 60s, move: 0.5s}\n", "hear hang"},
    {"limits: {time: 0.1s, wall: 0.3s}\n", "hear doze spin"},
};

/* All at once, since each takes 10 s. */
START_TEST(an_interactor_that_stalls_is_blamed)
{
    for (size_t i = 0; i < COUNT_OF(stalls); i++) {
        put_scripts(stalls[i].limits, 1, stalls[i].interactor, "say hear");
        sh_ok("mv pack stall%zu", i);
    }
    sh_ok("for p in stall?; do { assize judge $p --json $p/partner.c >$p.json; "
          "echo $? >$p.status; } & done; wait");
    for (size_t i = 0; i < COUNT_OF(stalls); i++) {
        assert_verdict(parse_json(sh_ok("cat stall%zu.json", i).out), "JE",
                       "kept the program waiting");
        ck_assert_str_eq(sh_ok("cat stall%zu.status", i).out, "3\n");
    }
}

START_TEST(a_testlib_interactor_hands_its_result_to_the_checker)
{
    put_pack(ROOMY_TIME "interactor: interactor.py\nchecker: checker.py\n", 1, "20\n", "40\n");
    put_file("pack/interactor.py", "import sys\nprint(open(sys.argv[1]).read().strip(), "
                                   "flush=True)\nopen(sys.argv[2], 'w').write(input())");
    put_file(
        "pack/checker.py",
        "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))");
    put_file("twice.py", "print(2 * int(input()))");
    put_file("thrice.py", "print(3 * int(input()))");
    assert_verdict(judged("twice.py"), "AC", "");
    assert_verdict(judged("thrice.py"), "WA", "the checker rejected");
}

SUITE(dialogue)
{
    ADD_TABLE_TEST(tests, a_race_always_has_one_verdict, races);
    ADD_TABLE_TEST(tests, a_relayed_race_has_the_same_verdict, races);
    ADD_TABLE_TEST(tests, a_wait_is_blamed_on_the_side_that_caused_it, waits);
    tcase_add_test(tests, an_interactor_that_stalls_is_blamed);
    tcase_add_test(tests, a_testlib_interactor_hands_its_result_to_the_checker);
}
