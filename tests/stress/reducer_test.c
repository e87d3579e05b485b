/* The general reducer, driven by validators and faults written here. */
#include "judge/stress/reducer.h"

#include "core/pcg32.h"
#include "core/scan.h"
#include "tests/support/support.h"

#include <stdlib.h>

enum { MOST_ITEMS = 200 };

/* Reads an input strictly, line by line, and notes whether it shows the format's fault. */
struct strict_reader {
    struct scanner scanner;
    bool illegal;
    bool fails;
};

static int take(struct strict_reader *reading, int least, int most)
{
    struct span token;
    long long value = 0;
    if (scan_token_in_line(&reading->scanner, &token) && span_to_integer(token, &value) &&
        value >= least && value <= most)
        return (int)value;
    reading->illegal = true;
    return least;
}

static void end_line(struct strict_reader *reading)
{
    struct span rest;
    reading->illegal |= !scan_line(&reading->scanner, &rest) || rest.size > 0;
}

static int take_last(struct strict_reader *reading, int least, int most)
{
    int value = take(reading, least, most);
    end_line(reading);
    return value;
}

/* Fails on two equal neighbours of at least 500. */
static void read_array(struct strict_reader *reading)
{
    for (int left = take_last(reading, 1, MOST_ITEMS), last = 0; left > 0; left--) {
        int value = take(reading, -1000, 1000);
        reading->fails |= value == last && value >= 500;
        last = value;
    }
    end_line(reading);
}

static void read_arrays(struct strict_reader *reading)
{
    for (int left = take_last(reading, 1, MOST_ITEMS); left > 0; left--)
        read_array(reading);
}

/* Fails on a 7 or more outside the first row and column. */
static void read_cells(struct strict_reader *reading, int rows, int columns)
{
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            reading->fails |= take(reading, 0, 9) >= 7 && row > 0 && column > 0;
        end_line(reading);
    }
}

static void read_matrix(struct strict_reader *reading)
{
    int rows = take(reading, 1, MOST_ITEMS);
    read_cells(reading, rows, take_last(reading, 1, MOST_ITEMS));
}

static void read_squares_until_zero(struct strict_reader *reading)
{
    for (int size = 0; (size = take_last(reading, 0, MOST_ITEMS)) > 0;)
        read_cells(reading, size, size);
}

/* Fails on a vertex with three edges. */
static void read_edges(struct strict_reader *reading, int vertices, int edges, bool is_tree)
{
    int degrees[MOST_ITEMS + 1] = {0};
    int parts[MOST_ITEMS + 1];
    for (int vertex = 0; vertex <= vertices; vertex++)
        parts[vertex] = vertex;
    for (; edges > 0; edges--) {
        int from = take(reading, 1, vertices);
        int to = take_last(reading, 1, vertices);
        reading->illegal |= from == to || (is_tree && parts[from] == parts[to]);
        reading->fails |= ++degrees[from] == 3;
        reading->fails |= ++degrees[to] == 3;
        for (int vertex = 0, old = parts[to]; vertex <= vertices; vertex++)
            parts[vertex] = parts[vertex] == old ? parts[from] : parts[vertex];
    }
}

static void read_graph(struct strict_reader *reading)
{
    int vertices = take(reading, 1, MOST_ITEMS);
    read_edges(reading, vertices, take_last(reading, 0, MOST_ITEMS), false);
}

static void read_graphs(struct strict_reader *reading)
{
    for (int left = take_last(reading, 1, MOST_ITEMS); left > 0; left--)
        read_graph(reading);
}

static void read_tree(struct strict_reader *reading)
{
    int vertices = take_last(reading, 1, MOST_ITEMS);
    read_edges(reading, vertices, vertices - 1, true);
}

/* Fails on two descents in a row. */
static void read_permutation(struct strict_reader *reading)
{
    bool seen[MOST_ITEMS + 1] = {false};
    int size = take_last(reading, 1, MOST_ITEMS);
    for (int i = 0, last = 0, descents = 0; i < size; i++) {
        int value = take(reading, 1, size);
        reading->illegal |= seen[value];
        seen[value] = true;
        descents = value < last ? descents + 1 : 0;
        reading->fails |= descents == 2;
        last = value;
    }
    end_line(reading);
}

/* Fails on a query of several values whose last is at least 90. */
static void read_queries(struct strict_reader *reading)
{
    int values[MOST_ITEMS + 1] = {0};
    int size = take_last(reading, 1, MOST_ITEMS);
    for (int i = 1; i <= size; i++)
        values[i] = take(reading, 0, 99);
    end_line(reading);
    for (int left = take_last(reading, 1, MOST_ITEMS); left > 0; left--) {
        int from = take(reading, 1, size);
        int to = take_last(reading, from, size);
        reading->fails |= from < to && values[to] >= 90;
    }
}

/* Fails on "##". */
static void read_grid(struct strict_reader *reading)
{
    int rows = take(reading, 1, MOST_ITEMS);
    size_t columns = (size_t)take_last(reading, 1, MOST_ITEMS);
    for (struct span row = {"", 0}; rows > 0; rows--) {
        reading->illegal |= !scan_line(&reading->scanner, &row) || row.size != columns;
        reading->fails |= memmem(row.start, row.size, "##", 2) != NULL;
    }
}

