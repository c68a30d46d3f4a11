#include "formats/progress/record.h"

#include <string.h>

static GPtrArray *
new_replay_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sw_replay_unref);
}

static gpointer
copy_replay (gconstpointer replay, gpointer data)
{
  return replay != NULL ? (gpointer) sw_replay_ref (replay) : NULL;
}

SwRecord *
sw_record_new (const SwLevel *level)
{
  SwRecord *record = g_atomic_rc_box_new0 (SwRecord);

  record->level = sw_level_ref (level);
  record->board = sw_level_fingerprint (level);
  record->attempts = new_replay_list ();
  record->imported = new_replay_list ();
  return record;
}

SwRecord *
sw_record_copy (const SwRecord *record)
{
  SwRecord *copy = g_atomic_rc_box_dup (sizeof *record, (SwRecord *) record);

  copy->level = sw_level_ref (record->level);
  copy->played = NULL;
  sw_record_set_played (copy, record->played);
  copy->shortest = copy_replay (record->shortest, NULL);
  copy->unaided = copy_replay (record->unaided, NULL);
  copy->unfinished = (SwSavedAttempt){ 0 };
  sw_record_set_unfinished (copy, sw_record_get_unfinished (record));
  copy->attempts = g_ptr_array_copy (record->attempts, copy_replay, NULL);
  copy->imported = g_ptr_array_copy (record->imported, copy_replay, NULL);
  return copy;
}

const SwRecord *
sw_record_ref (const SwRecord *record)
{
  return g_atomic_rc_box_acquire ((SwRecord *) record);
}

static void
clear_record (gpointer data)
{
  SwRecord *record = data;

  sw_level_unref (record->level);
  sw_record_set_played (record, NULL);
  g_clear_pointer (&record->shortest, sw_replay_unref);
  g_clear_pointer (&record->unaided, sw_replay_unref);
  sw_record_set_unfinished (record, NULL);
  g_ptr_array_unref (record->attempts);
  g_ptr_array_unref (record->imported);
}

void
sw_record_unref (const SwRecord *record)
{
  g_atomic_rc_box_release_full ((SwRecord *) record, clear_record);
}

static int
count_steps (const SwReplay *replay)
{
  return replay != NULL ? (int) strlen (replay->moves) : 0;
}

int
sw_record_get_best_steps (const SwRecord *record)
{
  return count_steps (record->shortest);
}

const SwSavedAttempt *
sw_record_get_unfinished (const SwRecord *record)
{
  return record->unfinished.moves != NULL ? &record->unfinished : NULL;
}

bool
sw_record_is_best (const SwRecord *record, const SwReplay *replay)
{
  return (record->shortest != NULL && sw_attempts_are_same (record->shortest, replay))
         || (record->unaided != NULL && sw_attempts_are_same (record->unaided, replay));
}

void
sw_record_set_level (SwRecord *record, const SwLevel *level)
{
  sw_level_ref (level);
  sw_level_unref (record->level);
  record->level = level;
}

void
sw_record_set_played (SwRecord *record, GDateTime *date)
{
  GDateTime *earlier = record->played;

  record->played = date != NULL ? g_date_time_ref (date) : NULL;
  g_clear_pointer (&earlier, g_date_time_unref);
}

void
sw_record_set_unfinished (SwRecord *record, const SwSavedAttempt *saved)
{
  const SwSavedAttempt earlier = record->unfinished;

  record->unfinished = saved != NULL ? *saved : (SwSavedAttempt){ 0 };
  record->unfinished.moves = g_strdup (record->unfinished.moves);
  record->unfinished.hinted = (const char *const *) g_strdupv ((GStrv) record->unfinished.hinted);

  g_free ((char *) earlier.moves);
  g_strfreev ((GStrv) earlier.hinted);
}

/* Of two wins that are as short, the earlier stays, unless help cost it a star. */
static bool
keep_if_better (const SwReplay **best, const SwReplay *win)
{
  if (*best != NULL && count_steps (win) > count_steps (*best))
    return false;
  if (*best != NULL && count_steps (win) == count_steps (*best)
      && sw_help_caps_stars (win->help) >= sw_help_caps_stars ((*best)->help))
    return false;

  g_clear_pointer (best, sw_replay_unref);
  *best = sw_replay_ref (win);
  return true;
}

static bool
keep_win (SwRecord *record, const SwReplay *win)
{
  if (win == NULL)
    return false;

  const bool shorter = keep_if_better (&record->shortest, win);
  const bool purer = !sw_help_caps_stars (win->help) && keep_if_better (&record->unaided, win);

  record->stars = MAX (record->stars, 1);
  return shorter || purer;
}

void
sw_record_offer_win (SwRecord *record, const SwReplay *replay)
{
  if (sw_attempt_is_win (replay) && keep_win (record, replay))
    record->awaits_par = true;
}

