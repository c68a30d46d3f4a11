/* The tolls are tuned by subgradient ascent: each rises where the last tree touched too often, and
 * falls where it touched too seldom. */
#include "solver/tour-bound.h"

#define APPLE_ROW SW_N_DIRECTIONS
#define MAX_TOLL (SW_MAX_TOLL_TICKS * SW_TICK)

/* Slopes are in sixteenths, and keep this much of their last value, which damps zigzags. */
#define SLOPE_UNIT 16
#define MOMENTUM 11

/* A pace is the ticks by which a slope of one moves a toll, in 256ths. */
#define PACE_UNIT 256
#define MAX_PACE (128 * PACE_UNIT)

#define MAX_RISE_STEPS 4

/* More trees than this tighten the bound by less than they cost. */
#define APPLES_PER_TREE 8
#define PAIRS_PER_FIRST_TREE 20

/* More than any real price in ticks, and small enough to leave room for a tag. */
#define BARRED (SW_FAR << SW_MAX_TICK_BITS)

typedef struct
{
  gint32 tolls[SW_TOLL_ROWS][SW_MAX_APPLES] SW_VECTOR_ALIGNED; /* in SW_TICK, 0 for eaten apples */
  gint32 slopes[SW_TOLL_ROWS][SW_MAX_APPLES] SW_VECTOR_ALIGNED;
  gint32 is_left[SW_MAX_APPLES] SW_VECTOR_ALIGNED; /* all bits or none */
  gint32 finish[SW_MAX_APPLES] SW_VECTOR_ALIGNED;  /* the tagged price of ending at each apple */
  SwGateValues approach;                           /* and of starting at each gate */

  /* The last tree. */
  SwGateValues uses;
  int last_apple;
  int ticks;
  int ticks_after_approach;
} Ascent;

SW_VECTOR_INLINE gint32
spread_bit (SwAppleSet apples, int apple)
{
  return -(gint32) (apples >> apple & 1);
}

SW_VECTOR_INLINE void
begin (Ascent *restrict self, const SwTour *tour, const SwDistances *distances,
       const SwLinks *links)
{
  static const gint16 no_tolls[SW_MAX_TOLLS];
  const gint16 *tolls = tour->inherited != NULL ? tour->inherited : no_tolls;
  const gint16 *row = sw_distances_get_row (distances, tour->pose);
  const int width = links->width;

  SW_FOR_EACH_LANE (i, width)
    {
      self->is_left[i] = spread_bit (tour->apples, i);
      self->finish[i] = (BARRED & ~spread_bit (tour->ends.last, i)) * (1 << SW_TAG_BITS) + i;
      SW_FOR_EACH_SIDE (side)
        self->approach.of[side][i] = BARRED << SW_TAG_BITS;
    }

  for (int kind = 0; kind < SW_TOLL_ROWS; kind++)
    SW_FOR_EACH_LANE (i, width)
      {
        self->tolls[kind][i] = tolls[kind * width + i] * SW_TICK & self->is_left[i];
        self->slopes[kind][i] = 0;
      }

  if (tour->afterwards != NULL)
    SW_FOR_EACH_APPLE (apple, tour->ends.last)
      self->finish[apple] += tour->afterwards[apple] << (links->tick_bits + SW_TAG_BITS);

  SW_FOR_EACH_APPLE (apple, tour->ends.first)
    SW_FOR_EACH_SIDE (side)
      self->approach.of[side][apple] = (row[sw_distances_get_gate (distances, (int) apple, side)]
                                        << (links->tick_bits + SW_TAG_BITS))
                                       + sw_gate_tag ((int) apple, side);
}

/* Finds the cheapest start, tree and end under the present tolls. */
SW_VECTOR_INLINE void
grow_tree (Ascent *restrict self, SwAppleSet apples, const SwLinks *links)
{
  SwGateValues at_gate;
  gint32 first = G_MAXINT32;
  gint32 last = G_MAXINT32;
  int refund = 0;

  SW_FOR_EACH_LANE (i, links->width)
    {
      const int for_apple = self->tolls[APPLE_ROW][i] >> SW_TICK_SHIFT;

      refund += 2 * for_apple;
      last = sw_min32 (last, self->finish[i] + for_apple * (1 << SW_TAG_BITS));
      SW_FOR_EACH_SIDE (side)
        {
          const int for_side = self->tolls[side][i] >> SW_TICK_SHIFT;
          const int toll = for_apple + for_side;

          refund += for_side;
          first = sw_min32 (first, self->approach.of[side][i] + toll * (1 << SW_TAG_BITS));
          at_gate.of[side][i] = toll * SW_TICK;
          self->uses.of[side][i] = 0;
        }
    }

  sw_gate_values_count (&self->uses, first);
  self->last_apple = last & (SW_MAX_APPLES - 1);
  self->ticks_after_approach =
      sw_links_span (links, apples, &at_gate, &self->uses) + (last >> SW_TAG_BITS) - refund;
  self->ticks = self->ticks_after_approach + (first >> SW_TAG_BITS);
}

