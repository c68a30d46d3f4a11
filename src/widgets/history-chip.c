#include "widgets/history-chip.h"

#include "model/narration.h"
#include "solver/analysis/words.h"
#include "widgets/board.h"
#include "widgets/grade-icon.h"
#include "widgets/ink.h"
#include "widgets/measure.h"
#include "widgets/pad.h"
#include "widgets/style.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

/* In ems. */
#define DIGIT_WIDTH 0.7
#define COST_WIDTH 1.5
#define LINE_HEIGHT 1.5

#define GAP 3
#define COST_SCALE 0.85
#define DIMMED_ALPHA 0.45F

struct _SwHistoryChip
{
  GtkButton parent_instance;

  SwListedMove move;
  SwChipRoom room;
  bool current;
  bool dimmed;
};

G_DEFINE_FINAL_TYPE (SwHistoryChip, sw_history_chip, GTK_TYPE_BUTTON)

/* Where the parts begin, from the left in every language, since they stand beside arrows. */
typedef struct
{
  int icon_size;
  int arrow;
  int event;
  int end;
} Slots;

static Slots
get_slots (SwHistoryChip *self)
{
  const int em = sw_measure_em (GTK_WIDGET (self));
  const int number = (int) ceil (self->room.digits * DIGIT_WIDTH * em);
  Slots slots = { em, (self->room.notes ? em + GAP : 0) + number + GAP };

  slots.event = slots.arrow + em + GAP;
  slots.end = slots.event + em + (self->room.notes ? (int) (COST_WIDTH * em) : 0);
  return slots;
}

static void
sw_history_chip_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const Slots slots = get_slots (SW_HISTORY_CHIP (widget));

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? slots.end : (int) (LINE_HEIGHT * slots.icon_size);
}

typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  int left;
  int icon_size;
  GdkRGBA ink;
} Pen;

static void
move_pen (const Pen *pen, int x, int height)
{
  const int y = (gtk_widget_get_height (pen->widget) - height) / 2;

  gtk_snapshot_save (pen->snapshot);
  gtk_snapshot_translate (pen->snapshot, &GRAPHENE_POINT_INIT (pen->left + x, y));
}

/* `alignment` is the share of the text that lies left of `x`. Returns the text's width. */
static int
draw_text (const Pen *pen, const char *text, int x, double alignment, double scale, bool bold)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (pen->widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  if (bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);

  move_pen (pen, x - (int) (alignment * width), height);
  gtk_snapshot_append_layout (pen->snapshot, layout, &pen->ink);
  gtk_snapshot_restore (pen->snapshot);
  return width;
}

static void
draw_icon (const Pen *pen, const char *name, int x, const GdkRGBA *color)
{
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (pen->widget)), name, NULL,
      pen->icon_size, gtk_widget_get_scale_factor (pen->widget), GTK_TEXT_DIR_LTR, 0);

  move_pen (pen, x, pen->icon_size);
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), pen->snapshot,
                                            pen->icon_size, pen->icon_size, color, 1);
  gtk_snapshot_restore (pen->snapshot);
}

static void
draw_grade (const Pen *pen, SwGrade grade, int x)
{
  const int size = pen->icon_size;
  SwGlyph glyph;

  if (!sw_grade_get_glyph (grade, &glyph))
    return;

  move_pen (pen, x, size);

  cairo_t *cr = gtk_snapshot_append_cairo (pen->snapshot, &GRAPHENE_RECT_INIT (0, 0, size, size));

  sw_glyph_paint (cr, sw_board_get_desktop_palette (), glyph,
                  (cairo_rectangle_t){ 0, 0, size, size });
  cairo_destroy (cr);
  gtk_snapshot_restore (pen->snapshot);
}

