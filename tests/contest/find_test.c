#include "tests/contest/fixture.h"

#include "core/path.h"
#include "judge/contest/contest.h"
#include "judge/contest/find/names.h"
#include "judge/formats/load.h"

#include <unistd.h>
#include <zip.h>

/* `files` are made under class/, and one that ends in * is an executable. `found` has a line
 * "contestant: file for joc6, file for walls" for each contestant, then a line for each notice.
 * ? is undecided. Each file has another text. */
static const struct {
    int problems;
    const char *files, *found;
} layouts[] = {
    {2, "a/joc6.cpp a/walls.py b/JOC6.PAS b/Walls/WALLS.C",
     "a: a/joc6.cpp, a/walls.py\nb: b/JOC6.PAS, b/Walls/WALLS.C\n"},
    {1, "'Ștefan Țară.cpp' b.x.py c* d/joc6.c",
     "b.x: b.x.py\nc: c\nd: d/joc6.c\nȘtefan Țară: Ștefan Țară.cpp\n"},
    {1,
     "a/joc6.cpp a/joc6.cpp~ 'a/#joc6.cpp#' a/.joc6.cpp.swp a/joc6.cpp.bak a/joc6.o a/joc6* "
     "a/joc6.exe a/joc6.in a/._joc6.cpp a/bin/Debug/joc6* __MACOSX/a/joc6.cpp .DS_Store",
     "a: a/joc6.cpp\n"},
    {1, "a.cpp a* a.o a.cpp~ Thumbs.db", "a: a.cpp\n"},
    {1, "a/joc6* b/joc6.exe*", "a: a/joc6\nb: b/joc6.exe\n"},
    {1, "a/joc6.c a/joc6.cpp", "a: ?\n"},
    {1, "a/joc6.c a/backup/joc6.c",
     "a: a/joc6.c\ngraded a/joc6.c for joc6; passed over a/backup/joc6.c\n"},
    {1, "a/joc6.cpp 'a/joc6 (1).cpp'",
     "a: a/joc6.cpp\ngraded a/joc6.cpp for joc6; passed over a/joc6 (1).cpp\n"},
    {1, "a/joc6.cpp.txt a/joc6*",
     "a: a/joc6.cpp.txt\ngraded a/joc6.cpp.txt for joc6, though its name is not quite right\n"},
    {2, "a/jco6.c a/walls/main.cpp",
     "a: a/jco6.c, a/walls/main.cpp\ngraded a/jco6.c for joc6, though its name is not quite "
     "right\ngraded a/walls/main.cpp for walls, going by its folder's name\n"},
    {1, "a/main.cpp", "a: a/main.cpp\ngraded a/main.cpp for joc6, as the only source\n"},
    {1, "a/main.cpp a/joc7.cpp", "a: ?\n"},
    {1, "a/main.cpp a/bin/Debug/main*",
     "a: a/main.cpp\ngraded a/main.cpp for joc6, as the only source\n"},
    {2, "a/main.cpp", "a: -, -\nignored a/main.cpp: not named after a problem\n"},
    {1, "a/joc6.cpp~ a/joc6.o",
     "a: -\ngraded nothing for joc6: found no source, only a/joc6.cpp~, a/joc6.o\n"},
    {1, "a/work.docx", "a: -\ngraded nothing for joc6: found no source, only a/work.docx\n"},
    {2, "a/joc6.c a/work.rar b.zip c.tar.gz d/joc6.7z",
     "a: a/joc6.c, ?\nb: ?, ?\n"
     "ignored b.zip: it cannot be unpacked: the zip is damaged or incomplete (Not a zip "
     "archive); copy or download it again\nc: ?, ?\nd: ?, -\n"},
    {1, "a/joc6.c a.rar", "a: ?\n"},
    {1, "a/1/2/3/4/5/joc6.c", "a: ?\n"},
    {1, "a/joc6/brute.c a/joc6/main.c",
     "a: a/joc6/main.c\ngraded a/joc6/main.c for joc6, going by its folder's name; passed over "
     "a/joc6/brute.c\n"},
    {1, "a/joc6.c 'a /joc6.c'", "a: ?\na : ?\n"},
    {1, "a.c joc6.c",
     "a: a.c\nignored joc6.c: it is named after a problem, and is in no contestant's folder\n"},
    {2, "a/joc6.c b.c list.xlsx",
     "a: a/joc6.c, -\nignored b.c: it is in no contestant's folder, and there are several "
     "problems\nignored list.xlsx: it is neither a contestant's folder nor a source\n"},
    {2, "A/joc6.c a/joc6.c a/walls.c", "A: ?, a/walls.c\n"},
    {1, "all/a/joc6.c all/b/joc6.c",
     "a: a/joc6.c\nb: b/joc6.c\ntook all, the only folder, for the folder of all contestants\n"},
    {1, "a.c 'a (1).c' 'a b.c'", "a: ?\na (1): ?\na b: a b.c\n"},
    {1, "all/a/joc6.c all/b/joc6.c list.txt",
     "a: a/joc6.c\nb: b/joc6.c\nignored list.txt: it lies outside all\ntook all, the only folder, "
     "for the folder of all contestants\n"},
    {2, "a/joc6/joc6.c a/walls/walls.c", "a: a/joc6/joc6.c, a/walls/walls.c\n"},
    {1, "a/joc6/main.c a/backup/joc6.c", "a: ?\n"},
    {1, "a/joc6/joc6.c a/old/joc6.c", "a: ?\n"},
    {1, "a/joc6/a.c a/joc6/b.c", "a: ?\n"},
    /* Code::Blocks. */
    {2,
     "'a/problema joc6/main.c' 'a/problema joc6/joc6.cbp' b/b_joc6/main.c c/joc6/main.c "
     "c/joc6/joc6.c",
     "a: a/problema joc6/main.c, -\ngraded a/problema joc6/main.c for joc6, going by its folder's "
     "name\n"
     "b: b/b_joc6/main.c, -\ngraded b/b_joc6/main.c for joc6, going by its folder's name\nc: ?, "
     "-\n"},
};

