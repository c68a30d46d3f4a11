#include "app/analysis/stage.h"

#include "app/analysis/banner.h"
#include "app/analysis/marks.h"
#include "model/narration.h"
#include "model/review/advice.h"
#include "widgets/replay/graph.h"
#include "widgets/steering.h"

typedef enum
{
  PROP_SHOW_COSTS = 1,
  PROP_SHOW_SUGGESTION,
  N_PROPS,
} Property;

struct _SwAnalysisStage
{
  AdwBin parent_instance;

  SwVerdictBanner *banner;
  SwBoard *board;
  SwGraph *graph;
  SwTransport *transport;

  SwReview *review;
  SwSteering *steering;
  bool is_steering; /* the change under way is a move made with the pointer */
  bool shows[N_PROPS];
  const SwTrack *ghost;

  /* For the cursor's position: the search for its costs, and then they. */
  GCancellable *weighing;
  SwChoices *choices;
  SwParKind par_kind; /* as it was when the search began */
};

G_DEFINE_FINAL_TYPE (SwAnalysisStage, sw_analysis_stage, ADW_TYPE_BIN)

static void show_advice (SwAnalysisStage *self);

static void
forget_choices (SwAnalysisStage *self)
{
  g_cancellable_cancel (self->weighing);
  g_clear_object (&self->weighing);
  g_clear_pointer (&self->choices, g_free);
}

static void
on_weighed (GObject *analyst, GAsyncResult *result, gpointer data)
{
  SwChoices *choices = sw_analyst_weigh_finish (result);

  if (choices == NULL)
    return;

  SwAnalysisStage *self = data;

  self->choices = choices;
  show_advice (self);
}

/* Starts the search where there is none yet. It waits for the position's own value, which it would
 * otherwise have to find a second time. */
static const SwChoices *
get_choices (SwAnalysisStage *self)
{
  SwReview *review = self->review;
  const SwParKind par_kind = sw_review_get_summary (review)->par.kind;
  const int cursor = sw_review_get_cursor (review);
  const SwAnalysis *analysis = sw_review_get_analysis (review, sw_review_get_line (review), cursor);

  if (!self->shows[PROP_SHOW_COSTS] || !sw_advice_allows_costs (review))
    return NULL;

  /* Proving par can change the limit that the costs were graded by. */
  if (self->par_kind != par_kind)
    forget_choices (self);
  self->par_kind = par_kind;

  if (self->weighing == NULL && sw_finish_is_exact (sw_analysis_get_finish (analysis, cursor)))
    {
      self->weighing = g_cancellable_new ();
      sw_analyst_weigh_async (sw_review_get_quick_analyst (review), analysis, cursor,
                              sw_review_get_summary (review)->limit, self->weighing, on_weighed,
                              self);
    }

  return self->choices;
}

static void
describe_board (SwAnalysisStage *self, const SwMoveVerdict *verdict, const char *suggestion,
                const SwChoices *choices)
{
  g_autofree char *position = sw_narrate_position (sw_review_get_replay (self->review)->level,
                                                   sw_review_get_state (self->review),
                                                   sw_review_get_fair_limit (self->review));
  g_autofree char *line = sw_marks_describe_suggestion (self->review, suggestion);
  g_autofree char *costs = sw_marks_describe_costs (choices);
  const char *const parts[] = { verdict->text, line, costs, position };
  g_autoptr (GString) text = g_string_new (verdict->title);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, "\n%s", parts[i]);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

static void
show_advice (SwAnalysisStage *self)
{
  const bool suggesting = self->shows[PROP_SHOW_SUGGESTION];
  const SwReason reason = sw_advice_explain (self->review);
  g_auto (SwMoveVerdict) verdict = sw_move_verdict_make (self->review, &reason, suggesting);
  g_autofree char *suggestion = suggesting ? sw_advice_dup_suggestion (self->review) : NULL;
  const SwChoices *choices = get_choices (self);

  sw_verdict_banner_show (self->banner, &verdict);
  sw_marks_show_grade (self->board, self->review, &reason);
  sw_marks_show_suggestion (self->board, self->review, suggestion);
  sw_marks_show_costs (self->board, self->review, choices);
  describe_board (self, &verdict, suggestion, choices);
}

/* A ghost one step ahead would answer a retry. */
static void
show_ghost (SwAnalysisStage *self, SwMotion motion)
{
  SwState state;

  if (self->ghost == NULL || sw_review_get_retry (self->review) > 0)
    {
      sw_board_set_ghost (self->board, NULL, SW_MOTION_JUMP);
      return;
    }

  sw_track_seek (self->ghost, MIN (sw_review_get_cursor (self->review), self->ghost->length),
                 &state);

  const SwSnake snake = sw_state_get_snake (&state);

  sw_board_set_ghost (self->board, &snake, motion);
}

