/* Each kind of gap that olympiad packs often have is planted, and must be found. */
#include "core/alloc.h"
#include "tests/support/support.h"

/* For each of T weighted trees, the greatest distance from vertex 1. */
#define SOLVER                                                                                     \
    "#include <stdio.h>\n#include <string.h>\n"                                                    \
    "int first[1 << 22], next[40002], to[40002], cost[40002], up[20001], queue[20001];\n"          \
    "int depth[20001];\nlong long far[20001];\n"                                                   \
    "int main(void) {\n"                                                                           \
    "  int t, n;\n"                                                                                \
    "  for (scanf(\"%d\", &t); t-- && scanf(\"%d\", &n) == 1;) {\n"                                \
    "    long long best = 0;\n"                                                                    \
    "    memset(first, 0, (n + 1) * sizeof *first);\n"                                             \
    "    for (int e = 2, a, b, w; e < 2 * n && scanf(\"%d %d %d\", &a, &b, &w) == 3; e += 2) {\n"  \
    "      next[e] = first[a], first[a] = e, to[e] = b, cost[e] = cost[e + 1] = w;\n"              \
    "      next[e + 1] = first[b], first[b] = e + 1, to[e + 1] = a;\n"                             \
    "    }\n"                                                                                      \
    "    queue[0] = 1;\n"                                                                          \
    "    for (int head = 0, tail = 1; head < tail; head++)\n"                                      \
    "      for (int v = queue[head], e = first[v], u; e; e = next[e])\n"                           \
    "        if ((u = to[e]) != up[v]) {\n"                                                        \
    "          up[u] = v, far[u] = far[v] + cost[e], queue[tail++] = u;\n"                         \
    "          depth[u] = depth[v] + 1;\n"                                                         \
    "          if (far[u] > best) best = far[u];\n"                                                \
    "        }\n"                                                                                  \
    "    printf(\"%lld\\n\", best);\n"                                                             \
    "  }\n}\n"

/* Shallow trees, whose edges name the parent first. */
#define GENERATOR                                                                                  \
    "#include <stdio.h>\n#include <stdlib.h>\n"                                                    \
    "int main(int count, char **args) {\n"                                                         \
    "  int t = atoi(args[1]), n = atoi(args[2]);\n"                                                \
    "  srand(atoi(args[3]));\n"                                                                    \
    "  for (printf(\"%d\\n\", t); t--;) {\n"                                                       \
    "    printf(\"%d\\n\", n);\n"                                                                  \
    "    for (int v = 2; v <= n; v++)\n"                                                           \
    "      printf(\"%d %d %d\\n\", 1 + rand() % (v - 1), v, 1 + rand() % 1000);\n"                 \
    "  }\n}\n"

#define VALIDATOR                                                                                  \
    "#include <stdio.h>\n#include <stdlib.h>\n"                                                    \
    "int up[20001];\n"                                                                             \
    "int find(int v) { while (up[v] != v) v = up[v] = up[up[v]]; return v; }\n"                    \
    "int take(int least, int most) {\n"                                                            \
    "  long long x;\n"                                                                             \
    "  if (scanf(\"%lld\", &x) != 1 || x < least || x > most) exit(1);\n"                          \
    "  return x;\n}\n"                                                                             \
    "int main(int count, char **args) {\n"                                                         \
    "  for (int t = take(1, 1000), sum = 0; t--;) {\n"                                             \
    "    int n = take(2, count > 1 ? atoi(args[1]) : 20000);\n"                                    \
    "    if ((sum += n) > 20000) return 1;\n"                                                      \
    "    for (int v = 1; v <= n; v++) up[v] = v;\n"                                                \
    "    for (int i = 1; i < n; i++) {\n"                                                          \
    "      int a = find(take(1, n)), b = find(take(1, n));\n"                                      \
    "      if (!take(1, 1000000000) || a == b) return 1;\n"                                        \
    "      up[a] = b;\n"                                                                           \
    "    }\n"                                                                                      \
    "  }\n"                                                                                        \
    "  return scanf(\"%*s\") != EOF;\n}\n"

