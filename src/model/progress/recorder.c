#include "model/progress/recorder.h"

/* What a game takes from its record, beside the unfinished attempt. */
typedef struct
{
  int failures;
  int best_steps;
} Past;

#define SW_TYPE_RECORDER (sw_recorder_get_type ())
G_DECLARE_FINAL_TYPE (SwRecorder, sw_recorder, SW, RECORDER, GObject)

struct _SwRecorder
{
  GObject parent_instance;

  SwProgress *progress;
  SwBookmark *bookmark;
  SwPlaylist *playlist;
  SwGame *game; /* owns this */
  SwFingerprint board;
  Past past; /* as the game last knew it */
  bool busy; /* the change that is being announced is this recorder's own */

  /* For taking a Restart back: the attempt that it ended, and the one which that pushed out. */
  const SwReplay *ended;
  const SwReplay *pushed_out;
};

G_DEFINE_FINAL_TYPE (SwRecorder, sw_recorder, G_TYPE_OBJECT)

static void
forget_ending (SwRecorder *self)
{
  g_clear_pointer (&self->ended, sw_replay_unref);
  g_clear_pointer (&self->pushed_out, sw_replay_unref);
}

static void
sw_recorder_finalize (GObject *object)
{
  SwRecorder *self = SW_RECORDER (object);

  forget_ending (self);
  g_object_unref (self->playlist);
  g_object_unref (self->bookmark);
  g_object_unref (self->progress);

  G_OBJECT_CLASS (sw_recorder_parent_class)->finalize (object);
}

static void
sw_recorder_class_init (SwRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_recorder_finalize;
}

static void
sw_recorder_init (SwRecorder *self)
{
}

/* NULL where there is nothing to carry on with. A lost position is kept, since it can be undone,
 * and so is a hint that was paid for before the first move. */
static const SwSavedAttempt *
get_unfinished (SwRecorder *self, SwSavedAttempt *saved)
{
  *saved = sw_attempt_get_saved (sw_game_get_attempt (self->game));

  if (sw_game_get_status (self->game) == SW_STATUS_WON)
    return NULL;
  return saved->moves[0] != '\0' || saved->help.hints > 0 ? saved : NULL;
}

static bool
is_in_step (SwRecorder *self)
{
  const SwRecord *record = sw_progress_find (self->progress, &self->board);
  SwSavedAttempt saved;

  return sw_saved_attempts_equal (get_unfinished (self, &saved),
                                  record != NULL ? sw_record_get_unfinished (record) : NULL);
}

static Past
get_past (const SwRecord *record)
{
  return record != NULL ? (Past){ record->failures, sw_record_get_best_steps (record) }
                        : (Past){ 0 };
}

static SwRecord *
edit (SwRecorder *self)
{
  const SwLevel *level = sw_game_get_level (self->game);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  SwRecord *record = sw_progress_edit (self->progress, level);
  SwSavedAttempt saved;

  sw_record_set_level (record, level);
  sw_record_set_played (record, now);
  sw_record_set_unfinished (record, get_unfinished (self, &saved));
  return record;
}

static void
commit (SwRecorder *self, const SwRecord *record, bool attempts_changed)
{
  self->past = get_past (record);
  self->busy = true;
  sw_progress_commit (self->progress, record, attempts_changed);
  self->busy = false;
}

static void
on_game_changed (SwRecorder *self, SwChange change)
{
  if (!self->busy && !is_in_step (self))
    {
      g_autoptr (SwRecord) record = edit (self);

      commit (self, record, false);
    }

  if (change == SW_CHANGE_PAR)
    sw_progress_rate (self->progress, sw_game_get_level (self->game), sw_game_get_par (self->game));
  else if (change != SW_CHANGE_HINT && !self->busy)
    sw_bookmark_set (self->bookmark, self->playlist);
}

static void
on_attempt_ended (SwRecorder *self, const SwReplay *replay)
{
  g_autoptr (SwRecord) record = edit (self);

  forget_ending (self);
  self->ended = sw_replay_ref (replay);
  if (record->attempts->len == SW_KEPT_ATTEMPTS)
    self->pushed_out = sw_replay_ref (g_ptr_array_index (record->attempts, 0));

  if (sw_game_get_status (self->game) == SW_STATUS_WON)
    {
      record->wins++;
      sw_record_offer_win (record, replay);
      sw_record_rate (record, sw_game_get_par (self->game));
    }
  else
    record->failures++;

  sw_record_add_attempt (record, replay, false);
  sw_record_set_unfinished (record, NULL);
  commit (self, record, true);
}

static void
on_attempt_reopened (SwRecorder *self)
{
  g_autoptr (SwRecord) record = edit (self);

  record->failures = MAX (record->failures - 1, 0);
  sw_record_remove_attempt (record, self->ended, false);
  if (self->pushed_out != NULL)
    sw_record_add_attempt (record, self->pushed_out, false);

  commit (self, record, true);
}

/* With a NULL `saved`, the game keeps its attempt. */
static void
resume (SwRecorder *self, const SwRecord *record, const SwSavedAttempt *saved)
{
  self->past = get_past (record);
  self->busy = true;
  sw_game_resume (self->game, saved, self->past.failures, self->past.best_steps);
  self->busy = false;
}

/* The same board may be open on a page further up, or its progress be reset or imported. A game
 * that stayed behind would overwrite that with its next move. */
static void
on_progress_changed (SwRecorder *self, const SwFingerprint *board)
{
  if (self->busy || (board != NULL && !g_str_equal (board->text, self->board.text)))
    return;

  const SwRecord *record = sw_progress_find (self->progress, &self->board);
  const SwSavedAttempt *unfinished = record != NULL ? sw_record_get_unfinished (record) : NULL;
  const Past past = get_past (record);
  const SwSavedAttempt fresh = {
    .limit = sw_limit_for_level (sw_game_get_level (self->game), sw_game_get_par (self->game)),
    .moves = "",
  };

  if (!is_in_step (self))
    resume (self, record, unfinished != NULL ? unfinished : &fresh);
  else if (past.failures != self->past.failures || past.best_steps != self->past.best_steps)
    resume (self, record, NULL);
}

void
sw_recorder_attach (SwProgress *progress, SwBookmark *bookmark, SwGame *game, SwPlaylist *playlist)
{
  SwRecorder *self = g_object_new (SW_TYPE_RECORDER, NULL);

  self->progress = g_object_ref (progress);
  self->bookmark = g_object_ref (bookmark);
  self->playlist = g_object_ref (playlist);
  self->game = game;
  self->board = sw_level_fingerprint (sw_game_get_level (game));
  g_object_set_data_full (G_OBJECT (game), "sw-recorder", self, g_object_unref);
  sw_bookmark_set (bookmark, playlist);

  const SwRecord *record = sw_progress_find_whole (progress, &self->board);

  resume (self, record, record != NULL ? sw_record_get_unfinished (record) : NULL);

  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "attempt-ended", G_CALLBACK (on_attempt_ended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "attempt-reopened", G_CALLBACK (on_attempt_reopened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (progress, "changed", G_CALLBACK (on_progress_changed), self,
                           G_CONNECT_SWAPPED);
}
