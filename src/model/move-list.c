#include "model/move-list.h"

struct _SwMoveList
{
  GObject parent_instance;

  const SwLevel *level;
  GString *moves;
  GArray *items;
  SwState end;
  int cursor;

  SwMoveAnnotator annotator;
  gpointer annotator_data;
};

G_DEFINE_FINAL_TYPE (SwMoveList, sw_move_list, G_TYPE_OBJECT)

static guint changed_signal;
static guint cursor_moved_signal;

static void
sw_move_list_finalize (GObject *object)
{
  SwMoveList *self = SW_MOVE_LIST (object);

  g_clear_pointer (&self->level, sw_level_unref);
  g_string_free (self->moves, TRUE);
  g_array_unref (self->items);
  g_clear_object (&self->annotator_data);

  G_OBJECT_CLASS (sw_move_list_parent_class)->finalize (object);
}

static void
sw_move_list_class_init (SwMoveListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_move_list_finalize;
  changed_signal = g_signal_new ("changed", SW_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  cursor_moved_signal = g_signal_new ("cursor-moved", SW_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_move_list_init (SwMoveList *self)
{
  self->moves = g_string_new (NULL);
  self->items = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (SwListedMove)), 1);
}

SwMoveList *
sw_move_list_new (void)
{
  return g_object_new (SW_TYPE_MOVE_LIST, NULL);
}

void
sw_move_list_set_moves (SwMoveList *self, const SwLevel *level, const char *moves)
{
  const int kept = level == self->level ? sw_moves_count_shared (self->moves->str, moves) : 0;

  if (level != self->level || kept < self->end.steps)
    {
      sw_level_ref (level);
      g_clear_pointer (&self->level, sw_level_unref);
      self->level = level;
      sw_rules_start (level, &self->end);
      sw_rules_play (level, &self->end, moves, kept, SW_NO_LIMIT);
    }

  g_string_append (g_string_truncate (self->moves, (gsize) kept), moves + kept);
  g_array_set_size (self->items, (guint) kept + 1);
  for (int i = kept; moves[i] != '\0'; i++)
    {
      const SwDirection direction = sw_direction_of_move (moves[i]);
      const SwListedMove move = { i + 1, direction,
                                  sw_rules_step (level, &self->end, direction, &self->end) };

      g_array_append_val (self->items, move);
    }

  g_signal_emit (self, changed_signal, 0);
}

int
sw_move_list_count (SwMoveList *self)
{
  return (int) self->items->len;
}

SwListedMove
sw_move_list_get (SwMoveList *self, int index)
{
  g_assert (index >= 0 && index < sw_move_list_count (self));

  SwListedMove move = g_array_index (self->items, SwListedMove, index);

  if (self->annotator != NULL)
    self->annotator (self->annotator_data, &move);

  return move;
}

int
sw_move_list_get_cursor (SwMoveList *self)
{
  return self->cursor;
}

void
sw_move_list_set_cursor (SwMoveList *self, int cursor)
{
  if (self->cursor == cursor)
    return;

  self->cursor = cursor;
  g_signal_emit (self, cursor_moved_signal, 0);
}

void
sw_move_list_set_annotator (SwMoveList *self, SwMoveAnnotator annotator, gpointer data)
{
  self->annotator = annotator;
  g_set_object (&self->annotator_data, data);
  sw_move_list_refresh_notes (self);
}

bool
sw_move_list_has_notes (SwMoveList *self)
{
  return self->annotator != NULL;
}

void
sw_move_list_refresh_notes (SwMoveList *self)
{
  g_signal_emit (self, changed_signal, 0);
}