static void put_files(const char *list)
{
    AUTO_WORDS struct words files = {0};
    words_split(&files, list);
    for (size_t i = 0; i < files.count; i++) {
        AUTO_FREE char *path = path_join("class", files.items[i]);
        char *star = strchr(path, '*');
        if (star)
            *star = '\0';
        AUTO_FREE char *text =
            xformat("%sint main() { return %zu; }\n", star ? "#!/bin/sh\n" : "", i);
        put_file(path, text);
    }
}

static void add_lines(struct buffer *text, const struct words *lines)
{
    for (size_t i = 0; i < lines->count; i++)
        buffer_format(text, "%s\n", lines->items[i]);
}

static char *describe(const struct contest *contest)
{
    struct buffer text = {0};
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        buffer_format(&text, "%s:", contestant->name);
        for (size_t j = 0; j < contest->problem_count; j++)
            buffer_format(&text, "%s %s", j ? "," : "",
                          contestant->entries[j].file
                              ?: (contestant->entries[j].doubt ? "?" : "-"));
        buffer_add_char(&text, '\n');
        add_lines(&text, &contestant->notices);
    }
    add_lines(&text, &contest->notices);
    return buffer_take(&text);
}

START_TEST(folders_are_taken_as_they_were_collected)
{
    static const char *const names[] = {"joc6", "walls"};
    struct problem problems[COUNT_OF(names)] = {0};
    AUTO_CONTEST struct contest contest = {.problems = problems};
    struct languages languages = {0};
    struct error error;
    for (size_t i = 0; i < COUNT_OF(names) && (int)i < layouts[_i].problems; i++) {
        put_doubling_pack(names[i], names[i], 1, "");
        ck_assert_msg(load_pack(names[i], &problems[contest.problem_count++].task, &error), "%s",
                      error.text);
    }
    put_files(layouts[_i].files);
    AUTO_WORDS struct words submissions = {0};
    words_add(&submissions, "class");
    struct whereabouts where = {.submissions = &submissions, .results = "out"};
    ck_assert_msg(languages_load(&languages, NULL, &error) &&
                      contest_find(&contest, &languages, &where, &error),
                  "%s", error.text);
    AUTO_FREE char *found = describe(&contest);
    ck_assert_str_eq(found, layouts[_i].found);
    languages_free(&languages);
}

