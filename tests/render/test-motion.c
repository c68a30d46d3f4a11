/* How the snake and its effects move, read from the sprites of each frame. */
#include <math.h>

#include "render/glide.h"
#include "support/maps.h"
#include "support/pixels.h"
#include "support/random-levels.h"
#include "support/staged-game.h"

#define LONG_ENOUGH_MS 2000
#define CELL 16

static SwStagedGame *
start (const char *map)
{
  return sw_staged_game_new (sw_test_level_from_map (map));
}

static SwPoint
get_head (SwStagedGame *game)
{
  return sw_staged_game_find (game, SW_SPRITE_FACE)->at;
}

static double
get_distance (SwStagedGame *game, SwPoint a, SwPoint b)
{
  const SwGrid *grid = &sw_stage_get_level (game->stage)->grid;

  if (grid->wrap)
    return hypot (remainder (a.x - b.x, grid->cols), remainder (a.y - b.y, grid->rows));

  return hypot (a.x - b.x, a.y - b.y);
}

static void
test_first_frame_moves (void)
{
  g_autoptr (SwStagedGame) game = start (">S..A");

  /* However long the board has been at rest, and however late the frame comes. */
  sw_staged_game_press (game, "R");
  sw_stage_advance (game->stage, G_TIME_SPAN_HOUR);
  g_assert_cmpfloat (get_head (game).x, >, 1.6);
  g_assert_cmpfloat (get_head (game).x, <, 2);
}

static void
test_step_in_mid_glide_carries_on (void)
{
  static const char *const sequels[] = { "R", "D", "z" };

  for (gsize i = 0; i < G_N_ELEMENTS (sequels); i++)
    {
      g_autoptr (SwStagedGame) game = start (">>S..A/......");

      sw_staged_game_press (game, "R");
      sw_staged_game_wait (game, SW_DEFAULT_GLIDE_MS / 3);

      const SwPoint head = get_head (game);
      const SwPoint tail = sw_staged_game_find (game, SW_SPRITE_FOOTPRINT)->at;

      sw_staged_game_press (game, sequels[i]);
      g_assert_cmpfloat (get_distance (game, head, get_head (game)), <, 1e-9);
      g_assert_cmpfloat (
          get_distance (game, tail, sw_staged_game_find (game, SW_SPRITE_FOOTPRINT)->at), <, 1e-9);
    }
}

/* Round corners, through open edges, forwards and back. */
static void
test_ends_move_without_jumps (void)
{
  SwRandom random = { 1 };

  for (int round = 0; round < 40; round++)
    {
      g_autoptr (SwStagedGame) game = sw_staged_game_new (sw_test_random_level (&random));

      sw_stage_set_glide (game->stage, 400, SW_EASING_LINEAR);
      for (int frame = 0; frame < 400; frame++)
        {
          const SwSprite *footprint = sw_staged_game_find (game, SW_SPRITE_FOOTPRINT);
          const bool had_tail = footprint != NULL;
          const SwPoint tail = had_tail ? footprint->at : (SwPoint){ 0, 0 };
          const SwSprite face = *sw_staged_game_find (game, SW_SPRITE_FACE);

          if (frame % 40 == 0)
            sw_staged_game_press_at_random (game, &random);
          sw_staged_game_wait (game, 10);

          footprint = sw_staged_game_find (game, SW_SPRITE_FOOTPRINT);
          if (had_tail && footprint != NULL)
            g_assert_cmpfloat (get_distance (game, tail, footprint->at), <, 0.1);
          g_assert_cmpfloat (get_distance (game, face.at, get_head (game)), <, 0.15);
        }
    }
}

static void
test_never_lags (void)
{
  SwRandom random = { 2 };

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (SwStagedGame) game = sw_staged_game_new (sw_test_random_level (&random));
      const SwGrid *grid = &sw_stage_get_level (game->stage)->grid;

      for (int press = 0; press < 100; press++)
        {
          sw_staged_game_press_at_random (game, &random);
          sw_staged_game_wait (game, 10);

          const SwCell head = sw_attempt_get_state (game->attempt)->snake[0];

          g_assert_cmpfloat (get_distance (game, get_head (game), sw_cell_centre (grid, head)), <,
                             SW_GLIDE_MAX_LAG + 0.1);
        }
    }
}

