/* Keyboard shortcuts from one table, so that those that work and those that are listed agree. */
#pragma once

#include "app/shortcuts.h"

/* A table ends in an empty one. */
typedef struct
{
  const char *accelerator;
  const char *action;
  const char *title;  /* not translated yet */
  const char *target; /* the action's string parameter, if it has one */
} SwBinding;

void sw_bindings_install (const SwBinding *bindings, GtkWidgetClass *page_class);
void sw_bindings_list (const SwBinding *bindings, SwShortcuts *shortcuts);
