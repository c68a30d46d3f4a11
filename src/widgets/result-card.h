/* The card over a board that says how a game ended and offers what to do next. */
#pragma once

#include "widgets/offer.h"

#include <adwaita.h>

#define SW_RESULT_N_OFFERS 4

typedef struct
{
  const char *title;
  const char *text;
  int stars; /* none are shown for 0 */

  /* The first is the suggested one, and takes the focus. The last two are quiet. */
  SwOffer offers[SW_RESULT_N_OFFERS];
} SwResult;

#define SW_TYPE_RESULT_CARD (sw_result_card_get_type ())
G_DECLARE_FINAL_TYPE (SwResultCard, sw_result_card, SW, RESULT_CARD, AdwBin)

/* Makes the card visible, or updates it where it already is. */
void sw_result_card_show (SwResultCard *self, const SwResult *result);
