#include "widgets/star-row.h"

#include "core/stars.h"
#include "render/star.h"
#include "widgets/board.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define POP_MS 220
#define POP_OVERSHOOT 0.45
#define PITCH 1.12 /* from one star to the next, in sizes */

struct _SwStarRow
{
  GtkWidget parent_instance;

  int earned;
  int total;
  int size;

  double shown; /* how many of the earned stars have popped in */
  AdwAnimation *animation;
};

G_DEFINE_FINAL_TYPE (SwStarRow, sw_star_row, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_EARNED = 1,
  PROP_TOTAL,
  PROP_SIZE,
  N_PROPS,
} Property;

static void
sw_star_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  const SwStarRow *self = SW_STAR_ROW (widget);
  const int count = orientation == GTK_ORIENTATION_HORIZONTAL ? self->total : 1;

  *minimum = *natural = (int) ceil (count * self->size * PITCH);
}

static void
sw_star_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const SwStarRow *self = SW_STAR_ROW (widget);
  const SwPalette *palette = sw_board_get_desktop_palette ();
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  const float spill = (float) self->size / 4;
  const double stride =
      self->size * PITCH * (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (-spill, -spill, width + 2 * spill, height + 2 * spill));

  for (int i = 0; i < self->total; i++)
    {
      const double x = width / 2 + (i - (self->total - 1) / 2.0) * stride;
      const double pop = i < self->earned ? CLAMP (self->shown - i, 0, 1) : 0;

      if (pop < 1)
        sw_star_paint_hollow (cr, palette, x, height / 2, self->size);
      if (pop > 0)
        sw_star_paint (cr, palette, x, height / 2,
                       self->size * (pop + POP_OVERSHOOT * sin (pop * G_PI)));
    }

  cairo_destroy (cr);
}

static void
refresh (SwStarRow *self)
{
  g_autofree char *name = g_strdup_printf (
      ngettext ("%d star", "%d stars", (unsigned long) self->earned), self->earned);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sw_star_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwStarRow *self = SW_STAR_ROW (object);
  int *const fields[N_PROPS] = { NULL, &self->earned, &self->total, &self->size };

  *fields[id] = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  refresh (self);
}

static void
sw_star_row_dispose (GObject *object)
{
  SwStarRow *self = SW_STAR_ROW (object);

  if (self->animation != NULL)
    adw_animation_skip (self->animation);
  g_clear_object (&self->animation);

  G_OBJECT_CLASS (sw_star_row_parent_class)->dispose (object);
}

static void
install_count (GObjectClass *object_class, Property id, const char *name, int initial)
{
  g_object_class_install_property (
      object_class, id,
      g_param_spec_int (name, NULL, NULL, 0, G_MAXINT, initial,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));
}

static void
sw_star_row_class_init (SwStarRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sw_star_row_set_property;
  object_class->dispose = sw_star_row_dispose;
  widget_class->measure = sw_star_row_measure;
  widget_class->snapshot = sw_star_row_snapshot;

  install_count (object_class, PROP_EARNED, "earned", 0);
  install_count (object_class, PROP_TOTAL, "total", SW_MAX_STARS);
  install_count (object_class, PROP_SIZE, "size", 16);

  gtk_widget_class_set_css_name (widget_class, "stars");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sw_star_row_init (SwStarRow *self)
{
  self->shown = SW_MAX_STARS;
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
sw_star_row_set_earned (SwStarRow *self, int earned)
{
  if (self->earned == earned)
    return;

  self->earned = earned;
  refresh (self);
}

static void
on_frame (double shown, gpointer data)
{
  SwStarRow *self = data;

  self->shown = shown;
  gtk_widget_queue_draw (data);
}

void
sw_star_row_celebrate (SwStarRow *self)
{
  if (self->animation == NULL)
    {
      self->animation =
          adw_timed_animation_new (GTK_WIDGET (self), 0, SW_MAX_STARS, SW_MAX_STARS * POP_MS,
                                   adw_callback_animation_target_new (on_frame, self, NULL));
      adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
    }

  adw_animation_play (self->animation);
}
