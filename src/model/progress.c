#include "model/progress.h"

#include "model/pars.h"
#include "model/progress/bookmark.h"
#include "model/progress/files.h"
#include "model/progress/recorder.h"

/* What is known about one board. */
typedef struct
{
  SwFingerprint board;
  const SwRecord *record; /* NULL if it was never played */
  bool whole;             /* its attempts have been read too */
} Entry;

struct _SwProgress
{
  SwService parent_instance;

  SwStore *store;
  SwPars *pars;
  SwBookmark *bookmark;
  GHashTable *entries; /* by the text of the fingerprint */
  GPtrArray *unrated;  /* the const SwLevel of records whose par is yet to be asked for */
  guint rate_idle;
};

G_DEFINE_FINAL_TYPE (SwProgress, sw_progress, SW_TYPE_SERVICE)

static guint changed_signal;
static guint attempts_changed_signal;

static void
free_entry (gpointer entry)
{
  g_clear_pointer (&((Entry *) entry)->record, sw_record_unref);
  g_free (entry);
}

static void
sw_progress_start (SwService *service, SwServices *services)
{
  SwProgress *self = SW_PROGRESS (service);

  self->store = g_object_ref (sw_services_get (services, SW_TYPE_STORE));
  self->pars = g_object_ref (sw_services_get (services, SW_TYPE_PARS));
  self->bookmark = g_object_ref (sw_services_get (services, SW_TYPE_BOOKMARK));
}

static void
sw_progress_dispose (GObject *object)
{
  SwProgress *self = SW_PROGRESS (object);

  g_clear_handle_id (&self->rate_idle, g_source_remove);
  sw_pars_cancel (self->pars, self);

  G_OBJECT_CLASS (sw_progress_parent_class)->dispose (object);
}

static void
sw_progress_finalize (GObject *object)
{
  SwProgress *self = SW_PROGRESS (object);

  g_hash_table_unref (self->entries);
  g_ptr_array_unref (self->unrated);
  g_object_unref (self->bookmark);
  g_object_unref (self->pars);
  g_object_unref (self->store);

  G_OBJECT_CLASS (sw_progress_parent_class)->finalize (object);
}

