#include "tests/input/random_spec.h"

#include "core/pcg32.h"

#include <string.h>

/* In these, $ is the section's number, ? a number from 2 to 9, and ! a bound on values. A section
 * gets all its conditions, and some of its options: of those with a |, one at most. */
static const struct {
    const char *layout, *conditions, *options[6];
} sections[] = {
    {"N$\nA$[N$]\n",
     "1 <= N$ <= ?0\n-! <= A$ <= !\n",
     {"distinct(A$)|permutation(A$)|A$[i] < A$[i + 1]|A$[i] >= A$[i + 1]|A$[i] == A$[i - 1]|"
      "sum(A$) == ?|sum(A$) >= N$|A$ % ? == 1|A$[i] != A$[i + 1]|A$ <= i|max(A$) == 2|"
      "count(A$ > 0) == 1|abs(A$[i] - A$[i + 1]) <= ?|A$ in {1, 2, 70}|count(A$, 1) >= N$ / 2|"
      "A$ == 0 or abs(A$) >= 2|max(A$) - min(A$) <= ?|A$[1] == 2 and A$[N$] > 0",
      "N$ % 2 == 0|N$ != 3"}},
    {"N$ Q$\nrepeat N$ - 1:\n a$ b$ w$\nrepeat Q$:\n u$ v$\n",
     "1 <= N$ <= ?0\n0 <= Q$ <= ?\n1 <= w$ <= !\n1 <= u$, v$ <= N$\ntree(N$, a$, b$)\n",
     {"path(N$, a$, b$)|star(N$, a$, b$)|a$ < b$|a$ == 1 or b$ == 1|a$[i] == i and b$[i] == i + 1|"
      "abs(a$ - b$) <= 2|a$ == floor(b$ / 2)",
      "u$ != v$|u$ < v$|distinct(u$, v$)"}},
    {"N$ M$\nrepeat M$:\n a$ b$\n",
     "1 <= N$ <= 1?\n0 <= M$ <= ?0\ngraph(N$, a$, b$)\n",
     {"simple(N$, a$, b$)|a$ != b$|distinct(a$, b$)", "connected(N$, a$, b$)",
      "acyclic(N$, a$, b$)|bipartite(N$, a$, b$)|forest(N$, a$, b$)|a$ < b$"}},
    {"N$\nP$[N$ - 1]\n", "1 <= N$ <= ?0\n1 <= P$ <= N$\ntree(N$, P$, i + 1)\n", {"P$ <= i"}},
    {"N$ Q$\nrepeat Q$:\n one of k$:\n  1 p$ x$\n  2 l$ r$\n",
     "1 <= N$, Q$ <= ?0\n1 <= p$ <= N$\n-! <= x$ <= !\n1 <= l$ <= r$ <= N$\n",
     {"l$ < r$|r$ - l$ <= ?", "k$ == 2|count(k$ == 1) <= 1|x$ != 0"}},
    {"R$ C$\nrepeat R$:\n G$\n",
     "1 <= R$, C$ <= 1?\nG$ in [.#ST]{C$}\n",
     {"R$ * C$ <= ?0|R$ == C$", "count(G$, 'S') == 1", "count(G$, 'T') >= 1",
      "letter(G$[1], 1) == '.'"}},
    {"K$\nS$\n",
     "1 <= K$ <= ?\nS$ in [a-z]{1,?0}\n",
     {"S$ in [ab]{1,90}|occurs(S$, 'a') == K$|S$ in [b-z][a-c]{0,90}", "length(S$) >= K$"}},
    {"N$\nrepeat N$:\n K$ B$[K$]\n",
     "0 <= N$ <= 1?\n0 <= K$ <= ?\n1 <= B$ <= !\n",
     {"sum(K$) <= ?|sum(K$) == N$", "distinct(B$)|B$[i][j] != i|B$[i][j] <= B$[i][j + 1]"}},
    {"N$\nrepeat N$:\n D$[N$]\n",
     "1 <= N$ <= ?\n0 <= D$ <= !\n",
     {"D$[i][j] == D$[j][i]", "D$[i][i] == 0"}},
    {"repeat until x$ == 0:\n x$ y$\n",
     "0 <= x$ <= !\n1 <= y$ <= !\n",
     {"count(x$) <= ?", "x$ < y$|x$ % y$ == 0|gcd(x$, y$) == 1|x$^2 + y$^2 <= ?00"}},
    {"N$\nrepeat N$:\n l$ r$ z$ W$\n",
     "1 <= N$ <= 1?\n0 <= l$ <= r$ <= !\ndecimals(z$, 2)\n0 < z$ < ?\nW$ in {YES, NO}\n",
     {"r$[i] < l$[i + 1]|distinct(l$)", "W$ == YES or z$ >= 1.5"}},
    {"f$\nif f$ == 1:\n g$ h$\n", "0 <= f$ <= 1\n1 <= g$, h$ <= !\n", {"g$ + h$ <= 1?|g$ > h$"}},
};

static void expand(struct pcg32 *random, const char *text, size_t size, int number,
                   const char *indent, struct buffer *into)
{
    static const char *const bounds[] = {"3", "10", "1000", "10^9", "10^12"};
    for (size_t i = 0; i < size; i++) {
        if (i == 0 || text[i - 1] == '\n')
            buffer_add_text(into, indent);
        if (text[i] == '$' || text[i] == '?')
            buffer_format(into, "%d", text[i] == '$' ? number : pcg32_between(random, 2, 9));
        else if (text[i] == '!' && text[i + 1] != '=')
            buffer_add_text(into, bounds[pcg32_below(random, COUNT_OF(bounds))]);
        else
            buffer_add_char(into, text[i]);
    }
}

static void add_option(struct pcg32 *random, const char *options, int number, struct buffer *into)
{
    int count = 1;
    for (const char *at = options; *at; at++)
        count += *at == '|';
    int chosen = pcg32_between(random, 0, count);
    if (chosen == count)
        return;
    for (; chosen > 0; chosen--)
        options += strcspn(options, "|") + 1;
    expand(random, options, strcspn(options, "|"), number, " ", into);
    buffer_add_char(into, '\n');
}

void random_spec(uint64_t seed, struct buffer *into)
{
    AUTO_BUFFER struct buffer where = {0};
    struct pcg32 random;
    pcg32_seed(&random, seed, 0);
    int has_cases = pcg32_below(&random, 3) == 0, count = pcg32_between(&random, 1, 3);
    if (has_cases) {
        buffer_add_text(into, "T\nrepeat T:\n");
        buffer_add_text(&where, " 1 <= T <= 6\n");
    }
    for (int number = 1; number <= count; number++) {
        uint32_t chosen = pcg32_below(&random, COUNT_OF(sections));
        const char *layout = sections[chosen].layout, *conditions = sections[chosen].conditions;
        expand(&random, layout, strlen(layout), number, has_cases ? " " : "", into);
        expand(&random, conditions, strlen(conditions), number, " ", &where);
        for (const char *const *options = sections[chosen].options; *options; options++)
            add_option(&random, *options, number, &where);
        if (has_cases && layout[0] == 'N' && pcg32_below(&random, 2))
            buffer_format(&where, " sum(N%d) <= %d\n", number, pcg32_between(&random, 12, 60));
    }
    buffer_format(into, "where:\n%s", where.data);
}