static SwTestImage *
paint_stage (SwStage *stage)
{
  SwTestImage *image = sw_test_image_new (8 * CELL, 8 * CELL, 1);
  g_autoptr (SwTestContext) cr = cairo_create (image);

  sw_sprites_paint (sw_stage_compose (stage), cr, sw_palette_get (false, false),
                    (SwLayout){ 0, 0, CELL });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

/* A bulge is the only trace that play may leave, and a snake that has not eaten has none. */
static void
test_comes_to_rest_on_the_position (void)
{
  SwRandom random = { 3 };
  int compared = 0;

  for (int round = 0; round < 150; round++)
    {
      g_autoptr (SwStagedGame) game = sw_staged_game_new (sw_test_random_level (&random));
      g_autoptr (SwStage) still = sw_stage_new ();
      const SwLevel *level = sw_attempt_get_level (game->attempt);

      for (int press = 0; press < 20; press++)
        {
          sw_staged_game_press_at_random (game, &random);
          sw_staged_game_wait (game, sw_random_below (&random, 60));
        }
      sw_staged_game_wait (game, LONG_ENOUGH_MS);
      g_assert_false (sw_stage_is_moving (game->stage));

      const SwScene scene =
          sw_scene_for_state (level, sw_attempt_get_state (game->attempt),
                              sw_mood_for_status (sw_attempt_get_status (game->attempt)));

      if (scene.snake.length > level->length)
        continue;

      sw_stage_set_level (still, level);
      sw_stage_show (still, &scene, SW_MOTION_JUMP);

      g_autoptr (SwTestImage) played = paint_stage (game->stage);
      g_autoptr (SwTestImage) jumped = paint_stage (still);

      g_assert_cmpint (sw_test_image_count_differences (played, jumped, 64), ==, 0);
      compared++;
    }
  g_assert_cmpint (compared, >, 30);
}

static void
test_steady_pace (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S...........A");
  g_autoptr (SwStage) stage = sw_stage_new ();
  const gint64 step = 75 * G_TIME_SPAN_MILLISECOND;
  SwCell head = 0;

  sw_stage_set_level (stage, level);
  sw_stage_set_glide (stage, 75, SW_EASING_LINEAR);
  for (gint64 now = 0; now < 10 * step; now += 16667)
    {
      if (now >= head * step)
        {
          head++;
          sw_stage_glide_since (stage, &(SwScene){ { &head, 1, SW_RIGHT } }, (head - 1) * step);
        }
      sw_stage_advance (stage, now);
      g_assert_cmpfloat_with_epsilon (get_head (&(SwStagedGame){ .stage = stage }).x,
                                      0.5 + (double) now / (double) step, 1e-6);
    }
}

static void
test_bump_shows_its_cause (void)
{
  static const struct
  {
    SwDirection move;
    SwOutcome outcome;
    SwPoint cause;
  } cases[] = { { SW_RIGHT, SW_OUTCOME_HIT_WALL, { 2.5, 0.5 } },
                { SW_UP, SW_OUTCOME_HIT_EDGE, { 1.5, 0 } },
                { SW_DOWN, SW_OUTCOME_HIT_BODY, { 1.5, 1.5 } } };
  g_autoptr (SwStagedGame) game = start (">S#/^<</A..");

  /* Through the stage alone, because the rules call a snake in this corner stuck. */
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const SwPoint head = get_head (game);

      sw_stage_bump (game->stage, cases[i].move, cases[i].outcome);
      sw_staged_game_wait (game, 40);

      const SwPoint flash = sw_staged_game_find (game, SW_SPRITE_FLASH)->at;

      g_assert_cmpfloat (get_distance (game, flash, cases[i].cause), ==, 0);
      g_assert_cmpfloat (get_distance (game, get_head (game), flash), <,
                         get_distance (game, head, flash) - 0.1);
      sw_staged_game_wait (game, LONG_ENOUGH_MS);
    }

  sw_stage_bump (game->stage, SW_LEFT, SW_OUTCOME_REVERSED);
  g_assert_false (sw_stage_is_moving (game->stage));
}

