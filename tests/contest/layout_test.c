/* Submissions as committees collect them, from the command line to the ranking. */
#include "tests/contest/fixture.h"

#include "core/path.h"
#include "core/words.h"

#include <string.h>

#define ONE "assize grade twice -o out --submissions in"
#define TWO "assize grade twice again -o out --submissions in"
#define MOODLE "_assignsubmission_file"

/* Each file is a Python program under in/, and solves as many of the two tests as the digit before
 * its name says. */
static void put_programs(const char *list)
{
    AUTO_WORDS struct words files = {0};
    need_program("python3");
    put_doubling_pack("twice", "twice", 2, "");
    put_doubling_pack("again", "again", 2, "");
    words_split(&files, list);
    for (size_t i = 0; i < files.count; i++) {
        AUTO_FREE char *path = path_join("in", files.items[i] + 2);
        AUTO_FREE char *text =
            xformat("n = int(input())\nprint(2 * n if n <= %c else 0)\n", files.items[i][0]);
        put_file(path, text);
    }
}

/* As "ana=100 bob=50 cip=?". */
static const char *totals(void)
{
    static char text[1024];
    size_t index = 0, size = 0;
    json_t *contestant = NULL;
    json_array_foreach(json_at(scoreboard(), "contestants"), index, contestant)
    {
        json_t *total = json_at(contestant, "total");
        AUTO_FREE char *shown =
            json_is_null(total) ? xstrdup("?") : xformat("%g", json_number_value(total));
        size += (size_t)snprintf(text + size, sizeof text - size, "%s%s=%s", size ? " " : "",
                                 text_at(contestant, "contestant"), shown);
    }
    return text;
}

#define DAYS_AND_LABS                                                                              \
    "2:day1/lab1/ana/twice.py 1:day1/lab1/bob/twice.py 0:day1/lab2/cip/twice.py "                  \
    "1:day1/lab2/dan/twice.py 2:day2/lab1/ana/again.py 2:day2/lab1/dan/again.py "                  \
    "1:day2/lab2/bob/again.py 1:day2/lab2/cip/again.py"
#define BY_PROBLEM "2:twice/ana/main.py 1:twice/bob/main.py 2:again/ana/main.py 0:again/bob/main.py"
#define CLASSES                                                                                    \
    "2:class9/01/twice.py 1:class9/02/twice.py 1:class10/01/again.py 0:class10/02/again.py"

/* grade stops, and `advice` is in its message and gives the ranking. */
static const struct {
    const char *files, *command, *advice, *totals;
} unsure[] = {
    {"2:9/twice/A1.py 1:9/again/A2.py 0:10/twice/B1.py", TWO, "--layout '*/{problem}/{contestant}'",
     "A1=100 A2=50 B1=0"},
    {DAYS_AND_LABS, TWO, "--layout '*/*/{contestant}'", "ana=200 dan=150 bob=100 cip=50"},
    {DAYS_AND_LABS " 0:day1/lab3/eva/twice.py", TWO, "--layout '*/*/{contestant}'",
     "ana=200 dan=150 bob=100 cip=50 eva=0"},
    {BY_PROBLEM, TWO, "--layout '{problem}/{contestant}'", "ana=200 bob=50"},
    {"2:twice/ana.py 1:twice/bob.py 2:again/ana.py", TWO, "--layout '{problem}/{contestant}'",
     "ana=200 bob=50"},
    {"2:all/twice/ana/main.py 1:all/twice/bob/main.py 0:all/twice/cip/main.py "
     "2:all/again/ana/main.py",
     TWO, "--layout '*/{problem}/{contestant}'", "ana=200 bob=50 cip=0"},
    {CLASSES, TWO, "--layout '{contestant}/{contestant}'",
     "class9/01=100 class9/02=50 class10/01=50 class10/02=0"},
    {CLASSES " 0:class10/03/again.py", TWO, "--layout '{contestant}/{contestant}'",
     "class9/01=100 class9/02=50 class10/01=50 class10/02=0 class10/03=0"},
    {"2:class9/01/twice.py 1:class10/01/again.py", TWO, "--layout '{contestant}/{contestant}'",
     "class9/01=100 class10/01=50"},
    {"2:d1/l1/ana/twice.py 1:d1/l2/bob/twice.py 2:d2/l1/ana/again.py 0:d2/l2/bob/again.py", TWO,
     "--layout '*/*/{contestant}'", "ana=200 bob=50"},
    {"2:r1/ana/twice.py 1:r1/bob/twice.py 0:r2/cip/twice.py", ONE, "--layout '*/{contestant}'",
     "ana=100 bob=50 cip=0"},
    {"2:r1/ana/twice.py 1:r1/bob/twice.py 0:r1/twice.py", ONE, "--layout '*/{contestant}'",
     "ana=100 bob=50 twice=0"},
    {"2:ana/Desktop/twice.py 1:bob/twice.py", ONE, "--layout '{contestant}'", "ana=100 bob=50"},
    {"2:ana_twice.py 1:ana_again.py", TWO, "--layout '{contestant}_{problem}'", "ana=150"},
    {"2:twice-ana/main.py 1:again-ana/main.py", TWO, "--layout '{problem}-{contestant}'",
     "ana=150"},
    {DAYS_AND_LABS, TWO "/day1 --submissions in/day2/", "--layout '*/{contestant}'",
     "ana=200 dan=150 bob=100 cip=50"},
    {"2:day1/01/twice.py 1:day1/02/twice.py 2:day2/01/again.py 0:day2/03/again.py",
     TWO "/day1 --submissions in/day2", "--layout '{contestant}'", "01=200 02=50 03=0"},
    /* The folder of class 9 is not pupil 9's. */
    {"2:9/1/twice.py 1:11/9/again.py", "printf 'id\\n1\\n9\\n' >r.csv && " TWO " --roster r.csv",
     "--layout '*/{contestant}'", "1=100 9=50"},
    {"2:9/7.py 1:9/8.py 0:10/9.py", "printf 'id\\n7\\n8\\n9\\n' >r.csv && " ONE " --roster r.csv",
     "--layout '*/{contestant}'", "7=100 8=50 9=0"},
};

