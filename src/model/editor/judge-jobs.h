/* The searches of the judge, each on a worker. Only the judge includes this. */
#pragma once

#include "model/editor/judge.h"

/* What is known about one level. A job makes it, and then it never changes. */
typedef struct
{
  SwSolution *solution;
  GPtrArray *findings;
  SwRating *rating;
} SwRuling;

/* A job takes references to what it needs of this. */
typedef struct
{
  const SwLevel *level;
  const SwPack *pack;
  int own_index;
} SwCase;

void sw_ruling_free (SwRuling *ruling);

/* Each callback gets a GTask whose pointer is an SwRuling, or NULL when it was cancelled. */
void sw_ruling_solve_async (const SwCase *subject, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
void sw_ruling_study_async (const SwCase *subject, const SwSolution *solution,
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* Here the pointer is an SwSuggestions. */
void sw_suggestions_find_async (const SwCase *subject, SwAim aim, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data);
