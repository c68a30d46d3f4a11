/* Preloaded into the game by the end-to-end tests, on newer GTK only. It mends two things that
 * GTK 4.22 tells AT-SPI about its own widgets, and changes nothing that is drawn or any input. */

#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

/* GTK adds these up from a widget to its window, but measures each from inside the parent's padding
 * and border, so the sum falls short by all of those. Windows count from their content. */
static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  GtkWidget *parent = gtk_widget_get_parent (widget);
  graphene_rect_t box =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  graphene_rect_t parent_box = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  if (parent != NULL && !gtk_widget_compute_bounds (widget, parent, &box))
    return FALSE;
  if (parent != NULL && !GTK_IS_ROOT (parent)
      && !gtk_widget_compute_bounds (parent, parent, &parent_box))
    return FALSE;

  *x = (int) (box.origin.x - parent_box.origin.x);
  *y = (int) (box.origin.y - parent_box.origin.y);
  *width = (int) box.size.width;
  *height = (int) box.size.height;
  return TRUE;
}

/* GTK names a menu item after a label that it keeps off the bus, which leaves the name empty. */
static gboolean
name_menu_item (GSignalInvocationHint *hint G_GNUC_UNUSED, guint n_values G_GNUC_UNUSED,
                const GValue *values, gpointer data G_GNUC_UNUSED)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkWidget *item = gtk_widget_get_parent (widget);

  if (GTK_IS_LABEL (widget) && g_str_equal (G_OBJECT_TYPE_NAME (item), "GtkModelButton")
      && !g_str_equal (gtk_widget_get_css_name (widget), "accelerator"))
    {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      gtk_label_get_text (GTK_LABEL (widget)), -1);
    }
  return TRUE;
}

/* Runs before any subclass of GtkWidget has copied the interface. */
__attribute__ ((constructor)) static void
install (void)
{
  gpointer widgets = g_type_class_ref (GTK_TYPE_WIDGET);
  /* By name, since the headers date GTK_TYPE_ACCESSIBLE after the version that the build allows. */
  GtkAccessibleInterface *accessible =
      g_type_interface_peek (widgets, g_type_from_name ("GtkAccessible"));

  accessible->get_bounds = get_bounds;
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, name_menu_item, NULL,
                              NULL);
}

#endif
