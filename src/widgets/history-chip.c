#include "widgets/history-chip.h"

#include "model/narration.h"
#include "solver/analysis/words.h"
#include "widgets/grade-icon.h"
#include "widgets/pad.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwHistoryChip
{
  GtkButton parent_instance;

  GtkLabel *number;
  GtkImage *arrow;
  GtkImage *event;

  /* Made only for a list that has notes, which keeps the history of a game in play light. */
  SwGradeIcon *grade;
  GtkLabel *cost;

  SwMoveList *list;
  SwListedMove move;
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

  sw_style_toggle (self, "current", self->move.index == cursor);
  sw_style_toggle (self, "undone", self->move.index > cursor);
}

static void
show_note (SwHistoryChip *self, SwMoveNote note)
{
  if (self->grade == NULL)
    {
      GtkBox *box = GTK_BOX (gtk_button_get_child (GTK_BUTTON (self)));

      self->grade = g_object_new (SW_TYPE_GRADE_ICON, NULL);
      self->cost = g_object_new (GTK_TYPE_LABEL, "css-name", "cost", NULL);
      gtk_widget_set_direction (GTK_WIDGET (self->cost), GTK_TEXT_DIR_LTR);
      gtk_box_prepend (box, GTK_WIDGET (self->grade));
      gtk_box_append (box, GTK_WIDGET (self->cost));
      gtk_widget_set_halign (GTK_WIDGET (box), GTK_ALIGN_START);
    }

  sw_grade_icon_set_grade (self->grade, note.judgement.grade);
  gtk_widget_set_visible (GTK_WIDGET (self->cost), note.judgement.cost > 0);
  if (note.judgement.cost > 0)
    sw_label_print (self->cost, "+%d", note.judgement.cost);
  sw_style_toggle (self, "tried", note.on_side_line);
}

static char *
dup_name (const SwListedMove *move, SwJudgement judgement)
{
  if (move->index == 0)
    return g_strdup (_ ("Start"));

  g_autofree char *plain = sw_narrate_move (move->index, move->direction, move->outcome);

  if (judgement.grade == SW_GRADE_NONE)
    return g_steal_pointer (&plain);

  g_autofree char *grade = sw_judgement_describe (judgement);

  /* Translators: a move and its grade, as in "Move 8: right (Detour +2)". */
  return g_strdup_printf (C_ ("graded move", "%s (%s)"), plain, grade);
}

static void
follow_notes (SwHistoryChip *self)
{
  SwMoveNote note = { 0 };

  if (sw_move_list_get_note (self->list, self->move.index, &note))
    show_note (self, note);

  g_autofree char *name = dup_name (&self->move, note.judgement);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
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
  g_signal_connect_object (list, "notes-changed", G_CALLBACK (follow_notes), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
sw_history_chip_set_move (SwHistoryChip *self, const SwListedMove *move)
{
  const bool is_start = move->index == 0;
  const bool spiked = move->outcome == SW_OUTCOME_SPIKED;

  self->move = *move;
  if (is_start)
    sw_label_print (self->number, "%s", _ ("Start"));
  else
    sw_label_print (self->number, "%d", move->index);

  gtk_widget_set_visible (GTK_WIDGET (self->arrow), !is_start);
  gtk_image_set_from_icon_name (self->arrow, sw_pad_get_icon_name (move->direction));
  gtk_widget_set_visible (GTK_WIDGET (self->event), move->outcome != SW_OUTCOME_MOVED);
  gtk_image_set_from_icon_name (self->event, spiked ? "sw-spike-symbolic" : "sw-apple-symbolic");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "i", move->index);
  follow_notes (self);
  follow_cursor (self);
}
