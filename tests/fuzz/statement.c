#include "tests/fuzz/fuzz.h"

#include "judge/statement/facts.h"
#include "judge/statement/handout.h"
#include "judge/statement/latex.h"
#include "judge/statement/rewrite.h"

#include <string.h>

static void write_each_form(struct statement *statement)
{
    AUTO_BUFFER struct buffer page = {0};
    AUTO_BUFFER struct buffer markdown = {0};
    AUTO_BUFFER struct buffer latex = {0};
    struct handout handout = {.statements = statement, .count = 1, .language = "en"};
    struct error error;
    statement_complete(statement);
    for (size_t i = 0; i < statement->picture_count; i++)
        statement->pictures[i].element->rename = "b.png";
    DEMAND(statement_rewrite(statement, PICTURES_KILONOVA, &markdown, &error) ||
           error.status == STATUS_USAGE);
    if (statement_latex(statement, "T", NULL, &latex, &error))
        DEMAND(text_starts_with(latex.data, "\\problemname{"));
    if (!handout_html(&handout, &page, &error))
        return;
    const char *script = strstr(page.data, "<script");
    DEMAND(!script || script > strstr(page.data, "</article>"));
}

void fuzz_statement(struct span input)
{
    AUTO_TASK struct task task = {.name = "t", .origin.folder = ".", .showing.statement = "s.md"};
    struct statement statement;
    struct error error;
    fuzz_write("s.md", input);
    fuzz_write("a.png", span_of("picture"));
    if (statement_read(&task, 0, &task.arena, &statement, &error))
        write_each_form(&statement);
    else
        DEMAND(error.status == STATUS_USAGE);
}
