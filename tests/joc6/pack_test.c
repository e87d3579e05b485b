/* The default pack, through the real commands. */
#include "tests/joc6/common.h"

enum { SEEDS = 8 };

static struct joc6_input input;

/* Each is a bit in the survey of a test. */
enum trait {
    FIRST_WINS,
    SECOND_WINS,
    SMALL_SET,
    LARGE_SET,
    BELOW_90,
    BELOW_100,
    SMALLEST_SIZE,
    LARGEST_ENTRY,
    NO_TAX_AT_ALL,
    BEATS_SUM,
    BEATS_MISERE,
    BEATS_XOR_OF_ALL,
    BEATS_STALE_XOR,
    RESTS_ON_BIT_1,
    RESTS_ON_BIT_2,
    RESTS_ON_BIT_4,
    RESTS_ON_BIT_8,
    TRAITS,
};

static unsigned survey_set(const struct joc6_matrix *set, int earlier_xor)
{
    int total = diagonal_xor(set), tax_bits = 0, xor_of_all = 0;
    for (int i = 0; i < set->size; i++) {
        tax_bits |= set->cell[i][i];
        for (int j = 0; j < set->size; j++)
            xor_of_all ^= set->cell[i][j];
    }
    const bool has[TRAITS] = {
        [FIRST_WINS] = total != 0,
        [SECOND_WINS] = total == 0,
        [SMALL_SET] = set->size <= 5,
        [LARGE_SET] = set->size > 5,
        [BELOW_90] = set->size < 90,
        [BELOW_100] = set->size < 100,
        [SMALLEST_SIZE] = set->size == 2,
        [LARGEST_ENTRY] = highest_entry(set) == 1990,
        [NO_TAX_AT_ALL] = highest_entry(set) == 0,
        [BEATS_SUM] = total == 0 && tax_bits != 0,
        [BEATS_MISERE] = tax_bits == 1,
        [BEATS_XOR_OF_ALL] = !total != !xor_of_all,
        [BEATS_STALE_XOR] = !total != !(total ^ earlier_xor),
        [RESTS_ON_BIT_1] = total == 1,
        [RESTS_ON_BIT_2] = total == 2,
        [RESTS_ON_BIT_4] = total == 4,
        [RESTS_ON_BIT_8] = total == 8,
    };
    unsigned traits = 0;
    for (int trait = 0; trait < TRAITS; trait++)
        traits |= (unsigned)has[trait] << trait;
    return traits;
}

/* Also checks the test's answers. */
static unsigned survey_test(int number)
{
    AUTO_FREE char *in = xformat("pack/%d-joc6.in", number);
    AUTO_FREE char *ok = xformat("pack/%d-joc6.ok", number);
    const char *answers = get_file(ok);
    read_sets(get_file(in), &input);
    ck_assert_int_eq(strlen(answers), 2 * input.count);
    unsigned traits = 0;
    for (int set = 0, earlier_xor = 0; set < input.count; set++) {
        ck_assert_int_eq(answers[2 * set], diagonal_xor(&input.sets[set]) ? '1' : '2');
        traits |= survey_set(&input.sets[set], earlier_xor);
        earlier_xor ^= diagonal_xor(&input.sets[set]);
    }
    return traits;
}

START_TEST(any_seed_reaches_every_extreme_and_mistake)
{
    sh_ok("assize gen joc6 -o pack --seed %d && test ! -e pack/21-joc6.in", _i * 7919);
    ck_assert_str_eq(get_file("pack/0-joc6.in"), "2\n8 25\n25 9\n2\n3 8\n9 3\n0\n");
    unsigned in_pack = 0;
    int near_full = 0, full = 0;
    for (int number = 1; number <= 20; number++) {
        unsigned traits = survey_test(number);
        ck_assert(traits & 1 << FIRST_WINS && traits & 1 << SECOND_WINS);
        ck_assert(!(traits & 1 << (number <= 10 ? LARGE_SET : SMALL_SET)));
        ck_assert_int_eq(input.count, number <= 10 ? 10 : 20);
        near_full += !(traits & 1 << BELOW_90);
        full += !(traits & 1 << BELOW_100);
        in_pack |= traits;
    }
    ck_assert_uint_eq(in_pack, (1U << TRAITS) - 1);
    ck_assert_int_eq(near_full, 8);
    ck_assert_int_eq(full, 2);
    /* Row 63 of the third set: its crossing tax, between two trips. */
    ck_assert_mem_eq(get_file("pack/18-joc6.in") + 65536 - 4, "30 10 30", 8);
}
END_TEST

static const struct {
    const char *file;
    const char *verdict;
    int least;
    int most;
} known[] = {
    {"plain.c", "AC", 100, 100},    {"always_1.c", "WA", 0, 0},
    {"always_2.c", "WA", 0, 0},     {"small_only.c", "WA", 50, 50},
    {"sum_for_xor.c", "WA", 0, 90}, {"zero_diagonal.c", "WA", 5, 85},
    {"short_line.c", "WA", 50, 95}, {"split_number.c", "WA", 50, 95},
};

START_TEST(known_programs_get_their_scores_on_other_seeds)
{
    sh_ok("assize gen joc6 -o pack --seed %d", 100 + _i);
    json_t *result = parse_json(
        sh_expect(_i > 0, "assize judge pack --json --time 5s " PROBLEM "/submissions/%s",
                  known[_i].file)
            .out);
    ck_assert_str_eq(text_at(result, "verdict"), known[_i].verdict);
    ck_assert_double_ge(number_at(result, "score"), known[_i].least);
    ck_assert_double_le(number_at(result, "score"), known[_i].most);
}
END_TEST

START_TEST(solve_answers_only_legal_matrices)
{
    ck_assert_str_eq(sh_ok("assize solve joc6 " PROBLEM "/sample.in").out, "1\n2\n");
    struct outcome run = sh_expect(1, "assize solve joc6 " PROBLEM "/invalid/below_its_ends.in");
    ck_assert_str_eq(run.out, "");
    assert_contains(run.err, "set 1, cell (1, 2)");
}
END_TEST

SUITE(joc6_pack)
{
    tcase_add_loop_test(tests, any_seed_reaches_every_extreme_and_mistake, 0, SEEDS);
    ADD_TABLE_TEST(tests, known_programs_get_their_scores_on_other_seeds, known);
    tcase_add_test(tests, solve_answers_only_legal_matrices);
}
