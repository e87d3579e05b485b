#include "tests/judge/fixture.h"

#include "judge/build/build.h"

#include <stdlib.h>
#include <unistd.h>

/* Most tests use C and a small header, which is quick. Unlike a real one, it can tell that it was
 * precompiled: the main file then had another name. */
#define SMALL_HEADER(number)                                                                       \
    "#ifndef SMALL\n#define SMALL\n#include <stdio.h>\n"                                           \
    "static const char main_file[] = __BASE_FILE__;\nenum { NUMBER = " #number " };\n#endif\n"
#define INCLUDE "#include <small.h>\n"
#define TELL                                                                                       \
    "int main(void) { printf(\"%s%d\", *main_file == 'h' ? \"with\" : \"without\", NUMBER); }\n"

enum { ENOUGH = 5 }; /* for one job */

static void use_own_folders(void)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    setenv("XDG_CACHE_HOME", here, 1);
    setenv("XDG_CONFIG_HOME", here, 1);
}

static void install_small_toolchain(void)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *table =
        xformat("c:\n  compile: %s/tool/bin/cc -DDIALECT=1 -o program {sources}\n"
                "  fallback: %s/tool/bin/cc -DDIALECT=2 -o program {sources}\n"
                "  precompile: [small.h]\n",
                here, here);
    AUTO_FREE char *compiler =
        xformat("#!/bin/sh\nexec gcc -isystem %s/tool/include \"$@\"\n", here);
    use_own_folders();
    put_file("assize/languages.yaml", table);
    put_file("tool/bin/cc", compiler);
    put_file("tool/include/small.h", SMALL_HEADER(1));
    sh_ok("chmod +x tool/bin/cc");
    put_pack(ROOMY_TIME, 1, "\n", "with1\n");
}

static int count_headers(void)
{
    return atoi(sh_ok("find assize -name '*.gch' | wc -l").out);
}

/* Sources that no earlier call has built. Returns the report. */
static const char *judge_new(int count, const char *text, const char *options)
{
    static int serial;
    sh_ok("rm -rf class");
    for (int i = 0; i < count; i++) {
        AUTO_FREE char *path = xformat("class/%d/task.c", i);
        AUTO_FREE char *source = xformat("%s// %d\n", text, serial++);
        put_file(path, source);
    }
    return sh("assize judge pack -j1 --json %s class/*/task.c", options).out;
}

static void assert_prints(const char *text, const char *options, const char *output)
{
    put_pack(ROOMY_TIME, 1, "\n", output);
    assert_verdict(parse_json(judge_new(1, text, options)), "AC", "");
}

static void precompile_small_header(void)
{
    install_small_toolchain();
    assert_lacks(judge_new(ENOUGH, INCLUDE TELL, ""), "\"WA\"");
    ck_assert_int_eq(count_headers(), 1);
}

START_TEST(is_made_only_when_it_will_be_repaid)
{
    install_small_toolchain();
    judge_new(ENOUGH - 1, INCLUDE TELL, "");
    assert_prints(INCLUDE TELL, "", "without1");
    judge_new(ENOUGH - 1, INCLUDE TELL, "");
    /* Sources that are already built do not count. */
    put_file("class/new/task.c", INCLUDE TELL);
    sh("assize judge pack -j1 class/*/task.c");
    ck_assert_int_eq(count_headers(), 0);

    sh_ok("for source in class/*/task.c; do echo '// edited' $source >>$source; done");
    sh_ok("assize grade pack --submissions class -o out -j1");
    ck_assert_int_eq(count_headers(), 1);
    assert_prints(INCLUDE TELL, "", "with1");
}

START_TEST(serves_only_a_source_that_starts_with_it)
{
    precompile_small_header();
    assert_prints("\xEF\xBB\xBF// mine\r\n/* a\\\n*/\n # include\"small.h\"\r\n" TELL, "", "with1");
    assert_prints(INCLUDE INCLUDE TELL, "", "with1");
    assert_prints("#define UNRELATED\n" INCLUDE TELL, "", "without1");
    assert_prints("#pragma pack(1)\n" INCLUDE TELL, "", "without1");
    assert_prints("/* *\\\n/\n#pragma pack(1)\n// */\n" INCLUDE TELL, "", "without1");
    assert_prints(INCLUDE TELL, "--define OTHER", "without1");
    put_file("folder/main.c", "#include \"small.h\"\n" TELL);
    put_file("folder/small.h", SMALL_HEADER(2));
    put_pack(ROOMY_TIME, 1, "\n", "without2");
    assert_verdict(judged("folder"), "AC", "");
}

START_TEST(a_refusal_has_the_same_words)
{
    const char *clash = INCLUDE "int NUMBER;\n";
    precompile_small_header();
    const char *with = text_at(parse_json(judge_new(1, clash, "")), "message");
    sh_ok("rm -r assize/builds");
    assert_contains(with, "In file included from submission.c:1");
    ck_assert_str_eq(with, text_at(parse_json(judge_new(1, clash, "")), "message"));
}

START_TEST(the_fallback_gets_its_own)
{
    const char *newer = INCLUDE "_Static_assert(DIALECT == 2, \"\");\n" TELL;
    precompile_small_header();
    assert_prints(newer, "", "without1");
    judge_new(ENOUGH + 1, newer, "");
    ck_assert_int_eq(count_headers(), 2);
    assert_prints(newer, "", "with1");
}

