# Reading the text of programs: their tokens, and the files that they include.
libjudge_a_SOURCES += \
	judge/source/flatten.c judge/source/flatten.h \
	judge/source/flatten_copy.c \
	judge/source/flatten_lines.c judge/source/flatten_lines.h \
	judge/source/flatten_python.c \
	judge/source/tokens.c judge/source/tokens.h
