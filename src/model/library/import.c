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

  return (sw_pack_entry_is_renamed (kept) || g_strcmp0 (old->title, pack->title) == 0)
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
 */
static bool
is_older_copy (SwPackEntry *kept, SwPackEntry *fresh, bool has_own_id)
{
  const SwPack *old = sw_pack_entry_get_pack (kept);
  const SwPack *pack = sw_pack_entry_get_pack (fresh);

  if (!sw_pack_entry_is_own (kept) || pack->id == NULL || g_strcmp0 (old->id, pack->id) != 0)
    return false;

  return (has_own_id && g_strcmp0 (old->title, pack->title) == 0) || share_a_board (kept, fresh);
}

static SwImport
update (SwLibrary *library, SwPackEntry *entry, SwPack *pack)
{
  const SwPack *replaced = sw_pack_ref (sw_pack_entry_get_pack (entry));

  if (sw_pack_entry_is_renamed (entry))
    {
      g_free (pack->title);
      pack->title = g_strdup (replaced->title);
    }

  sw_library_replace (library, entry, pack);
  return (SwImport){ SW_IMPORT_UPDATED, entry, replaced };
}

SwImport
sw_library_import (SwLibrary *library, const SwPack *pack, const char *name)
{
  g_autoptr (SwPack) named = sw_pack_copy (pack);

  if (named->title == NULL)
    named->title = g_strdup (name != NULL ? name : pack->id);
  if (named->id == NULL)
    named->id = g_strdup (named->title);

  sw_library_wait (library);

  g_autoptr (GPtrArray) entries = sw_library_dup_entries (library);
  g_autoptr (SwPackEntry) fresh = sw_pack_entry_new (NULL, named, false);

  for (guint i = 0; i < entries->len; i++)
    if (is_same_pack (g_ptr_array_index (entries, i), fresh))
      return (SwImport){ SW_IMPORT_KNOWN, g_ptr_array_index (entries, i) };
  for (guint i = 0; i < entries->len; i++)
    if (is_older_copy (g_ptr_array_index (entries, i), fresh, pack->id != NULL))
      return update (library, g_ptr_array_index (entries, i), named);

  return (SwImport){ SW_IMPORT_ADDED, sw_library_create (library, named) };
}

/* Unrelated levels may share an id such as "1", so the title has to agree as well. */
static int
find_older_copy (SwPackEntry *entry, const SwLevel *level)
{
  const SwPack *pack = sw_pack_entry_get_pack (entry);
  const SwFingerprint board = sw_level_fingerprint (level);
  int index = sw_pack_entry_find_board (entry, &board, 0);

  for (int i = 0; index < 0 && level->id != NULL && i < sw_pack_get_size (pack); i++)
    if (g_strcmp0 (sw_pack_get_level (pack, i)->id, level->id) == 0
        && g_strcmp0 (sw_pack_get_level (pack, i)->title, level->title) == 0)
      index = i;

  return index;
}

void
sw_library_import_level (SwLibrary *library, const SwLevel *level)
{
  SwPackEntry *entry = sw_library_find_own (library, SINGLES_ID);
  const int index = entry != NULL ? find_older_copy (entry, level) : -1;
  g_autoptr (SwPack) pack =
      entry != NULL ? sw_pack_copy (sw_pack_entry_get_pack (entry)) : sw_pack_new ();

  if (index >= 0)
    g_ptr_array_remove_index (pack->levels, (guint) index);
  if (sw_pack_get_size (pack) == SW_MAX_PACK_LEVELS)
    return;
  g_ptr_array_insert (pack->levels, index, (gpointer) sw_level_ref (level));

  if (entry != NULL)
    sw_library_replace (library, entry, pack);
  else
    {
      pack->id = g_strdup (SINGLES_ID);
      pack->title = g_strdup (_ ("Imported Levels"));
      sw_library_create (library, pack);
    }
}
