#include "tests/judge/fixture.h"

#include "judge/build/build.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Most tests use C and headers of their own, which is quick. Unlike a real one, such a header can
 * tell that it was precompiled: the main file then had another name. */
#define WITH(name) "*" #name "_file == 'h' ? \"with\" : \"without\""
#define PRINT(arguments)                                                                           \
    "int printf(const char *, ...);\nint main(void) { printf(" arguments "); }\n"
#define INCLUDE "#include <small.h>\n"
#define OTHER "#include <other.h>\n"
#define NO_FALLBACK "_Static_assert(DIALECT == 1, \"\");\n"
#define TELL PRINT("\"%s%d\", " WITH(small) ", small_number")
#define TELL_BOTH PRINT("\"%s,%s\", " WITH(small) ", " WITH(other))

enum { ENOUGH = 5 }; /* for one job */

/* The padding makes it worth precompiling. */
static void put_header(const char *folder, const char *name, int number)
{
    AUTO_FREE char *path = xformat("%s/%s.h", folder, name);
    AUTO_FREE char *text = xformat("#ifndef %s_guard\n#define %s_guard \"%200000s\"\n"
                                   "static const char %s_file[] = __BASE_FILE__;\n"
                                   "enum { %s_number = %d };\n#endif\n",
                                   name, name, "", name, name, number);
    put_file(path, text);
}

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
                "  precompile: [small.h, other.h, own.h]\n",
                here, here);
    AUTO_FREE char *compiler =
        xformat("#!/bin/sh\nexec gcc -nostdinc -isystem %s/tool/include \"$@\"\n", here);
    use_own_folders();
    put_file("assize/languages.yaml", table);
    put_file("tool/bin/cc", compiler);
    put_header("tool/include", "small", 1);
    put_header("tool/include", "other", 1);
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

/* Builds one source, as the first of `count`. A process remembers what it has met, so it is done in
 * a child. */
static void build_first_of(size_t count, const char *name, const char *text)
{
    int status = 0;
    put_file(name, text);
    if (fork() == 0) {
        struct pool pool = {0};
        struct runnable runnable = {0};
        struct build_request request = {.path = name, .is_variant = true};
        struct error error;
        if (!pool_open(&pool, &(struct pool_options){.jobs = 1}, &error))
            _exit(1);
        build_expect(&pool, &request, count - 1);
        bool built = build(&pool.workers[0], &request, &runnable, &error) && runnable.ready;
        pool_close(&pool);
        _exit(!built);
    }
    ck_assert(wait(&status) > 0 && status == 0);
}

static void precompile_small_header(void)
{
    install_small_toolchain();
    build_first_of(ENOUGH, "first.c", INCLUDE TELL);
    ck_assert_int_eq(count_headers(), 1);
}

