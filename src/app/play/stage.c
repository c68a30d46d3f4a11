#include "app/play/stage.h"

#include "app/play/reports.h"
#include "core/route.h"
#include "model/narration.h"
#include "widgets/pad.h"
#include "widgets/steering.h"

/* A search that ends within this time is never seen thinking. */
#define THINKING_DELAY_MS 150

typedef enum
{
  LAYER_PREVIEW,
  LAYER_HINT,
  LAYER_CURSOR,
} Layer;

struct _SwPlayStage
{
  AdwBin parent_instance;

  SwMessageBar *message_bar;
  SwBoard *board;
  SwPad *pad;

  SwGame *game;
  SwPlaylist *playlist;
  SwSteering *steering;
  SwCell cursor;
  guint thinking_source;
};

G_DEFINE_FINAL_TYPE (SwPlayStage, sw_play_stage, ADW_TYPE_BIN)

static void
describe_board (SwPlayStage *self, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static void
show_hint (SwPlayStage *self)
{
  const SwHint *hint = sw_game_get_hint (self->game);
  SwCell cells[SW_HINT_STEPS + 1];
  SwMark marks[SW_HINT_STEPS];
  int count = 0;

  if (hint != NULL && hint->kind == SW_HINT_MOVES)
    count = sw_route_trace (&sw_game_get_level (self->game)->grid,
                            sw_game_get_state (self->game)->snake[0], hint->moves, cells)
            - 1;

  for (int i = 0; i < count; i++)
    marks[i] =
        (SwMark){ SW_MARK_STEP, SW_TONE_ACCENT, cells[i + 1], .number = i + 1,
                  .badge = sw_state_has_apple (sw_game_get_level (self->game),
                                               sw_game_get_state (self->game), cells[i + 1]) };

  sw_board_set_marks (self->board, LAYER_HINT, marks, count);
}

/* `message` may be NULL. */
static void
describe_position (SwPlayStage *self, const char *message)
{
  g_autofree char *position = sw_report_position (self->game);
  g_autofree char *description = sw_narrate_both (position, message);

  describe_board (self, description);
}

static void
show_thinking (gpointer data)
{
  SwPlayStage *self = data;
  g_autofree char *message = sw_report_thinking (self->message_bar, self->game);

  self->thinking_source = 0;
  describe_position (self, message);
}

static void
show_message (SwPlayStage *self)
{
  g_autofree char *message = sw_report_message (self->message_bar, self->game, self->playlist);

  describe_position (self, message);

  g_clear_handle_id (&self->thinking_source, g_source_remove);
  if (sw_game_is_seeking_hint (self->game) || sw_game_get_par (self->game).kind == SW_PAR_PENDING)
    self->thinking_source = g_timeout_add_once (THINKING_DELAY_MS, show_thinking, self);
}

static void
on_changed (SwPlayStage *self, SwChange change)
{
  const SwState *state = sw_game_get_state (self->game);
  const SwStatus status = sw_game_get_status (self->game);

  if (change != SW_CHANGE_HINT)
    sw_board_show_state (self->board, state, status,
                         change == SW_CHANGE_MOVED || change == SW_CHANGE_SOUGHT ? SW_MOTION_GLIDE
                                                                                 : SW_MOTION_JUMP);

  self->cursor = state->snake[0];
  sw_board_set_marks (self->board, LAYER_CURSOR, NULL, 0);
  sw_steering_set_position (self->steering, status == SW_STATUS_PLAYING ? state : NULL,
                            sw_game_get_limit (self->game));
  show_hint (self);
  show_message (self);
}

static void
on_refused (SwPlayStage *self, SwDirection move, SwOutcome outcome)
{
  g_autofree char *position = sw_report_position (self->game);
  g_autofree char *description = sw_narrate_both (sw_narrate_refusal (outcome), position);

  sw_board_bump (self->board, move, outcome);
  sw_report_refusal (self->message_bar, self->game, outcome);
  describe_board (self, description);
}

static void
on_steered (SwPlayStage *self, SwDirection move, SwGesture gesture)
{
  sw_game_move (self->game, move, gesture);
}

static void
drop_game (SwPlayStage *self)
{
  g_clear_handle_id (&self->thinking_source, g_source_remove);
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  g_clear_object (&self->playlist);
}

static void
sw_play_stage_dispose (GObject *object)
{
  SwPlayStage *self = SW_PLAY_STAGE (object);

  drop_game (self);
  g_clear_object (&self->steering);

  G_OBJECT_CLASS (sw_play_stage_parent_class)->dispose (object);
}

static void
sw_play_stage_class_init (SwPlayStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_play_stage_dispose;

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_MESSAGE_BAR);
  g_type_ensure (SW_TYPE_PAD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/play/stage.ui");
  gtk_widget_class_bind_template_child (widget_class, SwPlayStage, message_bar);
  gtk_widget_class_bind_template_child (widget_class, SwPlayStage, board);
  gtk_widget_class_bind_template_child (widget_class, SwPlayStage, pad);
}

static void
sw_play_stage_init (SwPlayStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->steering = sw_steering_new (self->board, LAYER_PREVIEW);
  g_signal_connect_swapped (self->steering, "move", G_CALLBACK (on_steered), self);
}

GtkWidget *
sw_play_stage_get_board (SwPlayStage *self)
{
  return GTK_WIDGET (self->board);
}

void
sw_play_stage_bind_settings (SwPlayStage *self, GSettings *settings)
{
  g_settings_bind (settings, "show-pad", self->pad, "visible", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "number-segments", self->board, "numbered", G_SETTINGS_BIND_GET);
}

void
sw_play_stage_set_game (SwPlayStage *self, SwGame *game, SwPlaylist *playlist)
{
  drop_game (self);
  self->game = g_object_ref (game);
  self->playlist = g_object_ref (playlist);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (game, "refused", G_CALLBACK (on_refused), self);

  sw_steering_set_position (self->steering, NULL, SW_NO_LIMIT);
  sw_board_set_level (self->board, sw_game_get_level (game));
  on_changed (self, SW_CHANGE_RESET);
}

void
sw_play_stage_finish_walk (SwPlayStage *self)
{
  sw_steering_finish_walk (self->steering);
}

void
sw_play_stage_explore (SwPlayStage *self, SwDirection direction)
{
  const SwLevel *level = sw_game_get_level (self->game);
  const SwCell next = sw_grid_neighbour (&level->grid, self->cursor, direction);

  if (next != SW_NO_CELL)
    self->cursor = next;

  g_autofree char *cell = sw_narrate_cell (level, sw_game_get_state (self->game), self->cursor);
  g_autofree char *text =
      sw_narrate_both (next == SW_NO_CELL ? sw_narrate_refusal (SW_OUTCOME_HIT_EDGE) : NULL, cell);

  sw_board_set_marks (self->board, LAYER_CURSOR,
                      &(SwMark){ SW_MARK_OUTLINE, SW_TONE_ACCENT, .cell = self->cursor }, 1);
  sw_message_bar_show (self->message_bar, SW_MESSAGE_NOTE, text, (SwOffer){ 0 });
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  describe_board (self, text);
}
