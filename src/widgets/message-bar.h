/* One message above a board, with at most one button. It keeps its height when empty, so that the
 * board does not jump. */
#pragma once

#include "widgets/offer.h"

#include <adwaita.h>

typedef enum
{
  SW_MESSAGE_NOTE,
  SW_MESSAGE_ADVICE,
  SW_MESSAGE_WARNING,
} SwMessageKind;

#define SW_TYPE_MESSAGE_BAR (sw_message_bar_get_type ())
G_DECLARE_FINAL_TYPE (SwMessageBar, sw_message_bar, SW, MESSAGE_BAR, AdwBin)

/* `text` is plain, and NULL empties the bar. */
void sw_message_bar_show (SwMessageBar *self, SwMessageKind kind, const char *text, SwOffer offer);
