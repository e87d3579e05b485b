/* Slow on many long ranges: looks at every value. */
#include <stdio.h>

static int value[200005];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

int main(void)
{
    int n = number(), q = number();
    for (int i = 1; i <= n; i++)
        value[i] = number();
    while (q--) {
        int kind = number(), a = number(), b = number();
        if (kind == 1) {
            value[a] = b;
            continue;
        }
        long long sum = 0;
        int top = value[a];
        for (int i = a; i <= b; i++) {
            sum += value[i];
            if (value[i] > top)
                top = value[i];
        }
        printf("%lld\n", kind == 2 ? sum : top);
    }
}
