#include "judge/statement/latex_text.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Each table is a list of KEY:VALUE, with a blank on either side. */

/* Signs, and the commands that set them in a formula. */
static const char signs[] =
    " ≤:le ≥:ge ≠:ne ⩽:leqslant ⩾:geqslant ≪:ll ≫:gg ≈:approx ≡:equiv ∼:sim ≃:simeq ≅:cong ∝:propto"
    " ≺:prec ≻:succ ⪯:preceq ⪰:succeq ∣:mid ∤:nmid ∥:parallel ⊥:perp ⊤:top ∈:in ∉:notin ∋:ni"
    " ⊂:subset ⊆:subseteq ⊊:subsetneq ⊃:supset ⊇:supseteq ∪:cup ∩:cap ∖:setminus ∅:emptyset"
    " ∀:forall ∃:exists ∄:nexists ¬:neg ∧:wedge ∨:vee ⊻:veebar ⊕:oplus ⊖:ominus ⊗:otimes ⊙:odot"
    " ×:times ·:cdot ⋅:cdot ÷:div ±:pm ∓:mp ∗:ast ⋆:star ★:bigstar ∘:circ ∙:bullet ∞:infty ℓ:ell"
    " √:surd ∂:partial ∇:nabla →:to ←:gets ↔:leftrightarrow ↦:mapsto ⇒:Rightarrow ⇐:Leftarrow"
    " ⇔:Leftrightarrow ↑:uparrow ↓:downarrow ↗:nearrow ↘:searrow ↙:swarrow ↖:nwarrow"
    " ⟶:longrightarrow …:ldots ⋯:cdots ⋮:vdots ⋱:ddots ∑:sum ∏:prod ∫:int ⋃:bigcup ⋂:bigcap"
    " ⨁:bigoplus ⌊:lfloor ⌋:rfloor ⌈:lceil ⌉:rceil ⟨:langle ⟩:rangle ‖:Vert ∠:angle △:triangle"
    " □:square ■:blacksquare ✓:checkmark ♠:spadesuit ♡:heartsuit ♢:diamondsuit ♣:clubsuit"
    " ℕ:mathbb{N} ℤ:mathbb{Z} ℚ:mathbb{Q} ℝ:mathbb{R} α:alpha β:beta γ:gamma δ:delta ϵ:epsilon"
    " ε:varepsilon ζ:zeta η:eta θ:theta ι:iota κ:kappa λ:lambda μ:mu ν:nu ξ:xi π:pi ρ:rho σ:sigma"
    " τ:tau υ:upsilon ϕ:phi φ:varphi χ:chi ψ:psi ω:omega Γ:Gamma Δ:Delta Θ:Theta Λ:Lambda Ξ:Xi"
    " Π:Pi Σ:Sigma Φ:Phi Ψ:Psi Ω:Omega ";

/* The other commands and environments that a formula may use. */
static const char commands[] =
    " leq geq neq nleq ngeq varnothing lnot land lor prime rightarrow leftarrow iff implies"
    " impliedby Longrightarrow Longleftrightarrow longleftarrow xrightarrow dots dotsc dotsb"
    " bigvee bigwedge vartheta frac dfrac tfrac cfrac over binom dbinom tbinom choose sqrt min max"
    " inf sup gcd log ln lg exp sin cos tan cot arcsin arccos arctan lim deg det dim arg Pr mod"
    " bmod pmod vert lvert rvert lVert rVert lbrace rbrace lbrack rbrack backslash left middle"
    " right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr overline underline overbrace"
    " underbrace overrightarrow overset underset stackrel boxed hat widehat bar vec tilde"
    " widetilde dot ddot not text textrm textbf textit texttt textsf mathrm mathbf mathit mathtt"
    " mathsf mathbb mathcal mathfrak boldsymbol mathbin mathrel mathop operatorname rm bf it tt"
    " displaystyle textstyle scriptstyle limits nolimits substack phantom quad qquad enspace"
    " hspace colon diamond dagger hline begin end cases array matrix pmatrix bmatrix Bmatrix"
    " vmatrix smallmatrix aligned gathered textbackslash textasciicircum textasciitilde textbar"
    " textdollar lq ";

/* Commands that only KaTeX has. */
static const char aliases[] = " lt:< gt:> N:\\mathbb{N} Z:\\mathbb{Z} R:\\mathbb{R} infin:\\infty"
                              " empty:\\emptyset rarr:\\to larr:\\gets space:\\; ";

