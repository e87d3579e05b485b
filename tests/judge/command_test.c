/* `assize judge` itself: where answers go, what it prints, and how it exits. */
#include "tests/judge/fixture.h"

#define NAMED_FILES ROOMY_TIME "io: {input: task.in, output: task.out}\n"
#define ECHO_BETWEEN(opening)                                                                      \
    "#include <fcntl.h>\n#include <stdio.h>\n#include <unistd.h>\nint main(void) { FILE *in = "    \
    "stdin, *out = stdout; int n = 0; " opening                                                    \
    "; if (in && fscanf(in, \"%d\", &n) == 1) fprintf(out, \"%d\\n\", n); return 0; }"
#define FROM_FILE "in = fopen(\"task.in\", \"r+\");"
#define TO_FILE "out = fopen(\"task.out\", \"w\");"

static const struct {
    const char *source, *flags, *verdict, *words;
} channels[] = {
    {ECHO_BETWEEN(FROM_FILE TO_FILE), "", "AC", ""},
    {ECHO_BETWEEN(FROM_FILE TO_FILE "puts(\"debug\"); getchar()"), "", "AC", ""},
    {ECHO_BETWEEN(FROM_FILE TO_FILE "puts(\"debug\")"), "--io either", "AC", ""},
    {ECHO_BETWEEN(FROM_FILE "out = fdopen(open(\"task.out\", O_WRONLY | O_CREAT, 0), \"w\")"), "",
     "AC", ""},
    {ECHO_BETWEEN(""), "", "WA", "answered on stdout, but the answer is due in task.out"},
    {ECHO_BETWEEN(FROM_FILE), "", "WA", "answered on stdout, but the answer is due in task.out"},
    {ECHO_BETWEEN(FROM_FILE "fopen(\"task.out\", \"w\")"), "", "WA",
     "task.out, which it left empty"},
    {ECHO_BETWEEN(TO_FILE), "", "WA", "it read stdin, but the input is in task.in"},
    {ECHO_BETWEEN(FROM_FILE "out = fopen(\"TASK.OUT\", \"w\")"), "", "WA",
     "did not write the file task.out, but wrote 'TASK.OUT'"},
    {ECHO_BETWEEN(""), "--io stdio", "AC", ""},
    {ECHO_BETWEEN(""), "--io either", "AC", ""},
    {ECHO_BETWEEN(TO_FILE), "--io stdio", "WA", "the program opens files, but"},
    {ECHO_BETWEEN("in = fopen(\"a\", \"r\"); out = fopen(\"b\", \"w\")"), "--io-names a,b", "AC",
     ""},
};

START_TEST(takes_the_answer_from_where_it_is_due)
{
    put_pack(NAMED_FILES, 1, "5\n", "5\n");
    put_file("echo.c", channels[_i].source);
    AUTO_FREE char *arguments = xformat("%s echo.c", channels[_i].flags);
    assert_verdict(judged(arguments), channels[_i].verdict, channels[_i].words);
}

START_TEST(prints_a_line_of_json_for_each_submission_in_order)
{
    put_pack(ROOMY_TIME, 2, "5\n", "5\n");
    put_file("right.c", ECHO_BETWEEN(""));
    put_file("wrong\033.py", "print('6\\x1b[2J')");
    sh_expect(1, "assize judge pack --json wrong*.py right.c >lines");
    json_t *first = parse_json(sh_ok("sed -n 1p lines").out);
    json_t *second = parse_json(sh_ok("sed -n 2p lines").out);
    assert_verdict(first, "WA", "line 1: expected '5', got '6\\x1b[2J'");
    ck_assert_str_eq(text_at(second, "submission"), "right.c");
    ck_assert_str_eq(text_at(second, "tests.1.name"), "test-2");
    ck_assert(number_at(second, "score") == 2 && number_at(second, "max_score") == 2 &&
              number_at(second, "tests.1.points") == 1);
    ck_assert(number_at(second, "tests.0.wall_ms") > 0 &&
              number_at(second, "tests.0.memory_kib") > 0);

    const char *table = sh_expect(1, "assize judge pack wrong*.py right.c").out;
    assert_contains(table, "WA  score 0/2");
    assert_contains(table, "AC  score 2/2");
    assert_lacks(table, "\033");
}

START_TEST(an_untidy_test_file_changes_no_verdict)
{
    put_pack(ROOMY_TIME "compare: exact\n", 1,
             "\xEF\xBB\xBF"
             "5\r\n",
             "\xEF\xBB\xBF"
             "5\r\n");
    put_file("echo.c", ECHO_BETWEEN(""));
    assert_verdict(judged("echo.c"), "AC", "");
}

START_TEST(a_damaged_pack_is_never_a_wrong_answer)
{
    const char *judge = "assize judge pack \"$BUILD\"/libexec/solver-joc6-solver --time 5s";
    sh_ok("assize gen joc6 -o pack && sed -i 's/$/\\r/' pack/2-joc6.in pack/2-joc6.ok && %s",
          judge);
    assert_contains(sh_expect(2, "echo 1 >>pack/3-joc6.ok; %s", judge).err, "3-joc6.ok");
    assert_contains(sh_expect(2, "rm pack/1-joc6.in; %s", judge).err, "1-joc6.in");
}

START_TEST(a_flag_silences_the_note_that_asks_for_it)
{
    put_file("tests/1.in", "5\n");
    put_file("tests/1.ok", "5\n");
    put_file("echo.c", ECHO_BETWEEN(""));
    const char *notes = sh_ok("assize judge tests echo.c --time 5s").err;
    assert_contains(notes, "--memory");
    assert_lacks(notes, "--time");
}

START_TEST(a_default_stack_gives_way_to_the_callers_hard_limit)
{
    put_pack("", 1, "5\n", "5\n");
    put_file("echo.c", ECHO_BETWEEN(""));
    sh_ok("ulimit -s 8192; assize judge pack echo.c");
    assert_contains(sh_expect(3, "ulimit -s 8192; assize judge pack echo.c --stack 64M").err,
                    "ulimit -Hs");
}

START_TEST(bad_usage_says_what_to_try)
{
    put_pack(ROOMY_TIME, 1, "5\n", "5\n");
    assert_contains(sh_expect(2, "assize judge pack").err, "assize judge --help");
    assert_contains(sh_expect(2, "assize judge pack absent.c").err, "absent.c");
    assert_contains(sh_expect(2, "assize judge pack a.c --jsno").err, "did you mean --json");
    assert_contains(sh_expect(2, "assize judge pack a.c --io-names ../a,b").err, "--io-names");
    assert_contains(sh_expect(2, "assize jugde").err, "did you mean 'judge'");
    assert_contains(sh_expect(2, "assize").err, "Examples:");
    assert_contains(sh_ok("assize judge --help").out, "Examples:\n  assize judge");
}

SUITE(judge_command)
{
    ADD_TABLE_TEST(tests, takes_the_answer_from_where_it_is_due, channels);
    tcase_add_test(tests, prints_a_line_of_json_for_each_submission_in_order);
    tcase_add_test(tests, an_untidy_test_file_changes_no_verdict);
    tcase_add_test(tests, a_damaged_pack_is_never_a_wrong_answer);
    tcase_add_test(tests, a_flag_silences_the_note_that_asks_for_it);
    tcase_add_test(tests, a_default_stack_gives_way_to_the_callers_hard_limit);
    tcase_add_test(tests, bad_usage_says_what_to_try);
}
