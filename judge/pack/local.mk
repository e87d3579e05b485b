libjudge_a_SOURCES += \
	judge/pack/digest.c judge/pack/digest.h \
	judge/pack/flatten.c judge/pack/flatten.h judge/pack/flatten_copy.c \
	judge/pack/flatten_lines.c judge/pack/flatten_lines.h \
	judge/pack/install.c judge/pack/install.h \
	judge/pack/load.c judge/pack/load.h \
	judge/pack/manifest.c judge/pack/manifest.h judge/pack/manifest_lists.c \
	judge/pack/pack_manifest.c judge/pack/problem_manifest.c judge/pack/ranges.c \
	judge/pack/save.c judge/pack/test_files.c \
	judge/pack/yaml_parse.c judge/pack/yaml_tree.c judge/pack/yaml_tree.h \
	judge/pack/task.c judge/pack/task.h \
	judge/pack/unzip.c judge/pack/unzip.h \
	judge/pack/units.c judge/pack/units.h \
	judge/pack/verdict.c judge/pack/verdict.h
include tests/fuzz/local.mk

test_sources += \
	tests/fuzz/bundle.c tests/fuzz/bundle.h tests/pack/summary.c tests/pack/summary.h \
	tests/pack/manifest_test.c tests/pack/pack_test.c tests/pack/unzip_test.c \
	tests/pack/yaml_test.c
