/* Make it harder, or easier: tries every single edit and offers the best few. It takes a fraction
 * of a second on a small board and gives up within a few seconds on any, so it belongs in a worker.
 * The result never changes once it is made. */
#pragma once

#include "design/difficulty.h"
#include "design/edit.h"

#define SW_MAX_SUGGESTIONS 4

typedef enum
{
  SW_AIM_HARDER,
  SW_AIM_EASIER,
} SwAim;

typedef struct
{
  SwEdit edit;
  const SwLevel
      *level; /* with the edit made; a limit of its own stays as far above par as it was */
  int par;
  SwDifficulty difficulty;
} SwSuggestion;

typedef struct
{
  /* Before any edit. A level that cannot be won has none, and any edit that lets it be won then
   * counts as making it easier. */
  SwDifficulty difficulty;

  SwSuggestion best[SW_MAX_SUGGESTIONS]; /* clear changes first, then slight ones */
  int n_best;

  int n_edits;
  int n_tried; /* fewer than `n_edits` when the search gave up on some */
} SwSuggestions;

/* `limits` may be NULL. */
SwSuggestions *sw_suggestions_new (const SwLevel *level, SwAim aim, const SwSolverLimits *limits);
void sw_suggestions_free (SwSuggestions *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSuggestions, sw_suggestions_free)
