/* What must hold for the packs in levels/. docs/campaign.md says it in words. */
#include "core/attempt.h"
#include "design/check.h"
#include "design/rating.h"
#include "design/search/course.h"
#include "design/transform.h"
#include "support/campaign.h"

#define MIN_LEVELS 120
#define MIN_PACKS 8

/* A level this much easier than the hardest before it is a breather. */
#define BREATHER_DROP 5

/* The levels whose idea is an apple that can only be eaten last. */
static const char *const DEAD_END_LEVELS[] = { "save-it-for-last", "cul-de-sac", "anchor",
                                               "tuning-fork", NULL };

typedef struct
{
  const SwPack *pack;
  bool is_tutorial;
  const SwLevel *level;
  SwSolution *solution;
  SwRating *rating;
} Entry;

typedef struct
{
  GPtrArray *packs;
  GArray *entries;
} Campaign;

/* Names the level in the failure's message, and lets the other levels be tested too. */
#define EXPECT(entry, condition)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!(condition))                                                                              \
      {                                                                                            \
        g_test_message ("%s: %s: expected %s", (entry)->pack->id, (entry)->level->id, #condition); \
        g_test_fail ();                                                                            \
      }                                                                                            \
  }                                                                                                \
  G_STMT_END

static const Entry *
get_entry (const Campaign *campaign, guint index)
{
  return &g_array_index (campaign->entries, Entry, index);
}

static void
test_size_and_texts (gconstpointer data)
{
  const Campaign *campaign = data;
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) titles = g_hash_table_new (g_str_hash, g_str_equal);

  g_assert_cmpuint (campaign->packs->len, >=, MIN_PACKS);
  g_assert_cmpuint (campaign->entries->len, >=, MIN_LEVELS);
  for (guint i = 0; i < campaign->entries->len; i++)
    {
      const Entry *entry = get_entry (campaign, i);

      EXPECT (entry, entry->pack->title != NULL && entry->pack->note != NULL);
      EXPECT (entry, entry->level->id != NULL && g_hash_table_add (ids, entry->level->id));
      EXPECT (entry, entry->level->title != NULL && g_hash_table_add (titles, entry->level->title));
      EXPECT (entry, entry->level->note != NULL || !entry->is_tutorial);
    }
}

static void
test_solutions_earn_three_stars (gconstpointer data)
{
  const Campaign *campaign = data;

  for (guint i = 0; i < campaign->entries->len; i++)
    {
      const Entry *entry = get_entry (campaign, i);
      const SwPar par = sw_solution_to_par (entry->solution);
      const int limit = sw_limit_for_level (entry->level, par);
      g_autoptr (SwAttempt) attempt = sw_attempt_new (entry->level, limit);

      for (const char *move = entry->solution->moves; *move != '\0'; move++)
        sw_attempt_move (attempt, sw_direction_of_move (*move), SW_GESTURE_BEGINS);

      EXPECT (entry, limit == par.steps + SW_DEFAULT_SLACK);
      EXPECT (entry, sw_attempt_get_status (attempt) == SW_STATUS_WON);
      EXPECT (entry, sw_stars_award (par, limit, sw_attempt_get_state (attempt)->steps,
                                     sw_attempt_get_help (attempt))
                         == SW_MAX_STARS);
    }
}

static bool
is_obstacle (const SwLevel *level, SwCell cell)
{
  return cell != SW_NO_CELL
         && (level->tiles[cell] == SW_TILE_WALL || level->tiles[cell] == SW_TILE_SPIKE);
}

static bool
has_symmetric_obstacles (const SwLevel *level)
{
  for (SwSymmetry symmetry = SW_SYMMETRY_TURN_RIGHT; symmetry < SW_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (SwLevel) image = sw_level_transform (level, symmetry);
      bool same = image->grid.cols == level->grid.cols;

      for (int cell = 0; same && cell < sw_grid_size (&level->grid); cell++)
        same = is_obstacle (level, cell) == is_obstacle (image, cell);
      if (same)
        return true;
    }

  return false;
}

static bool
each_joins_an_obstacle (const SwLevel *level, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const SwCell cell = g_array_index (cells, SwCell, i);
      bool joined = false;

      SW_FOR_EACH_DIRECTION (way)
        joined |= is_obstacle (level, sw_grid_neighbour (&level->grid, cell, way));
      if (!joined)
        return false;
    }

  return true;
}

