/* Export, then judge the export: the verdicts and scores must be the pack's. */
#include "tests/export/exports.h"

#include "core/text.h"

static const char *const targets[] = {"icpc-legacy", "icpc-2025 --type scoring", "kilonova", "cms"};

static void assert_same(const char *target, const char *got, const char *due)
{
    ck_assert_msg(strcmp(got, due) == 0, "%s gives\n%sinstead of\n%s", target, got, due);
}

#define JOC6 "pack/submissions/plain.c pack/submissions/small_only.c pack/submissions/short_line.c"

START_TEST(joc6_keeps_its_verdicts)
{
    sh_ok("assize gen joc6 -o pack");
    const char *original = verdict_lines("pack", JOC6 " --time 2s");
    assert_contains(original, "\n50 AC AC");
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        /* ICPC has no named files, so the same programs need them back. */
        const char *same =
            i < 2 ? JOC6 " --time 2s --io files --io-names joc6.in,joc6.out" : JOC6 " --time 2s";
        sh_ok("assize export pack --to %s -o out", targets[i]);
        assert_same(targets[i], verdict_lines("out", same), original);
    }
}

START_TEST(joc6_submissions_use_the_streams_in_icpc)
{
    struct outcome outcome =
        sh_ok("assize gen joc6 -o pack && assize export pack --to icpc-legacy -o out");
    assert_contains(outcome.err, "standard streams instead of joc6.in and joc6.out");
    assert_contains(outcome.err, "can be adapted: plain.pas");
    assert_contains(get_file("out/problem_statement/problem.en.tex"), "read from standard input");
    ck_assert_str_eq(score_lines("out", "--time 2s out/submissions/accepted/* "
                                        "out/submissions/partially_accepted/small_only.c "
                                        "out/submissions/wrong_answer/always_2.c"),
                     "100\n100\n100\n50\n0\n");
}

START_TEST(arbitrage_keeps_its_verdicts)
{
    static const char programs[] = "$(ls pack/submissions/*.c | head -4)";
    sh_ok("assize gen arbitrage -o pack");
    const char *original = verdict_lines("pack", programs);
    assert_contains(original, "WA");
    assert_contains(original, "AC");
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        sh_ok("assize export pack --to %s -o out.zip", targets[i]);
        assert_same(targets[i], verdict_lines("out.zip", programs), original);
    }
}

#define WALLS                                                                                      \
    "pack/submissions/union_find.c pack/submissions/one_short.c pack/submissions/one_digit.py "    \
    "pack/submissions/forgets_given.cpp"

START_TEST(walls_keeps_its_verdicts)
{
    struct outcome outcome = sh_ok("assize gen walls -o pack && assize export pack --to %s -o out",
                                   _i ? "icpc-2025" : "icpc-legacy");
    assert_contains(outcome.err, "move limit: 5 s a move is lost");
    const char *original = verdict_lines("pack", WALLS), *again = verdict_lines("out", WALLS);
    assert_contains(original, "PA PA");
    /* A legacy score is in points, of which the sample has none to lose. */
    AUTO_FREE char *due = xstrdup(original);
    for (char *line = due; !_i && *line; line = strchr(line, '\n') + 1) {
        char *sample = strchr(line, ' ') + 1;
        if (text_starts_with(sample, "PA")) {
            sample[0] = 'A';
            sample[1] = 'C';
        }
    }
    ck_assert_str_eq(again, due);
}

static const struct {
    const char *groups[3];
    const char *scores; /* when wrong at test 1, 3 and 5 */
} scorings[] = {
    {{"points: 20", "points: 30", "points: 50"}, "90\n85\n75\n"},
    {{"points: 20, scoring: all", "points: 30, scoring: min", "points: 7"}, "37\n27\n53.5\n"},
    {{"points: 20, scoring: all", "points: 30, scoring: all, depends: [a]",
      "points: 50, scoring: all, depends: [b]"},
     "0\n20\n50\n"},
    {{"points: 20", "points: 30, depends: [a]", "points: 50, scoring: all, depends: [a]"},
     "10\n85\n50\n"},
    {{"points: 20, scoring: all", "points: 40, include: [a]",
      "points: 40, scoring: min, include: [b]"},
     "30\n50\n60\n"},
    {{"points: 20", "points: 40, include: [a], depends: [a]",
      "points: 40, scoring: all, include: [a], depends: [b]"},
     "10\n50\n60\n"},
};

START_TEST(groups_keep_their_scores)
{
    static const char programs[] = "wrong_at_1.c wrong_at_3.c wrong_at_5.c";
    make_echo_pack("", scorings[_i].groups);
    ck_assert_str_eq(score_lines("pack", programs), scorings[_i].scores);
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        sh_ok("assize export pack --to %s -o out", targets[i]);
        assert_same(targets[i], score_lines("out", programs), scorings[_i].scores);
    }
}

