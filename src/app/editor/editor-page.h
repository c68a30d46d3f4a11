/* The level editor. Its subject is one of:
 *
 *   NULL          the draft that was worked on last
 *   SwPlaylist    its level: in place in one of the player's packs, and otherwise as a copy
 *   SwPackEntry   a new level for that pack of the player's
 *   SwDraft       that draft
 */
#pragma once

#include "app/page.h"

#define SW_TYPE_EDITOR_PAGE (sw_editor_page_get_type ())
GType sw_editor_page_get_type (void);
