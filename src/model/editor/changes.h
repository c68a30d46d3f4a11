/* Changes to a level as a whole. Each function leaves its argument alone and returns a new, valid
 * level, so any thread may call it. */
#pragma once

#include "core/level.h"

typedef enum
{
  SW_FIELD_TITLE,
  SW_FIELD_NOTE,
  SW_FIELD_AUTHOR,
} SwField;

#define SW_N_FIELDS 3

/* What an author starts from: a small board with a short snake and nothing else. */
SwLevel *sw_level_new_blank (void);

/* Whether both play alike: the same board and the same limit. */
bool sw_level_plays_alike (const SwLevel *a, const SwLevel *b);

/* The same, texts included. */
bool sw_level_equal (const SwLevel *a, const SwLevel *b);

const char *sw_level_get_field (const SwLevel *level, SwField field);

/* The title, or a translated stand-in. */
const char *sw_level_get_shown_title (const SwLevel *level);

/* A typed text as a file would give it back: trimmed, cut at the limit, and NULL when blank. */
char *sw_field_dup_clean (const char *text);

SwLevel *sw_level_with_field (const SwLevel *level, SwField field, const char *text);
SwLevel *sw_level_with_limit (const SwLevel *level, int limit);

/* A board that is too small stays as it is. A body that crossed an edge ends there. */
SwLevel *sw_level_with_wrap (const SwLevel *level, bool wrap);

/* Adds or takes away at the right and at the bottom. */
SwLevel *sw_level_with_size (const SwLevel *level, int cols, int rows);

/* Moves everything by one cell. What leaves the board is lost, unless the edges wrap. */
SwLevel *sw_level_slide (const SwLevel *level, SwDirection direction);

/* Without the id, and with a title that tells it from the original. */
SwLevel *sw_level_duplicate (const SwLevel *level);
