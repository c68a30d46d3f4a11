#include "app/editor/check-row.h"

#include "widgets/style.h"

struct _SwCheckRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *number;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkButton *fix;
};

G_DEFINE_FINAL_TYPE (SwCheckRow, sw_check_row, GTK_TYPE_LIST_BOX_ROW)

static void
sw_check_row_class_init (SwCheckRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/check-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SwCheckRow, number);
  gtk_widget_class_bind_template_child (widget_class, SwCheckRow, title);
  gtk_widget_class_bind_template_child (widget_class, SwCheckRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SwCheckRow, fix);
}

static void
sw_check_row_init (SwCheckRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
fill (SwCheckRow *self, const SwCheckItem *item)
{
  sw_label_print (self->number, "%d", item->number);
  sw_label_print (self->title, "%s", item->title);
  sw_label_print (self->subtitle, "%s", item->subtitle != NULL ? item->subtitle : "");
  gtk_widget_set_visible (GTK_WIDGET (self->number), item->number != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), item->subtitle != NULL);

  /* Setting a tooltip asks the display server where the pointer is. */
  if (g_strcmp0 (item->tooltip, gtk_widget_get_tooltip_text (GTK_WIDGET (self))) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), item->tooltip);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "i", item->target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), item->action);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), !item->is_inert);

  gtk_widget_set_visible (GTK_WIDGET (self->fix), item->fix != NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->fix), "i", item->fix_target);
  if (item->fix != NULL && g_strcmp0 (item->fix, gtk_button_get_label (self->fix)) != 0)
    gtk_button_set_label (self->fix, item->fix);
}

void
sw_check_rows_set (GtkListBox *list, int index, const SwCheckItem *item)
{
  if (gtk_list_box_get_row_at_index (list, index) == NULL)
    gtk_list_box_append (list, g_object_new (SW_TYPE_CHECK_ROW, NULL));

  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, index);

  fill (SW_CHECK_ROW (row), item);
  gtk_widget_set_visible (GTK_WIDGET (row), TRUE);
}

void
sw_check_rows_end (GtkListBox *list, int count)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, count)) != NULL; count++)
    gtk_widget_set_visible (GTK_WIDGET (row), FALSE);
}
