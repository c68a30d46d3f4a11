#include "widgets/replay/graph.h"

#include "model/review/advice.h"
#include "widgets/board.h"
#include "widgets/ink.h"
#include "widgets/measure.h"
#include "widgets/replay/chart.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define CURSOR_WIDTH 2
#define CURSOR_INSET 4

/* A narrow window needs its height for the board. */
#define ASPECT 6
#define MAX_HEIGHT 124
#define MIN_HEIGHT_EMS 5.5 /* keeps the labels apart */

struct _SwGraph
{
  GtkWidget parent_instance;

  SwReview *review;
  GskRenderNode *chart; /* all but the cursor, which moves far more often */
  int chart_width;
  int chart_height;
};

G_DEFINE_FINAL_TYPE (SwGraph, sw_graph, GTK_TYPE_WIDGET)

static SwChart
get_chart (SwGraph *self)
{
  SwLine *game = sw_review_get_game (self->review);
  SwLine *line = sw_review_get_line (self->review);

  return (SwChart){ .game = sw_line_get_analysis (game),
                    .limit = sw_review_get_summary (self->review)->limit,
                    .side = line != game ? sw_line_get_analysis (line) : NULL,
                    .fork = sw_line_get_fork (line),
                    .horizon = sw_advice_get_horizon (self->review, line),
                    .width = gtk_widget_get_width (GTK_WIDGET (self)),
                    .height = gtk_widget_get_height (GTK_WIDGET (self)),
                    .em = sw_measure_em (GTK_WIDGET (self)) };
}

static void
draw_chart (SwGraph *self, const SwChart *chart)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);

  g_clear_pointer (&self->chart, gsk_render_node_unref);
  self->chart = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, chart->width, chart->height));
  self->chart_width = chart->width;
  self->chart_height = chart->height;

  const GdkRGBA ink = sw_ink_get ();
  cairo_t *cr = gsk_cairo_node_get_draw_context (self->chart);

  sw_chart_paint (chart, cr, sw_board_get_desktop_palette (),
                  (SwColor){ ink.red, ink.green, ink.blue }, layout);
  cairo_destroy (cr);
}

static void
sw_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwGraph *self = SW_GRAPH (widget);

  if (self->review == NULL)
    return;

  const SwChart chart = get_chart (self);
  const GdkRGBA ink = sw_ink_get ();
  const double x = sw_chart_get_x (&chart, sw_review_get_cursor (self->review));

  if (self->chart == NULL || chart.width != self->chart_width || chart.height != self->chart_height)
    draw_chart (self, &chart);

  if (x < chart.width)
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ ink.red, ink.green, ink.blue, 0.45F },
                               &GRAPHENE_RECT_INIT (round (x - CURSOR_WIDTH / 2.0), CURSOR_INSET,
                                                    CURSOR_WIDTH, chart.height - 2 * CURSOR_INSET));
  gtk_snapshot_append_node (snapshot, self->chart);
}

static GtkSizeRequestMode
sw_graph_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sw_graph_measure (GtkWidget *widget, GtkOrientation orientation, int width, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  const bool vertical = orientation == GTK_ORIENTATION_VERTICAL;

  *minimum = vertical ? (int) (MIN_HEIGHT_EMS * sw_measure_em (widget)) : 0;
  *natural = vertical ? MAX (*minimum, MIN (width / ASPECT, MAX_HEIGHT)) : 0;
}

static void
forget_chart (SwGraph *self)
{
  g_clear_pointer (&self->chart, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static char *
describe_position (SwGraph *self, int position)
{
  const SwAnalysis *game = sw_line_get_analysis (sw_review_get_game (self->review));
  const SwFinish finish = sw_analysis_get_finish (game, position);

  if (!sw_finish_is_exact (finish))
    return g_strdup_printf (_ ("Step %d: the best finish is not known"), position);
  if (finish.low == SW_NEVER)
    return g_strdup_printf (_ ("Step %d: no win is possible"), position);

  return g_strdup_printf (ngettext ("Step %d: the best finish is %d step",
                                    "Step %d: the best finish is %d steps", (gulong) finish.low),
                          position, finish.low);
}

static int
get_game_position (SwGraph *self)
{
  return MIN (sw_review_get_cursor (self->review),
              sw_line_get_fork (sw_review_get_line (self->review)));
}

static void
on_changed (SwGraph *self, SwReviewChange change)
{
  const int position = get_game_position (self);
  g_autofree char *text = describe_position (self, position);

  if (change != SW_REVIEW_MOVED)
    forget_chart (self);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

static gboolean
sw_graph_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  SwGraph *self = SW_GRAPH (widget);
  const SwChart chart = get_chart (self);
  g_autofree char *text = describe_position (self, by_keyboard ? get_game_position (self)
                                                               : sw_chart_get_position (&chart, x));

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
on_dragged (SwGraph *self, double unused_x, double unused_y, GtkGesture *gesture)
{
  const SwChart chart = get_chart (self);
  double x, y;

  if (gtk_gesture_get_point (
          gesture, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)), &x, &y))
    sw_review_seek (self->review, sw_review_get_game (self->review),
                    sw_chart_get_position (&chart, x));
}

static gboolean
step (GtkWidget *widget, GVariant *offset, gpointer data)
{
  SwGraph *self = SW_GRAPH (widget);

  sw_review_seek (self->review, sw_review_get_game (self->review),
                  get_game_position (self) + g_variant_get_int32 (offset));
  return TRUE;
}

static void
sw_graph_dispose (GObject *object)
{
  SwGraph *self = SW_GRAPH (object);

  g_clear_pointer (&self->chart, gsk_render_node_unref);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (sw_graph_parent_class)->dispose (object);
}

static void
sw_graph_class_init (SwGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_graph_dispose;
  widget_class->get_request_mode = sw_graph_get_request_mode;
  widget_class->measure = sw_graph_measure;
  widget_class->snapshot = sw_graph_snapshot;
  widget_class->query_tooltip = sw_graph_query_tooltip;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, step, "i", 1);
  gtk_widget_class_set_css_name (widget_class, "graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sw_graph_init (SwGraph *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (forget_chart),
                           self, G_CONNECT_SWAPPED);
}

void
sw_graph_watch (SwGraph *self, SwReview *review)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->review = g_object_ref (review);
  g_signal_connect_object (review, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self, SW_REVIEW_LEARNT);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_set_cursor_from_name (widget, "pointer");
}
