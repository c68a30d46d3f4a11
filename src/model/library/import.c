#include "model/library/import.h"

#include <glib/gi18n.h>
#include <string.h>

#define SINGLES_ID "imported-levels"

static const char *
get_board (SwPackEntry *entry, guint index)
{
  return g_array_index (sw_pack_entry_get_boards (entry), SwFingerprint, index).text;
}

static bool
have_same_texts (const SwLevel *a, const SwLevel *b)
{
  return g_strcmp0 (a->id, b->id) == 0 && g_strcmp0 (a->title, b->title) == 0
         && g_strcmp0 (a->author, b->author) == 0 && g_strcmp0 (a->note, b->note) == 0;
}

/* A shipped pack's texts are translated, and a renamed one has lost its first title. */
static bool
have_same_details (SwPackEntry *kept, const SwPack *pack)
{
  const SwPack *old = sw_pack_entry_get_pack (kept);

  if (!sw_pack_entry_is_own (kept))
    return g_strcmp0 (old->id, pack->id) == 0;

  return (sw_pack_entry_get_stored (kept).renamed || g_strcmp0 (old->title, pack->title) == 0)
         && g_strcmp0 (old->author, pack->author) == 0 && g_strcmp0 (old->note, pack->note) == 0;
}

static bool
is_same_pack (SwPackEntry *kept, SwPackEntry *fresh)
{
  const SwPack *old = sw_pack_entry_get_pack (kept);
  const SwPack *pack = sw_pack_entry_get_pack (fresh);

  if (sw_pack_get_size (old) != sw_pack_get_size (pack) || !have_same_details (kept, pack))
    return false;

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const SwLevel *a = g_ptr_array_index (old->levels, i);
      const SwLevel *b = g_ptr_array_index (pack->levels, i);

      if (strcmp (get_board (kept, i), get_board (fresh, i)) != 0 || a->max_steps != b->max_steps
          || (sw_pack_entry_is_own (kept) && !have_same_texts (a, b)))
        return false;
    }

  return true;
}

static bool
share_a_board (SwPackEntry *a, SwPackEntry *b)
{
  g_autoptr (GHashTable) boards = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < sw_pack_entry_get_boards (a)->len; i++)
    g_hash_table_add (boards, (char *) get_board (a, i));
  for (guint i = 0; i < sw_pack_entry_get_boards (b)->len; i++)
    if (g_hash_table_contains (boards, get_board (b, i)))
      return true;

  return false;
}

/* Unrelated packs may well both be called "levels", so the id alone is not enough to replace one.
 * A pack that the player has edited holds work that the file may lack. */
static bool
is_older_copy (SwPackEntry *kept, SwPackEntry *fresh, bool has_own_id)
{
  const SwPack *old = sw_pack_entry_get_pack (kept);
  const SwPack *pack = sw_pack_entry_get_pack (fresh);

  if (!sw_pack_entry_is_own (kept) || sw_pack_entry_get_stored (kept).edited || pack->id == NULL
      || g_strcmp0 (old->id, pack->id) != 0)
    return false;

  return (has_own_id && g_strcmp0 (old->title, pack->title) == 0) || share_a_board (kept, fresh);
}

static SwImport
update (SwLibrary *library, SwPackEntry *entry, SwPack *pack)
{
  const SwStoredPack replaced = sw_pack_entry_get_stored (entry);

  sw_pack_ref (replaced.pack);
  if (replaced.renamed)
    {
      g_free (pack->title);
      pack->title = g_strdup (replaced.pack->title);
    }

  sw_library_put (library, entry, (SwStoredPack){ pack, .renamed = replaced.renamed });
  return (SwImport){ SW_IMPORT_UPDATED, entry, replaced };
}

SwImport
sw_library_import (SwLibrary *library, const SwPack *pack, const char *name)
{
  g_assert (sw_library_is_loaded (library));

  g_autoptr (SwPack) named = sw_pack_copy (pack);

  if (named->title == NULL)
    named->title = g_strdup (name != NULL ? name : pack->id);
  if (named->id == NULL)
    named->id = g_strdup (named->title);

  g_autoptr (GPtrArray) entries = sw_library_dup_entries (library);
  g_autoptr (SwPackEntry) fresh = sw_pack_entry_new (NULL, (SwStoredPack){ named });

  for (guint i = 0; i < entries->len; i++)
    if (is_same_pack (g_ptr_array_index (entries, i), fresh))
      return (SwImport){ SW_IMPORT_KNOWN, g_ptr_array_index (entries, i) };
  for (guint i = 0; i < entries->len; i++)
    if (is_older_copy (g_ptr_array_index (entries, i), fresh, pack->id != NULL))
      return update (library, g_ptr_array_index (entries, i), named);

  return (SwImport){ SW_IMPORT_ADDED, sw_library_create (library, named) };
}

static SwPackEntry *
ensure_singles (SwLibrary *library)
{
  SwPackEntry *entry = sw_library_find_own (library, SINGLES_ID);

  if (entry != NULL)
    return entry;

  g_autoptr (SwPack) pack = sw_pack_new ();

  pack->id = g_strdup (SINGLES_ID);
  pack->title = g_strdup (_ ("Imported Levels"));
  return sw_library_create (library, pack);
}

/* Nothing here can be undone, so a level never takes the place of another board, whatever its id,
 * and a bare map never that of a level with a title. */
static void
keep_level (SwLibrary *library, gpointer subject)
{
  const SwLevel *level = subject;
  const SwFingerprint board = sw_level_fingerprint (level);
  SwPackEntry *entry = ensure_singles (library);
  const int index = sw_pack_entry_find_board (entry, &board, 0);
  g_autoptr (SwPack) pack = sw_pack_copy (sw_pack_entry_get_pack (entry));

  if (index >= 0 && level->title == NULL && sw_pack_get_level (pack, index)->title != NULL)
    return;
  if (index >= 0)
    g_ptr_array_remove_index (pack->levels, (guint) index);
  if (sw_pack_get_size (pack) == SW_MAX_PACK_LEVELS)
    return;

  g_ptr_array_insert (pack->levels, index, (gpointer) sw_level_ref (level));
  sw_library_replace (library, entry, pack);
}

void
sw_library_import_level (SwLibrary *library, const SwLevel *level)
{
  sw_library_when_loaded (library, keep_level, (gpointer) sw_level_ref (level),
                          (GDestroyNotify) sw_level_unref);
}
