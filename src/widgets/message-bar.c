#include "widgets/message-bar.h"

#include "formats/text.h"
#include "widgets/style.h"

struct _SwMessageBar
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (SwMessageBar, sw_message_bar, ADW_TYPE_BIN)

static void
sw_message_bar_class_init (SwMessageBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "messagebar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/message-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SwMessageBar, label);
  gtk_widget_class_bind_template_child (widget_class, SwMessageBar, button);
}

static void
sw_message_bar_init (SwMessageBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_offer_prepare (self->button);
}

void
sw_message_bar_show (SwMessageBar *self, SwMessageKind kind, const char *text, SwOffer offer)
{
  /* The label's limit on lines holds for each paragraph, so many would outgrow the screen. */
  g_autofree char *line = sw_text_dup_line (text);

  sw_label_print (self->label, "%s", line);
  sw_style_toggle (self, "advice", text != NULL && kind == SW_MESSAGE_ADVICE);
  sw_style_toggle (self, "alert", text != NULL && kind == SW_MESSAGE_WARNING);
  sw_offer_apply (offer, self->button);
}
