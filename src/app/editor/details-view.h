/* The parts of a level that are not drawn: its texts, its limit, and the board as a whole. */
#pragma once

#include "model/editor/draft.h"
#include "model/editor/judge.h"

#include <adwaita.h>

#define SW_TYPE_DETAILS_VIEW (sw_details_view_get_type ())
G_DECLARE_FINAL_TYPE (SwDetailsView, sw_details_view, SW, DETAILS_VIEW, AdwBin)

GtkWidget *sw_details_view_new (SwDraft *draft, SwJudge *judge);

/* Takes in a number that has been typed but not yet confirmed. */
void sw_details_view_commit (SwDetailsView *self);

void sw_details_view_take_focus (SwDetailsView *self);
