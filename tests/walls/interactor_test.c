#include "core/file.h"
#include "tests/support/support.h"

#define LIBEXEC "\"$BUILD\"/libexec/"
#define SAMPLE "\"$SOURCE\"/problems/walls/sample.in"
#define INTERACTOR_ON(input) LIBEXEC "solver-walls-interactor " input " /dev/null ./"

static const struct {
    const char *moves;
    int status;
    const char *replies;
    const char *message;
    const char *share;
} games[] = {
    {"H 1 1\nV 4 4\nV 1 1\n", 42, "OK\nOK\nEND\n",
     "2 of 20 safe walls; move 3, 'V 1 1', splits the board", "0.1000"},
    {"H 1 1\nSTOP\nrubbish\n", 42, "OK\n", "1 of 20 safe walls; stopped", "0.0500"},
    {"\r\n  H\t1  1 \r\n\n STOP \r\n", 42, "OK\n", "1 of 20 safe walls; stopped", "0.0500"},
    {"H 1 1", 42, "OK\n", "1 of 20 safe walls; the output ended without STOP", "0.0500"},
    {"STOP\n", 43, "", "0 of 20 safe walls; stopped", NULL},
    {"", 43, "", "0 of 20 safe walls", NULL},
    {"H 1 1\nH 1 1\n", 43, "OK\n", "move 2, 'H 1 1', is already drawn", NULL},
    {"H 1 1\nH 1 2\n", 43, "OK\n", "move 2, 'H 1 2', is already drawn", NULL},
    {"H 7 1\n", 43, "", "is not an inner wall", NULL},
    {"V 1 7\n", 43, "", "is not an inner wall", NULL},
    {"V -1 1\n", 43, "", "is not an inner wall", NULL},
    {"H 18446744073709551617 1\n", 43, "", "is not an inner wall", NULL},
    {"H 1\n1\n", 43, "", "'H 1', is not 'H r c'", NULL},
    {"H 1 1 1\n", 43, "", "is not 'H r c'", NULL},
    {"h 1 1\n", 43, "", "is not 'H r c'", NULL},
    {"H 1 1\nSTOP now\n", 43, "OK\n", "is not 'H r c'", NULL},
    {"\033[2J\n", 43, "", "'\\x1b[2J'", NULL},
};

START_TEST(a_scripted_game_gets_its_replies_and_its_verdict)
{
    put_file("moves", games[_i].moves);
    const char *said = sh_expect(games[_i].status, INTERACTOR_ON(SAMPLE) " <moves").out;
    AUTO_FREE char *expected = xformat("%s%s", sh_ok("cat " SAMPLE).out, games[_i].replies);
    ck_assert_str_eq(said, expected);
    assert_contains(get_file("judgemessage.txt"), games[_i].message);
    if (games[_i].share)
        assert_contains(get_file("score_multiplier.txt"), games[_i].share);
    else
        ck_assert(!is_file("score_multiplier.txt"));
}
END_TEST

START_TEST(the_reference_is_perfect_on_every_legal_size_and_count)
{
    sh_ok("mkfifo replies");
    for (int pairs = _i + 1; pairs < 2 * _i; pairs++) {
        sh_ok(LIBEXEC "gen-walls-generator --size %d --walls %d >in", _i, pairs);
        sh_expect(42, LIBEXEC "solver-walls-reference <replies | " INTERACTOR_ON("in") " >replies");
        int perfect = (_i - 1) * (_i - 1) - 2 * pairs;
        AUTO_FREE char *message = xformat("%d of %d safe walls; stopped\n", perfect, perfect);
        ck_assert_str_eq(get_file("judgemessage.txt"), message);
        ck_assert(!is_file("score_multiplier.txt"));
    }
}
END_TEST

static const char *const floods[] = {"yes ''", "cat /dev/zero", "yes ' ' | tr -d '\\n'"};

START_TEST(an_endless_output_is_rejected)
{
    sh_expect(43, "%s | " INTERACTOR_ON(SAMPLE), floods[_i]);
    assert_contains(get_file("judgemessage.txt"), "past 64 KiB");
}
END_TEST

START_TEST(a_player_that_has_closed_its_input_is_still_scored)
{
    sh_expect(42, "mkfifo gone && exec 3<>gone 4>gone 3<&- && "
                  "printf 'H 1 1\\nSTOP\\n' | " INTERACTOR_ON(SAMPLE) " >&4");
    assert_contains(get_file("judgemessage.txt"), "1 of 20");
}
END_TEST

START_TEST(an_untidy_test_reaches_the_player_tidy)
{
    sh_ok("sed 's/ /\\t/; s/$/\\r\\n/' " SAMPLE " >in");
    ck_assert_str_eq(sh_expect(43, INTERACTOR_ON("in")).out, sh_ok("cat " SAMPLE).out);
}
END_TEST

START_TEST(an_illegal_test_is_not_the_players_fault)
{
    put_file("in", "7 8\nH 1 1\n");
    assert_contains(sh_expect(3, INTERACTOR_ON("in")).err, "in: line 3: ");
}
END_TEST

SUITE(walls_interactor)
{
    ADD_TABLE_TEST(tests, a_scripted_game_gets_its_replies_and_its_verdict, games);
    tcase_add_loop_test(tests, the_reference_is_perfect_on_every_legal_size_and_count, 7, 11);
    ADD_TABLE_TEST(tests, an_endless_output_is_rejected, floods);
    tcase_add_test(tests, a_player_that_has_closed_its_input_is_still_scored);
    tcase_add_test(tests, an_untidy_test_reaches_the_player_tidy);
    tcase_add_test(tests, an_illegal_test_is_not_the_players_fault);
}
