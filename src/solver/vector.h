/* What the solver's inner loops need in order to compile to vector instructions. They are plain C
 * on whole numbers, so every processor computes the same values. */
#pragma once

#include "core/grid.h"

/* Arrays that such loops run over are padded to a multiple of this. */
#define SW_VECTOR_LANES 16
#define SW_VECTOR_BYTES 64
#define SW_VECTOR_ALIGNED __attribute__ ((aligned (SW_VECTOR_BYTES)))

/* Compiles a function once for each instruction set. The loader picks the best that can run. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)                               \
    && !defined(__SANITIZE_THREAD__)
#define SW_VECTORIZED                                                                              \
  __attribute__ ((target_clones ("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define SW_VECTORIZED
#endif

/* For the parts of such a function, which take on its instruction set only when inlined. */
#define SW_VECTOR_INLINE static inline __attribute__ ((always_inline))

/* GCC would unroll a short loop into scalars before it tried vectors. A loop over sides inside a
 * loop over lanes needs the opposite. */
#define SW_FOR_EACH_LANE(name, count)                                                              \
  _Pragma ("GCC unroll 1") for (int (name) = 0; (name) < ((count) & -SW_VECTOR_LANES); (name)++)
#define SW_FOR_EACH_SIDE(name)                                                                     \
  _Pragma ("GCC unroll 4") for (int (name) = 0; (name) < SW_N_DIRECTIONS; (name)++)

SW_VECTOR_INLINE gint16
sw_min16 (gint16 a, gint16 b)
{
  return MIN (a, b);
}

SW_VECTOR_INLINE gint32
sw_min32 (gint32 a, gint32 b)
{
  return MIN (a, b);
}

SW_VECTOR_INLINE gint32
sw_max32 (gint32 a, gint32 b)
{
  return MAX (a, b);
}

SW_VECTOR_INLINE gint32
sw_clamp32 (gint32 value, gint32 low, gint32 high)
{
  return sw_min32 (sw_max32 (value, low), high);
}
