#include "tests/contest/fixture.h"

#include "core/file.h"

#define WITH_ROSTER GRADE " --roster roster.csv"
#define HEADER "\xEF\xBB\xBFrank,contestant,twice,total,name,school,class,status\r\n"

static const char *const rosters[] = {
    "id,name,school,class\npupil-1,Ană Pop,\"No 1, Iași\",9\npupil-2,Dan,,9\n",
    "\xEF\xBB\xBFID;Name;School;Class\r\npupil-1;Ană Pop;No 1, Iași;9\r\npupil-2;Dan;;9",
    "class\tschool\tname\tid\r9\tNo 1, Iași\tAnă Pop\tpupil-1\r9\t\tDan\tpupil-2\r",
    "County round, day 1;;;\n;;;\n\nid;name;school;class\n;;;\npupil-1;Ană Pop;No 1, Iași;9\n\n"
    "id;name;school;class\npupil-2;Dan;;9\n;;;\n",
    "id,name,school,class\npupil-1,Ană Pop,\"No 1, Iași\",9.0\npupil-2,Dan,,9\nTotal,,,18\n",
    "sep=;\n \"id\" ; name ;school;class;;\nPUPIL-1\xC2\xA0;\"Ană\n Pop\";No 1, Iași; 9 ;4;\n"
    "pupil-2;Dan;;9\n",
    "Cod;Nume;Școala;Clasa\npupil-1;Ană Pop;No 1, Iași;9\nCod;Nume;Școala;Clasa\npupil-2;Dan;;9\n",
    "ID,NUMELE,Prenumele,ŞCOALA,CLASA\npupil-1,Ană,Pop,\"No 1, Iași\",9\npupil-2,Dan,,,9\n",
    "id;Nume şi prenume;Unitatea de învățământ;clasă\npupil-1;Ană Pop;No 1, Iași;9\npupil-2;Dan;;9",
};

START_TEST(a_roster_reads_alike_however_it_was_saved)
{
    put_contest(2);
    put_file("roster.csv", rosters[_i]);
    assert_contains(sh_ok(WITH_ROSTER).out,
                    "   2  pupil-1     Ană Pop  No 1, Iași      25      25");
    ck_assert_str_eq(get_file("out/scoreboard.csv"),
                     HEADER "1,pupil-2,50,50,Dan,,9,\r\n"
                            "2,pupil-1,25,25,Ană Pop,\"No 1, Iași\",9,\r\n");
}

static const struct {
    const char *text, *message;
} bad_rosters[] = {
    {"id,name\npupil-1,Ana\npupil-2,\xAAtefan\n", "roster.csv:3: this is not UTF-8; save it as"},
    {"PK\3\4", "a spreadsheet's own file"},
    {"code,name\npupil-1,Ana\n", "no column headed 'id'"},
    {"", "no column headed 'id'"},
    {"id,name\n,\n", "lists nobody"},
    {"id,name,Name\n", "roster.csv:1: two columns are headed 'Name'"},
    {"id\nȘtefan\nşTEFAN\n", "roster.csv:3: the id 'şTEFAN' is on line 2 too"},
    {"id,aliases\npupil-1,x\npupil-2,y|X\n", "roster.csv:3: the alias 'X' is on line 2 too"},
    {"id,name\npupil-1,A\n\nPupil-1,B\n", "roster.csv:4: the id 'Pupil-1' is on line 2 too"},
    {"id,name\npupil-1,\"A\nB\"\n,Ana\n", "roster.csv:4: this row has no id"},
    {"id,name,class\npupil-1,Pop, Ana,9\n", "roster.csv:2: this row has 4 cells"},
    {"id,name\npupil-1,\"Ana\npupil-2,Dan\n", "roster.csv:2: a cell opens with a quote"},
    {"id,school\npupil-1,\"Unirea\" school\npupil-2,\"No 1\"\n", "roster.csv:2: a cell opens with"},
    {"id\nC01\n", "nobody in roster.csv handed anything in"},
};

START_TEST(a_bad_roster_is_refused_with_its_line)
{
    put_contest(1);
    put_file("roster.csv", bad_rosters[_i].text);
    assert_contains(sh_expect(2, WITH_ROSTER).err, bad_rosters[_i].message);
    ck_assert(!is_folder("out"));
}

