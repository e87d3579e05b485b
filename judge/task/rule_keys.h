/* A rule as the keys `scoring` and `rule`, of a group or of a whole pack. */
#ifndef JUDGE_TASK_RULE_KEYS_H
#define JUDGE_TASK_RULE_KEYS_H

#include "judge/task/rule.h"
#include "judge/task/yaml_tree.h"
#include "judge/task/yaml_writer.h"

bool read_rule(const struct node *map, bool is_pack, struct rule *rule, struct error *error);
/* Writes only `rule`, and that only if it says something. */
void put_rule(struct writer *writer, const struct rule *rule);

#endif
