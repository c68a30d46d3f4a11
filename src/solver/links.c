#include "solver/links.h"

/* A link through a closed side loses to a real one between the same apples, whatever the tolls. */
#define CLOSED_TICKS (SW_MAX_LINK_TICKS + 3 * SW_MAX_TOLL_TICKS)

G_STATIC_ASSERT (CLOSED_TICKS + 4 * SW_MAX_TOLL_TICKS < G_MAXINT16);

SW_VECTOR_INLINE gint32 *
get_prices (const SwLinks *self, int apple, SwDirection side, int width)
{
  return self->prices + (gsize) (apple * SW_N_DIRECTIONS + side) * SW_N_DIRECTIONS * (gsize) width;
}

/* The steps to every gate, less one, after leaving `apple` by `side`. */
static const gint16 *
get_exit_row (const SwBoard *board, const SwDistances *distances, int apple, SwDirection side)
{
  const SwCell outside = board->squares[board->level->apples[apple]].next[side];

  return sw_distances_get_row (distances, sw_pose (outside, side));
}

/* Finds the open sides, and ticks as fine as the longest link allows. */
static void
survey (SwLinks *self, const SwBoard *board, const SwDistances *distances)
{
  int longest = 0;

  for (int apple = 0; apple < board->level->n_apples; apple++)
    {
      self->open_sides[apple] = board->squares[board->level->apples[apple]].open_sides;
      SW_FOR_EACH_DIRECTION_IN (side, self->open_sides[apple])
        {
          const gint16 *row = get_exit_row (board, distances, apple, side);

          SW_FOR_EACH_LANE (gate, distances->n_gates)
            longest = sw_max32 (longest, row[gate] < SW_FAR ? row[gate] : 0);
        }
    }

  self->tick_bits = SW_MAX_TICK_BITS;
  while (self->tick_bits > 0 && longest << self->tick_bits >= SW_MAX_LINK_TICKS)
    self->tick_bits--;
}

static void
set_price (SwLinks *self, int from, SwDirection from_side, int to, SwDirection to_side, int ticks)
{
  get_prices (self, from, from_side, self->width)[to_side * self->width + to] =
      ticks * SW_TICK + (sw_gate_tag (from, from_side) << SW_TAG_BITS) + sw_gate_tag (to, to_side);
}

/* A tree's links have no direction, so each costs what the shorter way does. */
static void
link_to_earlier (SwLinks *self, const SwBoard *board, const SwDistances *distances, int apple,
                 SwDirection side)
{
  const gint16 *row = get_exit_row (board, distances, apple, side);
  const int gate = sw_distances_get_gate (distances, apple, side);

  for (int other = 0; other < apple; other++)
    SW_FOR_EACH_DIRECTION_IN (other_side, self->open_sides[other])
      {
        const int there = row[sw_distances_get_gate (distances, other, other_side)];
        const int back = get_exit_row (board, distances, other, other_side)[gate];
        const int ticks = MIN ((1 + MIN (there, back)) << self->tick_bits, SW_MAX_LINK_TICKS);

        set_price (self, apple, side, other, other_side, ticks);
        set_price (self, other, other_side, apple, side, ticks);
      }
}

void
sw_links_init (SwLinks *self, const SwBoard *board, const SwDistances *distances)
{
  const int n_apples = board->level->n_apples;

  *self = (SwLinks){ .width = (n_apples + SW_VECTOR_LANES - 1) & -SW_VECTOR_LANES };
  survey (self, board, distances);

  const int count = n_apples * SW_N_DIRECTIONS * SW_N_DIRECTIONS * self->width;
  const gint32 closed = CLOSED_TICKS * SW_TICK;

  self->prices = g_aligned_alloc (count, sizeof (gint32), SW_VECTOR_BYTES);
  for (int i = 0; i < count; i++)
    self->prices[i] = closed;

  for (int apple = 0; apple < n_apples; apple++)
    SW_FOR_EACH_DIRECTION_IN (side, self->open_sides[apple])
      link_to_earlier (self, board, distances, apple, side);
}

void
sw_links_clear (SwLinks *self)
{
  g_aligned_free (self->prices);
}

/* Lowers the price of joining each apple to that of its links from one gate of the tree. */
SW_VECTOR_INLINE void
offer_links (gint32 *restrict nearest, const gint32 *prices, gint32 toll, const SwGateValues *tolls,
             int width)
{
  SW_FOR_EACH_LANE (i, width)
    {
      const gint32 up = prices[SW_UP * width + i] + tolls->of[SW_UP][i];
      const gint32 right = prices[SW_RIGHT * width + i] + tolls->of[SW_RIGHT][i];
      const gint32 down = prices[SW_DOWN * width + i] + tolls->of[SW_DOWN][i];
      const gint32 left = prices[SW_LEFT * width + i] + tolls->of[SW_LEFT][i];

      nearest[i] =
          sw_min32 (nearest[i], sw_min32 (sw_min32 (up, right), sw_min32 (down, left)) + toll);
    }
}

/* Prim's algorithm. `width` is a constant at each call, which makes the loops a few instructions.
 */
SW_VECTOR_INLINE int
span (const SwLinks *self, SwAppleSet apples, const SwGateValues *tolls, SwGateValues *uses,
      int width)
{
  gint32 nearest[SW_MAX_APPLES] SW_VECTOR_ALIGNED;
  gint32 masks[SW_MAX_APPLES] SW_VECTOR_ALIGNED; /* hide the apples that are not waiting */
  int joined = __builtin_ctzll (apples);
  int total = 0;

  SW_FOR_EACH_LANE (i, width)
    {
      nearest[i] = G_MAXINT32;
      masks[i] = (apples >> i & 1) != 0 ? G_MININT32 : G_MAXINT32;
    }

  for (int waiting = sw_apple_set_count (apples) - 1; waiting > 0; waiting--)
    {
      gint32 best = G_MAXINT32;

      SW_FOR_EACH_DIRECTION_IN (side, self->open_sides[joined])
        offer_links (nearest, get_prices (self, joined, side, width), tolls->of[side][joined],
                     tolls, width);

      SW_FOR_EACH_LANE (i, width)
        {
          masks[i] = i == joined ? G_MAXINT32 : masks[i];
          best = sw_min32 (best, sw_max32 (nearest[i], masks[i]));
        }

      total += best >> SW_TICK_SHIFT;
      joined = best & (SW_MAX_APPLES - 1);
      sw_gate_values_count (uses, best);
      sw_gate_values_count (uses, best >> SW_TAG_BITS);
    }

  return total;
}

SW_VECTORIZED int
sw_links_span (const SwLinks *self, SwAppleSet apples, const SwGateValues *tolls,
               SwGateValues *uses)
{
  switch (self->width / SW_VECTOR_LANES)
    {
    case 1:
      return span (self, apples, tolls, uses, SW_VECTOR_LANES);
    case 2:
      return span (self, apples, tolls, uses, 2 * SW_VECTOR_LANES);
    case 3:
      return span (self, apples, tolls, uses, 3 * SW_VECTOR_LANES);
    default:
      return span (self, apples, tolls, uses, SW_MAX_APPLES);
    }
}
