/* Wrong when two occurrences overlap: starts afresh after each. */
#include <stdio.h>
#include <string.h>

static char s[1000005], p[1000005];
static int border[1000005];

int main(void)
{
    if (scanf("%s %s", s, p) != 2)
        return 1;
    int n = strlen(s), m = strlen(p), found = 0;
    for (int i = 1, k = 0; i < m; i++) {
        while (k && p[i] != p[k])
            k = border[k];
        k += p[i] == p[k];
        border[i + 1] = k;
    }
    for (int i = 0, k = 0; i < n; i++) {
        while (k && s[i] != p[k])
            k = border[k];
        k += s[i] == p[k];
        if (k == m) {
            found++;
            k = 0;
        }
    }
    printf("%d\n", found);
}
