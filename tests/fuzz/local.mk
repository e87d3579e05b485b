# `make fuzz` builds the readers again with clang and its sanitizers, and fuzzes each in turn.
FUZZ_CC = clang
FUZZ_SECONDS = 120
FUZZ_TARGETS = manifest bare kilonova cms icpc polygon tps sinol \
	unzip languages compare flatten journal roster contest statement \
	description submission outputs reducer joc6 arbitrage walls

fuzz_sources = tests/fuzz/contest.c tests/fuzz/description.c tests/fuzz/statement.c \
	tests/fuzz/harness.c tests/fuzz/main.c tests/fuzz/packages.c tests/fuzz/problems.c
fuzz_flags = -std=gnu11 -pthread -g -O1 -fsanitize=fuzzer,address,undefined \
	-fno-sanitize-recover=all
fuzz_objects = $(patsubst %.c,fuzz/%.o,$(filter %.c,$(fuzz_sources) tests/fuzz/bundle.c \
	gen/arbitrage/validator.c solver/arbitrage/checker.c $(libjudge_a_SOURCES) $(library_sources)))
EXTRA_DIST += $(fuzz_sources) tests/fuzz/fuzz.h tests/fuzz/run.sh tests/fuzz/seeds

fuzz/%.o: %.c $(filter %.h,$(libjudge_a_SOURCES) $(library_sources))
	$(AM_V_CC)$(MKDIR_P) $(@D) && $(FUZZ_CC) $(DEFS) $(AM_CPPFLAGS) $(CPPFLAGS) $(fuzz_flags) \
	  $(if $(findstring /arbitrage/,$@),-Dmain=arbitrage_$(*F)_main) -c -o $@ $<

fuzz/fuzzer: $(fuzz_objects)
	$(AM_V_CCLD)$(FUZZ_CC) $(fuzz_flags) -o $@ $(fuzz_objects) $(JUDGE_LIBS) -lm

.PHONY: fuzz clean-fuzz
fuzz: fuzz/fuzzer libexec/source-root
	$(SHELL) $(srcdir)/tests/fuzz/run.sh $(srcdir) $(FUZZ_SECONDS) $(FUZZ_TARGETS)

clean-local: clean-fuzz
clean-fuzz:
	rm -rf fuzz
