#include "render/picture.h"

#include "render/stage.h"

#include <math.h>
#include <string.h>

/* From this size up, cells take whole units, which keeps their edges sharp in a bitmap. Below it
 * that would waste too much of a thumbnail. */
#define MIN_WHOLE_CELL 10

enum
{
  LAYER_ROUTE,
  LAYER_MARKS,
};

static SwLayout
fit_layout (const SwGrid *grid, cairo_rectangle_t area)
{
  const double cell =
      MIN (area.width / (grid->cols + 2 * SW_MARGIN), area.height / (grid->rows + 2 * SW_MARGIN));
  const bool whole = cell >= MIN_WHOLE_CELL;
  SwLayout layout = { .cell = whole ? floor (cell) : cell };

  layout.left = area.x + (area.width - grid->cols * layout.cell) / 2;
  layout.top = area.y + (area.height - grid->rows * layout.cell) / 2;
  return whole ? (SwLayout){ round (layout.left), round (layout.top), layout.cell } : layout;
}

static void
mark_route (SwStage *stage, const SwLevel *level, const char *moves)
{
  g_autofree SwCell *cells = g_new (SwCell, strlen (moves) + 1);
  SwMark path = { SW_MARK_PATH, SW_TONE_ACCENT, .cells = cells };
  SwState state;

  sw_rules_start (level, &state);
  do
    cells[path.n_cells++] = state.snake[0];
  while (sw_rules_play (level, &state, moves++, 1, SW_NO_LIMIT) == 1);

  sw_stage_set_marks (stage, LAYER_ROUTE, &path, 1);
}

static SwScene
get_scene (const SwPicture *picture)
{
  if (picture->scene != NULL)
    return *picture->scene;

  const SwLevel *level = picture->level;
  const SwStatus status = picture->state != NULL
                              ? sw_rules_status (level, picture->state, SW_NO_LIMIT)
                              : SW_STATUS_PLAYING;

  return sw_scene_for_state (level, picture->state, sw_mood_for_status (status));
}

void
sw_picture_paint (const SwPicture *picture, cairo_t *cr, cairo_rectangle_t area)
{
  if (area.width < 1 || area.height < 1)
    return;

  g_autoptr (SwStage) stage = sw_stage_new ();
  const SwScene scene = get_scene (picture);

  sw_stage_set_level (stage, picture->level);
  sw_stage_show (stage, &scene, SW_MOTION_JUMP);
  sw_stage_set_marks (stage, LAYER_MARKS, picture->marks, picture->n_marks);
  if (picture->route != NULL)
    mark_route (stage, picture->level, picture->route);

  sw_sprites_paint (sw_stage_compose (stage), cr,
                    picture->palette != NULL ? picture->palette : sw_palette_get (false, false),
                    fit_layout (&picture->level->grid, area));
}
