/* Text as a YAML scalar on one line, for any place in a file. */
#ifndef JUDGE_TASK_YAML_QUOTE_H
#define JUDGE_TASK_YAML_QUOTE_H

/* The text in double quotes, or NULL if it is not UTF-8. The caller frees it. */
char *quote_yaml(const char *text);
/* The same, but a simple word stays bare. Other programs may take that for a number or a flag. */
char *quote_yaml_if_needed(const char *text);

#endif
