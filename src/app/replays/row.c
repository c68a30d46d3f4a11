#include "app/replays/row.h"

#include "app/navigator.h"
#include "app/replay/sharing.h"
#include "model/puzzle-recording.h"
#include "render/picture.h"
#include "widgets/board.h"
#include "widgets/replay/still.h"
#include "widgets/star-row.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwReplayRow
{
  GtkBox parent_instance;

  GtkDrawingArea *picture;
  GtkLabel *title;
  GtkLabel *tag;
  GtkLabel *result;
  SwStarRow *stars;
  GtkLabel *date;
  GtkWidget *analyze_button;
  GtkWidget *delete_button;

  SwPars *pars;
  SwShelfItem *item;
};

G_DEFINE_FINAL_TYPE (SwReplayRow, sw_replay_row, GTK_TYPE_BOX)

static guint delete_signal;

static void
draw_ending (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SwReplayRow *self = data;
  SwRecording *recording = sw_shelf_item_get_recording (self->item);
  const SwScene scene = sw_scene_for_recording (recording, sw_recording_get_length (recording));
  const SwPicture picture = { sw_recording_get_level (recording), .scene = &scene,
                              .palette = sw_board_get_desktop_palette () };

  sw_picture_paint (&picture, cr, (cairo_rectangle_t){ 0, 0, width, height });
}

static void
on_watch (SwReplayRow *self)
{
  sw_navigator_push (self, "replay", sw_shelf_item_get_recording (self->item));
}

static gboolean
on_watch_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  on_watch (SW_REPLAY_ROW (widget));
  return TRUE;
}

static void
on_released (SwReplayRow *self, int n_presses, double x, double y)
{
  if (n_presses == 1 && gtk_widget_contains (GTK_WIDGET (self), x, y))
    on_watch (self);
}

static void
on_analyze (SwReplayRow *self)
{
  sw_navigator_push (self, "analysis", sw_shelf_item_get_recording (self->item));
}

void
sw_replay_row_delete (SwReplayRow *self)
{
  g_autoptr (SwShelfItem) item = g_object_ref (self->item);

  g_signal_emit (self, delete_signal, 0, item);
}

static void
sw_replay_row_dispose (GObject *object)
{
  SwReplayRow *self = SW_REPLAY_ROW (object);

  if (self->pars != NULL)
    sw_pars_cancel (self->pars, self);
  g_clear_object (&self->pars);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (sw_replay_row_parent_class)->dispose (object);
}

static void
sw_replay_row_class_init (SwReplayRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_replay_row_dispose;
  delete_signal = g_signal_new ("delete", SW_TYPE_REPLAY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, SW_TYPE_SHELF_ITEM);

  g_type_ensure (SW_TYPE_STAR_ROW);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, on_watch_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Enter, 0, on_watch_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_space, 0, on_watch_key, NULL);
  gtk_widget_class_set_css_name (widget_class, "row");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/replays/row.ui");
  gtk_widget_class_bind_template_child (widget_class, SwReplayRow, picture);
  gtk_widget_class_bind_template_child (widget_class, SwReplayRow, title);
  gtk_widget_class_bind_template_child (widget_class, SwReplayRow, tag);
  gtk_widget_class_bind_template_child (widget_class, SwReplayRow, result);
  gtk_widget_class_bind_template_child (widget_class, SwReplayRow, stars);
  gtk_widget_class_bind_template_child (widget_class, SwReplayRow, date);
  gtk_widget_class_bind_template_child (widget_class, SwReplayRow, analyze_button);
  gtk_widget_class_bind_template_child (widget_class, SwReplayRow, delete_button);
  gtk_widget_class_bind_template_callback (widget_class, on_watch);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_analyze);
  gtk_widget_class_bind_template_callback (widget_class, sw_replay_row_delete);
}

static void
sw_replay_row_init (SwReplayRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_ending, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self->picture, G_CONNECT_SWAPPED);
}

GtkWidget *
sw_replay_row_new (SwPars *pars, bool names_level)
{
  SwReplayRow *self = g_object_new (SW_TYPE_REPLAY_ROW, NULL);

  self->pars = g_object_ref (pars);
  gtk_widget_set_visible (GTK_WIDGET (self->title), names_level);
  sw_style_toggle (self->result, "heading", !names_level);
  return GTK_WIDGET (self);
}

static void
on_par_found (gpointer owner, const SwLevel *level, const SwLevelFacts *facts)
{
  SwReplayRow *self = owner;
  SwRecording *recording = sw_shelf_item_get_recording (self->item);

  sw_star_row_set_earned (self->stars, sw_recording_count_stars (recording, facts->par));
  gtk_widget_set_visible (GTK_WIDGET (self->stars), TRUE);
}

static const char *
get_tag (SwShelfItem *item)
{
  if (sw_shelf_item_is_best (item))
    return C_ ("replay", "Best");

  return sw_shelf_item_matches (item, SW_SHELF_IMPORTED, "") ? C_ ("replay", "Imported") : NULL;
}

static void
show_texts (SwReplayRow *self, SwRecording *recording)
{
  const char *tag = get_tag (self->item);
  g_autofree char *title = sw_recording_dup_title (recording);
  g_autofree char *result = sw_recording_dup_result (recording);
  g_autofree char *date = sw_share_format_date (sw_recording_get_date (recording));

  sw_label_print (self->title, "%s", title);
  sw_label_print (self->result, "%s", result);
  sw_label_print (self->date, "%s", date != NULL ? date : _ ("No date"));
  sw_label_print (self->tag, "%s", tag != NULL ? tag : "");
  gtk_widget_set_visible (GTK_WIDGET (self->tag), tag != NULL);

  /* Translators: a level's title, and how the game ended. */
  g_autofree char *name = g_strdup_printf (C_ ("replay", "%s: %s"), title, result);
  g_autofree char *details = g_strjoin (" · ", gtk_label_get_text (self->date), tag, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details, -1);
}

void
sw_replay_row_set_item (SwReplayRow *self, SwShelfItem *item)
{
  sw_pars_cancel (self->pars, self);
  g_set_object (&self->item, item);

  SwRecording *recording = sw_shelf_item_get_recording (item);
  const SwReplay *puzzle = sw_recording_get_puzzle (recording);

  show_texts (self, recording);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
  gtk_widget_set_visible (self->analyze_button, puzzle != NULL);
  gtk_widget_set_sensitive (self->delete_button, !sw_shelf_item_is_best (item));
  gtk_widget_set_tooltip_text (self->delete_button, sw_shelf_item_is_best (item)
                                                        ? _ ("A best win is kept for ever")
                                                        : _ ("Delete"));

  gtk_widget_set_visible (GTK_WIDGET (self->stars), FALSE);
  if (puzzle != NULL && sw_recording_get_ending (recording) == SW_ENDING_WON)
    sw_pars_request (self->pars, puzzle->level, on_par_found, self);
}
