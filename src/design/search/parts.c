#include "design/search/parts.h"

/* A count that reaches this cannot be compared with another. */
#define MAX_COMPARED_COUNT ((gint64) 1 << 49)

/* What trying every obstacle may take, in allowances of the study. */
#define ALLOWANCES_FOR_OBSTACLES 4

static bool *
find_reachable_poses (const SwCourse *course, SwPose start)
{
  g_autofree SwPose *queue = g_new (SwPose, course->n_poses);
  bool *reached = g_new0 (bool, course->n_poses);
  int n_queued = 0;

  queue[n_queued++] = start;
  reached[start] = true;
  for (int i = 0; i < n_queued; i++)
    SW_FOR_EACH_DIRECTION (move)
      {
        const SwCell target = course->next[queue[i] / SW_N_DIRECTIONS][move];

        if (target != SW_NO_CELL && move != sw_direction_opposite (queue[i] % SW_N_DIRECTIONS)
            && !reached[sw_pose (target, move)])
          {
            reached[sw_pose (target, move)] = true;
            queue[n_queued++] = sw_pose (target, move);
          }
      }

  return reached;
}

SwAppleSet
sw_parts_find_last_apples (const SwLevel *level)
{
  if (level->n_apples < 2)
    return 0;

  /* With no tour, the course numbers the apples as the level does. */
  g_autoptr (SwCourse) course = sw_course_new_untoured (level);
  const SwPosition start = sw_position_at_start (course, level);
  g_autofree bool *reached = find_reachable_poses (course, sw_position_pose (&start));
  SwAppleSet reachable = 0;
  SwAppleSet passable = 0;

  SW_FOR_EACH_APPLE (apple, start.apples)
    SW_FOR_EACH_DIRECTION (facing)
      {
        const SwPose pose = sw_pose (level->apples[apple], facing);

        if (!reached[pose])
          continue;

        reachable |= SW_APPLE_BIT (apple);
        if (sw_course_nearest (course, pose, start.apples ^ SW_APPLE_BIT (apple)) < SW_FAR)
          passable |= SW_APPLE_BIT (apple);
      }

  return reachable & ~passable;
}

static bool
is_exposed_obstacle (const SwStudy *study, SwCell cell)
{
  const SwTile tile = study->level->tiles[cell];
  bool exposed = false;

  SW_FOR_EACH_DIRECTION (way)
    exposed |= study->course->next[cell][way] != SW_NO_CELL;

  return exposed && (tile == SW_TILE_WALL || tile == SW_TILE_SPIKE);
}

typedef struct
{
  gint64 n_solutions;
  bool nearest_fails;
} Character;

typedef enum
{
  CHANGE_NONE,
  CHANGE_SOME,
  CHANGE_UNKNOWN,
} Change;

/* Taking obstacles away can only add wins, so an equal count means the very same solutions. */
static Change
compare (const SwStudy *study, Character character, const SwLevel *stripped)
{
  g_autoptr (SwStudy) trial = sw_study_new (stripped, study->allowance, study->effort);

  sw_study_set_par (trial, study->par, NULL);

  const gint64 count = sw_study_count_solutions (trial, character.n_solutions + 1);

  if (count != character.n_solutions)
    return count == SW_COUNT_UNKNOWN ? CHANGE_UNKNOWN : CHANGE_SOME;

  const int steps = character.nearest_fails ? sw_study_nearest_apple_steps (trial) : SW_NO_WAY;

  if (steps != SW_NO_WAY)
    return steps == SW_WAY_UNKNOWN ? CHANGE_UNKNOWN : CHANGE_SOME;

  return CHANGE_NONE;
}

static bool
find_character (SwStudy *study, Character *character)
{
  const int steps = sw_study_nearest_apple_steps (study);

  character->n_solutions = sw_study_count_solutions (study, MAX_COMPARED_COUNT);
  character->nearest_fails = steps == SW_NO_WAY;
  return steps != SW_WAY_UNKNOWN && character->n_solutions != SW_COUNT_UNKNOWN
         && character->n_solutions < MAX_COMPARED_COUNT;
}

bool
sw_parts_is_idle (SwStudy *study, SwCell cell)
{
  g_autoptr (SwLevel) stripped = sw_level_copy (study->level);
  Character character;

  sw_level_set_tile (stripped, cell, SW_TILE_FLOOR);
  return find_character (study, &character) && compare (study, character, stripped) == CHANGE_NONE;
}

bool
sw_parts_strip_idle (SwStudy *study, SwLevel *stripped)
{
  const guint64 ceiling = study->effort->spent + ALLOWANCES_FOR_OBSTACLES * study->allowance;
  Character character = { 0 };

  for (int cell = 0; cell < sw_grid_size (&stripped->grid); cell++)
    {
      if (!is_exposed_obstacle (study, cell))
        continue;
      if (study->effort->spent > ceiling
          || (character.n_solutions == 0 && !find_character (study, &character)))
        return false;

      sw_level_set_tile (stripped, cell, SW_TILE_FLOOR);

      const Change change = compare (study, character, stripped);

      if (change != CHANGE_NONE)
        sw_level_set_tile (stripped, cell, study->level->tiles[cell]);
      if (change == CHANGE_UNKNOWN)
        return false;
    }

  return true;
}
