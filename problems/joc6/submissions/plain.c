/* Right: Nim on the diagonal, read with fscanf. */
#include <stdio.h>

int main(void)
{
    FILE *in = fopen("joc6.in", "r");
    FILE *out = fopen("joc6.out", "w");
    int n, entry;
    while (fscanf(in, "%d", &n) == 1 && n != 0) {
        int nim_sum = 0;
        for (int i = 0; i < n * n && fscanf(in, "%d", &entry) == 1; i++)
            if (i % (n + 1) == 0)
                nim_sum ^= entry;
        fprintf(out, "%d\n", nim_sum != 0 ? 1 : 2);
    }
    fclose(in);
    return fclose(out);
}
