#include "widgets/meadow/hud.h"

#include "render/meadow/top-down.h"
#include "render/timing.h"
#include "widgets/arcade/score-table.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

#define CHANGE_SECONDS 0.9
#define HURRY_SECONDS 10

/* The minimap's share of the shorter side, and its limits in pixels. */
#define MAP_SHARE 0.24
#define MIN_MAP_SIZE 96
#define MAX_MAP_SIZE 240

struct _SwMeadowHud
{
  AdwBin parent_instance;

  GtkDrawingArea *minimap;
  GtkLabel *score;
  GtkLabel *change;
  GtkLabel *clock;
  GtkProgressBar *boost;

  SwMeadowSession *session;
  int shown_score;
  int shown_seconds;
  double change_time;
};

G_DEFINE_FINAL_TYPE (SwMeadowHud, sw_meadow_hud, ADW_TYPE_BIN)

static void
draw_minimap (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SwMeadowHud *self = data;
  SwMeadowFrame frame;

  if (sw_meadow_session_get_frame (self->session, &frame))
    sw_meadow_paint_top_down (cr, &frame, SW_TOP_DOWN_MAP, width, height);
}

static void
fit_minimap (SwMeadowHud *self)
{
  GtkWidget *picture = gtk_widget_get_parent (GTK_WIDGET (self));
  const int side = MIN (gtk_widget_get_width (picture), gtk_widget_get_height (picture));
  const int size = CLAMP ((int) (side * MAP_SHARE), MIN_MAP_SIZE, MAX_MAP_SIZE);

  gtk_drawing_area_set_content_width (self->minimap, size);
  gtk_drawing_area_set_content_height (self->minimap, size);
}

static void
show_score (SwMeadowHud *self, int score)
{
  if (score == self->shown_score)
    return;

  g_autofree char *digits = g_strdup_printf ("%d", score);
  g_autofree char *words = sw_dup_points (score);

  self->shown_score = score;
  gtk_label_set_text (self->score, digits);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->score), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  words, -1);
}

static void
show_seconds (SwMeadowHud *self, int seconds)
{
  if (seconds == self->shown_seconds)
    return;

  /* Translators: the minutes and seconds that are left. */
  g_autofree char *text = g_strdup_printf (_ ("%d:%02d"), seconds / 60, seconds % 60);

  self->shown_seconds = seconds;
  gtk_label_set_text (self->clock, text);
  sw_style_toggle (self->clock, "loss", seconds <= HURRY_SECONDS);
}

static void
refresh (SwMeadowHud *self)
{
  SwMeadowFrame frame;

  if (!gtk_widget_get_visible (GTK_WIDGET (self))
      || !sw_meadow_session_get_frame (self->session, &frame))
    return;

  const bool boosting = sw_meadow_session_is_boosting (self->session);
  const double change_age = (frame.time - self->change_time) / CHANGE_SECONDS;

  show_score (self, frame.meadow->score);
  show_seconds (self, sw_meadow_get_seconds_left (frame.meadow));
  gtk_widget_set_visible (GTK_WIDGET (self->clock), frame.meadow->mode == SW_MEADOW_TIMED);
  gtk_widget_set_visible (GTK_WIDGET (self->change), change_age < 1);
  gtk_widget_set_opacity (GTK_WIDGET (self->change), 1 - sw_smooth_step (0.6, 1, change_age));
  gtk_widget_set_visible (GTK_WIDGET (self->boost), boosting);
  if (boosting)
    gtk_progress_bar_set_fraction (self->boost,
                                   (double) frame.meadow->boost_steps / SW_MEADOW_BOOST_PRICE);

  fit_minimap (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->minimap));
}

static void
show_change (SwMeadowHud *self, bool gain)
{
  SwMeadowFrame frame;

  sw_meadow_session_get_frame (self->session, &frame);
  self->change_time = frame.time;
  gtk_label_set_text (self->change, gain ? "+1" : "−1");
  gtk_widget_set_css_classes (GTK_WIDGET (self->change),
                              (const char *[]){ "chip", "change", gain ? "gain" : "loss", NULL });
}

static void
on_hit (SwMeadowHud *self, int kind)
{
  if (kind == SW_THING_APPLE || self->shown_score > 0)
    show_change (self, kind == SW_THING_APPLE);
}

static void
on_boost_paid (SwMeadowHud *self)
{
  show_change (self, false);
}

static void
on_phase_changed (SwMeadowHud *self)
{
  self->change_time = -CHANGE_SECONDS;
}

static void
sw_meadow_hud_finalize (GObject *object)
{
  g_clear_object (&SW_MEADOW_HUD (object)->session);

  G_OBJECT_CLASS (sw_meadow_hud_parent_class)->finalize (object);
}

static void
sw_meadow_hud_class_init (SwMeadowHudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_meadow_hud_finalize;

  gtk_widget_class_set_css_name (widget_class, "meadowhud");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/meadow/hud.ui");
  gtk_widget_class_bind_template_child (widget_class, SwMeadowHud, minimap);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowHud, score);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowHud, change);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowHud, clock);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowHud, boost);
}

static void
sw_meadow_hud_init (SwMeadowHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown_score = -1;
  self->shown_seconds = -1;

  /* The map is in the top left corner in every language. */
  gtk_widget_set_direction (adw_bin_get_child (ADW_BIN (self)), GTK_TEXT_DIR_LTR);
}

void
sw_meadow_hud_set_session (SwMeadowHud *self, SwMeadowSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  gtk_drawing_area_set_draw_func (self->minimap, draw_minimap, self, NULL);
  g_signal_connect_object (session, "advanced", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "hit", G_CALLBACK (on_hit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "boost-paid", G_CALLBACK (on_boost_paid), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "phase-changed", G_CALLBACK (on_phase_changed), self,
                           G_CONNECT_SWAPPED);
}
