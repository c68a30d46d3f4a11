/* What the store has to tell the player. Any thread may report; what is reported close together is
 * told in one notice for each kind, on the main thread. */
#pragma once

#include "model/services.h"

typedef enum
{
  SW_TROUBLE_SET_ASIDE,  /* the detail is the file's new path */
  SW_TROUBLE_DAMAGED,    /* its path: it could not be set aside yet */
  SW_TROUBLE_NEWER,      /* its path */
  SW_TROUBLE_UNREADABLE, /* its path */
  SW_TROUBLE_NOT_SAVED,  /* the cause */
  SW_TROUBLE_OVER,       /* the folder: saving works again */
} SwTrouble;

#define SW_N_TROUBLES 6

typedef struct SwNotices SwNotices;

SwNotices *sw_notices_new (SwServices *services);
void sw_notices_report (SwNotices *self, SwTrouble trouble, const char *detail);

/* Main thread only. Nothing is told from here on, and the services may go. */
void sw_notices_close (SwNotices *self);
void sw_notices_free (SwNotices *self);
