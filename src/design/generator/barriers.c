#include "design/generator/barriers.h"

/* Into the wall and out of it. */
#define STEPS_THROUGH 2

static bool
bars_the_way (const SwCourse *course, const SwPosition *position, SwCell wall, int steps_left)
{
  SW_FOR_EACH_DIRECTION (out)
    {
      const SwCell beyond = course->next[wall][out];

      if (beyond != SW_NO_CELL && beyond != position->head
          && STEPS_THROUGH
                     + sw_course_bound (course, sw_pose (beyond, out),
                                        sw_course_eat (course, position->apples, beyond))
                 <= steps_left)
        return true;
    }

  return false;
}

void
sw_barriers_mark (const SwStudy *study, bool *is_barrier)
{
  SwPosition head = sw_position_without_body (&study->start);

  for (const char *move = study->win->str; *move != '\0'; move++)
    {
      const int steps_left = sw_position_bound (study->course, &head);

      SW_FOR_EACH_DIRECTION (way)
        {
          const SwCell beside = sw_grid_neighbour (&study->level->grid, head.head, way);

          if (beside != SW_NO_CELL && study->level->tiles[beside] == SW_TILE_WALL
              && !is_barrier[beside])
            is_barrier[beside] = bars_the_way (study->course, &head, beside, steps_left);
        }

      head = sw_position_step (study->course, &head, sw_direction_of_move (*move));
    }
}
