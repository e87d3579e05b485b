// Exits with 0 if stdin is a legal input. Naming the values lets `assize verify` check the bounds.
#include "testlib.h"

int main(int argc, char **argv)
{
    registerValidation(argc, argv);
    int n = inf.readInt(1, validator.group() == "small" ? 100 : 100000, "N");
    inf.readEoln();
    inf.readInts(n, -1000000000, 1000000000, "value");
    inf.readEoln();
    inf.readEof();
}