#define DESCRIPTION                                                                                \
    "T\nrepeat T:\n    N\n    repeat N - 1:\n        a b w\n"                                      \
    "where:\n    1 <= T <= 1000\n    2 <= N <= 20000\n    sum(N) <= 20000\n"                       \
    "    1 <= w <= 10^9\n    tree(N, a, b)\ngroup small:\n    N <= 30\n"

#define MANIFEST                                                                                   \
    "format: 1\nname: p\nlimits: {time: 0.1s}\ngenerator: generator.c\nsolver: solver.c\n"         \
    "validator: validator.c\ngroups:\n"                                                            \
    "  - {name: small, points: 30, scoring: all, validate: '30'}\n"                                \
    "  - {name: large, points: 70, scoring: all, include: [small]}\n"                              \
    "tests:\n  - {generate: '{2,3} {8,30} {seed}', group: small}\n"                                \
    "  - {generate: '2 {300,2000} {seed}', group: large}\n"

static void put_trees(bool is_described)
{
    need_program("gcc");
    put_file("p/assize.yaml", MANIFEST);
    put_file("p/solver.c", SOLVER);
    put_file("p/generator.c", GENERATOR);
    put_file("p/validator.c", VALIDATOR);
    put_file("p/input.spec", DESCRIPTION);
    put_file("wrong.c", SOLVER);
    if (is_described) {
        edit_file("p/assize.yaml", "validator: validator.c", "input: input.spec");
        edit_file("p/assize.yaml", ", validate: '30'", "");
    }
}

enum { MAGNITUDE, DEPTH, EDGE_ORDER, TIME, MANY_CASES, ONE_SUBTASK, KINDS };

static const struct {
    const char *from, *to, *verdict;
    double score; /* before the gap is closed */
} planted[KINDS] = {
    [MAGNITUDE] = {"\"%lld\\n\", best", "\"%d\\n\", (int)best", "WA", 100},
    [DEPTH] = {"if (far[u] > best)", "if (depth[u] < 64 && far[u] > best)", "WA", 100},
    [EDGE_ORDER] = {"next[e + 1] = first[b], first[b] = e + 1, to[e + 1] = a;", "", "WA", 100},
    [TIME] = {"depth[u] = depth[v] + 1;", "for (volatile int x = u; x != 1;) x = up[x];", "TLE",
              100},
    [MANY_CASES] = {"(n + 1) * sizeof *first", "sizeof first", "TLE", 100},
    [ONE_SUBTASK] = {"if (far[u] > best)", "if (u <= 30 && depth[u] < 16 && far[u] > best)", "WA",
                     30},
};

static void plant(int kind)
{
    edit_file("wrong.c", planted[kind].from, planted[kind].to);
}

static json_t *strengthen(const char *arguments)
{
    return parse_json(sh_expect(1, "assize strengthen p --json --gaps 1 %s", arguments).out);
}

static json_t *judge(const char *arguments)
{
    return parse_json(sh("assize judge %s --json", arguments).out);
}

/* Each must stand by the plain commands, and cost points once it is kept. */
START_TEST(a_planted_gap_is_found_proven_and_closed)
{
    int kind = _i;
    put_trees(kind == DEPTH || kind == TIME || kind == ONE_SUBTASK);
    plant(kind);
    ck_assert_double_eq(number_at(judge("p wrong.c"), "score"), planted[kind].score);
    json_t *gap = json_at(strengthen("wrong.c --no-mutants --keep"), "gaps.0");
    ck_assert_str_eq(text_at(gap, "verdict"), planted[kind].verdict);
    ck_assert(json_is_null(json_at(gap, "subtask")) == (kind != ONE_SUBTASK));
    sh_ok("assize validate p --strict gaps/1.in --group %s && assize solve p gaps/1.in | cmp - "
          "gaps/1.ok",
          text_at(gap, "group"));
    ck_assert_str_eq(text_at(judge("gaps wrong.c --time 0.1s"), "verdict"), planted[kind].verdict);
    ck_assert_double_lt(number_at(judge("p wrong.c"), "score"), planted[kind].score);
    /* As a file or as a line, the test is the witness to the byte. */
    sh_ok("assize gen p -o pack && find pack -name '*.in' -exec cmp -s gaps/1.in {} ';' -print | "
          "grep -q .");
    if (kind == TIME) {
        assert_contains(get_file("p/assize.yaml"), "assize:description");
        sh_ok("test ! -e p/gap-1.in");
    }
}
END_TEST

