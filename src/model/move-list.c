#include "model/move-list.h"

struct _SwMoveItem
{
  GObject parent_instance;

  SwListedMove move;
};

G_DEFINE_FINAL_TYPE (SwMoveItem, sw_move_item, G_TYPE_OBJECT)

static void
sw_move_item_class_init (SwMoveItemClass *klass)
{
}

static void
sw_move_item_init (SwMoveItem *self)
{
}

const SwListedMove *
sw_move_item_get_move (SwMoveItem *self)
{
  return &self->move;
}

struct _SwMoveList
{
  GObject parent_instance;

  GPtrArray *items;
  int cursor;

  SwMoveAnnotator annotator;
  gpointer annotator_data;
};

static void sw_move_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SwMoveList, sw_move_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, sw_move_list_model_init))

static GParamSpec *cursor_property;
static guint notes_changed_signal;

static GType
sw_move_list_get_item_type (GListModel *model)
{
  return SW_TYPE_MOVE_ITEM;
}

static guint
sw_move_list_get_n_items (GListModel *model)
{
  return SW_MOVE_LIST (model)->items->len;
}

static gpointer
sw_move_list_get_item (GListModel *model, guint position)
{
  const GPtrArray *items = SW_MOVE_LIST (model)->items;

  return position < items->len ? g_object_ref (g_ptr_array_index (items, position)) : NULL;
}

static void
sw_move_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = sw_move_list_get_item_type;
  iface->get_n_items = sw_move_list_get_n_items;
  iface->get_item = sw_move_list_get_item;
}

static void
sw_move_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, SW_MOVE_LIST (object)->cursor);
}

static void
sw_move_list_finalize (GObject *object)
{
  g_ptr_array_unref (SW_MOVE_LIST (object)->items);
  g_clear_object (&SW_MOVE_LIST (object)->annotator_data);

  G_OBJECT_CLASS (sw_move_list_parent_class)->finalize (object);
}

static void
sw_move_list_class_init (SwMoveListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sw_move_list_get_property;
  object_class->finalize = sw_move_list_finalize;

  cursor_property = g_param_spec_int ("cursor", NULL, NULL, 0, G_MAXINT, 0,
                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, cursor_property);
  notes_changed_signal = g_signal_new ("notes-changed", SW_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
append (SwMoveList *self, SwListedMove move)
{
  SwMoveItem *item = g_object_new (SW_TYPE_MOVE_ITEM, NULL);

  item->move = move;
  g_ptr_array_add (self->items, item);
}

static void
sw_move_list_init (SwMoveList *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  append (self, (SwListedMove){ 0 });
}

SwMoveList *
sw_move_list_new (void)
{
  return g_object_new (SW_TYPE_MOVE_LIST, NULL);
}

static bool
is_listed (SwMoveList *self, SwListedMove move)
{
  if ((guint) move.index >= self->items->len)
    return false;

  const SwMoveItem *item = g_ptr_array_index (self->items, move.index);

  return item->move.direction == move.direction && item->move.outcome == move.outcome;
}

void
sw_move_list_set_moves (SwMoveList *self, const SwLevel *level, const char *moves)
{
  const int n_before = (int) self->items->len;
  int n_kept = 1;
  int count = 1;
  SwState state;

  sw_rules_start (level, &state);
  for (; moves[count - 1] != '\0'; count++)
    {
      const SwDirection direction = sw_direction_of_move (moves[count - 1]);
      const SwListedMove move = { count, direction,
                                  sw_rules_step (level, &state, direction, &state) };

      if (is_listed (self, move))
        n_kept++;
      else
        {
          g_ptr_array_set_size (self->items, count);
          append (self, move);
        }
    }
  g_ptr_array_set_size (self->items, count);

  if (n_kept < MAX (count, n_before))
    g_list_model_items_changed (G_LIST_MODEL (self), (guint) n_kept, (guint) (n_before - n_kept),
                                (guint) (count - n_kept));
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
  g_object_notify_by_pspec (G_OBJECT (self), cursor_property);
}

void
sw_move_list_set_annotator (SwMoveList *self, SwMoveAnnotator annotator, gpointer data)
{
  self->annotator = annotator;
  g_set_object (&self->annotator_data, data);
  sw_move_list_refresh_notes (self);
}

void
sw_move_list_refresh_notes (SwMoveList *self)
{
  g_signal_emit (self, notes_changed_signal, 0);
}

bool
sw_move_list_get_note (SwMoveList *self, int move, SwMoveNote *note)
{
  if (self->annotator == NULL)
    return false;

  *note = self->annotator (self->annotator_data, move);
  return true;
}
