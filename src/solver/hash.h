/* The hash of the solver's tables. It only picks where to look: keys are always compared in full.
 */
#pragma once

#include <glib.h>

/* Mixes `value` into `hash`, which is 0 at first. */
static inline guint32
sw_hash (guint32 hash, guint64 value)
{
  const guint64 golden_ratio = 0x9e3779b97f4a7c15;

  return (guint32) (((value ^ value >> 32) + hash) * golden_ratio >> 32);
}
