/* Wrong: adds the taxes, where Nim needs their XOR. */
#include <stdio.h>

static int next_number(FILE *in)
{
    int number = 0;
    for (int byte = getc(in); byte >= '0'; byte = getc(in))
        number = number * 10 + byte - '0';
    return number;
}

int main(void)
{
    FILE *in = fopen("joc6.in", "r");
    FILE *out = fopen("joc6.out", "w");
    for (int n = next_number(in); n != 0; n = next_number(in)) {
        int sum = 0;
        for (int i = 0; i < n * n; i++)
            sum += next_number(in) * (i / n == i % n);
        fputs(sum != 0 ? "1\n" : "2\n", out);
    }
    fclose(in);
    return fclose(out);
}
