# The wall game.
bin_PROGRAMS += assize-walls
assize_walls_SOURCES = game/main.c \
	game/board_view.c game/board_view.h \
	game/controls.c game/controls.h game/layout.c game/layout.h \
	game/session.c game/session.h game/terminal.c game/terminal.h \
	game/theme.c game/theme.h game/view.c game/view.h
assize_walls_CPPFLAGS = $(AM_CPPFLAGS) $(NCURSES_CFLAGS)
assize_walls_LDADD = libbase.a $(NCURSES_LIBS)

dist_man6_MANS = game/assize-walls.6

test_sources += \
	tests/game/console.c tests/game/console.h \
	tests/game/picture.c tests/game/picture.h \
	tests/game/play_test.c \
	tests/game/screen.c tests/game/screen.h \
	tests/game/terminal_test.c
