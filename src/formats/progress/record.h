/* All that a player has done on one board. Reference counted, and `const` once shared: to change a
 * record, change a copy. */
#pragma once

#include "core/attempt.h"
#include "core/replay.h"

#define SW_KEPT_ATTEMPTS 20

typedef struct
{
  const SwLevel *level; /* with the texts and the limit that it was last played with */
  SwFingerprint board;
  GDateTime *played; /* may be NULL */
  int wins;
  int failures;

  /* Whatever par turns out to be, one of these two wins earns the most stars. Each may be NULL, and
   * they may be the same. */
  const SwReplay *shortest;
  const SwReplay *unaided; /* the shortest with too little help to cap its stars */
  int stars;
  bool awaits_par; /* a win was made before par was known, so `stars` may be too few */

  SwSavedAttempt unfinished; /* owned here; its `moves` are NULL when there is none */

  /* Of const SwReplay, the oldest first. */
  GPtrArray *attempts; /* the player's latest */
  GPtrArray *imported; /* from replay files: they set no record, and play never pushes them out */
} SwRecord;

SwRecord *sw_record_new (const SwLevel *level);
SwRecord *sw_record_copy (const SwRecord *record);
const SwRecord *sw_record_ref (const SwRecord *record);
void sw_record_unref (const SwRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwRecord, sw_record_unref)

/* For `g_autoptr (SwSharedRecord)`: a reference to a record that may no longer change. */
typedef const SwRecord SwSharedRecord;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSharedRecord, sw_record_unref)

/* The fewest steps, or 0 if the board was never won. */
int sw_record_get_best_steps (const SwRecord *record);

/* NULL when there is none. */
const SwSavedAttempt *sw_record_get_unfinished (const SwRecord *record);

/* Whether the replay is one of the two wins that are kept for ever. */
bool sw_record_is_best (const SwRecord *record, const SwReplay *replay);

/* Whether it is among those, the attempts or the imported replays. */
bool sw_record_has_attempt (const SwRecord *record, const SwReplay *replay);

/* `level` is the same board. */
void sw_record_set_level (SwRecord *record, const SwLevel *level);
void sw_record_set_played (SwRecord *record, GDateTime *date);

/* Copies `saved`, which may be NULL. */
void sw_record_set_unfinished (SwRecord *record, const SwSavedAttempt *saved);

/* Keeps the replay if it is a better win. It then awaits par. */
void sw_record_offer_win (SwRecord *record, const SwReplay *replay);

/* Raises the stars to what the wins earn, unless par is pending. Returns whether anything changed.
 */
bool sw_record_rate (SwRecord *record, SwPar par);

/* Puts the replay in its place by date, unless it is there already. */
void sw_record_add_attempt (SwRecord *record, const SwReplay *replay, bool imported);
void sw_record_remove_attempt (SwRecord *record, const SwReplay *replay, bool imported);

/* Takes whatever is better in `other`, a record of the same board. Doing so twice changes nothing.
 */
void sw_record_merge (SwRecord *record, const SwRecord *other);

bool sw_attempts_are_same (const SwReplay *a, const SwReplay *b);
bool sw_attempt_is_win (const SwReplay *replay);

/* Either may be NULL. */
bool sw_saved_attempts_equal (const SwSavedAttempt *a, const SwSavedAttempt *b);

/* As strcmp() does. A missing date is the earliest. */
int sw_dates_compare (GDateTime *a, GDateTime *b);
