/* Numbers vary in length at random, so nothing here branches on a length. One pass picks out the
 * four bytes that end each token. A second, which compilers vectorise, converts them all. */
#include "gen/joc6/row.h"

#include "gen/joc6/twins.h"

#include <string.h>

enum { MOST_DIGITS = 4, LONGEST_ROW = JOC6_MAX_SIZE * (MOST_DIGITS + 1) };

static uint32_t load_little_endian(const char *text)
{
    uint32_t word = 0;
    memcpy(&word, text, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap32(word);
#endif
    return word;
}

/* Returns the number of tokens, empty ones included. */
static int collect_tails(struct span line, uint32_t *tails)
{
    char padded[MOST_DIGITS + LONGEST_ROW + 1];
    memset(padded, ' ', MOST_DIGITS);
    memcpy(padded + MOST_DIGITS, line.start, line.size);
    padded[MOST_DIGITS + line.size] = ' ';
    size_t count = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i <= line.size; i++) {
        tails[count] = load_little_endian(padded + i);
        count += padded[MOST_DIGITS + i] == ' ';
    }
    return (int)count;
}

/* False unless each tail ends in digits. Digits have bit 4 set, and the space does not. */
INLINED_IN_TWINS bool convert_tails(const uint32_t *__restrict tails, int16_t *__restrict row)
{
    uint32_t flaws = 0;
    for (int i = 0; i < JOC6_ROW; i++) {
        uint32_t before = ~tails[i] >> 4 & 0x01010101;
        before |= before >> 8;
        before |= before >> 16;
        uint32_t digits = (tails[i] ^ 0x30303030) & ~((before << 8) - before);
        flaws |= ((digits | (digits + 0x06060606)) & 0xf0f0f0f0) | before >> 24;
        uint32_t pairs = digits * 10 + (digits >> 8);
        row[i] = (int16_t)((uint8_t)pairs * 100 + (uint8_t)(pairs >> 16));
    }
    return flaws == 0;
}

INLINED_IN_TWINS bool convert_row(struct span line, int count, uint32_t *tails, int16_t *row)
{
    for (int i = count; i < JOC6_ROW; i++)
        tails[i] = load_little_endian("   0");
    if (!convert_tails(tails, row))
        return false;

    /* A token is at least as long as its value needs, and longer if it holds anything else. So the
     * lengths add up only if every token is canonical. */
    int16_t extra_digits = 0;
    int16_t highest = 0;
    for (int i = 0; i < JOC6_ROW; i++) {
        extra_digits =
            (int16_t)(extra_digits + (row[i] >= 10) + (row[i] >= 100) + (row[i] >= 1000));
        highest = row[i] > highest ? row[i] : highest;
    }
    return highest <= JOC6_MAX_TRIP && 2 * count - 1 + extra_digits == (int)line.size;
}

bool joc6_read_tidy_row_portable(struct span line, int count, int16_t row[JOC6_ROW])
{
    uint32_t tails[LONGEST_ROW + 1];
    return line.size <= LONGEST_ROW && collect_tails(line, tails) == count &&
           convert_row(line, count, tails, row);
}

#ifdef JOC6_HAS_AVX2_TWIN
#define JOC6_ROW_TWIN __attribute__((target("avx2,bmi,popcnt")))
enum { ROW_BLOCK = 64, TAIL_BATCH = 8 };

JOC6_ROW_TWIN static inline uint64_t space_mask(const char *text)
{
    __m256i bytes = _mm256_loadu_si256((const __m256i *)text);
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(' ')));
}

/* Tails are taken in whole batches, and the next block writes over the surplus. */
JOC6_ROW_TWIN static bool read_row_avx2(struct span line, int count, int16_t *row)
{
    char padded[MOST_DIGITS + LONGEST_ROW + 1 + ROW_BLOCK];
    uint32_t tails[LONGEST_ROW + 1 + TAIL_BATCH];
    if (line.size > LONGEST_ROW)
        return false;
    memset(padded, ' ', MOST_DIGITS);
    memcpy(padded + MOST_DIGITS, line.start, line.size);
    memset(padded + MOST_DIGITS + line.size + 1, 0, ROW_BLOCK);
    padded[MOST_DIGITS + line.size] = ' ';
    memset(tails, 0, JOC6_ROW * sizeof *tails);
    int found = 0;
    for (const char *block = padded; block <= padded + line.size; block += ROW_BLOCK) {
        uint64_t spaces =
            space_mask(block + MOST_DIGITS) | space_mask(block + MOST_DIGITS + ROW_BLOCK / 2) << 32;
        uint32_t *next = tails + found;
        found += __builtin_popcountll(spaces);
        for (; spaces; next += TAIL_BATCH) {
#pragma GCC unroll 8
            for (int i = 0; i < TAIL_BATCH; i++, spaces &= spaces - 1)
                next[i] = load_little_endian(block + _tzcnt_u64(spaces));
        }
    }
    return found == count && convert_row(line, count, tails, row);
}
#endif

bool joc6_read_tidy_row(struct span line, int count, int16_t row[JOC6_ROW])
{
#ifdef JOC6_HAS_AVX2_TWIN
    if (JOC6_TWINS_CAN_RUN)
        return read_row_avx2(line, count, row);
#endif
    return joc6_read_tidy_row_portable(line, count, row);
}
