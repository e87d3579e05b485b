// Wrong: takes every entry for a heap, which works only on symmetric matrices.
#include <fstream>

int main()
{
    std::ifstream matrices("joc6.in");
    std::ofstream winners("joc6.out");
    int n, entry;
    while (matrices >> n, n > 0) {
        int total = 0;
        for (int left = n * n; left > 0 && matrices >> entry; left--)
            total ^= entry;
        winners << (total ? "1\n" : "2\n");
    }
}
