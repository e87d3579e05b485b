/* The pages as people use them. A browser is slow to start, so each test takes several steps. */
#include "core/buffer.h"
#include "tests/contest/fixture.h"
#include "tests/support/browser.h"

#define MARKUP "<img src=x onerror=document.title=7>"
#define assert_page(expression, value) ck_assert_str_eq(browser_value(expression), value)
#define SHOWN "$$('.board a').filter(a => a.checkVisibility())"
#define IS_OPEN "$('#sheet').open"

enum { KEY_TAB = 9, KEY_ESCAPE = 27 };

/* Only five programs differ, so few are run. */
static void put_pupils(int count, int tests)
{
    put_doubling_pack("pack", "twice", tests, "");
    for (int i = 1; i <= count; i++) {
        const char *name = i == 7 ? "Łukasz" : i == 777 ? "Școlar" : "pupil";
        AUTO_FREE char *path = xformat("class/%s %d/twice", name, i);
        put_solution(path, i % 5, 0);
    }
}

static void search_for(const char *text)
{
    browser_value("($('#search').focus(), $('#search').select())");
    browser_call("Input.insertText", "{\"text\": \"%s\"}", text);
}

static void await_closing(void)
{
    browser_await("!" IS_OPEN " && !history.state?.shown");
}

static void check_the_list_keeps_its_place(void)
{
    browser_value("$$('.board a')[30].scrollIntoView({block: 'center'})");
    const char *place = browser_value("scrollY");
    ck_assert_str_ne(place, "0");
    browser_click("$$('.board a')[30]", 1);
    for (int i = 0; i < 3; i++)
        browser_scroll(3000);
    browser_await("$('#details').scrollTop > 0");
    assert_page("seen($('#sheet button'))", "true");
    assert_page("scrollY", place);
    for (int i = 0; i < 3; i++)
        browser_scroll(-3000);
    browser_await("$('#details').scrollTop == 0");
    browser_click("$('#sheet button')", 1);
    await_closing();
    assert_page("scrollY", place);
}

static void check_focus_and_double_clicks(void)
{
    for (int i = 0; i < 20; i++) {
        browser_press("Tab", KEY_TAB, true);
        assert_page("document.activeElement.matches('.board a') && seen(document.activeElement)",
                    "true");
    }
    browser_click("document.activeElement", 2);
    assert_page(IS_OPEN, "true");
    assert_page("$('#sheet').ariaLabel == 'Details of ' + $('#details h1').textContent", "true");
    browser_press("Escape", KEY_ESCAPE, false);
    await_closing();
}

static void check_going_back(void)
{
    search_for("lukasz");
    assert_page(SHOWN ".map(a => a.textContent)", "Łukasz 7");
    browser_click(SHOWN "[0]", 1);
    assert_page(IS_OPEN, "true");
    browser_value("history.back()");
    await_closing();
    assert_page("document.title", "Scoreboard");
    browser_open("out/handout/index.html", 1500);
    browser_value("setTimeout(() => history.back(), 50)");
    browser_await("document.readyState == 'complete' && $('#search')?.value == 'lukasz'");
    assert_page(SHOWN ".map(a => a.textContent)", "Łukasz 7");
}

START_TEST(details_open_and_close_over_the_list)
{
    browser_start();
    put_pupils(60, 25);
    sh_ok(GRADE);
    browser_open("out/index.html", 1500);
    check_the_list_keeps_its_place();
    check_focus_and_double_clicks();
    check_going_back();
    browser_stop();
}

/* Pupils 1 to 80, in two classes. The last is absent, and the one before is disqualified. */
static void put_county(void)
{
    AUTO_BUFFER struct buffer roster = {0};
    put_doubling_pack("pack", "twice", 2, "");
    buffer_add_text(&roster, "id,name,school,class\n");
    for (int i = 1; i <= 80; i++) {
        AUTO_FREE char *path = xformat("class/%d/twice", i);
        const char *name = i == 80 ? "Ana Lipsă" : i == 79 ? "Dan Copil" : "Elev";
        buffer_format(&roster, "%d,%s,Școala nr. %d,%d\n", i, name, i % 20 + 1, 9 + i % 2);
        if (i < 80)
            put_solution(path, i % 3, 0);
    }
    put_file("roster.csv", roster.data);
    put_file("round.yaml", "format: 1\ntitle: 'The \"</style>\\ cup'\nproblems: [pack]\n"
                           "submissions: [class]\nroster: roster.csv\n"
                           "rulings: [{contestant: '79', disqualified: true, reason: a phone}]\n");
    sh_ok("assize grade round.yaml -o out");
}

static void check_a_class_link_leaves_no_jump(void)
{
    browser_click("$$('nav a')[1]", 1);
    browser_await("seen($('#class-2 h2'))");
    browser_scroll(400);
    browser_await("$('#class-2 h2').getBoundingClientRect().bottom < 0");
    const char *place = browser_value("scrollY");
    for (int i = 0; i < 2; i++) {
        browser_click("$$('#class-2 .board a')[20]", 1);
        assert_page(IS_OPEN, "true");
        if (i == 0)
            browser_click("$('#sheet button')", 1);
        else
            browser_value("history.back()");
        await_closing();
        assert_page("new Promise(done => setTimeout(() => done(scrollY), 100))", place);
    }
}

