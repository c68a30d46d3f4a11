#include "model/library/entry.h"

#include <glib/gi18n.h>

struct _SwPackEntry
{
  GObject parent_instance;

  char *name;
  SwStoredPack stored;
  GArray *boards; /* worked out on first use */
};

G_DEFINE_FINAL_TYPE (SwPackEntry, sw_pack_entry, G_TYPE_OBJECT)

static guint changed_signal;

static void
sw_pack_entry_finalize (GObject *object)
{
  SwPackEntry *self = SW_PACK_ENTRY (object);

  g_free (self->name);
  sw_pack_unref (self->stored.pack);
  g_clear_pointer (&self->boards, g_array_unref);

  G_OBJECT_CLASS (sw_pack_entry_parent_class)->finalize (object);
}

static void
sw_pack_entry_class_init (SwPackEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_pack_entry_finalize;

  changed_signal = g_signal_new ("changed", SW_TYPE_PACK_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sw_pack_entry_init (SwPackEntry *self)
{
}

SwPackEntry *
sw_pack_entry_new (const char *name, SwStoredPack stored)
{
  SwPackEntry *self = g_object_new (SW_TYPE_PACK_ENTRY, NULL);

  self->name = g_strdup (name);
  self->stored = stored;
  sw_pack_ref (stored.pack);
  return self;
}

const SwPack *
sw_pack_entry_get_pack (SwPackEntry *self)
{
  return self->stored.pack;
}

const char *
sw_pack_entry_get_title (SwPackEntry *self)
{
  return self->stored.pack->title != NULL ? self->stored.pack->title : _ ("Untitled Pack");
}

bool
sw_pack_entry_is_own (SwPackEntry *self)
{
  return self->name != NULL;
}

GArray *
sw_pack_entry_get_boards (SwPackEntry *self)
{
  if (self->boards != NULL)
    return self->boards;

  self->boards =
      g_array_sized_new (FALSE, FALSE, sizeof (SwFingerprint), self->stored.pack->levels->len);
  for (int i = 0; i < sw_pack_get_size (self->stored.pack); i++)
    {
      const SwFingerprint board = sw_level_fingerprint (sw_pack_get_level (self->stored.pack, i));

      g_array_append_val (self->boards, board);
    }

  return self->boards;
}

static bool
has_board_at (const GArray *boards, int index, const SwFingerprint *board)
{
  return index >= 0 && index < (int) boards->len
         && g_str_equal (g_array_index (boards, SwFingerprint, index).text, board->text);
}

int
sw_pack_entry_find_board (SwPackEntry *self, const SwFingerprint *board, int likely)
{
  const GArray *boards = sw_pack_entry_get_boards (self);

  if (has_board_at (boards, likely, board))
    return likely;

  for (int i = 0; i < (int) boards->len; i++)
    if (has_board_at (boards, i, board))
      return i;

  return -1;
}

const char *
sw_pack_entry_get_name (SwPackEntry *self)
{
  return self->name;
}

SwStoredPack
sw_pack_entry_get_stored (SwPackEntry *self)
{
  return self->stored;
}

void
sw_pack_entry_set_stored (SwPackEntry *self, SwStoredPack stored)
{
  sw_pack_ref (stored.pack);
  sw_pack_unref (self->stored.pack);
  self->stored = stored;
  g_clear_pointer (&self->boards, g_array_unref);
  g_signal_emit (self, changed_signal, 0);
}
