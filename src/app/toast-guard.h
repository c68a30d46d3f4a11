/* libadwaita 1.2 frees a toast that is dismissed while it is still sliding in, and crashes when
 * that slide ends. Three quick toasts, or Escape straight after one, are enough. */
#pragma once

#include <adwaita.h>

/* Puts off any dismissal until the toast has come to rest. Call it before the toast, which must
 * have a custom title, is added to an overlay. */
void sw_toast_guard (AdwToast *toast);