static void read_words(struct strict_reader *reading)
{
    for (struct span line; scan_line(&reading->scanner, &line);)
        reading->fails |= memmem(line.start, line.size, "ss", 2) != NULL;
}

static const struct format {
    void (*read)(struct strict_reader *);
    const char *input;
    const char *smallest;
} formats[] = {
    {read_array, "9\n-4 17 803 -999 731 731 12 0 5\n", "2\n500 500\n"},
    {read_arrays, "4\n3\n1 2 3\n1\n8\n5\n4 900 900 2 1\n2\n7 7\n", "1\n2\n500 500\n"},
    {read_matrix, "3 5\n1 2 3 4 5\n6 5 4 9 3\n2 2 2 2 2\n", "2 2\n0 0\n0 7\n"},
    {read_matrix, "4 4\n1 2 3 4\n6 5 4 3\n2 2 8 2\n1 1 1 1\n", "2 2\n0 0\n0 7\n"},
    {read_squares_until_zero, "2\n1 2\n3 4\n4\n1 2 3 4\n6 5 4 3\n2 2 8 2\n1 1 1 1\n1\n5\n0\n",
     "2\n0 0\n0 7\n0\n"},
    {read_graph, "9 6\n1 2\n8 9\n7 3\n4 5\n7 6\n9 7\n", "2 3\n2 1\n2 1\n2 1\n"},
    {read_graphs, "3\n3 2\n1 2\n2 3\n6 4\n5 1\n5 2\n3 4\n5 6\n2 1\n1 2\n",
     "1\n2 3\n2 1\n2 1\n1 2\n"},
    {read_tree, "8\n1 5\n5 8\n8 2\n2 7\n8 3\n3 4\n4 6\n", "4\n1 4\n1 3\n1 2\n"},
    {read_permutation, "9\n2 4 1 9 7 3 5 8 6\n", "3\n3 2 1\n"},
    {read_queries, "8\n10 20 30 40 50 95 60 70\n3\n1 8\n4 6\n2 2\n", "2\n0 90\n1\n1 2\n"},
    {read_grid, "3 6\n#.#.#.\n...##.\n.#....\n", "1 2\n##\n"},
    {read_words, "some words\nthe assize sits\nhere\n", "ss\n"},
};

static bool is_legal_and_fails(const struct format *format, const char *text)
{
    struct strict_reader reading = {0};
    scan_start(&reading.scanner, text, strlen(text));
    format->read(&reading);
    return !reading.illegal && reading.fails && reading.scanner.next == reading.scanner.end;
}

/* Shorter, or as long and earlier in the alphabet. */
static bool is_smaller(const char *text, const char *than)
{
    return strlen(text) != strlen(than) ? strlen(text) < strlen(than) : strcmp(text, than) < 0;
}

static char *shrink_once(const struct format *format, const char *input)
{
    AUTO_REDUCER struct reducer reducer = {0};
    struct buffer text = {0};
    reducer_open(&reducer, NULL, span_of(input));
    for (size_t i = 0; reducer_propose(&reducer, i, &text); i++) {
        if (is_smaller(buffer_text(&text), input) && is_legal_and_fails(format, buffer_text(&text)))
            return buffer_take(&text);
        buffer_free(&text);
    }
    return NULL;
}

START_TEST(usual_formats_shrink_to_the_least)
{
    const struct format *format = &formats[_i];
    ck_assert(is_legal_and_fails(format, format->input));
    AUTO_FREE char *best = xstrdup(format->input);
    for (char *next = NULL; (next = shrink_once(format, best)); best = next)
        free(best);
    ck_assert_str_eq(best, format->smallest);
}
END_TEST

START_TEST(no_candidate_of_any_text_is_longer)
{
    static const char *const pieces[] = {"0",  "1",  "2",  "2",   "3",     "4",
                                         "-1", "ab", "01", "1e5", "\t7\r", "999999999999999999"};
    struct pcg32 random;
    pcg32_seed(&random, 5, 0);
    for (int round = 0; round < 300; round++) {
        AUTO_BUFFER struct buffer input = {0};
        uint32_t kinds = round % 2 ? 6 : COUNT_OF(pieces);
        for (int lines = pcg32_between(&random, 0, 7); lines > 0; lines--) {
            for (int cells = round % 3 ? pcg32_between(&random, 0, 3) : 2; cells > 0; cells--)
                buffer_format(&input, "%s%s", pieces[pcg32_below(&random, kinds)],
                              cells > 1 ? " " : "");
            buffer_add_char(&input, '\n');
        }
        AUTO_REDUCER struct reducer reducer = {0};
        AUTO_BUFFER struct buffer text = {0};
        reducer_open(&reducer, NULL, span_of(buffer_text(&input)));
        size_t longest = 0;
        for (size_t i = 0; reducer_propose(&reducer, i, &text); i++) {
            longest = text.size > longest ? text.size : longest;
            buffer_free(&text);
        }
        ck_assert_msg(longest <= input.size, "%s", buffer_text(&input));
    }
}
END_TEST

SUITE(stress_reducer)
{
    ADD_TABLE_TEST(tests, usual_formats_shrink_to_the_least, formats);
    tcase_add_test(tests, no_candidate_of_any_text_is_longer);
}
