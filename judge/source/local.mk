# Reading the text of programs: their tokens, what they include, and what they share.
libjudge_a_SOURCES += \
	judge/source/fingerprints.c judge/source/fingerprints.h \
	judge/source/flatten.c judge/source/flatten.h \
	judge/source/flatten_copy.c \
	judge/source/flatten_lines.c judge/source/flatten_lines.h \
	judge/source/flatten_python.c \
	judge/source/similarity.c judge/source/similarity.h \
	judge/source/tokens.c judge/source/tokens.h
