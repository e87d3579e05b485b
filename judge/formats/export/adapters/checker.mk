# CMS runs check/checker or check/manager in a sandbox, so it is linked statically. Run make here before importing.
CFLAGS = -O2
CXXFLAGS = -O2
LDFLAGS = -static
LDLIBS = -lm

all: $(basename $(wildcard checker.c checker.cpp checker.py manager.c manager.cpp manager.py))

%: %.py
	cp $< $@
	chmod +x $@
