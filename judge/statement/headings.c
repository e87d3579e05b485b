#include "judge/statement/headings.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/task/install.h"

#include <string.h>

static bool check_table(const struct node *table, const struct node *english, struct error *error)
{
    AUTO_WORDS struct words keys = {0};
    words_add(&keys, "signs");
    for (size_t i = 0; english && i < english->count; i++)
        words_add(&keys, english->items[i].key);
    if (table->kind != NODE_MAP)
        return fail_at(error, table, "expected a language's code, such as 'hu:', and its words");
    for (size_t i = 0; i < table->count; i++) {
        const char *text = NULL;
        if (!node_check_keys(&table->items[i], (const char *const *)keys.items, error))
            return false;
        for (size_t key = 1; key < keys.count; key++)
            if (!node_text(&table->items[i], keys.items[key], &text, error))
                return false;
    }
    return true;
}

bool headings_load(struct headings *headings, struct arena *arena, struct error *error)
{
    AUTO_FREE char *ours = install_data_path("judge/statement/headings.yaml");
    AUTO_FREE char *users = install_user_path("XDG_CONFIG_HOME", ".config", "headings.yaml");
    *headings = (struct headings){{{.kind = NODE_MAP}}};
    return node_load(ours, arena, &headings->tables[1], error) &&
           (!users || !is_file(users) ||
            (node_load(users, arena, &headings->tables[0], error) &&
             check_table(&headings->tables[0], headings_english(headings), error)));
}

/* pt-BR falls back on pt. */
static const struct node *words_of(const struct node *table, const char *language)
{
    AUTO_FREE char *base = xstrndup(language, strcspn(language, "-"));
    return node_get(table, language) ?: node_get(table, base);
}

bool headings_know(const struct headings *headings, const char *language)
{
    return words_of(&headings->tables[0], language) || words_of(&headings->tables[1], language);
}

const char *heading(const struct headings *headings, const char *language, const char *key)
{
    const struct node *word = node_get(words_of(&headings->tables[0], language), key)
                                  ?: node_get(words_of(&headings->tables[1], language), key)
                                  ?: node_get(headings_english(headings), key);
    return word && word->text ? word->text : key;
}

const struct node *headings_english(const struct headings *headings)
{
    return node_get(&headings->tables[1], "en");
}

char *heading_fill(const char *form, const char *const *parts, const char *command)
{
    struct buffer text = {0};
    size_t count = 0;
    while (parts[count])
        count++;
    for (const char *at = form; *at;) {
        if (at[0] == '{' && at[1] >= '1' && (size_t)(at[1] - '1') < count && at[2] == '}') {
            buffer_add_text(&text, parts[at[1] - '1']);
            at += 3;
            continue;
        }
        int size = 1 + (int)strcspn(at + 1, "{");
        if (command)
            buffer_format(&text, "%s{%.*s}", command, size, at);
        else
            buffer_add(&text, at, (size_t)size);
        at += size;
    }
    return buffer_take(&text);
}

const char *headings_language_of(const struct headings *headings, const char *text)
{
    for (size_t table = 0; table < COUNT_OF(headings->tables); table++) {
        for (size_t i = 0; i < headings->tables[table].count; i++) {
            const struct node *language = &headings->tables[table].items[i];
            const struct node *signs = node_get(language, "signs");
            for (size_t sign = 0; signs && sign < signs->count; sign++)
                if (signs->items[sign].text && strcasestr(text, signs->items[sign].text))
                    return language->key;
        }
    }
    return NULL;
}
