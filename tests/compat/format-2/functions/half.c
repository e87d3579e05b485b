#include "graded.h"

int square(int n)
{
    return n + n;
}
