#include "judge/report/scoreboard.h"

#include "core/text.h"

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

static bool has_status(const struct contest *contest)
{
    bool has = contest->roster != NULL;
    for (size_t i = 0; i < contest->contestant_count; i++)
        has |= !contestant_is_ranked(&contest->contestants[i]);
    return has;
}

/* One of our own headings stays unique, for programs that go by them. */
static void write_extra_headings(const struct contest *contest, FILE *stream)
{
    static const char *const ours[] = {"rank",  "contestant", "total", "name", "school",
                                       "class", "status",     "page",  NULL};
    for (size_t i = 0; i < contest->extra_columns.count; i++) {
        const char *heading = contest->extra_columns.items[i];
        bool is_taken = text_is_among(heading, ours);
        for (size_t j = 0; j < contest->problem_count; j++)
            is_taken |= strcasecmp(heading, contest->problems[j].task.name) == 0;
        AUTO_FREE char *text = xformat("%s%s", is_taken ? "roster " : "", heading);
        fputc(',', stream);
        write_text(text, stream);
    }
    fputs("\r\n", stream);
}

static void write_extras(const struct contest *contest, const struct person *person, FILE *stream)
{
    for (size_t i = 0; i < contest->extra_columns.count; i++) {
        fputc(',', stream);
        write_text(person->extras && person->extras[i] ? person->extras[i] : "", stream);
    }
    fputs("\r\n", stream);
}

static void write_person(const struct person *person, const char *status, FILE *stream)
{
    const char *const cells[] = {person->name, person->school, person->class_name, status};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        fputc(',', stream);
        write_text(cells[i] ?: "", stream);
    }
}

void scoreboard_write_csv(const struct contest *contest, FILE *stream)
{
    bool has_people = has_status(contest);
    /* Without a byte order mark, Excel reads UTF-8 as the local code page. */
    fputs("\xEF\xBB\xBFrank,contestant,", stream);
    for (size_t i = 0; i < contest->problem_count; i++) {
        write_text(contest->problems[i].task.name, stream);
        fputc(',', stream);
    }
    fputs(has_people ? "total,name,school,class,status" : "total", stream);
    write_extra_headings(contest, stream);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        fprintf(stream, "%s,", rank_text(contestant).text);
        write_text(contestant->name, stream);
        for (size_t j = 0; j < contest->problem_count; j++)
            fprintf(stream, ",%s", mark_text(entry_mark(&contestant->entries[j]), "").text);
        fprintf(stream, ",%s", total_text(contestant).text);
        if (has_people)
            write_person(&contestant->person, status_text(contestant), stream);
        write_extras(contest, &contestant->person, stream);
    }
    for (size_t i = 0; i < contest->absentee_count; i++) {
        fputc(',', stream);
        write_text(contest->absentees[i].id, stream);
        for (size_t j = 0; j <= contest->problem_count; j++)
            fputc(',', stream);
        write_person(&contest->absentees[i], "absent", stream);
        write_extras(contest, &contest->absentees[i], stream);
    }
}

void scoreboard_write_handouts(const struct contest *contest, const struct handout_key *key,
                               FILE *stream)
{
    fputs("\xEF\xBB\xBF"
          "contestant,name,school,class,page",
          stream);
    write_extra_headings(contest, stream);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        const char *cells[] = {contestant->name, contestant->person.name, contestant->person.school,
                               contestant->person.class_name};
        for (size_t j = 0; j < COUNT_OF(cells); j++) {
            write_text(cells[j] ? cells[j] : "", stream);
            fputc(',', stream);
        }
        fprintf(stream, HANDOUT_FOLDER "/%s.html", handout_name(key, contestant).text);
        write_extras(contest, &contestant->person, stream);
    }
}
