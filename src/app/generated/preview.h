/* What a generation has come to: its progress with Cancel, the board it found, or why it found
 * none. It also gives its page the actions "puzzle.play" and "puzzle.edit". */
#pragma once

#include "model/generated/generation.h"

#include <adwaita.h>

#define SW_TYPE_PUZZLE_PREVIEW (sw_puzzle_preview_get_type ())
G_DECLARE_FINAL_TYPE (SwPuzzlePreview, sw_puzzle_preview, SW, PUZZLE_PREVIEW, AdwBin)

/* The preview owns it. */
SwGeneration *sw_puzzle_preview_get_generation (SwPuzzlePreview *self);

/* Call it once. `generate` is called with the page for "puzzle.generate". */
void sw_puzzle_preview_attach (SwPuzzlePreview *self, GtkWidget *page, GCallback generate);
