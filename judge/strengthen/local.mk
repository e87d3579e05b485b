# Finding the tests that a pack lacks.
data_trees += judge/strengthen/mutations.yaml
libjudge_a_SOURCES += \
	judge/strengthen/accepted.c judge/strengthen/accepted.h \
	judge/strengthen/agree.c judge/strengthen/agree.h \
	judge/strengthen/arguments.c judge/strengthen/arguments.h \
	judge/strengthen/batch.c judge/strengthen/batch.h \
	judge/strengthen/candidates.c judge/strengthen/candidates.h \
	judge/strengthen/combine.c judge/strengthen/combine.h \
	judge/strengthen/contestants.c judge/strengthen/contestants.h \
	judge/strengthen/constants.c judge/strengthen/constants.h \
	judge/strengthen/find.c judge/strengthen/find.h \
	judge/strengthen/loosen.c judge/strengthen/loosen.h \
	judge/strengthen/mutate.c judge/strengthen/mutate.h \
	judge/strengthen/opening.c judge/strengthen/opening.h \
	judge/strengthen/pattern.c judge/strengthen/pattern.h \
	judge/strengthen/prove.c judge/strengthen/prove.h \
	judge/strengthen/reduce.c judge/strengthen/reduce.h \
	judge/strengthen/rules.c judge/strengthen/rules.h \
	judge/strengthen/save.c judge/strengthen/save.h \
	judge/strengthen/screen.c judge/strengthen/screen.h \
	judge/strengthen/slow.c judge/strengthen/slow.h \
	judge/strengthen/state.c judge/strengthen/state.h \
	judge/strengthen/statements.c judge/strengthen/statements.h \
	judge/strengthen/strengthen.c judge/strengthen/strengthen.h \
	judge/strengthen/subtasks.c judge/strengthen/subtasks.h \
	judge/strengthen/supply.c judge/strengthen/supply.h \
	judge/strengthen/suspects.c judge/strengthen/suspects.h
