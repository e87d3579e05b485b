/* What the public, a contestant and the committee each get to see. */
#include "tests/contest/fixture.h"

#define SOURCES "out/journal/sources"

static const char *handout_of(const char *results, const char *id)
{
    return sh_ok("grep '^%s,' %s/handout.csv | sed 's/.*,//' | tr -d '\\r\\n'", id, results).out;
}

static const char *const markers[] = {"ANSWERMARK",   "INPUTMARK", "OUTPUTMARK", "SOURCEMARK",
                                      "COMPILERMARK", "TESTMARK",  "FILEMARK",   "APPEALMARK",
                                      "COPYINGMARK",  "DROPMARK",  "CHEATMARK",  "CHEATSCHOOL",
                                      "ABSENTMARK",   "STRAYMARK"};

/* Every secret is planted where the committee's report shows it. */
static void put_marked_contest(const char *more)
{
    put_file("pack/pack.yaml", "format: 1\nname: echo\nlimits: {time: 10s}\ntests:\n"
                               "  - {name: TESTMARK, input: 1.in, answer: 1.ok, points: 50}\n"
                               "  - {name: faulty, input: 1.in, answer: 1.ok, points: 50}\n");
    put_file("pack/1.in", "INPUTMARK\n");
    put_file("pack/1.ok", "ANSWERMARK\n");
    put_file("class/C1/echo", "#!/bin/sh\n# SOURCEMARK\nread word\necho $word\n");
    put_file("class/C2/echo", "#!/bin/sh\necho OUTPUT''MARK\n");
    put_file("class/C3/echo.c", "#error COMPILERMARK\n");
    put_file("class/C3/echo FILEMARK.c", "int x;\n");
    put_file("class/C4/echo", "#!/bin/sh\necho ANSWERMARK\n");
    put_file("class/STRAYMARK/echo", "#!/bin/sh\necho ANSWERMARK\n");
    put_file("roster.csv",
             "id,name,school,class\nC1,Zoe <b>,Mill & <i>Pond,9<u>\nC2,Yan,,10\n"
             "C3,Ana,,9<u>\nC4,CHEATMARK,CHEATSCHOOL,10\nC5,ABSENTMARK <b>,<i>,<u>\n");
    AUTO_FREE char *contest =
        xformat("format: 1\ntitle: County <u>round\nproblems: [pack]\nsubmissions: [class]\n"
                "roster: roster.csv\n%srulings:\n"
                "  - {contestant: C2, problem: echo, score: 40, reason: APPEALMARK <i>}\n"
                "  - {contestant: C4, disqualified: true, reason: COPYINGMARK <i>}\n"
                "  - {problem: echo, drop_test: faulty, reason: DROPMARK <i>}\n",
                more);
    put_file("contest.yaml", contest);
}

/* Without its markup, styles and scripts. */
static const char *public_text(void)
{
    return sh_ok("sed -n '/^<main>/,/^<.main>/p' out/public/index.html | sed 's/<[^>]*>/ /g' | "
                 "tr -s ' \\n' ' '")
        .out;
}

