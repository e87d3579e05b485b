#include "gen/joc6/shrink.h"

#include "gen/joc6/edits.h"

#include <string.h>

static void cut_sets(struct joc6_input *input, int first, int end)
{
    memmove(input->sets + first, input->sets + end, (input->count - end) * sizeof input->sets[0]);
    input->count -= end - first;
}

/* Drops each half, then each quarter, and so on down to each set. */
static bool drop_sets(struct joc6_input *input, struct joc6_search *search)
{
    for (int pieces = 1; pieces < input->count;) {
        pieces = 2 * pieces < input->count ? 2 * pieces : input->count;
        for (int piece = pieces - 1; piece >= 0; piece--)
            if (joc6_is_wanted(search)) {
                cut_sets(input, joc6_piece_start(piece, pieces, input->count),
                         joc6_piece_start(piece + 1, pieces, input->count));
                return true;
            }
    }
    return false;
}

bool joc6_shrink(struct joc6_input *input, long long index)
{
    struct joc6_search search = {index};
    if (drop_sets(input, &search))
        return true;
    for (int level = 0; level <= JOC6_FINEST_LEVEL; level++)
        for (int set = 0; set < input->count; set++)
            if (joc6_edit_set(&input->sets[set], level, &search))
                return true;
    return false;
}
