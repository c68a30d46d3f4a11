#include "widgets/history-chip.h"

#include "model/narration.h"
#include "widgets/pad.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwHistoryChip
{
  GtkButton parent_instance;

  GtkLabel *number;
  GtkImage *arrow;
  GtkImage *event;

  SwMoveList *list;
  int index;
};

G_DEFINE_FINAL_TYPE (SwHistoryChip, sw_history_chip, GTK_TYPE_BUTTON)

static void
sw_history_chip_dispose (GObject *object)
{
  g_clear_object (&SW_HISTORY_CHIP (object)->list);

  G_OBJECT_CLASS (sw_history_chip_parent_class)->dispose (object);
}

static void
sw_history_chip_class_init (SwHistoryChipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_history_chip_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/history-chip.ui");
  gtk_widget_class_bind_template_child (widget_class, SwHistoryChip, number);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryChip, arrow);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryChip, event);
}

static void
sw_history_chip_init (SwHistoryChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
follow_cursor (SwHistoryChip *self)
{
  const int cursor = sw_move_list_get_cursor (self->list);

  sw_style_toggle (self, "current", self->index == cursor);
  sw_style_toggle (self, "undone", self->index > cursor);
}

GtkWidget *
sw_history_chip_new (SwMoveList *list, const char *action_name)
{
  SwHistoryChip *self = g_object_new (SW_TYPE_HISTORY_CHIP, NULL);

  self->list = g_object_ref (list);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "i", 0);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), action_name);
  g_signal_connect_object (list, "notify::cursor", G_CALLBACK (follow_cursor), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
sw_history_chip_set_move (SwHistoryChip *self, const SwListedMove *move)
{
  const bool is_start = move->index == 0;
  const bool spiked = move->outcome == SW_OUTCOME_SPIKED;
  g_autofree char *number = is_start ? g_strdup (_ ("Start")) : g_strdup_printf ("%d", move->index);
  g_autofree char *name =
      is_start ? g_strdup (number) : sw_narrate_move (move->index, move->direction, move->outcome);

  self->index = move->index;
  gtk_label_set_text (self->number, number);
  gtk_widget_set_visible (GTK_WIDGET (self->arrow), !is_start);
  gtk_image_set_from_icon_name (self->arrow, sw_pad_get_icon_name (move->direction));
  gtk_widget_set_visible (GTK_WIDGET (self->event), move->outcome != SW_OUTCOME_MOVED);
  gtk_image_set_from_icon_name (self->event, spiked ? "sw-spike-symbolic" : "sw-apple-symbolic");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "i", move->index);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  follow_cursor (self);
}
