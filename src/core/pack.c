#include "core/pack.h"

SwPack *
sw_pack_new (void)
{
  SwPack *pack = g_atomic_rc_box_new0 (SwPack);

  pack->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_level_unref);
  return pack;
}

const SwPack *
sw_pack_ref (const SwPack *pack)
{
  return g_atomic_rc_box_acquire ((SwPack *) pack);
}

static void
clear_pack (gpointer data)
{
  SwPack *pack = data;

  g_free (pack->id);
  g_free (pack->title);
  g_free (pack->author);
  g_free (pack->note);
  g_ptr_array_unref (pack->levels);
}

void
sw_pack_unref (const SwPack *pack)
{
  g_atomic_rc_box_release_full ((SwPack *) pack, clear_pack);
}

void
sw_pack_add (SwPack *pack, const SwLevel *level)
{
  g_ptr_array_add (pack->levels, (SwLevel *) sw_level_ref (level));
}

int
sw_pack_get_size (const SwPack *pack)
{
  return (int) pack->levels->len;
}

const SwLevel *
sw_pack_get_level (const SwPack *pack, int index)
{
  g_assert (index >= 0 && index < sw_pack_get_size (pack));

  return g_ptr_array_index (pack->levels, index);
}
