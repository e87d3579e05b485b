/* Plays joc6's row-and-column game by its rules, with no theory, on any small matrix, legal or
 * not. Reads and writes as the reference does. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIZE = 100, MAX_ENTRY = 1990, MAX_POSITIONS = 1 << 29 };
enum outcome { UNKNOWN, WON, LOST };

/* Lines 0..size-1 are the rows, and the next `size` are the columns. A position is numbered by how
 * much has been taken from each line, as the digits of a mixed-radix number. */
struct game {
    int size;
    int entry[MAX_SIZE][MAX_SIZE];
    size_t digit_weight[2 * MAX_SIZE];
    unsigned char *outcomes;
};

static void stop(const char *reason)
{
    fprintf(stderr, "joc6 oracle: %s\n", reason);
    exit(1);
}

static int *entry_on(struct game *game, int line, int place)
{
    return line < game->size ? &game->entry[line][place] : &game->entry[place][line - game->size];
}

static int least_on(struct game *game, int line)
{
    int least = MAX_ENTRY;
    for (int place = 0; place < game->size; place++)
        if (*entry_on(game, line, place) < least)
            least = *entry_on(game, line, place);
    return least;
}

static void subtract(struct game *game, int line, int amount)
{
    for (int place = 0; place < game->size; place++)
        *entry_on(game, line, place) -= amount;
}

/* The player to move wins if some move leaves the other a lost position. */
static bool mover_wins(struct game *game, size_t position)
{
    if (game->outcomes[position] != UNKNOWN)
        return game->outcomes[position] == WON;
    bool wins = false;
    for (int line = 0; line < 2 * game->size && !wins; line++)
        for (int amount = least_on(game, line); amount > 0 && !wins; amount--) {
            subtract(game, line, amount);
            wins = !mover_wins(game, position + amount * game->digit_weight[line]);
            subtract(game, line, -amount);
        }
    game->outcomes[position] = wins ? WON : LOST;
    return wins;
}

static bool first_player_wins(struct game *game)
{
    size_t positions = 1;
    for (int line = 0; line < 2 * game->size; line++) {
        size_t radix = (size_t)least_on(game, line) + 1;
        if (positions > MAX_POSITIONS / radix)
            stop("this game has too many positions to search");
        game->digit_weight[line] = positions;
        positions *= radix;
    }
    game->outcomes = (unsigned char *)calloc(positions, 1);
    if (!game->outcomes)
        stop("out of memory");
    bool wins = mover_wins(game, 0);
    free(game->outcomes);
    return wins;
}

static int read_up_to(FILE *input, int most)
{
    int number = 0;
    if (fscanf(input, "%9d", &number) != 1 || number < 0 || number > most)
        stop("a number is missing or out of range");
    return number;
}

int main(void)
{
    static struct game game;
    FILE *file = fopen("joc6.in", "r");
    FILE *input = file ? file : stdin;
    FILE *output = file ? fopen("joc6.out", "w") : stdout;
    if (!output)
        stop("cannot write joc6.out");
    while ((game.size = read_up_to(input, MAX_SIZE)) != 0) {
        for (int row = 0; row < game.size; row++)
            for (int column = 0; column < game.size; column++)
                game.entry[row][column] = read_up_to(input, MAX_ENTRY);
        fputs(first_player_wins(&game) ? "1\n" : "2\n", output);
    }
    if (file)
        fclose(file);
    return fclose(output) != 0;
}
