/* Exits with 0 if stdin is a legal input. If not, says where and why on stderr. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct input_reader {
    bool strict; /* one space between numbers, and nothing else */
    int line;
    int next; /* the character that is yet to be read */
};

static void reject(const struct input_reader *reader, const char *what, const char *why)
{
    fprintf(stderr, "line %d: %s %s\n", reader->line, what, why);
    exit(1);
}

static void advance(struct input_reader *reader)
{
    reader->line += reader->next == '\n';
    reader->next = getchar();
}

static void skip_space(struct input_reader *reader)
{
    while (!reader->strict && isspace(reader->next))
        advance(reader);
}

/* `ending` is the space or newline that follows it in the strict layout. */
static long long read_number(struct input_reader *reader, const char *what, long long least,
                             long long most, char ending)
{
    char word[24] = "";
    char usual[24];
    char range[80];
    skip_space(reader);
    for (size_t i = 0; i + 1 < sizeof word && isgraph(reader->next); i++) {
        word[i] = (char)reader->next;
        advance(reader);
    }
    long long number = strtoll(word, NULL, 10);
    snprintf(usual, sizeof usual, "%lld", number);
    snprintf(range, sizeof range, "must be a whole number from %lld to %lld", least, most);
    if (strcmp(word, usual) != 0 || number < least || number > most)
        reject(reader, what, *word ? range : "is missing");
    if (reader->strict && reader->next != ending)
        reject(reader, what, ending == ' ' ? "must be followed by a space" : "must end the line");
    if (reader->strict)
        advance(reader);
    return number;
}

static void read_end(struct input_reader *reader)
{
    skip_space(reader);
    if (reader->next != EOF)
        reject(reader, "the input", "must end here");
}

int main(int argc, char **argv)
{
    struct input_reader reader = {.line = 1, .next = getchar()};
    long long max_n = 100000;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--strict") == 0)
            reader.strict = true;
        else if (strcmp(argv[i], "--max-n") == 0 && i + 1 < argc)
            max_n = atoll(argv[++i]);
        else
            reject(&reader, argv[i], "is not an argument of the validator");
    }

    /* The rules of the problem. */
    long long n = read_number(&reader, "N", 1, max_n, '\n');
    for (long long i = 1; i <= n; i++)
        read_number(&reader, "a value", -1000000000, 1000000000, i < n ? ' ' : '\n');
    read_end(&reader);
    return 0;
}
