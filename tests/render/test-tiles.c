/* Painting only the tiles that changed must give the very frame that painting everything gives. */
#include "render/tiles.h"
#include "support/maps.h"
#include "support/pixels.h"
#include "support/random-levels.h"
#include "support/staged-game.h"

/* Cairo smooths an edge a little differently as the rest of its path changes. A seam, or a shape
 * cut off at the side of a tile, is far stronger. */
#define SMOOTHING_TOLERANCE 40

static int
paint_changes (SwTiles *tiles, const GArray *sprites, SwTestImage *image)
{
  int changes = 0;

  sw_tiles_update (tiles, sprites);
  for (int i = 0; i < sw_tiles_get_count (tiles); i++)
    if (sw_tiles_has_changed (tiles, i))
      {
        g_autoptr (SwTestContext) cr = cairo_create (image);
        const cairo_rectangle_int_t area = sw_tiles_get_area (tiles, i);

        cairo_rectangle (cr, area.x, area.y, area.width, area.height);
        cairo_clip (cr);
        cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
        cairo_paint (cr);
        cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
        sw_tiles_paint (tiles, i, cr, sw_palette_get (false, false));
        g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
        changes++;
      }

  return changes;
}

static void
scatter_marks (SwStage *stage, SwRandom *random)
{
  const SwGrid *grid = &sw_stage_get_level (stage)->grid;
  SwCell walk[12] = { (SwCell) sw_random_below (random, sw_grid_size (grid)) };
  SwMark marks[SW_MARK_GHOST + 1];
  int length = 1;

  for (gsize i = 1; i < G_N_ELEMENTS (walk); i++)
    {
      walk[length] = sw_grid_neighbour (grid, walk[length - 1], sw_random_below (random, 4));
      length += walk[length] != SW_NO_CELL && (length < 2 || walk[length] != walk[length - 2]);
    }

  for (SwMarkKind kind = SW_MARK_STEP; kind <= SW_MARK_GHOST; kind++)
    marks[kind] = (SwMark){
      kind,
      sw_random_below (random, SW_N_TONES),
      .cell = (SwCell) sw_random_below (random, sw_grid_size (grid)),
      .badge = sw_random_below (random, 2),
      .number = sw_random_below (random, 200),
      .text = &"+1234567"[sw_random_below (random, 8)],
      .glyph = sw_random_below (random, 4),
      .cells = walk,
      .n_cells = kind == SW_MARK_GHOST ? MIN (length, 3) : length,
    };

  sw_stage_set_marks (stage, 0, marks, G_N_ELEMENTS (marks));
}

static void
check_random_game (SwRandom *random, int cell, int scale)
{
  g_autoptr (SwStagedGame) game = sw_staged_game_new (sw_test_random_level (random));
  const SwGrid *grid = &sw_stage_get_level (game->stage)->grid;
  const SwLayout layout = { cell * SW_MARGIN, cell * SW_MARGIN, cell };
  const int width = (grid->cols + 1) * cell;
  const int height = (grid->rows + 1) * cell;
  g_autoptr (SwTiles) tiles = sw_tiles_new (grid, layout, false);
  g_autoptr (SwTestImage) tiled = sw_test_image_new (width, height, scale);

  sw_stage_set_numbered (game->stage, sw_random_below (random, 4) == 0);
  for (int frame = 0; frame < 16; frame++)
    {
      g_autoptr (SwTestImage) whole = sw_test_image_new (width, height, scale);
      g_autoptr (SwTestContext) cr = cairo_create (whole);

      if (frame == 12)
        scatter_marks (game->stage, random);
      sw_staged_game_press_at_random (game, random);
      sw_staged_game_wait (game, sw_random_below (random, 110));

      const GArray *sprites = sw_stage_compose (game->stage);

      paint_changes (tiles, sprites, tiled);
      sw_sprites_paint (sprites, cr, sw_palette_get (false, false), layout);
      g_assert_cmpint (sw_test_image_count_differences (tiled, whole, SMOOTHING_TOLERANCE), ==, 0);
    }
}

