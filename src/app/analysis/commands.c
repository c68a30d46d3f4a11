#include "app/analysis/commands.h"

#include "app/navigator.h"
#include "app/replay/sharing.h"
#include "model/playlist.h"
#include "model/review/advice.h"
#include "widgets/focus.h"

/* It belongs to the group of actions, and borrows all but `best_moves`. */
typedef struct
{
  GtkWidget *page;
  SwAnalysisStage *stage;
  SwReview *review;
  SwRecording *recording;
  char *best_moves;
  GActionMap *actions;
} Commands;

static void
seek_game (const Commands *self, int position)
{
  sw_review_seek (self->review, sw_review_get_game (self->review), position);
}

static void
go_to_mistake (const Commands *self, int direction)
{
  const int move = sw_review_find_mistake (self->review, direction);

  sw_review_end_retry (self->review);
  seek_game (self, move);
}

static int
get_move_to_retry (SwReview *review)
{
  const int retry = sw_review_get_retry (review);

  if (sw_review_get_summary (review)->par.kind == SW_PAR_UNSOLVABLE)
    return 0;

  return retry > 0 ? retry : sw_review_get_mistake (review);
}

static void
reveal (const Commands *self)
{
  const int move = sw_review_get_retry (self->review);

  sw_review_end_retry (self->review);
  seek_game (self, move);
  g_object_set (self->stage, "show-suggestion", TRUE, NULL);
}

static char *
dup_solution (SwReview *review)
{
  return sw_advice_dup_solution (review, sw_advice_get_origin (review));
}

static void
play_solution (const Commands *self)
{
  g_autofree char *moves = dup_solution (self->review);

  sw_review_add_line (self->review, sw_advice_get_origin (self->review), moves);
  sw_transport_set_playing (sw_analysis_stage_get_transport (self->stage), true);
}

/* From before a move that ended the game, and at the limit that the grades use. */
static void
practice (const Commands *self)
{
  const bool over = sw_review_get_status (self->review) != SW_STATUS_PLAYING;
  const SwTrack *track = sw_line_get_track (sw_review_get_line (self->review));
  g_autofree char *opening =
      g_strndup (track->moves, (gsize) MAX (sw_review_get_cursor (self->review) - over, 0));
  g_autoptr (SwLevel) level = sw_level_copy (track->level);

  level->max_steps = sw_review_get_fair_limit (self->review);

  g_autoptr (SwPlaylist) playlist = sw_playlist_new_for_practice (level, opening);

  sw_navigator_push (self->page, "play", playlist);
}

static void
run (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Commands *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  SwReview *review = self->review;

  /* The end of a walk may take the cursor to where this command no longer applies. */
  sw_analysis_stage_finish_walk (self->stage);
  if (!g_action_get_enabled (G_ACTION (action)))
    return;

  if (g_str_equal (name, "seek"))
    sw_review_seek (review, sw_review_get_line (review), g_variant_get_int32 (parameter));
  else if (g_str_equal (name, "seek-game"))
    seek_game (self, g_variant_get_int32 (parameter));
  else if (g_str_equal (name, "move"))
    sw_review_move (review, (SwDirection) g_variant_get_int32 (parameter));
  else if (g_str_equal (name, "next") || g_str_equal (name, "previous"))
    go_to_mistake (self, g_str_equal (name, "next") ? 1 : -1);
  else if (g_str_equal (name, "return"))
    seek_game (self, sw_line_get_fork (sw_review_get_line (review)));
  else if (g_str_equal (name, "retry"))
    sw_review_begin_retry (review, get_move_to_retry (review));
  else if (g_str_equal (name, "reveal"))
    reveal (self);
  else if (g_str_equal (name, "think"))
    sw_review_think_longer (review);
  else if (g_str_equal (name, "solution"))
    play_solution (self);
  else if (g_str_equal (name, "practice"))
    practice (self);
  else if (g_str_equal (name, "copy"))
    sw_share_copy_moves (self->page, sw_line_get_track (sw_review_get_line (review))->moves);
  else
    sw_share_export (self->page, self->recording);
}

