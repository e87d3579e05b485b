#include "judge/pack/verdict.h"

#include <stddef.h>

const char *const verdict_names[] = {"AC",  "PA",  "WA", "TLE", "MLE",
                                     "RTE", "OLE", "CE", "JE",  NULL};