static const struct {
    const char *change, *without, *with;
} changes[] = {
    {"echo '# newer' >>tool/bin/cc", "without1", "with1"},
    {"sed -i 's/= 1/= 2/' tool/include/small.h", "without2", "with2"},
    {"truncate -s 5000 assize/builds/*/small.h.gch", "without1", "with1"},
    {"sed -i s/header.h/hEADER.h/ assize/builds/*/small.h.gch", "without1", "with1"},
};

START_TEST(an_upgrade_or_damage_is_noticed)
{
    precompile_small_header();
    sh_ok("%s", changes[_i].change);
    assert_prints(INCLUDE TELL, "", changes[_i].without);
    put_pack(ROOMY_TIME, 1, "\n", changes[_i].with);
    assert_lacks(judge_new(ENOUGH, INCLUDE TELL, ""), "\"WA\"");
}

START_TEST(neither_a_compiler_nor_a_program_can_alter_it)
{
    install_small_toolchain();
    edit_file("tool/bin/cc", "exec", "case $1 in -I*) echo >>\"${1#-I}/small.h.gch\";; esac\nexec");
    judge_new(ENOUGH, INCLUDE TELL, "");
    const char *path = sh_ok("printf %%s \"$PWD\"/assize/builds/*/small.h.gch").out;
    AUTO_FREE char *writer =
        xformat(INCLUDE "int main(void) { printf(\"%%d\", !fopen(\"%s\", \"w\")); }\n", path);
    assert_prints(writer, "", "1");
    assert_prints(INCLUDE TELL, "", "with1");
}

START_TEST(a_header_that_is_missing_changes_no_verdict)
{
    install_small_toolchain();
    sh_ok("rm tool/include/small.h");
    const char *report = judge_new(ENOUGH, INCLUDE TELL, "");
    assert_contains(report, "submission.c:1:10: fatal error: small.h");
    assert_lacks(report, "header.h");
    put_file("assize/languages.yaml", "c:\n  precompile: [../small.h]\n");
    assert_contains(sh_expect(2, "assize judge pack class/0/task.c").err, "'../small.h'");
}

START_TEST(turning_it_off_keeps_stored_results)
{
    const char *grade = "assize grade pack --submissions class -o out";
    need_program("g++");
    use_own_folders();
    put_pack(ROOMY_TIME, 1, "\n", "\n");
    put_file("class/ana/task.cpp", "int main() {}");
    assert_contains(sh_ok("%s", grade).err, "built 1 ");
    put_file("assize/languages.yaml", "cpp: {precompile: []}\n");
    assert_contains(sh_ok("%s", grade).err, "took 1 from");
}

START_TEST(variants_gain_from_the_first)
{
    AUTO_POOL struct pool pool = {0};
    AUTO_RUNNABLE struct runnable right = {0};
    AUTO_RUNNABLE struct runnable refused = {0};
    struct build_request request = {.path = "variant.c", .is_variant = true};
    struct error error;
    install_small_toolchain();
    edit_file("tool/bin/cc", "exec", "case $1 in -I*) echo precompiled >&2;; esac\nexec");
    ck_assert_msg(pool_open(&pool, &(struct pool_options){.jobs = 1}, &error), "%s", error.text);
    put_file("variant.c", INCLUDE TELL);
    build_expect(&pool, &request, ENOUGH);
    ck_assert(build(&pool.workers[0], &request, &right, &error) && right.ready);
    ck_assert_str_eq(sh_ok("%s", right.command.items[0]).out, "with1");
    put_file("variant.c", INCLUDE "int NUMBER;\n");
    ck_assert(build(&pool.workers[0], &request, &refused, &error) && !refused.ready);
    assert_contains(refused.messages, "precompiled");
}

/* In the cache of the whole run, so that other tests' C++ builds gain. */
START_TEST(the_real_header_gives_the_same_executable)
{
    need_program("g++");
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    for (int i = 0; i < ENOUGH; i++) {
        AUTO_FREE char *path = xformat("class/%d.cpp", i);
        AUTO_FREE char *source =
            xformat("#include <bits/stdc++.h>\nint main() { std::vector<int> v(%d); "
                    "std::cin >> v[0] >> v[1]; assert(v[0]); std::cout << v[0] + v[1]; }\n",
                    2 + i);
        put_file(path, source);
    }
    sh_ok("assize judge pack -j1 class/*.cpp");
    sh_ok("ls \"$XDG_CACHE_HOME\"/assize/builds/*/bits/stdc++.h.gch");
    sh_ok("cp class/0.cpp submission.cpp && "
          "g++ -std=gnu++17 -O2 -static -s -o plain submission.cpp -pthread && "
          "for built in \"$XDG_CACHE_HOME\"/assize/builds/*/program; do "
          "cmp -s plain \"$built\" && exit; done; exit 1");
    put_file("checked.cpp", "#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>\n"
                            "int main() { std::vector<int> v(1); v[1] = 3; std::cout << v[1]; }\n");
    assert_verdict(judged("checked.cpp"), "RTE", "");
}

SUITE(precompiled)
{
    tcase_add_test(tests, is_made_only_when_it_will_be_repaid);
    tcase_add_test(tests, serves_only_a_source_that_starts_with_it);
    tcase_add_test(tests, a_refusal_has_the_same_words);
    tcase_add_test(tests, the_fallback_gets_its_own);
    ADD_TABLE_TEST(tests, an_upgrade_or_damage_is_noticed, changes);
    tcase_add_test(tests, neither_a_compiler_nor_a_program_can_alter_it);
    tcase_add_test(tests, a_header_that_is_missing_changes_no_verdict);
    tcase_add_test(tests, turning_it_off_keeps_stored_results);
    tcase_add_test(tests, variants_gain_from_the_first);
    tcase_add_test(tests, the_real_header_gives_the_same_executable);
}
