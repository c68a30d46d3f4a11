#include "app/analysis/line-row.h"

#include "model/narration.h"
#include "model/review/advice.h"
#include "widgets/grade-icon.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

#define SHOWN_MOVES 8

struct _SwLineRow
{
  GtkBox parent_instance;

  GtkWidget *button;
  SwGradeIcon *icon;
  GtkLabel *place;
  GtkLabel *arrows;

  SwLine *line;
  SwReview *review;
};

G_DEFINE_FINAL_TYPE (SwLineRow, sw_line_row, GTK_TYPE_BOX)

static void
update (SwLineRow *self)
{
  static const char *const ARROWS[SW_N_DIRECTIONS] = { "↑", "→", "↓", "←" };
  const int fork = sw_line_get_fork (self->line);
  const SwTrack *track = sw_line_get_track (self->line);
  g_autofree char *moves = g_strndup (track->moves + fork, SHOWN_MOVES);
  g_autofree char *directions = sw_narrate_directions (moves);
  /* Translators: %s is a list of moves, such as "up, up, left". */
  g_autofree char *name = g_strdup_printf (_ ("Side line from move %d: %s"), fork + 1, directions);
  g_autoptr (GString) arrows = g_string_new (NULL);

  for (const char *move = moves; *move != '\0'; move++)
    g_string_append (arrows, ARROWS[sw_direction_of_move (*move)]);

  sw_label_print (self->place, _ ("Move %d"), fork + 1);
  sw_label_print (self->arrows, "%s%s", arrows->str, track->length > fork + SHOWN_MOVES ? "…" : "");
  sw_grade_icon_set_grade (self->icon, sw_advice_judge (self->review, self->line, fork + 1).grade);
  sw_style_toggle (self->button, "current", sw_review_get_line (self->review) == self->line);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static void
on_changed (SwLineRow *self, SwReviewChange change)
{
  if (change != SW_REVIEW_MOVED && self->review != NULL)
    update (self);
}

static void
on_chosen (SwLineRow *self)
{
  sw_review_seek (self->review, self->line, sw_line_get_fork (self->line) + 1);
}

static void
on_removed (SwLineRow *self)
{
  sw_review_remove_line (self->review, self->line);
}

static void
sw_line_row_dispose (GObject *object)
{
  SwLineRow *self = SW_LINE_ROW (object);

  g_clear_object (&self->line);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (sw_line_row_parent_class)->dispose (object);
}

static void
sw_line_row_class_init (SwLineRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_line_row_dispose;

  g_type_ensure (SW_TYPE_GRADE_ICON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/analysis/line-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SwLineRow, button);
  gtk_widget_class_bind_template_child (widget_class, SwLineRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SwLineRow, place);
  gtk_widget_class_bind_template_child (widget_class, SwLineRow, arrows);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_removed);
}

static void
sw_line_row_init (SwLineRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Arrows are mirrored in right-to-left text, and left has to stay left. */
  gtk_widget_set_direction (GTK_WIDGET (self->arrows), GTK_TEXT_DIR_LTR);
}

GtkWidget *
sw_line_row_new (SwLine *line, SwReview *review)
{
  SwLineRow *self = g_object_new (SW_TYPE_LINE_ROW, NULL);

  self->line = g_object_ref (line);
  self->review = g_object_ref (review);
  g_signal_connect_object (review, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
