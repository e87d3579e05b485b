/* Descriptions are inferred from inputs. */
#include "tests/support/support.h"

#include "core/pcg32.h"
#include "judge/input/check.h"
#include "judge/stress/reducer.h"

#include <stdlib.h>

/* Each format has a writer, and a reader that checks all that the writer promises. */
static int draw(struct pcg32 *random, int least, int most)
{
    return (int)pcg32_between(random, least, most);
}

static void add_row(struct buffer *text, struct pcg32 *random, int count, int least, int most)
{
    while (count--)
        buffer_format(text, "%d%c", draw(random, least, most), count ? ' ' : '\n');
}

static bool take(const char **at, int least, int most, char after, int *value)
{
    char *end = NULL;
    long number = **at >= '0' ? strtol(*at, &end, 10) : -1;
    if (!end || number < least || number > most || *end != after)
        return false;
    *value = (int)number;
    *at = end + 1;
    return true;
}

static bool take_row(const char **at, int count, int least, int most)
{
    for (int value = 0; count--;)
        if (!take(at, least, most, count ? ' ' : '\n', &value))
            return false;
    return true;
}

static void write_window(struct buffer *text, struct pcg32 *random)
{
    int n = draw(random, 1, 8);
    buffer_format(text, "%d %d\n", n, draw(random, 1, n));
    add_row(text, random, n, 3, 20);
    add_row(text, random, n, 0, 2);
}

static bool read_window(const char **at)
{
    int n = 0;
    int k = 0;
    return take(at, 1, 8, ' ', &n) && take(at, 1, n, '\n', &k) && take_row(at, n, 3, 20) &&
           take_row(at, n, 0, 2);
}

static void write_cases(struct buffer *text, struct pcg32 *random)
{
    int cases = draw(random, 1, 4);
    for (buffer_format(text, "%d\n", cases); cases--;)
        write_window(text, random);
}

static bool read_cases(const char **at)
{
    int cases = 0;
    bool legal = take(at, 1, 4, '\n', &cases);
    while (legal && cases--)
        legal = read_window(at);
    return legal;
}

static void write_grid(struct buffer *text, struct pcg32 *random)
{
    int rows = draw(random, 1, 6);
    int columns = draw(random, 1, 6);
    for (buffer_format(text, "%d %d\n", rows, columns); rows--;)
        add_row(text, random, columns, 1, 9);
}

static bool read_grid(const char **at)
{
    int rows = 0;
    int columns = 0;
    bool legal = take(at, 1, 6, ' ', &rows) && take(at, 1, 6, '\n', &columns);
    while (legal && rows--)
        legal = take_row(at, columns, 1, 9);
    return legal;
}

static void write_queries(struct buffer *text, struct pcg32 *random)
{
    int n = draw(random, 1, 9);
    int queries = draw(random, 1, 6);
    buffer_format(text, "%d %d\n", n, queries);
    for (add_row(text, random, n, 1, 30); queries--;) {
        int left = draw(random, 1, n);
        buffer_format(text, "%d %d\n", left, draw(random, left, n));
    }
}

static bool read_queries(const char **at)
{
    int n = 0;
    int queries = 0;
    bool legal =
        take(at, 1, 9, ' ', &n) && take(at, 1, 6, '\n', &queries) && take_row(at, n, 1, 30);
    for (int left = 0; legal && queries--;)
        legal = take(at, 1, n, ' ', &left) && take_row(at, 1, left, n);
    return legal;
}

static void write_tree(struct buffer *text, struct pcg32 *random)
{
    int n = draw(random, 1, 9);
    buffer_format(text, "%d\n", n);
    for (int child = 2; child <= n; child++)
        buffer_format(text, "%d %d\n", draw(random, 1, child - 1), child);
}

static bool read_tree(const char **at)
{
    int parts[10] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    int n = 0;
    if (!take(at, 1, 9, '\n', &n))
        return false;
    for (int edge = 1, one = 0, other = 0; edge < n; edge++) {
        if (!take(at, 1, n, ' ', &one) || !take(at, 1, n, '\n', &other) ||
            parts[one] == parts[other])
            return false;
        for (int vertex = 1, old = parts[other]; vertex <= n; vertex++)
            parts[vertex] = parts[vertex] == old ? parts[one] : parts[vertex];
    }
    return true;
}

