#include "gen/joc6/legality.h"
#include "gen/joc6/witness.h"
#include "tests/joc6/common.h"

static struct joc6_input input;
static struct joc6_input candidate;

static bool make_candidate(int index)
{
    candidate.count = input.count;
    memcpy(candidate.sets, input.sets, input.count * sizeof input.sets[0]);
    return joc6_shrink(&candidate, index);
}

/* The order that shrink.h promises, as one number. */
static long long weight(const struct joc6_input *sets)
{
    long long total = (long long)sets->count << 54;
    for (int set = 0; set < sets->count; set++) {
        struct joc6_town town;
        struct joc6_matrix trips;
        joc6_cheapest_witness(&sets->sets[set], &town);
        slow_trips(&town, &trips);
        if (!same_matrix(&trips, &sets->sets[set]))
            ck_abort_msg("the witness gives another matrix");
        for (int i = 0; i < town.size; i++) {
            total += (1LL << 40) + ((long long)town.crossing_tax[i] << 24);
            for (int j = 0; j < town.size; j++)
                total += town.street_tax[i][j] == JOC6_NO_STREET ? 0 : town.street_tax[i][j];
        }
    }
    return total;
}

static const char *const starts[] = {
    "--sets 3 --size 2..6",
    "--size 7..12",
    "--size 5..9 --tax 0..1 --street-tax 0..1",
    "--size 5..9 --tax 0 --street-tax 0..3 --density 20",
    "--size 3..9 --family tens",
};

START_TEST(every_candidate_is_legal_and_smaller)
{
    int candidates = 0;
    for (int seed = 0; seed < 20; seed++) {
        generate_sets(&input, "--seed %d %s", seed, starts[_i]);
        long long before = weight(&input);
        for (int index = 0; make_candidate(index); index++, candidates++) {
            struct joc6_cell fault;
            struct error error;
            for (int set = 0; set < candidate.count; set++)
                ck_assert(candidate.sets[set].size >= 2 &&
                          joc6_check_matrix(&candidate.sets[set], &fault, &error));
            ck_assert_int_lt(weight(&candidate), before);
        }
    }
    ck_assert_int_gt(candidates, 200);
}
END_TEST

static bool has_a_high_tax(const struct joc6_matrix *set)
{
    for (int i = 0; i < set->size; i++)
        if (set->size >= 4 && set->cell[i][i] >= 7)
            return true;
    return false;
}

static bool is_lost_with_a_high_tax(const struct joc6_matrix *set)
{
    return has_a_high_tax(set) && diagonal_xor(set) == 0;
}

static bool is_won_with_a_high_tax(const struct joc6_matrix *set)
{
    return has_a_high_tax(set) && diagonal_xor(set) != 0;
}

static bool is_lost_with_a_tax(const struct joc6_matrix *set)
{
    return diagonal_xor(set) == 0 && set->cell[0][0] + set->cell[1][1] > 0;
}

static bool is_full_size(const struct joc6_matrix *set)
{
    return set->size == 100;
}

static const struct {
    bool (*shows_in)(const struct joc6_matrix *set);
    int size;
    int highest_entry;
    int most_tries;
} faults[] = {
    {has_a_high_tax, 4, 7, 300},         {is_lost_with_a_high_tax, 4, 14, 600},
    {is_won_with_a_high_tax, 4, 7, 300}, {is_lost_with_a_tax, 2, 2, 300},
    {is_full_size, 100, 0, 400},
};

static bool shows_fault(const struct joc6_input *sets, int fault)
{
    for (int set = 0; set < sets->count; set++)
        if (faults[fault].shows_in(&sets->sets[set]))
            return true;
    return false;
}

START_TEST(a_full_size_failure_shrinks_to_its_core)
{
    for (int seed = 0; seed < 20; seed++) {
        generate_sets(&input, "--seed %d --sets 20 --size 100", seed);
        ck_assert(shows_fault(&input, _i));
        int tries = 0;
        for (int index = 0; make_candidate(index++); tries++)
            if (shows_fault(&candidate, _i)) {
                input = candidate;
                index = 0;
            }
        ck_assert_int_eq(input.count, 1);
        ck_assert_int_eq(input.sets[0].size, faults[_i].size);
        ck_assert_int_le(highest_entry(&input.sets[0]), faults[_i].highest_entry);
        ck_assert_int_le(tries, faults[_i].most_tries);
    }
}
END_TEST

START_TEST(the_program_prints_one_candidate_or_nothing)
{
    ck_assert_str_eq(sh_ok(REDUCER " 0 <" PROBLEM "/sample.in").out, "2\n8 25\n25 9\n0\n");
    ck_assert_str_eq(sh_ok(REDUCER " 1 <" PROBLEM "/sample.in").out, "2\n3 8\n9 3\n0\n");
    ck_assert_str_eq(sh_ok(REDUCER " 9999 <" PROBLEM "/sample.in").out, "");
    ck_assert_str_eq(sh_ok("echo 2 0 0 0 0 0 | " REDUCER " 0").out, "");
    assert_contains(sh_expect(1, REDUCER " 0 <" PROBLEM "/invalid/letters.in").err, "line 3: ");
    assert_contains(sh_expect(2, REDUCER " -1 </dev/null").err, "from 0");
}
END_TEST

SUITE(joc6_reducer)
{
    ADD_TABLE_TEST(tests, every_candidate_is_legal_and_smaller, starts);
    ADD_TABLE_TEST(tests, a_full_size_failure_shrinks_to_its_core, faults);
    tcase_add_test(tests, the_program_prints_one_candidate_or_nothing);
}
