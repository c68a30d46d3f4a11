/* A game under review: its analysis, the side lines that the player has tried, and a cursor on one
 * of them. The replay itself never changes. What may be shown of it all is for review/advice.h to
 * say. Main thread only.
 *
 * Signals:
 *   "changed" (SwReviewChange)
 *   "refused" (SwDirection, SwOutcome)   a move was not made
 */
#pragma once

#include "core/replay.h"
#include "model/review/line.h"

typedef enum
{
  SW_REVIEW_MOVED,  /* the cursor, or the retry */
  SW_REVIEW_TURNED, /* that, and the cursor's line or its moves */
  SW_REVIEW_LEARNT, /* an analysis has advanced */
} SwReviewChange;

#define SW_TYPE_REVIEW (sw_review_get_type ())
G_DECLARE_FINAL_TYPE (SwReview, sw_review, SW, REVIEW, GObject)

/* Starts analysing at once. The cursor waits at the end of the game and, unless it is moved first,
 * goes to the losing move, or else the first mistake, once that is known. `level_won` is whether
 * the player has ever won the level. */
SwReview *sw_review_new (const SwReplay *replay, bool level_won);

const SwReplay *sw_review_get_replay (SwReview *self);
const SwSummary *sw_review_get_summary (SwReview *self);
SwLine *sw_review_get_game (SwReview *self);

/* Whether nothing can be spoilt any more: the level was won, in this game or another. */
bool sw_review_is_unlocked (SwReview *self);

/* Each is an SwLine, in the order they were begun. */
GListModel *sw_review_get_side_lines (SwReview *self);

/* For the searches that a player waits for, which so never queue behind those of the game. */
SwAnalyst *sw_review_get_quick_analyst (SwReview *self);

/* The cursor's line, which may be the game, and its position on it. */
SwLine *sw_review_get_line (SwReview *self);
int sw_review_get_cursor (SwReview *self);
const SwState *sw_review_get_state (SwReview *self);
bool sw_review_is_on_side_line (SwReview *self);

/* The analysis that speaks for a position of `line`: the game's own, where the line shares it. */
const SwAnalysis *sw_review_get_analysis (SwReview *self, SwLine *line, int position);

/* The limit that tried moves must keep to, and the status of the cursor's position by it. */
int sw_review_get_fair_limit (SwReview *self);
SwStatus sw_review_get_status (SwReview *self);

void sw_review_seek (SwReview *self, SwLine *line, int position);

/* Follows a line that has this move, the game first, and otherwise adds it to a side line. */
void sw_review_move (SwReview *self, SwDirection move);

/* Adds `moves` from `position` on the cursor's line in the same way, and goes to that position. */
void sw_review_add_line (SwReview *self, int position, const char *moves);
void sw_review_remove_line (SwReview *self, SwLine *line);

/* The game's next mistake from the cursor, or the one before it for -1. It is 0 if there is none.
 */
int sw_review_find_mistake (SwReview *self, int direction);

/* The game's mistake that the cursor is just after, or else just before, or 0. */
int sw_review_get_mistake (SwReview *self);

/* Goes to just before the game's `move`. The retry lasts while the cursor stays there, or one move
 * on. */
void sw_review_begin_retry (SwReview *self, int move);
void sw_review_end_retry (SwReview *self);

/* The move that is being retried, or 0. */
int sw_review_get_retry (SwReview *self);

/* Gives the solver more time for whatever it gave up on in the game. */
void sw_review_think_longer (SwReview *self);
