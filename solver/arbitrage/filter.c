#include "solver/arbitrage/filter.h"

#include "core/file.h"

#include <stdio.h>
#include <unistd.h>

bool filter_read(struct buffer *input, struct error *error)
{
    return fd_read(STDIN_FILENO, "the input", MARKET_INPUT_LIMIT, input, error);
}

bool filter_write(const struct buffer *output, struct error *error)
{
    return fd_write(STDOUT_FILENO, output->data, output->size) ||
           fail_errno(error, STATUS_FAULT, "cannot write the output");
}

int filter_finish(bool succeeded, const struct error *error)
{
    if (succeeded)
        return STATUS_OK;
    fprintf(stderr, "%s\n", error->text);
    return error->status;
}

static void write_trade(const struct trade *trade, struct buffer *into)
{
    if (trade->length == 0) {
        buffer_add_text(into, TRADE_NONE_TEXT "\n");
        return;
    }
    for (int i = 0; i <= trade->length; i++)
        buffer_format(into, "%d%c", trade->currencies[i] + 1, i < trade->length ? ' ' : '\n');
}

bool filter_answer_all(trade_finder *find, struct error *error)
{
    AUTO_BUFFER struct buffer input = {NULL, 0, 0};
    AUTO_BUFFER struct buffer output = {NULL, 0, 0};
    if (!filter_read(&input, error))
        return false;
    text_tidy(&input);
    struct scanner scanner;
    scan_start(&scanner, buffer_text(&input), input.size);
    do {
        struct market market;
        struct trade trade;
        if (!market_read(&scanner, &market, error) || !find(&market, &trade, error))
            return false;
        write_trade(&trade, &output);
    } while (market_follows(&scanner));
    return filter_write(&output, error);
}
