#include "design/finding.h"

#include <glib/gi18n.h>

static const char *const KEYWORDS[] = {
  [SW_FINDING_UNSOLVABLE] = "unsolvable", [SW_FINDING_LIMIT_UNDER_PAR] = "limit-under-par",
  [SW_FINDING_UNDECIDED] = "undecided",   [SW_FINDING_UNFINISHED] = "unfinished",
  [SW_FINDING_LAST_APPLE] = "last-apple", [SW_FINDING_IDLE_WALL] = "idle-wall",
  [SW_FINDING_IDLE_SPIKE] = "idle-spike", [SW_FINDING_LOOSE_LIMIT] = "loose-limit",
  [SW_FINDING_DUPLICATE] = "duplicate",
};

SwFinding *
sw_finding_new (SwFindingKind kind, char *message)
{
  SwFinding *self = g_new0 (SwFinding, 1);

  self->kind = kind;
  self->message = message;
  self->cells = g_array_new (FALSE, FALSE, sizeof (SwCell));
  return self;
}

void
sw_finding_free (SwFinding *self)
{
  g_free (self->message);
  g_array_unref (self->cells);
  g_free (self);
}

const char *
sw_finding_get_keyword (const SwFinding *self)
{
  return KEYWORDS[self->kind];
}

char *
sw_finding_dup_fix_label (const SwFinding *self)
{
  if (self->fix == SW_FIX_NONE)
    return NULL;

  if (self->fix == SW_FIX_SET_LIMIT)
    return g_strdup_printf (ngettext ("Allow %d Step", "Allow %d Steps", self->limit), self->limit);

  const guint count = self->cells->len;

  if (self->kind == SW_FINDING_IDLE_SPIKE)
    return g_strdup_printf (ngettext ("Remove %u Spike", "Remove %u Spikes", count), count);

  return g_strdup_printf (ngettext ("Remove %u Wall", "Remove %u Walls", count), count);
}

SwLevel *
sw_finding_apply_fix (const SwFinding *self, const SwLevel *level)
{
  SwLevel *fixed = sw_level_copy (level);

  if (self->fix == SW_FIX_SET_LIMIT)
    fixed->max_steps = self->limit;

  for (guint i = 0; self->fix == SW_FIX_CLEAR_CELLS && i < self->cells->len; i++)
    sw_level_set_tile (fixed, g_array_index (self->cells, SwCell, i), SW_TILE_FLOOR);

  return fixed;
}
