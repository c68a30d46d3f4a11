/* One thing that a check has to say about a level, and the fix where there is one. A finding never
 * changes once it is made. */
#pragma once

#include "core/level.h"

typedef enum
{
  /* Errors */
  SW_FINDING_UNSOLVABLE,
  SW_FINDING_LIMIT_UNDER_PAR,

  /* Warnings */
  SW_FINDING_UNDECIDED,  /* the solver gave up, so nothing that needs par was checked */
  SW_FINDING_UNFINISHED, /* par is known, but a slower check gave up */
  SW_FINDING_LAST_APPLE,
  SW_FINDING_IDLE_WALL,
  SW_FINDING_IDLE_SPIKE,
  SW_FINDING_LOOSE_LIMIT,
  SW_FINDING_DUPLICATE,
} SwFindingKind;

typedef enum
{
  SW_FIX_NONE,
  SW_FIX_SET_LIMIT,   /* to `limit` */
  SW_FIX_CLEAR_CELLS, /* turns `cells` into floor */
} SwFixKind;

typedef struct
{
  SwFindingKind kind;
  char *message; /* translated, and plain text: it may quote a level's title */
  GArray *cells; /* of SwCell: those that it concerns, possibly none */
  SwFixKind fix;
  int limit;
} SwFinding;

/* With no cells and no fix yet. Takes over `message`. */
SwFinding *sw_finding_new (SwFindingKind kind, char *message);
void sw_finding_free (SwFinding *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwFinding, sw_finding_free)

static inline bool
sw_finding_is_error (const SwFinding *self)
{
  return self->kind <= SW_FINDING_LIMIT_UNDER_PAR;
}

/* For scripts, such as "limit-under-par". */
const char *sw_finding_get_keyword (const SwFinding *self);

/* A translated label for a button, such as "Allow 14 Steps". NULL when there is no fix. */
char *sw_finding_dup_fix_label (const SwFinding *self);

/* A copy of the level that was checked, with the fix made. */
SwLevel *sw_finding_apply_fix (const SwFinding *self, const SwLevel *level);
