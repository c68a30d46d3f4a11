#include "model/game.h"

#include "model/hinter.h"
#include "model/solver-jobs.h"

struct _SwGame
{
  GObject parent_instance;

  SwAttempt *attempt;
  SwAttempt *abandoned; /* the one before a Restart, until the new one has a move */
  int failures;
  int best_steps;
  int win_stars; /* the most that the latest win has been worth */
  bool relaxed;

  SwPar solver_par;
  SwObstacle obstacle;
  GCancellable *par_search;

  SwHinter *hinter;
};

G_DEFINE_FINAL_TYPE (SwGame, sw_game, G_TYPE_OBJECT)

enum
{
  CHANGED,
  REFUSED,
  ATTEMPT_ENDED,
  ATTEMPT_REOPENED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
sw_game_dispose (GObject *object)
{
  SwGame *self = SW_GAME (object);

  if (self->hinter != NULL)
    sw_hinter_drop (self->hinter);
  g_cancellable_cancel (self->par_search);
  g_clear_object (&self->par_search);
  g_clear_object (&self->hinter);
  g_clear_pointer (&self->attempt, sw_attempt_free);
  g_clear_pointer (&self->abandoned, sw_attempt_free);

  G_OBJECT_CLASS (sw_game_parent_class)->dispose (object);
}

static void
sw_game_class_init (SwGameClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_game_dispose;

  signals[CHANGED] = g_signal_new ("changed", SW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[REFUSED] = g_signal_new ("refused", SW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  signals[ATTEMPT_ENDED] = g_signal_new ("attempt-ended", SW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[ATTEMPT_REOPENED] = g_signal_new ("attempt-reopened", SW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_game_init (SwGame *self)
{
  self->par_search = g_cancellable_new ();
}

static void
emit_changed (SwGame *self, SwChange change)
{
  g_signal_emit (self, signals[CHANGED], 0, change);
}

static int
limit_for_new_attempt (SwGame *self)
{
  const SwPar par = sw_game_get_par (self);
  const int limit = sw_limit_for_level (sw_game_get_level (self), par);

  return self->relaxed ? sw_limit_made_fair (limit, par) : limit;
}

/* An attempt that has begun keeps the limit that it began under, unless it merely beat the quick
 * search to its first move. */
static bool
can_take_limit (SwGame *self, int limit, bool is_first_answer)
{
  const int length = sw_attempt_get_length (self->attempt);

  return length == 0
         || (is_first_answer && sw_game_get_limit (self) == SW_NO_LIMIT
             && sw_game_get_status (self) == SW_STATUS_PLAYING && length < limit);
}

static int
award_stars (SwGame *self)
{
  return sw_stars_award (sw_game_get_par (self), sw_game_get_limit (self),
                         sw_game_get_state (self)->steps, sw_attempt_get_help (self->attempt));
}

void
sw_game_take_solution (SwGame *self, const SwSolution *solution)
{
  const SwPar earlier = self->solver_par;

  self->solver_par = sw_solution_to_par (solution);
  if (sw_par_has_steps (earlier))
    self->solver_par = sw_par_after_win (self->solver_par, earlier.steps);
  self->obstacle = solution->obstacle;

  const int limit = limit_for_new_attempt (self);

  if (can_take_limit (self, limit, earlier.kind == SW_PAR_PENDING))
    sw_attempt_set_limit (self->attempt, limit);

  self->win_stars = MAX (self->win_stars, award_stars (self));
  emit_changed (self, SW_CHANGE_PAR);
}

static void
on_hint_found (SwGame *self)
{
  if (sw_game_get_hint (self)->kind == SW_HINT_MOVES)
    sw_attempt_count_hint (self->attempt);

  emit_changed (self, SW_CHANGE_HINT);
}

SwGame *
sw_game_new (const SwLevel *level)
{
  SwGame *self = g_object_new (SW_TYPE_GAME, NULL);

  self->attempt = sw_attempt_new (level, level->max_steps);
  self->hinter = sw_hinter_new (level);
  g_signal_connect_swapped (self->hinter, "found", G_CALLBACK (on_hint_found), self);
  sw_search_for_par (level, self->par_search, (SwSolutionFound) sw_game_take_solution, self);
  return self;
}

/* Returns the attempt that was in progress. */
static SwAttempt *
swap_attempt (SwGame *self, SwAttempt *attempt)
{
  SwAttempt *previous = self->attempt;

  self->attempt = attempt;
  g_clear_pointer (&self->abandoned, sw_attempt_free);
  sw_hinter_drop (self->hinter);
  return previous;
}

void
sw_game_resume (SwGame *self, const SwSavedAttempt *saved, int failures, int best_steps)
{
  const SwLevel *level = sw_game_get_level (self);

  self->failures = best_steps > 0 ? 0 : failures;
  self->best_steps = best_steps;
  g_clear_pointer (&self->abandoned, sw_attempt_free);
  if (saved != NULL)
    {
      sw_attempt_free (swap_attempt (self, sw_attempt_new_resumed (level, saved)));
      self->relaxed = saved->limit > level->max_steps;
      self->win_stars = award_stars (self);
    }

  emit_changed (self, SW_CHANGE_RESET);
}

const SwLevel *
sw_game_get_level (SwGame *self)
{
  return sw_attempt_get_level (self->attempt);
}

const SwAttempt *
sw_game_get_attempt (SwGame *self)
{
  return self->attempt;
}

const SwState *
sw_game_get_state (SwGame *self)
{
  return sw_attempt_get_state (self->attempt);
}

SwStatus
sw_game_get_status (SwGame *self)
{
  return sw_attempt_get_status (self->attempt);
}

SwPar
sw_game_get_par (SwGame *self)
{
  return self->best_steps > 0 ? sw_par_after_win (self->solver_par, self->best_steps)
                              : self->solver_par;
}

int
sw_game_get_limit (SwGame *self)
{
  return sw_attempt_get_limit (self->attempt);
}

int
sw_game_get_failures (SwGame *self)
{
  return self->failures;
}

const SwObstacle *
sw_game_get_obstacle (SwGame *self)
{
  return &self->obstacle;
}

int
sw_game_get_stars (SwGame *self)
{
  return sw_game_get_status (self) == SW_STATUS_WON ? self->win_stars : 0;
}

SwReplay *
sw_game_dup_replay (SwGame *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *played = sw_attempt_dup_played (self->attempt);

  /* When every move was undone, those moves are all there is to look back on. */
  return sw_replay_new (sw_game_get_level (self), sw_game_get_limit (self),
                        played[0] != '\0' ? played : sw_attempt_get_moves (self->attempt),
                        sw_attempt_get_help (self->attempt), now);
}

static void
end_attempt (SwGame *self)
{
  g_autoptr (SwReplay) replay = sw_game_dup_replay (self);

  g_signal_emit (self, signals[ATTEMPT_ENDED], 0, replay);
}

static void
arrive (SwGame *self, SwChange change)
{
  const int steps = sw_game_get_state (self)->steps;

  if (sw_game_get_status (self) == SW_STATUS_WON)
    {
      if (self->best_steps == 0 || steps < self->best_steps)
        self->best_steps = steps;
      self->failures = 0;
      self->win_stars = award_stars (self);
      end_attempt (self);
    }

  emit_changed (self, change);
}

SwOutcome
sw_game_move (SwGame *self, SwDirection move, SwGesture gesture)
{
  const SwOutcome outcome = sw_attempt_move (self->attempt, move, gesture);

  if (sw_outcome_is_step (outcome))
    {
      g_clear_pointer (&self->abandoned, sw_attempt_free);
      sw_hinter_follow (self->hinter, move);
      arrive (self, SW_CHANGE_MOVED);
    }
  else if (outcome != SW_OUTCOME_OVER)
    g_signal_emit (self, signals[REFUSED], 0, move, outcome);

  return outcome;
}

static void
finish_seek (SwGame *self, bool moved)
{
  if (moved)
    {
      sw_hinter_drop (self->hinter);
      arrive (self, SW_CHANGE_SOUGHT);
    }
}

bool
sw_game_can_take_back_restart (SwGame *self)
{
  return self->abandoned != NULL;
}

bool
sw_game_can_undo (SwGame *self)
{
  return sw_attempt_get_cursor (self->attempt) > 0 || sw_game_can_take_back_restart (self);
}

void
sw_game_undo (SwGame *self, SwGesture gesture)
{
  if (sw_game_can_take_back_restart (self) && gesture == SW_GESTURE_BEGINS)
    {
      sw_attempt_free (swap_attempt (self, g_steal_pointer (&self->abandoned)));
      self->failures--;
      g_signal_emit (self, signals[ATTEMPT_REOPENED], 0);
      emit_changed (self, SW_CHANGE_RESET);
    }
  else
    finish_seek (self, sw_attempt_undo (self->attempt, gesture));
}

bool
sw_game_can_redo (SwGame *self)
{
  return sw_attempt_get_cursor (self->attempt) < sw_attempt_get_length (self->attempt);
}

void
sw_game_redo (SwGame *self)
{
  finish_seek (self, sw_attempt_redo (self->attempt));
}

void
sw_game_jump (SwGame *self, int cursor)
{
  finish_seek (self, sw_attempt_jump (self->attempt, cursor));
}

bool
sw_game_can_restart (SwGame *self)
{
  return sw_attempt_get_length (self->attempt) > 0;
}

void
sw_game_restart (SwGame *self)
{
  if (!sw_game_can_restart (self))
    return;

  const bool failed = sw_game_get_status (self) != SW_STATUS_WON;

  if (failed)
    {
      self->failures++;
      end_attempt (self);
    }

  g_autoptr (SwAttempt) previous =
      swap_attempt (self, sw_attempt_new (sw_game_get_level (self), limit_for_new_attempt (self)));

  if (failed)
    self->abandoned = g_steal_pointer (&previous);

  emit_changed (self, SW_CHANGE_RESET);
}

void
sw_game_relax_limit (SwGame *self)
{
  self->relaxed = true;
  sw_attempt_set_limit (self->attempt,
                        sw_limit_made_fair (sw_game_get_limit (self), sw_game_get_par (self)));
  emit_changed (self, SW_CHANGE_PAR);
}

void
sw_game_request_hint (SwGame *self)
{
  if (sw_game_is_seeking_hint (self) || sw_game_get_status (self) == SW_STATUS_WON)
    return;

  g_autofree char *played = sw_attempt_dup_played (self->attempt);

  sw_hinter_seek (self->hinter, played, sw_game_get_limit (self), sw_game_get_par (self));
  emit_changed (self, SW_CHANGE_HINT);
}

bool
sw_game_is_seeking_hint (SwGame *self)
{
  return sw_hinter_is_seeking (self->hinter);
}

const SwHint *
sw_game_get_hint (SwGame *self)
{
  return sw_hinter_get_hint (self->hinter);
}
