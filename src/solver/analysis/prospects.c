#include "solver/analysis/prospects.h"

/* A snake with more positions than this ahead of it is not trapped in any way a player can see. */
#define MAX_POSITIONS 3000

#define ENDLESS G_MAXINT

typedef struct
{
  SwState state; /* with no steps counted, so that equal positions compare equal */
  int steps_left;
} Position;

typedef struct
{
  const SwLevel *level;
  GHashTable *seen;
  SwAppleSet apples;                    /* those left at the outset */
  SwAppleSet eaten_with[SW_MAX_APPLES]; /* on any one line; an apple that is reached has itself */
  SwRegion region;
  bool overflowed;
} Survey;

static guint
hash_position (gconstpointer data)
{
  const SwState *state = data;
  guint hash = g_int64_hash (&state->apples) + state->facing;

  for (int i = 0; i < state->length; i++)
    hash = hash * 1000003 + state->snake[i];

  return hash;
}

static gboolean
equal_positions (gconstpointer a, gconstpointer b)
{
  return sw_state_equal (a, b);
}

/* The most steps that can be made from `state`. A position counts as endless while it is being
 * explored, because coming back to it means that the snake can circle for ever. */
static int
explore (Survey *survey, SwState *state)
{
  state->steps = 0;

  const Position *known = g_hash_table_lookup (survey->seen, state);

  if (known != NULL)
    return known->steps_left;

  survey->overflowed |= g_hash_table_size (survey->seen) >= MAX_POSITIONS;
  if (survey->overflowed)
    return ENDLESS;

  Position *position = g_new (Position, 1);
  int most = 0;

  *position = (Position){ *state, ENDLESS };
  g_hash_table_add (survey->seen, position);
  SW_FOR_EACH_DIRECTION (move)
    {
      const SwOutcome outcome = sw_rules_step (survey->level, &position->state, move, state);

      if (outcome > SW_OUTCOME_ATE)
        continue;

      survey->region.words[state->snake[0] / 64] |= (guint64) 1 << (state->snake[0] % 64);
      if (outcome == SW_OUTCOME_ATE)
        SW_FOR_EACH_APPLE (apple, survey->apples & ~state->apples)
          survey->eaten_with[apple] |= survey->apples & ~state->apples;

      const int rest = explore (survey, state);

      most = MAX (most, rest == ENDLESS ? ENDLESS : rest + 1);
    }

  position->steps_left = most;
  return most;
}

static SwAppleSet
find_rivals (const Survey *survey, SwAppleSet reachable)
{
  SW_FOR_EACH_APPLE (apple, reachable)
    SW_FOR_EACH_APPLE (other, reachable & ~survey->eaten_with[apple])
      return SW_APPLE_BIT (apple) | SW_APPLE_BIT (other);

  return 0;
}

SwProspects
sw_prospects_survey (const SwLevel *level, const SwState *state)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (hash_position, equal_positions, g_free, NULL);
  Survey survey = { level, seen, state->apples };
  SwState scratch = *state;
  const int steps_left = explore (&survey, &scratch);
  SwAppleSet reachable = 0;

  SW_FOR_EACH_APPLE (apple, state->apples)
    reachable |= survey.eaten_with[apple];

  return (SwProspects){ .complete = !survey.overflowed,
                        .region = survey.region,
                        .reachable = reachable,
                        .rivals = find_rivals (&survey, reachable),
                        .doomed = steps_left != ENDLESS,
                        .steps_left = steps_left };
}
