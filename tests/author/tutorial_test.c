#include "core/text.h"
#include "tests/support/support.h"

#include <stdlib.h>

/* A command's comment may say what it "prints", or that it "exits with 1". */
static void run_tutorial_line(const char *line)
{
    const char *prints = strstr(line, "# prints ");
    struct outcome outcome = sh_expect(strstr(line, "# exits with 1") != NULL, "%s", line);
    if (prints)
        assert_contains(outcome.out, prints + strlen("# prints "));
}

static void run_page(const char *name)
{
    AUTO_FREE char *path = xformat("%s/docs/%s", getenv("SOURCE"), name);
    AUTO_FREE char *page = xstrdup(get_file(path));
    bool in_commands = false;
    char *rest = page;
    for (char *line = NULL; (line = strsep(&rest, "\n"));) {
        /* A here-document belongs to its command. */
        if (in_commands && strstr(line, "<<END")) {
            rest[-1] = '\n';
            rest = strstr(rest, "\nEND\n") + strlen("\nEND\n");
            rest[-1] = '\0';
        }
        if (strncmp(line, "```", 3) == 0)
            in_commands = strcmp(line, "```sh") == 0;
        else if (in_commands)
            run_tutorial_line(line);
    }
}

START_TEST(a_bundled_problem_becomes_a_round_of_ten_tests)
{
    need_katex();
    run_page("own-round.md");
    assert_contains(get_file("enunt.html"), "2 \\le N \\le 50");
    json_t *result = parse_json(sh_ok("assize judge pack round/submissions/plain.c --json").out);
    ck_assert_uint_eq(json_array_size(json_at(result, "tests")), 1 + 10);
    ck_assert_str_eq(text_at(result, "tests.10.name"), "10-round");
    assert_lacks(get_file("round/assize.yaml"), "assize:");
    assert_contains(get_file("round/enunt.md"), "N \\le 50");
    assert_contains(get_file("enunt.html"), "Date de ieșire");
}
END_TEST

START_TEST(every_command_does_what_the_page_says)
{
    need_katex();
    run_page("tutorial.md");
    assert_contains(get_file("runs/assize.yaml"), "gap-1.in");
    assert_contains(get_file("booklet.html"), "County round");
    assert_contains(get_file("booklet.html"), "No further constraints");
    assert_contains(get_file("booklet.html"), "0.2 s");
    assert_contains(get_file("results/index.html"), "pupil-a");
    assert_contains(get_file("round/scoreboard.csv"), "1,C04,40,100,140,Ion Toma");
    assert_contains(get_file("round/index.html"), "copied from a neighbour");
}
END_TEST

START_TEST(the_language_is_as_its_page_teaches)
{
    run_page("input.md");
    ck_assert(text_starts_with(get_file("mine.in"), "4 1\n"));
}
END_TEST

SUITE(tutorial)
{
    tcase_add_test(tests, the_language_is_as_its_page_teaches);
    tcase_add_test(tests, a_bundled_problem_becomes_a_round_of_ten_tests);
    tcase_add_test(tests, every_command_does_what_the_page_says);
}
