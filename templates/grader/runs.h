/* What a submission must define. */
#ifndef RUNS_H
#define RUNS_H

long long best_run(int n, const int values[]);

#endif