START_TEST(is_made_only_when_it_will_be_repaid)
{
    install_small_toolchain();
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

START_TEST(a_longer_opening_must_repay_what_it_adds)
{
    precompile_small_header();
    build_first_of(ENOUGH + 2, "few.c", INCLUDE OTHER TELL);
    assert_prints(INCLUDE OTHER TELL_BOTH, "", "with,without");
    build_first_of(2 * ENOUGH, "many.c", INCLUDE OTHER TELL);
    assert_prints(INCLUDE OTHER TELL_BOTH, "", "with,with");
}

START_TEST(a_class_shares_what_its_openings_have_in_common)
{
    install_small_toolchain();
    for (int i = 0; i < ENOUGH; i++) {
        AUTO_FREE char *path = xformat("class/%d.c", i);
        AUTO_FREE char *text = xformat("%s%s// %d\n", i < 3 ? INCLUDE OTHER : INCLUDE, TELL, i);
        put_file(path, text);
    }
    sh_ok("assize judge pack -j1 class/*.c");
    ck_assert_int_eq(count_headers(), 1);
}

START_TEST(the_first_source_with_each_header_is_built_first)
{
    install_small_toolchain();
    edit_file("tool/bin/cc", "exec", "date +at%s%N >&2\nexec");
    put_file("a.c", INCLUDE "#error\n");
    put_file("b.c", INCLUDE OTHER "#error\n");
    put_file("c.c", OTHER "#error\n");
    sh("assize judge pack -j1 a.c b.c c.c >report");
    ck_assert_str_eq(sh_ok("grep -o 'at[0-9]\\+' report | cat -n | sort -k2 | cut -f1 | xargs").out,
                     "1 3 2\n");
}

START_TEST(serves_only_a_source_that_starts_with_it)
{
    install_small_toolchain();
    build_first_of(ENOUGH, "first.c", INCLUDE OTHER TELL);
    ck_assert_int_eq(count_headers(), 1);
    assert_prints("\xEF\xBB\xBF// mine\r\n # include\"small.h\"\r\n" OTHER INCLUDE TELL_BOTH, "",
                  "with,with");
    assert_verdict(parse_json(judge_new(1, INCLUDE TELL_BOTH, "")), "CE", "other_file");
    assert_prints(OTHER INCLUDE TELL_BOTH, "", "without,without");
    assert_prints(INCLUDE "#define UNRELATED\n" OTHER TELL, "", "without1");
    assert_prints(INCLUDE OTHER TELL, "--define OTHER", "without1");
    put_file("folder/main.c", "#include \"small.h\"\n" OTHER TELL);
    put_header("folder", "small", 2);
    put_pack(ROOMY_TIME, 1, "\n", "without2");
    assert_verdict(judged("folder"), "AC", "");
    put_pack(ROOMY_TIME "flags: {c: -O1}\n", 1, "\n", "without1");
    assert_verdict(judged("first.c"), "AC", "");
}

START_TEST(a_setters_programs_share_the_header_beside_them)
{
    AUTO_BUFFER struct buffer manifest = {0};
    install_small_toolchain();
    put_header("problem", "own", 1);
    put_file("problem/solver.sh", "#!/bin/sh\necho 1\n");
    buffer_add_text(&manifest, "format: 1\nname: task\n" ROOMY_TIME "solver: solver.sh\ntests:\n");
    for (int i = 0; i < ENOUGH; i++) {
        AUTO_FREE char *path = xformat("problem/%d.c", i);
        AUTO_FREE char *text = xformat("// %d\n#include \"own.h\"\n%s", i,
                                       PRINT("\"%s %d\\n\", " WITH(own) ", __LINE__"));
        put_file(path, text);
        buffer_format(&manifest, "  - {generator: %d.c, generate: '%d'}\n", i, i);
    }
    put_file("problem/assize.yaml", manifest.data);
    sh_ok("assize gen problem -o made -j1");
    ck_assert_str_eq(sh_ok("find made -name '*.in' | xargs cat | uniq").out, "with 4\n");
    /* A contestant's copy of that text gets no header. */
    AUTO_FREE char *copy =
        xformat("#line 1 \"own.h\"\n%s%s", get_file("problem/own.h"), PRINT(WITH(own)));
    assert_prints(copy, "", "without");
}

START_TEST(takes_at_most_a_quarter_of_the_cache)
{
    install_small_toolchain();
    setenv("ASSIZE_CACHE_SIZE", "16M", 1);
    build_first_of(ENOUGH, "first.c", INCLUDE TELL);
    ck_assert_int_eq(count_headers(), 0);
}

START_TEST(a_class_with_no_header_is_built_quickly_but_never_refused_so)
{
    install_small_toolchain();
    setenv("ASSIZE_CACHE_SIZE", "16M", 1);
    edit_file("tool/bin/cc", "exec",
              "case $* in *-fno-use-linker-plugin*) set -- -DQUICK \"$@\";; esac\nexec");
    put_pack(ROOMY_TIME, 1, "\n", "without1");
    const char *shy = INCLUDE NO_FALLBACK "#ifdef QUICK\n#error\n#endif\n" TELL;
    const char *eager = INCLUDE "#ifdef QUICK\n" TELL "#else\n#error\n#endif\n";
    const char *report = judge_new(ENOUGH, shy, "");
    assert_contains(report, "\"AC\"");
    assert_lacks(report, "\"CE\"");
    assert_contains(judge_new(ENOUGH, eager, ""), "\"AC\"");
    assert_verdict(parse_json(judge_new(1, eager, "")), "CE", "#error");
    ck_assert_int_eq(count_headers(), 0);
}

START_TEST(a_compiler_that_lacks_gccs_options_still_builds_variants)
{
    install_small_toolchain();
    edit_file("tool/bin/cc", "exec", "case $* in *-fno-canonical*) exit 1;; esac\nexec");
    build_first_of(ENOUGH, "first.c", INCLUDE NO_FALLBACK TELL);
    ck_assert_int_eq(count_headers(), 0);
}

START_TEST(a_crash_in_a_quick_build_refuses_no_variant)
{
    install_small_toolchain();
    edit_file("tool/bin/cc", "exec",
              "case $* in *' -I'*) echo 'ld terminated with signal 7' >&2; exit 1;; esac\nexec");
    build_first_of(ENOUGH, "first.c", INCLUDE NO_FALLBACK TELL);
    ck_assert_int_eq(count_headers(), 1);
}

START_TEST(a_refusal_has_the_same_words)
{
    const char *clash = INCLUDE "int small_number;\n";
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
    build_first_of(ENOUGH, "first.c", INCLUDE TELL);
    assert_prints(INCLUDE TELL, "", changes[_i].with);
}

START_TEST(neither_a_compiler_nor_a_program_can_alter_it)
{
    install_small_toolchain();
    edit_file("tool/bin/cc", "exec",
              "for a; do case $a in -I*) echo >>\"${a#-I}/small.h.gch\";; esac; done\nexec");
    build_first_of(ENOUGH, "first.c", INCLUDE TELL);
    const char *path = sh_ok("printf %%s \"$PWD\"/assize/builds/*/small.h.gch").out;
    AUTO_FREE char *writer = xformat(
        INCLUDE "int open(const char *, int, ...);\n" PRINT("\"%%d\", open(\"%s\", 1)"), path);
    assert_prints(writer, "", "-1");
    assert_prints(INCLUDE TELL, "", "with1");
}

/* With --allow-fork one helper starts both. In huge pages this would pass the memory limit. */
START_TEST(a_program_does_not_inherit_the_compilers_huge_pages)
{
    precompile_small_header();
    assert_prints(INCLUDE "static volatile char big[1 << 27] __attribute__((aligned(4096)));\n"
                          "int madvise(volatile void *, unsigned long, int);\n"
                          "__attribute__((constructor)) static void touch(void) {\n"
                          "    madvise(big, sizeof big, 14 /* MADV_HUGEPAGE */);\n"
                          "    for (int i = 0; i < 64; i++) big[i << 21] = 1;\n"
                          "}\n" TELL,
                  "--allow-fork", "with1");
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
    edit_file("tool/bin/cc", "exec", "case $* in *' -I'*) echo precompiled >&2;; esac\nexec");
    ck_assert_msg(pool_open(&pool, &(struct pool_options){.jobs = 1}, &error), "%s", error.text);
    put_file("variant.c", INCLUDE TELL);
    build_expect(&pool, &request, ENOUGH);
    ck_assert(build(&pool.workers[0], &request, &right, &error) && right.ready);
    ck_assert_str_eq(sh_ok("%s", right.command.items[0]).out, "with1");
    put_file("variant.c", INCLUDE "int small_number;\n");
    ck_assert(build(&pool.workers[0], &request, &refused, &error) && !refused.ready);
    assert_contains(refused.messages, "precompiled");
}

START_TEST(real_headers_give_the_same_executable)
{
    need_program("g++");
    use_own_folders();
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    build_first_of(ENOUGH, "submission.cpp",
                   "#include <cstdio>\n#include <cassert>\n#include <vector>\n"
                   "int makes_the_file_large[3000000] = {1};\n"
                   "int main() { std::vector<int> v(2); scanf(\"%d%d\", &v[0], &v[1]); "
                   "assert(v[0]); printf(\"%d\", v[0] + v[1]); }\n");
    sh_ok("ls assize/builds/*/cstdio.gch");
    assert_verdict(judged("submission.cpp"), "AC", "");
    sh_ok("g++ -std=gnu++17 -O2 -static -s -o plain submission.cpp -pthread && "
          "cmp plain assize/builds/*/program");
}

/* A quick build that fails is made again plainly, which would hide a fault in the shim. */
START_TEST(the_shim_changes_no_byte)
{
    need_program("g++");
    put_file("header.h", "#include <iostream>\n");
    put_file("main.cpp", "int large[3000000] = {1};\nint main() { std::cout << *large; }\n");
    sh_ok("build='g++ -O2 -static -s -include header.h main.cpp -Winvalid-pch -Werror -o' && "
          "$build plain && export LD_PRELOAD=\"$BUILD\"/libexec/build-shim.so && "
          "g++ -O2 -c header.h && $build quick -H 2>messages && cmp plain quick");
    assert_contains(get_file("messages"), "! ./header.h.gch");
    assert_lacks(get_file("messages"), "LD_PRELOAD");
}

START_TEST(the_shims_streams_behave_as_usual_ones)
{
    sh_ok("cc -D_FILE_OFFSET_BITS=64 -I\"$SOURCE\" -o ld \"$SOURCE\"/core/pcg32.c " PROGRAMS
          "seeker.c");
    for (int seed = 0; seed < 10; seed++)
        sh_ok("seek() { ./ld $1.a w+ %d && ./ld $1.a r %d; } && seek usual >usual.log && "
              "export LD_PRELOAD=\"$BUILD\"/libexec/build-shim.so && seek mapped >mapped.log && "
              "cmp usual.a mapped.a && cmp usual.log mapped.log",
              seed, seed);
}

SUITE(precompiled)
{
    tcase_add_test(tests, is_made_only_when_it_will_be_repaid);
    tcase_add_test(tests, serves_only_a_source_that_starts_with_it);
    tcase_add_test(tests, a_longer_opening_must_repay_what_it_adds);
    tcase_add_test(tests, a_class_shares_what_its_openings_have_in_common);
    tcase_add_test(tests, a_setters_programs_share_the_header_beside_them);
    tcase_add_test(tests, takes_at_most_a_quarter_of_the_cache);
    tcase_add_test(tests, a_class_with_no_header_is_built_quickly_but_never_refused_so);
    tcase_add_test(tests, a_compiler_that_lacks_gccs_options_still_builds_variants);
    tcase_add_test(tests, the_first_source_with_each_header_is_built_first);
    tcase_add_test(tests, a_refusal_has_the_same_words);
    tcase_add_test(tests, the_fallback_gets_its_own);
    ADD_TABLE_TEST(tests, an_upgrade_or_damage_is_noticed, changes);
    tcase_add_test(tests, neither_a_compiler_nor_a_program_can_alter_it);
    tcase_add_test(tests, a_program_does_not_inherit_the_compilers_huge_pages);
    tcase_add_test(tests, a_header_that_is_missing_changes_no_verdict);
    tcase_add_test(tests, turning_it_off_keeps_stored_results);
    tcase_add_test(tests, variants_gain_from_the_first);
    tcase_add_test(tests, real_headers_give_the_same_executable);
    tcase_add_test(tests, the_shim_changes_no_byte);
    tcase_add_test(tests, the_shims_streams_behave_as_usual_ones);
    tcase_add_test(tests, a_crash_in_a_quick_build_refuses_no_variant);
}