START_TEST(the_public_sees_ranks_and_no_secret)
{
    put_marked_contest("");
    sh_ok("assize grade contest.yaml -o out");
    for (size_t i = 0; i < COUNT_OF(markers); i++) {
        assert_contains(get_file("out/index.html"), markers[i]);
        sh_expect(1, "grep -ri %s out/public", markers[i]);
    }
    sh_expect(1, "grep -rw -e C4 -e C5 -e handout -e 'contestants/' out/public");
    assert_contains(public_text(), "County &#60;u&#62;round");
    assert_contains(public_text(), "1 Zoe &#60;b&#62; Mill &#38; &#60;i&#62;Pond 0 0 1 Ana 0 0");
    assert_contains(public_text(), "Class 10 1 contestant · 1 problem · 100 points");
    assert_contains(public_text(), "1 Yan 40 40");
    assert_contains(public_text(), "1 scored · mean 40");
    sh_expect(1, "grep -rE --include='*.html' 'Zoe <b>|MARK <[bi]>|<i>Pond|· <i>|<u>' out");

    AUTO_FREE char *path = xformat("out/%s", handout_of("out", "C2"));
    const char *own = get_file(path);
    assert_contains(own, "score set to 40 (APPEALMARK");
    assert_contains(own, "test faulty dropped (DROPMARK");
    const char *others[] = {"SOURCEMARK", "COPYINGMARK", "CHEATMARK", "ABSENTMARK", "Zoe"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_lacks(own, others[i]);
}

START_TEST(ids_can_stand_for_names)
{
    put_marked_contest(_i ? "public_ids: true\n" : "");
    sh_ok("assize grade contest.yaml -o out %s", _i ? "" : "--public-ids");
    /* In the order of their names, a tie would tell something of them. */
    assert_contains(public_text(), "1 C1 0 0 1 C3 0 0");
    sh_expect(1, "grep -rw -e Zoe -e Yan -e Ana -e Mill out/public");
    assert_contains(get_file("out/index.html"), "Yan");
}

START_TEST(an_address_lasts_and_does_not_follow_from_the_name)
{
    put_contest(3);
    sh_ok(GRADE " && " GRADE " -o other");
    const char *address = handout_of("out", "pupil-2");
    ck_assert_int_eq(strspn(address + strlen("handout/"), "0123456789abcdef"), 32);
    ck_assert_str_ne(address, handout_of("other", "pupil-2"));
    sh_ok("cmp out/%s out/contestants/pupil-2-*", address);

    const char *leaver = handout_of("out", "pupil-3");
    put_solution("class/pupil-2/twice", 4, 0);
    sh_ok("rm -r class/pupil-3 && " GRADE " --shard 1/2 && " GRADE " --shard 2/2 && " GRADE);
    ck_assert_str_eq(handout_of("out", "pupil-2"), address);
    sh_ok("grep 'Total: <b>100' out/%s && test ! -e out/%s && test -e out/earlier/1/%s", address,
          leaver, leaver);
    sh_ok("! grep -r -e $(cat out/journal/handout.key) -e %.32s out/public out/handout",
          address + strlen("handout/"));

    put_file("out/journal/handout.key", "");
    assert_contains(sh_expect(2, GRADE).err, "handout.key is damaged");
    sh_ok("rm out/journal/handout.key && " GRADE " && test ! -e out/%s", address);
}

START_TEST(a_page_shows_the_source_that_was_graded)
{
    put_doubling_pack("pack", "twice", 1, "");
    put_file("class/a/twice", "#!/bin/sh\r\n# <first> caf\xe9\r\n\r\necho 2\r\n");
    sh_ok("mkdir class/b && cp /bin/true class/b/twice && cp class/a/twice first && " GRADE);
    assert_contains(page_at(0), "<span># &#60;first&#62; caf\\xe9</span>\n<span></span>\n");
    assert_contains(get_file("out/index.html"), "&#60;first&#62;");
    assert_contains(page_at(1), "twice is not text");
    assert_contains(page_at(0), sh_ok("sha256sum <first | head -c 64").out);
    sh_ok("cmp first " SOURCES "/*");

    put_file("class/a/twice", "#!/bin/sh\n# second\necho 2\n");
    sh_ok(GRADE " && cmp first " SOURCES "/$(sha256sum <first | head -c 64).txt");
    assert_contains(page_at(0), "# second");
    assert_lacks(page_at(0), "first");
}

START_TEST(a_page_shows_each_file_of_a_program_within_limits)
{
    put_doubling_pack("pack", "twice", 1, "");
    put_file("class/a/twice/main.c", "#include \"util.h\"\nint main(void) { puts(TWO); }\n");
    put_file("class/a/twice/util.h", "#include <stdio.h>\n#define TWO \"2\"\n");
    put_file("class/a/diary.txt", "not graded\n");
    sh_ok("mkdir class/b class/c && (printf '#!/bin/sh\\nexit\\n'; yes '# long' | head -n 40000) "
          ">class/b/twice && printf '#!/bin/sh\\n# wide\\n' | iconv -t UTF-16 >class/c/twice.py");
    sh_ok(GRADE);
    assert_contains(page_at(0), "Total: <b>100</b>");
    assert_contains(page_at(0), "<summary>util.h");
    assert_contains(page_at(0), "<span>#define TWO &#34;2&#34;</span>");
    assert_contains(page_at(0), "puts(TWO)");
    assert_lacks(page_at(0), "not graded</span>");
    assert_contains(page_at(1), "too large to show");
    sh_ok("cmp class/b/twice " SOURCES "/$(sha256sum <class/b/twice | head -c 64).txt");
    assert_contains(page_at(2), "<span># wide</span>");
}

START_TEST(a_change_during_grading_does_not_reach_the_page)
{
    put_doubling_pack("pack", "twice", 1, "");
    put_file("class/a/twice", "#!/bin/sh\n# before\nsleep 1\necho 2\n");
    sh_ok(GRADE " & grader=$!; until grep -qs built out/journal/*.journal; do "
                "kill -0 $grader || exit; sleep 0.02; done; "
                "echo '# after' >edited && mv edited class/a/twice && wait $grader");
    assert_contains(page_at(0), "# before");
    assert_lacks(page_at(0), "# after");
}

SUITE(contest_publish)
{
    tcase_add_test(tests, the_public_sees_ranks_and_no_secret);
    tcase_add_loop_test(tests, ids_can_stand_for_names, 0, 2);
    tcase_add_test(tests, an_address_lasts_and_does_not_follow_from_the_name);
    tcase_add_test(tests, a_page_shows_the_source_that_was_graded);
    tcase_add_test(tests, a_page_shows_each_file_of_a_program_within_limits);
    tcase_add_test(tests, a_change_during_grading_does_not_reach_the_page);
}
