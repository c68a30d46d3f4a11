#include "design/check.h"
#include "design/generator.h"
#include "design/rating.h"
#include "formats/document.h"
#include "formats/write.h"

#define PACK_SIZE 4

/* Judged by the solver, the checks and the rating, as an author would judge it. */
static void
assert_fits (const SwLevel *level, SwBand band)
{
  g_autofree char *text = sw_write_level (level, SW_FORM_COORDINATES);
  g_autoptr (SwDocument) read = sw_document_read (text, -1, NULL, SW_READ_STRICT, NULL);
  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);
  g_autoptr (GPtrArray) findings = sw_check_full (level, solution, NULL);
  g_autoptr (SwRating) rating = sw_rating_new (level, sw_solution_to_par (solution), NULL);

  g_assert_nonnull (read);
  g_assert_cmpuint (findings->len, ==, 0);
  g_assert_cmpint (sw_difficulty_get_band (rating->difficulty), ==, band);
  g_assert_cmpint (rating->n_solutions, <=, 3);
  if (band == SW_BAND_HARD)
    {
      g_assert_cmpint (rating->nearest, ==, SW_NEAREST_FAILS);
      g_assert_cmpint (rating->body_cost, >, 0);
    }
}

static void
test_levels_fit_their_band (void)
{
  for (SwBand band = SW_BAND_EASY; band <= SW_BAND_HARD; band++)
    {
      const SwGeneratorRequest request = { 1, band };
      g_autoptr (SwPack) pack = sw_generate_pack (&request, PACK_SIZE, NULL, NULL);
      g_autofree int *originals = sw_check_find_originals (pack);

      g_assert_cmpint (sw_pack_get_size (pack), ==, PACK_SIZE);
      for (int i = 0; i < PACK_SIZE; i++)
        {
          assert_fits (sw_pack_get_level (pack, i), band);
          g_assert_cmpint (originals[i], ==, i);
        }
    }
}

static void
test_options_are_kept (void)
{
  static const SwGeneratorRequest REQUESTS[] = {
    { 1, SW_BAND_HARD, .cols = 7, .rows = 4, .n_apples = 3, .length = 6 },
    { 2, SW_BAND_MEDIUM, .cols = 5, .rows = 5, .n_apples = 4, .length = 5, .wrap = true },
    { 3, SW_BAND_EASY, .cols = 6, .rows = 6, .n_apples = 3, .length = 1 },
    { 4, SW_BAND_EASY, .cols = 4, .rows = 3, .n_apples = 2, .length = 5 },
  };

  for (const SwGeneratorRequest *request = REQUESTS; request < REQUESTS + G_N_ELEMENTS (REQUESTS);
       request++)
    {
      g_autoptr (SwLevel) level = sw_generate_level (request, NULL, NULL);

      g_assert_nonnull (level);
      assert_fits (level, request->band);
      g_assert_cmpint (level->grid.cols, ==, request->cols);
      g_assert_cmpint (level->grid.rows, ==, request->rows);
      g_assert_cmpint (level->grid.wrap, ==, request->wrap);
      g_assert_cmpint (level->n_apples, ==, request->n_apples);
      g_assert_cmpint (level->length, ==, request->length);
    }
}

static int
count_alike_neighbours (const SwLevel *level, SwCell cell)
{
  const bool is_wall = level->tiles[cell] == SW_TILE_WALL;
  int count = 0;

  SW_FOR_EACH_DIRECTION (way)
    {
      const SwCell beside = sw_grid_neighbour (&level->grid, cell, way);

      count += beside != SW_NO_CELL && (level->tiles[beside] == SW_TILE_WALL) == is_wall;
    }

  return count;
}

/* No dead end, and walls in lines that never fork. Returns how many walls join another, less eight
 * times those that stand alone. */
static int
assert_walls_in_lines (const SwLevel *level)
{
  int balance = 0;

  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    {
      const int n_alike = count_alike_neighbours (level, cell);

      if (level->tiles[cell] == SW_TILE_WALL)
        {
          g_assert_cmpint (n_alike, <=, 2);
          balance += n_alike > 0 ? 1 : -8;
        }
      else
        g_assert_cmpint (n_alike, >=, 2);
    }

  return balance;
}

static guint
find_sides (const SwGrid *grid, SwCell cell)
{
  const SwGrid bounded = { grid->cols, grid->rows, false };
  guint sides = 0;

  SW_FOR_EACH_DIRECTION (side)
    sides |= (guint) (sw_grid_neighbour (&bounded, cell, side) == SW_NO_CELL) << side;

  return sides;
}

static void
assert_win_touches_every_side (const SwLevel *level)
{
  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);
  g_autoptr (SwRating) rating = sw_rating_new (level, sw_solution_to_par (solution), NULL);
  SwCell head = level->snake[0];
  guint sides = 0;

  for (int i = 0; i < level->length; i++)
    sides |= find_sides (&level->grid, level->snake[i]);
  for (const char *move = g_array_index (rating->orders, SwAppleOrder, 0).moves; *move != '\0';
       move++)
    {
      head = sw_grid_neighbour (&level->grid, head, sw_direction_of_move (*move));
      sides |= find_sides (&level->grid, head);
    }

  g_assert_cmphex (sides, ==, (1U << SW_N_DIRECTIONS) - 1);
}