START_TEST(an_accepted_solution_that_can_be_made_too_slow_is_a_fault)
{
    put_trees(true);
    plant(TIME);
    sh_ok(
        "mv wrong.c p/slow.c && echo 'submissions: [{file: slow.c, verdict: AC}]' >>p/assize.yaml");
    json_t *fault = json_at(strengthen("p/solver.c --no-mutants"), "faults.0");
    ck_assert_str_eq(text_at(fault, "program"), "slow.c");
    assert_contains(text_at(fault, "message"), "is accepted, but gets TLE");
    sh_ok("assize validate p --strict gaps/fault-1.in");
    ck_assert_str_eq(text_at(judge("gaps p/slow.c --time 0.1s"), "verdict"), "TLE");
}
END_TEST

/* Counts where one word occurs in another, by the prefix function or letter by letter. */
#define READS_WORDS                                                                                \
    "#include <stdio.h>\nchar s[60002], t[60002];\nint n, m, found, back[60002];\n"                \
    "int main(void) {\nscanf(\"%d %d %s %s\", &n, &m, s, t);\n"
#define PRINTS_FOUND "printf(\"%d\\n\", found);\n}\n"

START_TEST(a_search_by_letters_is_too_slow_on_words_of_one_letter)
{
    put_file("p/assize.yaml",
             "format: 1\nname: p\nlimits: {time: 0.1s}\ngenerator: generator\n"
             "validator: validator\nsolver: solver.c\n"
             "tests: [{generate: '20 {1,3} 2'}, {generate: '60000 {5,30000} 9'}]\n");
    put_file("p/generator", "#!/bin/sh\necho $1 $2\nfor n in $1 $2; do awk \"BEGIN { for (i = 0; i "
                            "< $n; i++) printf \\\"%c\\\", 97 + int(rand() * $3); print \\\"\\\"; "
                            "}\" | tr ab $([ $n = $1 ] && echo ab || echo ba); done\n");
    put_file("p/validator", "#!/bin/sh\nawk 'NR == 1 { n = $1; m = $2 } NR == 2 && length($0) != n "
                            "|| NR == 3 && length($0) != m || NR > 1 && /[^a-z]/ { bad = 1 } END { "
                            "exit bad || NR != 3 || m < 1 || m > n || n > 60000 }'\n");
    put_file("p/solver.c", READS_WORDS
             "for (int i = 1, k = 0; i < m; back[++i] = k) {\n"
             "  while (k && t[i] != t[k]) k = back[k];\n  k += t[i] == t[k];\n}\n"
             "for (int i = 0, k = 0; i < n; i++, found += k == m) {\n"
             "  while (k && s[i] != t[k]) k = back[k];\n  k += s[i] == t[k];\n}\n" PRINTS_FOUND);
    put_file("naive.c",
             READS_WORDS "for (int i = 0, k; i + m <= n; i++, found += k == m)\n"
                         "  for (k = 0; k < m && s[i + k] == t[k];) k++;\n" PRINTS_FOUND);
    json_t *found = strengthen("naive.c --no-mutants");
    ck_assert_str_eq(text_at(found, "gaps.0.verdict"), "TLE");
    sh_ok("assize validate p gaps/1.in");
}
END_TEST

