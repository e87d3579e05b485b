# CMS runs check/checker in a sandbox, so it is linked statically. Run make here before importing.
CFLAGS = -O2
CXXFLAGS = -O2
LDFLAGS = -static
LDLIBS = -lm

checker:

%: %.py
	cp $< $@
	chmod +x $@
