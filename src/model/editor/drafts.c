#include "model/editor/drafts.h"

#include "model/editor/draft-file.h"
#include "model/editor/own-packs.h"

#define FOLDER "drafts"

typedef struct
{
  SwDraft *draft;
  char *name;
  gint64 edited; /* orders the drafts that were read at the start */
  gulong handler;
  bool is_stored;
} Kept;

struct _SwDrafts
{
  SwService parent_instance;

  SwStore *store;
  SwLibrary *library;
  GArray *kept; /* the latest last */
};

G_DEFINE_FINAL_TYPE (SwDrafts, sw_drafts, SW_TYPE_SERVICE)

static void
kept_clear (gpointer data)
{
  Kept *kept = data;

  g_signal_handler_disconnect (kept->draft, kept->handler);
  g_object_unref (kept->draft);
  g_free (kept->name);
}

static Kept *
get_kept (const SwDrafts *self, int index)
{
  return &g_array_index (self->kept, Kept, index);
}

static int
find_kept (const SwDrafts *self, const SwDraft *draft)
{
  int index = (int) self->kept->len - 1;

  while (index >= 0 && get_kept (self, index)->draft != draft)
    index--;

  return index;
}

static void
bring_to_front (SwDrafts *self, int index)
{
  const Kept kept = *get_kept (self, index);

  for (; index + 1 < (int) self->kept->len; index++)
    *get_kept (self, index) = *get_kept (self, index + 1);

  *get_kept (self, index) = kept;
}

/* Its level was in a pack, and has been deleted or removed with the pack. */
static bool
is_orphan (SwDrafts *self, SwDraft *draft)
{
  return sw_draft_get_origin (draft)->level != NULL && sw_drafts_find_index (self, draft) < 0;
}

static bool
holds_work (SwDrafts *self, SwDraft *draft)
{
  return sw_draft_is_modified (draft) || is_orphan (self, draft);
}

static void
on_changed (SwDrafts *self, SwDraft *draft)
{
  const int index = find_kept (self, draft);
  Kept *kept = get_kept (self, index);

  kept->is_stored = holds_work (self, draft);
  if (kept->is_stored)
    sw_draft_save (draft, self->store, kept->name);
  else
    sw_store_remove (self->store, kept->name);

  bring_to_front (self, index);
}

static void
add (SwDrafts *self, SwDraft *draft, const char *name, gint64 edited, bool is_stored)
{
  const Kept kept = { g_object_ref (draft), g_strdup (name), edited,
                      g_signal_connect_swapped (draft, "changed", G_CALLBACK (on_changed), self),
                      is_stored };

  g_array_append_val (self->kept, kept);
}

static int
compare_edited (gconstpointer a, gconstpointer b)
{
  const gint64 first = ((const Kept *) a)->edited;
  const gint64 second = ((const Kept *) b)->edited;

  return (first > second) - (first < second);
}

static void
sw_drafts_start (SwService *service, SwServices *services)
{
  SwDrafts *self = SW_DRAFTS (service);

  self->store = g_object_ref (sw_services_get (services, SW_TYPE_STORE));
  self->library = g_object_ref (sw_services_get (services, SW_TYPE_LIBRARY));

  g_auto (GStrv) names = sw_store_list (self->store, FOLDER);

  for (int i = 0; names[i] != NULL; i++)
    {
      gint64 edited;
      g_autoptr (SwDraft) draft = sw_draft_load (self->store, names[i], &edited);

      if (draft != NULL)
        add (self, draft, names[i], edited, true);
    }

  g_array_sort (self->kept, compare_edited);
}

static void
sw_drafts_dispose (GObject *object)
{
  SwDrafts *self = SW_DRAFTS (object);

  g_clear_pointer (&self->kept, g_array_unref);
  g_clear_object (&self->library);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (sw_drafts_parent_class)->dispose (object);
}

static void
sw_drafts_class_init (SwDraftsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_drafts_dispose;
  SW_SERVICE_CLASS (klass)->start = sw_drafts_start;
}

static void
sw_drafts_init (SwDrafts *self)
{
  self->kept = g_array_new (FALSE, FALSE, sizeof (Kept));
  g_array_set_clear_func (self->kept, kept_clear);
}

GPtrArray *
sw_drafts_dup_stored (SwDrafts *self)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = (int) self->kept->len - 1; i >= 0; i--)
    if (get_kept (self, i)->is_stored)
      g_ptr_array_add (drafts, g_object_ref (get_kept (self, i)->draft));

  return drafts;
}

