#include "tests/support/support.h"

/* Each reads 5 and prints it, so that only a sanitizer can tell. */
static const struct {
    const char *body;
    int status;
    const char *report;
} solutions[] = {
    {"static int a[5], pad[99]; a[n] = pad[0];", 1, "sol.c:6: index 5 out of bounds"},
    {"volatile int big = n * 1000000000;", 1, "sol.c:6: signed integer overflow"},
    {"volatile char *volatile a = malloc(n); a[n] = 1;", 1,
     "sol.c:6: heap-buffer-overflow, on a write"},
    {"char a[5], *volatile p = a; volatile char c = p[n];", 1,
     "sol.c:6: stack-buffer-overflow, on a read"},
    {"void *volatile leak = malloc(n); leak = 0;", 0, "ok    sanitizers"},
};

START_TEST(a_fault_is_named_by_its_line)
{
    AUTO_FREE char *source = xformat("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n"
                                     "int n;\nscanf(\"%%d\", &n);\n%s\nprintf(\"%%d\\n\", n); }\n",
                                     solutions[_i].body);
    put_file("p/sol.c", source);
    put_file("p/a.in", "5\n");
    put_file("p/assize.yaml", "format: 1\nname: p\nsolver: sol.c\ntests: [{file: a.in}]\n"
                              "limits: {time: 1s, memory: 8M}\n");
    assert_lacks(sh_ok("assize verify p").out, "sanitizers");
    for (int again = 0; again < 2; again++)
        assert_contains(sh_expect(solutions[_i].status, "assize verify p --sanitize").out,
                        solutions[_i].report);
}
END_TEST

START_TEST(only_accepted_submissions_are_sanitized)
{
    put_file("p/sol.sh", "#!/bin/sh\necho 1\n");
    put_file("p/a.in", "5\n");
    put_file("p/right.c", "#include <stdio.h>\nint main(int n, char **v) {\n"
                          "volatile int x = n << (n + 39); puts(\"1\"); }\n");
    put_file("p/wrong.c", "int main(int n, char **v) { volatile int x = n << (n + 39); }\n");
    put_file("p/assize.yaml", "format: 1\nname: p\nsolver: sol.sh\ntests: [{file: a.in}]\n"
                              "submissions: [{file: right.c, verdict: AC}, "
                              "{file: wrong.c, verdict: WA}]\n");
    const char *report = sh_expect(1, "assize verify p --sanitize").out;
    assert_contains(report, "stopped 1 of 1 solution");
    assert_contains(report, "right.c:3: shift exponent 40");
}
END_TEST

SUITE(sanitize)
{
    ADD_TABLE_TEST(tests, a_fault_is_named_by_its_line, solutions);
    tcase_add_test(tests, only_accepted_submissions_are_sanitized);
}