/* Each gives half the credit for "half", and needs its argument. */
static const struct {
    const char *name, *protocol, *text;
} checkers[] = {
    {"check.c", "testlib",
     "#include <stdio.h>\n#include <stdlib.h>\nint read[3], link;\n"
     "int main(int argc, char **argv) {\n char *got = malloc(1);\n"
     " *got = fgetc(fopen(argv[2], \"r\"));\n if (argc != 5) exit(3);\n"
     " if (*got == *argv[4]) { fputs(\"points 5\", stderr); exit(7); }\n"
     " if (*got != fgetc(fopen(argv[3], \"r\"))) return 1;\n}\n"},
    {"check.cpp", "icpc",
     "#include <fstream>\n#include <iostream>\nstd::ofstream share;\n#define int long long\n"
     "signed main(signed, char **argv) {\n std::string got, due;\n std::cin >> got;\n"
     " std::ifstream(argv[2]) >> due;\n if (got[0] != *argv[4]) return got == due ? 42 : 43;\n"
     " share.open(std::string(argv[3]) + \"score_multiplier.txt\");\n share << 0.5;\n"
     " return 42;\n}\n"},
    {"check.c", "cms",
     "#include <stdio.h>\nint main(int argc, char **argv) {\n"
     " int got = fgetc(fopen(argv[3], \"r\"));\n"
     " printf(\"%g\\n\", got == *argv[4] ? 0.5 : got == fgetc(fopen(argv[2], \"r\")));\n}\n"},
    {"check.py", "testlib",
     "import sys\ngot = open(sys.argv[2]).read()\nif got[0] == sys.argv[4]:\n"
     "    print('partially correct (50) \xc4\x83', file=sys.stderr)\n    sys.exit(50)\n"
     "sys.exit(got != open(sys.argv[3]).read())\n"},
    {"check.py", "icpc",
     "import sys\ngot = sys.stdin.read()\nif got[0] == sys.argv[4]:\n"
     "    file = open(sys.argv[3] + 'score.txt', 'w')\n    file.write('5')\n    sys.exit(42)\n"
     "sys.exit(42 if got == open(sys.argv[2]).read() else 43)\n"},
    {"check.py", "cms",
     "import sys\ngot = open(sys.argv[3]).read()\n"
     "print(0.5 if got[0] == sys.argv[4] else int(got == open(sys.argv[2]).read()))\n"},
};

/* Each export is made from the one before, so every adapter is also taken off again. */
START_TEST(checkers_speak_every_protocol)
{
    static const char *const equal[] = {"points: 20", "points: 20", "points: 20"};
    static const char programs[] = "mixed.c";
    AUTO_FREE char *path = xformat("problem/%s", checkers[_i].name);
    AUTO_FREE char *keys = xformat("checker: {source: %s, protocol: %s, args: h}",
                                   checkers[_i].name, checkers[_i].protocol);
    put_file(path, checkers[_i].text);
    put_file("mixed.c", "#include <stdio.h>\nint main(void) { char line[2] = {getchar()};\n"
                        " puts(*line == '1' ? \"wrong\" : *line == '3' ? \"half\" : line); }\n");
    make_echo_pack(keys, equal);
    const char *original = verdict_lines("pack", programs);
    ck_assert_str_eq(original, "45 AC WA AC PA AC AC AC\n");
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        sh_ok("assize export pack --to %s -o out && rm -r pack && mv out pack", targets[i]);
        assert_same(targets[i], verdict_lines("pack", programs), original);
    }
    sh_ok("make -C pack/check && cd pack && echo half >got && "
          "check/checker input/input1.txt output/output1.txt got | grep -x 0.5");
}

static const char *const interactors[][2] = {
    {"talk.c", "#include <stdio.h>\nint main(int argc, char **argv) {\n"
               " int due = fgetc(fopen(argv[1], \"r\"));\n fputs(\"x\", fopen(argv[2], \"w\"));\n"
               " printf(\"%c\\n\", due);\n fflush(stdout);\n return getchar() != due;\n}\n"},
    {"talk.py", "import sys\ndue = open(sys.argv[1]).read(1)\nprint(due, flush=True)\n"
                "sys.exit(input() != due)\n"},
};

START_TEST(testlib_interactors_speak_icpc)
{
    AUTO_FREE char *path = xformat("problem/%s", interactors[_i][0]);
    AUTO_FREE char *keys =
        xformat("interactor: {source: %s, protocol: testlib}", interactors[_i][0]);
    put_file(path, interactors[_i][1]);
    make_echo_pack(keys, scorings[0].groups);
    sh_ok("assize export pack --to icpc-legacy -o out");
    ck_assert_str_eq(verdict_lines("out", "wrong_at_3.c"), "85 AC AC AC WA AC AC AC\n");
}

SUITE(export_round_trip)
{
    tcase_add_test(tests, joc6_keeps_its_verdicts);
    tcase_add_test(tests, joc6_submissions_use_the_streams_in_icpc);
    tcase_add_test(tests, arbitrage_keeps_its_verdicts);
    tcase_add_loop_test(tests, walls_keeps_its_verdicts, 0, 2);
    ADD_TABLE_TEST(tests, groups_keep_their_scores, scorings);
    ADD_TABLE_TEST(tests, checkers_speak_every_protocol, checkers);
    ADD_TABLE_TEST(tests, testlib_interactors_speak_icpc, interactors);
}
