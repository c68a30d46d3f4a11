/* The live verdict on a level that keeps changing. Main thread only; the searches run on workers,
 * and whatever they find about an earlier level is dropped.
 *
 * The solution and the quick checks come first, so that par never waits for the slower checks and
 * the rating. "changed" is emitted for a new level, for each phase, and for suggestions. What a
 * getter returns is about the present level, and valid until then.
 */
#pragma once

#include "core/pack.h"
#include "design/finding.h"
#include "design/rating.h"
#include "design/suggest.h"

#include <gio/gio.h>

typedef enum
{
  SW_JUDGE_NO_APPLES, /* there is nothing to solve yet */
  SW_JUDGE_SOLVING,
  SW_JUDGE_STUDYING, /* the solution and the quick findings are in */
  SW_JUDGE_DONE,
} SwJudgePhase;

#define SW_TYPE_JUDGE (sw_judge_get_type ())
G_DECLARE_FINAL_TYPE (SwJudge, sw_judge, SW, JUDGE, GObject)

SwJudge *sw_judge_new (void);

/* `pack`, which may be NULL, is searched for the same board, leaving out the level at `own_index`.
 * A change to the texts alone starts no search. */
void sw_judge_set_level (SwJudge *self, const SwLevel *level, const SwPack *pack, int own_index);

/* Ends every search, until a level is set again. */
void sw_judge_rest (SwJudge *self);

const SwLevel *sw_judge_get_level (SwJudge *self);
SwJudgePhase sw_judge_get_phase (SwJudge *self);

/* Whether the present phase has gone on for long enough to be noticed. Until then a view keeps what
 * it shows, so that it does not flicker with each edit. "changed" is emitted for this too. */
bool sw_judge_is_slow (SwJudge *self);

SwPar sw_judge_get_par (SwJudge *self);

/* Each is NULL until it is known, and where there is none. */
const SwSolution *sw_judge_get_solution (SwJudge *self);
const SwRating *sw_judge_get_rating (SwJudge *self);

/* The SwFinding at `index`, errors first. NULL past the last. */
const SwFinding *sw_judge_get_finding (SwJudge *self, int index);

/* Looks for single edits. They last until the level changes or they are dismissed. */
void sw_judge_suggest (SwJudge *self, SwAim aim);
void sw_judge_dismiss_suggestions (SwJudge *self);
bool sw_judge_is_suggesting (SwJudge *self);
const SwSuggestions *sw_judge_get_suggestions (SwJudge *self);
