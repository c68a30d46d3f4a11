/* Which of a pack's levels the browser shows. Main thread only. */
#pragma once

#include "model/progress/standing.h"

typedef enum
{
  SW_SHOW_ALL,
  SW_SHOW_UNSOLVED,
  SW_SHOW_IMPERFECT, /* those short of three stars, the unsolved included */
} SwShow;

typedef struct SwLevelFilter SwLevelFilter;

/* For the pack that `entry` holds now. It borrows both. */
SwLevelFilter *sw_level_filter_new (SwProgress *progress, SwPackEntry *entry);
void sw_level_filter_free (SwLevelFilter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwLevelFilter, sw_level_filter_free)

/* The int index of each level to show, in order. Every word of `search` has to be in a level's
 * title, whatever the letter case and accents, or be its number. */
GArray *sw_level_filter_apply (SwLevelFilter *self, const char *search, SwShow show);

/* The level's title on one line, or what stands in for one. */
char *sw_pack_dup_level_title (const SwPack *pack, int index);