/* Walls that complete a board's shape may be idle. No other finding is allowed. */
static void
test_checks_pass (gconstpointer data)
{
  const Campaign *campaign = data;

  for (guint i = 0; i < campaign->entries->len; i++)
    {
      const Entry *entry = get_entry (campaign, i);
      g_autoptr (GPtrArray) findings = sw_check_full (entry->level, entry->solution, NULL);
      bool has_last_apple = false;

      for (guint k = 0; k < findings->len; k++)
        {
          const SwFinding *finding = findings->pdata[k];

          has_last_apple |= finding->kind == SW_FINDING_LAST_APPLE;
          EXPECT (entry,
                  finding->kind == SW_FINDING_LAST_APPLE || finding->fix == SW_FIX_CLEAR_CELLS);
          if (finding->fix == SW_FIX_CLEAR_CELLS)
            EXPECT (entry, has_symmetric_obstacles (entry->level)
                               || each_joins_an_obstacle (entry->level, finding->cells));
        }

      EXPECT (entry, has_last_apple == g_strv_contains (DEAD_END_LEVELS, entry->level->id));
    }
}

static void
test_no_two_are_alike (gconstpointer data)
{
  const Campaign *campaign = data;
  g_autoptr (SwPack) all = sw_pack_new ();

  for (guint i = 0; i < campaign->entries->len; i++)
    sw_pack_add (all, get_entry (campaign, i)->level);

  g_autofree int *originals = sw_check_find_originals (all);

  for (guint i = 0; i < campaign->entries->len; i++)
    EXPECT (get_entry (campaign, i), originals[i] == (int) i);
}

static void
test_they_are_puzzles (gconstpointer data)
{
  const Campaign *campaign = data;
  guint n_levels = 0;
  guint n_beating_nearest = 0;
  guint n_with_body_cost = 0;
  guint n_unique = 0;

  for (guint i = 0; i < campaign->entries->len; i++)
    if (!get_entry (campaign, i)->is_tutorial)
      {
        const SwRating *rating = get_entry (campaign, i)->rating;

        n_levels++;
        n_beating_nearest += rating->nearest == SW_NEAREST_FAILS;
        n_with_body_cost += rating->body_cost > 0;
        n_unique += rating->n_solutions == 1;
      }

  g_test_message ("Of %u: %u beat the nearest-apple player, %u have a body cost, %u one solution",
                  n_levels, n_beating_nearest, n_with_body_cost, n_unique);
  g_assert_cmpfloat ((double) n_beating_nearest / n_levels, >=, 0.85);
  g_assert_cmpfloat ((double) n_with_body_cost / n_levels, >=, 0.70);
  g_assert_cmpfloat ((double) n_unique / n_levels, >=, 0.50);
}

static void
expect_rise (const Entry *first, int count)
{
  const Entry *last = first + count - 1;
  SwDifficulty hardest = 0;
  bool rested = false;
  int n_breathers = 0;

  for (const Entry *entry = first; entry <= last; entry++)
    {
      const bool is_breather = entry->rating->difficulty <= hardest - BREATHER_DROP;

      EXPECT (entry, entry->rating->difficulty != SW_DIFFICULTY_UNKNOWN);
      EXPECT (entry, !(is_breather && rested));
      rested = is_breather;
      n_breathers += is_breather;
      hardest = MAX (hardest, entry->rating->difficulty);
    }

  EXPECT (last, last->rating->difficulty == hardest);
  EXPECT (first, 2 * first->rating->difficulty < hardest);
  EXPECT (first, 4 * n_breathers <= count);
  EXPECT (first, sw_difficulty_get_band (first->rating->difficulty) <= SW_BAND_EASY);
  if (!first->is_tutorial)
    EXPECT (last, n_breathers > 0 && sw_difficulty_get_band (hardest) >= SW_BAND_HARD);
}

static void
test_difficulty_rises (gconstpointer data)
{
  const Campaign *campaign = data;

  for (guint i = 0; i < campaign->entries->len;)
    {
      const Entry *first = get_entry (campaign, i);

      expect_rise (first, sw_pack_get_size (first->pack));
      i += (guint) sw_pack_get_size (first->pack);
    }
}

/* What a level's solution does. */
typedef struct
{
  guint sides; /* a bit for each edge of the board that the snake touches */
  int n_tail_steps;
  int n_crossings;
  SwCell first_apple;
} Route;

static guint
find_sides (const SwGrid *bounded, const SwState *state)
{
  guint sides = 0;

  for (int i = 0; i < state->length; i++)
    SW_FOR_EACH_DIRECTION (side)
      sides |= (guint) (sw_grid_neighbour (bounded, state->snake[i], side) == SW_NO_CELL) << side;

  return sides;
}

