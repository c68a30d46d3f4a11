#include "widgets/browser/level-card.h"

#include "model/library/filter.h"
#include "model/pars.h"
#include "widgets/browser/thumbnail.h"
#include "widgets/star-row.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwLevelCard
{
  GtkWidget parent_instance;

  GtkWidget *button;
  GtkWidget *menu_button;
  SwThumbnail *thumbnail;
  GtkLabel *number;
  GtkLabel *title;
  SwStarRow *stars;
  GtkLabel *band;
  GtkLabel *steps;

  SwProgress *progress;
  SwPars *pars;
  const SwLevel *level;
  SwFingerprint board;
  int index;
  SwLevelFacts facts;
};

G_DEFINE_FINAL_TYPE (SwLevelCard, sw_level_card, GTK_TYPE_WIDGET)

static guint menu_signal;

static char *
describe_steps (SwPar par, int best)
{
  if (par.kind == SW_PAR_PROVED && best > 0)
    /* Translators: the player's fewest steps, and the fewest possible. */
    return g_strdup_printf (_ ("Best %d · Par %d"), best, par.steps);
  if (par.kind == SW_PAR_PROVED)
    return g_strdup_printf (_ ("Par %d"), par.steps);
  if (par.kind == SW_PAR_BEST_KNOWN && best > par.steps)
    /* Translators: the player's fewest steps, and the shortest win that is known. */
    return g_strdup_printf (_ ("Best %d · Known %d"), best, par.steps);
  if (best > 0)
    return g_strdup_printf (_ ("Best %d"), best);
  if (par.kind == SW_PAR_BEST_KNOWN)
    return g_strdup_printf (_ ("Best known %d"), par.steps);
  if (par.kind == SW_PAR_UNSOLVABLE)
    return g_strdup (_ ("Cannot be won"));

  return g_strdup (par.kind == SW_PAR_UNKNOWN ? _ ("Par not known") : "");
}

static void
describe (SwLevelCard *self, const SwRecord *record)
{
  const gulong stars = record != NULL ? (gulong) record->stars : 0;
  g_autofree char *earned = g_strdup_printf (ngettext ("%lu star", "%lu stars", stars), stars);
  const char *const parts[] = {
    stars > 0 ? earned : _ ("Unsolved"),
    record != NULL && sw_record_get_unfinished (record) != NULL ? _ ("In progress") : "",
    gtk_label_get_text (self->steps),
    gtk_label_get_text (self->band),
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i][0] != '\0')
      g_string_append_printf (text, "%s%s", i > 0 ? " · " : "", parts[i]);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}

static void
refresh (SwLevelCard *self)
{
  const SwRecord *record = sw_progress_find (self->progress, &self->board);
  const SwSavedAttempt *unfinished = record != NULL ? sw_record_get_unfinished (record) : NULL;
  const SwDifficulty difficulty = self->facts.difficulty;
  g_autofree char *steps =
      describe_steps (self->facts.par, record != NULL ? sw_record_get_best_steps (record) : 0);

  sw_thumbnail_show (self->thumbnail, self->level, unfinished);
  sw_star_row_set_earned (self->stars, record != NULL ? record->stars : 0);
  sw_style_toggle (self, "unfinished", unfinished != NULL);
  sw_label_print (self->steps, "%s", steps);
  sw_label_print (self->band, "%s",
                  difficulty != SW_DIFFICULTY_UNKNOWN
                      ? sw_band_get_name (sw_difficulty_get_band (difficulty))
                      : "");
  describe (self, record);
}

static void
on_facts_found (gpointer owner, const SwLevel *level, const SwLevelFacts *facts)
{
  SwLevelCard *self = owner;

  self->facts = *facts;
  refresh (self);
}

static void
ask_for_facts (SwLevelCard *self)
{
  sw_pars_cancel (self->pars, self);
  if (self->level != NULL && self->facts.par.kind == SW_PAR_PENDING
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sw_pars_request (self->pars, self->level, on_facts_found, self);
}

static void
open_menu (SwLevelCard *self)
{
  gtk_widget_grab_focus (self->button);
  g_signal_emit (self, menu_signal, 0, self->menu_button);
}

static void
menu_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  open_menu (SW_LEVEL_CARD (widget));
}

static void
sw_level_card_dispose (GObject *object)
{
  SwLevelCard *self = SW_LEVEL_CARD (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), SW_TYPE_LEVEL_CARD);
  g_clear_pointer (&self->level, sw_level_unref);
  g_clear_object (&self->progress);
  g_clear_object (&self->pars);

  G_OBJECT_CLASS (sw_level_card_parent_class)->dispose (object);
}

static void
sw_level_card_class_init (SwLevelCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_level_card_dispose;
  menu_signal = g_signal_new ("menu", SW_TYPE_LEVEL_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, GTK_TYPE_WIDGET);

  g_type_ensure (SW_TYPE_STAR_ROW);
  g_type_ensure (SW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/browser/level-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SwLevelCard, button);
  gtk_widget_class_bind_template_child (widget_class, SwLevelCard, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SwLevelCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SwLevelCard, number);
  gtk_widget_class_bind_template_child (widget_class, SwLevelCard, title);
  gtk_widget_class_bind_template_child (widget_class, SwLevelCard, stars);
  gtk_widget_class_bind_template_child (widget_class, SwLevelCard, band);
  gtk_widget_class_bind_template_child (widget_class, SwLevelCard, steps);
  gtk_widget_class_bind_template_callback (widget_class, open_menu);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_facts);

  gtk_widget_class_install_action (widget_class, "card.menu", NULL, menu_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "card.menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "card.menu",
                                       NULL);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "levelcard");
}

static void
sw_level_card_init (SwLevelCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_level_card_new (SwServices *services)
{
  SwLevelCard *self = g_object_new (SW_TYPE_LEVEL_CARD, NULL);

  self->progress = g_object_ref (sw_services_get (services, SW_TYPE_PROGRESS));
  self->pars = g_object_ref (sw_services_get (services, SW_TYPE_PARS));
  return GTK_WIDGET (self);
}

static void
show_name (SwLevelCard *self, const SwPack *pack)
{
  g_autofree char *title = sw_pack_dup_level_title (pack, self->index);
  /* Translators: a level's number and title. */
  g_autofree char *name = g_strdup_printf (_ ("%d. %s"), self->index + 1, title);
  g_autofree char *menu_name = g_strdup_printf (_ ("More for Level %d"), self->index + 1);

  sw_label_print (self->number, "%d", self->index + 1);
  sw_label_print (self->title, "%s", title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->menu_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  menu_name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->button), "i", self->index);
}

void
sw_level_card_show (SwLevelCard *self, SwPackEntry *entry, int index)
{
  const SwPack *pack = sw_pack_entry_get_pack (entry);
  const SwLevel *level = sw_pack_get_level (pack, index);

  if (level != self->level)
    {
      g_clear_pointer (&self->level, sw_level_unref);
      self->level = sw_level_ref (level);
      self->board = g_array_index (sw_pack_entry_get_boards (entry), SwFingerprint, index);
      self->facts = (SwLevelFacts){ .difficulty = SW_DIFFICULTY_UNKNOWN };
      ask_for_facts (self);
    }

  self->index = index;
  show_name (self, pack);
  refresh (self);
}

int
sw_level_card_get_index (SwLevelCard *self)
{
  return self->index;
}
