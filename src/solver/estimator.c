#include "solver/estimator.h"

#include "solver/finale.h"

void
sw_estimator_init (SwEstimator *self, const SwPockets *pockets)
{
  *self = (SwEstimator){ .board = pockets->board, .pockets = pockets };
  sw_distances_init (&self->distances, self->board);
  sw_links_init (&self->links, self->board, &self->distances);
}

void
sw_estimator_clear (SwEstimator *self)
{
  SW_FOR_EACH_APPLE (apple, self->view_owners)
    g_free (self->views[apple]);
  sw_distances_clear (&self->distances);
  sw_links_clear (&self->links);
}

gsize
sw_estimator_count_bytes (const SwEstimator *self)
{
  const gsize rows = SW_N_DIRECTIONS * (gsize) self->distances.n_gates * sizeof (gint16);
  const gsize views = (gsize) sw_apple_set_count (self->view_owners) * sizeof (SwBlockCell);

  return (gsize) self->board->n_cells * (rows + views);
}

static SwCell
get_block (const SwEstimator *self, int apple)
{
  return self->pockets->cells[self->board->level->apples[apple]].block;
}

static SwPockets *
find_or_make_view (SwEstimator *self, int apple)
{
  SW_FOR_EACH_APPLE (owner, self->view_owners)
    if (get_block (self, (int) owner) == get_block (self, apple))
      return self->views[owner];

  self->view_owners |= SW_APPLE_BIT (apple);
  return sw_pockets_new_from_block (self->pockets, get_block (self, apple));
}

const SwPockets *
sw_estimator_get_view (SwEstimator *self, int apple)
{
  if (self->views[apple] == NULL)
    self->views[apple] = find_or_make_view (self, apple);

  return self->views[apple]->n_pockets > 0 ? self->views[apple] : NULL;
}

static int
count_finale_steps (SwEstimator *self, const SwPockets *view, const SwPocket *pocket,
                    SwAppleSet apples, guint64 *work)
{
  if (pocket != self->finale_pocket || apples != self->finale_apples)
    {
      self->finale_pocket = pocket;
      self->finale_apples = apples;
      self->finale_steps = sw_finale_count_steps (view, pocket, apples, work);
    }

  return self->finale_steps;
}

/* Takes the pocket's apples out of the tour, which then ends with the way to its door and the
 * finale. The way from an apple to the door is no shorter than the way back. */
static void
end_with_finale (const SwEstimator *self, const SwPocket *pocket, int finale_steps, SwTour *tour,
                 int *afterwards)
{
  SwDirection outwards = SW_UP;

  sw_grid_direction (&self->board->level->grid, pocket->block, pocket->door, &outwards);

  const gint16 *row = sw_distances_get_row (&self->distances, sw_pose (pocket->door, outwards));

  tour->apples &= ~pocket->apples;
  tour->ends.first &= finale_steps < SW_FAR ? tour->apples : 0;
  tour->ends.last = tour->apples;
  tour->afterwards = afterwards;

  SW_FOR_EACH_APPLE (apple, tour->apples)
    {
      int way = SW_FAR;

      SW_FOR_EACH_DIRECTION (side)
        way = sw_min32 (way, row[sw_distances_get_gate (&self->distances, (int) apple, side)]);
      afterwards[apple] = MIN (way + finale_steps, SW_FAR);
    }
}

bool
sw_estimator_bound (SwEstimator *self, SwTour tour, const SwPockets *view, SwTourBound *bound,
                    guint64 *work)
{
  const SwOutlook outlook = { tour.apples, self->pockets, view };
  const SwPocket *outgrown = sw_outlook_find_outgrown (&outlook, SW_FINALE_MAX_CYCLE);
  int afterwards[SW_MAX_APPLES];

  tour.ends = sw_outlook_find_ends (&outlook);
  if (tour.ends.first != 0 && outgrown != NULL)
    {
      const int steps =
          count_finale_steps (self, view, outgrown, tour.apples & outgrown->apples, work);

      end_with_finale (self, outgrown, steps, &tour, afterwards);
    }
  if (tour.ends.first == 0)
    return false;

  sw_tour_bound_compute (bound, &tour, &self->distances, &self->links);
  *work += (guint64) bound->n_trees * (guint64) (1 + sw_apple_set_count (tour.apples) / 2);
  return true;
}