START_TEST(absentees_and_unknown_ids_are_listed_and_not_ranked)
{
    put_contest(3);
    put_file("roster.csv", "id,name\npupil-1,Ana\npupil-4,Ion\npupil-2,Dan\n");
    struct outcome outcome = sh_ok(WITH_ROSTER);
    assert_contains(outcome.out, "Not ranked:\n  pupil-3: not in roster, total 75\n");
    assert_contains(outcome.out, "Absent:\n  pupil-4 (Ion)\n");
    ck_assert_str_eq(get_file("out/scoreboard.csv"),
                     HEADER "1,pupil-2,50,50,Dan,,,\r\n2,pupil-1,25,25,Ana,,,\r\n"
                            ",pupil-3,75,75,,,,not in roster\r\n,pupil-4,,,Ion,,,absent\r\n");
    ck_assert_str_eq(text_at(scoreboard(), "absent.0.name"), "Ion");
    ck_assert(json_is_null(json_at(scoreboard(), "contestants.2.rank")));
    assert_contains(sh_expect(2, GRADE).err, "was last graded with --roster");
}

START_TEST(an_id_that_lost_its_zeros_is_not_absent)
{
    put_contest(2);
    put_file("roster.csv", "id\npupil-1\npupil-02\n");
    assert_contains(sh_expect(1, WITH_ROSTER).err, "put 'pupil-2' in a column 'aliases' on line 3");
    assert_contains(get_file("out/scoreboard.csv"), ",pupil-02,?,incomplete,");
}

START_TEST(roster_text_stays_text)
{
    put_contest(1);
    put_file("roster.csv", "id,name,school,class\npupil-1,=1+1,a;@b\x1B[2J,-9\n+2,\t=x,,-9\n");
    struct outcome outcome = sh_ok(WITH_ROSTER);
    assert_contains(outcome.out, "a;@b\\x1b[2J");
    assert_lacks(outcome.out, "\x1B");
    ck_assert_str_eq(get_file("out/scoreboard.csv"),
                     HEADER "1,pupil-1,25,25,'=1+1,\"a;'@b\\x1b[2J\",'-9,\r\n"
                            ",'+2,,,'=x,,'-9,absent\r\n");
}

START_TEST(ids_match_in_any_case_and_composition_and_by_an_alias)
{
    put_contest(0);
    put_solution("class/Ștefania Rău/twice", 4, 0);
    put_solution("class/Ștefan Țicu/twice", 3, 0);
    put_solution("class/Ba\u0306lan/twice", 2, 0);
    put_solution("class/Pop Ana/twice", 1, 0);
    put_solution("class/Rau/twice", 0, 0);
    put_file("roster.csv", "id,aliases\nȘTEFANIA RĂU\nŞtefan Ţicu\nBălan\nC07,ana | pop ana\n"
                           "Rau\nRău\n");
    sh_ok(WITH_ROSTER);
    ck_assert_str_eq(get_file("out/scoreboard.csv"),
                     HEADER "1,Ștefania Rău,100,100,,,,\r\n2,Ștefan Țicu,75,75,,,,\r\n"
                            "3,Ba\u0306lan,50,50,,,,\r\n4,C07,25,25,,,,\r\n5,Rau,0,0,,,,\r\n"
                            ",Rău,,,,,,absent\r\n");
}

START_TEST(columns_are_named_and_the_others_are_copied_but_never_public)
{
    put_contest(1);
    put_file("roster.csv", "ID number,Last name,Email address,Group,Status\n"
                           "pupil-1,Pop,secret@example.org,9,=secret\npupil-2,Ion,,10\n");
    assert_contains(sh_expect(2, WITH_ROSTER).err, "roster: {file: FILE, columns: {id: HEADING");
    put_file("c.yaml",
             "format: 1\nproblems: [pack]\nsubmissions: class\nroster: {file: roster.csv, "
             "columns: {id: id NUMBER, name: Last name, class: Group}}\n");
    sh_ok("assize grade c.yaml -o out");
    ck_assert_str_eq(get_file("out/scoreboard.csv"),
                     "\xEF\xBB\xBFrank,contestant,twice,total,name,school,class,status,"
                     "Email address,roster Status\r\n"
                     "1,pupil-1,25,25,Pop,,9,,secret@example.org,'=secret\r\n"
                     ",pupil-2,,,Ion,,10,absent,,\r\n");
    assert_contains(get_file("out/handout.csv"), ",page,Email address,roster Status\r\n");
    assert_contains(get_file("out/handout.csv"), ".html,secret@example.org,'=secret\r\n");
    sh_expect(1, "grep -rE 'secret@|=secret|Email address' out/public out/handout");
    edit_file("c.yaml", "Group", "Grup");
    assert_contains(sh_expect(2, "assize grade c.yaml -o out").err,
                    "roster.csv:1: no column is headed 'Grup'");
}

