/* Turns a press, a drag and a release into one edit of a draft, which shows each cell as it is
 * reached. Any other change to the draft ends the stroke. Main thread only. */
#pragma once

#include "model/editor/draft.h"
#include "model/editor/stroke.h"

typedef struct SwDraftPen SwDraftPen;

SwDraftPen *sw_draft_pen_new (SwDraft *draft);
void sw_draft_pen_free (SwDraftPen *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwDraftPen, sw_draft_pen_free)

bool sw_draft_pen_is_down (const SwDraftPen *self);
void sw_draft_pen_press (SwDraftPen *self, SwTool tool, SwCell cell);

/* Both do nothing unless the pen is down. */
void sw_draft_pen_drag (SwDraftPen *self, SwCell cell);
void sw_draft_pen_release (SwDraftPen *self);
