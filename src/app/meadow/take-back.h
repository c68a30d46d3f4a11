/* The toast that offers, for a few seconds, to go back to the saved game that a new one replaces.
 *
 * Signals:
 *   "accepted" (const SwMeadow *replaced)
 */
#pragma once

#include "arcade/meadow/meadow.h"

#include <gtk/gtk.h>

#define SW_TYPE_MEADOW_TAKE_BACK (sw_meadow_take_back_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowTakeBack, sw_meadow_take_back, SW, MEADOW_TAKE_BACK, GObject)

/* Keeps a copy of `replaced`. `widget` is any in the window. */
void sw_meadow_take_back_offer (SwMeadowTakeBack *self, GtkWidget *widget,
                                const SwMeadow *replaced);

/* Each does nothing unless the toast is up. */
void sw_meadow_take_back_accept (SwMeadowTakeBack *self);
void sw_meadow_take_back_withdraw (SwMeadowTakeBack *self);
