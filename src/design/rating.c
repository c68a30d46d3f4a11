#include "design/rating.h"

#include "design/search/study.h"

#include <glib/gi18n.h>

static void
clear_order (gpointer data)
{
  SwAppleOrder *order = data;

  g_free (order->moves);
}

static SwAppleOrder
trace_order (const SwLevel *level, const char *moves)
{
  SwAppleOrder order = { .moves = g_strdup (moves) };
  SwState state;

  sw_rules_start (level, &state);
  for (const char *move = moves; *move != '\0'; move++)
    if (sw_rules_step (level, &state, sw_direction_of_move (*move), &state) == SW_OUTCOME_ATE)
      order.apples[order.n_apples++] = state.snake[0];

  return order;
}

static void
rate_solutions (SwRating *self, SwStudy *study)
{
  const gint64 count = sw_study_count_solutions (study, SW_MAX_COUNTED_SOLUTIONS);
  g_autoptr (GPtrArray) wins = g_ptr_array_new_with_free_func (g_free);

  self->n_solutions = count == SW_COUNT_UNKNOWN ? SW_RATING_UNKNOWN : (int) count;
  self->has_every_order = sw_study_list_orders (study, SW_MAX_LISTED_ORDERS, wins);
  self->orders = g_array_new (FALSE, FALSE, sizeof (SwAppleOrder));
  g_array_set_clear_func (self->orders, clear_order);

  for (guint i = 0; i < wins->len; i++)
    {
      const SwAppleOrder order = trace_order (study->level, wins->pdata[i]);

      g_array_append_val (self->orders, order);
    }
}

static void
rate_nearest (SwRating *self, SwStudy *study)
{
  const int steps = sw_study_nearest_apple_steps (study);

  if (steps != SW_WAY_UNKNOWN)
    self->nearest = steps == SW_NO_WAY ? SW_NEAREST_FAILS : SW_NEAREST_WINS;

  self->nearest_steps = MAX (steps, 0);
}

SwRating *
sw_rating_new (const SwLevel *level, SwPar par, const SwSolverLimits *limits)
{
  if (par.kind != SW_PAR_PROVED || par.steps > SW_MAX_STEPS)
    return NULL;

  SwEffort effort = sw_effort_begin (limits);
  g_autoptr (SwStudy) study = sw_study_new (level, SW_STUDY_PATIENT, &effort);
  SwRating *self = g_new0 (SwRating, 1);

  sw_study_set_par (study, par.steps, NULL);
  self->par = par.steps;
  self->limit = study->limit;
  rate_nearest (self, study);

  const int body_cost = sw_study_body_cost (study);

  self->body_cost = body_cost == SW_WAY_UNKNOWN ? SW_RATING_UNKNOWN : body_cost;
  self->difficulty = sw_study_difficulty (study, SW_NOISY_FINE);
  rate_solutions (self, study);
  return self;
}

void
sw_rating_free (SwRating *self)
{
  g_array_unref (self->orders);
  g_free (self);
}

static char *
describe_difficulty (const SwRating *self)
{
  if (self->difficulty == SW_DIFFICULTY_UNKNOWN)
    return g_strdup_printf (_ ("Par is %d. The search gave up on the difficulty."), self->par);

  /* Translators: the last is a band of difficulty, such as Hard. */
  return g_strdup_printf (_ ("Par is %d. Difficulty is %.1f (%s)."), self->par,
                          sw_difficulty_to_number (self->difficulty),
                          sw_band_get_name (sw_difficulty_get_band (self->difficulty)));
}

static char *
describe_solutions (const SwRating *self)
{
  const int count = self->n_solutions;

  if (count == SW_RATING_UNKNOWN)
    return g_strdup (_ ("The search gave up on counting the shortest solutions."));

  return g_strdup_printf (
      count == SW_MAX_COUNTED_SOLUTIONS
          ? ngettext ("There is at least %d shortest solution.",
                      "There are at least %d shortest solutions.", count)
          : ngettext ("There is %d shortest solution.", "There are %d shortest solutions.", count),
      count);
}

static char *
describe_orders (const SwRating *self)
{
  const guint count = self->orders->len;

  if (count == 1 && self->has_every_order)
    return g_strdup (_ ("They all eat the apples in the same order."));

  return g_strdup_printf (self->has_every_order
                              ? ngettext ("They eat the apples in %u order.",
                                          "They eat the apples in %u different orders.", count)
                              : ngettext ("They eat the apples in at least %u order.",
                                          "They eat the apples in at least %u different orders.",
                                          count),
                          count);
}

static char *
describe_body_cost (const SwRating *self)
{
  if (self->body_cost == SW_RATING_UNKNOWN)
    return g_strdup (_ ("The search gave up on what the body costs."));
  if (self->body_cost == 0)
    return g_strdup (_ ("The body costs no steps."));

  return g_strdup_printf (
      ngettext ("The body costs %d step.", "The body costs %d steps.", self->body_cost),
      self->body_cost);
}

static char *
describe_nearest (const SwRating *self)
{
  if (self->nearest == SW_NEAREST_UNKNOWN)
    return g_strdup (_ ("The search gave up on whether going to the nearest apple wins."));
  if (self->nearest == SW_NEAREST_FAILS)
    return g_strdup (_ ("Always going to the nearest apple loses."));

  return g_strdup_printf (ngettext ("Always going to the nearest apple wins in %d step.",
                                    "Always going to the nearest apple wins in %d steps.",
                                    self->nearest_steps),
                          self->nearest_steps);
}

GStrv
sw_rating_describe (const SwRating *self)
{
  GPtrArray *lines = g_ptr_array_new ();

  g_ptr_array_add (lines, describe_difficulty (self));
  g_ptr_array_add (lines, describe_solutions (self));
  if (self->n_solutions > 1 && self->orders->len > 0)
    g_ptr_array_add (lines, describe_orders (self));
  g_ptr_array_add (lines, describe_body_cost (self));
  g_ptr_array_add (lines, describe_nearest (self));
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}
