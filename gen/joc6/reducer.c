/* Given a legal joc6 input on stdin and a number K, writes the K-th smaller input, or nothing once
 * K is past the last. */
#include "core/scan.h"
#include "gen/joc6/reader.h"
#include "gen/joc6/shrink.h"
#include "gen/joc6/writer.h"

#include <stdio.h>
#include <unistd.h>

static void keep_set(const struct joc6_matrix *matrix, void *context)
{
    struct joc6_input *input = (struct joc6_input *)context;
    input->sets[input->count++] = *matrix;
}

static bool reduce(int argc, char **argv, struct error *error)
{
    static struct joc6_input input;
    long long index = 0;
    if (argc != 2 || !span_to_integer(span_of(argv[1]), &index) || index < 0)
        return fail(error, STATUS_USAGE, "give one argument: a candidate's number, from 0");
    if (!joc6_read_fd(STDIN_FILENO, joc6_statement_rules(), keep_set, &input, error))
        return false;
    if (!joc6_shrink(&input, index))
        return true;

    struct joc6_writer writer;
    joc6_write_start(&writer, STDOUT_FILENO);
    for (int set = 0; set < input.count; set++)
        joc6_write_set(&writer, &input.sets[set]);
    return joc6_write_end(&writer, error);
}

int main(int argc, char **argv)
{
    struct error error;
    if (reduce(argc, argv, &error))
        return STATUS_OK;
    fprintf(stderr, "%s\n", error.text);
    return error.status;
}
