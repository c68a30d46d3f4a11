#include "app/editor/canvas.h"

#include "app/editor/tools.h"
#include "model/editor/pen.h"
#include "model/editor/verdict.h"
#include "model/narration.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

#define LAYER_CURSOR SW_OVERLAY_N_LAYERS

struct _SwEditorCanvas
{
  AdwBin parent_instance;

  GtkBox *tools;
  SwBoard *board;
  GtkLabel *place;
  GtkLabel *hint;
  GtkToggleButton *buttons[SW_N_TOOLS];

  SwDraft *draft;
  SwJudge *judge;
  SwDraftPen *pen;
  SwOverlay overlay;
  SwTool tool;

  /* The cursor is a row and a column, so that it keeps its place when the board is resized. */
  int y;
  int x;
  bool hovering;
  bool by_keys; /* the keys moved the cursor last */
};

G_DEFINE_FINAL_TYPE (SwEditorCanvas, sw_editor_canvas, ADW_TYPE_BIN)

static const SwGrid *
get_grid (SwEditorCanvas *self)
{
  return &sw_draft_get_level (self->draft)->grid;
}

static SwCell
get_cursor (SwEditorCanvas *self)
{
  const SwGrid *grid = get_grid (self);

  return sw_grid_cell (grid, MIN (self->y, grid->rows - 1), MIN (self->x, grid->cols - 1));
}

/* The index of the first suggestion for `cell`, or -1. */
static int
find_suggestion (SwEditorCanvas *self, SwCell cell)
{
  const SwSuggestions *suggestions = sw_judge_get_suggestions (self->judge);

  for (int i = 0; suggestions != NULL && i < suggestions->n_best; i++)
    if (suggestions->best[i].edit.cell == cell)
      return i;

  return -1;
}

/* What a click on the cursor's cell would do, or NULL when no suggestion is there. */
static char *
describe_suggestion (SwEditorCanvas *self)
{
  const int index = find_suggestion (self, get_cursor (self));

  return index >= 0 ? sw_edit_describe (&sw_judge_get_suggestions (self->judge)->best[index].edit,
                                        get_grid (self))
                    : NULL;
}

