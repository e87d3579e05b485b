/* The reducer of Arbitrage: prints the K-th smaller version of the input on stdin. First come
 * those with fewer tables, then those with one table simplified. */
#include "gen/arbitrage/simplify.h"
#include "solver/arbitrage/filter.h"

/* The tables from `first` up to but not including `end`, counted from 0, are either all that is
 * kept or all that is dropped. */
struct selection {
    int first;
    int end;
    bool keeps;
};

static bool count_markets(struct scanner scanner, int *count, struct error *error)
{
    struct market market;
    for (*count = 0; *count == 0 || market_follows(&scanner); ++*count) {
        if (!market_read(&scanner, &market, error))
            return false;
    }
    return true;
}

/* Either half alone; then the input without a quarter, an eighth, and so on down to one table. */
static bool select_markets(int count, long long *skip, struct selection *selection)
{
    for (int width = count; width > 1;) {
        selection->keeps = width == count;
        width = (width + 1) / 2;
        int pieces = (count + width - 1) / width;
        if (*skip < pieces) {
            selection->first = (int)*skip * width;
            selection->end = selection->first + width;
            return true;
        }
        *skip -= pieces;
    }
    return false;
}

static void write_selected(struct scanner scanner, struct selection selection, struct buffer *into)
{
    struct market market;
    struct error end;
    for (int i = 0; market_read(&scanner, &market, &end); i++) {
        if ((i >= selection.first && i < selection.end) == selection.keeps)
            market_write(&market, into);
    }
}

/* Writes nothing if the skip passes every version of every table. */
static void write_simplified(struct scanner scanner, long long skip, struct buffer *into)
{
    struct market market;
    struct market simpler;
    struct error end;
    bool simplified = false;
    while (market_read(&scanner, &market, &end)) {
        bool is_chosen = !simplified && simplify_market(&market, &skip, &simpler);
        market_write(is_chosen ? &simpler : &market, into);
        simplified = simplified || is_chosen;
    }
    if (!simplified)
        buffer_free(into);
}

static bool reduce_input(int argc, char **argv, struct error *error)
{
    AUTO_BUFFER struct buffer input = {NULL, 0, 0};
    AUTO_BUFFER struct buffer output = {NULL, 0, 0};
    long long skip = 0;
    if (argc != 2 || !span_to_integer(span_of(argv[1]), &skip) || skip < 0)
        return fail(error, STATUS_USAGE, "usage: reducer K <INPUT, where K counts from 0");
    if (!filter_read(&input, error))
        return false;
    text_tidy(&input);
    struct scanner scanner;
    struct selection selection;
    int count = 0;
    scan_start(&scanner, buffer_text(&input), input.size);
    if (!count_markets(scanner, &count, error))
        return false;
    if (select_markets(count, &skip, &selection))
        write_selected(scanner, selection, &output);
    else
        write_simplified(scanner, skip, &output);
    return filter_write(&output, error);
}

int main(int argc, char **argv)
{
    struct error error;
    return filter_finish(reduce_input(argc, argv, &error), &error);
}