/* No draw has only multiples of 7, so only a test that is grown can show this. */
START_TEST(a_slow_input_is_grown_to_the_bound)
{
    put_file("p/assize.yaml",
             "format: 1\nname: p\nlimits: {time: 0.1s}\nvalidator: validator\n"
             "solver: solver\ntests: [{file: a.in}, {file: b.in}, {file: c.in}]\n");
    put_file("p/validator",
             "#!/bin/sh\nawk 'NR == 1 { n = $1 } NR == 2 { m = NF; for (i = 1; i <= NF; "
             "i++) bad += $i % 7 != 0 } END { exit bad || m != n || n > 40000 }'\n");
    put_file("p/solver", "#!/bin/sh\nread n\necho $n\n");
    sh_ok("for test in a:20 b:50 c:3000; do n=${test#*:}; (echo $n; awk \"BEGIN { for (i = 0; i < "
          "$n; "
          "i++) print 7 * int(1 + rand() * 9) }\" | xargs) >p/${test%%:*}.in; done");
    /* On any processor it takes 22 ms on the largest test, which is well above noise. */
    put_file("square.c", "#include <stdio.h>\n#include <time.h>\n"
                         "int main(void) {\n  int n;\n  scanf(\"%d\", &n);\n"
                         "  while (clock() < (long long)n * n / 400) continue;\n"
                         "  printf(\"%d\\n\", n);\n}\n");
    ck_assert_str_eq(text_at(strengthen("square.c"), "gaps.0.verdict"), "TLE");
    sh_ok("assize validate p gaps/1.in");
}
END_TEST

/* The input is one number, which is the answer too. */
static void put_numbers(const char *rest, const char *wrong)
{
    AUTO_FREE char *manifest =
        xformat("format: 1\nname: p\nvalidator: validator\nsolver: solver\n%s", rest);
    put_file("p/assize.yaml", manifest);
    put_file("p/validator",
             "#!/bin/sh\nread a && ! read b && [ $a -ge 1 -a $a -le ${1:-777777} ]\n");
    put_file("p/solver", "#!/bin/sh\nread a\necho $a\n");
    put_file("p/3.in", "3\n");
    put_file("p/500.in", "500\n");
    put_file("p/4321.in", "4321\n");
    put_file("wrong", wrong);
}

#define FAILS_ON(numbers) "#!/bin/sh\nread a\ncase $a in " numbers ") a=0; esac\necho $a\n"
#define SUBTASKS(constraints)                                                                      \
    "groups:\n  - {name: small, points: 40, scoring: all" constraints "}\n"                        \
    "  - {name: large, points: 60, scoring: all, include: [small]}\n"                              \
    "tests: [{file: 3.in, group: small}, {file: 500.in, group: large}, "                           \
    "{file: 4321.in, group: large}]\n"

START_TEST(a_test_of_another_subtask_can_show_the_gap)
{
    put_numbers(SUBTASKS(", validate: '1000'"), FAILS_ON("500"));
    const char *report = sh_expect(1, "assize strengthen p wrong --keep --gaps 1").out;
    assert_contains(report, "passes every test of small, but gets WA");
    ck_assert_str_eq(get_file("p/gap-1.in"), "500\n");
    ck_assert_double_eq(number_at(judge("p wrong"), "score"), 0);
}
END_TEST

START_TEST(a_failure_outside_the_subtasks_won_is_no_gap)
{
    put_numbers(SUBTASKS(", validate: '1000'"), FAILS_ON("100[1-9]|4321|777777"));
    assert_contains(sh_ok("assize strengthen p wrong --for 1s").out, "but wins small");
    /* With no constraints to check, 500 may be illegal in it. */
    put_numbers(SUBTASKS(""), FAILS_ON("500"));
    assert_contains(sh_ok("assize strengthen p wrong --for 1s").out, "wrong gets WA already");
}
END_TEST

