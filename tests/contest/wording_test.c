#include "tests/contest/fixture.h"

#include "core/text.h"
#include "judge/report/wording.h"

#include <stdlib.h>

#define GRADE_FILE "assize grade c.yaml -o out"

static void put_contest_file(const char *keys)
{
    AUTO_FREE char *text = xformat("format: 1\nproblems: [pack]\nsubmissions: class\n%s", keys);
    put_file("c.yaml", text);
}

START_TEST(pupils_and_the_public_read_romanian_and_the_committee_english)
{
    put_contest(3);
    put_file("roster.csv", "id,name,class\npupil-1,Ana,9\npupil-2,Ion,9\npupil-3,Ilie,9\n");
    sh_ok("cd class/pupil-2 && ln -s twice link.c");
    put_contest_file("language: ro\nroster: roster.csv\nbonus: 10\n"
                     "rulings: [{contestant: pupil-3, problem: twice, score: 5, reason: apel}]\n");
    sh_ok(GRADE_FILE);
    const char *text = sh_ok("cat out/handout/* out/public/* | sed '/<style>/,/<.style>/d; "
                             "/<script>/,/<.script>/d; /<pre>/,/<.pre>/d; s/<[^>]*>/ /g'")
                           .out;
    for (const char *const *words = NODE_KEYS("Clasa 9", "Rezultate provizorii", "din oficiu: 10",
                                              "punctaj stabilit la 5 (apel)", "linia 1: se aștepta",
                                              "link.c: este o legătură");
         *words; words++)
        assert_contains(text, *words);
    for (const char *const *words = NODE_KEYS("page_", " the ", " of ", " is ", " not ", "Class",
                                              "Rank", "oints", "score", "expected", "limit ");
         *words; words++)
        assert_lacks(text, *words);
    assert_contains(page_at(0), "<html lang=ro>");
    assert_contains(get_file("out/index.html"), "line 1: expected");
    assert_lacks(get_file("out/index.html"), "Clasa ");
    sh_ok(GRADE_FILE " --time 7s");
    assert_contains(page_at(0), "limita de timp");
    assert_lacks(page_at(0), "changed from");
}
END_TEST

START_TEST(a_ranking_is_dated_and_is_final_only_when_stated_and_complete)
{
    put_contest(1);
    put_contest_file("status: final\nlanguage: hu\n");
    AUTO_FREE char *before = xformat("Final results, %.10s<", sh_ok("date +%%F").out);
    assert_contains(sh_ok(GRADE_FILE).err, "no headings in hu");
    AUTO_FREE char *after = xformat("Final results, %.10s<", sh_ok("date +%%F").out);
    const char *page = get_file("out/public/index.html");
    ck_assert(strstr(page, before) || strstr(page, after));

    put_file("config/assize/headings.yaml", "hu: {page_provisional: '<Ideiglenes> {1}'}\n");
    put_doubling_pack("pack", "twice", 4, "checker: broken\n");
    put_file("pack/broken", "#!/bin/sh\nexit 99\n");
    assert_contains(sh("XDG_CONFIG_HOME=$PWD/config " GRADE_FILE).err, "judge error");
    assert_contains(get_file("out/public/index.html"), "&#60;Ideiglenes&#62; 2");
    assert_lacks(get_file("out/public/index.html"), "Final");
}
END_TEST

