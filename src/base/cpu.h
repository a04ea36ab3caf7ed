/* What this processor can do. Vector code stands inside `#if CPU_X86`, carries a TARGET_ mark and
 * runs only when the level allows, so that one binary runs on every processor of its family. */
#ifndef GRIDLAB_BASE_CPU_H
#define GRIDLAB_BASE_CPU_H

#include <stdint.h>

/* Each level includes those before it. */
enum cpu_level { CPU_PORTABLE, CPU_AVX2, CPU_AVX512 };

#ifdef __x86_64__
#define CPU_X86 1
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define TARGET_AVX512                                                                              \
    __attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,"    \
                          "avx512vbmi2,avx512vpopcntdq")))
#else
#define CPU_X86 0
#endif

/* For a body that is compiled once for each level, inside callers with different TARGET_ marks. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

enum cpu_level cpu_detect(void);
/* How many this process may run on; at least 1. */
int32_t cpu_cores(void);

#endif