static void write_rising(struct buffer *text, struct pcg32 *random)
{
    int n = draw(random, 1, 9);
    buffer_format(text, "%d\n", n);
    for (int value = 0; n--;)
        buffer_format(text, "%d%c", value += draw(random, 1, 9), n ? ' ' : '\n');
}

static bool read_rising(const char **at)
{
    int n = 0;
    bool legal = take(at, 1, 9, '\n', &n);
    for (int value = 0; legal && n--;)
        legal = take(at, value + 1, 99, n ? ' ' : '\n', &value);
    return legal;
}

/* A list of lines, and a number that could count its first few. */
static void write_pairs(struct buffer *text, struct pcg32 *random)
{
    int n = draw(random, 1, 9);
    for (buffer_format(text, "%d %d\n", n, draw(random, 1, n)); n--;)
        add_row(text, random, 2, 100, 900);
}

static bool read_pairs(const char **at)
{
    int n = 0;
    bool legal = take(at, 1, 9, ' ', &n) && take_row(at, 1, 1, n);
    while (legal && n--)
        legal = take_row(at, 2, 100, 900);
    return legal;
}

static const struct {
    void (*write)(struct buffer *text, struct pcg32 *random);
    bool (*read)(const char **at);
} formats[] = {{write_window, read_window}, {write_cases, read_cases},
               {write_grid, read_grid},     {write_queries, read_queries},
               {write_tree, read_tree},     {write_rising, read_rising},
               {write_pairs, read_pairs}};

/* Replaces the input by one of its candidates, all of which must be legal. */
static bool shrink_at_random(struct buffer *input, const struct input_model *model,
                             bool (*read)(const char **at), struct pcg32 *random)
{
    AUTO_BUFFER struct buffer old = *input;
    AUTO_REDUCER struct reducer reducer;
    int count = 0;
    *input = (struct buffer){0};
    reducer_open(&reducer, model, span_of(old.data));
    for (size_t i = 0; i < reducer.candidate_count; i++) {
        AUTO_BUFFER struct buffer text = {0};
        reducer_propose(&reducer, i, &text);
        const char *at = buffer_text(&text);
        if (!*at || strcmp(at, old.data) == 0)
            continue;
        if (!read(&at) || *at)
            ck_abort_msg("from\n%scame\n%s", old.data, text.data);
        if (draw(random, 0, count++) == 0 && (count < 4 || text.size < old.size)) {
            buffer_resize(input, 0);
            buffer_add(input, text.data, text.size);
        }
    }
    if (count == 0)
        buffer_add(input, old.data, old.size);
    return count > 0;
}

START_TEST(candidates_are_legal_without_a_validator)
{
    enum { SAMPLES = 41 };
    struct buffer texts[SAMPLES] = {0};
    struct span samples[SAMPLES];
    struct pcg32 random;
    AUTO_INFERENCE struct inference inference;
    size_t before = 0;
    size_t after = 0;
    size_t format = (size_t)_i % COUNT_OF(formats);
    pcg32_seed(&random, (uint64_t)_i, 0);
    for (size_t i = 0; i < SAMPLES; i++) {
        formats[format].write(&texts[i], &random);
        samples[i] = span_of(texts[i].data);
    }
    input_infer(&inference, samples, SAMPLES, INFER_BINDING);
    for (size_t i = 0; i < SAMPLES; i++) {
        bool is_shrunk = i % 5 == 0;
        before += is_shrunk * texts[i].size;
        for (int steps = 0; is_shrunk && steps < 20; steps++)
            if (!shrink_at_random(&texts[i], &inference.model, formats[format].read, &random))
                break;
        after += is_shrunk * texts[i].size;
        buffer_free(&texts[i]);
    }
    ck_assert_uint_lt(3 * after, 2 * before);
}
END_TEST

