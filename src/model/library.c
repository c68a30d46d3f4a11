#include "model/library.h"

#include "model/campaign.h"
#include "model/store.h"

#include <string.h>

#define FOLDER "packs"

struct _SwLibrary
{
  SwService parent_instance;

  SwStore *store;
  GListStore *shipped; /* read on first use */
  GListStore *own;

  GStrv names;     /* of the files that the loader reads */
  GThread *loader; /* NULL once it has been joined */
  GSource *arrival;
  GQueue waiters;
};

G_DEFINE_FINAL_TYPE (SwLibrary, sw_library, SW_TYPE_SERVICE)

static guint loaded_signal;

typedef struct
{
  void (*callback) (SwLibrary *self, gpointer subject);
  gpointer subject;
  GDestroyNotify free_subject;
} Waiter;

static bool
read_pack (SwJsonValue root, gpointer stored, GError **error)
{
  return sw_stored_pack_read_json (root, stored, error);
}

static gpointer
load_own (gpointer data)
{
  const SwLibrary *self = data;
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; self->names[i] != NULL; i++)
    {
      SwStoredPack stored = { 0 };

      if (sw_store_load_levels (self->store, self->names[i], read_pack, &stored) != SW_LOAD_DONE)
        continue;

      SwPackEntry *entry = sw_pack_entry_new (self->names[i], stored);

      /* Here, to spare the main thread. */
      sw_pack_entry_get_boards (entry);
      g_ptr_array_add (entries, entry);
      sw_pack_unref (stored.pack);
    }

  g_source_attach (self->arrival, NULL);
  return entries;
}

static void
serve (SwLibrary *self, Waiter waiter)
{
  waiter.callback (self, waiter.subject);
  waiter.free_subject (waiter.subject);
}

/* Blocks until the loader is done. */
static void
finish_loading (SwLibrary *self)
{
  if (sw_library_is_loaded (self))
    return;

  g_autoptr (GPtrArray) entries = g_thread_join (g_steal_pointer (&self->loader));

  g_source_destroy (self->arrival);
  g_clear_pointer (&self->arrival, g_source_unref);
  g_list_store_splice (self->own, 0, 0, entries->pdata, entries->len);
  g_signal_emit (self, loaded_signal, 0);

  while (!g_queue_is_empty (&self->waiters))
    {
      g_autofree Waiter *waiter = g_queue_pop_head (&self->waiters);

      serve (self, *waiter);
    }
}

void
sw_library_when_loaded (SwLibrary *self, void (*callback) (SwLibrary *self, gpointer subject),
                        gpointer subject, GDestroyNotify free_subject)
{
  const Waiter waiter = { callback, subject, free_subject };

  if (sw_library_is_loaded (self))
    serve (self, waiter);
  else
    g_queue_push_tail (&self->waiters, g_memdup2 (&waiter, sizeof waiter));
}

static gboolean
on_arrival (gpointer self)
{
  finish_loading (self);
  return G_SOURCE_REMOVE;
}

static void
sw_library_start (SwService *service, SwServices *services)
{
  SwLibrary *self = SW_LIBRARY (service);

  self->store = g_object_ref (sw_services_get (services, SW_TYPE_STORE));
  self->names = sw_store_list (self->store, FOLDER);
  if (self->names[0] == NULL)
    return;

  self->arrival = g_idle_source_new ();
  g_source_set_priority (self->arrival, G_PRIORITY_DEFAULT);
  g_source_set_callback (self->arrival, on_arrival, self, NULL);
  self->loader = g_thread_new ("library", load_own, self);
}

static void
sw_library_dispose (GObject *object)
{
  finish_loading (SW_LIBRARY (object));

  G_OBJECT_CLASS (sw_library_parent_class)->dispose (object);
}

static void
sw_library_finalize (GObject *object)
{
  SwLibrary *self = SW_LIBRARY (object);

  g_clear_object (&self->shipped);
  g_object_unref (self->own);
  g_object_unref (self->store);
  g_strfreev (self->names);

  G_OBJECT_CLASS (sw_library_parent_class)->finalize (object);
}

static void
sw_library_class_init (SwLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_library_dispose;
  G_OBJECT_CLASS (klass)->finalize = sw_library_finalize;
  SW_SERVICE_CLASS (klass)->start = sw_library_start;

  loaded_signal = g_signal_new ("loaded", SW_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
sw_library_init (SwLibrary *self)
{
  self->own = g_list_store_new (SW_TYPE_PACK_ENTRY);
}

GListModel *
sw_library_get_shipped (SwLibrary *self)
{
  if (self->shipped == NULL)
    {
      g_autoptr (GPtrArray) packs = sw_campaign_load ();

      self->shipped = g_list_store_new (SW_TYPE_PACK_ENTRY);
      for (guint i = 0; i < packs->len; i++)
        {
          g_autoptr (SwPackEntry) entry =
              sw_pack_entry_new (NULL, (SwStoredPack){ packs->pdata[i] });

          g_list_store_append (self->shipped, entry);
        }
    }

  return G_LIST_MODEL (self->shipped);
}

GListModel *
sw_library_get_own (SwLibrary *self)
{
  return G_LIST_MODEL (self->own);
}

static void
add_entries (GPtrArray *entries, GListModel *list)
{
  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    g_ptr_array_add (entries, g_list_model_get_item (list, i));
}

GPtrArray *
sw_library_dup_entries (SwLibrary *self)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);

  add_entries (entries, sw_library_get_shipped (self));
  add_entries (entries, sw_library_get_own (self));
  return entries;
}

