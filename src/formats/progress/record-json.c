#include "formats/progress/record-json.h"

#include "formats/json-write.h"
#include "formats/level-json.h"
#include "formats/moves.h"

#include <glib/gi18n.h>
#include <string.h>

/* Leaves room to go on counting. No more is written, or the file could not be read again. */
#define MAX_COUNT (G_MAXINT / 2)

static bool
read_count (SwJsonValue object, const char *key, int max, int *count, GError **error)
{
  return sw_json_read_int (sw_json_member (object, key), 0, max, count, error);
}

static char *
read_moves (SwJsonValue value, const SwLevel *level, GError **error)
{
  const char *text = NULL;

  if (!sw_json_require (value, error) || !sw_json_read_string (value, &text, error))
    return NULL;

  char *moves = sw_moves_read (text, level, SW_NO_LIMIT, error);

  if (moves == NULL)
    sw_json_place_error (value, error);
  return moves;
}

/* What every attempt has, finished or not. Returns the moves. */
static char *
read_play (SwJsonValue value, const SwLevel *level, int *limit, SwHelp *help, GError **error)
{
  if (!sw_json_read_object (value, NULL, error)
      || !read_count (value, "limit", SW_MAX_STEPS, limit, error)
      || !read_count (value, "undos", G_MAXINT, &help->undos, error)
      || !read_count (value, "hints", G_MAXINT, &help->hints, error))
    return NULL;

  char *moves = read_moves (sw_json_member (value, "moves"), level, error);

  /* The moves are what counts, so a limit that they break gives way. */
  if (moves != NULL && (int) strlen (moves) > *limit)
    *limit = SW_NO_LIMIT;
  return moves;
}

static SwReplay *
read_attempt (SwJsonValue value, const SwLevel *level, GError **error)
{
  g_autoptr (GDateTime) date = NULL;
  SwHelp help = { 0 };
  int limit = SW_NO_LIMIT;
  g_autofree char *moves = read_play (value, level, &limit, &help, error);

  if (moves == NULL || !sw_json_read_date (sw_json_member (value, "date"), &date, error))
    return NULL;

  return sw_replay_new (level, limit, moves, help, date);
}

static bool
read_win (SwJsonValue value, SwRecord *record, GError **error)
{
  if (!sw_json_is_present (value))
    return true;

  g_autoptr (SwReplay) win = read_attempt (value, record->level, error);

  if (win == NULL)
    return false;
  if (!sw_attempt_is_win (win))
    return sw_json_fail (value, error, _ ("These moves do not win the level."));

  sw_record_offer_win (record, win);
  return true;
}

static bool
read_best (SwJsonValue value, SwRecord *record, GError **error)
{
  int stars = 0;

  if (!read_win (sw_json_member (value, "shortest"), record, error)
      || !read_win (sw_json_member (value, "unaided"), record, error)
      || !read_count (value, "stars", SW_MAX_STARS, &stars, error))
    return false;

  /* No more than the wins could have earned under any par. */
  if (record->shortest != NULL)
    record->stars = CLAMP (stars, 1, SW_MAX_STARS - (record->unaided == NULL));
  record->awaits_par &= stars == 0;
  return sw_json_read_bool (sw_json_member (value, "awaitsPar"), &record->awaits_par, error);
}

static bool
read_attempts (SwJsonValue list, SwRecord *record, bool imported, GError **error)
{
  int length;

  if (!sw_json_read_list (list, G_MAXINT, &length, error))
    return false;

  for (int i = 0; i < length; i++)
    {
      g_autoptr (SwReplay) replay = read_attempt (sw_json_element (list, i), record->level, error);

      if (replay == NULL)
        return false;

      sw_record_add_attempt (record, replay, imported);
      if (!imported)
        sw_record_offer_win (record, replay);
    }

  return true;
}

static GStrv
read_hinted (SwJsonValue list, const SwLevel *level, GError **error)
{
  g_autoptr (GStrvBuilder) hinted = g_strv_builder_new ();
  int length;

  if (!sw_json_read_list (list, G_MAXINT, &length, error))
    return NULL;

  for (int i = 0; i < length; i++)
    {
      g_autofree char *moves = read_moves (sw_json_element (list, i), level, error);

      if (moves == NULL)
        return NULL;
      g_strv_builder_add (hinted, moves);
    }

  return g_strv_builder_end (hinted);
}

