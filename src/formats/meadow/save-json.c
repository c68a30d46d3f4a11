#include "formats/meadow/save-json.h"

#include "formats/json-write.h"

#include <glib/gi18n.h>

/* Far more than the rounding of a stride, and far less than could be seen. */
#define TOLERANCE 1e-6

/* More than a lifetime, and far from overflowing. */
#define MAX_STEPS (G_GINT64_CONSTANT (1) << 48)

static const char *const MODES[] = { "endless", "timed", NULL };
static const char *const KINDS[] = { "meadow", NULL };

static const char *const KEYS[] = {
  "format",     "kind",   "mode", "seed",    "random", "steps", "score",
  "boostSteps", "length", "turn", "heading", "moved",  "trail", NULL,
};

static bool
read_vec (SwJsonValue value, double limit, SwVec *result, GError **error)
{
  const SwJsonValue x = sw_json_member (value, "x"), y = sw_json_member (value, "y");

  return sw_json_require (value, error) && sw_json_read_object (value, NULL, error)
         && sw_json_require (x, error) && sw_json_require (y, error)
         && sw_json_read_double (x, -limit, limit, &result->x, error)
         && sw_json_read_double (y, -limit, limit, &result->y, error);
}

static bool
read_place (SwJsonValue value, const SwMeadow *meadow, SwVec *place, GError **error)
{
  if (!read_vec (value, meadow->field->radius, place, error))
    return false;

  return sw_vec_length (*place) <= meadow->field->radius
         || sw_json_fail (value, error, _ ("This place is outside the fence."));
}

static bool
read_heading (SwJsonValue value, SwMeadow *meadow, GError **error)
{
  if (!read_vec (value, 1 + TOLERANCE, &meadow->heading, error))
    return false;

  return fabs (sw_vec_length (meadow->heading) - 1) < TOLERANCE
         || sw_json_fail (value, error, _ ("A heading must have a length of 1."));
}

static bool
read_moved (SwJsonValue list, SwMeadow *meadow, GError **error)
{
  SwMeadowField *field = meadow->field;
  int count;

  if (!sw_json_read_list (list, field->n_things, &count, error))
    return false;

  for (int i = 0; i < count; i++)
    {
      const SwJsonValue item = sw_json_element (list, i), id_value = sw_json_member (item, "id");
      SwVec place = { 0 };
      int id = 0;

      if (!read_place (item, meadow, &place, error) || !sw_json_require (id_value, error)
          || !sw_json_read_int (id_value, 0, field->n_things - 1, &id, error))
        return false;

      if (field->things[id].moved)
        return sw_json_fail (id_value, error, _ ("This thing is listed twice."));

      sw_meadow_field_move (field, id, place);
    }

  return true;
}

/* From the tail to the head. The heading has been read. */
static bool
read_trail (SwJsonValue list, SwMeadow *meadow, GError **error)
{
  const int limit = sw_meadow_get_trail_limit (meadow->length);
  SwMeadowTrail *trail = &meadow->trail;
  int count;

  if (!sw_json_read_list (list, limit, &count, error))
    return false;

  if (count < sw_meadow_get_trail_limit (SW_MEADOW_START_LENGTH))
    return sw_json_fail (list, error, _ ("The trail is shorter than a new snake."));

  trail->length = 0;
  for (int i = 0; i < count; i++)
    {
      const SwJsonValue item = sw_json_element (list, i);
      SwVec place = { 0 };

      if (!read_place (item, meadow, &place, error))
        return false;

      if (i > 0
          && fabs (sw_vec_distance (place, sw_meadow_trail_get (trail, 0)) - SW_MEADOW_STRIDE)
                 > TOLERANCE)
        return sw_json_fail (item, error, _ ("The trail is broken here."));

      sw_meadow_trail_push (trail, place, limit);
    }

  return sw_meadow_clears_fence (meadow)
         || sw_json_fail (sw_json_element (list, count - 1), error,
                          _ ("The head is too near the fence to turn back."));
}

