/* A class is laid out in random folder shapes. Either everyone gets their own files, which makes
 * the ranking right, or grade would not end with status 0. */
#include "tests/contest/fixture.h"

#include "core/folder.h"
#include "core/pcg32.h"
#include "core/text.h"
#include "judge/contest/find/classes.h"
#include "judge/contest/find/listing.h"
#include "judge/contest/find/names.h"
#include "judge/contest/find/roster.h"
#include "judge/formats/load.h"

#include <string.h>
#include <unistd.h>

enum { ROUNDS = 400, MOST_PUPILS = 6, PROBLEMS = 2 };
static const char *const problem_names[PROBLEMS] = {"suma", "dif"};

/* Rooms are numbered from 9, as some pupils are. */
static const char *const id_sets[][MOST_PUPILS] = {
    {"9", "1", "10", "2", "11", "3"},
    {"A1", "A2", "B1", "A10", "C07", "D4"},
    {"Ștefan Rău", "Ana Pop", "Dan Ion", "Ilinca Bălan", "Pop Dan", "Аня"},
};

/* <c> is the contestant, <p> the problem, <r> their room, <d> the problem's day and <n> a number.
 */
static const char *const shapes[] = {
    "<c>/<p>.c",
    "<c>/<p>/main.c",
    "<c>/problema <p>/main.c",
    "<c>/<c>_<p>.c",
    "<c>/Desktop/<p>.c",
    "all/<c>/<p>.c",
    "<c>_<p>.c",
    "<c>_<p>/main.c",
    "<p>/<c>.c",
    "<p>/<c>/main.c",
    "<r>/<c>/<p>.c",
    "lab <r>/<c>/<p>/main.c",
    "<r>/<p>/<c>.c",
    "day<d>/<c>/<p>.c",
    "day<d>/lab<r>/<c>/<p>.c",
    "day<d>/<p>/<c>/main.c",
    "<c>_<n>_assignsubmission_file/<p>.c",
    "<c>_<n>_assignsubmission_file_<p>.c",
};

enum slip { NO_SLIP, BACKUP, OLD_TRY, COPY, ARCHIVE, OWN_SHAPE, LONGER_NAME, CAPITALS, SLIP_COUNT };

struct class
{
    struct pcg32 random;
    int pupil_count, problem_count;
    bool has_roster;
    const char *const *ids;
    bool answers[MOST_PUPILS][PROBLEMS];
    struct buffer files; /* for the message of a failure */
};

#define PICK(class, array) (array)[pcg32_below(&(class)->random, COUNT_OF(array))]

static void fill_in(char **path, const char *mark, char *value)
{
    char *filled = text_replace(*path, mark, value);
    free(*path);
    free(value);
    *path = filled;
}

/* The text says whose it is. */
static void put_answer(struct class *class, const char *shape, const char *name, int pupil,
                       int problem, const char *version)
{
    AUTO_FREE char *path = xformat("class/%s", shape);
    AUTO_FREE char *text = xformat("int main() {} // %s %d %d\n", version, pupil, problem);
    fill_in(&path, "<c>", xstrdup(name));
    fill_in(&path, "<p>", xstrdup(problem_names[problem]));
    fill_in(&path, "<r>", xformat("%d", 9 + pupil / 2));
    fill_in(&path, "<d>", xformat("%d", problem + 1));
    fill_in(&path, "<n>", xformat("%d", 100 + pupil));
    put_file(path, text);
    buffer_format(&class->files, "\n%s", path);
}

static void put_pupil(struct class *class, const char *shape, int pupil, enum slip slip)
{
    const char *id = class->ids[pupil];
    AUTO_FREE char *name = slip == LONGER_NAME && class->has_roster ? xformat("%s elev", id)
                           : slip == COPY                           ? xformat("%s (1)", id)
                           : slip == CAPITALS ? text_replace(id, "Ștefan Rău", "ŞTEFAN RĂU")
                                              : xstrdup(id);
    AUTO_FREE char *backup = xformat("backup/%s", shape);
    shape = slip == OWN_SHAPE ? PICK(class, shapes) : slip == ARCHIVE ? "<c>.rar" : shape;
    int surely = (int)pcg32_below(&class->random, (uint32_t) class->problem_count);
    for (int i = 0; i < PROBLEMS && i < class->problem_count; i++) {
        class->answers[pupil][i] = i == surely || pcg32_below(&class->random, 2);
        if (!class->answers[pupil][i])
            continue;
        put_answer(class, shape, name, pupil, i, "final");
        if (slip == BACKUP || slip == OLD_TRY || slip == COPY)
            put_answer(class,
                       slip == BACKUP ? backup
                       : slip == COPY ? shape
                                      : "<c>/old/<p>.c",
                       id, pupil, i, "old");
    }
}

