/* Wrong: looks for a bit whose count is odd, and starts out with the first player as the
 * winner. With no tax at all, the search never runs. */
#include <stdio.h>

static int winner(const int *taxes, int n, int highest)
{
    int answer = 1;
    for (int bit = 1; bit <= highest; bit *= 2) {
        int count = 0;
        for (int i = 0; i < n; i++)
            count += (taxes[i] & bit) != 0;
        if (count % 2 == 1)
            return 1;
        answer = 2;
    }
    return answer;
}

int main(void)
{
    int n, taxes[100];
    if (!freopen("joc6.out", "w", stdout) || !freopen("joc6.in", "r", stdin))
        return 1;
    while (scanf("%d", &n) == 1 && n) {
        int highest = 0;
        for (int i = 0; i < n; i++) {
            taxes[i] = 0;
            for (int j = 0, entry; j < n && scanf("%d", &entry) == 1; j++)
                taxes[i] += i == j ? entry : 0;
            highest = taxes[i] > highest ? taxes[i] : highest;
        }
        printf("%d\n", winner(taxes, n, highest));
    }
    return 0;
}
