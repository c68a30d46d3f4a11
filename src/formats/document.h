/* The one way in for whatever a player opens, drops or pastes: a level, a map, a pack or a replay.
 * Reading blocks, and any thread may do it. The caller owns the document, and takes references to
 * the parts that are to outlive it. */
#pragma once

#include "core/pack.h"
#include "core/replay.h"
#include "formats/input.h"
#include "formats/json.h"
#include "formats/level-rules.h"

typedef enum
{
  SW_DOCUMENT_LEVEL,
  SW_DOCUMENT_PACK,
  SW_DOCUMENT_PUZZLE_REPLAY,
  SW_DOCUMENT_CLASSIC_REPLAY,
} SwDocumentKind;

/* One level of the file, good or bad. */
typedef struct
{
  const SwLevel *level; /* borrowed from the pack, NULL for a bad one */
  char *id;             /* NULL when it has none */
  const char *error;    /* borrowed from `errors`, NULL for a good one */
  guint first_warning;  /* its own are `n_warnings` of the document's, from this index */
  guint n_warnings;
} SwDocumentEntry;

typedef struct
{
  SwDocumentKind kind;

  /* A level, and that of a puzzle replay, come as a pack of one. It is empty for a Classic replay,
   * and when SW_READ_SKIP_BAD_LEVELS skipped every level. */
  SwPack *pack;
  SwReplay *replay; /* for SW_DOCUMENT_PUZZLE_REPLAY */
  SwJson *json;     /* for SW_DOCUMENT_CLASSIC_REPLAY: what that game's own reader goes on with */

  GArray *entries;     /* SwDocumentEntry, in the order of the file */
  GPtrArray *warnings; /* whole messages, those about no one level first */
  GPtrArray *errors;   /* a whole message for each level that was skipped */
} SwDocument;

/* `name` starts each message, and may be NULL. A negative `length` means a C string. Errors are
 * SW_FORMAT_ERROR, and sw_format_error_get_line() gives their line. */
SwDocument *sw_document_read (const char *data, gssize length, const char *name, SwReadFlags flags,
                              GError **error);

/* Messages start with the file's base name. Errors may also be G_IO_ERROR. */
SwDocument *sw_document_load (GFile *file, SwReadFlags flags, GCancellable *cancellable,
                              GError **error);

void sw_document_free (SwDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwDocument, sw_document_free)

/* The first good level, or NULL. */
const SwLevel *sw_document_get_level (const SwDocument *self);

/* A level as messages name it. `number` counts from 1 in a pack and is 0 outside one, and `title`
 * may be NULL. With neither, the result is NULL. */
char *sw_document_name_level (int number, const char *title);