static void
test_large_boards_are_composed (void)
{
  static const SwGeneratorRequest REQUESTS[] = {
    { 1, SW_BAND_HARD, .cols = 12, .rows = 12 },
    { 2, SW_BAND_MEDIUM, .cols = 10, .rows = 11 },
    { 3, SW_BAND_EASY, .cols = 9, .rows = 8 },
    { 4, SW_BAND_MEDIUM, .cols = 12, .rows = 6, .wrap = true },
    { 5, SW_BAND_HARD, .cols = 8, .rows = 8 },
  };
  int balance = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (REQUESTS); i++)
    {
      g_autoptr (SwLevel) level = sw_generate_level (&REQUESTS[i], NULL, NULL);

      assert_fits (level, REQUESTS[i].band);
      assert_win_touches_every_side (level);
      balance += assert_walls_in_lines (level);
    }

  g_assert_cmpint (balance, >, 0);
}

/* Players share the Daily Puzzle, so a change that alters this board changes their day. */
static void
test_a_day_gives_the_same_level_everywhere (void)
{
  g_autoptr (GDate) friday = g_date_new_dmy (1, G_DATE_JANUARY, 2027);
  const SwGeneratorRequest request = sw_generator_request_for_day (friday);
  g_autoptr (SwLevel) level = sw_generate_level (&request, NULL, NULL);
  g_autoptr (SwPack) pack = sw_generate_pack (&request, 2, NULL, NULL);

  g_assert_cmpstr (level->id, ==, "hard-20270101-1");
  g_assert_cmpstr (sw_level_fingerprint (level).text, ==, "64b858c9fbaae7247d163c623b06467e");
  g_assert_cmpstr (sw_level_fingerprint (sw_pack_get_level (pack, 0)).text, ==,
                   sw_level_fingerprint (level).text);
}

static void
test_the_week_gets_harder (void)
{
  static const SwBand WEEK[] = { SW_BAND_EASY, SW_BAND_MEDIUM, SW_BAND_MEDIUM, SW_BAND_MEDIUM,
                                 SW_BAND_HARD, SW_BAND_HARD,   SW_BAND_HARD };
  g_autoptr (GDate) date = g_date_new_dmy (4, G_DATE_JANUARY, 2027);

  for (gsize day = 0; day < G_N_ELEMENTS (WEEK); day++, g_date_add_days (date, 1))
    {
      g_assert_cmpint (sw_generator_request_for_day (date).band, ==, WEEK[day]);
      g_assert_cmpuint (sw_generator_request_for_day (date).seed, ==, 20270104 + day);
    }
}

static void
assert_refused (SwGeneratorRequest request, int count, SwGeneratorError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_generate_pack (&request, count, NULL, &error));
  g_assert_error (error, SW_GENERATOR_ERROR, (int) code);
}

static void
test_impossible_requests (void)
{
  const SwGeneratorError invalid = SW_GENERATOR_ERROR_INVALID;

  assert_refused ((SwGeneratorRequest){ 1, SW_BAND_GENTLE }, 1, invalid);
  assert_refused ((SwGeneratorRequest){ 1, SW_BAND_EASY }, 0, invalid);
  assert_refused ((SwGeneratorRequest){ 1, SW_BAND_EASY, .cols = 2 }, 1, invalid);
  assert_refused ((SwGeneratorRequest){ 1, SW_BAND_EASY, .rows = 13 }, 1, invalid);
  assert_refused ((SwGeneratorRequest){ 1, SW_BAND_EASY, .n_apples = 11 }, 1, invalid);
  assert_refused ((SwGeneratorRequest){ 1, SW_BAND_EASY, .length = -1 }, 1, invalid);
  assert_refused ((SwGeneratorRequest){ 1, SW_BAND_EASY, 3, 3, .length = 9 }, 1, invalid);
  assert_refused ((SwGeneratorRequest){ 1, SW_BAND_HARD, .n_apples = 1 }, 1, invalid);
  assert_refused ((SwGeneratorRequest){ 1, SW_BAND_HARD, 3, 3, .length = 7 }, 1,
                  SW_GENERATOR_ERROR_NOT_FOUND);
}

typedef struct
{
  double fraction;
  double stop_at;
} Progress;

static void
note_progress (double fraction, gpointer data)
{
  Progress *progress = data;

  g_assert_cmpfloat (fraction, >=, progress->fraction);
  progress->fraction = fraction;
}

static bool
is_far_enough (gpointer data)
{
  const Progress *progress = data;

  return progress->fraction >= progress->stop_at;
}

static void
test_progress_and_cancelling (void)
{
  const SwGeneratorRequest request = { 5, SW_BAND_EASY };
  Progress progress = { 0, 2 };
  const SwGeneratorWatch watch = { is_far_enough, note_progress, &progress };
  g_autoptr (SwPack) pack = sw_generate_pack (&request, 2, &watch, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (pack);
  g_assert_cmpfloat (progress.fraction, ==, 1);

  progress = (Progress){ 0, 0.1 };
  g_assert_null (sw_generate_pack (&request, 2, &watch, &error));
  g_assert_error (error, SW_GENERATOR_ERROR, SW_GENERATOR_ERROR_CANCELLED);
  g_assert_cmpfloat (progress.fraction, <, 0.11);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generator/levels-fit-their-band", test_levels_fit_their_band);
  g_test_add_func ("/generator/options-are-kept", test_options_are_kept);
  g_test_add_func ("/generator/large-boards-are-composed", test_large_boards_are_composed);
  g_test_add_func ("/generator/same-level-everywhere", test_a_day_gives_the_same_level_everywhere);
  g_test_add_func ("/generator/the-week-gets-harder", test_the_week_gets_harder);
  g_test_add_func ("/generator/impossible-requests", test_impossible_requests);
  g_test_add_func ("/generator/progress-and-cancelling", test_progress_and_cancelling);
  return g_test_run ();
}
