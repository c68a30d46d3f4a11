#include "formats/stored-pack.h"

#include "formats/input.h"
#include "formats/json-write.h"
#include "formats/write.h"

#include <string.h>

/* About what a cell takes as coordinates, where a map takes one byte for every cell. */
#define BYTES_PER_LISTED_CELL 18

static SwForm
choose_form (const SwLevel *level)
{
  const int size = sw_grid_size (&level->grid);
  int listed = level->length;

  for (int cell = 0; cell < size; cell++)
    listed += level->tiles[cell] != SW_TILE_FLOOR;

  return listed * BYTES_PER_LISTED_CELL < size ? SW_FORM_COORDINATES : SW_FORM_MAP;
}

static void
close_up_row (JsonArray *rows, guint index, JsonNode *row, gpointer data)
{
  g_autofree char *text = json_node_dup_string (row);
  char *end = text;

  for (const char *at = text; *at != '\0'; at++)
    if (*at != ' ')
      *end++ = *at;

  *end = '\0';
  json_node_set_string (row, text);
}

static char *
write_level (const SwLevel *level)
{
  const SwForm form = choose_form (level);
  g_autoptr (JsonNode) node = sw_level_to_json (level, form);

  if (form == SW_FORM_MAP)
    json_array_foreach_element (json_object_get_array_member (json_node_get_object (node), "map"),
                                close_up_row, NULL);

  return sw_json_write_line (node);
}

static char *
write_details (SwStoredPack stored)
{
  const SwPack *pack = stored.pack;
  JsonObject *object = json_object_new ();
  g_autoptr (JsonNode) node = sw_json_node_take (object);

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  sw_json_set_text (object, "id", pack->id);
  sw_json_set_text (object, "title", pack->title);
  sw_json_set_text (object, "author", pack->author);
  sw_json_set_text (object, "note", pack->note);
  if (stored.renamed)
    json_object_set_boolean_member (object, "renamed", TRUE);
  if (stored.edited)
    json_object_set_boolean_member (object, "edited", TRUE);

  return sw_json_write_line (node);
}

char *
sw_write_stored_pack (SwStoredPack stored)
{
  g_autofree char *details = write_details (stored);
  GString *text = g_string_new_len (details, (gssize) (strlen (details) - strlen ("}")));

  g_string_append (text, ", \"levels\": [");
  for (int i = 0; i < sw_pack_get_size (stored.pack); i++)
    {
      g_autofree char *line = write_level (sw_pack_get_level (stored.pack, i));

      g_string_append (text, i > 0 ? ",\n" : "\n");
      g_string_append (text, line);
    }

  return g_string_free (g_string_append (text, "\n]}\n"), FALSE);
}

bool
sw_stored_pack_read_json (SwJsonValue root, SwStoredPack *stored, GError **error)
{
  const SwJsonValue levels = sw_json_member (root, "levels");
  g_autoptr (SwPack) pack = sw_pack_new ();
  int length;

  if (!sw_json_require (levels, error) || !sw_json_read_list (levels, 0, &length, error)
      || !sw_json_read_text (sw_json_member (root, "id"), &pack->id, error)
      || !sw_json_read_text (sw_json_member (root, "title"), &pack->title, error)
      || !sw_json_read_text (sw_json_member (root, "author"), &pack->author, error)
      || !sw_json_read_text (sw_json_member (root, "note"), &pack->note, error)
      || !sw_json_read_bool (sw_json_member (root, "renamed"), &stored->renamed, error)
      || !sw_json_read_bool (sw_json_member (root, "edited"), &stored->edited, error))
    return false;

  for (int i = 0; i < sw_json_count_items (root.json); i++)
    {
      g_autoptr (SwJson) item = sw_json_open_item (root.json, i, error);
      g_autoptr (SwLevel) level =
          item != NULL ? sw_level_read_json (sw_json_root (item), SW_READ_STRICT, error) : NULL;

      if (level == NULL)
        return false;
      sw_pack_add (pack, level);
    }

  stored->pack = g_steal_pointer (&pack);
  return true;
}

char *
sw_write_pack_to_fit (const SwPack *pack)
{
  g_autofree char *readable = sw_write_pack (pack, SW_FORM_MAP);

  return strlen (readable) <= SW_MAX_FILE_BYTES ? g_steal_pointer (&readable)
                                                : sw_write_stored_pack ((SwStoredPack){ pack });
}
