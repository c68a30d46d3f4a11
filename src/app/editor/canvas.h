/* The editor's board with its tools: it edits a draft by pointer and by keys. */
#pragma once

#include "app/editor/overlay.h"
#include "app/keys.h"
#include "model/editor/draft.h"

#include <adwaita.h>

#define SW_TYPE_EDITOR_CANVAS (sw_editor_canvas_get_type ())
G_DECLARE_FINAL_TYPE (SwEditorCanvas, sw_editor_canvas, SW, EDITOR_CANVAS, AdwBin)

/* Call it once. The judge has to hear of each change to the draft before the canvas does. */
void sw_editor_canvas_bind (SwEditorCanvas *self, SwDraft *draft, SwJudge *judge);

void sw_editor_canvas_set_overlay (SwEditorCanvas *self, SwOverlay overlay);

/* Returns whether it used the key. */
bool sw_editor_canvas_press_key (SwEditorCanvas *self, const SwKey *key);
void sw_editor_canvas_release_key (SwEditorCanvas *self, const SwKey *key);

void sw_editor_canvas_take_focus (SwEditorCanvas *self);