void
sw_drafts_keep (SwDrafts *self, SwDraft *draft)
{
  if (find_kept (self, draft) < 0)
    {
      g_autofree char *uuid = g_uuid_string_random ();
      g_autofree char *name = g_strdup_printf (FOLDER "/%s.json", uuid);

      add (self, draft, name, 0, false);
    }

  const int index = find_kept (self, draft);

  if (get_kept (self, index)->is_stored != holds_work (self, draft))
    on_changed (self, draft);
  else
    bring_to_front (self, index);
}

void
sw_drafts_discard (SwDrafts *self, SwDraft *draft)
{
  const int index = find_kept (self, draft);

  if (index < 0)
    return;

  sw_store_remove (self->store, get_kept (self, index)->name);
  g_array_remove_index (self->kept, (guint) index);
}

static SwDraft *
open_new (SwDrafts *self, const SwLevel *level, const SwOrigin *origin)
{
  g_autoptr (SwDraft) draft = sw_draft_new (level);

  sw_draft_set_origin (draft, origin);
  sw_drafts_keep (self, draft);
  return draft;
}

SwDraft *
sw_drafts_open_blank (SwDrafts *self, SwPackEntry *entry)
{
  g_autoptr (SwLevel) level = sw_level_new_blank ();

  return open_new (self, level,
                   &(SwOrigin){ entry != NULL ? sw_pack_entry_get_name (entry) : NULL });
}

SwDraft *
sw_drafts_open_latest (SwDrafts *self)
{
  for (int i = (int) self->kept->len - 1; i >= 0; i--)
    if (get_kept (self, i)->is_stored || !is_orphan (self, get_kept (self, i)->draft))
      return get_kept (self, i)->draft;

  return sw_drafts_open_blank (self, NULL);
}

/* Borrowed from the library. Either a `name` or a `pack` identifies it. */
static SwPackEntry *
find_entry (SwDrafts *self, const char *name, const SwPack *pack)
{
  GListModel *own = sw_library_get_own (self->library);

  for (guint i = 0; i < g_list_model_get_n_items (own); i++)
    {
      g_autoptr (SwPackEntry) entry = g_list_model_get_item (own, i);

      if (sw_pack_entry_get_pack (entry) == pack
          || g_strcmp0 (sw_pack_entry_get_name (entry), name) == 0)
        return entry;
    }

  return NULL;
}

SwDraft *
sw_drafts_open_level (SwDrafts *self, const SwPack *pack, int index)
{
  SwPackEntry *entry = find_entry (self, NULL, pack);
  const SwLevel *level = sw_pack_get_level (pack, index);

  if (entry == NULL)
    {
      g_autoptr (SwLevel) copy = sw_level_duplicate (level);

      return open_new (self, copy, &(SwOrigin){ 0 });
    }

  for (int i = (int) self->kept->len - 1; i >= 0; i--)
    {
      SwDraft *draft = get_kept (self, i)->draft;

      if (sw_drafts_find_pack (self, draft) == entry && sw_drafts_find_index (self, draft) == index)
        {
          bring_to_front (self, i);
          return draft;
        }
    }

  return open_new (self, level, &(SwOrigin){ sw_pack_entry_get_name (entry), index, level });
}

SwPackEntry *
sw_drafts_find_pack (SwDrafts *self, SwDraft *draft)
{
  const char *name = sw_draft_get_origin (draft)->pack;

  return name != NULL ? find_entry (self, name, NULL) : NULL;
}

int
sw_drafts_find_index (SwDrafts *self, SwDraft *draft)
{
  const SwOrigin *origin = sw_draft_get_origin (draft);
  SwPackEntry *entry = sw_drafts_find_pack (self, draft);

  return entry != NULL && origin->level != NULL
             ? sw_pack_find_level (sw_pack_entry_get_pack (entry), origin->level, origin->index)
             : -1;
}

bool
sw_drafts_save_to (SwDrafts *self, SwDraft *draft, SwPackEntry *entry)
{
  const int found =
      entry == sw_drafts_find_pack (self, draft) ? sw_drafts_find_index (self, draft) : -1;
  const int index = found >= 0 ? found : sw_pack_get_size (sw_pack_entry_get_pack (entry));

  /* A level of its own, which sw_pack_find_level() can tell from an equal one in the same pack. */
  g_autoptr (SwLevel) level = sw_level_copy (sw_draft_get_level (draft));

  g_assert (level->n_apples > 0);

  if (!sw_own_pack_splice (self->library, entry, index, found >= 0, level))
    return false;

  sw_draft_set_origin (draft, &(SwOrigin){ sw_pack_entry_get_name (entry), index, level });
  return true;
}
