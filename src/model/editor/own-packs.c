#include "model/editor/own-packs.h"

#include "model/editor/changes.h"

#include <glib/gi18n.h>

SwPackEntry *
sw_own_pack_create (SwLibrary *library, const char *title)
{
  g_autoptr (SwPack) pack = sw_pack_new ();

  /* With an id, a later version that the author shares takes the place of the earlier one. */
  pack->id = g_uuid_string_random ();
  pack->title = sw_field_dup_clean (title);
  if (pack->title == NULL)
    pack->title = g_strdup (_ ("My Pack"));

  return sw_library_create (library, pack);
}

bool
sw_own_pack_splice (SwLibrary *library, SwPackEntry *entry, int index, bool removes,
                    const SwLevel *level)
{
  g_autoptr (SwPack) pack = sw_pack_copy (sw_pack_entry_get_pack (entry));

  if (removes)
    g_ptr_array_remove_index (pack->levels, (guint) index);
  if (level != NULL)
    g_ptr_array_insert (pack->levels, index, (gpointer) sw_level_ref (level));
  if (sw_pack_get_size (pack) > SW_MAX_PACK_LEVELS)
    return false;

  sw_library_replace (library, entry, pack);
  return true;
}

void
sw_own_pack_move (SwLibrary *library, SwPackEntry *entry, int from, int to)
{
  g_autoptr (SwPack) pack = sw_pack_copy (sw_pack_entry_get_pack (entry));

  g_ptr_array_insert (pack->levels, to, g_ptr_array_steal_index (pack->levels, (guint) from));
  sw_library_replace (library, entry, pack);
}

static gboolean
levels_are_equal (gconstpointer a, gconstpointer b)
{
  return sw_level_equal (a, b);
}

int
sw_pack_find_level (const SwPack *pack, const SwLevel *level, int likely)
{
  guint index;

  if (g_ptr_array_find (pack->levels, level, &index))
    return (int) index;
  if (likely < sw_pack_get_size (pack) && sw_level_equal (sw_pack_get_level (pack, likely), level))
    return likely;

  return g_ptr_array_find_with_equal_func (pack->levels, level, levels_are_equal, &index)
             ? (int) index
             : -1;
}
