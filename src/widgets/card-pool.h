/* The cards of a grid: a few children of one widget, each bound to a position or spare. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  GtkWidget *(*make) (gpointer data);
  void (*bind) (gpointer data, GtkWidget *card, int position);
  gpointer data;
} SwCardSource;

typedef struct SwCardPool SwCardPool;

SwCardPool *sw_card_pool_new (GtkWidget *parent, SwCardSource source);

/* Unparents the cards. */
void sw_card_pool_free (SwCardPool *self);

/* The card at `position`, which is bound first if there is none. */
GtkWidget *sw_card_pool_ensure (SwCardPool *self, int position);

/* Negative for a spare card. */
int sw_card_pool_get_position (SwCardPool *self, GtkWidget *card);

/* Binds the positions from `first` up to `end`, and makes spares of all others but `pinned` and the
 * card with the focus. */
void sw_card_pool_keep_range (SwCardPool *self, int first, int end, int pinned);

/* Binds each card afresh, and makes spares of those from `count` on. */
void sw_card_pool_rebind (SwCardPool *self, int count);
