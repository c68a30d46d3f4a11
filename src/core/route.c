#include "core/route.h"

#include <string.h>

/* The positions that one search may expand, shared evenly among all cells and facings. */
#define BUDGET (SW_MAX_CELLS * SW_N_DIRECTIONS)

#define UNREACHABLE G_MAXUINT16

/* A step changes the distance to the target by at most one, so it adds 0, 1 or 2 to the estimate.
 */
#define N_QUEUES 3

typedef struct Node Node;

struct Node
{
  SwState state;
  const Node *parent;
};

typedef struct
{
  const SwLevel *level;
  guint16 distance[SW_MAX_CELLS];
  guint16 visits[SW_MAX_CELLS][SW_N_DIRECTIONS];
  GHashTable *expanded; /* owns its nodes */
  GPtrArray *queues[N_QUEUES];
} Search;

static guint
hash_snake (gconstpointer data)
{
  const SwState *state = data;
  guint hash = state->facing;

  for (int i = 0; i < state->length; i++)
    hash = hash * 31 + state->snake[i];

  return hash;
}

static gboolean
is_same_snake (gconstpointer a, gconstpointer b)
{
  const SwState *first = a, *second = b;

  return first->facing == second->facing && first->length == second->length
         && memcmp (first->snake, second->snake, (gsize) first->length * sizeof (SwCell)) == 0;
}

static bool
is_solid (const SwLevel *level, SwCell cell)
{
  return level->tiles[cell] == SW_TILE_WALL || level->tiles[cell] == SW_TILE_SPIKE;
}

/* Cells that a way must not cross stay unreachable, which keeps the search off them. */
static void
measure_distances (Search *search, const SwState *state, SwCell target)
{
  const SwLevel *level = search->level;
  SwCell queue[SW_MAX_CELLS] = { target };
  int end = 1;

  memset (search->distance, 0xff, sizeof search->distance);
  search->distance[target] = 0;
  for (int i = 0; i < end; i++)
    SW_FOR_EACH_DIRECTION (direction)
      {
        const SwCell cell = sw_grid_neighbour (&level->grid, queue[i], direction);

        if (cell != SW_NO_CELL && search->distance[cell] == UNREACHABLE && !is_solid (level, cell)
            && !sw_state_has_apple (level, state, cell))
          {
            search->distance[cell] = search->distance[queue[i]] + 1;
            queue[end++] = cell;
          }
      }
}

static bool
is_worth_visiting (const Search *search, const SwState *state)
{
  const int max_visits = BUDGET / (sw_grid_size (&search->level->grid) * SW_N_DIRECTIONS);

  return search->distance[state->snake[0]] != UNREACHABLE
         && search->visits[state->snake[0]][state->facing] < max_visits;
}

static int
estimate (const Search *search, const SwState *state)
{
  return state->steps + search->distance[state->snake[0]];
}

static void
enqueue (Search *search, const Node *node)
{
  if (is_worth_visiting (search, &node->state))
    g_ptr_array_add (search->queues[estimate (search, &node->state) % N_QUEUES],
                     g_memdup2 (node, sizeof *node));
}

/* The latest node of the lowest estimate. `lowest` is carried from call to call. */
static Node *
dequeue (Search *search, int *lowest)
{
  for (int tries = 0; tries < N_QUEUES; tries++, (*lowest)++)
    {
      GPtrArray *queue = search->queues[*lowest % N_QUEUES];

      if (queue->len > 0)
        return g_ptr_array_steal_index (queue, queue->len - 1);
    }

  return NULL;
}

/* Going straight on is queued last and so tried first, which makes ways with few turns. */
static void
expand (Search *search, Node *node)
{
  static const int TURNS[] = { -1, 1, 0 };
  Node child = { .parent = node };

  g_hash_table_add (search->expanded, node);
  search->visits[node->state.snake[0]][node->state.facing]++;
  for (gsize i = 0; i < G_N_ELEMENTS (TURNS); i++)
    if (sw_outcome_is_step (sw_rules_step (search->level, &node->state,
                                           sw_direction_turn (node->state.facing, TURNS[i]),
                                           &child.state)))
      enqueue (search, &child);
}

static char *
spell_moves (const Node *node, int first_step)
{
  char *moves = g_malloc0 ((gsize) (node->state.steps - first_step) + 1);

  for (; node->parent != NULL; node = node->parent)
    moves[node->state.steps - first_step - 1] = sw_direction_to_letter (node->state.facing);

  return moves;
}

static char *
run_search (Search *search, const SwState *start, SwCell target)
{
  int lowest = estimate (search, start);

  enqueue (search, &(Node){ *start, NULL });
  for (;;)
    {
      g_autofree Node *node = dequeue (search, &lowest);

      if (node == NULL)
        return NULL;
      if (node->state.snake[0] == target)
        return spell_moves (node, start->steps);
      if (is_worth_visiting (search, &node->state)
          && !g_hash_table_contains (search->expanded, node))
        expand (search, g_steal_pointer (&node));
    }
}

char *
sw_route_find (const SwLevel *level, const SwState *state, SwCell target)
{
  if (target == state->snake[0] || is_solid (level, target))
    return NULL;

  g_autofree Search *search = g_new0 (Search, 1);

  search->level = level;
  search->expanded = g_hash_table_new_full (hash_snake, is_same_snake, g_free, NULL);
  for (int i = 0; i < N_QUEUES; i++)
    search->queues[i] = g_ptr_array_new_with_free_func (g_free);
  measure_distances (search, state, target);

  char *moves = run_search (search, state, target);

  for (int i = 0; i < N_QUEUES; i++)
    g_ptr_array_unref (search->queues[i]);
  g_hash_table_unref (search->expanded);
  return moves;
}

int
sw_route_trace (const SwGrid *grid, SwCell head, const char *moves, SwCell *cells)
{
  int count = 1;

  cells[0] = head;
  for (; moves[count - 1] != '\0'; count++)
    cells[count] =
        sw_grid_neighbour (grid, cells[count - 1], sw_direction_of_move (moves[count - 1]));

  return count;
}
