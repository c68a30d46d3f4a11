/* A level as the design searches see it: which cells join, and how far a head with no body, which
 * still cannot reverse, has to go. A body only ever blocks, so those distances are lower bounds.
 *
 * A course copies what it needs from its level, and never changes once it is made.
 */
#pragma once

#include "core/rules.h"
#include "design/search/effort.h"

/* The distance to what cannot be reached. Above every limit, and two of them fit in 16 bits. */
#define SW_FAR 16000

/* A cell and a facing. */
typedef int SwPose;

typedef struct
{
  SwCell (*next)[SW_N_DIRECTIONS]; /* SW_NO_CELL at an edge, a wall or a spike */
  guint8 *apple_on;                /* for each cell: 1 + the apple's index, or 0 */
  int n_poses;

  /* Not in the level's order: those that the tour covers come first. */
  SwCell apples[SW_MAX_APPLES];
  int n_apples;

  /* An entry is one of the four poses on a toured apple. */
  int n_toured;
  int n_entries;      /* rounded up to whole vectors */
  gint16 *from_entry; /* [set of toured apples][entry]: the steps that eat the rest of the set */

  gsize n_columns;   /* one for each entry and then for each apple, in whole vectors */
  gint16 *distances; /* [pose][column] */
} SwCourse;

/* Charges the work to `effort`, but always finishes. */
SwCourse *sw_course_new (const SwLevel *level, SwEffort *effort);

/* Quicker, with no tour: sw_course_bound() then looks at the nearest apple alone. */
SwCourse *sw_course_new_untoured (const SwLevel *level);
void sw_course_free (SwCourse *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwCourse, sw_course_free)

static inline SwPose
sw_pose (SwCell cell, SwDirection facing)
{
  return cell * SW_N_DIRECTIONS + (int) facing;
}

/* What is left of `apples` once the head is on `cell`. */
static inline SwAppleSet
sw_course_eat (const SwCourse *self, SwAppleSet apples, SwCell cell)
{
  return self->apple_on[cell] != 0 ? apples & ~SW_APPLE_BIT (self->apple_on[cell] - 1) : apples;
}

/* The steps from `pose` to each apple. */
static inline const gint16 *
sw_course_get_distances (const SwCourse *self, SwPose pose)
{
  return self->distances + pose * self->n_columns + self->n_entries;
}

/* The steps to the nearest of `apples`, SW_FAR when there is none. */
int sw_course_nearest (const SwCourse *self, SwPose pose, SwAppleSet apples);

/* No snake eats all of `apples` in fewer steps. */
int sw_course_bound (const SwCourse *self, SwPose pose, SwAppleSet apples);
