# Readers of other systems' packages.
libjudge_a_SOURCES += \
	judge/pack/import/bare.c \
	judge/pack/import/cms.c \
	judge/pack/import/files.c \
	judge/pack/import/icpc.c judge/pack/import/icpc.h \
	judge/pack/import/icpc_programs.c judge/pack/import/icpc_scoring.c \
	judge/pack/import/icpc_submissions.c judge/pack/import/icpc_tests.c \
	judge/pack/import/import.c judge/pack/import/import.h \
	judge/pack/import/kilonova.c \
	judge/pack/import/kilonova_attachments.c judge/pack/import/kilonova_attachments.h \
	judge/pack/import/loose_tests.c judge/pack/import/loose_tests.h \
	judge/pack/import/points_file.c \
	judge/pack/import/polygon.c \
	judge/pack/import/subtasks.c \
	judge/pack/import/xml_tree.c judge/pack/import/xml_tree.h

test_sources += \
	tests/import/bare_test.c tests/import/icpc_test.c tests/import/polygon_test.c \
	tests/import/subtasks_test.c
