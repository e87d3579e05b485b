#include "judge/statement/latex.h"

#include "core/path.h"
#include "judge/statement/facts.h"

#include <string.h>

struct latex_writer {
    struct buffer text;
    const struct statement *statement;
    struct words *notes;
};

static const struct {
    const char *text, *latex;
} symbols[] = {
    {"\\", "\\textbackslash{}"},
    {"~", "\\textasciitilde{}"},
    {"^", "\\textasciicircum{}"},
    {"<", "\\textless{}"},
    {">", "\\textgreater{}"},
    {"|", "\\textbar{}"},
    {"[", "{[}"},
    {"≤", "$\\le$"},
    {"≥", "$\\ge$"},
    {"≠", "$\\ne$"},
    {"×", "$\\times$"},
    {"·", "$\\cdot$"},
    {"−", "$-$"},
    {"→", "$\\to$"},
    {"∞", "$\\infty$"},
    {"⁰", "$^0$"},
    {"⁴", "$^4$"},
    {"⁵", "$^5$"},
    {"⁶", "$^6$"},
    {"⁷", "$^7$"},
    {"⁸", "$^8$"},
    {"⁹", "$^9$"},
    {"⁻", "$^-$"},
    {"…", "\\ldots{}"},
};

/* Returns how many bytes it took. */
static size_t add_character(struct buffer *latex, const char *at)
{
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        if (text_starts_with(at, symbols[i].text)) {
            /* Two dollars in a row would open a display. */
            if (latex->size > 0 && latex->data[latex->size - 1] == '$')
                buffer_add_text(latex, "{}");
            buffer_add_text(latex, symbols[i].latex);
            return strlen(symbols[i].text);
        }
    }
    buffer_format(latex, "%s%c", strchr("#$%&_{}", *at) ? "\\" : "", *at);
    return 1;
}

static void add_plain(struct buffer *latex, struct span text)
{
    for (const char *at = text.start; at < text.start + text.size;)
        at += add_character(latex, at);
}

