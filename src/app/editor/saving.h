/* The ways in which a draft leaves the editor, and the clipboard's way in. Each tells the author
 * how it went, or why the draft is not ready. */
#pragma once

#include "app/page.h"
#include "model/editor/draft.h"

/* To the draft's own pack, and where it has none as sw_saving_choose_pack() does. */
void sw_saving_save (SwPage *page, SwDraft *draft);

void sw_saving_choose_pack (SwPage *page, SwDraft *draft);
void sw_saving_choose_file (SwPage *page, SwDraft *draft);
void sw_saving_copy_map (SwPage *page, SwDraft *draft);

/* Replaces the level, as one edit. A text that is no level changes nothing. */
void sw_saving_paste (SwPage *page, SwDraft *draft);
