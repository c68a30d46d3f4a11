/* The popover that lists the author's drafts and packs, and starts new ones.
 *
 * "draft-chosen" (SwDraft *) asks its page to switch to another draft.
 */
#pragma once

#include "model/editor/drafts.h"

#include <gtk/gtk.h>

#define SW_TYPE_DRAFTS_POPOVER (sw_drafts_popover_get_type ())
G_DECLARE_FINAL_TYPE (SwDraftsPopover, sw_drafts_popover, SW, DRAFTS_POPOVER, GtkPopover)

/* Call it once. `current` is the draft that is being edited. */
void sw_drafts_popover_bind (SwDraftsPopover *self, SwServices *services, SwDraft *current);