static void check_whom_a_search_finds(void)
{
    static const char *const searches[][2] = {
        {"nr. 1", "20,40,60,80"},
        {"scoala NR.2", "1,21,41,61"},
        {"elev nr 12", "11,31,51,71"},
        {"nr. 21", ""},
        {"42", "42"},
        {"lipsa", "80"},
        {"phone", ""},
        {"copil dan", "79"},
    };
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        search_for(searches[i][0]);
        assert_page("$$(':is(.board, #others .person) small').filter(e => e.checkVisibility())"
                    ".map(e => parseInt(e.textContent)).sort((a, b) => a - b)",
                    searches[i][1]);
    }
    assert_page("[$('#found').value, seen($('#others li'))]", "1 of 80,true");
    assert_contains(browser_value("texts('#others li')"), "disqualified (a phone)");
    browser_click("$('#others a')", 1);
    assert_page("texts('#details h1')", "Dan Copil");
    browser_press("Escape", KEY_ESCAPE, false);
    await_closing();
    search_for("elev");
}

static void check_the_order_outlasts_a_visit(void)
{
    const char *ranked = browser_value("texts('.board small')");
    browser_value("$$('#class-2 th button')[2].scrollIntoView({block: 'center'})");
    for (int i = 0; i < 2; i++)
        browser_click("$$('#class-2 th button')[2]", 1);
    const char *sorted = browser_value("texts('.board small')");
    ck_assert_str_ne(sorted, ranked);
    browser_open("out/handout/index.html", 1500);
    browser_value("setTimeout(() => history.back(), 50)");
    browser_await("document.readyState == 'complete' && $('#search')?.value == 'elev'");
    assert_page("texts('.board small')", sorted);
    assert_page("texts('[aria-sort=ascending]')", "Rank,twice");
}

/* Each sheet has its number, and the name too if it has `content`. */
static void check_sheets(const char *content, const char *name)
{
    AUTO_FREE char *printed = xstrdup(browser_print());
    int number = 0, named = 0;
    for (char *rest = printed; *rest;) {
        const char *sheet = strsep(&rest, "\f");
        AUTO_FREE char *foot = xformat(" %d/", ++number);
        AUTO_FREE char *head = xstrndup(sheet, strcspn(sheet, "\n"));
        assert_contains(sheet, foot);
        if (strstr(sheet, content)) {
            assert_contains(head, name);
            named++;
        }
    }
    ck_assert_int_gt(named, 0);
}

static void check_printed_sheets_are_named(void)
{
    browser_open("out/index.html", 1500);
    browser_value("$$('.board small').find(e => parseInt(e.textContent) == "
                  "11).previousElementSibling.click()");
    check_sheets("", "Elev · 11 · Școala nr. 12 · Class 10");
    browser_press("Escape", KEY_ESCAPE, false);
    await_closing();
    check_sheets("Not ranked", "The \"</style>\\ cup");
    check_sheets("75 · Școala", "Class 10 · The");
    browser_open("out/public/index.html", 1500);
    check_sheets("Provisional", "Class 9 · The");
    AUTO_FREE char *page = xformat("out/%s", text_at(scoreboard(), "contestants.0.page"));
    browser_open(page, 1500);
    check_sheets("", "Elev · 2 · Școala nr. 3 · Class 9");
}

START_TEST(a_report_of_classes_keeps_its_place_finds_everyone_and_names_its_sheets)
{
    need_program("pdftotext");
    browser_start();
    put_county();
    browser_open("out/index.html", 1500);
    check_a_class_link_leaves_no_jump();
    check_whom_a_search_finds();
    check_the_order_outlasts_a_visit();
    check_printed_sheets_are_named();
    browser_stop();
}

/* Every score is whole: its text lies within its cell, and the cell within the window. */
static void check_the_board_fits(const char *page, const char *total)
{
    browser_open(page, 360);
    assert_page("$('.board td:last-child').textContent", total);
    assert_page("$$('.board tbody tr:first-child td').every(cell => (cell.scrollIntoView({block: "
                "'center', inline: 'nearest'}), seen(cell) && cell.scrollWidth <= "
                "cell.clientWidth)) && $$('*').every(e => e.scrollLeft == 0)",
                "true");
}

START_TEST(the_pages_fit_a_phone)
{
    browser_start();
    put_doubling_pack("pack", "twice", 2, "");
    sh_ok("for name in arbitrage third fourth fifth; do cp -R pack $name && "
          "sed -i s/twice/$name/ $name/pack.yaml; done");
    put_solution("class/Constantinescu-Brâncoveanu Alexandra/twice", 2, 0);
    put_solution("class/wrong/twice", 1, 0);
    put_file("class/broken/twice.c", "#error\n");
    sh_ok("cd class/C* && for name in arbitrage third fourth fifth; do cp twice $name; done");
    sh_ok(GRADE " arbitrage && " GRADE " arbitrage third fourth fifth -o five");
    check_the_board_fits("out/index.html", "200");
    assert_page("texts('.board td:nth-child(3)')", "100,50,0 CE");
    check_the_board_fits("five/index.html", "500");
    check_the_board_fits("five/public/index.html", "500");

    AUTO_FREE char *page = xformat("out/%s", text_at(scoreboard(), "contestants.1.page"));
    browser_open(page, 390);
    assert_contains(browser_value("texts('.message')"), "expected '4', got '0'");
    assert_page("(m => seen(m) && m.offsetTop > m.previousSibling.offsetTop)($$('.message')[1])",
                "true");
    assert_page("document.documentElement.scrollWidth <= 390", "true");
    browser_stop();
}

