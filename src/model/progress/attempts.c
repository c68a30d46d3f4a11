#include "model/progress/attempts.h"

struct _SwKeptAttempt
{
  GObject parent_instance;

  const SwReplay *replay;
  SwFingerprint board;
  bool best;
  bool imported;
};

G_DEFINE_FINAL_TYPE (SwKeptAttempt, sw_kept_attempt, G_TYPE_OBJECT)

static void
sw_kept_attempt_finalize (GObject *object)
{
  sw_replay_unref (SW_KEPT_ATTEMPT (object)->replay);

  G_OBJECT_CLASS (sw_kept_attempt_parent_class)->finalize (object);
}

static void
sw_kept_attempt_class_init (SwKeptAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_kept_attempt_finalize;
}

static void
sw_kept_attempt_init (SwKeptAttempt *self)
{
}

const SwReplay *
sw_kept_attempt_get_replay (SwKeptAttempt *self)
{
  return self->replay;
}

bool
sw_kept_attempt_is_best (SwKeptAttempt *self)
{
  return self->best;
}

bool
sw_kept_attempt_is_imported (SwKeptAttempt *self)
{
  return self->imported;
}

static void
add_item (GPtrArray *items, const SwRecord *record, const SwReplay *replay, bool imported)
{
  SwKeptAttempt *item = g_object_new (SW_TYPE_KEPT_ATTEMPT, NULL);

  item->replay = sw_replay_ref (replay);
  item->board = record->board;
  item->best = !imported && sw_record_is_best (record, replay);
  item->imported = imported;
  g_ptr_array_add (items, item);
}

/* `record` may be NULL. */
static void
add_items (GPtrArray *items, const SwRecord *record)
{
  if (record == NULL)
    return;

  if (record->shortest != NULL)
    add_item (items, record, record->shortest, false);
  if (record->unaided != NULL && record->unaided != record->shortest)
    add_item (items, record, record->unaided, false);

  for (guint i = 0; i < record->attempts->len; i++)
    if (!sw_record_is_best (record, g_ptr_array_index (record->attempts, i)))
      add_item (items, record, g_ptr_array_index (record->attempts, i), false);
  for (guint i = 0; i < record->imported->len; i++)
    add_item (items, record, g_ptr_array_index (record->imported, i), true);
}

struct _SwAttemptList
{
  GObject parent_instance;

  SwProgress *progress;
  SwFingerprint board;  /* its text is empty for the list of all */
  GCancellable *loader; /* NULL once all is loaded */
  GPtrArray *items;
};

static void sw_attempt_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SwAttemptList, sw_attempt_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      sw_attempt_list_model_init))

enum
{
  PROP_LOADING = 1,
};

static GType
sw_attempt_list_get_item_type (GListModel *model)
{
  return SW_TYPE_KEPT_ATTEMPT;
}

static guint
sw_attempt_list_get_n_items (GListModel *model)
{
  return SW_ATTEMPT_LIST (model)->items->len;
}

static gpointer
sw_attempt_list_get_item (GListModel *model, guint position)
{
  const GPtrArray *items = SW_ATTEMPT_LIST (model)->items;

  return position < items->len ? g_object_ref (g_ptr_array_index (items, position)) : NULL;
}

static void
sw_attempt_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = sw_attempt_list_get_item_type;
  iface->get_n_items = sw_attempt_list_get_n_items;
  iface->get_item = sw_attempt_list_get_item;
}

static void
sw_attempt_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, sw_attempt_list_is_loading (SW_ATTEMPT_LIST (object)));
}

static void
sw_attempt_list_finalize (GObject *object)
{
  SwAttemptList *self = SW_ATTEMPT_LIST (object);

  g_cancellable_cancel (self->loader);
  g_clear_object (&self->loader);
  g_ptr_array_unref (self->items);
  g_object_unref (self->progress);

  G_OBJECT_CLASS (sw_attempt_list_parent_class)->finalize (object);
}

