#include "tests/contest/fixture.h"

#include "core/file.h"
#include "core/pcg32.h"
#include "judge/contest/journal/journal.h"

static void write_back(void *text, const struct record *record)
{
    record_format(record, text);
}

static struct record sample_record(int number, char *message)
{
    return (struct record){
        .kind = number % 3,
        .build_key = digest_of(&number, sizeof number),
        .run_key = digest_of("test", 4),
        .host = "lab-1",
        .result = {.verdict = VERDICT_PA,
                   .credit = 1.0 / 3,
                   .close = true,
                   .runs = 2,
                   .cpu = number,
                   .wall = 12345678901,
                   .memory = 4096,
                   .message = message},
    };
}

static void add_samples(struct buffer *text, int count)
{
    for (int i = 0; i < count; i++) {
        struct record record = sample_record(i, i % 2 ? "a\tb\nc \\n ș\\" : NULL);
        record_format(&record, text);
    }
}

/* Returns the number of damaged lines, and the sound ones written again. */
static size_t read_back(struct span text, struct buffer *into)
{
    struct journal_reader reader = {.take = write_back, .context = into};
    struct error error;
    ck_assert_msg(journal_parse(text, &reader, &error), "%s", error.text);
    return reader.damaged;
}

static void add_checked_line(struct buffer *text, const char *fields)
{
    buffer_format(text, "%s%.16s\n", fields, digest_of(fields, strlen(fields)).hex);
}

#define KEY "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

static void check_documented_run(void *seen, const struct record *record)
{
    const struct test_result *result = &record->result;
    ck_assert(record->kind == RECORD_RUN && result->verdict == VERDICT_PA && result->close);
    ck_assert(result->credit == 0.5 && !result->credit_in_points && result->runs == 3);
    ck_assert(result->cpu == 800 && result->wall == 1100 && result->memory == 4096);
    ck_assert_str_eq(record->host, "lab-1");
    ck_assert_str_eq(result->message, "a\tb\n\\x1b");
    *(bool *)seen = true;
}

START_TEST(format_1_stays_readable)
{
    AUTO_BUFFER struct buffer text = {0};
    bool seen = false;
    struct journal_reader reader = {.take = check_documented_run, .context = &seen};
    struct error error;
    add_checked_line(&text, "1\trun\t" KEY "\tlab-1\t" KEY
                            "\tPA\t0.5\t0\t1\t3\t800\t1100\t4096\ta\\tb\\n\033\t");
    ck_assert(journal_parse(span_of(text.data), &reader, &error) && seen);
}

START_TEST(a_long_file_reads_back_whole)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_BUFFER struct buffer again = {0};
    struct journal_reader reader = {.take = write_back, .context = &again};
    struct error error;
    add_samples(&text, 3000);
    put_file("journal", text.data);
    sh_ok("{ head -c 3000000 /dev/zero; echo; sed 's/$/\\r/' journal; } >damaged");
    ck_assert(journal_read_file("damaged", &reader, &error));
    ck_assert(strcmp(again.data, text.data) == 0);
    ck_assert_int_eq(reader.damaged, 1);
}

START_TEST(a_cut_anywhere_loses_only_the_torn_record)
{
    AUTO_BUFFER struct buffer text = {0};
    add_samples(&text, 4);
    for (size_t size = 0; size < text.size; size++) {
        AUTO_BUFFER struct buffer again = {0};
        ck_assert_int_eq(read_back((struct span){text.data, size}, &again), 0);
        const char *last = memrchr(text.data, '\n', size + 1);
        ck_assert_int_eq(again.size, last ? last + 1 - text.data : 0);
    }
}

START_TEST(a_changed_byte_never_makes_a_false_record)
{
    struct pcg32 random;
    AUTO_BUFFER struct buffer text = {0};
    pcg32_seed(&random, 6, 1);
    add_samples(&text, 6);
    for (int round = 0; round < 1000; round++) {
        AUTO_FREE char *changed = xstrdup(text.data);
        AUTO_BUFFER struct buffer again = {0};
        changed[pcg32_below(&random, text.size - 1)] ^= (char)pcg32_between(&random, 1, 255);
        ck_assert_int_ge(read_back((struct span){changed, text.size}, &again), 1);
        int kept = 0;
        for (char *line = strtok(again.data, "\n"); line; line = strtok(NULL, "\n"))
            kept += strstr(text.data, line) ? 1 : 100;
        ck_assert(kept == 4 || kept == 5);
    }
}

static const char *const unsound[] = {
    "1\trun\t" KEY "\th\t" KEY "\tJE\t0\t0\t0\t1\t1\t1\t1\t\t",
    "1\trun\t" KEY "\th\t" KEY "\tPA\t2\t0\t0\t1\t1\t1\t1\t\t",
    "1\trun\t" KEY "\th\t" KEY "\tPA\tnan\t0\t0\t1\t1\t1\t1\t\t",
    "1\trun\t" KEY "\th\t" KEY "\tAC\t1\t0\t0\t1\t-1\t1\t1\t\t",
    "1\trun\t" KEY "\th\t",
    "1\tbuilt\tshort\th\t\t",
    "1\tother\t" KEY "\th\t\t",
    "0\tbuilt\t" KEY "\th\t\t",
};

START_TEST(a_checksum_does_not_excuse_nonsense)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_BUFFER struct buffer again = {0};
    add_checked_line(&text, unsound[_i]);
    ck_assert_int_eq(read_back(span_of(text.data), &again), 1);
    ck_assert_int_eq(again.size, 0);
}

START_TEST(a_later_format_is_refused)
{
    AUTO_BUFFER struct buffer text = {0};
    put_contest(1);
    sh_ok(GRADE);
    add_checked_line(&text, "4\tanything\t");
    put_file("out/journal/later.journal", text.data);
    assert_contains(sh_expect(2, GRADE).err, "later.journal: it has format 4");
}

static void move_to_another_host(void *text, const struct record *record)
{
    struct record moved = *record;
    moved.host = "lab-2";
    record_format(&moved, text);
}

START_TEST(differing_hosts_are_recorded_and_warned_of)
{
    AUTO_BUFFER struct buffer text = {0};
    struct journal_reader reader = {.take = move_to_another_host, .context = &text};
    struct error error;
    put_contest(1);
    assert_lacks(sh_ok(GRADE).err, "hosts");
    ck_assert(journal_read_folder("out/journal", &reader, &error));
    sh_ok("rm out/journal/*.journal");
    put_file("out/journal/copied.journal", text.data);
    put_contest(2);
    assert_contains(sh_ok(GRADE).err, "timed on 2 hosts (lab-2, ");
    assert_contains(get_file("out/index.html"), "timed on 2 hosts");
    ck_assert_str_eq(text_at(scoreboard(), "contestants.1.results.twice.tests.0.host"), "lab-2");
    ck_assert_str_eq(text_at(scoreboard(), "contestants.0.results.twice.tests.0.host"),
                     sh_ok("printf %%s \"$(uname -n)\"").out);
}

SUITE(contest_journal)
{
    tcase_add_test(tests, format_1_stays_readable);
    tcase_add_test(tests, a_long_file_reads_back_whole);
    tcase_add_test(tests, a_cut_anywhere_loses_only_the_torn_record);
    tcase_add_test(tests, a_changed_byte_never_makes_a_false_record);
    ADD_TABLE_TEST(tests, a_checksum_does_not_excuse_nonsense, unsound);
    tcase_add_test(tests, a_later_format_is_refused);
    tcase_add_test(tests, differing_hosts_are_recorded_and_warned_of);
}
