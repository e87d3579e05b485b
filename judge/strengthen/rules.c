#include "judge/strengthen/rules.h"

#include "judge/task/install.h"
#include "judge/task/yaml_tree.h"

#include <math.h>
#include <stdlib.h>

static bool read_words(const struct node *map, const char *key, struct words *words,
                       struct error *error)
{
    const char *line = NULL;
    return node_text(map, key, &line, error) && ((words_split(words, line) && words->count > 0) ||
                                                 fail_at(error, map, "'%s' needs some words", key));
}

static bool read_rule(const struct node *entry, struct mutation_rule *rule, struct error *error)
{
    AUTO_WORDS struct words before = {0};
    *rule = (struct mutation_rule){.mistake = "a change", .weight = 1, .most = INFINITY};
    if (!node_check_keys(entry,
                         NODE_KEYS("mistake", "weight", "from", "to", "in", "after", "least",
                                   "before", "most", "everywhere", "slow"),
                         error) ||
        !node_text(entry, "mistake", &rule->mistake, error) ||
        !node_number(entry, "weight", 1, 100, &rule->weight, error) ||
        !read_words(entry, "from", &rule->from, error) ||
        !node_texts(entry, "to", &rule->to, error) ||
        !node_texts(entry, "in", &rule->languages, error) ||
        !node_text(entry, "after", &rule->after, error) ||
        !node_number(entry, "least", 0, 1e30, &rule->least, error) ||
        !node_number(entry, "most", 0, 1e30, &rule->most, error) ||
        !node_texts(entry, "before", &before, error) ||
        !node_flag(entry, "slow", &rule->is_slow, error) ||
        !node_flag(entry, "everywhere", &rule->everywhere, error))
        return false;
    rule->before = xcalloc(before.count + 1, sizeof *rule->before);
    for (; rule->before_count < before.count; rule->before_count++)
        words_split(&rule->before[rule->before_count], before.items[rule->before_count]);
    if (rule->to.count == 0)
        words_add(&rule->to, "");
    return true;
}

bool mutation_rules_load(struct mutation_rules *rules, struct error *error)
{
    char *path = arena_keep(&rules->arena, install_data_path("judge/strengthen/mutations.yaml"));
    struct node root;
    struct node list = {0};
    bool read = node_load(path, &rules->arena, &root, error) &&
                read_words(&root, "keywords", &rules->keywords, error) &&
                read_words(&root, "ignored", &rules->ignored, error) &&
                read_words(&root, "late", &rules->late, error) &&
                node_list(&root, "rules", &list, error);
    for (size_t i = 0; read && i < list.count; i++)
        read = read_rule(&list.items[i], ARENA_APPEND(&rules->arena, rules->items, rules->count),
                         error);
    if (read)
        return true;
    error->status = STATUS_FAULT;
    return fail_within(error, "assize is not installed whole");
}

void mutation_rules_free(struct mutation_rules *rules)
{
    for (size_t i = 0; i < rules->count; i++) {
        words_free(&rules->items[i].from);
        for (size_t j = 0; j < rules->items[i].before_count; j++)
            words_free(&rules->items[i].before[j]);
        free(rules->items[i].before);
        words_free(&rules->items[i].to);
        words_free(&rules->items[i].languages);
    }
    words_free(&rules->keywords);
    words_free(&rules->ignored);
    words_free(&rules->late);
    arena_free(&rules->arena);
    *rules = (struct mutation_rules){0};
}
