/* Brings what the player opens into the library, without keeping anything twice. Main thread only.
 */
#pragma once

#include "model/library.h"

typedef enum
{
  SW_IMPORT_ADDED,
  SW_IMPORT_UPDATED, /* it was a newer copy of one of the player's packs */
  SW_IMPORT_KNOWN,   /* the library has this very pack already */
} SwImportKind;

typedef struct
{
  SwImportKind kind;
  SwPackEntry *entry;    /* the library's */
  SwStoredPack replaced; /* for SW_IMPORT_UPDATED, a reference to what the entry held before */
} SwImport;

/* `name`, the file's without its extension or NULL, stands in for a missing title and id. */
SwImport sw_library_import (SwLibrary *library, const SwPack *pack, const char *name);

/* Keeps a level that came by itself in the pack for such levels, in the place of any earlier one
 * with its board. It does not block: that happens once the library is loaded. */
void sw_library_import_level (SwLibrary *library, const SwLevel *level);