START_TEST(with_verdicts_alone_nothing_that_a_pupil_gets_quotes_a_test)
{
    static const char *const programs[] = {
        "echo 1",
        "cat",
        "cat >&2; exit 1",
        "read x; echo \"it read stdin, but the input is in $x\" >&2; exit 1",
        "read x; echo 1 >$x",
    };
    put_file("echo/assize.yaml", "format: 1\nname: echo\nlimits: {time: 5s}\ngenerator: gen\n"
                                 "solver: solve\ntests: [{generate: '1'}]\n");
    put_file("echo/gen", "#!/bin/sh\necho SECRET\n");
    put_file("echo/solve", "#!/bin/sh\necho SECRET answer\n");
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        AUTO_FREE char *path = xformat("class/p%zu/echo", i);
        AUTO_FREE char *text = xformat("#!/bin/sh\n%s\n", programs[i]);
        put_file(path, text);
    }
    put_contest_file("");
    sh_ok("assize gen ./echo -o pack && " GRADE_FILE " --explain");
    ck_assert_str_eq(sh_ok("grep -l SECRET out/handout/* | wc -l").out, "5\n");
    put_contest_file("feedback: verdicts\n");
    sh_ok(GRADE_FILE " --explain");
    sh_expect(
        1, "grep -r -e SECRET -e download= -e explanations out/handout out/contestants out/public");
    assert_contains(page_at(0), "<b class=WA>WA</b>");
    assert_contains(page_at(4), "the program opens files");
    assert_contains(get_file("out/index.html"), "SECRET answer");
}
END_TEST

/* So a form that an earlier one hides, or whose translation drops a part, is noticed. */
START_TEST(every_entry_has_a_romanian_form_with_the_same_parts)
{
    struct arena arena = {0};
    struct headings headings;
    struct error error;
    ck_assert(headings_load(&headings, &arena, &error));
    const struct node *english = headings_english(&headings);
    const struct node *romanian = node_get(&headings.tables[1], "ro");
    const char *const *parts = NODE_KEYS("<1>", "<2>", "<3>", "<4>");
    for (const struct node *entry = english->items; entry < english->items + english->count;
         entry++) {
        ck_assert_msg(node_get(romanian, entry->key), "%s has no translation", entry->key);
        AUTO_FREE char *line = heading_fill(entry->text, parts, NULL);
        AUTO_FREE char *due = heading_fill(node_get(romanian, entry->key)->text, parts, NULL);
        for (size_t i = 0; parts[i]; i++)
            ck_assert_msg(!strstr(line, parts[i]) == !strstr(due, parts[i]), "%s", entry->key);
        AUTO_FREE char *got =
            translate_message(&(struct wording){.headings = &headings, .language = "ro"}, line);
        if (text_starts_with(entry->key, "hint_") || text_starts_with(entry->key, "message_"))
            ck_assert_str_eq(got, due);
    }
    arena_free(&arena);
}
END_TEST

/* A message whose English is changed in the code alone would no longer be translated. */
START_TEST(the_hints_of_real_runs_are_translated)
{
    put_doubling_pack("pack", "twice", 1, "");
    put_file("class/a/twice.c", "#include <stdio.h>\nint main(void) { int n;\n"
                                "return fscanf(fopen(\"twice.in\", \"r\"), \"%d\", &n); }\n");
    put_file("class/b/twice.cpp", "int n;\nint f() { n++; }\nint main() { f(); }\n");
    put_file("class/c/twice.c", "int main(void) { return 3; }\n");
    put_contest_file("language: ro\nfeedback: verdicts\n");
    need_program("g++");
    sh_ok(GRADE_FILE);
    assert_contains(page_at(0), "oprit de SIGSEGV: acces nevalid");
    assert_contains(page_at(0), "programul deschide fișiere");
    assert_contains(page_at(1), "fără return (linia …)");
    assert_contains(page_at(2), "main trebuie să returneze 0");
}
END_TEST

SUITE(wording)
{
    tcase_add_test(tests, pupils_and_the_public_read_romanian_and_the_committee_english);
    tcase_add_test(tests, a_ranking_is_dated_and_is_final_only_when_stated_and_complete);
    tcase_add_test(tests, with_verdicts_alone_nothing_that_a_pupil_gets_quotes_a_test);
    tcase_add_test(tests, every_entry_has_a_romanian_form_with_the_same_parts);
    tcase_add_test(tests, the_hints_of_real_runs_are_translated);
}
