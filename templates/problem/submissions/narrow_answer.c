/* Wrong on large sums: it keeps the answer in an int. */
#include <stdio.h>

int main(void)
{
    int count, item, answer = -1000000000;
    long long run = 0;
    if (scanf("%d", &count) != 1)
        return 1;
    for (; count > 0 && scanf("%d", &item) == 1; count--) {
        run = (run > 0 ? run : 0) + item;
        answer = run > answer ? (int)run : answer;
    }
    printf("%d\n", answer);
    return 0;
}
