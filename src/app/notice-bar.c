#include "app/notice-bar.h"

struct _SwNoticeBar
{
  AdwBin parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (SwNoticeBar, sw_notice_bar, ADW_TYPE_BIN)

static void
dismiss_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_label_set_text (SW_NOTICE_BAR (widget)->label, "");
  gtk_widget_set_visible (widget, FALSE);
}

static void
sw_notice_bar_class_init (SwNoticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "noticebar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/notice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SwNoticeBar, label);
  gtk_widget_class_install_action (widget_class, "notices.dismiss", NULL, dismiss_action);
}

static void
sw_notice_bar_init (SwNoticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_notice_bar_add (SwNoticeBar *self, const char *text)
{
  g_auto (GStrv) shown = g_strsplit (gtk_label_get_text (self->label), "\n", -1);
  g_autoptr (GString) all = g_string_new (NULL);

  for (int i = 0; shown[i] != NULL; i++)
    if (!g_str_equal (shown[i], text))
      g_string_append_printf (all, "%s\n", shown[i]);

  gtk_label_set_text (self->label, g_string_append (all, text)->str);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}
