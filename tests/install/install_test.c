#include "tests/support/support.h"

#include "core/text.h"
#include "core/words.h"

#include <unistd.h>

#define MAKE "make -s -C \"$BUILD\""

/* What bash would offer for the last of these words. */
static void complete(const char *line, struct words *offers)
{
    words_split(offers, sh_ok("bash -c '. \"$SOURCE/completion/assize\"; COMP_WORDS=(\"$@\"); "
                              "COMP_CWORD=$(($# - 1)); "
                              "_${1/-/_} \"$1\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; "
                              "echo \"${COMPREPLY[@]}\"' bash %s",
                              line)
                            .out);
}

static void check_command(const char *command, const char *manual)
{
    AUTO_FREE char *heading = xformat(".SS \"assize %s", command);
    AUTO_FREE char *line = xformat("assize %s -", command);
    AUTO_WORDS struct words flags = {0};
    AUTO_WORDS struct words offers = {0};
    ck_assert_msg(strstr(manual, heading), "docs/assize.1 lacks the command %s", command);
    words_split(&flags,
                sh("assize %s --help | grep -oE -- '[[ ]--?[a-z][a-z-]*' | cut -c2-", command).out);
    complete(line, &offers);
    /* A flag counts only under its own command, or among the shared options. */
    sh_ok("awk '/^\\.S[SH]/ { keep = /^.SS \"assize %s[ \"]|OPTIONS/ } keep' "
          "\"$SOURCE/docs/assize.1\" >section",
          command);
    for (size_t i = 0; i < flags.count; i++) {
        const char *flag = flags.items[i];
        AUTO_FREE char *escaped = text_replace(flag, "-", "\\\\-");
        ck_assert_msg(sh("grep -qE '^\\.B[IR]? (.* )?%s( |$)' section", escaped).status == 0,
                      "docs/assize.1 lacks %s of %s", flag, command);
        ck_assert_msg(words_contain(&offers, flag), "bash offers no %s for %s", flag, command);
    }
}

START_TEST(manual_and_completion_cover_the_help)
{
    const char *manual = sh_ok("cat \"$SOURCE/docs/assize.1\"").out;
    AUTO_WORDS struct words commands = {0};
    AUTO_WORDS struct words offers = {0};
    words_split(
        &commands,
        sh_ok("sed -n 's/^EACH_COMMAND(\\(.*\\))/\\1/p' \"$SOURCE/judge/cli/commands.h\"").out);
    complete("assize ''", &offers);
    ck_assert_uint_gt(commands.count, 10);
    for (size_t i = 0; i < commands.count; i++) {
        ck_assert_msg(words_contain(&offers, commands.items[i]), "%s", commands.items[i]);
        check_command(commands.items[i], manual);
    }
}

START_TEST(the_help_has_every_flag_that_a_command_takes)
{
    const char *lacking =
        sh_ok(
            "for command in $(sed -n 's/^EACH_COMMAND(\\(.*\\))/\\1/p' "
            "\"$SOURCE/judge/cli/commands.h\"); do assize $command --help >help; "
            "for flag in $(grep -ohE '\"(-[a-z] )?--[a-z-]+\",' \"$SOURCE/judge/cli/$command.c\" | "
            "tr -d '\",'); do echo $flag >>seen; grep -qE -e \" $flag[ ,]\" help || "
            "echo $command $flag; done; done")
            .out;
    ck_assert_str_eq(lacking, "");
    assert_contains(get_file("seen"), "--shrink-for");
}
END_TEST

/* The anchors of a page's headings, each between newlines. */
static const char *anchors_of(const char *page)
{
    return sh_ok("echo; sed -nE '/^#+ /{s/^#+ //; s/[^A-Za-z0-9 -]//g; s/ /-/g; p}' '%s' | "
                 "tr A-Z a-z",
                 page)
        .out;
}

START_TEST(the_manuals_links_lead_somewhere)
{
    AUTO_WORDS struct words links = {0};
    /* Each link as a full path. Those within code are examples. */
    words_split(
        &links,
        sh_ok("ln -s \"$SOURCE\" tree && for page in tree/README.md tree/docs/*.md; do "
              "sed '/^```/,/^```/d; s/`[^`]*`//g' $page | grep -oE '\\]\\([^):]+\\)' | "
              "sed -E \"s|^..(#.*).$|$page\\1|; s|^]\\((.*).$|${page%%/*}/\\1|\"; done | sort -u")
            .out);
    ck_assert_uint_gt(links.count, 50);
    for (size_t i = 0; i < links.count; i++) {
        const char *anchor = strchr(links.items[i], '#');
        AUTO_FREE char *page = xstrndup(links.items[i], strcspn(links.items[i], "#"));
        ck_assert_msg(access(page, F_OK) == 0, "there is no %s", page);
        AUTO_FREE char *line = xformat("\n%s\n", anchor ? anchor + 1 : "");
        ck_assert_msg(!anchor || strstr(anchors_of(page), line), "there is no %s", links.items[i]);
    }
    ck_assert_str_eq(sh_ok("cd tree && for page in docs/*.md; do "
                           "grep -qF \"($page)\" README.md || echo $page; done")
                         .out,
                     "");
}
END_TEST

static const char *const completions[][2] = {
    {"assize gen ''", "arbitrage joc6 walls"},
    {"assize new round --from j", "joc6"},
    {"assize export pack --to icpc", "icpc-legacy icpc-2025"},
    {"assize judge pack --io = e", "either"},
    {"assize judge pa", ""},
    {"assize-walls --s", "--size --seed"},
};

START_TEST(values_complete)
{
    AUTO_WORDS struct words offers = {0};
    complete(completions[_i][0], &offers);
    AUTO_FREE char *line = words_join(&offers, " ");
    ck_assert_str_eq(line, completions[_i][1]);
}

/* The staged tree is moved away from its prefix, so it must find its files by itself. */
START_TEST(an_installation_works_anywhere_and_goes_away)
{
    sh_ok(MAKE " install DESTDIR=\"$PWD/stage\" prefix=/p && cp -a stage/p 'my apps'");
    sh_ok("cd 'my apps' && ls bin/assize-walls share/man/man1/assize.1 "
          "share/man/man6/assize-walls.6 share/doc/assize/docs/export.md && "
          "cmp share/bash-completion/completions/assize*");
    sh_ok(
        "echo '# installed' >>'my apps/share/assize/problems/joc6/statement.md' && "
        "PATH=\"$PWD/my apps/bin:$PATH\" && assize gen joc6 -o pack && "
        "grep -x '# installed' pack/statement.md && assize export pack --to cms -o cms && "
        "assize judge cms pack/submissions/plain.c --time 2s && assize new own && assize gen own");
    ck_assert_str_eq(sh_ok(MAKE " uninstall DESTDIR=\"$PWD/stage\" prefix=/p >log && "
                                "find stage ! -type d -o -name 'assize*'")
                         .out,
                     "");
}

START_TEST(the_debian_version_is_the_programs)
{
    ck_assert_str_eq(sh_ok("sed -n '1s/ (\\(.*\\)).*/ \\1/p' \"$SOURCE/debian/changelog\"").out,
                     sh_ok("assize --version").out);
}

SUITE(install)
{
    tcase_add_test(tests, manual_and_completion_cover_the_help);
    tcase_add_test(tests, the_help_has_every_flag_that_a_command_takes);
    tcase_add_test(tests, the_manuals_links_lead_somewhere);
    ADD_TABLE_TEST(tests, values_complete, completions);
    tcase_add_test(tests, an_installation_works_anywhere_and_goes_away);
    tcase_add_test(tests, the_debian_version_is_the_programs);
}
