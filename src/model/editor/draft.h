/* A level being edited: its history, its text, and the place in a pack that it is saved to. Main
 * thread only.
 *
 * Each step of the history is a whole level, so undo cannot go wrong whatever the edit was. A step
 * that was typed also keeps its text, and with a fault in that text the level is the last good one.
 * Such a text is work that the level does not hold, so it outlasts other edits until it is fixed or
 * discarded.
 *
 * "changed" is emitted after anything that a getter shows has changed.
 */
#pragma once

#include "formats/level-json.h"
#include "model/editor/changes.h"

#include <glib-object.h>

/* Far more than the largest level takes, and little enough to read between two key presses. */
#define SW_MAX_DRAFT_TEXT_BYTES (256 << 10)

/* Edits of one run that follow each other are undone together. */
typedef enum
{
  SW_RUN_NONE,
  SW_RUN_STROKE,
  SW_RUN_TEXT,
  SW_RUN_LIMIT,
  SW_RUN_FIELD, /* plus the SwField */
} SwRun;

/* Where a draft is saved to. */
typedef struct
{
  const char *pack;     /* the name of an SwPackEntry, or NULL */
  int index;            /* where the level was last seen in it */
  const SwLevel *level; /* as it is there, or NULL if it has not been saved yet */
} SwOrigin;

#define SW_TYPE_DRAFT (sw_draft_get_type ())
G_DECLARE_FINAL_TYPE (SwDraft, sw_draft, SW, DRAFT, GObject)

SwDraft *sw_draft_new (const SwLevel *level);

const SwLevel *sw_draft_get_level (SwDraft *self);

/* Takes over `level`. An edit that changes nothing leaves no step. */
void sw_draft_edit (SwDraft *self, SwLevel *level, SwRun run);
void sw_draft_end_run (SwDraft *self);

/* Takes whatever a level file may hold, a bare map included. */
void sw_draft_type (SwDraft *self, const char *text);

/* The same as one edit, except that a text with a fault changes nothing. */
bool sw_draft_replace (SwDraft *self, const char *text, GError **error);

/* The text as it was typed, or NULL when another edit has replaced it. */
const char *sw_draft_get_typed (SwDraft *self);

/* An edit like any other, so it can be undone. */
void sw_draft_discard_typed (SwDraft *self);

/* What is wrong with the typed text, and the first warning about it. Each may be NULL. */
const GError *sw_draft_get_fault (SwDraft *self);
const char *sw_draft_get_warning (SwDraft *self);

bool sw_draft_can_undo (SwDraft *self);
bool sw_draft_can_redo (SwDraft *self);
void sw_draft_undo (SwDraft *self);
void sw_draft_redo (SwDraft *self);

const SwOrigin *sw_draft_get_origin (SwDraft *self);

/* Copies `origin`. */
void sw_draft_set_origin (SwDraft *self, const SwOrigin *origin);

/* Whether it holds work that is nowhere else: it differs from its level in the pack, or, with none,
 * from what it began as. */
bool sw_draft_is_modified (SwDraft *self);

/* For a draft that began in an earlier run of the game, whose beginning is not known. */
void sw_draft_forget_beginning (SwDraft *self);
