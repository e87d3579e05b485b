#line 1 "solver.c"
#line 1 "graded.h"
int square(int n);
#line 2 "solver.c"

int square(int n)
{
    return n * n;
}
