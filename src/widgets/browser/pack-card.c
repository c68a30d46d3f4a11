#include "widgets/browser/pack-card.h"

#include "formats/text.h"
#include "widgets/browser/thumbnail.h"
#include "widgets/star-row.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwPackCard
{
  GtkButton parent_instance;

  SwThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *solved;
  GtkLabel *stars;
  SwStarRow *star;
  GtkProgressBar *bar;

  SwPackEntry *entry;
};

G_DEFINE_FINAL_TYPE (SwPackCard, sw_pack_card, GTK_TYPE_BUTTON)

static void
sw_pack_card_dispose (GObject *object)
{
  g_clear_object (&SW_PACK_CARD (object)->entry);

  G_OBJECT_CLASS (sw_pack_card_parent_class)->dispose (object);
}

static void
sw_pack_card_class_init (SwPackCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_pack_card_dispose;

  g_type_ensure (SW_TYPE_STAR_ROW);
  g_type_ensure (SW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/browser/pack-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SwPackCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SwPackCard, title);
  gtk_widget_class_bind_template_child (widget_class, SwPackCard, solved);
  gtk_widget_class_bind_template_child (widget_class, SwPackCard, stars);
  gtk_widget_class_bind_template_child (widget_class, SwPackCard, star);
  gtk_widget_class_bind_template_child (widget_class, SwPackCard, bar);
}

static void
sw_pack_card_init (SwPackCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_pack_card_new (SwPackEntry *entry)
{
  SwPackCard *self = g_object_new (SW_TYPE_PACK_CARD, NULL);

  self->entry = g_object_ref (entry);
  return GTK_WIDGET (self);
}

SwPackEntry *
sw_pack_card_get_entry (SwPackCard *self)
{
  return self->entry;
}

char *
sw_tally_describe_stars (SwTally tally)
{
  const int possible = tally.levels * SW_MAX_STARS;

  return g_strdup_printf (ngettext ("%d of %d star", "%d of %d stars", (gulong) possible),
                          tally.stars, possible);
}

char *
sw_tally_describe_solved (SwTally tally)
{
  /* Translators: both are numbers of levels. */
  return g_strdup_printf (ngettext ("%d of %d solved", "%d of %d solved", (gulong) tally.solved),
                          tally.solved, tally.levels);
}

/* The last level stands for a pack that is not begun or is finished: it looks the most like it. */
static const SwLevel *
choose_cover (SwPackCard *self, SwProgress *progress, SwTally tally)
{
  const SwPack *pack = sw_pack_entry_get_pack (self->entry);
  const int next = tally.solved > 0 ? sw_standing_find_short_of (progress, self->entry, 0, 1) : -1;

  return tally.levels > 0 ? sw_pack_get_level (pack, next >= 0 ? next : tally.levels - 1) : NULL;
}

void
sw_pack_card_refresh (SwPackCard *self, SwProgress *progress)
{
  g_autofree char *title = sw_text_dup_line (sw_pack_entry_get_title (self->entry));
  const SwTally tally = sw_standing_in_pack (progress, self->entry);
  const int possible = tally.levels * SW_MAX_STARS;
  g_autofree char *solved = sw_tally_describe_solved (tally);
  g_autofree char *stars = sw_tally_describe_stars (tally);
  g_autofree char *description = g_strjoin (" · ", stars, solved, NULL);

  sw_thumbnail_show (self->thumbnail, choose_cover (self, progress, tally), NULL);
  sw_label_print (self->title, "%s", title);
  sw_label_print (self->solved, "%s", solved);
  /* Translators: stars earned, and stars possible. */
  sw_label_print (self->stars, _ ("%d / %d"), tally.stars, possible);
  sw_star_row_set_earned (self->star, tally.stars > 0);
  gtk_progress_bar_set_fraction (self->bar, (double) tally.stars / MAX (possible, 1));
  sw_style_toggle (self, "perfect", possible > 0 && tally.stars == possible);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}
