#include "render/compose.h"

static bool
is_wall (const SwLevel *level, SwPoint centre)
{
  if (centre.x < 0 || centre.y < 0)
    return false;

  const SwCell cell = sw_grid_cell (&level->grid, (int) centre.y, (int) centre.x);

  return cell != SW_NO_CELL && level->tiles[cell] == SW_TILE_WALL;
}

static void
add_wall (GArray *sprites, const SwLevel *level, SwPoint centre)
{
  SwSprite *sprite = sw_sprites_add (sprites, SW_SPRITE_WALL, centre, 0.5);

  SW_FOR_EACH_DIRECTION (side)
    {
      const SwPoint beside = sw_point_move (centre, side, 1);

      if (is_wall (level, beside))
        sprite->wall.sides |= SW_SIDE_BIT (side);
      if (is_wall (level, sw_point_move (beside, sw_direction_turn (side, 1), 1)))
        sprite->wall.corners |= SW_SIDE_BIT (side);
    }
}

static void
add_gates (GArray *sprites, const SwLevel *level, SwCell cell)
{
  const SwGrid *grid = &level->grid;
  const SwGrid closed = { grid->cols, grid->rows, false };

  SW_FOR_EACH_DIRECTION (side)
    if (sw_grid_neighbour (&closed, cell, side) == SW_NO_CELL)
      {
        const SwPoint edge = sw_point_move (sw_cell_centre (grid, cell), side, 0.5);
        SwSprite *sprite = sw_sprites_add (sprites, SW_SPRITE_GATE, edge, 0.6);

        sprite->gate.side = side;
        sprite->gate.open = level->tiles[cell] != SW_TILE_WALL
                            && level->tiles[sw_grid_neighbour (grid, cell, side)] != SW_TILE_WALL;
      }
}

void
sw_compose_terrain (GArray *sprites, const SwLevel *level)
{
  const SwGrid *grid = &level->grid;
  const SwCell size = (SwCell) sw_grid_size (grid);
  SwSprite *ground = sw_sprites_add (sprites, SW_SPRITE_GROUND, (SwPoint){ 0, 0 }, SW_MARGIN);

  ground->bounds.right += grid->cols;
  ground->bounds.bottom += grid->rows;
  ground->board.cols = grid->cols;
  ground->board.rows = grid->rows;
  ground->board.wrap = grid->wrap;

  /* One kind after another, because only neighbours in the list are painted as one shape. */
  for (SwCell cell = 0; grid->wrap && cell < size; cell++)
    add_gates (sprites, level, cell);
  for (SwCell cell = 0; cell < size; cell++)
    if (level->tiles[cell] == SW_TILE_WALL)
      add_wall (sprites, level, sw_cell_centre (grid, cell));
  for (SwCell cell = 0; cell < size; cell++)
    if (level->tiles[cell] == SW_TILE_SPIKE)
      sw_sprites_add (sprites, SW_SPRITE_SPIKE, sw_cell_centre (grid, cell), 0.5);
}