static int
award (const SwReplay *win, SwPar par)
{
  return win != NULL ? sw_stars_award (par, win->level->max_steps, count_steps (win), win->help)
                     : 0;
}

bool
sw_record_rate (SwRecord *record, SwPar par)
{
  if (par.kind == SW_PAR_PENDING || record->shortest == NULL)
    return false;

  par = sw_par_after_win (par, sw_record_get_best_steps (record));

  const int stars = MAX (award (record->shortest, par), award (record->unaided, par));
  const bool changed = stars > record->stars || record->awaits_par;

  record->stars = MAX (record->stars, stars);
  record->awaits_par = false;
  return changed;
}

static gboolean
is_same (gconstpointer a, gconstpointer b)
{
  return sw_attempts_are_same (a, b);
}

bool
sw_record_has_attempt (const SwRecord *record, const SwReplay *replay)
{
  return sw_record_is_best (record, replay)
         || g_ptr_array_find_with_equal_func (record->attempts, replay, is_same, NULL)
         || g_ptr_array_find_with_equal_func (record->imported, replay, is_same, NULL);
}

static GDateTime *
get_date (const GPtrArray *replays, guint index)
{
  return ((const SwReplay *) g_ptr_array_index (replays, index))->date;
}

void
sw_record_add_attempt (SwRecord *record, const SwReplay *replay, bool imported)
{
  GPtrArray *list = imported ? record->imported : record->attempts;
  guint place = list->len;

  if (g_ptr_array_find_with_equal_func (list, replay, is_same, NULL))
    return;

  while (place > 0 && sw_dates_compare (get_date (list, place - 1), replay->date) > 0)
    place--;
  g_ptr_array_insert (list, (int) place, copy_replay (replay, NULL));

  /* Never the one just added, which a clock that was set back would make the oldest. */
  if (!imported && list->len > SW_KEPT_ATTEMPTS)
    g_ptr_array_remove_index (list, place == 0 ? 1 : 0);
}

void
sw_record_remove_attempt (SwRecord *record, const SwReplay *replay, bool imported)
{
  GPtrArray *list = imported ? record->imported : record->attempts;
  guint index;

  if (g_ptr_array_find_with_equal_func (list, replay, is_same, &index))
    g_ptr_array_remove_index (list, index);
}

static void
merge_attempts (SwRecord *record, const SwRecord *other)
{
  for (guint i = 0; i < other->attempts->len; i++)
    if (record->attempts->len < SW_KEPT_ATTEMPTS
        || sw_dates_compare (get_date (other->attempts, i), get_date (record->attempts, 0)) > 0)
      sw_record_add_attempt (record, g_ptr_array_index (other->attempts, i), false);

  for (guint i = 0; i < other->imported->len; i++)
    sw_record_add_attempt (record, g_ptr_array_index (other->imported, i), true);
}

void
sw_record_merge (SwRecord *record, const SwRecord *other)
{
  const bool shorter = keep_win (record, other->shortest);
  const bool purer = keep_win (record, other->unaided);

  record->awaits_par |= (shorter || purer) && other->awaits_par;
  record->stars = MAX (record->stars, other->stars);

  /* Both may count the same attempts, so a sum would grow with every merge. */
  record->wins = MAX (record->wins, other->wins);
  record->failures = MAX (record->failures, other->failures);
  merge_attempts (record, other);

  /* An older record's unfinished attempt has been finished or given up since. */
  if (sw_dates_compare (other->played, record->played) > 0)
    {
      sw_record_set_played (record, other->played);
      if (sw_record_get_unfinished (record) == NULL)
        sw_record_set_unfinished (record, sw_record_get_unfinished (other));
    }
}

static bool
is_same_help (SwHelp a, SwHelp b)
{
  return a.undos == b.undos && a.hints == b.hints;
}

bool
sw_attempts_are_same (const SwReplay *a, const SwReplay *b)
{
  return sw_dates_compare (a->date, b->date) == 0 && strcmp (a->moves, b->moves) == 0
         && is_same_help (a->help, b->help);
}

bool
sw_attempt_is_win (const SwReplay *replay)
{
  SwState state;

  sw_replay_seek (replay, -1, &state);
  return state.apples == 0;
}

bool
sw_saved_attempts_equal (const SwSavedAttempt *a, const SwSavedAttempt *b)
{
  if (a == NULL || b == NULL)
    return a == b;

  /* A place is added to `hinted` exactly when a hint is counted. */
  return a->limit == b->limit && a->cursor == b->cursor && is_same_help (a->help, b->help)
         && strcmp (a->moves, b->moves) == 0;
}

int
sw_dates_compare (GDateTime *a, GDateTime *b)
{
  if (a == NULL || b == NULL)
    return (a != NULL) - (b != NULL);

  return g_date_time_compare (a, b);
}
