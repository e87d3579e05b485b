// Reads the test from `inf`, the submission's output from `ouf` and the solver's from `ans`.
#include "testlib.h"

int main(int argc, char **argv)
{
    registerTestlibCmd(argc, argv);
    long long expected = ans.readLong(), found = ouf.readLong();
    if (found != expected)
        quitf(_wa, "expected %lld, found %lld", expected, found);
    quitf(_ok, "the greatest sum is %lld", found);
}
