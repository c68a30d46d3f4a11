#include "model/editor/deletion.h"

#include "model/editor/own-packs.h"

struct _SwDeletion
{
  GObject parent_instance;

  SwLibrary *library;
  SwPackEntry *entry;
  const SwLevel *level;
  int index;
  bool undone;
};

G_DEFINE_FINAL_TYPE (SwDeletion, sw_deletion, G_TYPE_OBJECT)

static void
sw_deletion_finalize (GObject *object)
{
  SwDeletion *self = SW_DELETION (object);

  sw_level_unref (self->level);
  g_object_unref (self->entry);
  g_object_unref (self->library);

  G_OBJECT_CLASS (sw_deletion_parent_class)->finalize (object);
}

static void
sw_deletion_class_init (SwDeletionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_deletion_finalize;
}

static void
sw_deletion_init (SwDeletion *self)
{
}

SwDeletion *
sw_deletion_new (SwLibrary *library, SwPackEntry *entry, int index)
{
  SwDeletion *self = g_object_new (SW_TYPE_DELETION, NULL);

  self->library = g_object_ref (library);
  self->entry = g_object_ref (entry);
  self->level = sw_level_ref (sw_pack_get_level (sw_pack_entry_get_pack (entry), index));
  self->index = index;
  sw_own_pack_splice (library, entry, index, true, NULL);
  return self;
}

const SwLevel *
sw_deletion_get_level (SwDeletion *self)
{
  return self->level;
}

int
sw_deletion_undo (SwDeletion *self)
{
  const int size = sw_pack_get_size (sw_pack_entry_get_pack (self->entry));
  const int index = MIN (self->index, size);

  if (self->undone || !sw_own_pack_splice (self->library, self->entry, index, false, self->level))
    return -1;

  self->undone = true;
  return index;
}