static void
on_changed (SwAnalysisStage *self, SwReviewChange change)
{
  const SwState *state = sw_review_get_state (self->review);
  const SwStatus status = sw_review_get_status (self->review);

  if (change != SW_REVIEW_LEARNT)
    {
      forget_choices (self);
      sw_transport_set_position (self->transport, state->steps,
                                 sw_line_get_track (sw_review_get_line (self->review))->length);
      show_ghost (self, SW_MOTION_GLIDE);
    }

  /* The rest of a walk makes no sense after a jump, and would hide the verdict on a retry. */
  if (change != SW_REVIEW_LEARNT && (!self->is_steering || sw_review_get_retry (self->review) > 0))
    sw_steering_set_position (self->steering, NULL, SW_NO_LIMIT);

  /* Also on learning: par can change the limit, and with it the status. */
  sw_board_show_state (self->board, state, status, SW_MOTION_GLIDE);
  sw_steering_set_position (self->steering, status == SW_STATUS_PLAYING ? state : NULL,
                            sw_review_get_fair_limit (self->review));
  show_advice (self);
}

static void
on_steered (SwAnalysisStage *self, SwDirection move)
{
  self->is_steering = true;
  sw_review_move (self->review, move);
  self->is_steering = false;
}

/* The page keys step through the game, also where large text has made the stage scroll. */
static gboolean
on_scroll_key (GtkScrolledWindow *scroller, GtkScrollType scroll, gboolean horizontal)
{
  if (scroll != GTK_SCROLL_STEP_BACKWARD && scroll != GTK_SCROLL_STEP_FORWARD)
    g_signal_stop_emission_by_name (scroller, "scroll-child");

  return GDK_EVENT_PROPAGATE;
}

static void
sw_analysis_stage_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SW_ANALYSIS_STAGE (object)->shows[id]);
}

static void
sw_analysis_stage_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwAnalysisStage *self = SW_ANALYSIS_STAGE (object);

  self->shows[id] = g_value_get_boolean (value);
  if (self->review != NULL)
    show_advice (self);
}

static void
sw_analysis_stage_dispose (GObject *object)
{
  SwAnalysisStage *self = SW_ANALYSIS_STAGE (object);

  forget_choices (self);
  g_clear_object (&self->steering);
  g_clear_object (&self->review);
  g_clear_pointer (&self->ghost, sw_track_unref);

  G_OBJECT_CLASS (sw_analysis_stage_parent_class)->dispose (object);
}

static void
sw_analysis_stage_class_init (SwAnalysisStageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sw_analysis_stage_get_property;
  object_class->set_property = sw_analysis_stage_set_property;
  object_class->dispose = sw_analysis_stage_dispose;

  g_object_class_install_property (object_class, PROP_SHOW_COSTS,
                                   g_param_spec_boolean ("show-costs", NULL, NULL, FALSE, flags));
  g_object_class_install_property (
      object_class, PROP_SHOW_SUGGESTION,
      g_param_spec_boolean ("show-suggestion", NULL, NULL, FALSE, flags));

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_GRAPH);
  g_type_ensure (SW_TYPE_TRANSPORT);
  g_type_ensure (SW_TYPE_VERDICT_BANNER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/analysis/stage.ui");
  gtk_widget_class_bind_template_child (widget_class, SwAnalysisStage, banner);
  gtk_widget_class_bind_template_child (widget_class, SwAnalysisStage, board);
  gtk_widget_class_bind_template_child (widget_class, SwAnalysisStage, graph);
  gtk_widget_class_bind_template_child (widget_class, SwAnalysisStage, transport);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll_key);
}

static void
sw_analysis_stage_init (SwAnalysisStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->steering = sw_steering_new (self->board, SW_ANALYSIS_LAYER_PREVIEW);
  g_signal_connect_swapped (self->steering, "move", G_CALLBACK (on_steered), self);
}

void
sw_analysis_stage_watch (SwAnalysisStage *self, SwReview *review, GSettings *settings,
                         SwRecording *recording)
{
  self->review = g_object_ref (review);
  g_signal_connect_object (review, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "refused", G_CALLBACK (sw_board_bump), self->board,
                           G_CONNECT_SWAPPED);
  g_settings_bind (settings, "number-segments", self->board, "numbered", G_SETTINGS_BIND_GET);

  sw_board_set_level (self->board, sw_review_get_replay (review)->level);
  sw_board_show_state (self->board, sw_review_get_state (review), sw_review_get_status (review),
                       SW_MOTION_JUMP);
  sw_transport_attach (self->transport, self->board, recording);
  sw_graph_watch (self->graph, review);
  on_changed (self, SW_REVIEW_TURNED);
}

void
sw_analysis_stage_set_ghost (SwAnalysisStage *self, const char *moves)
{
  g_clear_pointer (&self->ghost, sw_track_unref);
  if (moves != NULL)
    self->ghost = sw_track_new (sw_review_get_replay (self->review)->level, moves);

  show_ghost (self, SW_MOTION_JUMP);
}

GtkWidget *
sw_analysis_stage_get_board (SwAnalysisStage *self)
{
  return GTK_WIDGET (self->board);
}

SwTransport *
sw_analysis_stage_get_transport (SwAnalysisStage *self)
{
  return self->transport;
}

void
sw_analysis_stage_finish_walk (SwAnalysisStage *self)
{
  sw_steering_finish_walk (self->steering);
}
