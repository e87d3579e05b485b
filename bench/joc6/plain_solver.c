/* The solver's baseline is the bundled scanf solution. It is built through this file so that no
 * object lands in the problem's folder, which is installed as it is. */
#include "problems/joc6/submissions/plain.c" /* NOLINT(bugprone-suspicious-include) */