static void
sw_attempt_list_class_init (SwAttemptListClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = sw_attempt_list_get_property;
  G_OBJECT_CLASS (klass)->finalize = sw_attempt_list_finalize;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_LOADING,
      g_param_spec_boolean ("loading", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
sw_attempt_list_init (SwAttemptList *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return sw_dates_compare ((*(SwKeptAttempt *const *) b)->replay->date,
                           (*(SwKeptAttempt *const *) a)->replay->date);
}

static bool
show_the_same (const SwKeptAttempt *a, const SwKeptAttempt *b)
{
  return a->replay == b->replay && a->best == b->best;
}

/* Announces only the stretch that differs, so that a view keeps its place and its focus. */
static void
set_items (SwAttemptList *self, GPtrArray *items)
{
  g_autoptr (GPtrArray) old = self->items;
  const guint common = MIN (old->len, items->len);
  guint head = 0;
  guint tail = 0;

  g_ptr_array_sort (items, compare_latest_first);
  for (; head < common && show_the_same (old->pdata[head], items->pdata[head]); head++)
    g_set_object (&items->pdata[head], old->pdata[head]);
  for (; head + tail < common
         && show_the_same (old->pdata[old->len - 1 - tail], items->pdata[items->len - 1 - tail]);
       tail++)
    g_set_object (&items->pdata[items->len - 1 - tail], old->pdata[old->len - 1 - tail]);

  self->items = items;
  if (head + tail < MAX (old->len, items->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                items->len - head - tail);
}

static void
refresh_board (SwAttemptList *self, const SwFingerprint *board)
{
  GPtrArray *items = g_ptr_array_new_full (self->items->len, g_object_unref);

  for (guint i = 0; i < self->items->len; i++)
    {
      SwKeptAttempt *item = g_ptr_array_index (self->items, i);

      if (!g_str_equal (item->board.text, board->text))
        g_ptr_array_add (items, g_object_ref (item));
    }

  add_items (items, sw_progress_find_whole (self->progress, board));
  set_items (self, items);
}

static void
refresh_all (SwAttemptList *self)
{
  g_autoptr (GPtrArray) records = sw_progress_dup_loaded (self->progress);
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < records->len; i++)
    add_items (items, g_ptr_array_index (records, i));
  set_items (self, items);
}

static void
on_attempts_changed (SwAttemptList *self, const SwFingerprint *board)
{
  if (self->board.text[0] != '\0')
    refresh_board (self, &self->board);
  else if (board != NULL)
    refresh_board (self, board);
  else
    refresh_all (self);
}

static void
on_loaded (GObject *progress, GAsyncResult *result, gpointer data)
{
  if (!sw_progress_load_finish (SW_PROGRESS (progress), result))
    return;

  SwAttemptList *self = data;

  g_clear_object (&self->loader);
  refresh_all (self);
  g_object_notify (G_OBJECT (self), "loading");
}

SwAttemptList *
sw_attempt_list_new (SwProgress *progress, const SwLevel *level)
{
  SwAttemptList *self = g_object_new (SW_TYPE_ATTEMPT_LIST, NULL);

  self->progress = g_object_ref (progress);
  g_signal_connect_object (progress, "attempts-changed", G_CALLBACK (on_attempts_changed), self,
                           G_CONNECT_SWAPPED);

  if (level != NULL)
    {
      self->board = sw_level_fingerprint (level);
      refresh_board (self, &self->board);
    }
  else
    {
      self->loader = g_cancellable_new ();
      sw_progress_load_async (progress, NULL, true, self->loader, on_loaded, self);
    }

  return self;
}

bool
sw_attempt_list_is_loading (SwAttemptList *self)
{
  return self->loader != NULL;
}

void
sw_progress_delete_attempt (SwProgress *progress, SwKeptAttempt *attempt)
{
  g_autoptr (SwRecord) record = sw_progress_edit (progress, attempt->replay->level);

  sw_record_remove_attempt (record, attempt->replay, attempt->imported);
  sw_progress_commit (progress, record, true);
}

void
sw_progress_restore_attempt (SwProgress *progress, SwKeptAttempt *attempt)
{
  g_autoptr (SwRecord) record = sw_progress_edit (progress, attempt->replay->level);

  sw_record_add_attempt (record, attempt->replay, attempt->imported);
  sw_progress_commit (progress, record, true);
}

bool
sw_progress_import_replay (SwProgress *progress, const SwReplay *replay)
{
  g_autoptr (SwRecord) record = sw_progress_edit (progress, replay->level);

  if (sw_record_has_attempt (record, replay))
    return false;

  sw_record_add_attempt (record, replay, true);
  sw_progress_commit (progress, record, true);
  return true;
}
