/* Links: the fewest steps between the gates of two apples, and the cheapest tree that they form. */
#pragma once

#include "solver/distances.h"

/* Prices are in ticks, a fraction of a step. In a 32-bit price they take the upper half, which
 * leaves the lower half for the tags of a link's two gates, or for a finer fraction. */
#define SW_TICK_SHIFT 16
#define SW_TICK (1 << SW_TICK_SHIFT)
#define SW_TAG_BITS 8

/* These keep every sum in range. A link that is cut down to the limit is still a lower bound. */
#define SW_MAX_TICK_BITS 6
#define SW_MAX_LINK_TICKS 9000
#define SW_MAX_TOLL_TICKS 3000

/* A number for each gate, by side and apple. */
typedef struct
{
  gint32 of[SW_N_DIRECTIONS][SW_MAX_APPLES] SW_VECTOR_ALIGNED;
} SwGateValues;

typedef struct
{
  int width;                        /* the number of apples, padded to SW_VECTOR_LANES */
  int tick_bits;                    /* a step is 1 << tick_bits ticks */
  guint8 open_sides[SW_MAX_APPLES]; /* a bit for each */
  gint32 *prices;                   /* by apple, its side, the other's side and the other apple */
} SwLinks;

/* Put in the low bits of a price, a tag lets one search for the minimum tell whose it is too. */
SW_VECTOR_INLINE int
sw_gate_tag (int apple, SwDirection side)
{
  return (int) side * SW_MAX_APPLES + apple;
}

/* Adds one for the gate whose tag is in the low bits of `tagged`. */
SW_VECTOR_INLINE void
sw_gate_values_count (SwGateValues *self, gint32 tagged)
{
  const guint tag = (guint) tagged % (1U << SW_TAG_BITS);

  self->of[tag / SW_MAX_APPLES][tag % SW_MAX_APPLES]++;
}

void sw_links_init (SwLinks *self, const SwBoard *board, const SwDistances *distances);
void sw_links_clear (SwLinks *self);

/* The ticks of the cheapest tree that joins `apples`, where a link also pays the `tolls` of its two
 * gates, each a multiple of SW_TICK. Adds the links at each gate to `uses`. */
int sw_links_span (const SwLinks *self, SwAppleSet apples, const SwGateValues *tolls,
                   SwGateValues *uses);
