#include "model/store.h"

#include "formats/json-write.h"
#include "model/store/backlog.h"
#include "model/store/disk.h"
#include "model/store/notices.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* What has been learnt about a file that must not simply be replaced. */
typedef enum
{
  MARK_NONE,
  MARK_HELD,
  MARK_DAMAGED, /* it could not be set aside yet */
} Mark;

struct _SwStore
{
  SwService parent_instance;

  char *folder;
  SwBacklog *backlog;
  SwNotices *notices;
  bool failing; /* for the backlog's thread alone */

  GMutex lock; /* for the marks, and held while a file is set aside */
  GHashTable *marks;
};

G_DEFINE_FINAL_TYPE (SwStore, sw_store, SW_TYPE_SERVICE)

static char *
dup_path (SwStore *self, const char *name)
{
  g_assert (!g_path_is_absolute (name) && !g_str_has_prefix (name, "../")
            && strstr (name, "/../") == NULL);

  return g_build_filename (self->folder, name, NULL);
}

static Mark
get_mark (SwStore *self, const char *path)
{
  g_mutex_lock (&self->lock);

  const Mark mark = GPOINTER_TO_INT (g_hash_table_lookup (self->marks, path));

  g_mutex_unlock (&self->lock);
  return mark;
}

/* With the lock held. The player hears of each file once. */
static void
set_mark (SwStore *self, const char *path, Mark mark, SwTrouble trouble)
{
  if (g_hash_table_insert (self->marks, g_strdup (path), GINT_TO_POINTER (mark)))
    sw_notices_report (self->notices, trouble, path);
}

static void
hold (SwStore *self, const char *path, SwTrouble trouble)
{
  g_mutex_lock (&self->lock);
  set_mark (self, path, MARK_HELD, trouble);
  g_mutex_unlock (&self->lock);
}

static bool
set_aside (SwStore *self, const char *path, GBytes *damaged, GError **error)
{
  g_mutex_lock (&self->lock);

  /* Another thread may have found the damage first, and a sound file may have taken its place. */
  g_autoptr (GBytes) now = sw_disk_read (path, NULL);
  const bool still_there = now != NULL && g_bytes_equal (now, damaged);
  g_autofree char *aside = still_there ? sw_disk_set_aside (path, error) : NULL;

  if (aside != NULL)
    {
      g_hash_table_remove (self->marks, path);
      sw_notices_report (self->notices, SW_TROUBLE_SET_ASIDE, aside);
    }
  else if (still_there)
    set_mark (self, path, MARK_DAMAGED, SW_TROUBLE_DAMAGED);

  g_mutex_unlock (&self->lock);
  return aside != NULL || !still_there;
}

typedef struct
{
  bool split;
  SwStoreReader reader; /* may be NULL */
  gpointer data;
} Reading;

static SwLoadResult
read_bytes (GBytes *bytes, Reading reading)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwJson) json = sw_disk_parse (bytes, reading.split, &error);

  if (json != NULL
      && (reading.reader == NULL || reading.reader (sw_json_root (json), reading.data, &error)))
    return SW_LOAD_DONE;

  return g_error_matches (error, SW_FORMAT_ERROR, SW_FORMAT_ERROR_NEWER) ? SW_LOAD_HELD
                                                                         : SW_LOAD_DAMAGED;
}

/* Sets `error` only where a damaged file is still in its place. */
static SwLoadResult
read_file (SwStore *self, const char *path, Reading reading, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GBytes) bytes = sw_disk_read (path, &fault);

  if (g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return SW_LOAD_MISSING;
  if (bytes == NULL)
    {
      hold (self, path, SW_TROUBLE_UNREADABLE);
      return SW_LOAD_HELD;
    }

  const SwLoadResult result =
      get_mark (self, path) == MARK_DAMAGED ? SW_LOAD_DAMAGED : read_bytes (bytes, reading);

  if (result == SW_LOAD_HELD)
    hold (self, path, SW_TROUBLE_NEWER);
  else if (result == SW_LOAD_DAMAGED)
    set_aside (self, path, bytes, error);

  return result;
}

/* The file is read each time, since it may never have been loaded, or have changed since. */
static SwApplyResult
apply_change (const char *name, const char *text, gpointer data)
{
  SwStore *self = data;
  g_autofree char *path = dup_path (self, name);
  g_autoptr (GError) error = NULL;

  if (get_mark (self, path) == MARK_HELD
      || read_file (self, path, (Reading){ .split = true }, &error) == SW_LOAD_HELD)
    return SW_APPLY_REFUSED;
  if (error == NULL && sw_disk_write (path, text, &error))
    return SW_APPLIED;

  if (!self->failing)
    sw_notices_report (self->notices, SW_TROUBLE_NOT_SAVED, error->message);
  self->failing = true;
  return SW_APPLY_FAILED;
}