static const struct {
    const char *stem, *problem;
    bool near;
} likenesses[] = {
    {"joc_6", "joc6", true},    {"joc", "joc6", true},     {"joc6final", "joc6", true},
    {"Păduri", "paduri", true}, {"pupil-a", "a", true},    {"main", "a", false},
    {"b", "a", false},          {"task2", "task1", false}, {"task10", "task1", false},
};

START_TEST(near_names_are_told_from_other_names)
{
    ck_assert_int_eq(name_is_near(likenesses[_i].stem, likenesses[_i].problem),
                     likenesses[_i].near);
}

START_TEST(a_nearly_named_source_is_graded_and_listed_everywhere)
{
    const char *notice = "graded a/Twice.C.txt for twice, though its name is not quite right";
    put_doubling_pack("pack", "twice", 2, "");
    put_file("class/a/Twice.C.txt",
             "\xEF\xBB\xBF#include <stdio.h>\r\nint main(void) { int n; "
             "return scanf(\"%d\", &n) < 1 || printf(\"%d\\n\", 2 * n) < 1; }");
    assert_contains(sh_ok(GRADE).err, notice);
    assert_contains(get_file("out/index.html"), notice);
    assert_contains(page_at(0), notice);
    ck_assert_str_eq(text_at(scoreboard(), "contestants.0.notices.0"), notice);
    ck_assert_double_eq(number_at(scoreboard(), "contestants.0.total"), 100);
}

START_TEST(links_submit_nothing)
{
    put_doubling_pack("pack", "twice", 4, "");
    put_solution("class/honest/twice", 4, 0);
    sh_ok("cd class && mkdir file folder answer hard pipe && ln -s ../honest/twice file/twice && "
          "ln -s ../honest folder/twice && ln -s ../../pack/1.ok answer/twice.c && "
          "ln ../pack/1.ok hard/twice.c && mkfifo pipe/twice.c && ln -s honest whole");
    struct outcome graded = sh_ok(GRADE);
    assert_contains(graded.err, "ignored file/twice: it is a link");
    assert_contains(graded.err, "ignored folder/twice: it is a link");
    assert_contains(graded.err, "ignored answer/twice.c: it is a link");
    assert_contains(graded.err, "ignored whole: it is a link");
    assert_contains(graded.err, "ignored hard/twice.c: it is a hard link to a file of the pack");
    assert_contains(graded.err, "ignored pipe/twice.c: it is not an ordinary file");
    ck_assert_str_eq(get_file("out/scoreboard.csv"),
                     CSV_HEADER "1,honest,100,100\r\n2,answer,,0\r\n2,file,,0\r\n2,folder,,0\r\n"
                                "2,hard,,0\r\n2,pipe,,0\r\n");
}

START_TEST(a_hard_link_between_contestants_is_reported_but_not_one_to_a_backup)
{
    put_contest(2);
    sh_ok("mkdir class/twin && ln class/pupil-1/twice class/twin && ln class/pupil-2/twice backup");
    const char *messages = sh_ok(GRADE).err;
    assert_contains(messages, "graded twin/twice, though a hard link makes it another");
    assert_contains(messages, "graded pupil-1/twice, though a hard link makes it another");
    assert_lacks(messages, "pupil-2");
}

