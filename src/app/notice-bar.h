/* Notices about the player's data, along the bottom of the window. Unlike toasts they stay until
 * they are dismissed, and cover nothing. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_NOTICE_BAR (sw_notice_bar_get_type ())
G_DECLARE_FINAL_TYPE (SwNoticeBar, sw_notice_bar, SW, NOTICE_BAR, AdwBin)

/* `text` is plain. It goes below the other notices, and is never shown twice. */
void sw_notice_bar_add (SwNoticeBar *self, const char *text);
