/* An ordered set of levels. Reference counted, and `const` once shared. */
#pragma once

#include "core/level.h"

#define SW_MAX_PACK_LEVELS 10000

typedef struct
{
  /* Each text is owned by the pack, and NULL when absent. */
  char *id;
  char *title;
  char *author;
  char *note;

  GPtrArray *levels; /* holds a reference to each const SwLevel */
} SwPack;

SwPack *sw_pack_new (void);
const SwPack *sw_pack_ref (const SwPack *pack);
void sw_pack_unref (const SwPack *pack);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwPack, sw_pack_unref)

/* Takes its own reference to `level`. */
void sw_pack_add (SwPack *pack, const SwLevel *level);

int sw_pack_get_size (const SwPack *pack);
const SwLevel *sw_pack_get_level (const SwPack *pack, int index);
