#include "app/editor/drafts-popover.h"

#include "app/dialogs.h"
#include "app/navigator.h"
#include "model/editor/own-packs.h"
#include "model/editor/verdict.h"
#include "widgets/browser/thumbnail.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIZE 48
#define SUBJECT_KEY "subject"

struct _SwDraftsPopover
{
  GtkPopover parent_instance;

  GtkWidget *drafts_group;
  GtkListBox *draft_list;
  GtkWidget *packs_group;
  GtkListBox *pack_list;
  GtkWidget *new_pack;

  SwDrafts *drafts;
  SwLibrary *library;
  SwDraft *current;
};

G_DEFINE_FINAL_TYPE (SwDraftsPopover, sw_drafts_popover, GTK_TYPE_POPOVER)

static guint draft_chosen_signal;

static void
clear_rows (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static AdwActionRow *
append_row (GtkListBox *list, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 1, NULL);

  /* Only now, or they would be read as markup first. */
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

/* Connects a signal of a row, a button or a toast that is about `subject`. */
static void
connect_about (gpointer instance, const char *signal, GCallback handler, gpointer owner,
               gpointer subject)
{
  g_object_set_data_full (instance, SUBJECT_KEY, g_object_ref (subject), g_object_unref);
  g_signal_connect_object (instance, signal, handler, owner, G_CONNECT_SWAPPED);
}

static void
on_draft_activated (SwDraftsPopover *self, GObject *row)
{
  SwDraft *draft = g_object_get_data (row, SUBJECT_KEY);

  gtk_popover_popdown (GTK_POPOVER (self));
  if (draft != self->current)
    g_signal_emit (self, draft_chosen_signal, 0, draft);
}

static void
on_discard_undone (SwDrafts *drafts, GObject *toast)
{
  sw_drafts_keep (drafts, g_object_get_data (toast, SUBJECT_KEY));
}

static void
on_discard (SwDraftsPopover *self, GObject *button)
{
  SwDraft *draft = g_object_get_data (button, SUBJECT_KEY);

  gtk_popover_popdown (GTK_POPOVER (self));
  connect_about (sw_navigator_toast (self, _ ("Draft discarded"), _ ("Undo")), "button-clicked",
                 G_CALLBACK (on_discard_undone), self->drafts, draft);
  sw_drafts_discard (self->drafts, draft);
  if (draft == self->current)
    g_signal_emit (self, draft_chosen_signal, 0, sw_drafts_open_latest (self->drafts));
}

static void
add_draft (SwDraftsPopover *self, SwDraft *draft)
{
  const SwLevel *level = sw_draft_get_level (draft);
  g_autofree char *summary = sw_level_summarize (level);
  AdwActionRow *row = append_row (self->draft_list, sw_level_get_shown_title (level), summary);
  SwThumbnail *thumbnail = g_object_new (SW_TYPE_THUMBNAIL, "width-request", THUMBNAIL_SIZE,
                                         "height-request", THUMBNAIL_SIZE, NULL);
  GtkWidget *discard =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Discard Draft"), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (discard), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Discard Draft"), -1);
  sw_thumbnail_show (thumbnail, level, NULL);
  adw_action_row_add_prefix (row, GTK_WIDGET (thumbnail));
  adw_action_row_add_suffix (row, discard);
  connect_about (row, "activated", G_CALLBACK (on_draft_activated), self, draft);
  connect_about (discard, "clicked", G_CALLBACK (on_discard), self, draft);
}

static void
on_pack_activated (SwDraftsPopover *self, GObject *row)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  sw_navigator_push (self, "arrange", g_object_get_data (row, SUBJECT_KEY));
}

static void
add_pack (SwDraftsPopover *self, SwPackEntry *entry)
{
  const int size = sw_pack_get_size (sw_pack_entry_get_pack (entry));
  g_autofree char *count = g_strdup_printf (ngettext ("%d level", "%d levels", size), size);
  AdwActionRow *row = append_row (self->pack_list, sw_pack_entry_get_title (entry), count);

  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  connect_about (row, "activated", G_CALLBACK (on_pack_activated), self, entry);
}

static void
on_pack_named (gpointer owner, gpointer field)
{
  SwDraftsPopover *self = owner;

  sw_navigator_push (self, "arrange",
                     sw_own_pack_create (self->library, gtk_editable_get_text (field)));
}

static void
on_new_pack (SwDraftsPopover *self)
{
  GtkWidget *field = g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, "placeholder-text",
                                   _ ("Title"), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Title"), -1);
  gtk_popover_popdown (GTK_POPOVER (self));
  sw_dialog_ask (self, &(SwQuestion){ _ ("New Pack"), NULL, _ ("C_reate"), .extra = field },
                 on_pack_named, field);
  gtk_widget_grab_focus (field);
}

static void
list_packs (SwDraftsPopover *self)
{
  GListModel *own = sw_library_get_own (self->library);

  clear_rows (self->pack_list);
  for (guint i = 0; i < g_list_model_get_n_items (own); i++)
    {
      g_autoptr (SwPackEntry) entry = g_list_model_get_item (own, i);

      add_pack (self, entry);
    }

  gtk_widget_set_visible (self->packs_group, g_list_model_get_n_items (own) > 0);
  gtk_widget_set_sensitive (self->new_pack, sw_library_is_loaded (self->library));
}

static void
sw_drafts_popover_show (GtkWidget *widget)
{
  SwDraftsPopover *self = SW_DRAFTS_POPOVER (widget);
  g_autoptr (GPtrArray) drafts = sw_drafts_dup_stored (self->drafts);

  clear_rows (self->draft_list);
  for (guint i = 0; i < drafts->len; i++)
    add_draft (self, drafts->pdata[i]);

  gtk_widget_set_visible (self->drafts_group, drafts->len > 0);
  list_packs (self);
  GTK_WIDGET_CLASS (sw_drafts_popover_parent_class)->show (widget);
}

static void
sw_drafts_popover_dispose (GObject *object)
{
  SwDraftsPopover *self = SW_DRAFTS_POPOVER (object);

  g_clear_object (&self->current);
  g_clear_object (&self->library);
  g_clear_object (&self->drafts);

  G_OBJECT_CLASS (sw_drafts_popover_parent_class)->dispose (object);
}

static void
sw_drafts_popover_class_init (SwDraftsPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_drafts_popover_dispose;
  widget_class->show = sw_drafts_popover_show;

  draft_chosen_signal = g_signal_new ("draft-chosen", SW_TYPE_DRAFTS_POPOVER, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, SW_TYPE_DRAFT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/drafts-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, SwDraftsPopover, drafts_group);
  gtk_widget_class_bind_template_child (widget_class, SwDraftsPopover, draft_list);
  gtk_widget_class_bind_template_child (widget_class, SwDraftsPopover, packs_group);
  gtk_widget_class_bind_template_child (widget_class, SwDraftsPopover, pack_list);
  gtk_widget_class_bind_template_child (widget_class, SwDraftsPopover, new_pack);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
  gtk_widget_class_bind_template_callback (widget_class, on_new_pack);
}

static void
sw_drafts_popover_init (SwDraftsPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_drafts_popover_bind (SwDraftsPopover *self, SwServices *services, SwDraft *current)
{
  self->drafts = g_object_ref (sw_services_get (services, SW_TYPE_DRAFTS));
  self->library = g_object_ref (sw_services_get (services, SW_TYPE_LIBRARY));
  self->current = g_object_ref (current);
  g_signal_connect_object (self->library, "loaded", G_CALLBACK (list_packs), self,
                           G_CONNECT_SWAPPED);
}