START_TEST(a_shape_that_is_not_plain_prints_the_layout_that_settles_it)
{
    put_programs(unsure[_i].files);
    assert_contains(sh_expect(2, "%s", unsure[_i].command).err, unsure[_i].advice);
    sh_ok("test ! -e out && %s %s", unsure[_i].command, unsure[_i].advice);
    ck_assert_str_eq(totals(), unsure[_i].totals);
}

/* `shown` is in scoreboard.json. */
static const struct {
    const char *files, *command, *totals, *shown;
} rankings[] = {
    {"2:a/ana/twice.py 1:a/bob/twice.py 0:b/cip/twice.py",
     "(cd in && zip -qr ../a.zip a) && " ONE "/b --submissions a.zip", "ana=100 bob=50 cip=0",
     "\"a.zip/a/bob/twice.py\""},
    {DAYS_AND_LABS,
     "printf 'format: 1\\nproblems: [twice, again]\\nsubmissions: [in/day1, in/day2]\\n"
     "layout: \"*/{contestant}/{problem}.*\"\\n' >c.yaml && assize grade c.yaml -o out",
     "ana=200 dan=150 bob=100 cip=50", "\"day1/lab1/ana/twice.py\""},
    {"2:ana/twice/main.py 2:ana/twice/twice.py", ONE, "ana=100", "passed over ana/twice/twice.py"},
    {"2:ana_twice.py 1:ana_AGAIN.py 1:b_c_twice.py 2:list.py",
     TWO " --layout '{contestant}_{problem}.*'", "ana=150 b_c=50",
     "ignored list.py: it does not fit the layout"},
    {"0:ana/twice.py 2:ana/final/twice.py 2:bob/twice.py", ONE " --layout '{contestant}\\final/'",
     "ana=100 bob=0", "ignored bob/twice.py: not what the layout names"},

    /* The roster says who exists. */
    {DAYS_AND_LABS " 2:day2/lab2/ANA/notes.py",
     "printf 'id\\nana\\nbob\\ncip\\ndan\\n' >r.csv && " TWO " --roster r.csv",
     "ana=200 dan=150 bob=100 cip=50", "\"day2/lab1/dan/again.py\""},
    {BY_PROBLEM, "printf 'id\\nana\\nbob\\n' >r.csv && " TWO " --roster r.csv", "ana=200 bob=50",
     "\"again/ana/main.py\""},
    {CLASSES,
     "printf 'id\\nclass9/01\\nclass9/02\\nclass10/01\\nclass10/02\\n' >r.csv && " TWO
     " --roster r.csv",
     "class9/01=100 class9/02=50 class10/01=50 class10/02=0", "\"class10/01/again.py\""},
    {"2:final/A1/twice.py 2:backup/A1/twice.py 1:final/A2/Desktop/twice.py",
     "printf 'id\\nA1\\nA2\\n' >r.csv && " ONE " --roster r.csv", "A1=100 A2=50",
     "passed over final/A1/twice.py"},

    /* Zips. */
    {"2:ana/twice.py 1:ana/again.py 1:bob/twice.py 0:cip/twice.py",
     "(cd in && zip -qrm ana.zip ana && zip -qjm bob.zip bob/* && rmdir bob) && " TWO,
     "ana=150 bob=50 cip=0", "\"bob.zip/twice.py\""},
    {"2:ana/twice.py 1:bob/twice.py",
     "(cd in && zip -qrm ana.zip ana) && zip -qrm all.zip in && mv all.zip in && " ONE,
     "ana=100 bob=50", "\"ana.zip/ana/twice.py\""},
    {"2:ana/main.py 0:ana/twice.py 1:bob/twice.py 0:cip/twice.py",
     "(cd in && zip -qm ana/old.zip ana/twice.py) && zip -q in/tests.zip twice/* && " ONE,
     "ana=100 bob=50 cip=0", "ignored tests.zip: it holds no program"},
    {"0:ana/twice.py 2:ana/b/final.py",
     "(cd in && zip -qrm ana.zip ana) && printf 'format: 1\\nproblems: [twice]\\nsubmissions: "
     "[in]\\nrulings: [{contestant: ana, problem: twice, file: in/ana.zip/ana/b/final.py, reason: "
     "asked}]\\n' >c.yaml && assize grade ./c.yaml -o out",
     "ana=100", "\"in/ana.zip/ana/b/final.py\""},

    /* Moodle. */
    {"'2:Ana Pop_11" MOODLE "_/twice.py' '1:Ana Pop_11" MOODLE "_/again.py' "
     "'0:Ana Pop_11_assignsubmission_onlinetext_/onlinetext.html' '1:Bob_12" MOODLE "/twice.py'",
     "(cd in && zip -qrm ../m.zip .) && assize grade twice again -o out --submissions m.zip",
     "Ana Pop=150 Bob=50", "\"Bob_12" MOODLE "/twice.py\""},
    {"'2:Ana Pop_11" MOODLE "_twice.py' '1:Ana Pop_11" MOODLE "_again.py' "
     "1:Bob_12" MOODLE "_twice.py 0:Bob_13" MOODLE "_twice.py",
     TWO, "Ana Pop=150 Bob_12=50 Bob_13=0", "took Bob_12 and Bob_13 for two contestants"},
    {"2:main.py 1:Bob_12" MOODLE "_my_try.py",
     "(cd in && zip -qm Ana_11" MOODLE "_work.zip main.py) && " ONE, "Ana=100 Bob=50",
     "\"Ana_11" MOODLE "_work.zip/main.py\""},
    {"2:twice/Ana_11" MOODLE "_main.py 1:twice/Bob_12" MOODLE "_a.py 1:again/Ana_31" MOODLE "/b.py",
     "(cd in && zip -qjm twice.zip twice/* && rmdir twice) && " TWO
     " --layout '{problem}/{contestant}'",
     "Ana=150 Bob=50", "\"twice.zip/Bob_12" MOODLE "_a.py\""},
};

