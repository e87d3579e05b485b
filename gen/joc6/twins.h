/* The hottest functions have a portable version and a twin for AVX2, chosen at run time. */
#ifndef GEN_JOC6_TWINS_H
#define GEN_JOC6_TWINS_H

#ifdef __x86_64__
#define JOC6_HAS_AVX2_TWIN
#include <immintrin.h>
#include <stdbool.h>

/* glibc has already asked the processor, which is slow in a virtual machine. A pack's programs may
 * also be built with a libc that has not. */
#if __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#endif
#ifdef CPU_FEATURE_ACTIVE
#define JOC6_TWINS_CAN_RUN (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1))
#else
#define JOC6_TWINS_CAN_RUN (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
#endif
#endif

#define INLINED_IN_TWINS static inline __attribute__((always_inline))

#endif
