# Building and verifying packs.
libjudge_a_SOURCES += \
	judge/author/workshop.h