static void
sw_progress_class_init (SwProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_progress_dispose;
  G_OBJECT_CLASS (klass)->finalize = sw_progress_finalize;
  SW_SERVICE_CLASS (klass)->start = sw_progress_start;

  changed_signal = g_signal_new ("changed", SW_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  attempts_changed_signal = g_signal_new ("attempts-changed", SW_TYPE_PROGRESS, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("imported", SW_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
sw_progress_init (SwProgress *self)
{
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_entry);
  self->unrated = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_level_unref);
}

static void
on_facts_found (gpointer self, const SwLevel *level, const SwLevelFacts *facts)
{
  sw_progress_rate (self, level, facts->par);
}

/* Apart from the call that found the records, since an answer that is known comes at once and would
 * replace the very record that is being returned. */
static gboolean
ask_for_pars (gpointer data)
{
  SwProgress *self = data;

  for (guint i = 0; i < self->unrated->len; i++)
    sw_pars_request (self->pars, g_ptr_array_index (self->unrated, i), on_facts_found, self);

  g_ptr_array_set_size (self->unrated, 0);
  self->rate_idle = 0;
  return G_SOURCE_REMOVE;
}

static Entry *
get_entry (SwProgress *self, const SwFingerprint *board)
{
  return g_hash_table_lookup (self->entries, board->text);
}

static void
set_entry (SwProgress *self, const SwFingerprint *board, const SwRecord *record, bool whole)
{
  const Entry *earlier = get_entry (self, board);
  const bool awaited = earlier != NULL && earlier->record != NULL && earlier->record->awaits_par;
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ *board, record != NULL ? sw_record_ref (record) : NULL, whole || !record };
  g_hash_table_replace (self->entries, entry->board.text, entry);

  if (record != NULL && record->awaits_par && !awaited && sw_service_get_services (self) != NULL)
    {
      g_ptr_array_add (self->unrated, (gpointer) sw_level_ref (record->level));
      if (self->rate_idle == 0)
        self->rate_idle = g_idle_add (ask_for_pars, self);
    }
}

static void
take_reading (SwProgress *self, const SwRecordReading *reading)
{
  set_entry (self, &reading->board, reading->record, reading->whole);
  if (reading->mended)
    sw_record_files_save (self->store, reading->record, SW_RECORD_WHOLE);
}

static bool
is_loaded (SwProgress *self, const SwFingerprint *board, bool whole)
{
  const Entry *entry = get_entry (self, board);

  return entry != NULL && (entry->whole || !whole);
}

static const SwRecord *
find (SwProgress *self, const SwFingerprint *board, bool whole)
{
  if (!is_loaded (self, board, whole))
    {
      g_auto (SwRecordReading) reading = sw_record_files_load (self->store, board, whole);

      take_reading (self, &reading);
    }

  return get_entry (self, board)->record;
}

const SwRecord *
sw_progress_find (SwProgress *self, const SwFingerprint *board)
{
  return find (self, board, false);
}

const SwRecord *
sw_progress_find_whole (SwProgress *self, const SwFingerprint *board)
{
  return find (self, board, true);
}

const SwRecord *
sw_progress_get_record (SwProgress *self, const SwLevel *level)
{
  const SwFingerprint board = sw_level_fingerprint (level);

  return sw_progress_find (self, &board);
}

const SwReplay *
sw_progress_get_best (SwProgress *self, const SwLevel *level)
{
  const SwRecord *record = sw_progress_get_record (self, level);

  return record != NULL ? record->shortest : NULL;
}

bool
sw_progress_has_won (SwProgress *self, const SwLevel *level)
{
  return sw_progress_get_best (self, level) != NULL;
}

const SwRecord *
sw_progress_peek (SwProgress *self, const SwFingerprint *board)
{
  const Entry *entry = get_entry (self, board);

  return entry != NULL ? entry->record : NULL;
}

bool
sw_progress_is_blank (SwProgress *self)
{
  if (sw_bookmark_get (self->bookmark) != NULL)
    return false;

  g_autoptr (GArray) boards = sw_record_files_list (self->store);

  return boards->len == 0;
}

void
sw_progress_load_async (SwProgress *self, GArray *boards, bool with_attempts,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  GArray *missing = boards != NULL ? g_array_new (FALSE, FALSE, sizeof (SwFingerprint)) : NULL;

  for (guint i = 0; boards != NULL && i < boards->len; i++)
    if (!is_loaded (self, &g_array_index (boards, SwFingerprint, i), with_attempts))
      g_array_append_val (missing, g_array_index (boards, SwFingerprint, i));

  sw_record_files_load_in_thread (self->store, missing, with_attempts, task);
}

bool
sw_progress_load_finish (SwProgress *self, GAsyncResult *result)
{
  const GArray *readings = sw_record_files_get_readings (G_TASK (result));

  /* Every change leaves a whole entry, so what the worker read too early is passed over. */
  for (guint i = 0; i < readings->len; i++)
    {
      const SwRecordReading *reading = &g_array_index (readings, SwRecordReading, i);

      if (!is_loaded (self, &reading->board, reading->whole))
        take_reading (self, reading);
    }

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

GPtrArray *
sw_progress_dup_loaded (SwProgress *self)
{
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_record_unref);
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    if (((const Entry *) value)->record != NULL)
      g_ptr_array_add (records, (gpointer) sw_record_ref (((const Entry *) value)->record));

  return records;
}

SwRecord *
sw_progress_edit (SwProgress *self, const SwLevel *level)
{
  const SwFingerprint board = sw_level_fingerprint (level);
  const SwRecord *record = sw_progress_find_whole (self, &board);

  return record != NULL ? sw_record_copy (record) : sw_record_new (level);
}

static void
announce (SwProgress *self, const SwFingerprint *board, bool attempts_changed)
{
  g_signal_emit (self, changed_signal, 0, board);
  if (attempts_changed)
    g_signal_emit (self, attempts_changed_signal, 0, board);
}

static void
keep (SwProgress *self, const SwRecord *record, bool attempts_changed)
{
  set_entry (self, &record->board, record, true);
  sw_record_files_save (self->store, record,
                        attempts_changed ? SW_RECORD_WHOLE : SW_RECORD_UNFINISHED);
}

void
sw_progress_commit (SwProgress *self, const SwRecord *record, bool attempts_changed)
{
  keep (self, record, attempts_changed);
  announce (self, &record->board, attempts_changed);
}

void
sw_progress_rate (SwProgress *self, const SwLevel *level, SwPar par)
{
  if (!sw_progress_has_won (self, level))
    return;

  g_autoptr (SwRecord) record = sw_progress_edit (self, level);

  if (sw_record_rate (record, par))
    sw_progress_commit (self, record, true);
}

void
sw_progress_merge (SwProgress *self, const GPtrArray *records)
{
  for (guint i = 0; i < records->len; i++)
    {
      const SwRecord *other = g_ptr_array_index (records, i);
      const SwRecord *own = sw_progress_find_whole (self, &other->board);
      g_autoptr (SwRecord) merged = own != NULL ? sw_record_copy (own) : NULL;

      if (merged != NULL)
        sw_record_merge (merged, other);
      keep (self, merged != NULL ? merged : other, true);
    }

  announce (self, NULL, true);
}

void
sw_progress_reset (SwProgress *self, const GArray *boards)
{
  g_autoptr (GArray) all = boards == NULL ? sw_record_files_list (self->store) : NULL;

  if (boards == NULL)
    {
      boards = all;
      sw_bookmark_set (self->bookmark, NULL);
    }

  for (guint i = 0; i < boards->len; i++)
    {
      const SwFingerprint *board = &g_array_index (boards, SwFingerprint, i);

      set_entry (self, board, NULL, true);
      sw_record_files_remove (self->store, board);
    }

  announce (self, NULL, true);
}

void
sw_progress_attach (SwProgress *self, SwGame *game, SwPlaylist *playlist)
{
  sw_recorder_attach (self, self->bookmark, game, playlist);
}
