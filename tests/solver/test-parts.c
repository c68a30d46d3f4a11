/* Promises of the solver's parts that whole answers on small levels seldom depend on. */
#include "solver/scout.h"
#include "support/maps.h"

/* The tables of one level, and its start. */
typedef struct
{
  SwLevel *level;
  SwState start;
  SwBoard board;
  SwPockets *pockets;
  SwStages *stages;
} Tables;

/* Takes over `level`. */
static void
tables_init (Tables *self, SwLevel *level)
{
  self->level = level;
  sw_rules_start (level, &self->start);
  sw_board_init (&self->board, level);
  self->pockets = sw_pockets_new (&self->board);
  self->stages = sw_stages_new (self->pockets);
}

static void
tables_clear (Tables *self)
{
  sw_stages_free (self->stages);
  g_free (self->pockets);
  sw_board_clear (&self->board);
  sw_level_unref (self->level);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tables, tables_clear)

/* The stage after the head has come down onto the apples `first` and `second`. */
static const SwStage *
eat_two (Tables *tables, int first, int second)
{
  const int apples[] = { first, second };
  g_auto (SwQuestion) question;

  sw_question_init (&question, tables->stages, &tables->start, NULL);

  SwStage *stage = question.stage;

  for (gsize i = 0; i < G_N_ELEMENTS (apples); i++)
    {
      const SwPose pose = sw_pose (tables->level->apples[apples[i]], SW_DOWN);

      stage =
          sw_stages_follow (tables->stages, stage, apples[i], pose, SW_MAX_STEPS, &question.meter);
      g_assert_nonnull (stage);
    }

  return stage;
}

/* What holds for a head outside the small room is false for one that has just eaten inside. */
static void
test_stages_differ_by_view (void)
{
  g_auto (Tables) tables;

  tables_init (&tables, sw_test_level_from_map ("..#..S./A...A../A.#AAA."));

  const SwStage *outside = eat_two (&tables, 0, 1);
  const SwStage *inside = eat_two (&tables, 1, 0);

  g_assert_cmphex (outside->apples, ==, inside->apples);
  g_assert_true (outside->view != inside->view);
  g_assert_true (eat_two (&tables, 0, 1) == outside);
  g_assert_true (eat_two (&tables, 1, 0) == inside);
}

/* The ticks of the link between the only two apples, when tolls close all but one side of each. */
static int
span_sides (const SwLinks *links, SwDirection side_of_first, SwDirection side_of_second)
{
  SwGateValues tolls = { 0 };
  SwGateValues uses = { 0 };

  SW_FOR_EACH_DIRECTION (side)
    {
      tolls.of[side][0] = side == side_of_first ? 0 : SW_MAX_TOLL_TICKS * SW_TICK;
      tolls.of[side][1] = side == side_of_second ? 0 : SW_MAX_TOLL_TICKS * SW_TICK;
    }

  return sw_links_span (links, SW_APPLE_BIT (0) | SW_APPLE_BIT (1), &tolls, &uses);
}

/* A way may lead back over the apple that it left, but not over the one that it is bound for. So
 * the link between the two left sides, or the two right sides, exists in one direction only. */
static void
test_links_take_the_shorter_direction (void)
{
  g_auto (Tables) tables;

  tables_init (&tables, sw_test_level_from_map ("..#####../S..A.A..."));

  const SwLinks *links = &tables.stages->estimator.links;

  g_assert_cmpint (span_sides (links, SW_LEFT, SW_LEFT), ==, 10 << links->tick_bits);
  g_assert_cmpint (span_sides (links, SW_RIGHT, SW_RIGHT), ==, 10 << links->tick_bits);
}

static void
test_frontier_compares_whole_shapes (void)
{
  const guint64 shapes_per_word = 20;
  SwStage stage = { 0 };
  SwFrontier frontier;

  sw_frontier_init (&frontier, SW_SHAPE_MAX_WORDS);
  for (int word = 0; word < SW_SHAPE_MAX_WORDS; word++)
    for (guint64 i = 1; i <= shapes_per_word; i++)
      {
        guint64 shape[SW_SHAPE_MAX_WORDS] = { 0 };

        /* Equal halves cancel in the hash, so all of these collide. */
        shape[word] = i << 32 | i;
        g_assert_true (sw_frontier_add (&frontier, NULL, &stage, 0, shape, 0));
        g_assert_false (sw_frontier_add (&frontier, NULL, &stage, 0, shape, 0));
      }

  sw_frontier_clear (&frontier);
}

/* A scout keeps the first way to a position, which need not be the shortest. So one that runs out
 * of steps has proved nothing. A low ceiling stands in for a win that takes nearly SW_MAX_STEPS. */
static void
test_scout_out_of_steps_proves_nothing (void)
{
  g_auto (Tables) tables;

  tables_init (&tables, sw_test_level_from_map ("S...A/....."));

  g_auto (SwQuestion) question;

  sw_question_init (&question, tables.stages, &tables.start, NULL);
  question.upper_bound = 4;

  SwScout *scout = sw_scout_new (&question, SW_MAX_LENGTH, SW_SCOUT_NO_GREED);

  g_assert_cmpint (sw_scout_run (scout), ==, SW_SCOUT_EXHAUSTED);
  g_assert_cmpint (question.lower_bound, ==, 4);
  sw_scout_free (scout);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/parts/stages-differ-by-view", test_stages_differ_by_view);
  g_test_add_func ("/parts/links-take-the-shorter-direction",
                   test_links_take_the_shorter_direction);
  g_test_add_func ("/parts/frontier-compares-whole-shapes", test_frontier_compares_whole_shapes);
  g_test_add_func ("/parts/scout-out-of-steps-proves-nothing",
                   test_scout_out_of_steps_proves_nothing);
  return g_test_run ();
}
