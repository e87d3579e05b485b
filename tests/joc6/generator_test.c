#include "gen/joc6/recipe.h"
#include "gen/joc6/trips.h"
#include "tests/joc6/common.h"

static struct joc6_input input;

static void draw(const char *arguments, joc6_town_visitor *visit, void *context)
{
    AUTO_WORDS struct words words = {0};
    struct joc6_recipe recipe;
    struct error error = {0};
    words_add(&words, "generator");
    words_split(&words, arguments);
    bool parsed = joc6_recipe_parse((int)words.count, words.items, &recipe, &error);
    ck_assert_msg(parsed, "%s", error.text);
    joc6_recipe_draw(&recipe, visit, context);
}

static const char *const families[] = {"sparse", "dense",    "complete", "ring",  "chain", "grid",
                                       "hub",    "clusters", "mixed",    "zeros", "tens"};

static void compare_trips(const struct joc6_town *town, void *towns)
{
    struct joc6_matrix due, fast, portable;
    slow_trips(town, &due);
    joc6_trips(town, &fast);
    joc6_trips_portable(town, &portable);
    ck_assert_int_le(highest_entry(&due), JOC6_MAX_TRIP);
    ck_assert(same_matrix(&due, &fast));
    ck_assert(same_matrix(&due, &portable));
    ++*(int *)towns;
}

START_TEST(towns_are_connected_and_both_twins_find_their_trips)
{
    int towns = 0;
    for (int size = 2; size <= 100; size += size < 23 ? 1 : 11) {
        AUTO_FREE char *arguments = xformat("--seed %d --sets %d --size %d --family %s", size,
                                            size < 12 ? 20 : 1, size, families[_i]);
        draw(arguments, compare_trips, &towns);
    }
    ck_assert_int_eq(towns, 219);
}
END_TEST

START_TEST(every_family_writes_legal_input)
{
    generate_sets(&input, "--sets 9 --size 2..6 --family %s + --sets 5 --size 80..100 --family %s",
                  families[_i], families[_i]);
    ck_assert_int_eq(input.count, 14);
    for (int set = 0; set < input.count; set++)
        ck_assert(set < 9 ? input.sets[set].size <= 6 : input.sets[set].size >= 80);
}
END_TEST

static const struct {
    const char *arguments;
    int least;
    int most;
} street_counts[] = {
    {"--family ring", 100, 100},
    {"--family chain", 198, 198},
    {"--family hub", 198, 198},
    {"--family grid", 360, 360},
    {"--family complete", 9900, 9900},
    {"--family sparse", 100, 198},
    {"--family dense", 4700, 5300},
    {"--family dense --density 90", 8700, 9100},
    {"--family ring --density 10", 900, 1300},
    {"--family clusters", 500, 3300},
};

static void count_streets(const struct joc6_town *town, void *count)
{
    for (int from = 0; from < town->size; from++) {
        ck_assert(town->crossing_tax[from] >= 2 && town->crossing_tax[from] <= 3);
        for (int to = 0; to < town->size; to++) {
            int tax = town->street_tax[from][to];
            *(int *)count += from != to && tax >= 4 && tax <= 6;
            if (tax != JOC6_NO_STREET && (tax < 4 || tax > 6))
                ck_abort_msg("a street has the tax %d", tax);
        }
    }
}

START_TEST(families_have_their_streets_and_taxes)
{
    int count = 0;
    AUTO_FREE char *arguments =
        xformat("--size 100 --tax 2..3 --street-tax 4..6 %s", street_counts[_i].arguments);
    draw(arguments, count_streets, &count);
    ck_assert_int_ge(count, street_counts[_i].least);
    ck_assert_int_le(count, street_counts[_i].most);
}
END_TEST

static void note_xor(const struct joc6_town *town, void *seen)
{
    *(unsigned *)seen |= 1U << joc6_town_xor(town);
}

static unsigned xors_drawn(int seed, const char *options)
{
    unsigned seen = 0;
    AUTO_FREE char *arguments = xformat("--seed %d --size 2..7 %s", seed, options);
    draw(arguments, note_xor, &seen);
    return seen;
}

START_TEST(the_winner_is_as_asked_for_any_seed)
{
    for (int seed = 0; seed < 200; seed++) {
        ck_assert_uint_eq(xors_drawn(seed, "--sets 5 --winner 2"), 1);
        ck_assert_uint_eq(xors_drawn(seed, "--sets 5 --winner 1") & 1, 0);
        ck_assert_uint_eq(xors_drawn(seed, "--sets 2 --winner both --tax 0..1"), 3);
        ck_assert_uint_eq(xors_drawn(seed, "--sets 2 --winner both --family tens"), 1 | 1 << 10);
        ck_assert_uint_eq(xors_drawn(seed, "--sets 3 --xor 15"), 1 << 15);
    }
}
END_TEST

START_TEST(a_ring_of_tens_reaches_the_largest_entry)
{
    generate_sets(&input, "--size 100 --family ring --tax 10 --street-tax 10");
    ck_assert_int_eq(highest_entry(&input.sets[0]), 1990);
    ck_assert_str_eq(sh_ok(GENERATOR " --size 2 --family zeros").out, "2\n0 0\n0 0\n0\n");
}
END_TEST

#define PINNED "--sets 12 --size 2..30 + --sets 8 --size 90..100"

/* Packs must come out the same for ever, so these bytes may never change. */
START_TEST(a_seed_always_gives_the_same_bytes)
{
    assert_contains(sh_ok(GENERATOR " --seed 1 " PINNED " | cksum").out, "2161364275 265068");
    assert_lacks(sh_ok(GENERATOR " --seed 2 " PINNED " | cksum").out, "2161364275 265068");
}
END_TEST

static const char *const refusals[][2] = {
    {"--size 101", "from 2 to 100"},
    {"--sets 21", "from 1 to 20"},
    {"--sets 20 +", "more than 20 sets"},
    {"--family rign", "did you mean 'ring'"},
    {"--sets 2 + --tax 11", "part 2: --tax"},
    {"--winner both", "at least 2"},
    {"--family zeros --winner 1", "cannot give --winner 1"},
    {"--family tens --size 100 --sets 2 --winner both", "cannot give --winner both"},
    {"--tax 0..7 --xor 8", "--xor 8..8"},
    {"--family tens --tax 0..3", "needs the tax 10"},
};

START_TEST(impossible_requests_are_refused)
{
    struct outcome run = sh_expect(2, GENERATOR " %s", refusals[_i][0]);
    assert_contains(run.err, refusals[_i][1]);
    ck_assert_str_eq(run.out, "");
}
END_TEST

START_TEST(a_failed_write_is_reported)
{
    assert_contains(sh_expect(3, GENERATOR " >/dev/full").err, "cannot write");
}
END_TEST

SUITE(joc6_generator)
{
    ADD_TABLE_TEST(tests, towns_are_connected_and_both_twins_find_their_trips, families);
    ADD_TABLE_TEST(tests, every_family_writes_legal_input, families);
    ADD_TABLE_TEST(tests, families_have_their_streets_and_taxes, street_counts);
    tcase_add_test(tests, the_winner_is_as_asked_for_any_seed);
    tcase_add_test(tests, a_ring_of_tens_reaches_the_largest_entry);
    tcase_add_test(tests, a_seed_always_gives_the_same_bytes);
    ADD_TABLE_TEST(tests, impossible_requests_are_refused, refusals);
    tcase_add_test(tests, a_failed_write_is_reported);
}
