// Too slow: tries every sequence, shortest first.
#include <iostream>

struct Search {
    int n = 0;
    double rate[20][20] = {};
    int path[21] = {};

    bool pays(int depth, int length, double amount)
    {
        int at = path[depth];
        if (depth + 1 == length)
            return amount * rate[at][path[0]] > 1.01;
        for (int to = 0; to < n; to++) {
            path[depth + 1] = to;
            if (to != at && pays(depth + 1, length, amount * rate[at][to]))
                return true;
        }
        return false;
    }

    int shortest()
    {
        for (int length = 2; length <= n; length++)
            for (path[0] = 0; path[0] < n; path[0]++)
                if (pays(0, length, 1))
                    return length;
        return 0;
    }
};

int main()
{
    for (Search search; std::cin >> search.n;) {
        for (int from = 0; from < search.n; from++)
            for (int k = 1; k < search.n; k++)
                std::cin >> search.rate[from][k - (k <= from)];
        int length = search.shortest();
        for (int i = 0; i < length; i++)
            std::cout << search.path[i] + 1 << ' ';
        if (length)
            std::cout << search.path[0] + 1 << '\n';
        else
            std::cout << "no arbitrage sequence exists\n";
    }
}
