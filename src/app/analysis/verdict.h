/* What the analysis page says about the cursor's position, and what it offers with it. */
#pragma once

#include "model/review/advice.h"
#include "widgets/offer.h"

#define SW_VERDICT_N_OFFERS 2

typedef struct
{
  SwGrade grade; /* for its icon and colour */
  char *title;
  char *text;                          /* may be NULL */
  SwOffer offers[SW_VERDICT_N_OFFERS]; /* the first is the suggested one */
} SwMoveVerdict;

/* `reason` is the advice's, and `suggesting` is whether the better line is being drawn. */
SwMoveVerdict sw_move_verdict_make (SwReview *review, const SwReason *reason, bool suggesting);
void sw_move_verdict_clear (SwMoveVerdict *verdict);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwMoveVerdict, sw_move_verdict_clear)
