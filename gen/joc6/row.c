#include "gen/joc6/row.h"

#include <stddef.h>
#include <string.h>

enum { MOST_DIGITS = 4 };

static uint32_t load_little_endian(const char *text)
{
    uint32_t word = 0;
    memcpy(&word, text, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap32(word);
#endif
    return word;
}

/* Lengths vary at random, so nothing here branches on them. */
const char *joc6_read_tidy_row(const char *text, const char *end, int count, int16_t *row)
{
    static const uint32_t least_of_length[MOST_DIGITS + 1] = {1, 0, 10, 100, 1000};
    if (end - text < count * (MOST_DIGITS + 1))
        return NULL;
    uint32_t flaws = 0;
    for (int i = 0; i < count; i++) {
        uint32_t word = load_little_endian(text);
        /* Digits have bit 4 set; the space and the newline do not. */
        uint64_t stops = (~word & 0x10101010) | UINT64_C(0x1000000000);
        int length = __builtin_ctzll(stops) / 8;
        uint32_t digits = (uint32_t)((uint64_t)(word ^ 0x30303030) << (32 - 8 * length));
        uint32_t pairs = (digits * 10 + (digits >> 8)) & 0x00ff00ff;
        uint32_t value = (pairs & 0xff) * 100 + (pairs >> 16);

        flaws |= (digits | (digits + 0x06060606)) & 0xf0f0f0f0;
        flaws |= (value < least_of_length[length]) | (value > JOC6_MAX_TRIP);
        flaws |= (uint32_t)(text[length] ^ (i == count - 1 ? '\n' : ' '));
        row[i] = (int16_t)value;
        text += length + 1;
    }
    return flaws ? NULL : text - 1;
}