static char *
dup_optimum (SwReview *review)
{
  const SwAnalysis *game = sw_line_get_analysis (sw_review_get_game (review));
  const SwPar par = sw_review_get_summary (review)->par;

  if (!sw_review_is_unlocked (review) || par.kind != SW_PAR_PROVED)
    return NULL;

  return sw_analysis_dup_best_line (game, 0);
}

/* The two ghosts are check items, of which at most one is ticked. */
static void
choose_ghost (GSimpleAction *action, GVariant *state, gpointer data)
{
  const Commands *self = data;
  const bool is_best = g_str_equal (g_action_get_name (G_ACTION (action)), "ghost-best");
  GAction *other =
      g_action_map_lookup_action (self->actions, is_best ? "ghost-optimum" : "ghost-best");
  g_autofree char *moves = is_best ? g_strdup (self->best_moves) : dup_optimum (self->review);

  g_simple_action_set_state (G_SIMPLE_ACTION (other), g_variant_new_boolean (FALSE));
  g_simple_action_set_state (action, state);
  sw_analysis_stage_set_ghost (self->stage, g_variant_get_boolean (state) ? moves : NULL);
}

static void
enable (const Commands *self, const char *name, bool enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name)),
                               enabled);
}

static void
update (GObject *actions)
{
  const Commands *self = g_object_get_data (actions, "commands");
  SwReview *review = self->review;
  g_autofree char *solution = dup_solution (review);
  g_autofree char *optimum = dup_optimum (review);

  enable (self, "next", sw_review_find_mistake (review, 1) > 0);
  enable (self, "previous", sw_review_find_mistake (review, -1) > 0);
  enable (self, "return", sw_review_get_line (review) != sw_review_get_game (review));
  enable (self, "retry", get_move_to_retry (review) > 0);
  enable (self, "reveal", sw_review_get_retry (review) > 0);
  enable (self, "think", sw_review_get_summary (review)->counts[SW_GRADE_UNKNOWN] > 0);
  enable (self, "solution", solution != NULL);
  enable (self, "ghost-best", self->best_moves != NULL);
  enable (self, "ghost-optimum", optimum != NULL);
  sw_focus_catch (sw_analysis_stage_get_board (self->stage));
}

static void
commands_free (gpointer data)
{
  Commands *self = data;

  g_free (self->best_moves);
  g_free (self);
}

static void
add_switch (const Commands *self, const char *name, const char *property, bool on)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, self->stage, property);

  g_object_set (self->stage, property, on, NULL);
  g_action_map_add_action (self->actions, G_ACTION (action));
}

void
sw_analysis_commands_attach (GtkWidget *page, SwAnalysisStage *stage, SwReview *review,
                             SwRecording *recording, const SwReplay *best)
{
  static const GActionEntry ENTRIES[] = {
    { "seek", run, "i" },
    { "seek-game", run, "i" },
    { "move", run, "i" },
    { "next", run },
    { "previous", run },
    { "return", run },
    { "retry", run },
    { "reveal", run },
    { "think", run },
    { "solution", run },
    { "practice", run },
    { "copy", run },
    { "export", run },
    { "ghost-best", NULL, NULL, "false", choose_ghost },
    { "ghost-optimum", NULL, NULL, "false", choose_ghost },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  Commands *self = g_new (Commands, 1);

  *self = (Commands){ page,
                      stage,
                      review,
                      recording,
                      best != NULL ? g_strdup (best->moves) : NULL,
                      G_ACTION_MAP (group) };
  g_object_set_data_full (G_OBJECT (group), "commands", self, commands_free);
  g_action_map_add_action_entries (self->actions, ENTRIES, G_N_ELEMENTS (ENTRIES), self);

  /* On a level that is still to be won, a mistake is first a puzzle to retry. */
  add_switch (self, "suggest", "show-suggestion", sw_review_is_unlocked (review));
  add_switch (self, "costs", "show-costs", true);

  g_signal_connect_object (review, "changed", G_CALLBACK (update), group, G_CONNECT_SWAPPED);
  update (G_OBJECT (group));
  gtk_widget_insert_action_group (page, "analysis", G_ACTION_GROUP (group));
}
