#include "core/pcg32.h"
#include "gen/joc6/legality.h"
#include "gen/joc6/row.h"
#include "tests/joc6/common.h"

#include <stdlib.h>

static const char *const illegal[][2] = {
    {"101_crossings", "line 1: set 1: N is 101, but must be from 2 to 100"},
    {"21_sets", "line 61: set 21: at most 20 sets"},
    {"after_the_end", "line 5: '2' follows the closing 0"},
    {"below_its_ends", "line 2: set 1, cell (1, 2): 0 is less than the taxes"},
    {"crossing_tax_11", "line 2: set 1, cell (1, 1): the crossing tax 11 is above 10"},
    {"fraction", "line 2: set 1, cell (1, 2): '25.0' is not a whole number"},
    {"huge", "line 2: set 1, cell (1, 2): 4294967321 is above 1990"},
    {"letters", "line 3: set 1, cell (2, 1): 'x' is not a whole number"},
    {"negative", "line 2: set 1, cell (1, 2): -25 is negative"},
    {"no_closing_zero", "line 3: the input ends after set 1, without its closing line 0"},
    {"no_sets", "line 1: there is no set"},
    {"not_cheapest", "cell (1, 3): 5 is not the cheapest trip: going through crossing 2 costs 2"},
    {"one_crossing", "line 1: set 1: N is 1,"},
    {"short_row", "(line 3 is a row of length 2, but N is 3)"},
    {"street_tax_11", "cell (1, 2): no trip costs 28: a direct street would need the tax 11"},
    {"truncated", "line 3: set 1, cell (2, 2): the input ends too soon"},
    {"unreachable", "line 2: set 1, cell (1, 3): no trip costs 15"},
};

START_TEST(illegal_inputs_get_their_place_and_cause)
{
    for (int strict = 0; strict < 2; strict++) {
        struct outcome run = sh_expect(1, VALIDATOR " %s <" PROBLEM "/invalid/%s.in",
                                       strict ? "--strict" : "", illegal[_i][0]);
        ck_assert(strncmp(run.err, "line ", 5) == 0);
        assert_contains(run.err, illegal[_i][1]);
    }
}
END_TEST

static const char *const untidy[][2] = {
    {"2\r\n8 25\r\n25 9\r\n0\r\n", "line 1: set 1, cell (1, 1): the strict layout has one newline "
                                   "here, not a carriage return"},
    {"2\r8 25\r25 9\r0\r", "carriage return"},
    {"\357\273\2772\n8 25\n25 9\n0\n", "byte order mark"},
    {"2\n8\t25\n25 9\n0\n", "line 2: set 1, cell (1, 2): the strict layout has one space here"},
    {"2\n8  25\n25 9\n0\n", "extra spaces"},
    {"2\n8 25 \n25 9\n0\n", "line 2: "},
    {"\n2\n8 25\n25 9\n0\n", "line 1: "},
    {"2\n8 25\n\n25 9\n0\n", "a blank line"},
    {"2\n8 25\n25 9\n0", "line 4: "},
    {"2\n8 25\n25 9\n0\n\n", "a blank line"},
    {"2\n08 25\n25 9\n0\n", "writes 08 as 8"},
    {"2 8 25 25 9 0\n", "not a space"},
};

START_TEST(untidy_files_are_legal_but_not_strict)
{
    put_file("in", untidy[_i][0]);
    sh_ok(VALIDATOR " <in");
    ck_assert_str_eq(sh_ok(SOLVER " <in").out, "1\n");
    assert_contains(sh_expect(1, VALIDATOR " --strict <in").err, untidy[_i][1]);
}
END_TEST

START_TEST(group_constraints_apply)
{
    sh_ok(GENERATOR " --sets 10 --size 5 + --size 6 >in && " VALIDATOR " --max-n 6 --min-n 5 <in");
    assert_contains(sh_expect(1, VALIDATOR " --max-n 5 <in").err, "line 61: set 11: N is 6");
    assert_contains(sh_expect(1, VALIDATOR " --min-n 6 <in").err, "line 1: set 1: N is 5");
    assert_contains(sh_expect(1, VALIDATOR " --max-sets 10 <in").err, "at most 10 sets");
    assert_contains(sh_expect(2, VALIDATOR " --max-m 5 <in").err, "--max-n");
}
END_TEST

START_TEST(a_fault_deep_in_a_large_file_is_placed)
{
    sh_ok(GENERATOR " --sets 20 --size 100 --family hub | awk 'NR == 1990 { $7 = 1990 } 1' >in");
    assert_contains(sh_expect(1, VALIDATOR " <in").err, "line 1990: set 20, cell (70, 7): 1990 ");
}
END_TEST