static void
test_bite_and_bulge (void)
{
  g_autoptr (SwStagedGame) game = start (">>SA......A");

  sw_staged_game_press (game, "R");
  sw_staged_game_wait (game, 100);
  g_assert_nonnull (sw_staged_game_find (game, SW_SPRITE_CRUMBS));

  /* The first piece is the head's, and the next lies where the apple was. */
  sw_staged_game_press (game, "R");
  sw_staged_game_wait (game, LONG_ENOUGH_MS);

  const SwSprite *pieces = sw_staged_game_find (game, SW_SPRITE_BODY);

  g_assert_cmpfloat (pieces[1].at.x, ==, 3.5);
  g_assert_cmpfloat (pieces[1].body.bulge, ==, 1);
  g_assert_cmpfloat (pieces[2].body.bulge, ==, 0);
  g_assert_null (sw_staged_game_find (game, SW_SPRITE_CRUMBS));
}

static void
test_endings (void)
{
  g_autoptr (SwStagedGame) game = start (">SA/.T.");

  sw_staged_game_press (game, "D");
  sw_staged_game_wait (game, LONG_ENOUGH_MS);
  g_assert_cmpint (sw_staged_game_find (game, SW_SPRITE_FACE)->body.mood, ==, SW_MOOD_LOST);
  g_assert_nonnull (sw_staged_game_find (game, SW_SPRITE_OUCH));

  sw_staged_game_press (game, "zR");
  sw_staged_game_wait (game, 300);
  g_assert_cmpint (sw_staged_game_find (game, SW_SPRITE_FACE)->body.mood, ==, SW_MOOD_WON);
  g_assert_nonnull (sw_staged_game_find (game, SW_SPRITE_CONFETTI));
  g_assert_null (sw_staged_game_find (game, SW_SPRITE_OUCH));

  sw_staged_game_press (game, "z");
  g_assert_null (sw_staged_game_find (game, SW_SPRITE_CONFETTI));
}

static void
test_without_animation (void)
{
  g_autoptr (SwStagedGame) game = start (">SA#A/.....");

  sw_stage_set_animated (game->stage, false);
  sw_staged_game_press (game, "R");
  g_assert_false (sw_stage_is_moving (game->stage));
  g_assert_cmpfloat (get_head (game).x, ==, 2.5);

  sw_staged_game_press (game, "R");
  sw_staged_game_wait (game, 60);
  g_assert_cmpfloat (get_head (game).x, ==, 2.5);
  g_assert_cmpfloat (sw_staged_game_find (game, SW_SPRITE_FLASH)->at.x, ==, 3.5);
}

static void
test_numbers_count_steps_until_free (void)
{
  g_autoptr (SwStagedGame) game = start (">>>S.A");

  g_assert_null (sw_staged_game_find (game, SW_SPRITE_COUNT));
  sw_stage_set_numbered (game->stage, true);

  const SwSprite *counts = sw_staged_game_find (game, SW_SPRITE_COUNT);

  g_assert_cmpstr (counts[0].label.text, ==, "3");
  g_assert_cmpfloat (counts[0].at.x, ==, 2.5);
  g_assert_cmpstr (counts[2].label.text, ==, "1");
  g_assert_cmpfloat (counts[2].at.x, ==, 0.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/motion/first-frame-moves", test_first_frame_moves);
  g_test_add_func ("/motion/step-in-mid-glide-carries-on", test_step_in_mid_glide_carries_on);
  g_test_add_func ("/motion/ends-move-without-jumps", test_ends_move_without_jumps);
  g_test_add_func ("/motion/never-lags", test_never_lags);
  g_test_add_func ("/motion/comes-to-rest-on-the-position", test_comes_to_rest_on_the_position);
  g_test_add_func ("/motion/steady-pace", test_steady_pace);
  g_test_add_func ("/motion/bump-shows-its-cause", test_bump_shows_its_cause);
  g_test_add_func ("/motion/bite-and-bulge", test_bite_and_bulge);
  g_test_add_func ("/motion/endings", test_endings);
  g_test_add_func ("/motion/without-animation", test_without_animation);
  g_test_add_func ("/motion/numbers-count-steps-until-free", test_numbers_count_steps_until_free);
  return g_test_run ();
}