static void
test_tiles_match_whole_frames (void)
{
  SwRandom random = { 1 };

  /* At 66 pixels every cell is a tile, so any shape that leaves its bounds is cut. */
  for (int round = 0; round < 30; round++)
    check_random_game (&random, 66, 1);
  for (int round = 0; round < 5; round++)
    check_random_game (&random, 12, 1);
}

static void
test_seamless_at_scale_2 (void)
{
  SwRandom random = { 2 };

  for (int round = 0; round < 6; round++)
    check_random_game (&random, 34, 2);
}

/* As a GPU shows a tile: a picture on a rectangle whose edges are smoothed. */
static void
paint_as_texture (const SwTiles *tiles, int tile, cairo_t *cr, const SwPalette *palette)
{
  const cairo_rectangle_int_t area = sw_tiles_get_area (tiles, tile);

  cairo_push_group (cr);
  sw_tiles_paint (tiles, tile, cr, palette);
  cairo_pop_group_to_source (cr);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_fill (cr);
}

static void
test_seamless_at_fractional_scales (void)
{
  static const double scales[] = { 1.25, 1.5, 1.75, 2 };
  g_autoptr (SwStagedGame) game =
      sw_staged_game_new (sw_test_level_from_wrapping_map ("##.A/#>>v/T^.v/..S<"));
  const GArray *sprites = sw_stage_compose (game->stage);
  const SwLayout layout = { 41, 41, 67 };
  const SwPalette *palette = sw_palette_get (false, false);
  g_autoptr (SwTiles) tiles = sw_tiles_new (&sw_stage_get_level (game->stage)->grid, layout, true);

  sw_tiles_update (tiles, sprites);
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (SwTestImage) tiled = sw_test_image_new (700, 700, 1);
      g_autoptr (SwTestContext) tiled_cr = cairo_create (tiled);
      const int first = (int) ((layout.left + 1) * scales[i]);
      const int last = (int) ((layout.left + 4 * layout.cell - 1) * scales[i]);

      cairo_scale (tiled_cr, scales[i], scales[i]);
      for (int tile = 0; tile < sw_tiles_get_count (tiles); tile++)
        paint_as_texture (tiles, tile, tiled_cr, palette);

      /* A hairline would let the window show through the board. */
      for (int y = first; y < last; y++)
        for (int x = first; x < last; x++)
          g_assert_cmphex (sw_test_image_get_pixel (tiled, x, y) >> 24, ==, 0xff);
    }
}

static void
test_only_the_ends_are_painted_again (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SW_MAX_SIDE, 1 });
  g_autoptr (SwStage) stage = sw_stage_new ();
  g_autoptr (SwTiles) tiles = sw_tiles_new (&level->grid, (SwLayout){ 0, 0, 96 }, false);
  g_autoptr (SwTestImage) image = sw_test_image_new (1, 1, 1);
  SwCell cells[SW_MAX_SIDE];

  for (int i = 0; i < SW_MAX_SIDE; i++)
    cells[i] = (SwCell) (SW_MAX_SIDE - 1 - i);

  sw_stage_set_level (stage, level);
  sw_stage_show (stage, &(SwScene){ { cells + 5, 50, SW_RIGHT } }, SW_MOTION_JUMP);
  g_assert_cmpint (paint_changes (tiles, sw_stage_compose (stage), image), ==,
                   sw_tiles_get_count (tiles));
  g_assert_cmpint (paint_changes (tiles, sw_stage_compose (stage), image), ==, 0);

  sw_stage_show (stage, &(SwScene){ { cells + 4, 50, SW_RIGHT } }, SW_MOTION_GLIDE);
  for (gint64 now = 0; sw_stage_is_moving (stage); now += 16667)
    {
      sw_stage_advance (stage, now);
      g_assert_cmpint (paint_changes (tiles, sw_stage_compose (stage), image), <=, 14);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiles/match-whole-frames", test_tiles_match_whole_frames);
  g_test_add_func ("/tiles/seamless-at-scale-2", test_seamless_at_scale_2);
  g_test_add_func ("/tiles/seamless-at-fractional-scales", test_seamless_at_fractional_scales);
  g_test_add_func ("/tiles/only-the-ends-are-painted-again", test_only_the_ends_are_painted_again);
  return g_test_run ();
}