static const char escapes[] =
    " \\:\\textbackslash{} ~:\\textasciitilde{} ^:\\textasciicircum{} <:\\textless{}"
    " >:\\textgreater{} |:\\textbar{} [:{[} \":\\textquotedbl{} ':\\textquotesingle{}"
    " `:\\textasciigrave{} #:\\# $:\\$ %:\\% &:\\& _:\\_ {:\\{ }:\\} \u00a0:~ \u2009:\\, \u202f:\\,"
    " \u00ad:\\- \u200b:{} \u2011:\\mbox{-} −:\\(-\\) ′:\\('\\) …:\\ldots{} ";

static const char entities[] =
    " lt:< gt:> amp:& quot:\" apos:' nbsp:\u00a0 thinsp:\u2009 minus:− ndash:– mdash:— rarr:→"
    " larr:← hellip:… middot:· deg:° plusmn:± infin:∞ isin:∈ radic:√ divide:÷ laquo:« raquo:»"
    " copy:© euro:€ le:≤ ge:≥ ne:≠ times:× oplus:⊕ equiv:≡ sum:∑ pi:π lfloor:⌊ rfloor:⌋ ";

/* Has no start if the key is not there. */
static struct span look_up(const char *table, struct span key)
{
    AUTO_FREE char *sought = xformat(" %.*s:", (int)key.size, key.start);
    const char *value = *key.start == ' ' ? NULL : strstr(table, sought);
    return value ? (struct span){value + key.size + 2, strcspn(value + key.size + 2, " ")}
                 : (struct span){0};
}

static bool is_command(const char *name, size_t size)
{
    AUTO_FREE char *word = xformat(" %.*s ", (int)size, name);
    bool is_listed = strstr(commands, word) != NULL;
    word[0] = ':';
    return size > 0 && strspn(name, LETTERS) == size && (is_listed || strstr(signs, word));
}

/* What Latin Modern has: the letters of European languages and Vietnamese, and punctuation. */
static bool is_latin(uint32_t code, struct span character)
{
    static const char others[] = "ȘșȚțƠơƯư–—‘’‚“”„†‡•‰‹›€№™";
    return (code >= ' ' && code < 0x7F) || (code > 0xA0 && code < 0x17F) ||
           (code >= 0x1EA0 && code <= 0x1EF9) ||
           (code > 0xFF && memmem(others, strlen(others), character.start, character.size));
}

/* These are only in the main font. */
static bool is_greek_or_cyrillic(uint32_t code)
{
    return (code >= 0x386 && code <= 0x3CE) || (code >= 0x400 && code <= 0x45F) ||
           (code >= 0x490 && code <= 0x4E9 && code != 0x4CF);
}

bool opens_greek_or_cyrillic(char byte)
{
    return (unsigned char)byte >= 0xCE && (unsigned char)byte <= 0xD3;
}

/* Writes a run such as ³¹ as ^{31}, and returns its size. */
static size_t add_script(struct buffer *latex, struct span text, bool in_math)
{
    AUTO_BUFFER struct buffer plain = {0};
    int type = 0;
    size_t done = 0;
    for (size_t size = 0; done < text.size; done += size) {
        uint32_t code = 0;
        int32_t base = 0;
        size = text_decode(text.start + done, text.size - done, &code);
        int own = utf8proc_get_property((int32_t)code)->decomp_type;
        if ((own != UTF8PROC_DECOMP_TYPE_SUPER && own != UTF8PROC_DECOMP_TYPE_SUB) ||
            (done > 0 && own != type) ||
            utf8proc_decompose_char((int32_t)code, &base, 1, UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE,
                                    NULL) != 1 ||
            (base > 'z' && base != 0x2212))
            break;
        type = own;
        buffer_add_char(&plain, (char)(base > 'z' ? '-' : base));
    }
    if (done > 0)
        buffer_format(latex, in_math ? "%c{%s}" : "\\({}%c{%s}\\)",
                      type == UTF8PROC_DECOMP_TYPE_SUB ? '_' : '^', plain.data);
    return done;
}

