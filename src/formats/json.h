/* JSON as people save it, read with json-glib behind a guard. Keys match whatever their letter case
 * and padding, so two that differ only in those are an error. Null is the same as absent.
 *
 * Every read function leaves its result alone and succeeds when the value is absent, so set the
 * default first, or call sw_json_require(). Errors are SW_FORMAT_ERROR and name the line and the
 * key path; callers put the file's name before them. One thread may use an SwJson at a time.
 */
#pragma once

#include "formats/text.h"

#include <json-glib/json-glib.h>

#define SW_MAX_NESTING 32
#define SW_MAX_JSON_VALUES 500000
#define SW_MAX_TEXT_LENGTH 10000

/* The `format` that this version writes, and the newest that it reads. */
#define SW_FORMAT_VERSION 1

typedef struct SwJson SwJson;

/* A place in an SwJson, which it borrows. `node` is NULL when nothing is there. */
typedef struct
{
  SwJson *json;
  JsonNode *node;
  JsonNode *parent; /* with `key`, the place of a value that is absent */
  const char *key;
} SwJsonValue;

/* A negative `length` means a C string. */
SwJson *sw_json_new (const char *data, gssize length, GError **error);

/* Reads a tree that came from no text, so errors name no line. Takes its own reference. */
SwJson *sw_json_new_for_node (JsonNode *root);

/* For a long list, which is the root or the root's member `key`. It is left empty in the tree, and
 * sw_json_open_item() parses one item at a time, so memory follows the largest item and a fault in
 * one spares the others. Reading stops at item `max_items` + 1, and the root is then absent. An
 * open item borrows from its list, so free it first. `fault_item` gets the index of the item that
 * an error lies in, or -1. */
SwJson *sw_json_new_split (SwText text, const char *key, int max_items, int *fault_item,
                           GError **error);
int sw_json_count_items (const SwJson *self);
SwJson *sw_json_open_item (const SwJson *self, int index, GError **error);

void sw_json_free (SwJson *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwJson, sw_json_free)

/* The messages about unknown keys so far, one for each name. */
const GPtrArray *sw_json_get_warnings (const SwJson *self);

SwJsonValue sw_json_root (SwJson *self);

/* Absent when `object` is absent or no object. The result borrows `key`. */
SwJsonValue sw_json_member (SwJsonValue object, const char *key);
SwJsonValue sw_json_element (SwJsonValue list, int index);

static inline bool
sw_json_is_present (SwJsonValue value)
{
  return value.node != NULL;
}

/* Whether a value that counts as absent is in fact written out as null. */
static inline bool
sw_json_is_null (SwJsonValue value)
{
  return value.node == NULL && value.key == NULL && value.parent != NULL;
}

/* Sets an error at the value's place and returns false. */
bool sw_json_fail (SwJsonValue value, GError **error, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Puts the value's place before a format error that names none, and returns false. */
bool sw_json_place_error (SwJsonValue value, GError **error);

/* For a member whose `key` is the tree's own string. */
void sw_json_warn_unknown (SwJsonValue member);

bool sw_json_require (SwJsonValue value, GError **error);

/* Warns about each key that is not among `keys`, which ends in NULL. With no `keys`, about none. */
bool sw_json_read_object (SwJsonValue value, const char *const *keys, GError **error);

/* An absent list has a length of 0. */
bool sw_json_read_list (SwJsonValue value, int max_length, int *length, GError **error);

/* 8, 8.0 and "8" are all 8. */
bool sw_json_read_int (SwJsonValue value, int min, int max, int *result, GError **error);
bool sw_json_read_int64 (SwJsonValue value, gint64 min, gint64 max, gint64 *result, GError **error);
bool sw_json_read_double (SwJsonValue value, double min, double max, double *result,
                          GError **error);

/* For seeds. Write them as decimal strings, since JSON tools round large numbers. */
bool sw_json_read_uint64 (SwJsonValue value, guint64 *result, GError **error);

bool sw_json_read_bool (SwJsonValue value, bool *result, GError **error);

/* A string of any length, borrowed from the tree. */
bool sw_json_read_string (SwJsonValue value, const char **result, GError **error);

/* A title or the like, without its padding, which replaces and frees `*result`. A whole number is
 * taken as its digits, and a blank text as absent. */
bool sw_json_read_text (SwJsonValue value, char **result, GError **error);

/* The index in `words`, which ends in NULL, whatever the letter case and padding. */
bool sw_json_read_keyword (SwJsonValue value, const char *const *words, int *result,
                           GError **error);

/* ISO 8601, or seconds since 1970. The caller owns the result, which is in local time. */
bool sw_json_read_date (SwJsonValue value, GDateTime **result, GError **error);

/* Checks the object's `format`. A newer one is SW_FORMAT_ERROR_NEWER. */
bool sw_json_check_format (SwJsonValue object, GError **error);
