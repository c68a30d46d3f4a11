/* Lays a json-glib tree out as text. Members keep the order they were set in, doubles read back
 * exactly, and control characters are escaped. Pure functions. */
#pragma once

#include <json-glib/json-glib.h>

/* For files and diffs: one member or text a line, numbers and cells packed. Ends in a line end. */
char *sw_json_write (JsonNode *node);

/* On one line, with no line end. */
char *sw_json_write_line (JsonNode *node);

/* Gives the item at `index` of a long list, for the caller to free. */
typedef JsonNode *(*SwJsonItemFunc) (int index, gconstpointer data);

/* Like sw_json_write(), for `object` with a last member `key` that is made one item at a time. */
char *sw_json_write_with_list (JsonObject *object, const char *key, int length,
                               SwJsonItemFunc make_item, gconstpointer data);

/* Takes over `object`. */
JsonNode *sw_json_node_take (JsonObject *object);

/* Each sets nothing when the value is NULL. Dates are written in UTC. */
void sw_json_set_text (JsonObject *object, const char *key, const char *text);
void sw_json_set_date (JsonObject *object, const char *key, GDateTime *date);
