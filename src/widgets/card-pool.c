#include "widgets/card-pool.h"

#include <stdbool.h>

#define UNBOUND (-1)

/* How long the cards have to lie still before they are put in order. */
#define REST_MS 250

typedef struct
{
  GtkWidget *card;
  int position;
} Slot;

struct SwCardPool
{
  GtkWidget *parent;
  SwCardSource source;
  GArray *slots;
  guint order_source;
};

static void
clear_slot (gpointer slot)
{
  gtk_widget_unparent (((Slot *) slot)->card);
}

SwCardPool *
sw_card_pool_new (GtkWidget *parent, SwCardSource source)
{
  const SwCardPool pool = { parent, source, g_array_new (FALSE, FALSE, sizeof (Slot)) };

  g_array_set_clear_func (pool.slots, clear_slot);
  return g_memdup2 (&pool, sizeof pool);
}

void
sw_card_pool_free (SwCardPool *self)
{
  g_clear_handle_id (&self->order_source, g_source_remove);
  g_array_unref (self->slots);
  g_free (self);
}

static Slot *
find_slot (SwCardPool *self, int position)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (g_array_index (self->slots, Slot, i).position == position)
      return &g_array_index (self->slots, Slot, i);

  return NULL;
}

/* Unlike hiding the card, this asks for no new layout. */
static void
set_in_use (GtkWidget *card, bool in_use)
{
  if (in_use == (bool) gtk_widget_get_child_visible (card))
    return;

  gtk_widget_set_child_visible (card, in_use);
  gtk_accessible_update_state (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_STATE_HIDDEN, !in_use, -1);
}

static int
compare_slots (gconstpointer a, gconstpointer b)
{
  return ((const Slot *) a)->position - ((const Slot *) b)->position;
}

/* A screen reader goes by the order of the children. Changing that has the whole window measured
 * again, so it waits until scrolling has stopped. */
static void
put_in_order (gpointer data)
{
  SwCardPool *self = data;
  GtkWidget *previous = NULL;

  self->order_source = 0;
  g_array_sort (self->slots, compare_slots);
  for (guint i = 0; i < self->slots->len; i++)
    {
      const Slot *slot = &g_array_index (self->slots, Slot, i);

      if (slot->position == UNBOUND)
        continue;

      if (previous != NULL)
        gtk_widget_insert_after (slot->card, self->parent, previous);
      previous = slot->card;
    }
}

GtkWidget *
sw_card_pool_ensure (SwCardPool *self, int position)
{
  Slot *slot = find_slot (self, position);

  if (slot != NULL)
    return slot->card;

  if (find_slot (self, UNBOUND) == NULL)
    {
      const Slot fresh = { self->source.make (self->source.data), UNBOUND };

      gtk_widget_set_parent (fresh.card, self->parent);
      g_array_append_val (self->slots, fresh);
    }

  slot = find_slot (self, UNBOUND);
  slot->position = position;
  self->source.bind (self->source.data, slot->card, position);
  set_in_use (slot->card, true);

  g_clear_handle_id (&self->order_source, g_source_remove);
  self->order_source = g_timeout_add_once (REST_MS, put_in_order, self);
  return slot->card;
}

int
sw_card_pool_get_position (SwCardPool *self, GtkWidget *card)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (g_array_index (self->slots, Slot, i).card == card)
      return g_array_index (self->slots, Slot, i).position;

  return UNBOUND;
}

void
sw_card_pool_keep_range (SwCardPool *self, int first, int end, int pinned)
{
  const GtkWidget *focus = gtk_widget_get_focus_child (self->parent);

  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = &g_array_index (self->slots, Slot, i);

      if (slot->position != pinned && slot->card != focus
          && (slot->position < first || slot->position >= end))
        slot->position = UNBOUND;
    }

  for (int position = first; position < end; position++)
    sw_card_pool_ensure (self, position);
  for (guint i = 0; i < self->slots->len; i++)
    if (g_array_index (self->slots, Slot, i).position == UNBOUND)
      set_in_use (g_array_index (self->slots, Slot, i).card, false);
}

void
sw_card_pool_rebind (SwCardPool *self, int count)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = &g_array_index (self->slots, Slot, i);

      if (slot->position >= count)
        slot->position = UNBOUND;
      else if (slot->position != UNBOUND)
        self->source.bind (self->source.data, slot->card, slot->position);
    }
}
