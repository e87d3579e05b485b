// Right: Nim on the diagonal, read with streams.
#include <fstream>

int main()
{
    std::ifstream in("joc6.in");
    std::ofstream out("joc6.out");
    for (int n; in >> n && n != 0;) {
        int nim_sum = 0;
        for (int row = 0; row < n; row++)
            for (int column = 0, entry; column < n && in >> entry; column++)
                if (row == column)
                    nim_sum ^= entry;
        out << (nim_sum != 0 ? 1 : 2) << '\n';
    }
}