/* Writes what the text starts with, outside a formula, and returns its size: 0 if it cannot. */
static size_t add_character(struct buffer *latex, struct span text, bool is_code)
{
    /* The bold or the typewriter font lacks these. */
    static const char rare[] = "ĢģĦĮįĲĳĶķĸĻļĿŀŅņŉŖŗŦŧŲų™";
    uint32_t code = 0;
    struct span character = {text.start, text_decode(text.start, text.size, &code)};
    if (character.size == 0)
        return 0;
    size_t script = code < 0x80 ? 0 : add_script(latex, text, false);
    struct span escape = look_up(escapes, character);
    struct span sign = code < 0x80 ? (struct span){0} : look_up(signs, character);
    bool is_in_word = (latex->size > 1 && opens_greek_or_cyrillic(latex->data[latex->size - 2])) ||
                      (text.size > 2 && opens_greek_or_cyrillic(text.start[2]));
    if (script > 0)
        return script;
    if (escape.start)
        buffer_add(latex, escape.start, escape.size);
    else if (code > 0xFF && memmem(rare, strlen(rare), character.start, character.size))
        buffer_format(latex, "\\textnormal{%.*s}", (int)character.size, text.start);
    else if (is_greek_or_cyrillic(code) && (is_in_word || !sign.start))
        buffer_format(latex, is_code ? "\\textrm{%.*s}" : "%.*s", (int)character.size, text.start);
    else if (sign.start)
        buffer_format(latex, "\\(\\%.*s\\)", (int)sign.size, sign.start);
    else if (code == '\n' || code == '\t' || code == ' ')
        buffer_add_text(latex, is_code ? "\\ " : code == '\n' ? "\n" : " ");
    else if (is_latin(code, character))
        buffer_add(latex, text.start, character.size);
    else
        return 0;
    /* TeX would join -- into a dash, and ,, or << into a quote. */
    if (text.size > 1 && strchr("-,<>", *text.start) && text.start[1] == *text.start)
        buffer_add_text(latex, "\\mbox{}");
    return character.size;
}

static struct span first_character(const char *at)
{
    uint32_t code = 0;
    return (struct span){at, text_decode(at, strnlen(at, 4), &code) ?: 1};
}

struct span latex_add_text(struct buffer *latex, struct span text, bool is_code)
{
    for (size_t done = 0, size = 0; done < text.size; done += size)
        if (!(size = add_character(latex, (struct span){text.start + done, text.size - done},
                                   is_code)))
            return first_character(text.start + done);
    return (struct span){0};
}

struct span latex_add_entity(struct buffer *latex, struct span entity)
{
    struct span character = look_up(entities, (struct span){entity.start + 1, entity.size - 2});
    return character.start ? latex_add_text(latex, character, false) : entity;
}

/* As add_character, for one outside ASCII within a formula. */
static size_t add_sign(struct buffer *latex, const char *at)
{
    struct span character = first_character(at), sign = look_up(signs, character);
    size_t size = add_script(latex, (struct span){at, strnlen(at, 256)}, true);
    if (size > 0)
        return size;
    if (sign.start) {
        buffer_format(latex, "\\%.*s ", (int)sign.size, sign.start);
    } else if (span_is(character, "−")) {
        buffer_add_char(latex, '-');
    } else {
        buffer_add_text(latex, "\\text{");
        character.size = add_character(latex, character, false);
        buffer_add_char(latex, '}');
    }
    return character.size;
}

/* The same for a command. */
static size_t add_command(struct buffer *latex, const char *at)
{
    struct span name = {at + 1, strspn(at + 1, LETTERS)}, alias = look_up(aliases, name);
    const char *rest = name.start + name.size;
    if (name.size > 0 && alias.start) {
        buffer_format(latex, "%.*s ", (int)alias.size, alias.start);
        return name.size + 1;
    }
    if (name.size == 0 ? !*rest || !strchr(" ,;:!\\{}|%&#_$", *rest)
                       : !is_command(name.start, name.size))
        return 0;
    if ((span_is(name, "begin") || span_is(name, "end")) &&
        (*rest != '{' || !is_command(rest + 1, strcspn(rest + 1, "}"))))
        return 0;
    buffer_add(latex, at, 1 + (name.size ?: 1));
    return 1 + (name.size ?: 1);
}

struct span latex_add_formula(struct buffer *latex, const char *formula)
{
    int depth = 0, text_depth = 0; /* of braces; the second is that of an open \text, or 0 */
    size_t size = 0;
    for (const char *at = formula; *at; at += size) {
        depth += (*at == '{') - (*at == '}');
        text_depth = depth < text_depth ? 0 : text_depth;
        if (*at == '\\') {
            if (!(size = add_command(latex, at)))
                return (struct span){at, 1 + strspn(at + 1, LETTERS)};
            if (!text_depth && text_starts_with(at, "\\text") && at[size] == '{')
                text_depth = depth + 1;
        } else if (*at & 0x80 || (text_depth && strchr("\"'<>|-", *at))) {
            size = text_depth ? add_character(latex, (struct span){at, strnlen(at, 8)}, false)
                              : add_sign(latex, at);
        } else {
            size = depth >= 0 && !strchr("%$#", *at) && !text_starts_with(at, "^^") &&
                   (!iscntrl((unsigned char)*at) || *at == '\t');
            buffer_add(latex, at, size);
        }
        if (size == 0)
            return first_character(at);
    }
    return depth > 0 ? span_of("{") : (struct span){0};
}
