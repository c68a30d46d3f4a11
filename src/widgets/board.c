#include "widgets/board.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "render/stage.h"
#include "widgets/board-canvas.h"
#include "widgets/board-pointer.h"

#define MIN_SIZE 130
#define NATURAL_SIZE 480
#define FOCUS_WIDTH 2.0F

G_STATIC_ASSERT (SW_BOARD_N_LAYERS == SW_STAGE_N_LAYERS);

struct _SwBoard
{
  GtkWidget parent_instance;

  SwStage *stage;
  SwBoardCanvas canvas;
  SwBoardPointer pointer;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (SwBoard, sw_board, GTK_TYPE_WIDGET)

enum
{
  PROP_NUMBERED = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static SwLayout
get_layout (SwBoard *self, const SwGrid *grid)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_height (GTK_WIDGET (self));
  const int fitting = MIN (width / (grid->cols + 1), height / (grid->rows + 1));
  const int cell = CLAMP (fitting, 1, SW_BOARD_MAX_CELL_SIZE);
  const int left = (width - grid->cols * cell) / 2;
  const int top = (height - grid->rows * cell) / 2;

  return (SwLayout){ left, top, cell };
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  SwBoard *self = SW_BOARD (widget);

  gtk_widget_queue_draw (widget);
  if (sw_stage_is_moving (self->stage))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

/* The stage, ready to be told of an event. */
static SwStage *
begin_change (SwBoard *self)
{
  gboolean enabled = FALSE;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &enabled,
                NULL);
  sw_stage_set_animated (self->stage, enabled);
  return self->stage;
}

static void
end_change (SwBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  /* A board that nobody can see has no frames to animate in. */
  if (!gtk_widget_get_mapped (widget))
    sw_stage_settle (self->stage);

  const bool moving = sw_stage_is_moving (self->stage);

  if (moving && self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  else if (!moving && self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (widget, self->tick_id);
      self->tick_id = 0;
    }
  gtk_widget_queue_draw (widget);
}

static void
snapshot_focus (GtkSnapshot *snapshot, const SwGrid *grid, SwLayout layout,
                const SwPalette *palette)
{
  const SwColor accent = palette->tones[SW_TONE_ACCENT];
  const GdkRGBA color = { accent.red, accent.green, accent.blue, 0.7F };
  const float gap = (float) floor (layout.cell * (grid->wrap ? 0.42 : SW_RIM_WIDTH + 0.1));
  GskRoundedRect ring;
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT ((float) layout.left, (float) layout.top, (float) layout.cell * grid->cols,
                          (float) layout.cell * grid->rows);

  graphene_rect_inset (&bounds, -gap - FOCUS_WIDTH, -gap - FOCUS_WIDTH);
  gsk_rounded_rect_init_from_rect (&ring, &bounds, (float) layout.cell / 2);
  gtk_snapshot_append_border (snapshot, &ring,
                              (float[]){ FOCUS_WIDTH, FOCUS_WIDTH, FOCUS_WIDTH, FOCUS_WIDTH },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
sw_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwBoard *self = SW_BOARD (widget);
  const SwLevel *level = sw_stage_get_level (self->stage);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  if (level == NULL)
    return;

  const SwLayout layout = get_layout (self, &level->grid);
  const SwPalette *palette = sw_board_get_desktop_palette ();

  /* Here, not in the tick: a step made by another widget's tick then moves in this same frame. */
  sw_stage_advance (self->stage, gdk_frame_clock_get_frame_time (clock));
  sw_board_canvas_prepare (&self->canvas, &level->grid, layout, palette,
                           gtk_widget_get_scale_factor (widget));
  sw_board_canvas_snapshot (&self->canvas, sw_stage_compose (self->stage), snapshot);
  if (gtk_widget_has_visible_focus (widget))
    snapshot_focus (snapshot, &level->grid, layout, palette);
}

static void
sw_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = MIN_SIZE;
  *natural = NATURAL_SIZE;
}

static void
sw_board_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  GTK_WIDGET_CLASS (sw_board_parent_class)->state_flags_changed (widget, before);

  if ((before ^ gtk_widget_get_state_flags (widget))
      & (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_FOCUS_VISIBLE))
    gtk_widget_queue_draw (widget);
}

static void
sw_board_unmap (GtkWidget *widget)
{
  SwBoard *self = SW_BOARD (widget);

  GTK_WIDGET_CLASS (sw_board_parent_class)->unmap (widget);
  sw_board_canvas_clear (&self->canvas);
  end_change (self);
}

static void
sw_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_NUMBERED)
    g_value_set_boolean (value, sw_board_get_numbered (SW_BOARD (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
}

static void
sw_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_NUMBERED)
    sw_board_set_numbered (SW_BOARD (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
}

static void
sw_board_finalize (GObject *object)
{
  SwBoard *self = SW_BOARD (object);

  sw_board_canvas_clear (&self->canvas);
  sw_stage_free (self->stage);
  G_OBJECT_CLASS (sw_board_parent_class)->finalize (object);
}

static void
sw_board_class_init (SwBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sw_board_get_property;
  object_class->set_property = sw_board_set_property;
  object_class->finalize = sw_board_finalize;
  widget_class->snapshot = sw_board_snapshot;
  widget_class->measure = sw_board_measure;
  widget_class->state_flags_changed = sw_board_state_flags_changed;
  widget_class->unmap = sw_board_unmap;

  properties[PROP_NUMBERED] =
      g_param_spec_boolean ("numbered", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  sw_board_pointer_install_signals (G_TYPE_FROM_CLASS (klass));

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sw_board_init (SwBoard *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->stage = sw_stage_new ();
  sw_board_pointer_init (&self->pointer, self);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);

  g_signal_connect_object (style, "notify::dark", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
sw_board_new (void)
{
  return g_object_new (SW_TYPE_BOARD, NULL);
}

void
sw_board_set_level (SwBoard *self, const SwLevel *level)
{
  const SwLevel *old = sw_stage_get_level (self->stage);

  if (old != NULL
      && (level == NULL || level->grid.cols != old->grid.cols
          || level->grid.rows != old->grid.rows))
    sw_board_pointer_reset (&self->pointer);

  sw_stage_set_level (self->stage, level);
  end_change (self);
}

const SwLevel *
sw_board_get_level (SwBoard *self)
{
  return sw_stage_get_level (self->stage);
}

void
sw_board_show_scene (SwBoard *self, const SwScene *scene, SwMotion motion)
{
  sw_stage_show (begin_change (self), scene, motion);
  end_change (self);
}

void
sw_board_show_state (SwBoard *self, const SwState *state, SwStatus status, SwMotion motion)
{
  const SwLevel *level = sw_stage_get_level (self->stage);

  g_return_if_fail (level != NULL);

  const SwScene scene = sw_scene_for_state (level, state, sw_mood_for_status (status));

  sw_board_show_scene (self, &scene, motion);
}

void
sw_board_set_glide (SwBoard *self, int duration_ms, SwEasing easing)
{
  sw_stage_set_glide (self->stage, duration_ms, easing);
}

void
sw_board_glide_since (SwBoard *self, const SwScene *scene, gint64 start)
{
  sw_stage_glide_since (begin_change (self), scene, start);
  end_change (self);
}

void
sw_board_bump (SwBoard *self, SwDirection move, SwOutcome outcome)
{
  sw_stage_bump (begin_change (self), move, outcome);
  end_change (self);
}

void
sw_board_set_marks (SwBoard *self, int layer, const SwMark *marks, int n_marks)
{
  sw_stage_set_marks (self->stage, layer, marks, n_marks);
  end_change (self);
}

void
sw_board_set_ghost (SwBoard *self, const SwSnake *ghost, SwMotion motion)
{
  sw_stage_set_ghost (begin_change (self), ghost, motion);
  end_change (self);
}

void
sw_board_set_numbered (SwBoard *self, bool numbered)
{
  if (numbered == sw_stage_get_numbered (self->stage))
    return;

  sw_stage_set_numbered (self->stage, numbered);
  end_change (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NUMBERED]);
}

bool
sw_board_get_numbered (SwBoard *self)
{
  return sw_stage_get_numbered (self->stage);
}

SwCell
sw_board_get_cell_at (SwBoard *self, double x, double y)
{
  const SwLevel *level = sw_stage_get_level (self->stage);

  if (level == NULL)
    return SW_NO_CELL;

  const SwLayout layout = get_layout (self, &level->grid);

  return sw_grid_cell (&level->grid, (int) floor ((y - layout.top) / layout.cell),
                       (int) floor ((x - layout.left) / layout.cell));
}

graphene_rect_t
sw_board_get_cell_bounds (SwBoard *self, SwCell cell)
{
  const SwLevel *level = sw_stage_get_level (self->stage);

  g_return_val_if_fail (level != NULL, GRAPHENE_RECT_INIT_ZERO);

  const SwLayout layout = get_layout (self, &level->grid);

  return GRAPHENE_RECT_INIT ((float) (layout.left + sw_grid_x (&level->grid, cell) * layout.cell),
                             (float) (layout.top + sw_grid_y (&level->grid, cell) * layout.cell),
                             (float) layout.cell, (float) layout.cell);
}

bool
sw_board_is_animating (SwBoard *self)
{
  return self->tick_id != 0;
}

const SwPalette *
sw_board_get_desktop_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return sw_palette_get (adw_style_manager_get_dark (style),
                         adw_style_manager_get_high_contrast (style));
}
