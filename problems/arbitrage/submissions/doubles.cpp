// Right outside the group "ties": best amounts by number of exchanges, in doubles.
#include <iostream>
#include <vector>

using Table = std::vector<std::vector<double>>;

struct Route {
    double amount = 0;
    std::vector<int> stops;
};

static std::vector<Route> extend(const std::vector<Route> &routes, const Table &rate)
{
    std::vector<Route> longer(routes.size());
    for (size_t to = 0; to < routes.size(); to++) {
        size_t via = 0;
        for (size_t from = 1; from < routes.size(); from++)
            if (routes[from].amount * rate[from][to] > routes[via].amount * rate[via][to])
                via = from;
        longer[to] = routes[via];
        longer[to].amount *= rate[via][to];
        longer[to].stops.push_back(static_cast<int>(to));
    }
    return longer;
}

static std::vector<int> shortest(const Table &rate)
{
    int n = static_cast<int>(rate.size());
    std::vector<std::vector<Route>> best(n, std::vector<Route>(n));
    for (int start = 0; start < n; start++)
        best[start][start] = {1, {start}};
    for (int exchanges = 1; exchanges <= n; exchanges++) {
        for (int start = 0; start < n; start++) {
            best[start] = extend(best[start], rate);
            if (best[start][start].amount > 1.01)
                return best[start][start].stops;
        }
    }
    return {};
}

int main()
{
    for (int n = 0; std::cin >> n;) {
        Table rate(n, std::vector<double>(n, 1));
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (i != j)
                    std::cin >> rate[i][j];
        std::vector<int> stops = shortest(rate);
        for (size_t i = 0; i < stops.size(); i++)
            std::cout << (i ? " " : "") << stops[i] + 1;
        std::cout << (stops.empty() ? "no arbitrage sequence exists\n" : "\n");
    }
}
