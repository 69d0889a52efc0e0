/* Which vector instructions this processor has. A hot loop is written once, and inlined into a function for
 * each set. */
#pragma once

/* Each set includes those before it. The whole program is compiled for the plain one: SSE2, or NEON. */
typedef enum { VECTORS_NONE, VECTORS_PLAIN, VECTORS_AVX2, VECTORS_AVX512 } Vectors;

#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2")))
#define WITH_AVX512 __attribute__((target("avx512bw,avx512dq,avx512vl")))
#else
#define WITH_AVX2
#define WITH_AVX512
#endif

static inline Vectors vectors_widest(void) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq")) return VECTORS_AVX512;
    return __builtin_cpu_supports("avx2") ? VECTORS_AVX2 : VECTORS_PLAIN;
#elif defined(__AARCH64EL__)
    return VECTORS_PLAIN;
#else
    return VECTORS_NONE;
#endif
}