START_TEST(the_right_people_are_ranked)
{
    put_programs(rankings[_i].files);
    sh_ok("%s", rankings[_i].command);
    ck_assert_str_eq(totals(), rankings[_i].totals);
    assert_contains(get_file("out/scoreboard.json"), rankings[_i].shown);
    sh_expect(1, "grep -rE 'assize-[[:alnum:]]{6}/' out");
}

#define BY_FILE "assize grade c.yaml -o out"
/* Adds the first ruling that was printed with this text. */
#define RULE(text) "(echo rulings:; grep -m1 -e '- {.*" text "' err) >>c.yaml"

/* `before` makes r.csv, if anything. The status is 1 until `remedy` has run. */
static const struct {
    const char *files, *before, *totals, *message, *remedy, *settled;
} toss_ups[] = {
    {"2:final/A1/twice.py \"1:Ana's backup/A1/twice.py\" 1:final/A2/twice.py",
     "printf 'id\\nA1\\nA2'", "A2=50 A1=?", "2 different files are equally good", RULE("backup"),
     "A1=50 A2=50"},
    {"2:ana/twice/main.py 1:ana/twice/twice.py 1:bob/twice.py", "(cd in; zip -qrm ana.zip ana)",
     "bob=50 ana=?", "file: 'in/ana.zip/ana/twice/main.py'", RULE("main"), "ana=100 bob=50"},
    {"2:A1/twice.py 2:A2.rar", "printf 'id\\nA1\\nA2'", "A1=100 A2=?",
     "A2.rar is an archive that assize does not open", "rm in/A2.rar && cp -r in/A1 in/A2",
     "A1=100 A2=100"},
    {"2:A1/twice.py 2:lab.7z", "printf 'id\\nA1\\nA2'", "A1=100 lab=?", "lab.7z is an archive",
     "rm in/lab.7z && mkdir in/lab && cp -r in/A1 in/lab/A2", "A1=100 A2=100"},
    {"2:ana/twice.py 1:bob/twice.py 1:bob/again.py",
     "(cd in; ln -s x bob/link; zip -qyrm bob.zip bob)", "ana=100 bob=?",
     "bob.zip cannot be unpacked: bob/link: it is a link",
     "(echo rulings:; grep -e '- {' err) >>c.yaml", "ana=100 bob=0"},
    {"2:A1/twice.py '1:A3 Dan/twice.py'", "printf 'id,aliases\\nA1\\nA3'", "A1=100 A3=? A3 Dan=50",
     "put 'A3 Dan' in a column 'aliases' on line 3 of", "echo ,A3 Dan >>r.csv", "A1=100 A3=50"},
    {"2:A1/twice.py '1:Ilinca Bălan_7" MOODLE "/twice.py'",
     "printf 'id,name,alias\\nA1\\nA2,Balan Ilinca'", "A1=100 A2=? Ilinca Bălan=50",
     "may be theirs", "echo ,Ilinca Bălan >>r.csv", "A1=100 A2=50"},
    {"2:A1/twice.py '1:A1 (2)/again.py'", "printf 'id\\nA1'", "A1=? A1 (2)=50", "may be theirs",
     "printf '\\nA1 (2)' >>r.csv", "A1=100 A1 (2)=50"},
};

