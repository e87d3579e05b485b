# One file for each command.
assize_SOURCES += \
	judge/cli/command.c judge/cli/command.h \
	judge/cli/commands.h \
	judge/cli/describe.c \
	judge/cli/doctor.c \
	judge/cli/draw.c \
	judge/cli/export.c \
	judge/cli/gen.c \
	judge/cli/grade_explain.c judge/cli/grade_explain.h \
	judge/cli/grade_problems.c judge/cli/grade_problems.h \
	judge/cli/grade.c \
	judge/cli/judge.c \
	judge/cli/main.c \
	judge/cli/new.c \
	judge/cli/problem_list.c judge/cli/problem_list.h \
	judge/cli/problems.c \
	judge/cli/setter.c judge/cli/setter.h \
	judge/cli/solve.c \
	judge/cli/statement.c \
	judge/cli/strengthen.c \
	judge/cli/stress.c \
	judge/cli/validate.c \
	judge/cli/verify.c
