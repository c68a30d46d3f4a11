#include "widgets/wide-only.h"

#include "widgets/measure.h"

#define LEAST_WIDTH_IN_EMS 36

/* It goes by the surface, whose size is known before layout: visibility must not change during
 * that. */
static void
update (GtkWidget *child)
{
  GtkNative *window = gtk_widget_get_native (child);
  double shadow;
  double top;

  gtk_native_get_surface_transform (window, &shadow, &top);
  gtk_widget_set_visible (child,
                          gdk_surface_get_width (gtk_native_get_surface (window)) - 2 * shadow
                              >= LEAST_WIDTH_IN_EMS * sw_measure_em (child));
}

static void
on_parent_realized (GtkWidget *parent, GtkWidget *child)
{
  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (parent)), "notify::width",
                           G_CALLBACK (update), child, G_CONNECT_SWAPPED);
  update (child);
}

static void
on_parent_unrealized (GtkWidget *parent, GtkWidget *child)
{
  g_signal_handlers_disconnect_by_func (gtk_native_get_surface (gtk_widget_get_native (parent)),
                                        update, child);
}

void
sw_show_only_when_wide (GtkWidget *child)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  gtk_widget_set_visible (child, FALSE);
  g_signal_connect_object (parent, "realize", G_CALLBACK (on_parent_realized), child,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (on_parent_unrealized), child,
                           G_CONNECT_DEFAULT);
}
