/* The card that sums a reviewed game up: accuracy, steps wasted, and where each star was lost. */
#pragma once

#include "model/review/review.h"

#include <adwaita.h>

#define SW_TYPE_SUMMARY_CARD (sw_summary_card_get_type ())
G_DECLARE_FINAL_TYPE (SwSummaryCard, sw_summary_card, SW, SUMMARY_CARD, AdwBin)

void sw_summary_card_show (SwSummaryCard *self, SwReview *review);