START_TEST(an_unreadable_folder_or_file_is_no_zero)
{
    put_contest(3);
    sh_ok("chmod 0 class/pupil-1 class/pupil-2/twice");
    /* Root reads anything, unless it gives up that power. */
    struct outcome graded =
        sh("%s" GRADE, geteuid() ? "" : "setpriv --bounding-set=-dac_override,-dac_read_search ");
    sh_ok("chmod -R u+rwx class");
    ck_assert_int_eq(graded.status, 3);
    assert_contains(graded.err, "Permission denied");
    ck_assert_str_eq(get_file("out/scoreboard.csv"),
                     CSV_HEADER "1,pupil-3,75,75\r\n,pupil-1,JE,incomplete\r\n"
                                ",pupil-2,JE,incomplete\r\n");
}

START_TEST(a_zip_grades_as_its_folder_does)
{
    put_contest(5);
    sh_ok(GRADE " && zip -qr wrapped.zip class && cd class && zip -qr ../bare.zip .");
    sh_ok("mkdir -p outer && cp -r class outer && zip -qr twice-wrapped.zip outer");
    sh_ok("for zip in wrapped bare twice-wrapped; do assize grade pack --submissions "
          "$zip.zip -o $zip && "
          "cmp out/scoreboard.csv $zip/scoreboard.csv || exit 1; done");
}

static const struct {
    const char *name;
    unsigned mode;
    size_t size;
    const char *why;
} bad_entries[] = {
    {"a/../../twice.c", 0100644, 1, "leads out of the archive"},
    {"a/twice.c", 0120777, 1, "it is a link"},
    {"a/twice.c", 0100644, 257 << 20, "times its size"},
};

START_TEST(a_hostile_zip_is_refused)
{
    AUTO_FREE char *zeros = xcalloc(bad_entries[_i].size, 1);
    zip_t *zip = zip_open("class.zip", ZIP_CREATE, NULL);
    zip_file_add(zip, bad_entries[_i].name, zip_source_buffer(zip, zeros, bad_entries[_i].size, 0),
                 0);
    zip_set_file_compression(zip, 0, ZIP_CM_DEFLATE, 1);
    zip_file_set_external_attributes(zip, 0, 0, ZIP_OPSYS_UNIX, bad_entries[_i].mode << 16);
    ck_assert_int_eq(zip_close(zip), 0);
    put_doubling_pack("pack", "twice", 1, "");
    assert_contains(sh_expect(2, "assize grade pack --submissions class.zip -o out").err,
                    bad_entries[_i].why);
    sh_ok("test ! -e out");
}

START_TEST(results_and_packs_among_the_contestants_are_nobody)
{
    put_contest(1);
    sh_ok("mv pack class && cd class && mkdir empty && for out in empty runs/first runs/first; do "
          "assize grade pack --submissions . -o $out || exit 1; done");
    ck_assert_str_eq(get_file("class/empty/scoreboard.csv"), CSV_HEADER "1,pupil-1,25,25\r\n");
    ck_assert_str_eq(get_file("class/runs/first/scoreboard.csv"), CSV_HEADER "1,pupil-1,25,25\r\n");
}

SUITE(contest_find)
{
    ADD_TABLE_TEST(tests, folders_are_taken_as_they_were_collected, layouts);
    ADD_TABLE_TEST(tests, near_names_are_told_from_other_names, likenesses);
    tcase_add_test(tests, a_nearly_named_source_is_graded_and_listed_everywhere);
    tcase_add_test(tests, links_submit_nothing);
    tcase_add_test(tests, a_hard_link_between_contestants_is_reported_but_not_one_to_a_backup);
    tcase_add_test(tests, an_unreadable_folder_or_file_is_no_zero);
    tcase_add_test(tests, a_zip_grades_as_its_folder_does);
    ADD_TABLE_TEST(tests, a_hostile_zip_is_refused, bad_entries);
    tcase_add_test(tests, results_and_packs_among_the_contestants_are_nobody);
}
