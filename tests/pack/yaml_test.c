#include "judge/task/yaml_tree.h"

#include "core/buffer.h"
#include "tests/support/support.h"

static void expect_error(const char *text, const char *message)
{
    struct arena arena = {0};
    struct node root;
    struct error error = {0};
    put_file("a.yaml", text);
    ck_assert(!node_load("a.yaml", &arena, &root, &error));
    assert_contains(error.text, message);
    arena_free(&arena);
}

static const char *const mistakes[][3] = {
    {"b:\n  a: 1\n\tc: 2\n", "a.yaml:3: ", "has a tab"},
    {"a: 1\nb: 2\na: 3\n", "a.yaml:3: ", "already given on line 1"},
    {"a: 1\nb: {c: --seed {seed}}\n", "a.yaml:2: ", "quote any text that holds {"},
    {"a: [1, 2\nb: 3\n", "a.yaml:2: ", "bracket on line 1"},
    {"a: 1\nb: \"open\nc: 2\n", "a.yaml:2: ", "close the quote"},
    {"title: Sums: a story\n", "a.yaml:1: ", "holds ': '"},
    {"a: 1\nb\nc: 2\n", "a.yaml:2: ", "a colon and a space"},
    {"a: 1\nb: caf\xE9\n", "a.yaml:2: ", "UTF-8"},
    {"a: \"x\\sum.c\"\n", "a.yaml:1: ", "single quotes"},
    {"a: \"\\0\"\n", "a.yaml:1: ", "NUL"},
    {"a:\u00A01\nb: 2\n", "a.yaml:2: ", "no-break space"},
    {"```yaml\na: 1\n```\n", "a.yaml:1: ", "Markdown fence"},
    {"a: &x [*x]\n", "a.yaml:1: ", "no earlier &x"},
    {"a: 1\n---\nb: 2\n", "a.yaml:3: ", "second document"},
};

START_TEST(a_mistake_gets_its_line_and_a_hint)
{
    expect_error(mistakes[_i][0], mistakes[_i][1]);
    expect_error(mistakes[_i][0], mistakes[_i][2]);
}
END_TEST

START_TEST(tabs_may_indent_a_whole_file)
{
    struct arena arena = {0};
    struct node root;
    struct error error;
    put_file("a.yaml", "a:\n\t- b: 1\n\t\tc: 2\n");
    ck_assert(node_load("a.yaml", &arena, &root, &error));
    ck_assert_str_eq(node_get(&node_get(&root, "a")->items[0], "c")->text, "2");
    arena_free(&arena);
}
END_TEST

START_TEST(limits_are_refused)
{
    AUTO_BUFFER struct buffer text = {0};
    buffer_add_text(&text, "k0: &k0 x\n");
    for (int i = 1; i < 40; i++)
        buffer_format(&text, "k%d: &k%d [*k%d, *k%d]\n", i, i, i - 1, i - 1);
    expect_error(text.data, "too many values");

    buffer_resize(&text, 0);
    for (int i = 0; i < 100000; i++)
        buffer_add_char(&text, '[');
    expect_error(text.data, "at most 32 deep");

    buffer_resize(&text, 0);
    for (int i = 0; i <= 1000; i++)
        buffer_format(&text, "k%d: 1\n", i);
    expect_error(text.data, "at most 1000 keys");

    while (text.size <= 8 << 20)
        buffer_add_text(&text, "# a comment\n");
    expect_error(text.data, "limit of 8 MiB");
}
END_TEST

static const char *const saved_forms[] = {
    "base: &b {x: ă, y: 1}\nmap:\n  <<: *b\n  y: 2\n",
    "\xEF\xBB\xBF"
    "base: &b {x: ă, y: 1}\r\nmap:  \r\n  y:\t2\r\n  <<: *b",
    "---\nbase: &b {x: ă, y: 1}\nmap: {y: 2, x: 'ă'}\n\n---\n",
};

START_TEST(every_saved_form_gives_the_same_tree)
{
    struct arena arena = {0};
    struct node root;
    struct error error = {0};
    put_file("a.yaml", saved_forms[_i]);
    ck_assert(node_load("a.yaml", &arena, &root, &error));
    const struct node *map = node_get(&root, "map");
    ck_assert_int_eq(map->count, 2);
    ck_assert_str_eq(node_get(map, "x")->text, "ă");
    ck_assert_str_eq(node_get(map, "y")->text, "2");
    arena_free(&arena);
}
END_TEST

SUITE(yaml)
{
    ADD_TABLE_TEST(tests, a_mistake_gets_its_line_and_a_hint, mistakes);
    tcase_add_test(tests, tabs_may_indent_a_whole_file);
    tcase_add_test(tests, limits_are_refused);
    ADD_TABLE_TEST(tests, every_saved_form_gives_the_same_tree, saved_forms);
}
