#include "widgets/browser/continue-card.h"

#include "model/library/filter.h"
#include "widgets/browser/thumbnail.h"
#include "widgets/star-row.h"
#include "widgets/style.h"
#include "widgets/tile-box.h"

#include <glib/gi18n.h>

struct _SwContinueCard
{
  GtkButton parent_instance;

  SwThumbnail *thumbnail;
  GtkLabel *place;
  GtkLabel *title;
  GtkLabel *status;
  SwStarRow *stars;
};

G_DEFINE_FINAL_TYPE (SwContinueCard, sw_continue_card, GTK_TYPE_BUTTON)

static void
sw_continue_card_class_init (SwContinueCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_STAR_ROW);
  g_type_ensure (SW_TYPE_THUMBNAIL);
  g_type_ensure (SW_TYPE_TILE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/browser/continue-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SwContinueCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SwContinueCard, place);
  gtk_widget_class_bind_template_child (widget_class, SwContinueCard, title);
  gtk_widget_class_bind_template_child (widget_class, SwContinueCard, status);
  gtk_widget_class_bind_template_child (widget_class, SwContinueCard, stars);
}

static void
sw_continue_card_init (SwContinueCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_status (const SwRecord *record)
{
  const SwSavedAttempt *unfinished = record != NULL ? sw_record_get_unfinished (record) : NULL;
  const int best = record != NULL ? sw_record_get_best_steps (record) : 0;

  if (unfinished != NULL && unfinished->limit != SW_NO_LIMIT)
    return g_strdup_printf (_ ("You stopped at step %d of %d"), unfinished->cursor,
                            unfinished->limit);
  if (unfinished != NULL)
    return g_strdup_printf (_ ("You stopped at step %d"), unfinished->cursor);
  if (best > 0)
    return g_strdup_printf (
        ngettext ("Your best is %d step", "Your best is %d steps", (gulong) best), best);

  return g_strdup (_ ("Not solved yet"));
}

void
sw_continue_card_show (SwContinueCard *self, SwProgress *progress, SwPlaylist *playlist)
{
  const SwPack *pack = sw_playlist_get_pack (playlist);
  const SwLevel *level = sw_playlist_get_level (playlist);
  const SwRecord *record = sw_progress_get_record (progress, level);
  const int stars = record != NULL ? record->stars : 0;
  g_autofree char *title = sw_pack_dup_level_title (pack, sw_playlist_get_index (playlist));
  g_autofree char *place = pack->title != NULL ? sw_playlist_describe_place (playlist)
                                               : g_strdup (_ ("Where you left off"));
  g_autofree char *status = describe_status (record);
  g_autofree char *description = g_strjoin (" · ", title, place, status, NULL);

  sw_thumbnail_show (self->thumbnail, level,
                     record != NULL ? sw_record_get_unfinished (record) : NULL);
  sw_label_print (self->place, "%s", place);
  sw_label_print (self->title, "%s", title);
  sw_label_print (self->status, "%s", status);
  sw_star_row_set_earned (self->stars, stars);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), stars > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}