/* A part of the description, and inputs that are separated by '|'. */
static const char *const drafts[][2] = {
    {"T\nrepeat T:\n    N\n    A[N]\n\n", "2\n3\n9 8 9\n1\n7\n|1\n2\n5 5\n"},
    {"repeat until N == 0:\n    N\n    repeat N:\n        A[N]\n\n",
     "2\n1 2\n3 4\n1\n5\n0\n|1\n7\n0\n"},
    {"repeat until S == 'END':\n    S\n\n", "ab\ncd\nEND\n|x\nEND\n"},
    {"repeat until end:\n    a b\n\n", "70 80\n90 10\n|50 60\n"},
    {"N\nrepeat N:\n    M A[M]\n\n", "2\n3 7 8 9\n0\n|1\n1 50\n"},
    {"N\nA[2 * N]\n\n", "2\n7 8 9 9\n|3\n5 5 6 6 7 8\n"},
    {"N\nrepeat N:\n    one of:\n        \"ADD\" a b\n        \"ASK\" c\n\n",
     "3\nADD 10 20\nASK 30\nASK 70\n|2\nASK 50\nADD 60 90\n"},
    {"S in [#.]{M}\n", "2 3\n#..\n.#.\n|1 2\n..\n"},
    {"{M}\n    count(S, 'H') == 2\n    count(S, 'S') == 1\n",
     "2 3\nH.S\n#H.\n|1 4\nHSH.\n|3 2\n..\nSH\n.H\n"},
    {"S in [01]{N}\n", "4\n1011\n|5\n11001\n"},
    {"S in [\\-\\]\\^]{1,3}\n", "]^-\n|-\n"},
    {"S in {NO, YES}\n", "8\nNO\nNO\nYES\nNO\nYES\nNO\nNO\nYES\n"},
    {"decimals(N, 2)\n    -3 <= N <= 20\n", "-2.5\n|17.25\n"},
    {"N <= 10^18\n", "1000000000000000000\n|7\n"},
    {"tree(N, a, b)\n", "4 3\n1 2\n3 2\n2 4\n1 4\n3 3\n2 1\n|2 2\n2 1\n1 1\n2 1\n"},
    {"tree(0..N-1, a, b)\n", "4\n0 1\n2 1\n1 3\n|2\n1 0\n"},
    {"tree(N, A, i + 1)\n    A <= i\n", "4\n1 1 3\n|3\n1 2\n|1\n\n"},
    {"simple(N, a, b)\n    connected(N, a, b)\n", "3 3\n1 2\n2 3\n3 1\n|4 3\n1 2\n4 2\n3 2\n"},
    {"permutation(A)\n", "3\n3 1 2\n|2\n1 2\n"},
    {"1 <= a <= N\n    1 <= b <= N\n    a <= b\n",
     "3 4\n70 50 50\n1 3\n2 2\n1 1\n1 3\n|1 2\n90\n1 1\n1 1\n"},
    {"N\nrepeat until end:\n    text3\n\n", "7\nsome words\nof no form\n|9\n|8\nx\n1 2 3 4\n"},
};

START_TEST(a_draft_has_the_layout_and_accepts_its_inputs)
{
    struct span samples[3] = {0};
    size_t count = 0;
    AUTO_INFERENCE struct inference draft;
    for (const char *at = drafts[_i][1]; *at; at += *at == '|') {
        samples[count++] = (struct span){at, strcspn(at, "|")};
        at += strcspn(at, "|");
    }
    input_infer(&draft, samples, count, INFER_DRAFT);
    assert_contains(draft.text.data, drafts[_i][0]);
    while (count--) {
        AUTO_INPUT struct input_value input = {0};
        struct error error;
        ck_assert_msg(input_check(&input, &draft.spec, samples[count], true, NULL, &error), "%s",
                      error.text);
    }
}
END_TEST

START_TEST(describe_prints_a_draft_that_can_be_the_description)
{
    put_file("p/assize.yaml",
             "format: 1\nname: p\nsolver: solver.c\ntests: [{file: 1.in}, {file: 2.in}]\n");
    put_file("p/solver.c", "int puts(const char *);\nint main(void) { puts(\"1\"); }\n");
    put_file("p/1.in", "3\n5 -70 5\n");
    put_file("p/2.in", "2\n981 12\n");
    sh_ok("assize gen p -o pack && assize describe pack >p/input.spec");
    ck_assert_str_eq(get_file("p/input.spec"),
                     "N\nA[N]\n\nwhere:\n    1 <= N <= 3\n    -70 <= A <= 1000\n");
    sh_ok("assize describe p | cmp - p/input.spec && assize validate p/input.spec p/2.in");
}
END_TEST

SUITE(input_infer)
{
    ADD_TABLE_TEST(tests, a_draft_has_the_layout_and_accepts_its_inputs, drafts);
    tcase_add_test(tests, describe_prints_a_draft_that_can_be_the_description);
    tcase_add_loop_test(tests, candidates_are_legal_without_a_validator, 0, 5 * COUNT_OF(formats));
}
