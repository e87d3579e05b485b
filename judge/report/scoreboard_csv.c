#include "judge/report/scoreboard.h"

#include <string.h>

/* A spreadsheet would run a cell that opens like a formula, quoted or not. Where lists are parted
 * by semicolons, it starts a new cell after each of those too. */
static void write_text(const char *text, FILE *stream)
{
    bool is_quoted = strpbrk(text, ",;\"") != NULL;
    if (is_quoted)
        fputc('"', stream);
    for (const char *at = text; *at; at++) {
        char first = at[strspn(at, " \"")];
        if ((at == text || at[-1] == ';') && first && strchr("=+-@", first))
            fputc('\'', stream);
        if (*at == '"')
            fputc('"', stream);
        fputc(*at, stream);
    }
    if (is_quoted)
        fputc('"', stream);
}

void scoreboard_write_csv(const struct contest *contest, FILE *stream)
{
    /* Without a byte order mark, Excel reads UTF-8 as the local code page. */
    fputs("\xEF\xBB\xBFrank,contestant,", stream);
    for (size_t i = 0; i < contest->problem_count; i++) {
        write_text(contest->problems[i].task.name, stream);
        fputc(',', stream);
    }
    fputs("total\r\n", stream);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        fprintf(stream, "%s,", rank_text(contestant).text);
        write_text(contestant->name, stream);
        for (size_t j = 0; j < contest->problem_count; j++)
            fprintf(stream, ",%s", mark_text(entry_mark(&contestant->entries[j]), "").text);
        fprintf(stream, ",%s\r\n", total_text(contestant).text);
    }
}
