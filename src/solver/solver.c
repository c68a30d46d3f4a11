/* A* over whole positions. Its bound is the nearest apple plus a spanning tree of those left. */
#include "solver/solver.h"

#include <string.h>

#define FAR (SW_MAX_STEPS + 1)

struct SwSolver
{
  const SwLevel *level;
  guint16 (*distance)[SW_MAX_APPLES];
};

typedef struct Node
{
  const struct Node *parent;
  SwState state;
} Node;

static void
measure (SwSolver *self, int apple)
{
  const SwLevel *level = self->level;
  SwCell queue[SW_MAX_CELLS];
  int end = 0;

  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    self->distance[cell][apple] = FAR;
  queue[end++] = level->apples[apple];
  self->distance[queue[0]][apple] = 0;
  for (int i = 0; i < end; i++)
    SW_FOR_EACH_DIRECTION (move)
      {
        const SwCell to = sw_grid_neighbour (&level->grid, queue[i], move);

        if (to == SW_NO_CELL || level->tiles[to] == SW_TILE_WALL
            || level->tiles[to] == SW_TILE_SPIKE || self->distance[to][apple] != FAR)
          continue;
        self->distance[to][apple] = self->distance[queue[i]][apple] + 1;
        queue[end++] = to;
      }
}

SwSolver *
sw_solver_new (const SwLevel *level)
{
  SwSolver *self = g_new0 (SwSolver, 1);

  self->level = sw_level_ref (level);
  self->distance = g_malloc_n (sw_grid_size (&level->grid), sizeof *self->distance);
  for (int apple = 0; apple < level->n_apples; apple++)
    measure (self, apple);
  return self;
}

void
sw_solver_free (SwSolver *self)
{
  sw_level_unref (self->level);
  g_free (self->distance);
  g_free (self);
}

const SwLevel *
sw_solver_get_level (const SwSolver *self)
{
  return self->level;
}

int
sw_solver_lower_bound (SwSolver *self, const SwState *state)
{
  if (state->apples == 0)
    return 0;

  int reach[SW_MAX_APPLES];
  int total = FAR;
  int last = __builtin_ctzll (state->apples);

  SW_FOR_EACH_APPLE (apple, state->apples)
    {
      reach[apple] = FAR;
      total = MIN (total, self->distance[state->snake[0]][apple]);
    }
  for (SwAppleSet out = state->apples ^ SW_APPLE_BIT (last); out != 0; out ^= SW_APPLE_BIT (last))
    {
      const guint16 *from = self->distance[self->level->apples[last]];

      last = __builtin_ctzll (out);
      SW_FOR_EACH_APPLE (apple, out)
        {
          reach[apple] = MIN (reach[apple], from[apple]);
          if (reach[apple] < reach[last])
            last = (int) apple;
        }
      total += reach[last];
    }
  return MIN (total, FAR);
}

static guint
hash_node (gconstpointer data)
{
  const SwState *state = &((const Node *) data)->state;
  guint hash = (guint) (state->apples * 0x9e3779b97f4a7c15 >> 32) + state->facing;

  for (int i = 0; i < state->length; i++)
    hash = hash * 1000003 + state->snake[i];
  return hash;
}

static gboolean
equal_nodes (gconstpointer a, gconstpointer b)
{
  SwState state = ((const Node *) a)->state;

  state.steps = ((const Node *) b)->state.steps;
  return sw_state_equal (&state, &((const Node *) b)->state);
}

static void
keep_win (SwSolution *solution, const Node *node)
{
  solution->verdict = SW_VERDICT_OPTIMAL;
  solution->steps = solution->lower_bound = node->state.steps;
  solution->moves = g_malloc0 ((gsize) solution->steps + 1);
  for (; node->parent != NULL; node = node->parent)
    solution->moves[node->state.steps - 1] = sw_direction_to_letter (node->state.facing);
}

static bool
is_spent (const SwSolverLimits *limits, const SwSolution *solution, gint64 began, guint nodes)
{
  const gsize max_bytes = limits->max_bytes > 0 ? limits->max_bytes : SW_SOLVER_DEFAULT_BYTES;

  return (limits->max_work > 0 && solution->work >= limits->max_work)
         || (limits->max_steps > 0 && solution->lower_bound > limits->max_steps)
         || nodes * (sizeof (Node) + 64) > max_bytes
         || (solution->work % 64 == 0
             && ((limits->should_stop != NULL && limits->should_stop (limits->stop_data))
                 || (limits->max_seconds > 0
                     && (double) (g_get_monotonic_time () - began) > limits->max_seconds * 1e6)));
}

static void
push (SwSolver *self, GPtrArray *nodes, GHashTable *seen, GPtrArray *open, const Node *node)
{
  const Node *known = g_hash_table_lookup (seen, node);

  if (known != NULL && known->state.steps <= node->state.steps)
    return;

  const guint cost = (guint) (node->state.steps + sw_solver_lower_bound (self, &node->state));

  if (cost >= FAR)
    return;

  Node *copy = g_memdup2 (node, sizeof *node);

  g_ptr_array_add (nodes, copy);
  g_hash_table_add (seen, copy);
  while (open->len <= cost)
    g_ptr_array_add (open, g_ptr_array_new ());
  g_ptr_array_add (open->pdata[cost], copy);
}

SwSolution *
sw_solver_solve (SwSolver *self, const SwState *state, const SwSolverLimits *limits)
{
  const SwSolverLimits none = { 0 };
  const gint64 began = g_get_monotonic_time ();
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) open = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_node, equal_nodes);
  SwSolution *solution = g_new0 (SwSolution, 1);
  Node next = { 0 };

  if (state != NULL)
    next.state = *state;
  else
    sw_rules_start (self->level, &next.state);
  next.state.steps = 0;
  push (self, nodes, seen, open, &next);

  for (guint cost = 0; cost < open->len; cost++)
    for (GPtrArray *stack = open->pdata[cost]; stack->len > 0; solution->work++)
      {
        next.parent = g_ptr_array_steal_index (stack, stack->len - 1);
        solution->lower_bound = (int) cost;
        if (next.parent->state.apples == 0)
          {
            keep_win (solution, next.parent);
            return solution;
          }
        if (is_spent (limits != NULL ? limits : &none, solution, began, nodes->len))
          return solution;
        SW_FOR_EACH_DIRECTION (move)
          if (sw_rules_step (self->level, &next.parent->state, move, &next.state) <= SW_OUTCOME_ATE)
            push (self, nodes, seen, open, &next);
      }

  solution->verdict = SW_VERDICT_UNSOLVABLE;
  solution->lower_bound = 0;
  return solution;
}

SwSolution *
sw_solve_level (const SwLevel *level, const SwSolverLimits *limits)
{
  g_autoptr (SwSolver) solver = sw_solver_new (level);

  return sw_solver_solve (solver, NULL, limits);
}
