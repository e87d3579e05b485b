// Wrong only in the group "ties": takes exactly 1.01 for a profit.
#include <array>
#include <cstdio>
#include <string>
#include <utility>

using Chain = std::pair<double, std::string>;
using Chains = std::array<std::array<Chain, 20>, 20>;

static Chains join(const Chains &first, const Chains &last, int n)
{
    Chains joined;
    for (int i = 0; i < n; i++)
        for (int k = 0; k < n; k++)
            for (int j = 0; j < n; j++) {
                double amount = first[i][k].first * last[k][j].first;
                if (amount > joined[i][j].first)
                    joined[i][j] = {amount, first[i][k].second + last[k][j].second};
            }
    return joined;
}

static std::string answer(const Chains &single, int n)
{
    Chains chains = single;
    for (int exchanges = 2; exchanges <= n; exchanges++) {
        chains = join(chains, single, n);
        for (int i = 0; i < n; i++)
            if (chains[i][i].first >= 1.01)
                return std::to_string(i + 1) + chains[i][i].second;
    }
    return "no arbitrage sequence exists";
}

int main()
{
    for (int n = 0; std::scanf("%d", &n) == 1;) {
        Chains single;
        for (int cell = 0; cell < n * n; cell++) {
            Chain &chain = single[cell / n][cell % n];
            chain.second = " " + std::to_string(cell % n + 1);
            if (cell / n != cell % n && std::scanf("%lf", &chain.first) != 1)
                return 1;
        }
        std::puts(answer(single, n).c_str());
    }
}