static Route
trace_route (const Entry *entry)
{
  const SwGrid bounded = { entry->level->grid.cols, entry->level->grid.rows, false };
  Route route = { .first_apple = SW_NO_CELL };
  SwState state;

  sw_rules_start (entry->level, &state);
  route.sides = find_sides (&bounded, &state);
  for (const char *letter = entry->solution->moves; *letter != '\0'; letter++)
    {
      const SwDirection move = sw_direction_of_move (*letter);
      const SwCell tail = state.snake[state.length - 1];

      route.n_crossings += sw_grid_neighbour (&bounded, state.snake[0], move) == SW_NO_CELL;
      if (sw_rules_step (entry->level, &state, move, &state) == SW_OUTCOME_ATE
          && route.first_apple == SW_NO_CELL)
        route.first_apple = state.snake[0];

      route.n_tail_steps += state.snake[0] == tail;
      route.sides |= find_sides (&bounded, &state);
    }

  return route;
}

static bool
is_nearest_apple (const SwLevel *level, SwCell cell)
{
  g_autoptr (SwCourse) course = sw_course_new_untoured (level);
  const SwPose start = sw_pose (level->snake[0], level->facing);
  const SwAppleSet apple = SW_APPLE_BIT (sw_level_find_apple (level, cell));

  return sw_course_nearest (course, start, apple)
         == sw_course_nearest (course, start, SW_APPLE_BIT (level->n_apples) - 1);
}

static void
expect_theme (const Entry *entry, const Route *route)
{
  const SwLevel *level = entry->level;
  const char *pack = entry->pack->id;

  if (g_str_equal (pack, "order"))
    EXPECT (entry, level->length == 1 && !is_nearest_apple (level, route->first_apple));
  if (g_str_equal (pack, "miniatures"))
    EXPECT (entry, MAX (level->grid.cols, level->grid.rows) <= 5 && entry->rating->par <= 12);
  if (g_str_equal (pack, "tail-chasing"))
    EXPECT (entry, route->n_tail_steps >= 2);
  if (g_str_equal (pack, "waiting"))
    EXPECT (entry, entry->rating->body_cost > 0);
  if (g_str_equal (pack, "finales"))
    EXPECT (entry, entry->rating->par >= 30);

  EXPECT (entry, level->grid.wrap ? route->n_crossings > 0 : !g_str_equal (pack, "wrap-around"));
}

static void
test_boards_are_used_and_keep_their_theme (gconstpointer data)
{
  const Campaign *campaign = data;

  for (guint i = 0; i < campaign->entries->len; i++)
    {
      const Entry *entry = get_entry (campaign, i);
      const Route route = trace_route (entry);

      EXPECT (entry, entry->is_tutorial || route.sides == (1U << SW_N_DIRECTIONS) - 1);
      expect_theme (entry, &route);
    }
}

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  sw_solution_free (entry->solution);
  sw_rating_free (entry->rating);
}

static void
add_entries (GArray *entries, const SwPack *pack, bool is_tutorial)
{
  for (int i = 0; i < sw_pack_get_size (pack); i++)
    {
      Entry entry = { pack, is_tutorial, sw_pack_get_level (pack, i) };

      entry.solution = sw_solve_level (entry.level, NULL);
      if (entry.solution->verdict != SW_VERDICT_OPTIMAL)
        g_error ("%s: level %d is not proved solvable", pack->id, i + 1);

      entry.rating = sw_rating_new (entry.level, sw_solution_to_par (entry.solution), NULL);
      g_array_append_val (entries, entry);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GPtrArray) packs = sw_test_load_campaign ();
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  const Campaign campaign = { packs, entries };

  g_array_set_clear_func (entries, clear_entry);
  for (guint i = 0; i < packs->len; i++)
    add_entries (entries, packs->pdata[i], i == 0);

  g_test_add_data_func ("/campaign/size-and-texts", &campaign, test_size_and_texts);
  g_test_add_data_func ("/campaign/three-stars", &campaign, test_solutions_earn_three_stars);
  g_test_add_data_func ("/campaign/checks-pass", &campaign, test_checks_pass);
  g_test_add_data_func ("/campaign/no-two-are-alike", &campaign, test_no_two_are_alike);
  g_test_add_data_func ("/campaign/they-are-puzzles", &campaign, test_they_are_puzzles);
  g_test_add_data_func ("/campaign/difficulty-rises", &campaign, test_difficulty_rises);
  g_test_add_data_func ("/campaign/themes", &campaign, test_boards_are_used_and_keep_their_theme);
  return g_test_run ();
}