START_TEST(nobody_is_scored_by_a_toss_up)
{
    put_programs(toss_ups[_i].files);
    put_file("c.yaml", "format: 1\nproblems: [twice, {path: again, unanswered: "
                       "true}]\nsubmissions: in\nstatus: final\n");
    sh_ok("%s >r.csv && if test -s r.csv; then echo 'roster: r.csv' >>c.yaml; fi",
          toss_ups[_i].before);
    sh_expect(1, BY_FILE " 2>err");
    ck_assert_str_eq(totals(), toss_ups[_i].totals);
    assert_contains(get_file("err"), toss_ups[_i].message);
    assert_contains(get_file("err"), "THE RANKING IS PROVISIONAL");
    assert_contains(get_file("out/index.html"), "wait for the committee");
    assert_contains(get_file("out/public/index.html"), "provisional");
    assert_contains(get_file("out/scoreboard.csv"), ",?,");
    ck_assert(json_is_false(json_at(scoreboard(), "complete")));
    sh_expect(1, "grep -rE 'aliases|rulings:' out/public out/handout");
    sh_ok("%s && " BY_FILE, toss_ups[_i].remedy);
    ck_assert_str_eq(totals(), toss_ups[_i].settled);
    ck_assert(json_is_true(json_at(scoreboard(), "complete")));
}

START_TEST(namesakes_in_two_assignments_are_joined_by_aliases)
{
    put_programs("2:twice/Ana_11" MOODLE "/a.py 1:twice/Ana_12" MOODLE "/a.py "
                 "0:again/Ana_21" MOODLE "/a.py 2:again/Ana_22" MOODLE "/a.py");
    assert_contains(sh_expect(2, TWO " --layout '{problem}/{contestant}'").err,
                    "id,aliases\n  C01,Ana_21|Ana_NUMBER");
    put_file("r.csv", "id,aliases\nAna_11,Ana_11|Ana_22\nother,Ana_12|Ana_21\n");
    sh_ok(TWO " --layout '{problem}/{contestant}' --roster r.csv");
    ck_assert_str_eq(totals(), "Ana_11=200 other=50");
}

