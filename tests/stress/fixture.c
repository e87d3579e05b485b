#include "tests/stress/fixture.h"

#define HEADERS "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n"

void put_sum_problem(const char *manifest)
{
    put_file("sum/assize.yaml", manifest);
    put_file("sum/generator.c",
             HEADERS "int main(int argc, char **argv) {\n"
                     "    int n = atoi(argv[1]);\n"
                     "    if (n < 0) return fputs(\"no such size\\n\", stderr), 4;\n"
                     "    srand(argc > 2 ? atoi(argv[2]) : 1);\n"
                     "    printf(\"%d\\n\", n);\n"
                     "    while (n--) printf(\"%d%c\", rand() % 1001, n ? ' ' : '\\n');\n"
                     "}\n");
    put_file("sum/validator.c",
             HEADERS "int main(int argc, char **argv) {\n"
                     "    int n, a, most = argc > 1 ? atoi(argv[1]) : 2000;\n"
                     "    if (scanf(\"%d\", &n) != 1 || n < 1 || n > most)\n"
                     "        return fputs(\"n is out of range\\n\", stderr), 1;\n"
                     "    if (getchar() != '\\n') return 1;\n"
                     "    while (n--)\n"
                     "        if (scanf(\"%d\", &a) != 1 || a < 0 || a > 1000) return 1;\n"
                     "    return scanf(\"%d\", &a) != EOF;\n"
                     "}\n");
    put_sum_program("sum/solver.c", "");
}

void put_sum_program(const char *path, const char *statement)
{
    AUTO_FREE char *source =
        xformat("%sint n, a[2000], sum, top;\n"
                "int main(void) {\n"
                "    if (scanf(\"%%d\", &n) != 1) return 1;\n"
                "    for (int i = 0; i < n && scanf(\"%%d\", &a[i]) == 1; i++)\n"
                "        sum += a[i], top = a[i] > top ? a[i] : top;\n"
                "    %s;\n"
                "    printf(\"%%d\\n\", sum);\n"
                "}\n",
                HEADERS, statement);
    put_file(path, source);
}