static void add_entity(struct buffer *latex, struct span entity)
{
    static const char *const names[][2] = {
        {"&lt;", "<"},    {"&gt;", ">"},    {"&amp;", "&"},  {"&quot;", "\""},  {"&nbsp;", " "},
        {"&le;", "≤"},    {"&ge;", "≥"},    {"&ne;", "≠"},   {"&times;", "×"},  {"&minus;", "−"},
        {"&ndash;", "–"}, {"&mdash;", "—"}, {"&rarr;", "→"}, {"&hellip;", "…"}, {"&middot;", "·"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (span_is(entity, names[i][0]))
            entity = span_of(names[i][1]);
    add_plain(latex, entity);
}

/* A formula goes to TeX as typed, and TeX can read any file. So it may use these names alone. */
static const char math_names[] =
    " alpha beta gamma delta epsilon varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho"
    " sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
    " le leq leqslant ge geq geqslant ne neq ll gg approx equiv sim simeq cong mid nmid in notin ni"
    " subset subseteq supset supseteq cup cap setminus emptyset varnothing forall exists neg lnot"
    " land lor wedge vee oplus otimes times cdot div pm mp ast star circ bullet infty ell prime"
    " to gets mapsto rightarrow leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow iff"
    " implies uparrow downarrow longrightarrow dots ldots cdots vdots ddots sum prod int bigcup"
    " bigcap bigoplus frac dfrac tfrac binom choose sqrt min max gcd log ln lg exp sin cos tan lim"
    " deg det arg mod bmod pmod lfloor rfloor lceil rceil langle rangle vert Vert lvert rvert"
    " lbrace rbrace backslash left right big Big bigl bigr Bigl Bigr overline underline overbrace"
    " underbrace overrightarrow hat widehat bar vec tilde dot not text textrm textbf textit texttt"
    " mathrm mathbf mathit mathtt mathsf mathbb mathcal operatorname displaystyle limits substack"
    " quad qquad angle triangle perp parallel colon hline begin end cases array matrix pmatrix"
    " bmatrix vmatrix aligned gathered textbackslash textasciicircum textasciitilde textbar"
    " textdollar lq ";

static bool is_math_name(const char *name, size_t size)
{
    AUTO_FREE char *word = xformat(" %.*s ", (int)size, name);
    return strstr(math_names, word) != NULL;
}

static bool is_safe_formula(const char *formula)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (const char *at = formula; *at; at++) {
        if (strchr("%$#", *at) || text_starts_with(at, "^^"))
            return false;
        if (*at != '\\')
            continue;
        size_t size = strspn(++at, letters);
        if (size == 0 ? !*at || !strchr(" ,;:!\\{}|%&#_$", *at) : !is_math_name(at, size))
            return false;
        if ((text_starts_with(at, "begin") || text_starts_with(at, "end")) &&
            (at[size] != '{' || !is_math_name(at + size + 1, strcspn(at + size + 1, "}"))))
            return false;
    }
    return true;
}

static void add_formula(struct latex_writer *writer, const struct element *element)
{
    struct buffer *latex = &writer->text;
    AUTO_FREE char *formula = element_text(element);
    if (is_safe_formula(formula)) {
        buffer_format(latex, element->kind == ELEMENT_MATH ? "\\(%s\\)" : "\\[%s\\]", formula);
        return;
    }
    words_take(writer->notes,
               xformat("statement: the formula %s has a command that is not exported, "
                       "so it is left as text",
                       excerpt(span_of(formula)).text));
    buffer_add_text(latex, "\\texttt{");
    add_plain(latex, span_of(formula));
    buffer_add_char(latex, '}');
}

static void add_picture(struct latex_writer *writer, const struct element *picture)
{
    if (!picture->rename)
        return;
    if (text_is_among(path_extension(picture->rename), NODE_KEYS(".png", ".jpg", ".jpeg")))
        buffer_format(&writer->text,
                      "\\includegraphics[width=0.6\\textwidth,height=0.3\\textheight,"
                      "keepaspectratio]{%s}",
                      picture->rename);
    else
        words_take(writer->notes,
                   xformat("statement: LaTeX cannot show %s, so make it a PNG", picture->rename));
}

static void add_verbatim(struct buffer *latex, const struct element *block)
{
    AUTO_FREE char *text = element_text(block);
    AUTO_FREE char *safe = text_replace(text, "\\end{verbatim}", "\\end {verbatim}");
    buffer_format(latex, "\\begin{verbatim}\n%s\\end{verbatim}\n\n", safe);
}

static void open_table(struct buffer *latex, const struct element *table)
{
    const struct element *row = table;
    while (row && row->kind != ELEMENT_ROW)
        row = element_after(row, table);
    buffer_add_text(latex, "\\begin{center}\n\\begin{tabular}{|");
    for (const struct element *cell = row ? row->first : NULL; cell; cell = cell->next)
        buffer_format(latex, "%c|", "lcr"[cell->number]);
    buffer_add_text(latex, "}\n\\hline\n");
}

static const char *const commands[ELEMENT_KIND_COUNT][2] = {
    [ELEMENT_PARAGRAPH] = {NULL, "\n\n"},
    [ELEMENT_HEADING] = {NULL, "}\n"},
    [ELEMENT_QUOTE] = {"\\begin{quote}\n", "\\end{quote}\n\n"},
    [ELEMENT_BULLETS] = {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
    [ELEMENT_NUMBERS] = {"\\begin{enumerate}\n", "\\end{enumerate}\n\n"},
    [ELEMENT_ITEM] = {"\\item ", "\n"},
    [ELEMENT_RULE] = {"\\noindent\\hrulefill\n\n"},
    [ELEMENT_TABLE] = {NULL, "\\end{tabular}\n\\end{center}\n\n"},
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
        add_plain(&writer->text, element->text);
    else if (element->kind == ELEMENT_ENTITY)
        add_entity(&writer->text, element->text);
    else if (element->kind == ELEMENT_MATH || element->kind == ELEMENT_DISPLAY_MATH)
        add_formula(writer, element);
    else if (element->kind == ELEMENT_PICTURE)
        add_picture(writer, element);
    else if (element->kind == ELEMENT_CODE_BLOCK)
        add_verbatim(&writer->text, element);
    else
        return false;
    return true;
}

static void add_element(struct latex_writer *writer, const struct element *element)
{
    const struct statement *statement = writer->statement;
    struct buffer *latex = &writer->text;
    struct element *filled = NULL;
    struct error ignored;
    if (element == statement->title || add_leaf(writer, element))
        return;
    const char *filling = statement_filling(statement, element);
    if (filling && markdown_parse(filling, statement->arena, &filled, &ignored))
        add_element(writer, filled);
    /* The samples come at the end, but what follows here is about them. */
    if (element->kind == ELEMENT_SAMPLES && element->next &&
        element->next->kind != ELEMENT_HEADING && element->next->kind != ELEMENT_SUBTASKS) {
        buffer_add_text(latex, "\\section*{");
        add_plain(latex, span_of(statement_word(statement, "example")));
        buffer_add_text(latex, "}\n");
    }
    if (element->kind == ELEMENT_HEADING)
        buffer_format(latex, "\\%ssection*{", element->number > 2 ? "sub" : "");
    if (element->kind == ELEMENT_TABLE)
        open_table(latex, element);
    buffer_add_text(latex, commands[element->kind][0] ?: "");
    for (const struct element *child = element->first; child; child = child->next) {
        add_element(writer, child);
        buffer_add_text(latex, element->kind == ELEMENT_ROW && child->next ? " & " : "");
    }
    AUTO_FREE char *address = element->kind == ELEMENT_LINK ? link_address(element) : NULL;
    if (address) {
        AUTO_FREE char *aside = xformat(" (%s)", address);
        add_plain(latex, span_of(aside));
    }
    buffer_add_text(latex, commands[element->kind][1] ?: "");
}

char *statement_latex(const struct statement *statement, const char *title, const char *remark,
                      struct words *notes)
{
    struct latex_writer writer = {.statement = statement, .notes = notes};
    struct buffer *latex = &writer.text;
    const char *body = statement->kind == STATEMENT_LATEX ? statement->text : "";
    const char *own_name = strstr(body, "\\problemname");
    if (own_name) {
        buffer_add(latex, body, (size_t)(text_next_line(own_name) - body));
        body = text_next_line(own_name);
    } else {
        buffer_add_text(latex, "\\problemname{");
        add_plain(latex, span_of(title));
        buffer_format(latex, "}\n%%%% plainproblemname: %s\n\n", title);
    }
    if (remark)
        buffer_format(latex, "\\textbf{%s}\n\n", remark);
    buffer_add_text(latex, body);
    add_element(&writer, statement->body);
    return buffer_take(latex);
}