static const struct {
    const char *code_page, *bytes, *name;
} local_names[] = {
    {"CP852", "\\270tefan", "Ştefan"},
    {"CP866", "\\200\\255\\357", "Аня"},
    /* The last byte is a backslash. */
    {"GBK", "\\321\\247\\225\\134", "学昞"},
};

START_TEST(a_zip_of_names_in_a_code_page_needs_that_stated)
{
    put_programs("2:ana/twice.py 1:bob/twice.py");
    AUTO_FREE char *wanted = xformat("%s=100 bob=50", local_names[_i].name);
    sh_ok("cd in && mv ana \"$(printf '%s')\" && LC_ALL=C zip -qr ../in.zip .",
          local_names[_i].bytes);
    assert_contains(sh_expect(2, ONE ".zip").err, "are not in UTF-8, so give the code page");
    assert_contains(sh_expect(2, ONE ".zip --zip-code-page nope").err, "'nope' is not a code page");
    sh_ok("printf 'format: 1\\nproblems: [twice]\\nsubmissions: in.zip\\nzip_code_page: %s' "
          ">c.yaml && "
          "assize grade c.yaml -o by-file && " ONE ".zip --zip-code-page %s && "
          "cmp by-file/scoreboard.csv out/scoreboard.csv",
          local_names[_i].code_page, local_names[_i].code_page);
    ck_assert_str_eq(totals(), wanted);
}

static const struct {
    const char *arguments, *why;
} mistakes[] = {
    {"--layout '*/{problem}.*'", "it needs {contestant}"},
    {"--layout '{pupil}'", "only {contestant} and {problem} go in braces"},
    {"--layout '**/{contestant}'", "write */ for each folder"},
    {"--layout '../{contestant}'", "a path within the folder"},
    {"--layout '{contestant}/{problem}/{problem}.*'", "it has {problem} twice"},
    {"--layout '*a*b*c{contestant}'", "past the limit"},
    {"--layout 'room*/{contestant}'", "ignored lab: it does not fit the layout"},
    {"--layout '{contestant}/{problem}.*'", "ignored lab/ana/twice.py: not what the layout names"},
    {"--layout '*/{contestant}' --submissions packed",
     "lab.rar is an archive that assize does not"},
    {"--submissions ./in", "given twice"},
    {"--submissions nowhere", "nowhere: No such file"},
};

START_TEST(a_mistaken_layout_or_folder_is_refused)
{
    put_programs("2:lab/ana/twice.py");
    put_file("packed/lab.rar", "Rar!");
    assert_contains(sh_expect(2, ONE " %s", mistakes[_i].arguments).err, mistakes[_i].why);
}

#define READ_AND_TWICE                                                                             \
    "#include <stdio.h>\nint main() { int n; return scanf(\"%d\", &n) < 1 || "                     \
    "printf(\"%d\\n\", twice(n)) < 1; }\n"
#define TWICE "int twice(int n) { return 2 * n; }\n"

/* The files lie in in/ana/. */
static const struct {
    const char *compiler, *files[3][2];
} projects[] = {
    {"g++", {{"main.cpp", "#include \"util.h\"\n" READ_AND_TWICE}, {"util.h", TWICE}}},
    {"gcc",
     {{"twice/main.c", "#include \"lib/util.h\"\n" READ_AND_TWICE},
      {"twice/lib/util.h", "int twice(int n);\n"},
      {"twice/lib/util.c", TWICE}}},
    {"gcc", {{"main.c", "int twice(int n);\n" READ_AND_TWICE}, {"sums.c", TWICE}}},
    {"fpc",
     {{"main.pas", "uses\n  util;\nvar n: longint;\nbegin read(n); writeln(twice(n)) end.\n"},
      {"util.pas", "unit util; interface function twice(n: longint): longint; implementation\n"
                   "function twice(n: longint): longint; begin twice := 2 * n end; end.\n"}}},
    {"python3",
     {{"main.py", "from util import twice\nprint(twice(int(input())))\n"},
      {"util.py", "def twice(n):\n    return 2 * n\n"}}},
    /* These compile only from their chief source. */
    {"gcc", {{"main.c", "#include \"util.c\"\n" READ_AND_TWICE}, {"util.c", TWICE}}},
    {"gcc", {{"main.c", TWICE READ_AND_TWICE}, {"draft.c", "for (;;)\n"}}},
    {"python3",
     {{"twice/main.py", "from math import gcd\nprint(2 * int(input()))\n"},
      {"twice/gcd.py", "def gcd(a,\n"}}},
    {"javac",
     {{"twice/Main.java", "class Pair { int n = new java.util.Scanner(System.in).nextInt(); }\n"
                          "public class Main { public static void main(String[] args) {\n"
                          "System.out.println(2 * new Pair().n); } }\n"},
      {"twice/Pair.java", "class Pair {}\n"}}},
};

