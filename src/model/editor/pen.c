#include "model/editor/pen.h"

struct SwDraftPen
{
  SwDraft *draft;
  SwTool tool;
  const SwLevel *before; /* while the pen is down */
  GArray *cells;
  bool editing;
};

static void
lift (SwDraftPen *self)
{
  g_clear_pointer (&self->before, sw_level_unref);
  g_array_set_size (self->cells, 0);
}

static void
on_draft_changed (SwDraftPen *self)
{
  if (!self->editing)
    lift (self);
}

SwDraftPen *
sw_draft_pen_new (SwDraft *draft)
{
  SwDraftPen *self = g_new0 (SwDraftPen, 1);

  self->draft = g_object_ref (draft);
  self->cells = g_array_new (FALSE, FALSE, sizeof (SwCell));
  g_signal_connect_swapped (draft, "changed", G_CALLBACK (on_draft_changed), self);
  return self;
}

void
sw_draft_pen_free (SwDraftPen *self)
{
  lift (self);
  g_signal_handlers_disconnect_by_data (self->draft, self);
  g_object_unref (self->draft);
  g_array_unref (self->cells);
  g_free (self);
}

bool
sw_draft_pen_is_down (const SwDraftPen *self)
{
  return self->before != NULL;
}

static void
apply (SwDraftPen *self, bool released)
{
  const SwStroke stroke = { self->tool, &g_array_index (self->cells, SwCell, 0),
                            (int) self->cells->len, released };

  self->editing = true;
  sw_draft_edit (self->draft, sw_stroke_apply (&stroke, self->before), SW_RUN_STROKE);
  self->editing = false;
}

void
sw_draft_pen_press (SwDraftPen *self, SwTool tool, SwCell cell)
{
  sw_draft_pen_release (self);
  sw_draft_end_run (self->draft);
  self->tool = tool;
  self->before = sw_level_ref (sw_draft_get_level (self->draft));
  sw_draft_pen_drag (self, cell);
}

void
sw_draft_pen_drag (SwDraftPen *self, SwCell cell)
{
  if (!sw_draft_pen_is_down (self))
    return;

  g_array_append_val (self->cells, cell);
  apply (self, false);
}

void
sw_draft_pen_release (SwDraftPen *self)
{
  if (!sw_draft_pen_is_down (self))
    return;

  apply (self, true);
  lift (self);
}
