#include "model/meadow/records.h"

#include "formats/meadow/scores-json.h"

#define SCORES_FILE "meadow/scores.json"

static bool
read_scores (SwJsonValue root, gpointer scores, GError **error)
{
  return sw_meadow_scores_read_json (root, scores, error);
}

SwMeadowScores
sw_meadow_records_load (SwStore *store)
{
  SwMeadowScores scores = { 0 };

  sw_store_load (store, SCORES_FILE, read_scores, &scores);
  return scores;
}

int
sw_meadow_records_enter (SwStore *store, SwMeadowScore score)
{
  SwMeadowScores scores = sw_meadow_records_load (store);
  const int rank = sw_meadow_scores_add (&scores, score);

  if (rank != SW_MEADOW_NO_RANK)
    sw_store_save (store, SCORES_FILE, sw_meadow_scores_to_json (&scores));

  return rank;
}

static JsonNode *
to_json (SwStore *store)
{
  const SwMeadowScores scores = sw_meadow_records_load (store);

  return scores.count > 0 ? sw_meadow_scores_to_json (&scores) : NULL;
}

static gpointer
read_json (SwJsonValue value, GError **error)
{
  SwMeadowScores scores;

  return read_scores (value, &scores, error) ? g_memdup2 (&scores, sizeof scores) : NULL;
}

static void
merge (SwServices *services, gconstpointer read)
{
  const SwMeadowScores *scores = read;

  for (int i = 0; i < scores->count; i++)
    sw_meadow_records_enter (sw_services_get (services, SW_TYPE_STORE), scores->items[i]);
}

static void
reset (SwServices *services)
{
  sw_store_remove (sw_services_get (services, SW_TYPE_STORE), SCORES_FILE);
}

const SwProgressPart sw_meadow_scores_part = { "meadow", to_json, read_json, g_free, merge, reset };
