#include "design/search/shortest.h"

#include "design/search/ledger.h"

typedef struct
{
  const SwCourse *course;
  SwEffort *effort;
  SwGoal goal;
  SwAppleSet apples; /* at the start */
  SwLedger learnt;   /* for each position: no way from it is shorter than this */
  bool found;
  SwPosition end;
  GString *backwards; /* the way, written as the search returns from its end */
} Search;

static int
estimate (const Search *search, const SwPosition *position)
{
  if (search->goal == SW_GOAL_WIN)
    return sw_position_bound (search->course, position);
  if (position->apples != search->apples)
    return 0;

  return sw_course_nearest (search->course, sw_position_pose (position), position->apples);
}

/* Looks for a way of at most `steps`. When there is none, returns a larger lower bound. */
static int
descend (Search *search, const SwPosition *position, int steps)
{
  const int bound = estimate (search, position);

  if (bound == 0)
    {
      search->found = true;
      search->end = *position;
    }
  if (bound == 0 || bound > steps || !sw_effort_spend (search->effort, 1))
    return bound;

  const guint entry = sw_ledger_enter (&search->learnt, position, bound);
  const int learnt = (int) search->learnt.entries[entry].value;
  int least = SW_FAR;

  if (learnt > steps)
    return learnt;

  SW_FOR_EACH_MOVE (move, sw_position_moves (search->course, position))
    {
      const SwPosition after = sw_position_step (search->course, position, move);
      const int length = 1 + descend (search, &after, steps - 1);

      if (search->found)
        {
          g_string_append_c (search->backwards, sw_direction_to_letter (move));
          return length;
        }

      least = MIN (least, length);
    }

  search->learnt.entries[entry].value = least;
  return least;
}

int
sw_shortest_way (const SwCourse *course, SwPosition *position, SwQuest quest, SwEffort *effort,
                 GString *moves)
{
  g_autoptr (GString) backwards = g_string_new (NULL);
  Search search = { course, effort, quest.goal, position->apples, .backwards = backwards };
  int steps = quest.min_steps;

  while (!search.found && steps <= MIN (quest.max_steps, SW_MAX_STEPS)
         && !sw_effort_ran_out (effort))
    steps = descend (&search, position, steps);

  sw_ledger_clear (&search.learnt);
  if (!search.found)
    return sw_effort_ran_out (effort) ? SW_WAY_UNKNOWN : SW_NO_WAY;

  *position = search.end;
  if (moves != NULL)
    g_string_append (moves, g_strreverse (backwards->str));

  return steps;
}

/* Breadth-first search that tries U, R, D, L comes upon the first shortest way in that order, which
 * is the one that sw_shortest_way() finds without keeping every position. */
int
sw_nearest_apple_steps (const SwCourse *course, const SwPosition *start, int limit,
                        SwEffort *effort)
{
  SwPosition position = *start;
  int spent = 0;

  while (position.apples != 0)
    {
      if (spent + sw_position_bound (course, &position) > limit)
        return SW_NO_WAY;

      const SwQuest quest = { SW_GOAL_ANY_APPLE, .max_steps = limit - spent };
      const int steps = sw_shortest_way (course, &position, quest, effort, NULL);

      if (steps < 0)
        return steps;

      spent += steps;
    }

  return spent;
}