/* Returns the squared length of the slopes, or 0 when no tolls can give a higher bound. */
SW_VECTOR_INLINE int
find_slopes (Ascent *restrict self, int width)
{
  gint32 any_excess = 0;
  gint32 norm = 0;

  SW_FOR_EACH_LANE (i, width)
    {
      gint32 touches = i == self->last_apple;

      SW_FOR_EACH_SIDE (side)
        {
          /* An unused gate is no fault, so its toll stops at zero. */
          const gint32 moves = -((self->uses.of[side][i] > 0) | (self->tolls[side][i] > 0));
          const gint32 excess = (self->uses.of[side][i] - 1) & moves;
          const gint32 slope =
              (excess * SLOPE_UNIT + self->slopes[side][i] * MOMENTUM / SLOPE_UNIT) & moves;

          touches += self->uses.of[side][i];
          any_excess |= excess;
          norm += slope * slope;
          self->slopes[side][i] = slope;
        }

      const gint32 excess = (touches - 2) & self->is_left[i];
      const gint32 slope = excess * SLOPE_UNIT + self->slopes[APPLE_ROW][i] * MOMENTUM / SLOPE_UNIT;

      any_excess |= excess;
      norm += slope * slope;
      self->slopes[APPLE_ROW][i] = slope;
    }

  return any_excess != 0 ? norm : 0;
}

SW_VECTOR_INLINE void
climb (Ascent *restrict self, int pace, int width)
{
  const gint32 factor = MIN (pace, MAX_PACE) * (SW_TICK / PACE_UNIT / SLOPE_UNIT);

  for (int kind = 0; kind < SW_TOLL_ROWS; kind++)
    SW_FOR_EACH_LANE (i, width)
      self->tolls[kind][i] = sw_clamp32 (self->tolls[kind][i] + factor * self->slopes[kind][i],
                                         kind == APPLE_ROW ? -MAX_TOLL : 0, MAX_TOLL);
}

/* Polyak's pace, which aims a little above the budget, or a few steps up if that is far. */
SW_VECTOR_INLINE int
aim (int ticks_to_budget, int ticks_per_step, int norm)
{
  const int rise = MIN (ticks_to_budget, MAX_RISE_STEPS * ticks_per_step) + ticks_per_step / 2;

  return rise * SLOPE_UNIT * SLOPE_UNIT * PACE_UNIT / norm;
}

/* From nothing, the pace starts at one step and shrinks to a small part of that. */
SW_VECTOR_INLINE int
cool (int trees_left, int max_trees, int ticks_per_step)
{
  const int linear = ticks_per_step * PACE_UNIT * trees_left / max_trees;

  return linear * trees_left / max_trees;
}

SW_VECTOR_INLINE int
count_trees_allowed (const SwTour *tour)
{
  const int count = sw_apple_set_count (tour->apples);

  return tour->inherited != NULL ? 2 + count / APPLES_PER_TREE
                                 : 1 + count * count / PAIRS_PER_FIRST_TREE;
}

SW_VECTOR_INLINE void
keep_tolls (SwTourBound *restrict bound, const Ascent *ascent, int width)
{
  for (int kind = 0; kind < SW_TOLL_ROWS; kind++)
    SW_FOR_EACH_LANE (i, width)
      bound->tolls[kind * width + i] = (gint16) (ascent->tolls[kind][i] >> SW_TICK_SHIFT);
}

/* Any first gate can take the place of the tree's own, at the price of its tolls. */
SW_VECTOR_INLINE void
fill_rest (SwTourBound *restrict bound, const SwTour *tour, int ticks, const SwDistances *distances,
           const SwLinks *links)
{
  const int rounded_up = ticks + (1 << links->tick_bits) - 1;
  const int n_others = sw_apple_set_count (tour->apples) - 1;

  SW_FOR_EACH_LANE (gate, distances->n_gates)
    bound->rest[gate] = SW_FAR;

  SW_FOR_EACH_APPLE (apple, tour->ends.first)
    SW_FOR_EACH_SIDE (side)
      {
        const int total = rounded_up + bound->tolls[APPLE_ROW * links->width + (int) apple]
                          + bound->tolls[side * links->width + (int) apple];

        bound->rest[sw_distances_get_gate (distances, (int) apple, side)] =
            (gint16) sw_clamp32 (total >> links->tick_bits, n_others, SW_FAR);
      }
}

SW_VECTORIZED void
sw_tour_bound_compute (SwTourBound *self, const SwTour *tour, const SwDistances *distances,
                       const SwLinks *links)
{
  const int ticks_per_step = 1 << links->tick_bits;
  const int budget = tour->budget * ticks_per_step;
  const int max_trees = count_trees_allowed (tour);
  int best = G_MININT;
  int best_after_approach = 0;
  Ascent ascent;

  begin (&ascent, tour, distances, links);
  for (self->n_trees = 1;; self->n_trees++)
    {
      grow_tree (&ascent, tour->apples, links);
      if (ascent.ticks > best)
        {
          best = ascent.ticks;
          best_after_approach = ascent.ticks_after_approach;
          keep_tolls (self, &ascent, links->width);
        }

      const int trees_left = max_trees - self->n_trees;
      const int norm = best <= budget && trees_left > 0 ? find_slopes (&ascent, links->width) : 0;

      if (norm == 0)
        break;

      climb (&ascent,
             tour->inherited != NULL ? aim (budget - ascent.ticks, ticks_per_step, norm)
                                     : cool (trees_left, max_trees, ticks_per_step),
             links->width);
    }

  fill_rest (self, tour, best_after_approach, distances, links);
}
