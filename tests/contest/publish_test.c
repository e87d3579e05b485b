/* What the public, a contestant and the committee each get to see. */
#include "tests/contest/fixture.h"

#define SOURCES "out/journal/sources"

static const char *handout_of(const char *results, const char *id)
{
    return sh_ok("grep '^%s,' %s/handout.csv | sed 's/.*,//' | tr -d '\\r\\n'", id, results).out;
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
    sh_ok("grep 'Total: <b>100' out/%s && test ! -e out/%s", address, leaver);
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
    sh_ok(GRADE " && cmp first " SOURCES "/$(sha256sum <first | head -c 64)");
    assert_contains(page_at(0), "# second");
    assert_lacks(page_at(0), "first");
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
    tcase_add_test(tests, an_address_lasts_and_does_not_follow_from_the_name);
    tcase_add_test(tests, a_page_shows_the_source_that_was_graded);
    tcase_add_test(tests, a_change_during_grading_does_not_reach_the_page);
}
