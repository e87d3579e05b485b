/* Wrong on Thue-Morse words of 1024 letters or more: hashes modulo 2^64. */
#include <stdio.h>
#include <string.h>

static char s[1000005], p[1000005];

int main(void)
{
    if (scanf("%s %s", s, p) != 2)
        return 1;
    int n = strlen(s), m = strlen(p), found = 0;
    unsigned long long wanted = 0, hash = 0, power = 1;
    for (int i = 0; i < m; i++) {
        wanted = wanted * 131 + p[i];
        power *= 131;
    }
    for (int i = 0; i < n; i++) {
        hash = hash * 131 + s[i];
        if (i >= m)
            hash -= power * s[i - m];
        found += i + 1 >= m && hash == wanted;
    }
    printf("%d\n", found);
}
