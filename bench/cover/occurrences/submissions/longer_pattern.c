/* Reads far past the text when P is longer than S: an unsigned difference wraps. */
#include <stdio.h>
#include <string.h>

static char s[1000005], p[1000005];
static int border[1000005];

int main(void)
{
    if (scanf("%s %s", s, p) != 2)
        return 1;
    size_t n = strlen(s), m = strlen(p);
    int found = 0;
    for (size_t i = 1, k = 0; i < m; i++) {
        while (k && p[i] != p[k])
            k = border[k];
        k += p[i] == p[k];
        border[i + 1] = k;
    }
    for (size_t i = 0, k = 0; i - k <= n - m; i++) {
        while (k && s[i] != p[k])
            k = border[k];
        k += s[i] == p[k];
        if (k == m) {
            found++;
            k = border[k];
        }
    }
    printf("%d\n", found);
}