/* The test 4321 catches a mutant that drops the `if`, but nothing in the small subtask does. */
START_TEST(a_mutant_that_the_tests_catch_can_show_a_gap_in_a_subtask)
{
    put_numbers(SUBTASKS(", validate: '1000'"), "");
    edit_file("p/assize.yaml", "solver: solver", "solver: solver.c");
    put_file("p/500.in", "3000\n");
    put_file("p/solver.c", "#include <stdio.h>\nint main(void) {\n  int a;\n  scanf(\"%d\", &a);\n"
                           "  if (a % 29 == 0) a = -a;\n  printf(\"%d\\n\", a);\n}\n");
    json_t *gaps = json_at(strengthen("--gaps 3"), "gaps"), *gap;
    size_t i, in_small = 0;
    json_array_foreach(gaps, i, gap)
    {
        if (json_is_null(json_at(gap, "subtask")))
            continue;
        in_small++;
        ck_assert_str_eq(text_at(gap, "subtask"), "small");
        sh_ok("assize validate p --group small %s", text_at(gap, "input"));
        AUTO_FREE char *arguments = xformat("p %s", text_at(gap, "source"));
        ck_assert_double_eq(number_at(judge(arguments), "score"), 40);
    }
    ck_assert_uint_ge(in_small, 1);
}
END_TEST

START_TEST(the_validator_is_asked_for_a_bound_that_no_test_shows)
{
    put_numbers("tests: [{file: 3.in}, {file: 500.in}]\n", FAILS_ON("765432"));
    /* It is not among the numbers of any source. */
    edit_file("p/assize.yaml", "validator: validator",
              "validator: {source: validator, args: '765432'}");
    json_t *found = strengthen("wrong -j1");
    ck_assert_str_eq(get_file("gaps/1.in"), "765432\n");
    ck_assert_double_lt(number_at(found, "inputs"), 60);
}
END_TEST

/* The description cannot tell which large inputs are hard, but the generator's arguments can. */
START_TEST(a_large_input_of_the_generator_is_kept_as_its_arguments)
{
    put_numbers("generator: generator\ntests: [{generate: '5000 easy'}, {generate: '3 hard'}]\n",
                "#!/bin/sh\nwhile read a; do b=$a; done\n[ $b = hard-x5000 ] && b=0\necho $b\n");
    put_file("p/generator", "#!/bin/sh\nseq $1 | sed \"s/^/$2-x/\"\n");
    put_file("p/validator", "#!/bin/sh\nawk '$0 !~ \"^(easy|hard)-x\" NR \"$\" { bad = 1 } "
                            "END { exit bad || NR != 3 && NR != 5000 }'\n");
    put_file("p/solver", "#!/bin/sh\nwhile read a; do b=$a; done\necho $b\n");
    strengthen("wrong --keep");
    assert_contains(get_file("p/assize.yaml"), "{generate: \"5000 hard\"}");
    sh_ok("test ! -e p/gap-1.in");
    ck_assert_double_lt(number_at(judge("p wrong"), "score"), 100);
}
END_TEST

SUITE(search_gaps)
{
    tcase_add_loop_test(tests, a_planted_gap_is_found_proven_and_closed, 0, KINDS);
    tcase_add_test(tests, an_accepted_solution_that_can_be_made_too_slow_is_a_fault);
    tcase_add_test(tests, a_search_by_letters_is_too_slow_on_words_of_one_letter);
    tcase_add_test(tests, a_slow_input_is_grown_to_the_bound);
    tcase_add_test(tests, a_test_of_another_subtask_can_show_the_gap);
    tcase_add_test(tests, a_failure_outside_the_subtasks_won_is_no_gap);
    tcase_add_test(tests, a_mutant_that_the_tests_catch_can_show_a_gap_in_a_subtask);
    tcase_add_test(tests, the_validator_is_asked_for_a_bound_that_no_test_shows);
    tcase_add_test(tests, a_large_input_of_the_generator_is_kept_as_its_arguments);
}