static void
describe_board (SwEditorCanvas *self)
{
  const SwLevel *level = sw_draft_get_level (self->draft);
  g_auto (SwVerdictText) verdict = sw_verdict_text_for (self->judge);
  SwState start;

  sw_rules_start (level, &start);

  g_autofree char *cell = sw_narrate_cell (level, &start, get_cursor (self));
  /* Translators: read aloud. A sentence about a cell, then a verdict's heading and its detail. */
  g_autofree char *text = g_strdup_printf (_ ("%s %s: %s"), cell, verdict.heading, verdict.detail);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static const char *
get_hint (SwEditorCanvas *self)
{
  const SwSuggestions *suggestions = sw_judge_get_suggestions (self->judge);

  if (suggestions != NULL && suggestions->n_best > 0)
    return _ ("Choose a numbered cell to make that edit.");
  if (self->tool == SW_TOOL_APPLE && sw_draft_get_level (self->draft)->n_apples == SW_MAX_APPLES)
    return _ ("The level has as many apples as it can hold.");
  if (self->by_keys)
    return _ ("Space clicks, Shift+arrows drag, Delete clears.");

  return sw_tool_get_hint (self->tool);
}

static void
show_cursor (SwEditorCanvas *self)
{
  const SwCell cell = get_cursor (self);
  const SwMark mark = { SW_MARK_OUTLINE, self->by_keys ? SW_TONE_ACCENT : SW_TONE_NEUTRAL, cell };
  const bool shown = self->by_keys || self->hovering;
  g_autofree char *suggestion = shown ? describe_suggestion (self) : NULL;

  sw_board_set_marks (self->board, LAYER_CURSOR, &mark, shown);
  gtk_widget_set_visible (GTK_WIDGET (self->place), shown);
  /* Translators: y is the row and x the column, as in level files. */
  sw_label_print (self->place, _ ("y %d, x %d"), sw_grid_y (get_grid (self), cell),
                  sw_grid_x (get_grid (self), cell));
  sw_label_print (self->hint, "%s", suggestion != NULL ? suggestion : get_hint (self));
}

/* The judge may speak of a new level before the draft's own signal has got here. */
static void
refresh (SwEditorCanvas *self)
{
  if (sw_board_get_level (self->board) != sw_draft_get_level (self->draft))
    sw_board_set_level (self->board, sw_draft_get_level (self->draft));

  sw_overlay_show (&self->overlay, self->judge, self->board);
  show_cursor (self);
  describe_board (self);
}

static void
move_cursor (SwEditorCanvas *self, SwCell cell, bool by_keys)
{
  self->y = sw_grid_y (get_grid (self), cell);
  self->x = sw_grid_x (get_grid (self), cell);
  self->by_keys = by_keys;
  show_cursor (self);
}

static bool
take_suggestion (SwEditorCanvas *self, SwCell cell)
{
  const int index = find_suggestion (self, cell);

  return index >= 0
         && gtk_widget_activate_action (GTK_WIDGET (self), "editor.take-suggestion", "i", index);
}

static void
on_hovered (SwEditorCanvas *self, guint cell)
{
  self->hovering = cell != SW_NO_CELL;
  if (self->hovering)
    move_cursor (self, (SwCell) cell, false);
  else
    show_cursor (self);
}

static void
on_pressed (SwEditorCanvas *self, guint cell, guint button)
{
  move_cursor (self, (SwCell) cell, false);
  if (button == GDK_BUTTON_SECONDARY)
    sw_draft_pen_press (self->pen, SW_TOOL_ERASE, (SwCell) cell);
  else if (button == GDK_BUTTON_PRIMARY && !take_suggestion (self, (SwCell) cell))
    sw_draft_pen_press (self->pen, self->tool, (SwCell) cell);
}

static void
on_dragged (SwEditorCanvas *self, guint cell)
{
  sw_draft_pen_drag (self->pen, (SwCell) cell);
}

static void
on_released (SwEditorCanvas *self)
{
  sw_draft_pen_release (self->pen);
}

static void
on_tool_toggled (SwEditorCanvas *self)
{
  for (SwTool tool = 0; tool < SW_N_TOOLS; tool++)
    if (gtk_toggle_button_get_active (self->buttons[tool]))
      self->tool = tool;

  show_cursor (self);
}

static void
step_cursor (SwEditorCanvas *self, SwDirection direction, bool drags)
{
  const SwCell from = get_cursor (self);
  const SwCell to = sw_grid_neighbour (get_grid (self), from, direction);

  if (!drags || !self->by_keys)
    sw_draft_pen_release (self->pen);

  move_cursor (self, to != SW_NO_CELL ? to : from, true);
  if (drags && to != SW_NO_CELL)
    {
      if (!sw_draft_pen_is_down (self->pen))
        sw_draft_pen_press (self->pen, self->tool, from);
      sw_draft_pen_drag (self->pen, to);
    }

  describe_board (self);
}

static void
click_cursor (SwEditorCanvas *self, SwTool tool)
{
  move_cursor (self, get_cursor (self), true);
  sw_draft_pen_press (self->pen, tool, get_cursor (self));
  sw_draft_pen_release (self->pen);
}

static bool
is_click_key (guint keyval)
{
  return keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
}

bool
sw_editor_canvas_press_key (SwEditorCanvas *self, const SwKey *key)
{
  SwTool tool;

  if ((key->modifiers & ~GDK_SHIFT_MASK) != 0)
    return false;

  if (sw_tool_from_keycode (key->keycode, &tool))
    gtk_toggle_button_set_active (self->buttons[tool], TRUE);
  else if (!gtk_widget_is_focus (GTK_WIDGET (self->board)))
    return false;
  else if (sw_command_is_move (key->command))
    step_cursor (self, (SwDirection) key->command, key->modifiers == GDK_SHIFT_MASK);
  else if (key->keyval == GDK_KEY_Delete)
    click_cursor (self, SW_TOOL_ERASE);
  else if (is_click_key (key->keyval) && !key->repeated
           && !take_suggestion (self, get_cursor (self)))
    click_cursor (self, self->tool);
  else
    return is_click_key (key->keyval);

  return true;
}

void
sw_editor_canvas_release_key (SwEditorCanvas *self, const SwKey *key)
{
  if (self->by_keys && (key->keyval == GDK_KEY_Shift_L || key->keyval == GDK_KEY_Shift_R))
    sw_draft_pen_release (self->pen);
}

static void
sw_editor_canvas_dispose (GObject *object)
{
  SwEditorCanvas *self = SW_EDITOR_CANVAS (object);

  /* The board ends a hover and a press as it is taken apart. */
  if (self->pen != NULL)
    g_signal_handlers_disconnect_by_data (self->board, self);

  g_clear_pointer (&self->pen, sw_draft_pen_free);
  g_clear_object (&self->judge);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (sw_editor_canvas_parent_class)->dispose (object);
}

static void
sw_editor_canvas_class_init (SwEditorCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_editor_canvas_dispose;

  g_type_ensure (SW_TYPE_BOARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/canvas.ui");
  gtk_widget_class_bind_template_child (widget_class, SwEditorCanvas, tools);
  gtk_widget_class_bind_template_child (widget_class, SwEditorCanvas, board);
  gtk_widget_class_bind_template_child (widget_class, SwEditorCanvas, place);
  gtk_widget_class_bind_template_child (widget_class, SwEditorCanvas, hint);
  gtk_widget_class_bind_template_callback (widget_class, on_hovered);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_dragged);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
}

static void
sw_editor_canvas_init (SwEditorCanvas *self)
{
  g_autoptr (GtkSizeGroup) captions = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (SwTool tool = 0; tool < SW_N_TOOLS; tool++)
    {
      self->buttons[tool] = sw_tool_new_button (tool, captions);
      if (tool > 0)
        gtk_toggle_button_set_group (self->buttons[tool], self->buttons[0]);
      gtk_box_append (self->tools, GTK_WIDGET (self->buttons[tool]));
      g_signal_connect_swapped (self->buttons[tool], "toggled", G_CALLBACK (on_tool_toggled), self);
    }
}

void
sw_editor_canvas_bind (SwEditorCanvas *self, SwDraft *draft, SwJudge *judge)
{
  const bool has_apples = sw_draft_get_level (draft)->n_apples > 0;

  self->draft = g_object_ref (draft);
  self->judge = g_object_ref (judge);
  self->pen = sw_draft_pen_new (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (judge, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  refresh (self);
  gtk_toggle_button_set_active (self->buttons[has_apples ? SW_TOOL_WALL : SW_TOOL_APPLE], TRUE);
}

void
sw_editor_canvas_set_overlay (SwEditorCanvas *self, SwOverlay overlay)
{
  self->overlay = overlay;
  sw_overlay_show (&overlay, self->judge, self->board);
}

void
sw_editor_canvas_take_focus (SwEditorCanvas *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}
