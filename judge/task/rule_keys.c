#include "judge/task/rule_keys.h"

#include "judge/task/manifest.h"

bool read_rule(const struct node *map, bool is_pack, struct rule *rule, struct error *error)
{
    const struct node *keys = node_get(map, "rule");
    int aggregation = AGGREGATE_SUM, acceptance = ACCEPT_ALL, rounding = ROUND_NONE;
    bool read =
        node_choice(map, "scoring",
                    is_pack ? aggregation_names : NODE_KEYS("sum", "all", "min", "max"),
                    &aggregation, error) &&
        node_check_keys(keys,
                        NODE_KEYS("accepts", "stops", "ignores_samples", "worst_error",
                                  "reject_score", "rounding", "decimals", "scorer_args", "most",
                                  "unbounded"),
                        error) &&
        node_choice(keys, "accepts", acceptance_names, &acceptance, error) &&
        node_flag(keys, "stops", &rule->stops, error) &&
        node_flag(keys, "ignores_samples", &rule->ignores_samples, error) &&
        node_flag(keys, "worst_error", &rule->worst_error, error) &&
        node_number(keys, "reject_score", -MOST_POINTS, MOST_POINTS, &rule->reject_score, error) &&
        node_choice(keys, "rounding", rounding_names, &rounding, error) &&
        node_count(keys, "decimals", 0, MOST_SCORE_DECIMALS, &rule->decimals, error) &&
        node_text(keys, "scorer_args", &rule->scorer_args, error) &&
        node_number(keys, "most", 0, MOST_POINTS, &rule->most, error) &&
        node_flag(keys, "unbounded", &rule->is_unbounded, error);
    rule->aggregation = (enum aggregation)aggregation;
    rule->acceptance = (enum acceptance)acceptance;
    rule->rounding = (enum score_rounding)rounding;
    return read;
}

void put_rule(struct writer *writer, const struct rule *rule)
{
    size_t before = writer->text.size;
    open_mapping(writer, "rule");
    size_t opened = writer->text.size;
    put(writer, "accepts", rule->acceptance ? acceptance_names[rule->acceptance] : NULL);
    put_flag(writer, "stops", rule->stops);
    put_flag(writer, "ignores_samples", rule->ignores_samples);
    put_flag(writer, "worst_error", rule->worst_error);
    if (rule->reject_score != 0)
        put_number(writer, "reject_score", rule->reject_score);
    put(writer, "rounding", rule->rounding ? rounding_names[rule->rounding] : NULL);
    if (rule->decimals)
        put_number(writer, "decimals", rule->decimals);
    put(writer, "scorer_args", rule->scorer_args);
    if (rule->most > 0)
        put_number(writer, "most", rule->most);
    put_flag(writer, "unbounded", rule->is_unbounded);
    writer->indent -= 2;
    if (writer->text.size == opened)
        buffer_resize(&writer->text, before);
}