static void
draw_move (const SwHistoryChip *self, const Pen *pen, const Slots *slots)
{
  const SwListedMove *move = &self->move;
  const SwColor red = sw_board_get_desktop_palette ()->apple.base;
  g_autofree char *number = g_strdup_printf ("%d", move->index);
  const int width = draw_text (pen, number, slots->arrow - GAP, 1, 1, self->current);
  int x = slots->event;

  draw_grade (pen, move->judgement.grade, slots->arrow - width - 2 * GAP - pen->icon_size);
  draw_icon (pen, sw_pad_get_icon_name (move->direction), slots->arrow, &pen->ink);

  if (move->outcome != SW_OUTCOME_MOVED)
    {
      draw_icon (pen, move->outcome == SW_OUTCOME_ATE ? "sw-apple-symbolic" : "sw-spike-symbolic",
                 x, &(GdkRGBA){ red.red, red.green, red.blue, self->dimmed ? DIMMED_ALPHA : 1 });
      x += pen->icon_size;
    }

  if (move->judgement.cost > 0)
    {
      g_autofree char *cost = g_strdup_printf ("\u200E+%d", move->judgement.cost);

      draw_text (pen, cost, x, 0, COST_SCALE, true);
    }
}

static void
sw_history_chip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwHistoryChip *self = SW_HISTORY_CHIP (widget);
  const Slots slots = get_slots (self);
  Pen pen = { widget, snapshot, (gtk_widget_get_width (widget) - slots.end) / 2, slots.icon_size,
              sw_ink_get () };

  pen.ink.alpha *= self->dimmed ? DIMMED_ALPHA : 1;
  if (self->move.index == 0)
    draw_text (&pen, _ ("Start"), slots.end / 2, 0.5, 1, self->current);
  else
    draw_move (self, &pen, &slots);
}

static void
sw_history_chip_class_init (SwHistoryChipClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = sw_history_chip_measure;
  GTK_WIDGET_CLASS (klass)->snapshot = sw_history_chip_snapshot;
}

static void
sw_history_chip_init (SwHistoryChip *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->move.index = -1;
  gtk_widget_set_layout_manager (widget, NULL);
  gtk_widget_add_css_class (widget, "flat");

  /* A click must leave the focus on the board, or the arrow keys would go to the history. */
  gtk_widget_set_focus_on_click (widget, FALSE);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
sw_history_chip_new (void)
{
  return g_object_new (SW_TYPE_HISTORY_CHIP, NULL);
}

static char *
dup_name (const SwListedMove *move)
{
  if (move->index == 0)
    return g_strdup (_ ("Start"));

  g_autofree char *plain = sw_narrate_move (move->index, move->direction, move->outcome);

  if (move->judgement.grade == SW_GRADE_NONE)
    return g_steal_pointer (&plain);

  g_autofree char *grade = sw_judgement_describe (move->judgement);

  /* Translators: a move and its grade, as in "Move 8: right (Detour +2)". */
  return g_strdup_printf (C_ ("graded move", "%s (%s)"), plain, grade);
}

static bool
reads_the_same (const SwListedMove *a, const SwListedMove *b)
{
  return a->index == b->index && a->direction == b->direction && a->outcome == b->outcome
         && a->judgement.grade == b->judgement.grade && a->judgement.cost == b->judgement.cost;
}

void
sw_history_chip_set_move (SwHistoryChip *self, const SwListedMove *move, SwChipRoom room)
{
  if (room.digits != self->room.digits || room.notes != self->room.notes)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->room = room;

  sw_style_toggle (self, "tried", move->on_side_line);
  if (reads_the_same (&self->move, move))
    return;

  g_autofree char *name = dup_name (move);

  self->move = *move;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

int
sw_history_chip_get_index (SwHistoryChip *self)
{
  return self->move.index;
}

void
sw_history_chip_set_look (SwHistoryChip *self, bool current, bool dimmed)
{
  if (self->current == current && self->dimmed == dimmed)
    return;

  self->current = current;
  self->dimmed = dimmed;
  sw_style_toggle (self, "current", current);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, current, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
