#include "app/home-page.h"

#include "app/opener.h"

struct _SwHomePage
{
  SwPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SwHomePage, sw_home_page, SW_TYPE_PAGE)

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_opener_greet (GTK_WINDOW (gtk_widget_get_root (widget)),
                   sw_page_get_services (SW_PAGE (widget)));
}

static void
sw_home_page_class_init (SwHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/home-page.ui");
  gtk_widget_class_install_action (widget_class, "home.play", NULL, play_action);
}

static void
sw_home_page_init (SwHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
