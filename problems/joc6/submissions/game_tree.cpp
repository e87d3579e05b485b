// Too slow: searches the game, and remembers each matrix that it has seen.
#include <fstream>
#include <map>
#include <vector>

using Matrix = std::vector<short>;

// Takes 1 from n entries that lie `step` apart. False if one of them goes negative.
static bool take_one(Matrix &matrix, int n, int first, int step)
{
    for (int i = 0; i < n; i++)
        if (--matrix[first + i * step] < 0)
            return false;
    return true;
}

static bool wins(const Matrix &matrix, int n, std::map<Matrix, bool> &seen)
{
    auto known = seen.find(matrix);
    if (known != seen.end())
        return known->second;
    for (int line = 0; line < 2 * n; line++)
        for (Matrix next = matrix;
             line < n ? take_one(next, n, line * n, 1) : take_one(next, n, line - n, n);)
            if (!wins(next, n, seen))
                return seen[matrix] = true;
    return seen[matrix] = false;
}

int main()
{
    std::ifstream in("joc6.in");
    std::ofstream out("joc6.out");
    for (int n; in >> n && n > 0;) {
        Matrix matrix(n * n);
        for (short &entry : matrix)
            in >> entry;
        std::map<Matrix, bool> seen;
        out << (wins(matrix, n, seen) ? 1 : 2) << '\n';
    }
}
