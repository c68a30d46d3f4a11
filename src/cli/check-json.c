#include "cli/check-print.h"
#include "cli/output.h"
#include "formats/coordinates-json.h"

static JsonObject *
finding_to_json (const SwGrid *grid, const SwFinding *finding)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "kind", sw_finding_get_keyword (finding));
  json_object_set_array_member (
      object, "cells",
      sw_cells_to_json (grid, (SwCell *) finding->cells->data, (int) finding->cells->len));
  if (finding->fix == SW_FIX_SET_LIMIT)
    json_object_set_int_member (object, "maxSteps", finding->limit);

  return object;
}

static JsonArray *
orders_to_json (const SwGrid *grid, const GArray *orders)
{
  JsonArray *array = json_array_sized_new (orders->len);

  for (guint i = 0; i < orders->len; i++)
    {
      const SwAppleOrder *order = &g_array_index (orders, SwAppleOrder, i);
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "moves", order->moves);
      json_object_set_array_member (object, "apples",
                                    sw_cells_to_json (grid, order->apples, order->n_apples));
      json_array_add_object_element (array, object);
    }

  return array;
}

/* Every measure that is unknown is negative. */
static void
set_measure (JsonObject *object, const char *key, int value)
{
  if (value >= 0)
    json_object_set_int_member (object, key, value);
  else
    json_object_set_null_member (object, key);
}

static JsonObject *
rating_to_json (const SwGrid *grid, const SwRating *rating)
{
  JsonObject *object = json_object_new ();
  const bool is_rated = rating->difficulty != SW_DIFFICULTY_UNKNOWN;

  json_object_set_int_member (object, "par", rating->par);
  json_object_set_int_member (object, "limit", rating->limit);
  set_measure (object, "solutions", rating->n_solutions);
  set_measure (object, "bodyCost", rating->body_cost);
  if (rating->nearest != SW_NEAREST_UNKNOWN)
    json_object_set_boolean_member (object, "nearestFails", rating->nearest == SW_NEAREST_FAILS);
  else
    json_object_set_null_member (object, "nearestFails");
  if (is_rated)
    json_object_set_double_member (object, "difficulty",
                                   sw_difficulty_to_number (rating->difficulty));
  else
    json_object_set_null_member (object, "difficulty");
  sw_cli_set_text_or_null (
      object, "band",
      is_rated ? sw_band_get_keyword (sw_difficulty_get_band (rating->difficulty)) : NULL);
  json_object_set_array_member (object, "orders", orders_to_json (grid, rating->orders));
  json_object_set_boolean_member (object, "allOrders", rating->has_every_order);
  return object;
}

void
sw_cli_print_check_json (const SwCheckReport *report)
{
  const SwDocumentEntry *entry = report->entry;
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *errors = json_array_new ();
  JsonArray *warnings = json_array_new ();
  JsonArray *findings = json_array_new ();

  if (entry->error != NULL)
    json_array_add_string_element (errors, entry->error);
  for (guint i = 0; i < entry->n_warnings; i++)
    json_array_add_string_element (warnings, report->read_warnings[i]);
  for (guint i = 0; report->findings != NULL && i < report->findings->len; i++)
    {
      const SwFinding *finding = g_ptr_array_index (report->findings, i);

      json_array_add_string_element (sw_finding_is_error (finding) ? errors : warnings,
                                     finding->message);
      json_array_add_object_element (findings, finding_to_json (&entry->level->grid, finding));
    }

  sw_cli_set_text_or_null (object, "id", entry->id);
  json_object_set_array_member (object, "errors", errors);
  json_object_set_array_member (object, "warnings", warnings);
  json_object_set_array_member (object, "findings", findings);
  if (report->rating != NULL)
    json_object_set_object_member (object, "rating",
                                   rating_to_json (&entry->level->grid, report->rating));
  else
    json_object_set_null_member (object, "rating");
  sw_cli_print_json (object);
}