static bool
read_numbers (SwJsonValue root, SwMeadow *meadow, GError **error)
{
  const gint64 max_steps = meadow->mode == SW_MEADOW_TIMED ? SW_MEADOW_RUN_STEPS - 1 : MAX_STEPS;

  return sw_json_read_uint64 (sw_json_member (root, "random"), &meadow->random.state, error)
         && sw_json_read_int64 (sw_json_member (root, "steps"), 0, max_steps, &meadow->steps, error)
         && sw_json_read_int (sw_json_member (root, "score"), 0, SW_MEADOW_MAX_SCORE,
                              &meadow->score, error)
         && sw_json_read_int (sw_json_member (root, "boostSteps"), 0, SW_MEADOW_BOOST_PRICE - 1,
                              &meadow->boost_steps, error)
         && sw_json_read_int (sw_json_member (root, "length"), SW_MEADOW_START_LENGTH,
                              SW_MEADOW_MAX_LENGTH, &meadow->length, error)
         && sw_json_read_double (sw_json_member (root, "turn"), -1, 1, &meadow->turn, error);
}

/* With any value missing the game would not be the one that was saved. An empty list may go. */
static bool
require_keys (SwJsonValue root, GError **error)
{
  for (int i = 0; KEYS[i] != NULL; i++)
    if (!g_str_equal (KEYS[i], "moved") && !sw_json_require (sw_json_member (root, KEYS[i]), error))
      return false;

  return true;
}

SwMeadow *
sw_meadow_read_json (SwJsonValue root, GError **error)
{
  guint64 seed = 0;
  int kind = 0, mode = 0;

  if (!sw_json_check_format (root, error) || !sw_json_read_object (root, KEYS, error)
      || !require_keys (root, error)
      || !sw_json_read_keyword (sw_json_member (root, "kind"), KINDS, &kind, error)
      || !sw_json_read_keyword (sw_json_member (root, "mode"), MODES, &mode, error)
      || !sw_json_read_uint64 (sw_json_member (root, "seed"), &seed, error))
    return NULL;

  g_autoptr (SwMeadow) meadow = sw_meadow_new (mode, seed, 1);

  if (!read_numbers (root, meadow, error)
      || !read_heading (sw_json_member (root, "heading"), meadow, error)
      || !read_moved (sw_json_member (root, "moved"), meadow, error)
      || !read_trail (sw_json_member (root, "trail"), meadow, error))
    return NULL;

  return g_steal_pointer (&meadow);
}

static JsonObject *
make_vec (SwVec v)
{
  JsonObject *object = json_object_new ();

  json_object_set_double_member (object, "x", v.x);
  json_object_set_double_member (object, "y", v.y);
  return object;
}

static JsonArray *
list_moved (const SwMeadowField *field)
{
  JsonArray *list = json_array_new ();

  for (int id = 0; id < field->n_things; id++)
    if (field->things[id].moved)
      {
        JsonObject *item = make_vec (field->things[id].place);

        json_object_set_int_member (item, "id", id);
        json_array_add_object_element (list, item);
      }

  return list;
}

static JsonNode *
make_trail_point (int index, gconstpointer data)
{
  const SwMeadowTrail *trail = data;

  return sw_json_node_take (make_vec (sw_meadow_trail_get (trail, trail->length - 1 - index)));
}

static void
set_uint64 (JsonObject *object, const char *key, guint64 number)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, number);

  json_object_set_string_member (object, key, digits);
}

char *
sw_meadow_write (const SwMeadow *meadow)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  json_object_set_string_member (object, "kind", KINDS[0]);
  json_object_set_string_member (object, "mode", MODES[meadow->mode]);
  set_uint64 (object, "seed", meadow->field->seed);
  set_uint64 (object, "random", meadow->random.state);
  json_object_set_int_member (object, "steps", meadow->steps);
  json_object_set_int_member (object, "score", meadow->score);
  json_object_set_int_member (object, "boostSteps", meadow->boost_steps);
  json_object_set_int_member (object, "length", meadow->length);
  json_object_set_double_member (object, "turn", meadow->turn);
  json_object_set_object_member (object, "heading", make_vec (meadow->heading));
  json_object_set_array_member (object, "moved", list_moved (meadow->field));
  return sw_json_write_with_list (object, "trail", meadow->trail.length, make_trail_point,
                                  &meadow->trail);
}
