// Right: finds a breadth-first spanning tree, and closes every other passage.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <tuple>

using Wall = std::tuple<char, int, int>;

int main()
{
    int n, k;
    std::cin >> n >> k;
    std::set<Wall> open;
    for (int a = 1; a < n; a++)
        for (int b = 1; b <= n; b++)
            open.insert({Wall('H', a, b), Wall('V', b, a)});
    for (int i = 0; i < 2 * k; i++) {
        Wall wall;
        std::cin >> std::get<0>(wall) >> std::get<1>(wall) >> std::get<2>(wall);
        open.erase(wall);
    }

    std::set<std::pair<int, int>> seen{{1, 1}};
    std::queue<std::pair<int, int>> waiting;
    auto cross = [&](const Wall &wall, int r, int c) {
        if (open.count(wall) && seen.emplace(r, c).second) {
            open.erase(wall);
            waiting.emplace(r, c);
        }
    };
    for (waiting.emplace(1, 1); !waiting.empty(); waiting.pop()) {
        int r = waiting.front().first, c = waiting.front().second;
        cross(Wall('H', r, c), r + 1, c);
        cross(Wall('H', r - 1, c), r - 1, c);
        cross(Wall('V', r, c), r, c + 1);
        cross(Wall('V', r, c - 1), r, c - 1);
    }

    for (const Wall &wall : open) {
        std::string reply;
        std::cout << std::get<0>(wall) << ' ' << std::get<1>(wall) << ' ' << std::get<2>(wall)
                  << '\n';
        std::cin >> reply; // Flushes, because cin is tied to cout.
    }
    std::cout << "STOP\n";
}
