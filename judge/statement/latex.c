#include "judge/statement/latex.h"

#include "core/path.h"
#include "judge/statement/faults.h"
#include "judge/statement/latex_text.h"
#include "judge/statement/samples.h"

#include <string.h>

/* In characters, or rows, of a page at the usual size of type. */
enum { PAGE_WIDTH = 85, PAGE_HEIGHT = 35, SMALL_PAGE_WIDTH = 120 };

struct latex_writer {
    struct buffer *text;
    const struct statement *statement;
    struct error *error;
    bool failed;
};

static void refuse(struct latex_writer *writer, const struct element *element, const char *what,
                   struct span quoted)
{
    const struct statement *statement = writer->statement;
    if (!writer->failed)
        fail_in_statement(statement,
                          is_in_text(statement, quoted.start) ? quoted.start
                          : element                           ? element_source(statement, element)
                                                              : NULL,
                          writer->error, "the judge's LaTeX cannot show %s'%s'", what,
                          excerpt(quoted).text);
    writer->failed = true;
}

static void add_text(struct latex_writer *writer, const struct element *element, struct span text,
                     bool is_code)
{
    struct span lost = latex_add_text(writer->text, text, is_code);
    if (lost.size > 0)
        refuse(writer, element, "", lost);
}

static void add_words(struct latex_writer *writer, const char *before, const char *words,
                      const char *after)
{
    buffer_add_text(writer->text, before);
    add_text(writer, NULL, span_of(words), false);
    buffer_add_text(writer->text, after);
}

/* The font of headings has only Latin letters. */
static const char *heading_font(const char *text)
{
    for (; *text; text++)
        if (opens_greek_or_cyrillic(*text))
            return "\\rmfamily ";
    return "";
}

static void add_formula(struct latex_writer *writer, const struct element *element)
{
    AUTO_FREE char *formula = element_text(element);
    bool is_display =
        element->kind == ELEMENT_DISPLAY_MATH && element->parent->kind != ELEMENT_CELL;
    buffer_add_text(writer->text, is_display ? "\\[" : "\\(");
    struct span lost = latex_add_formula(writer->text, formula);
    buffer_add_text(writer->text, is_display ? "\\]" : "\\)");
    if (lost.size > 0)
        refuse(writer, element, "a formula with ", lost);
}

static void add_picture(struct latex_writer *writer, const struct element *picture)
{
    if (!picture->rename ||
        !text_is_among(path_extension(picture->rename), NODE_KEYS(".png", ".jpg", ".jpeg")))
        refuse(writer, picture, "a picture that is no PNG or JPEG: ", picture->text);
    else
        buffer_format(writer->text,
                      "\\includegraphics[width=0.6\\textwidth,height=0.3\\textheight,"
                      "keepaspectratio]{%s}",
                      picture->rename);
}

/* Not as verbatim, which would drop the signs that its font lacks. */
static void add_code_block(struct latex_writer *writer, const struct element *block)
{
    AUTO_FREE char *code = element_text(block);
    AUTO_FREE char *text = text_replace(code, "\t", "    ");
    struct span longest = span_of("");
    for (const char *line = text; *line; line = text_next_line(line))
        if (strcspn(line, "\n") > longest.size)
            longest = (struct span){line, strcspn(line, "\n")};
    if (longest.size > SMALL_PAGE_WIDTH)
        refuse(writer, block, "so long a line of code: ", longest);
    buffer_format(writer->text, "\\begin{flushleft}%s\n",
                  longest.size > PAGE_WIDTH ? "\\scriptsize" : "");
    for (const char *line = text; *line; line = text_next_line(line)) {
        buffer_add_text(writer->text, line > text ? "\\\\\n\\mbox{\\texttt{" : "\\mbox{\\texttt{");
        add_text(writer, block, (struct span){line, strcspn(line, "\n")}, true);
        buffer_add_text(writer->text, "}}");
    }
    buffer_add_text(writer->text, "\n\\end{flushleft}\n\n");
}

/* Widens a column to a cell's text, and notes whether that has several lines. */
static void measure_cell(const struct element *cell, size_t *width, bool *has_lines)
{
    size_t size = 0;
    for (const struct element *at = cell; at; at = element_after(at, cell)) {
        *has_lines |= at->kind == ELEMENT_BREAK;
        size += at->kind != ELEMENT_TEXT ? 0
                : is_formula(at->parent) ? at->text.size * 2 / 3
                                         : at->text.size;
    }
    *width = size > *width ? size : *width;
}

