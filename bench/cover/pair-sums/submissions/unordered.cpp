/* Slow when the values are multiples of the table's bucket count, such as 85229 or 172933. */
#include <stdio.h>
#include <unordered_map>

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

int main()
{
    int n = number();
    long long k = number(), pairs = 0;
    std::unordered_map<long long, int> seen;
    while (n--) {
        long long x = number();
        auto other = seen.find(k - x);
        if (other != seen.end())
            pairs += other->second;
        seen[x]++;
    }
    printf("%lld\n", pairs);
}