static void put_class(struct class *class, int seed)
{
    AUTO_BUFFER struct buffer roster = {0};
    pcg32_seed(&class->random, (uint64_t)seed, 0);
    class->has_roster = seed % 2;
    class->ids = PICK(class, id_sets);
    class->pupil_count = pcg32_between(&class->random, 2, MOST_PUPILS);
    class->problem_count = pcg32_between(&class->random, 1, PROBLEMS);
    const char *shape = PICK(class, shapes);
    buffer_format(&roster, "id\n");
    for (int i = 0; i < MOST_PUPILS; i++)
        buffer_format(&roster, "%s\n", class->ids[i]);
    put_file("roster.csv", roster.data);
    for (int i = 0; i < class->pupil_count; i++) {
        enum slip slip = pcg32_below(&class->random, 5 * SLIP_COUNT);
        put_pupil(class, shape, i, slip < SLIP_COUNT ? slip : NO_SLIP);
    }
}

static bool has_own_files(const struct class *class, const struct contestant *contestant, int pupil)
{
    for (int i = 0; i < class->problem_count; i++) {
        const struct entry *entry = &contestant->entries[i];
        AUTO_FREE char *path = entry->file ? xformat("%s/%s", entry->root, entry->location) : NULL;
        AUTO_FREE char *wanted = xformat("final %d %d\n", pupil, i);
        if (path ? !text_ends_with(get_file(path), wanted) : class->answers[pupil][i])
            return false;
    }
    return true;
}

/* With no roster, a contestant's name is only what the folders say, so it is not compared. */
static bool is_right(const struct class *class, const struct contest *contest)
{
    int ranked = 0;
    int right = 0;
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        ranked += contestant_is_ranked(contestant);
        for (int pupil = 0; contestant_is_ranked(contestant) && pupil < class->pupil_count; pupil++)
            right += has_own_files(class, contestant, pupil) &&
                     (!class->has_roster || strcmp(contestant->person.id, class->ids[pupil]) == 0);
    }
    return ranked == class->pupil_count && right == ranked;
}

/* Whether the grading would end with status 0. */
static bool check_class(int seed, const struct languages *languages)
{
    struct class class = {0};
    struct problem problems[PROBLEMS] = {0};
    AUTO_CONTEST struct contest contest = {.problems = problems};
    AUTO_WORDS struct words submissions = {0};
    struct whereabouts where = {.submissions = &submissions, .results = "out"};
    struct error error;
    put_class(&class, seed);
    words_add(&submissions, "class");
    for (int i = 0; i < PROBLEMS && i < class.problem_count; i++)
        ck_assert(load_pack(problem_names[i], &problems[contest.problem_count++].task, &error));
    ck_assert(!class.has_roster || roster_read(&contest, "roster.csv", &error));
    bool is_final = contest_make_classes(&contest, &error) &&
                    contest_find(&contest, languages, &where, &error) &&
                    contest_enrol(&contest, &error) && contest_undecided(&contest) == 0;
    if (is_final && !is_right(&class, &contest))
        ck_abort_msg("seed %d, with %s roster and %d problems:%s", seed,
                     class.has_roster ? "a" : "no", class.problem_count, buffer_text(&class.files));
    buffer_free(&class.files);
    return is_final;
}

START_TEST(the_ranking_is_right_or_the_status_is_not_0)
{
    struct languages languages = {0};
    struct error error;
    int final[2] = {0};
    ck_assert(languages_load(&languages, NULL, &error));
    for (int i = 0; i < PROBLEMS; i++)
        put_doubling_pack(problem_names[i], problem_names[i], 1, "");
    for (int seed = 0; seed < ROUNDS; seed++) {
        final[seed % 2] += check_class(seed, &languages);
        ck_assert(folder_remove("class"));
    }
    /* Always stopping would pass too. */
    ck_assert_int_gt(final[0], ROUNDS / 10);
    ck_assert_int_gt(final[1], ROUNDS / 5);
    languages_free(&languages);
}

SUITE(contest_shapes)
{
    tcase_add_test(tests, the_ranking_is_right_or_the_status_is_not_0);
}