/* LaTeX neither wraps a cell nor breaks a table unless it is told to. Returns the environment. */
static const char *open_table(struct latex_writer *writer, const struct element *table)
{
    enum { MOST_COLUMNS = 32, GAP = 3, NARROW = 12 };
    size_t widths[MOST_COLUMNS] = {0}, rows = 0, columns = 0, narrow = 0, wide = 0;
    bool has_lines[MOST_COLUMNS] = {0};
    const struct element *head = NULL;
    for (const struct element *at = table; at; at = element_after(at, table)) {
        if (at->kind != ELEMENT_ROW)
            continue;
        head = rows++ ? head : at;
        columns = 0;
        for (const struct element *cell = at->first; cell; cell = cell->next, columns++)
            measure_cell(cell, &widths[columns % MOST_COLUMNS], &has_lines[columns % MOST_COLUMNS]);
    }
    for (size_t i = 0; i < columns && i < MOST_COLUMNS; i++) {
        narrow += GAP + (widths[i] > NARROW ? 0 : widths[i]);
        wide += widths[i] > NARROW ? widths[i] : 0;
    }
    if (!head || narrow + (wide ? NARROW : 0) > PAGE_WIDTH + NARROW) {
        refuse(writer, table, "so wide a table: ", span_of("|…|"));
        return "";
    }
    const char *kind = rows > PAGE_HEIGHT ? "longtable" : "tabular";
    bool wraps = narrow + wide > PAGE_WIDTH + NARROW;
    double room = (double)(PAGE_WIDTH + NARROW - narrow);
    buffer_format(writer->text, "\\begin{center}\n\\begin{%s}{|", kind);
    size_t i = 0;
    for (const struct element *cell = head->first; cell; cell = cell->next, i++) {
        bool is_wrapped = wraps && widths[i] > NARROW;
        double width = (double)widths[i] * (is_wrapped ? room / (double)wide : 1);
        if (is_wrapped || has_lines[i])
            buffer_format(writer->text, "p{%.2f\\textwidth}|", width / (PAGE_WIDTH + NARROW));
        else
            buffer_format(writer->text, "%c|", "lcr"[cell->number]);
    }
    buffer_add_text(writer->text, "}\n\\hline\n");
    return kind;
}

/* A judge that lacks these commands puts the samples at the end. What follows is about them, so it
 * still gets a heading. */
static void add_samples(struct latex_writer *writer, const struct element *place)
{
    const struct element *next = place->next ?: place->parent->next;
    const char *command = place->kind == ELEMENT_SAMPLES ? "remainingsamples" : "nextsample";
    if (!next || next->kind == ELEMENT_SAMPLES || next->kind == ELEMENT_SUBTASKS)
        return;
    const char *heading = statement_word(writer->statement, "example");
    if (next->kind != ELEMENT_HEADING && place->number == 0) {
        buffer_format(writer->text, "\\section*{%s", heading_font(heading));
        add_words(writer, "", heading, "}\n");
    }
    buffer_format(writer->text, "\\providecommand{\\%s}{}\\%s{}\n\n", command, command);
}

