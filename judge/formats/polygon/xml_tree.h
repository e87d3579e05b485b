/* An XML file as the tree of yaml_tree.h. */
#ifndef JUDGE_FORMATS_POLYGON_XML_TREE_H
#define JUDGE_FORMATS_POLYGON_XML_TREE_H

#include "judge/task/yaml_tree.h"

/* An element is a map of its attributes and children, whose keys may repeat. One with neither is
 * its text, trimmed. */
bool xml_load(const char *path, struct arena *arena, struct node *root, struct error *error);

#endif
