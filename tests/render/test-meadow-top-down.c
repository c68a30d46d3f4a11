#include "render/meadow/props.h"
#include "render/meadow/top-down.h"
#include "support/meadow-games.h"
#include "support/pixels.h"

#define SIDE 390
#define MIDDLE 195

/* Pixels for a unit on the map, whose rim is 3 units wide. */
#define MAP_SCALE (MIDDLE / (SW_TOP_DOWN_MAP_REACH + 3))

static SwTestImage *
paint (const SwMeadowFrame *frame, SwTopDownStyle style)
{
  SwTestImage *image = sw_test_image_new (SIDE, SIDE, 1);
  g_autoptr (SwTestContext) cr = cairo_create (image);

  sw_meadow_paint_top_down (cr, frame, style, SIDE, SIDE);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

static void
test_map (void)
{
  g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, 1, 1);
  const SwColor red = sw_meadow_get_tint (SW_THING_APPLE, 0);
  const int offset = (int) (6 * MAP_SCALE);
  SwMeadowFrame frame = sw_meadow_frame_for (meadow);

  frame.camera.yaw = 0;
  sw_test_meadow_put_ahead (meadow, SW_THING_APPLE, 6);

  g_autoptr (SwTestImage) north_up = paint (&frame, SW_TOP_DOWN_MAP);

  g_assert_true (sw_test_image_has_color (north_up, MIDDLE, MIDDLE - offset, red));
  g_assert_true (sw_test_image_has_color (north_up, MIDDLE, MIDDLE - 8, sw_meadow_colors.snake[0]));
  g_assert_cmphex (sw_test_image_get_pixel (north_up, 5, 5), ==, 0);

  frame.camera.yaw = G_PI_2;
  sw_test_meadow_put_ahead (meadow, SW_THING_PINE, 8.5);

  g_autoptr (SwTestImage) east_up = paint (&frame, SW_TOP_DOWN_MAP);

  g_assert_true (sw_test_image_has_color (east_up, MIDDLE - offset, MIDDLE, red));
  g_assert_true (sw_test_image_has_color (east_up, MIDDLE - 8, MIDDLE, sw_meadow_colors.snake[0]));
  g_assert_cmpint (sw_test_image_get_grey (east_up, MIDDLE - (int) (8.5 * MAP_SCALE), MIDDLE), <,
                   120);
}

static void
test_knock_shows (void)
{
  g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, 1, 1);
  SwMeadowFrame frame = sw_meadow_frame_for (meadow);

  frame.calm = true;
  frame.camera.focus = sw_vec_advance (sw_meadow_trail_get (&meadow->trail, 0), SW_VEC_NORTH, 0.55);
  sw_meadow_bursts_add (&frame.bursts, (SwMeadowBurst){ .thing.kind = SW_THING_ROCK });

  g_autoptr (SwTestImage) knocked = paint (&frame, SW_TOP_DOWN_SCENE);

  frame.time = 1;

  g_autoptr (SwTestImage) later = paint (&frame, SW_TOP_DOWN_SCENE);

  g_assert_true (sw_test_image_has_color (knocked, MIDDLE, MIDDLE, sw_meadow_colors.hurt));
  g_assert_true (sw_test_image_has_color (later, MIDDLE, MIDDLE, sw_meadow_colors.snake[0]));
  g_assert_cmphex (sw_test_image_get_pixel (later, 0, 0) >> 24, ==, 0xff);
}

/* Even on the outside of the tightest turn, each block reaches the next. */
static void
test_blocks_leave_no_gap (void)
{
  g_autoptr (SwMeadow) meadow = sw_test_meadow_grow (1, 30);
  g_autoptr (GArray) props = g_array_new (FALSE, FALSE, sizeof (SwProp));

  for (int step = 0; step < 600; step++)
    {
      sw_test_meadow_play (meadow, 1);

      const SwMeadowFrame frame = sw_meadow_frame_for (meadow);

      sw_props_add_snake (g_array_set_size (props, 0), &frame, INFINITY);
      for (int i = 1; i < meadow->length; i++)
        for (int side = -1; side <= 1; side += 2)
          {
            const SwProp *a = &g_array_index (props, SwProp, i - 1), *b = a + 1;
            const double edge = side * SW_PROP_BLOCK_WIDTH / 2 * MIN (a->size, b->size);
            const SwVec from = sw_vec_advance (a->pose.place, sw_vec_right (a->pose.facing), edge);
            const SwVec to = sw_vec_advance (b->pose.place, sw_vec_right (b->pose.facing), edge);

            g_assert_cmpfloat (sw_vec_distance (from, to), <,
                               SW_PROP_BLOCK_LENGTH * (a->size * a->reach + b->size * b->reach)
                                   / 2);
          }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/meadow-top-down/map", test_map);
  g_test_add_func ("/meadow-top-down/knock-shows", test_knock_shows);
  g_test_add_func ("/meadow-top-down/blocks-leave-no-gap", test_blocks_leave_no_gap);
  return g_test_run ();
}
