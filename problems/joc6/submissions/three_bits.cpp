// Wrong: keeps three bits of each tax, but 8, 9 and 10 need a fourth.
#include <bitset>
#include <cstdio>

int main()
{
    std::FILE *in = std::fopen("joc6.in", "r"), *out = std::fopen("joc6.out", "w");
    unsigned n, entry;
    while (std::fscanf(in, "%u", &n) == 1 && n > 0) {
        std::bitset<3> odd;
        for (unsigned place = 0; place < n * n; place++)
            if (std::fscanf(in, "%u", &entry) == 1 && place / n == place % n)
                odd ^= std::bitset<3>(entry);
        std::fputs(odd.any() ? "1\n" : "2\n", out);
    }
    std::fclose(in);
    return std::fclose(out);
}
