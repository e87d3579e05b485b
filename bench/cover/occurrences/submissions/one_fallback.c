/* Wrong when a mismatch needs two steps back, as with aab in aacab: has if for while. */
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
        if (k && p[i] != p[k])
            k = border[k];
        k += p[i] == p[k];
        border[i + 1] = k;
    }
    for (int i = 0, k = 0; i < n; i++) {
        if (k && s[i] != p[k])
            k = border[k];
        k += s[i] == p[k];
        if (k == m) {
            found++;
            k = border[k];
        }
    }
    printf("%d\n", found);
}