SwPackEntry *
sw_library_find_sequel (SwLibrary *self, const SwPack *pack)
{
  GListModel *shipped = sw_library_get_shipped (self);

  for (guint i = 1; i < g_list_model_get_n_items (shipped); i++)
    {
      g_autoptr (SwPackEntry) before = g_list_model_get_item (shipped, i - 1);
      g_autoptr (SwPackEntry) entry = g_list_model_get_item (shipped, i);

      if (sw_pack_entry_get_pack (before) == pack)
        return entry;
    }

  return NULL;
}

bool
sw_library_is_loaded (SwLibrary *self)
{
  return self->loader == NULL;
}

SwPackEntry *
sw_library_find_own (SwLibrary *self, const char *id)
{
  g_assert (sw_library_is_loaded (self));

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->own)); i++)
    {
      g_autoptr (SwPackEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->own), i);

      if (g_strcmp0 (sw_pack_entry_get_pack (entry)->id, id) == 0)
        return entry;
    }

  return NULL;
}

bool
sw_library_has_removed (SwLibrary *self, SwPackEntry *entry)
{
  return sw_pack_entry_is_own (entry) && !g_list_store_find (self->own, entry, NULL);
}

static char *
write_pack (gconstpointer stored)
{
  return sw_write_stored_pack (*(const SwStoredPack *) stored);
}

static void
stored_pack_free (gpointer data)
{
  sw_pack_unref (((SwStoredPack *) data)->pack);
  g_free (data);
}

/* An entry that has been removed may still be changed, by a page that shows it. */
static void
save (SwLibrary *self, SwPackEntry *entry)
{
  g_assert (sw_pack_entry_is_own (entry));

  if (sw_library_has_removed (self, entry))
    return;

  const SwStoredPack stored = sw_pack_entry_get_stored (entry);

  sw_pack_ref (stored.pack);
  sw_store_save_with (self->store, sw_pack_entry_get_name (entry), write_pack,
                      g_memdup2 (&stored, sizeof stored), stored_pack_free);
}

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (sw_pack_entry_get_name ((SwPackEntry *) a),
                 sw_pack_entry_get_name ((SwPackEntry *) b));
}

void
sw_library_restore (SwLibrary *self, SwPackEntry *entry)
{
  g_assert (sw_library_is_loaded (self));

  if (!g_list_store_find (self->own, entry, NULL))
    g_list_store_insert_sorted (self->own, entry, compare_entries, NULL);
  save (self, entry);
}

SwPackEntry *
sw_library_create (SwLibrary *self, const SwPack *pack)
{
  /* The time puts the files in order, and the rest keeps them apart whatever the clock says. */
  g_autofree char *name = g_strdup_printf (FOLDER "/%017" G_GINT64_FORMAT "-%08x.json",
                                           g_get_real_time (), g_random_int ());
  g_autoptr (SwPackEntry) entry = sw_pack_entry_new (name, (SwStoredPack){ pack });

  sw_library_restore (self, entry);
  return entry;
}

void
sw_library_put (SwLibrary *self, SwPackEntry *entry, SwStoredPack stored)
{
  sw_pack_entry_set_stored (entry, stored);
  save (self, entry);
}

void
sw_library_replace (SwLibrary *self, SwPackEntry *entry, const SwPack *pack)
{
  const bool renamed = sw_pack_entry_get_stored (entry).renamed;

  sw_library_put (self, entry, (SwStoredPack){ pack, .renamed = renamed, .edited = true });
}

void
sw_library_rename (SwLibrary *self, SwPackEntry *entry, const char *title)
{
  const SwStoredPack old = sw_pack_entry_get_stored (entry);
  g_autoptr (SwPack) pack = sw_pack_copy (old.pack);

  g_free (pack->title);
  pack->title = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), SW_MAX_TEXT_LENGTH));
  sw_library_put (self, entry, (SwStoredPack){ pack, .renamed = true, .edited = old.edited });
}

void
sw_library_remove (SwLibrary *self, SwPackEntry *entry)
{
  guint position;

  if (!g_list_store_find (self->own, entry, &position))
    return;

  sw_store_remove (self->store, sw_pack_entry_get_name (entry));
  g_list_store_remove (self->own, position);
}

SwPack *
sw_pack_copy (const SwPack *pack)
{
  SwPack *copy = sw_pack_new ();

  copy->id = g_strdup (pack->id);
  copy->title = g_strdup (pack->title);
  copy->author = g_strdup (pack->author);
  copy->note = g_strdup (pack->note);
  for (int i = 0; i < sw_pack_get_size (pack); i++)
    sw_pack_add (copy, sw_pack_get_level (pack, i));

  return copy;
}