static bool
read_unfinished (SwJsonValue value, SwRecord *record, GError **error)
{
  if (!sw_json_is_present (value))
    return true;

  SwSavedAttempt saved = { 0 };
  g_autofree char *moves = read_play (value, record->level, &saved.limit, &saved.help, error);

  if (moves == NULL || !read_count (value, "cursor", (int) strlen (moves), &saved.cursor, error))
    return false;

  g_auto (GStrv) hinted = read_hinted (sw_json_member (value, "hinted"), record->level, error);

  if (hinted == NULL)
    return false;

  saved.moves = moves;
  saved.hinted = (const char *const *) hinted;
  sw_record_set_unfinished (record, &saved);
  return true;
}

SwRecord *
sw_record_read_json (SwJsonValue value, GError **error)
{
  if (!sw_json_read_object (value, NULL, error) || !sw_json_check_format (value, error))
    return NULL;

  g_autoptr (SwLevel) level =
      sw_level_read_json (sw_json_member (value, "level"), SW_READ_STRICT, error);
  g_autoptr (SwRecord) record = level != NULL ? sw_record_new (level) : NULL;

  if (record == NULL || !read_best (value, record, error)
      || !read_count (value, "wins", MAX_COUNT, &record->wins, error)
      || !read_count (value, "failures", MAX_COUNT, &record->failures, error)
      || !sw_json_read_date (sw_json_member (value, "played"), &record->played, error)
      || !read_unfinished (sw_json_member (value, "unfinished"), record, error)
      || !read_attempts (sw_json_member (value, "attempts"), record, false, error)
      || !read_attempts (sw_json_member (value, "imported"), record, true, error))
    return NULL;

  return g_steal_pointer (&record);
}

static void
set_count (JsonObject *object, const char *key, int count)
{
  if (count > 0)
    json_object_set_int_member (object, key, count);
}

static JsonObject *
new_play (const char *moves, int limit, SwHelp help)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "moves", moves);
  set_count (object, "limit", limit);
  set_count (object, "undos", help.undos);
  set_count (object, "hints", help.hints);
  return object;
}

static JsonObject *
new_attempt (const SwReplay *replay)
{
  JsonObject *object = new_play (replay->moves, replay->level->max_steps, replay->help);

  sw_json_set_date (object, "date", replay->date);
  return object;
}

static JsonObject *
new_unfinished (const SwSavedAttempt *saved)
{
  JsonObject *object = new_play (saved->moves, saved->limit, saved->help);

  json_object_set_int_member (object, "cursor", saved->cursor);
  if (saved->hinted != NULL && saved->hinted[0] != NULL)
    {
      JsonArray *hinted = json_array_new ();

      for (int i = 0; saved->hinted[i] != NULL; i++)
        json_array_add_string_element (hinted, saved->hinted[i]);
      json_object_set_array_member (object, "hinted", hinted);
    }

  return object;
}

static void
set_attempts (JsonObject *object, const char *key, const GPtrArray *replays)
{
  if (replays->len == 0)
    return;

  JsonArray *list = json_array_sized_new (replays->len);

  for (guint i = 0; i < replays->len; i++)
    json_array_add_object_element (list, new_attempt (g_ptr_array_index (replays, i)));
  json_object_set_array_member (object, key, list);
}

JsonNode *
sw_record_to_json (const SwRecord *record, SwRecordParts parts)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  json_object_set_member (object, "level", sw_level_to_json (record->level, SW_FORM_MAP));
  sw_json_set_date (object, "played", record->played);
  set_count (object, "wins", MIN (record->wins, MAX_COUNT));
  set_count (object, "failures", MIN (record->failures, MAX_COUNT));
  set_count (object, "stars", record->stars);
  if (record->awaits_par)
    json_object_set_boolean_member (object, "awaitsPar", TRUE);
  if (record->shortest != NULL)
    json_object_set_object_member (object, "shortest", new_attempt (record->shortest));
  if (record->unaided != NULL && record->unaided != record->shortest)
    json_object_set_object_member (object, "unaided", new_attempt (record->unaided));

  if ((parts & SW_RECORD_UNFINISHED) && sw_record_get_unfinished (record) != NULL)
    json_object_set_object_member (object, "unfinished", new_unfinished (&record->unfinished));
  if (parts & SW_RECORD_ATTEMPTS)
    {
      set_attempts (object, "attempts", record->attempts);
      set_attempts (object, "imported", record->imported);
    }

  return sw_json_node_take (object);
}
