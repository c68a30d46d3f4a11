#include "cli/analyze-print.h"
#include "cli/output.h"
#include "solver/analysis/words.h"

#define UNKNOWN "unknown"

static JsonNode *
text_node (const char *text)
{
  JsonNode *node = json_node_alloc ();

  return text != NULL ? json_node_init_string (node, text) : json_node_init_null (node);
}

static JsonNode *
number_node (int number, bool present)
{
  return present ? json_node_init_int (json_node_alloc (), number) : text_node (NULL);
}

static JsonNode *
remaining_node (const SwAnalysis *analysis, int position)
{
  const SwFinish finish = sw_analysis_get_finish (analysis, position);

  if (!sw_finish_is_exact (finish))
    return text_node (UNKNOWN);

  return number_node (finish.low - position, finish.low != SW_NEVER);
}

static JsonNode *
mistake_node (const SwAnalysis *analysis, int move, int limit)
{
  const int cost = sw_analysis_judge (analysis, move, limit).cost;
  const SwReason reason = sw_analysis_explain (analysis, move, limit);
  g_autofree char *text = sw_reason_describe (&reason, sw_analysis_get_track (analysis)->level);
  g_autofree char *better = sw_analysis_dup_best_line (analysis, move - 1);
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "move", move);
  json_object_set_member (object, "cost", number_node (cost, cost > 0));
  json_object_set_string_member (object, "reason", text);
  sw_cli_set_text_or_null (object, "better", better);
  return json_node_init_object (json_node_alloc (), object);
}

static void
set_lists (JsonObject *object, const SwAnalysis *analysis, int limit)
{
  static const char *const GRADES[SW_N_GRADES] = { [SW_GRADE_UNKNOWN] = UNKNOWN,
                                                   [SW_GRADE_BEST] = "best",
                                                   [SW_GRADE_DETOUR] = "detour",
                                                   [SW_GRADE_LOSING] = "losing" };
  JsonArray *remaining = json_array_new ();
  JsonArray *grades = json_array_new ();
  JsonArray *mistakes = json_array_new ();

  json_array_add_element (remaining, remaining_node (analysis, 0));
  for (int move = 1; move <= sw_analysis_get_track (analysis)->length; move++)
    {
      const SwGrade grade = sw_analysis_judge (analysis, move, limit).grade;

      json_array_add_element (remaining, remaining_node (analysis, move));
      json_array_add_element (grades, text_node (GRADES[grade]));
      if (sw_grade_is_mistake (grade))
        json_array_add_element (mistakes, mistake_node (analysis, move, limit));
    }

  json_object_set_array_member (object, "remaining", remaining);
  json_object_set_array_member (object, "grades", grades);
  json_object_set_array_member (object, "mistakes", mistakes);
}

static const char *
name_outcome (SwStatus status)
{
  if (sw_status_is_loss (status))
    return "lost";

  return status == SW_STATUS_WON ? "won" : "unfinished";
}

void
sw_cli_print_analysis_json (const SwAnalysis *analysis, const SwSummary *summary)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *losses = json_array_new ();

  json_object_set_string_member (object, "outcome", name_outcome (summary->status));
  json_object_set_int_member (object, "stars", summary->stars);
  json_object_set_member (object, "par", remaining_node (analysis, 0));
  json_object_set_member (object, "limit",
                          number_node (summary->limit, summary->limit != SW_NO_LIMIT));
  json_object_set_member (object, "accuracy",
                          number_node (summary->accuracy, summary->accuracy >= 0));
  json_object_set_int_member (object, "wasted", summary->wasted);
  for (int stars = 1; stars <= SW_MAX_STARS; stars++)
    json_array_add_element (
        losses, number_node (summary->star_lost_at[stars], summary->star_lost_at[stars] > 0));
  json_object_set_array_member (object, "starLostAt", losses);
  set_lists (object, analysis, summary->limit);
  sw_cli_print_json (object);
}
