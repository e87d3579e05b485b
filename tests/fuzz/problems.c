/* The bundled problems' validators, and what reads a contestant's output. */
#include "tests/fuzz/fuzz.h"

#include "core/file.h"
#include "gen/joc6/reader.h"
#include "solver/walls/opening.h"

#include <unistd.h>

/* The Makefile gives their main() these names. */
int arbitrage_validator_main(int argc, char **argv);
int arbitrage_checker_main(int argc, char **argv);

void fuzz_joc6(struct span input)
{
    struct joc6_rules rules = joc6_statement_rules();
    struct error error;
    bool is_legal = joc6_read(input, rules, NULL, NULL, &error);
    DEMAND(is_legal || text_starts_with(error.text, "line "));
    rules.strict = true;
    DEMAND(!joc6_read(input, rules, NULL, NULL, &error) || is_legal);
}

static bool read_opening(struct span text, bool strict, struct opening *opening)
{
    struct error error;
    fuzz_write("input", text);
    AUTO_CLOSE int fd = file_open("input", &error);
    return opening_read(fd, strict, opening, &error);
}

void fuzz_walls(struct span input)
{
    AUTO_BUFFER struct buffer canonical = {0};
    struct opening opening;
    struct wall move;
    if (!read_opening(fuzz_next_part(&input), false, &opening))
        return;
    opening_write(&opening, &canonical);
    DEMAND(read_opening((struct span){canonical.data, canonical.size}, true, &opening));
    while (input.size)
        if (wall_parse(fuzz_next_part(&input), &move))
            board_play(&opening.board, move, OWNER_PLAYER);
}

/* An input, an answer and an output. */
void fuzz_arbitrage(struct span input)
{
    char *validator[] = {(char[]){"validator"}, (char[]){"--strict"}, (char[]){"--no-ties"}, NULL};
    char *checker[] = {(char[]){"checker"}, (char[]){"input"}, (char[]){"output"},
                       (char[]){"answer"}, NULL};
    struct error error;
    fuzz_write("input", fuzz_next_part(&input));
    fuzz_write("answer", fuzz_next_part(&input));
    fuzz_write("output", input);
    AUTO_CLOSE int fd = file_open("input", &error);
    DEMAND(dup2(fd, STDIN_FILENO) == STDIN_FILENO);
    DEMAND(arbitrage_validator_main(3, validator) <= STATUS_FINDING);
    int code = arbitrage_checker_main(4, checker);
    /* No output may make the checker fail where the jury's own passes. */
    checker[2] = checker[3];
    DEMAND(code <= 1 || arbitrage_checker_main(4, checker) != 0);
}
