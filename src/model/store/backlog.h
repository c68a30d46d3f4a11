/* The changes that have not reached the disk, and the thread that applies them. A later change to a
 * name replaces an earlier one. Any thread may look into it; one thread adds and flushes. */
#pragma once

#include "model/store.h"

typedef struct SwBacklog SwBacklog;

typedef enum
{
  SW_APPLIED,
  SW_APPLY_FAILED,  /* it is tried again later */
  SW_APPLY_REFUSED, /* it is only remembered */
} SwApplyResult;

/* Both are called on the backlog's thread. */
typedef struct
{
  /* A NULL `text` asks for the file to be removed. */
  SwApplyResult (*apply) (const char *name, const char *text, gpointer data);

  /* Nothing is left to apply, or to try again. */
  void (*emptied) (gpointer data);
} SwBacklogHandlers;

SwBacklog *sw_backlog_new (const SwBacklogHandlers *handlers, gpointer data);
void sw_backlog_free (SwBacklog *self);

/* A NULL `writer` removes the file. */
void sw_backlog_add (SwBacklog *self, const char *name, SwStoreWriter writer, gpointer data,
                     GDestroyNotify free_data);

/* Whether a change to `name` waits. If so `text`, which may be NULL, gets its text, or NULL for a
 * removal. */
bool sw_backlog_find (SwBacklog *self, const char *name, char **text);

/* Sorts the waiting names that start with `prefix` into two sets. */
void sw_backlog_list (SwBacklog *self, const char *prefix, GHashTable *added, GHashTable *removed);

/* Tries each change now, and returns whether none failed. */
bool sw_backlog_flush (SwBacklog *self);