static void
on_emptied (gpointer data)
{
  SwStore *self = data;

  if (self->failing)
    sw_notices_report (self->notices, SW_TROUBLE_OVER, self->folder);
  self->failing = false;
}

static void
sw_store_start (SwService *service, SwServices *services)
{
  SwStore *self = SW_STORE (service);

  self->notices = sw_notices_new (services);
  self->backlog = sw_backlog_new (&(SwBacklogHandlers){ apply_change, on_emptied }, self);
}

static void
sw_store_dispose (GObject *object)
{
  SwStore *self = SW_STORE (object);

  if (sw_service_get_services (self) != NULL)
    {
      sw_notices_close (self->notices);
      if (!sw_store_flush (self))
        g_printerr (_ ("Snakewise could not save the latest changes in %s.\n"), self->folder);
    }

  G_OBJECT_CLASS (sw_store_parent_class)->dispose (object);
}

static void
sw_store_finalize (GObject *object)
{
  SwStore *self = SW_STORE (object);

  sw_backlog_free (self->backlog);
  sw_notices_free (self->notices);
  g_hash_table_unref (self->marks);
  g_mutex_clear (&self->lock);
  g_free (self->folder);

  G_OBJECT_CLASS (sw_store_parent_class)->finalize (object);
}

static void
sw_store_class_init (SwStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = sw_store_finalize;
  SW_SERVICE_CLASS (klass)->start = sw_store_start;
}

static void
sw_store_init (SwStore *self)
{
  self->folder = g_build_filename (g_get_user_data_dir (), "snakewise", NULL);
  self->marks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_mutex_init (&self->lock);
}

static SwLoadResult
load (SwStore *self, const char *name, Reading reading)
{
  char *text = NULL;

  if (!sw_backlog_find (self->backlog, name, &text))
    {
      g_autofree char *path = dup_path (self, name);

      return read_file (self, path, reading, NULL);
    }
  if (text == NULL)
    return SW_LOAD_MISSING;

  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return read_bytes (bytes, reading);
}

SwLoadResult
sw_store_load (SwStore *self, const char *name, SwStoreReader reader, gpointer data)
{
  return load (self, name, (Reading){ false, reader, data });
}

SwLoadResult
sw_store_load_levels (SwStore *self, const char *name, SwStoreReader reader, gpointer data)
{
  return load (self, name, (Reading){ true, reader, data });
}

static gboolean
is_in_set (gpointer name, gpointer value, gpointer set)
{
  return g_hash_table_contains (set, name);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
sw_store_list (SwStore *self, const char *folder)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) removed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *prefix = g_strconcat (folder, "/", NULL);
  guint count;

  /* The backlog first: a change that leaves it meanwhile is on the disk by then. */
  sw_backlog_list (self->backlog, prefix, names, removed);
  sw_disk_list (self->folder, folder, names);
  g_hash_table_foreach_remove (names, is_in_set, removed);

  GStrv list = (GStrv) g_hash_table_get_keys_as_array (names, &count);

  g_hash_table_steal_all (names);
  qsort (list, count, sizeof *list, compare_names);
  return list;
}

void
sw_store_save_with (SwStore *self, const char *name, SwStoreWriter writer, gpointer data,
                    GDestroyNotify free_data)
{
  sw_backlog_add (self->backlog, name, writer, data, free_data);

  /* A service that is older than the store does its last saving after the store's own. */
  if (sw_service_get_services (self) == NULL)
    sw_store_flush (self);
}

static char *
write_tree (gconstpointer root)
{
  return sw_json_write ((JsonNode *) root);
}

void
sw_store_save (SwStore *self, const char *name, JsonNode *root)
{
  sw_store_save_with (self, name, write_tree, root, (GDestroyNotify) json_node_unref);
}

void
sw_store_remove (SwStore *self, const char *name)
{
  sw_store_save_with (self, name, NULL, NULL, NULL);
}

bool
sw_store_flush (SwStore *self)
{
  return sw_backlog_flush (self->backlog);
}

const char *
sw_store_get_folder (SwStore *self)
{
  return self->folder;
}
