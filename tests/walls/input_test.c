#include "tests/support/support.h"

#include <stdlib.h>

#define GENERATOR "\"$BUILD\"/libexec/gen-walls-generator"
#define VALIDATOR "\"$BUILD\"/libexec/gen-walls-validator"
#define REDUCER "\"$BUILD\"/libexec/gen-walls-reducer"
#define PROBLEM "\"$SOURCE\"/problems/walls"

START_TEST(the_generator_makes_every_legal_size_and_count)
{
    for (int pairs = _i + 1; pairs < 2 * _i; pairs++) {
        sh_ok(GENERATOR " --size %d --walls %d --seed 9 >in && " VALIDATOR " --strict <in", _i,
              pairs);
        AUTO_FREE char *header = xformat("%d %d\n", _i, pairs);
        ck_assert_mem_eq(get_file("in"), header, strlen(header));
    }
    assert_contains(sh_expect(2, GENERATOR " --size %d --walls %d", _i, _i).err, "--walls");
    assert_contains(sh_expect(2, GENERATOR " --size %d --walls %d", _i, 2 * _i).err, "--walls");
}
END_TEST

/* Stored packs depend on these bytes. */
START_TEST(a_seed_always_gives_the_same_board)
{
    ck_assert_str_eq(sh_ok(GENERATOR " --size 10 --seed 3 | cksum").out, "1018816373 201\n");
    ck_assert_str_ne(sh_ok(GENERATOR " --seed 3").out, sh_ok(GENERATOR " --seed 4").out);
}
END_TEST

static const char *const illegal_inputs[][2] = {
    {"bottom-border", "line 2: 'H 7 2' is not an inner wall"},
    {"cut-in-two", "line 8: 'H 3 7' splits the board"},
    {"empty", "line 1: the input is empty"},
    {"extra-wall", "line 18: 'H 1 1' follows the last"},
    {"missing-column", "line 2: expected 'H r c'"},
    {"repeated-wall", "line 3: 'H 1 2' is already drawn"},
    {"right-border", "line 17: 'V 7 7' is not an inner wall"},
    {"row-zero", "line 2: 'H 0 2' is not an inner wall"},
    {"size-too-large", "line 1: in '11 12', n must be from 7 to 10"},
    {"size-too-small", "line 1: in '6 8', n must be from 7 to 10"},
    {"square-shut-in", "line 17: 'V 1 1' splits the board"},
    {"too-few-walls", "line 1: in '7 7', k must be from 8 to 13"},
    {"too-many-walls", "line 1: in '7 14', k must be from 8 to 13"},
    {"truncated", "line 17: the input ends after 15 of its 16 walls"},
    {"unbalanced", "line 17: there are more than k = 8 horizontal walls"},
    {"unknown-letter", "line 2: expected 'H r c'"},
    {"wrapping-number", "line 2: 'H 4294967297 2' is not an inner wall"},
};

START_TEST(an_illegal_input_is_refused_for_its_own_fault)
{
    assert_contains(
        sh_expect(1, VALIDATOR " <" PROBLEM "/invalid/%s.in", illegal_inputs[_i][0]).err,
        illegal_inputs[_i][1]);
}
END_TEST

static const char *const untidy_copies[][2] = {
    {"sed 's/$/\\r/'", "line 1: "},
    {"(printf '\\357\\273\\277'; cat)", "line 1: "},
    {"sed '3s/ /\\t /g'", "line 3: "},
    {"sed '4s/$/ /'", "line 4: "},
    {"sed 5G", "line 6: "},
    {"sed '$G'", "line 18: "},
    {"head -c -1", "line 17: "},
    {"sed '2s/ 1/ 01/'", "line 2: "},
};

START_TEST(an_untidy_input_is_legal_but_not_strictly)
{
    sh_ok("%s <" PROBLEM "/sample.in >in && " VALIDATOR " <in", untidy_copies[_i][0]);
    assert_contains(sh_expect(1, VALIDATOR " --strict <in").err, untidy_copies[_i][1]);
}
END_TEST

START_TEST(an_endless_input_is_refused)
{
    assert_contains(sh_expect(1, "yes '' | " VALIDATOR).err, "larger than the limit");
    sh_expect(2, VALIDATOR " --lenient");
}
END_TEST

static const int boards_to_reduce[][3] = {{7, 8, 0}, {7, 13, 31}, {8, 9, 4}, {10, 11, 24}};

START_TEST(every_reduction_is_legal_and_has_fewer_walls)
{
    const int *board = boards_to_reduce[_i];
    sh_ok(GENERATOR " --size %d --walls %d >in", board[0], board[1]);
    int count = 0;
    while (*sh_ok(REDUCER " %d <in >smaller && cat smaller", count).out) {
        sh_ok(VALIDATOR " --strict <smaller");
        char *rest = NULL;
        long size = strtol(get_file("smaller"), &rest, 10);
        ck_assert_int_le(size, count == 0 ? 7 : board[0]);
        ck_assert_int_lt(strtol(rest, NULL, 10), count == 0 ? 9 : board[1]);
        count++;
    }
    ck_assert_int_eq(count, board[2]);
}
END_TEST

SUITE(walls_input)
{
    tcase_add_loop_test(tests, the_generator_makes_every_legal_size_and_count, 7, 11);
    tcase_add_test(tests, a_seed_always_gives_the_same_board);
    ADD_TABLE_TEST(tests, an_illegal_input_is_refused_for_its_own_fault, illegal_inputs);
    ADD_TABLE_TEST(tests, an_untidy_input_is_legal_but_not_strictly, untidy_copies);
    tcase_add_test(tests, an_endless_input_is_refused);
    ADD_TABLE_TEST(tests, every_reduction_is_legal_and_has_fewer_walls, boards_to_reduce);
}
