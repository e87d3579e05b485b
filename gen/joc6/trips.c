/* While it is worked on, a cell leaves out the tax of the trip's first crossing, so that joining
 * two trips is a plain sum.
 *
 * Pivots are taken a block at a time. Once the block's own rows are closed over it, a trip from
 * any other row splits at the first pivot that it meets. Such a row therefore needs only its old
 * costs to the pivots, and can stay in registers for the whole block. */
#include "gen/joc6/trips.h"

#include "gen/joc6/twins.h"

#include <string.h>

enum { PIVOT_BLOCK = 10 };

/* Lowers one row by the trips through pivots first..end-1. */
typedef void relax_function(struct joc6_matrix *matrix, int from, int first, int end);

INLINED_IN_TWINS void start_row(int16_t *__restrict row, const uint8_t *__restrict streets,
                                const uint8_t *__restrict crossing_taxes)
{
    for (int to = 0; to < JOC6_ROW; to++) {
        int16_t step = (int16_t)(streets[to] + crossing_taxes[to]);
        row[to] = streets[to] == JOC6_NO_STREET ? (int16_t)JOC6_NO_TRIP : step;
    }
}

INLINED_IN_TWINS void close_block(struct joc6_matrix *matrix, int first, int end,
                                  relax_function *relax)
{
    for (int pivot = first; pivot < end; pivot++)
        for (int from = first; from < end; from++)
            relax(matrix, from, pivot, pivot + 1);
    for (int from = 0; from < matrix->size; from++)
        if (from < first || from >= end)
            relax(matrix, from, first, end);
}

INLINED_IN_TWINS void find_trips(const struct joc6_town *town, struct joc6_matrix *matrix,
                                 relax_function *relax)
{
    int size = matrix->size = town->size;
    for (int from = 0; from < size; from++) {
        start_row(matrix->cell[from], town->street_tax[from], town->crossing_tax);
        matrix->cell[from][from] = 0;
    }
    for (int first = 0; first < size; first += PIVOT_BLOCK)
        close_block(matrix, first, first + PIVOT_BLOCK < size ? first + PIVOT_BLOCK : size, relax);
    for (int from = 0; from < size; from++) {
        int16_t tax = town->crossing_tax[from];
        for (int to = 0; to < JOC6_ROW; to++)
            matrix->cell[from][to] = (int16_t)(matrix->cell[from][to] + tax);
    }
}

static void relax_portable(struct joc6_matrix *matrix, int from, int first, int end)
{
    int16_t row[JOC6_ROW];
    memcpy(row, matrix->cell[from], sizeof row);
    for (int pivot = first; pivot < end; pivot++) {
        int16_t to_pivot = matrix->cell[from][pivot];
        for (int to = 0; to < JOC6_ROW; to++) {
            int16_t through = (int16_t)(to_pivot + matrix->cell[pivot][to]);
            row[to] = through < row[to] ? through : row[to];
        }
    }
    memcpy(matrix->cell[from], row, sizeof row);
}

void joc6_trips_portable(const struct joc6_town *town, struct joc6_matrix *matrix)
{
    find_trips(town, matrix, relax_portable);
}

#ifdef JOC6_HAS_AVX2_TWIN
enum { ROW_VECTORS = JOC6_ROW / 16 };

__attribute__((target("avx2"))) static inline void relax_avx2(struct joc6_matrix *matrix, int from,
                                                              int first, int end)
{
    __m256i *stored = (__m256i *)matrix->cell[from];
    __m256i row[ROW_VECTORS];
#pragma GCC unroll 7
    for (int i = 0; i < ROW_VECTORS; i++)
        row[i] = _mm256_loadu_si256(stored + i);
    for (int pivot = first; pivot < end; pivot++) {
        __m256i to_pivot = _mm256_set1_epi16(matrix->cell[from][pivot]);
        const __m256i *onward = (const __m256i *)matrix->cell[pivot];
#pragma GCC unroll 7
        for (int i = 0; i < ROW_VECTORS; i++)
            row[i] = _mm256_min_epi16(row[i],
                                      _mm256_add_epi16(to_pivot, _mm256_loadu_si256(onward + i)));
    }
#pragma GCC unroll 7
    for (int i = 0; i < ROW_VECTORS; i++)
        _mm256_storeu_si256(stored + i, row[i]);
}

__attribute__((target("avx2"))) static void trips_avx2(const struct joc6_town *town,
                                                       struct joc6_matrix *matrix)
{
    find_trips(town, matrix, relax_avx2);
}
#endif

void joc6_trips(const struct joc6_town *town, struct joc6_matrix *matrix)
{
#ifdef JOC6_HAS_AVX2_TWIN
    if (JOC6_TWINS_CAN_RUN) {
        trips_avx2(town, matrix);
        return;
    }
#endif
    joc6_trips_portable(town, matrix);
}
