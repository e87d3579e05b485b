/* The hottest functions have a portable version and a twin for AVX2, chosen at run time. */
#ifndef GEN_JOC6_TWINS_H
#define GEN_JOC6_TWINS_H

#ifdef __x86_64__
#define JOC6_HAS_AVX2_TWIN
#include <immintrin.h>
#endif

#define INLINED_IN_TWINS static inline __attribute__((always_inline))

#endif
