/* Slow when long prefixes of P match at many places, as in words of one letter. */
#include <stdio.h>
#include <string.h>

static char s[1000005], p[1000005];

int main(void)
{
    if (scanf("%s %s", s, p) != 2)
        return 1;
    int n = strlen(s), m = strlen(p), found = 0;
    for (int i = 0; i + m <= n; i++) {
        int k = 0;
        while (k < m && s[i + k] == p[k])
            k++;
        found += k == m;
    }
    printf("%d\n", found);
}
