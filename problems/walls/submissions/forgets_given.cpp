// Wrong: plays as on an empty board, so it repeats one of the judge's walls or splits the board.
#include <iostream>
#include <string>

int main()
{
    int n, k;
    std::string line;
    std::cin >> n >> k;
    for (int i = 0; i <= 2 * k; i++)
        std::getline(std::cin, line);
    for (int r = 1; r < n; r++) {
        for (int c = 2; c <= n; c++) {
            std::cout << "H " << r << ' ' << c << '\n';
            if (!(std::cin >> line) || line != "OK")
                return 0;
        }
    }
    std::cout << "STOP\n";
}
