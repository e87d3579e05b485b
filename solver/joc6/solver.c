/* The reference solution of joc6: joc6.in to joc6.out, or stdin to stdout without a joc6.in.
 *
 * A[i][j] >= A[i][i] + A[j][j], so only the diagonal ever blocks a move, and the game is Nim on
 * it. The N numbers between two diagonal entries are therefore counted, 64 bytes at a time, and
 * never converted. */
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { MAX_SETS = 20, MAX_SIZE = 100, BLOCK = 64, CHUNK = 32 * 1024 };

struct input {
    int fd;
    size_t next; /* never inside a number */
    size_t size;
    char text[CHUNK + BLOCK]; /* a block of blanks follows the text */
};

static void give_up(const char *reason)
{
    fprintf(stderr, "joc6: %s\n", reason);
    exit(1);
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Bit i says whether byte i of the block is a digit. */
static uint64_t digit_mask(const char *block)
{
    uint64_t mask = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (int i = 0; i < BLOCK; i += 16) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)(block + i));
        __m128i digits_lowest = _mm_add_epi8(bytes, _mm_set1_epi8(128 - '0'));
        __m128i digits = _mm_cmplt_epi8(digits_lowest, _mm_set1_epi8(-128 + 10));
        mask |= (uint64_t)_mm_movemask_epi8(digits) << i;
    }
#else
    for (int i = 0; i < BLOCK; i++)
        mask |= (uint64_t)is_digit(block[i]) << i;
#endif
    return mask;
}

/* Dropping its zero bytes makes UTF-16 readable. */
static size_t drop_zero_bytes(char *text, size_t size)
{
    size_t kept = 0;
    for (size_t i = 0; i < size; i++)
        if (text[i] != '\0')
            text[kept++] = text[i];
    return kept;
}

/* False at the end of the input. */
static bool refill(struct input *input)
{
    input->next = input->size = 0;
    while (input->size == 0) {
        ssize_t size = read(input->fd, input->text, CHUNK);
        if (size <= 0)
            return false;
        bool has_zeros = memchr(input->text, '\0', size);
        input->size = has_zeros ? drop_zero_bytes(input->text, size) : (size_t)size;
    }
    memset(input->text + input->size, ' ', BLOCK);
    return true;
}

/* Moves past `count` numbers, to the first digit of the next. */
static void skip_numbers(struct input *input, int count)
{
    uint64_t in_number = 0;
    for (;; input->next += BLOCK) {
        if (input->next >= input->size) {
            in_number = input->size > 0 && is_digit(input->text[input->size - 1]);
            if (!refill(input))
                give_up("the input ends too soon");
        }
        uint64_t digits = digit_mask(input->text + input->next);
        uint64_t starts = digits & ~(digits << 1 | in_number);
        int found = __builtin_popcountll(starts);
        if (found > count) {
            while (count-- > 0)
                starts &= starts - 1;
            input->next += __builtin_ctzll(starts);
            return;
        }
        count -= found;
        in_number = digits >> (BLOCK - 1);
    }
}

static unsigned read_number_after(struct input *input, int skipped)
{
    unsigned number = 0;
    skip_numbers(input, skipped);
    while ((input->next < input->size || refill(input)) && is_digit(input->text[input->next]))
        number = number * 10 + (input->text[input->next++] - '0');
    return number;
}

int main(void)
{
    static struct input input;
    int file = open("joc6.in", O_RDONLY);
    input.fd = file >= 0 ? file : STDIN_FILENO;

    char answers[2 * MAX_SETS];
    size_t length = 0;
    for (unsigned size = 0; (size = read_number_after(&input, 0)) != 0;) {
        if (size > MAX_SIZE || length == sizeof answers)
            give_up("the input is beyond the limits");
        unsigned nim_sum = read_number_after(&input, 0);
        for (unsigned row = 1; row < size; row++)
            nim_sum ^= read_number_after(&input, (int)size);
        answers[length++] = nim_sum != 0 ? '1' : '2';
        answers[length++] = '\n';
    }

    int output = file >= 0 ? open("joc6.out", O_WRONLY | O_CREAT | O_TRUNC, 0666) : STDOUT_FILENO;
    if (output < 0 || write(output, answers, length) != (ssize_t)length)
        give_up("cannot write the answers");
    return 0;
}
