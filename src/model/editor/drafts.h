/* The service that keeps drafts. A draft is in the store from its first edit until it is saved to a
 * pack or discarded, so neither a crash nor closing the editor loses work. Main thread only.
 *
 * The service owns each draft that it returns.
 */
#pragma once

#include "model/editor/draft.h"
#include "model/library.h"

#define SW_TYPE_DRAFTS (sw_drafts_get_type ())
G_DECLARE_FINAL_TYPE (SwDrafts, sw_drafts, SW, DRAFTS, SwService)

/* A reference to each draft that holds unsaved work, the last edited first. */
GPtrArray *sw_drafts_dup_stored (SwDrafts *self);

/* The draft that was last opened or edited, or else a blank one. It passes over levels that were
 * only looked at and have since been deleted. */
SwDraft *sw_drafts_open_latest (SwDrafts *self);

/* `entry` is the player's pack that it is meant for, or NULL. */
SwDraft *sw_drafts_open_blank (SwDrafts *self, SwPackEntry *entry);

/* A level of one of the player's packs is edited in its place, with any unsaved work on it. Of any
 * other level it makes a copy. */
SwDraft *sw_drafts_open_level (SwDrafts *self, const SwPack *pack, int index);

/* The caller may keep a reference, to bring the draft back with sw_drafts_keep(). */
void sw_drafts_discard (SwDrafts *self, SwDraft *draft);

/* Makes `draft` the latest, and takes it in if it is not kept already. If its level has gone from
 * its pack, the draft is the only copy, and is stored. */
void sw_drafts_keep (SwDrafts *self, SwDraft *draft);

/* The pack that the draft is saved to. NULL when it has none, or that has been removed or is still
 * loading. */
SwPackEntry *sw_drafts_find_pack (SwDrafts *self, SwDraft *draft);

/* Where its saved level now is in that pack, or -1. */
int sw_drafts_find_index (SwDrafts *self, SwDraft *draft);

/* Replaces the draft's level if it has one in `entry`, and otherwise adds it at the end. The level
 * must have an apple. False when the pack is full. */
bool sw_drafts_save_to (SwDrafts *self, SwDraft *draft, SwPackEntry *entry);
