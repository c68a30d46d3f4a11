#include "app/editor/save-form.h"

#include <glib/gi18n.h>

struct _SwSaveForm
{
  AdwBin parent_instance;

  GtkEditable *title;
  AdwComboRow *pack;
  GtkStringList *pack_titles;
  GtkEditable *pack_title;

  GPtrArray *entries; /* one for each of `pack_titles` but the last, which is the new pack */
};

G_DEFINE_FINAL_TYPE (SwSaveForm, sw_save_form, ADW_TYPE_BIN)

static void
on_pack_chosen (SwSaveForm *self)
{
  if (self->entries != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->pack_title), sw_save_form_get_pack (self) == NULL);
}

static void
sw_save_form_dispose (GObject *object)
{
  g_clear_pointer (&SW_SAVE_FORM (object)->entries, g_ptr_array_unref);

  G_OBJECT_CLASS (sw_save_form_parent_class)->dispose (object);
}

static void
sw_save_form_class_init (SwSaveFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_save_form_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/save-form.ui");
  gtk_widget_class_bind_template_child (widget_class, SwSaveForm, title);
  gtk_widget_class_bind_template_child (widget_class, SwSaveForm, pack);
  gtk_widget_class_bind_template_child (widget_class, SwSaveForm, pack_titles);
  gtk_widget_class_bind_template_child (widget_class, SwSaveForm, pack_title);
  gtk_widget_class_bind_template_callback (widget_class, on_pack_chosen);
}

static void
sw_save_form_init (SwSaveForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SwSaveForm *
sw_save_form_new (SwLibrary *library, const char *title, SwPackEntry *entry)
{
  SwSaveForm *self = g_object_new (SW_TYPE_SAVE_FORM, NULL);
  GListModel *own = sw_library_get_own (library);
  guint chosen = 0;

  self->entries = g_ptr_array_new_with_free_func (g_object_unref);

  /* The newest first, since that is the pack most likely to be in the making. */
  for (guint i = g_list_model_get_n_items (own); i > 0; i--)
    {
      SwPackEntry *other = g_list_model_get_item (own, i - 1);

      g_ptr_array_add (self->entries, other);
      gtk_string_list_append (self->pack_titles, sw_pack_entry_get_title (other));
    }

  gtk_string_list_append (self->pack_titles, _ ("New Pack"));
  g_ptr_array_find (self->entries, entry, &chosen);
  adw_combo_row_set_selected (self->pack, chosen);
  on_pack_chosen (self);
  gtk_widget_set_visible (GTK_WIDGET (self->pack), self->entries->len > 0);
  gtk_editable_set_text (self->title, title != NULL ? title : "");
  return self;
}

const char *
sw_save_form_get_title (SwSaveForm *self)
{
  return gtk_editable_get_text (self->title);
}

SwPackEntry *
sw_save_form_get_pack (SwSaveForm *self)
{
  const guint index = adw_combo_row_get_selected (self->pack);

  return index < self->entries->len ? self->entries->pdata[index] : NULL;
}

const char *
sw_save_form_get_new_pack_title (SwSaveForm *self)
{
  return gtk_editable_get_text (self->pack_title);
}

void
sw_save_form_take_focus (SwSaveForm *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
}