static const char *const commands[ELEMENT_KIND_COUNT][2] = {
    [ELEMENT_PARAGRAPH] = {NULL, "\n\n"},
    [ELEMENT_HEADING] = {NULL, "}\n"},
    [ELEMENT_QUOTE] = {"\\begin{quote}\n", "\\end{quote}\n\n"},
    [ELEMENT_BULLETS] = {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
    [ELEMENT_NUMBERS] = {"\\begin{enumerate}\n", "\\end{enumerate}\n\n"},
    [ELEMENT_ITEM] = {NULL, "\n"},
    [ELEMENT_RULE] = {"\\noindent\\hrulefill\n\n"},
    [ELEMENT_ROW] = {NULL, " \\\\ \\hline\n"},
    [ELEMENT_HEAD_CELL] = {"\\textbf{", "}"},
    [ELEMENT_EMPHASIS] = {"\\emph{", "}"},
    [ELEMENT_STRONG] = {"\\textbf{", "}"},
    [ELEMENT_CODE] = {"\\texttt{", "}"},
    [ELEMENT_BREAK] = {"\\newline{}"},
};

/* Returns false for an element with children, which the caller then writes. */
static bool add_leaf(struct latex_writer *writer, const struct element *element)
{
    if (element->kind == ELEMENT_TEXT)
        add_text(writer, element, element->text, element->parent->kind == ELEMENT_CODE);
    else if (element->kind == ELEMENT_ENTITY && latex_add_entity(writer->text, element->text).size)
        refuse(writer, element, "", element->text);
    else if (is_formula(element))
        add_formula(writer, element);
    else if (element->kind == ELEMENT_PICTURE)
        add_picture(writer, element);
    else if (element->kind == ELEMENT_CODE_BLOCK)
        add_code_block(writer, element);
    else if (element->kind == ELEMENT_FOOTNOTE_MARK)
        buffer_format(writer->text, "\\({}^{[%u]}\\)", element->number);
    else if (is_place_of_samples(element))
        add_samples(writer, element);
    else
        return false;
    return true;
}

static void add_element(struct latex_writer *writer, const struct element *element);

static void add_children(struct latex_writer *writer, const struct element *element)
{
    unsigned number = element->number;
    for (const struct element *child = element->first; child; child = child->next) {
        if (child == writer->statement->title || child->kind == ELEMENT_FOOTNOTE)
            continue;
        /* LaTeX would start each list at 1, and give letters to an inner one. */
        if (child->kind == ELEMENT_ITEM && element->kind == ELEMENT_NUMBERS)
            buffer_format(writer->text, "\\item[%u.] ", number++);
        else if (child->kind == ELEMENT_ITEM)
            buffer_add_text(writer->text, "\\item ");
        add_element(writer, child);
        buffer_add_text(writer->text, element->kind == ELEMENT_ROW && child->next ? " & " : "");
    }
}

static void add_element(struct latex_writer *writer, const struct element *element)
{
    struct buffer *latex = writer->text;
    struct element *filled = NULL;
    if (writer->failed || add_leaf(writer, element))
        return;
    writer->failed = !parse_filling(writer->statement, element, &filled, writer->error);
    /* There must be a line to end. */
    if (element->kind == ELEMENT_BREAK &&
        (latex->data[latex->size - 1] == '\n' || element == element->parent->first))
        buffer_add_text(latex, "\\mbox{}");
    AUTO_FREE char *heading = element->kind == ELEMENT_HEADING ? element_text(element) : NULL;
    if (heading)
        buffer_format(latex, "\\%ssection*{%s", element->number > 2 ? "sub" : "",
                      heading_font(heading));
    const char *table = element->kind == ELEMENT_TABLE ? open_table(writer, element) : NULL;
    buffer_add_text(latex, commands[element->kind][0] ?: "");
    add_children(writer, filled ?: element);
    AUTO_FREE char *address = element->kind == ELEMENT_LINK ? link_address(element) : NULL;
    if (address)
        add_words(writer, " (", address, ")");
    if (table)
        buffer_format(latex, "\\end{%s}\n\\end{center}\n\n", table);
    buffer_add_text(latex, commands[element->kind][1] ?: "");
}

bool statement_latex(const struct statement *statement, const char *title, const char *remark,
                     struct buffer *latex, struct error *error)
{
    struct latex_writer writer = {.text = latex, .statement = statement, .error = error};
    const char *body = statement->kind == STATEMENT_LATEX ? statement->text : "";
    const char *own_name = strstr(body, "\\problemname");
    if (own_name) {
        buffer_add(latex, body, (size_t)(text_next_line(own_name) - body));
        body = text_next_line(own_name);
    } else {
        bool has_font = *heading_font(title) != '\0';
        buffer_add_text(latex, has_font ? "\\problemname{\\textrm{" : "\\problemname{");
        if (statement->title && strcmp(title, statement_title(statement)) == 0)
            add_children(&writer, statement->title);
        else
            add_words(&writer, "", title, "");
        buffer_add_text(latex, has_font ? "}" : "");
        /* The setter answers for the fonts of LaTeX that they wrote, or have yet to write. */
        if (writer.failed && statement->kind != STATEMENT_MARKDOWN) {
            AUTO_FREE char *name = xstrdup(title);
            for (char *at = name; (at = strpbrk(at, "\\{}%#$&^_~"));)
                *at = ' ';
            buffer_resize(latex, 0);
            buffer_format(latex, "\\problemname{%s", name);
            writer.failed = false;
        }
        buffer_format(latex, "}\n%%%% plainproblemname: %s\n\n", title);
    }
    if (remark)
        add_words(&writer, "\\textbf{", remark, "}\n\n");
    buffer_add_text(latex, body);
    add_element(&writer, statement->body);
    for (size_t i = 0; i < statement->footnote_count; i++) {
        buffer_format(latex, "%s\\noindent{[%zu]} ", i ? "\n\n" : commands[ELEMENT_RULE][0], i + 1);
        add_children(&writer, statement->footnotes[i]);
    }
    return !writer.failed;
}