START_TEST(empty_and_endless_inputs_are_refused)
{
    assert_contains(sh_expect(1, VALIDATOR " </dev/null").err, "line 1: the input is empty");
    assert_contains(sh_expect(1, VALIDATOR " </dev/zero").err, "line 1: ");
}
END_TEST

/* The edges of what a street can be. */
static const uint8_t street_choices[] = {0, 1, 10, JOC6_NO_STREET};

static bool some_town_gives(const struct joc6_matrix *matrix)
{
    struct joc6_town town;
    struct joc6_matrix trips;
    joc6_town_clear(&town, 3);
    for (int i = 0; i < 3; i++)
        town.crossing_tax[i] = (uint8_t)matrix->cell[i][i];
    /* A street dearer than its trip is as good as none, and a cheaper one is impossible. */
    for (int present = 0; present < 64; present++) {
        for (int street = 0; street < 6; street++) {
            int from = street / 2, to = (from + 1 + street % 2) % 3;
            int tax = matrix->cell[from][to] - matrix->cell[from][from] - matrix->cell[to][to];
            bool is_laid = present >> street & 1 && tax >= 0 && tax <= 10;
            town.street_tax[from][to] = is_laid ? tax : JOC6_NO_STREET;
        }
        slow_trips(&town, &trips);
        if (same_matrix(matrix, &trips))
            return true;
    }
    return false;
}

START_TEST(legality_agrees_with_a_search_for_towns)
{
    static struct joc6_matrix matrix;
    struct pcg32 random;
    int verdicts[2] = {0, 0};
    pcg32_seed(&random, 6, 0);
    for (int round = 0; round < 20000; round++) {
        struct joc6_town town;
        joc6_town_clear(&town, 3);
        for (int i = 0; i < 9; i++) {
            town.crossing_tax[i / 3] = pcg32_below(&random, 2);
            town.street_tax[i / 3][i % 3] = street_choices[pcg32_below(&random, 4)];
        }
        slow_trips(&town, &matrix);
        int16_t *cell = &matrix.cell[round % 3][round / 3 % 3];
        *cell = (int16_t)abs(*cell + pcg32_between(&random, -1, 1));
        if (highest_entry(&matrix) > JOC6_MAX_TRIP)
            continue;
        struct joc6_cell fault;
        struct error error;
        bool legal = joc6_check_matrix(&matrix, &fault, &error);
        if (legal != some_town_gives(&matrix))
            ck_abort_msg("round %d: the validator says %d", round, legal);
        verdicts[legal]++;
    }
    ck_assert_int_gt(verdicts[0], 2000);
    ck_assert_int_gt(verdicts[1], 2000);
}
END_TEST

static void print_row(struct buffer *line, const int16_t *row, int count)
{
    buffer_format(line, "%d", row[0]);
    for (int i = 1; i < count; i++)
        buffer_format(line, " %d", row[i]);
}

START_TEST(the_fast_path_takes_canonical_rows_and_no_others)
{
    struct pcg32 random;
    bool (*read_row)(struct span, int, int16_t *) =
        _i ? joc6_read_tidy_row : joc6_read_tidy_row_portable;
    pcg32_seed(&random, 7, 0);
    for (int round = 0; round < 50000; round++) {
        int16_t due[JOC6_ROW] = {0}, row[JOC6_ROW];
        int count = pcg32_between(&random, 2, round % 50 ? 5 : 100);
        for (int i = 0; i < count; i++)
            due[i] = (int16_t)(pcg32_below(&random, JOC6_MAX_TRIP + 1) >> round % 7 * (i % 3));
        AUTO_BUFFER struct buffer line = {0}, again = {0};
        print_row(&line, due, count);
        struct span text = {line.data, line.size};
        if (!read_row(text, count, row) || memcmp(row, due, count * sizeof *row) != 0)
            ck_abort_msg("misread: %s", line.data);

        char byte = round % 2 ? (char)pcg32_next(&random) : "0 9"[round % 3];
        line.data[pcg32_below(&random, line.size)] = byte;
        if (!read_row(text, count, row))
            continue;
        print_row(&again, row, count);
        for (int i = 0; i < count; i++)
            if (row[i] > JOC6_MAX_TRIP || !span_is(text, again.data))
                ck_abort_msg("accepted: %s", line.data);
    }
}
END_TEST

SUITE(joc6_validator)
{
    ADD_TABLE_TEST(tests, illegal_inputs_get_their_place_and_cause, illegal);
    ADD_TABLE_TEST(tests, untidy_files_are_legal_but_not_strict, untidy);
    tcase_add_test(tests, group_constraints_apply);
    tcase_add_test(tests, a_fault_deep_in_a_large_file_is_placed);
    tcase_add_test(tests, empty_and_endless_inputs_are_refused);
    tcase_add_test(tests, legality_agrees_with_a_search_for_towns);
    tcase_add_loop_test(tests, the_fast_path_takes_canonical_rows_and_no_others, 0, 2);
}
