#include "widgets/arcade/score-table.h"

#include "widgets/style.h"

#include <glib/gi18n.h>

#define SW_TYPE_SCORE_LINE (sw_score_line_get_type ())
G_DECLARE_FINAL_TYPE (SwScoreLine, sw_score_line, SW, SCORE_LINE, GtkBox)

struct _SwScoreLine
{
  GtkBox parent_instance;

  GtkLabel *place;
  GtkLabel *points;
  GtkLabel *date;
  GtkWidget *watch_icon;
};

G_DEFINE_FINAL_TYPE (SwScoreLine, sw_score_line, GTK_TYPE_BOX)

static void
sw_score_line_class_init (SwScoreLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/arcade/score-line.ui");
  gtk_widget_class_bind_template_child (widget_class, SwScoreLine, place);
  gtk_widget_class_bind_template_child (widget_class, SwScoreLine, points);
  gtk_widget_class_bind_template_child (widget_class, SwScoreLine, date);
  gtk_widget_class_bind_template_child (widget_class, SwScoreLine, watch_icon);
}

static void
sw_score_line_init (SwScoreLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

char *
sw_dup_points (int points)
{
  return g_strdup_printf (ngettext ("%d point", "%d points", points), points);
}

static GtkWidget *
make_line (const SwScoreRow *row)
{
  SwScoreLine *self = g_object_new (SW_TYPE_SCORE_LINE, NULL);
  g_autoptr (GDateTime) local = row->date != NULL ? g_date_time_to_local (row->date) : NULL;
  g_autofree char *day = local != NULL ? g_date_time_format (local, "%x") : NULL;
  g_autofree char *points = sw_dup_points (row->points);

  sw_label_print (self->place, "%d", row->place);
  sw_label_print (self->points, "%s", points);
  sw_label_print (self->date, "%s", day != NULL ? day : "");
  gtk_widget_set_visible (self->watch_icon, row->watch_action != NULL);
  return GTK_WIDGET (self);
}

static GtkWidget *
make_button (const SwScoreRow *row)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", make_line (row), "has-frame", FALSE, "focus-on-click",
                    FALSE, "tooltip-text", _ ("Watch Replay"), NULL);
  g_autofree char *name = g_strdup_printf (_ ("Place %d, score %d"), row->place, row->points);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", row->place);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), row->watch_action);
  return button;
}

void
sw_score_table_clear (GtkBox *table)
{
  for (GtkWidget *row; (row = gtk_widget_get_first_child (GTK_WIDGET (table))) != NULL;)
    gtk_box_remove (table, row);
}

void
sw_score_table_append (GtkBox *table, const SwScoreRow *row)
{
  GtkWidget *widget = row->watch_action != NULL ? make_button (row) : make_line (row);

  gtk_widget_add_css_class (widget, "score-row");
  sw_style_toggle (widget, "latest", row->latest);
  gtk_box_append (table, widget);
}
