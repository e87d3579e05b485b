/* Wrong: reads 64 KiB at a time, and ends a number where its block ends. */
#include <ctype.h>
#include <stdio.h>

static char block[1 << 16];
static size_t next, size;

static int next_byte(void)
{
    if (next == size) {
        size = fread(block, 1, sizeof block, stdin);
        next = 0;
    }
    return next < size ? block[next++] : EOF;
}

static int next_number(void)
{
    static int byte = ' ';
    int number = 0;
    while (isdigit(byte))
        byte = next_byte();
    while (isspace(byte))
        byte = next_byte();
    for (; isdigit(byte); byte = next_byte()) {
        number = number * 10 + byte - '0';
        if (next == sizeof block)
            break;
    }
    return number;
}

int main(void)
{
    if (!freopen("joc6.in", "r", stdin) || !freopen("joc6.out", "w", stdout))
        return 1;
    for (int n = next_number(); n > 0; n = next_number()) {
        int nim_sum = 0;
        for (int i = 0; i < n * n; i++) {
            int entry = next_number();
            nim_sum ^= i % (n + 1) == 0 ? entry : 0;
        }
        puts(nim_sum ? "1" : "2");
    }
    return 0;
}
