# Building and verifying packs.
libjudge_a_SOURCES += \
	judge/author/belongings.c judge/author/belongings.h \
	judge/author/destination.c judge/author/destination.h \
	judge/author/files.c judge/author/files.h \
	judge/author/make_pack.c judge/author/make_pack.h \
	judge/author/make_tests.c judge/author/make_tests.h \
	judge/author/workshop.c judge/author/workshop.h