START_TEST(every_printed_sheet_has_headings_and_lists_are_unfolded)
{
    need_program("pdftotext");
    browser_start();
    put_pupils(60, 4);
    sh_ok("for i in 1 2 3 4 5 6; do cd class/pupil\\ $i && mv twice twice.txt; cd ../..; done");
    sh_ok(GRADE);
    browser_open("out/index.html", 1200);
    assert_page("$('#notices').open", "false");
    AUTO_FREE char *printed = xstrdup(browser_print());
    assert_contains(printed, "pupil 6/twice.txt");
    int with_rows = 0;
    for (char *rest = printed; rest;) {
        const char *sheet = strsep(&rest, "\f");
        with_rows += strstr(sheet, "pupil") != NULL;
        if (strstr(sheet, "pupil"))
            assert_contains(sheet, "Contestant");
    }
    ck_assert_int_ge(with_rows, 2);
    browser_stop();
}

START_TEST(markup_and_escapes_stay_text)
{
    put_doubling_pack("pack", "twice", 1, "title: '" MARKUP "'\n");
    put_file("class/a" MARKUP "\033[2J/twice.c", "#error </script>" MARKUP "\033[2J\n");
    put_file("class/b/twice", "#!/bin/sh\necho '</script><img src=x>\033[2J'\n");
    put_file("class/b/" MARKUP "\033[2J.c", "");
    put_file("class/b/<!--<script>.c", "");
    sh_ok(GRADE " >printed 2>&1 && "
                "! grep -r --exclude-dir=sources -e '\033' -e '\\\\u001[bB]' printed out");
    assert_contains(get_file("printed"), "a" MARKUP "\\x1b[2J");
    sh_ok("! grep -r --include='*.html' '<img' out");
    browser_start();
    browser_open("out/index.html", 1200);
    assert_page("texts('.board a')[0]", "a" MARKUP "\\x1b[2J");
    assert_contains(browser_value("texts('#notices')"), "<!--<script>.c");
    const char *details[] = {"</script>" MARKUP, "</script><img src=x>\\x1b[2J"};
    for (size_t i = 0; i < COUNT_OF(details); i++) {
        browser_click(i ? "$$('.board a')[1]" : "$$('.board a')[0]", 1);
        assert_contains(browser_value("texts('#details .source')"), details[i]);
        assert_page("[document.images.length, document.title]", "0,Scoreboard");
        browser_press("Escape", KEY_ESCAPE, false);
        await_closing();
    }
    browser_stop();
}

START_TEST(the_report_sorts_and_searches_1000_contestants)
{
    browser_start();
    put_pupils(1000, 4);
    sh_ok(GRADE);
    browser_open("out/index.html", 1200);
    assert_page("[$$('.board a').length, " SHOWN ".length]", "1000,500");
    assert_page("new Set($$('.board td:nth-child(3)').map(e => "
                "getComputedStyle(e).backgroundColor)).size",
                "5");
    assert_page("texts('.histogram b')", "200,0,200,0,0,200,0,200,0,0,200");
    assert_page("texts('.rates b')", "80%,60%,40%,20%");
    assert_page("[2, 2, 3, 3, 1].map(n => ($(`.board th:nth-child(${n}) button`).click(), " SHOWN
                "[0].textContent))",
                "Łukasz 7,Școlar 777,pupil 4,pupil 5,pupil 4");
    assert_page("($('.more').click(), " SHOWN ".length)", "1000");

    /* These details are in a file of their own. */
    assert_lacks(get_file("out/index.html"), "<h1>Școlar");
    search_for("SCOLAR");
    assert_page(SHOWN ".map(a => a.textContent)", "Școlar 777");
    browser_click(SHOWN "[0]", 1);
    browser_await("texts('#details td b') == 'AC,AC,WA,WA'");
    sh_ok("rm -r out/details");
    browser_call("Page.reload", "{}");
    browser_await("/is missing/.test($('#details')?.textContent)");
    browser_stop();
}

SUITE(contest_browser)
{
    tcase_add_test(tests, details_open_and_close_over_the_list);
    tcase_add_test(tests, a_report_of_classes_keeps_its_place_finds_everyone_and_names_its_sheets);
    tcase_add_test(tests, the_pages_fit_a_phone);
    tcase_add_test(tests, every_printed_sheet_has_headings_and_lists_are_unfolded);
    tcase_add_test(tests, markup_and_escapes_stay_text);
    tcase_add_test(tests, the_report_sorts_and_searches_1000_contestants);
}
