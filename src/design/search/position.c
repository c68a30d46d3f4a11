#include "design/search/position.h"

G_STATIC_ASSERT (SW_MAX_LENGTH <= SW_TRAIL_WORDS * SW_LINKS_PER_WORD);
G_STATIC_ASSERT (sizeof (SwPosition) == (SW_TRAIL_WORDS + 2) * sizeof (guint64));

SwPosition
sw_position_at_start (const SwCourse *course, const SwLevel *level)
{
  SwPosition position = { .head = level->snake[0],
                          .length = (guint8) level->length,
                          .facing = (guint8) level->facing };

  for (int apple = 0; apple < course->n_apples; apple++)
    position.apples |= SW_APPLE_BIT (apple);

  for (int link = 0; link + 1 < level->length; link++)
    {
      SwDirection way = SW_UP;

      sw_grid_direction (&level->grid, level->snake[link], level->snake[link + 1], &way);
      position.trail[link / SW_LINKS_PER_WORD] |= (guint64) way << (link % SW_LINKS_PER_WORD * 2);
    }

  return position;
}

SwPosition
sw_position_without_body (const SwPosition *position)
{
  return (SwPosition){ .apples = position->apples,
                       .head = position->head,
                       .length = SW_BODILESS,
                       .facing = position->facing };
}