START_TEST(renaming_is_no_score_change)
{
    put_contest(2);
    put_file("roster.csv", "id,name\npupil-1,Ana\npupil-2,Dan\n");
    sh_ok(WITH_ROSTER " && sed -i 's/Ana/Ioana/; s/pupil-2/C02/' roster.csv");
    struct outcome again = sh_ok("mv class/pupil-2 class/C02 && " WITH_ROSTER);
    assert_contains(again.out, "Ioana");
    assert_contains(again.err, "took C02 for the new name of pupil-2");
    ck_assert_int_eq(json_array_size(json_at(scoreboard(), "changes")), 0);
    ck_assert(!is_folder("out/earlier"));
}

START_TEST(each_class_is_ranked_on_its_own_problems)
{
    put_contest(4);
    put_doubling_pack("other", "again", 2, "");
    put_solution("class/pupil-1/again", 2, 0);
    put_solution("class/pupil-3/again", 1, 0);
    put_file("roster.csv", "id,class\npupil-1,9a\npupil-2,9A\npupil-3,10\npupil-4,10\n");
    put_file("round.yml", "format: 1\ntitle: Round\nproblems: [pack, other]\nbonus: 10\n"
                          "classes: {9A: [pack], 10: [twice, again]}\n"
                          "submissions: class\nroster: roster.csv\n");
    struct outcome outcome = sh_ok("mkdir away && cd away && assize grade ../round.yml -o ../out");
    assert_contains(outcome.out, "Round\n\nClass 9A\nrank  contestant   twice   total\n");
    assert_contains(outcome.err, "again is not a problem of class 9A");
    assert_contains(get_file("out/scoreboard.csv"),
                    "1,pupil-2,60,,60,,,9A,\r\n2,pupil-1,35,,35,,,9A,\r\n"
                    "1,pupil-3,85,60,145,,,10,\r\n2,pupil-4,110,,110,,,10,\r\n");
    ck_assert_double_eq(number_at(scoreboard(), "classes.1.max_score"), 220);
    edit_file("roster.csv", "4,10", "4,11");
    assert_contains(sh_expect(2, "assize grade round.yml -o out").err,
                    "roster.csv:5: pupil-4 is in class '11', and the classes of round.yml are");
}

START_TEST(another_class_in_a_used_folder_loses_nothing)
{
    put_contest(2);
    put_solution("second/zed/twice", 4, 9);
    sh_ok(GRADE " && cp -r out first");
    assert_contains(sh_ok("assize grade pack --submissions second -o out").err,
                    "(pupil-2, pupil-1); its scoreboard and pages are kept in out/earlier/1");
    sh_ok("diff -r -x journal -x .assize-grade first out/earlier/1");
    assert_lacks(sh_ok("assize grade pack --submissions second -o out").err, "earlier");
}

START_TEST(another_class_with_the_same_ids_loses_nothing)
{
    put_contest(2);
    put_solution("second/pupil-1/twice", 4, 8);
    put_solution("second/pupil-2/twice", 4, 9);
    sh_ok(GRADE " && cp -r out first");
    assert_contains(sh_ok("assize grade pack --submissions second -o out").err, "out/earlier/1");
    sh_ok("diff -r first/contestants out/earlier/1/contestants");
}

SUITE(contest_roster)
{
    tcase_add_test(tests, another_class_with_the_same_ids_loses_nothing);
    ADD_TABLE_TEST(tests, a_roster_reads_alike_however_it_was_saved, rosters);
    ADD_TABLE_TEST(tests, a_bad_roster_is_refused_with_its_line, bad_rosters);
    tcase_add_test(tests, absentees_and_unknown_ids_are_listed_and_not_ranked);
    tcase_add_test(tests, ids_match_in_any_case_and_composition_and_by_an_alias);
    tcase_add_test(tests, columns_are_named_and_the_others_are_copied_but_never_public);
    tcase_add_test(tests, an_id_that_lost_its_zeros_is_not_absent);
    tcase_add_test(tests, roster_text_stays_text);
    tcase_add_test(tests, renaming_is_no_score_change);
    tcase_add_test(tests, each_class_is_ranked_on_its_own_problems);
    tcase_add_test(tests, another_class_in_a_used_folder_loses_nothing);
}