START_TEST(a_project_gets_in_grade_what_it_gets_in_judge)
{
    need_program(projects[_i].compiler);
    put_doubling_pack("twice", "twice", 2, "");
    for (size_t i = 0; i < COUNT_OF(projects->files) && projects[_i].files[i][0]; i++) {
        AUTO_FREE char *path = path_join("in/ana", projects[_i].files[i][0]);
        put_file(path, projects[_i].files[i][1]);
    }
    sh_ok("assize judge twice in/ana && " ONE);
    ck_assert_str_eq(totals(), "ana=100");
}

START_TEST(a_project_takes_only_what_it_needs)
{
    put_doubling_pack("twice", "twice", 2, "");
    put_file("in/ana/twice.c", "#include \"util.h\"\nint mod, notes;\n" READ_AND_TWICE);
    put_file("in/ana/util.h", TWICE);
    put_file("in/ana/brute.c", TWICE READ_AND_TWICE);
    put_file("in/ana/notes.c", "to do\n");
    sh_ok("cd in && mkdir bob && cp ana/twice.c bob && ln -s ../ana/util.h bob && "
          "for f in twice.c util.h; do cp ana/$f Cip_3" MOODLE "_$f; done");
    assert_contains(sh_ok(ONE).err, "graded ana/twice.c with util.h for twice");
    ck_assert_str_eq(totals(), "ana=100 Cip=100 bob=0");
    sh_ok("echo 'int twice(int n) { return 2; }' >in/ana/util.h && " ONE);
    ck_assert_str_eq(totals(), "Cip=100 ana=50 bob=0");
}

START_TEST(a_header_past_the_limit_is_no_judge_error)
{
    put_doubling_pack("twice", "twice", 2, "");
    put_file("in/ana/twice.c", "#include \"util.h\"\n" READ_AND_TWICE);
    sh_ok("truncate -s 17M in/ana/util.h && " ONE);
    ck_assert_str_eq(totals(), "ana=0");
    assert_contains(sh_expect(1, "assize judge twice in/ana").out, "util.h is larger than");
}

START_TEST(answers_are_found_by_a_layout_and_in_zips)
{
    put_doubling_pack("twice", "twice", 2, "type: output-only\n");
    put_doubling_pack("again", "again", 2, "");
    put_file("in/twice/ana/t1.out", "2\n");
    put_solution("in/again/ana", 2, 0);
    sh_ok("zip -qj in/twice/bob.zip in/twice/ana/* && " TWO " --layout '{problem}/{contestant}'");
    ck_assert_str_eq(totals(), "ana=150 bob=50");
    put_file("round.yaml", "format: 1\nproblems: [twice, {path: again, unanswered: true}]\n");
    sh_ok("mkdir z && cp in/twice/bob.zip twice.zip && zip -q z/bob.zip twice.zip && "
          "(cd in && mv twice/ana/* twice && zip -q ../z/ana.zip twice/t1.out) && "
          "rm -r out && assize grade round.yaml --submissions z -o out");
    ck_assert_str_eq(totals(), "ana=50 bob=50");
}

SUITE(contest_layout)
{
    ADD_TABLE_TEST(tests, a_shape_that_is_not_plain_prints_the_layout_that_settles_it, unsure);
    ADD_TABLE_TEST(tests, the_right_people_are_ranked, rankings);
    ADD_TABLE_TEST(tests, nobody_is_scored_by_a_toss_up, toss_ups);
    tcase_add_test(tests, namesakes_in_two_assignments_are_joined_by_aliases);
    ADD_TABLE_TEST(tests, a_zip_of_names_in_a_code_page_needs_that_stated, local_names);
    ADD_TABLE_TEST(tests, a_mistaken_layout_or_folder_is_refused, mistakes);
    ADD_TABLE_TEST(tests, a_project_gets_in_grade_what_it_gets_in_judge, projects);
    tcase_add_test(tests, a_project_takes_only_what_it_needs);
    tcase_add_test(tests, a_header_past_the_limit_is_no_judge_error);
    tcase_add_test(tests, answers_are_found_by_a_layout_and_in_zips);
}
