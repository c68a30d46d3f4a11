#include "arcade/meadow/field.h"

#include "arcade/meadow/noise.h"

#define NONE (-1)
#define CELL_SIZE 6.0

#define MIN_SIZE 0.8
#define MAX_SIZE 1.3
#define MAX_CORE (0.8 * MAX_SIZE)
#define MAX_SPREAD (1.75 * MAX_SIZE)

/* About one draw in ten finds a place. Only an edited save can leave none, and it must not hang. */
#define MAX_DRAWS 2000

#define ROCK_SHARE 0.27
#define GROVE_SPAN 30.0
#define SPECIES_SPAN 47.0
#define WINDFALL_SPAN 13.0

static const struct
{
  double core;
  double spread;
} KINDS[SW_N_THING_KINDS] = {
  [SW_THING_APPLE] = { 0.75, 0.8 }, [SW_THING_PINE] = { 0.55, 1.5 },
  [SW_THING_OAK] = { 0.45, 1.75 },  [SW_THING_BIRCH] = { 0.35, 1.3 },
  [SW_THING_ROCK] = { 0.8, 1.2 },
};

double
sw_thing_get_core (const SwThing *thing)
{
  return KINDS[thing->kind].core * thing->size;
}

double
sw_thing_get_spread (const SwThing *thing)
{
  return KINDS[thing->kind].spread * thing->size;
}

static int
get_column (const SwMeadowField *self, double coordinate)
{
  const double column = (coordinate + self->radius) / CELL_SIZE;

  return (int) CLAMP (column, 0, self->columns - 1);
}

static int *
get_cell (const SwMeadowField *self, SwVec place)
{
  return &self->first_in_cell[get_column (self, place.y) * self->columns
                              + get_column (self, place.x)];
}

SwNearby
sw_nearby_start (const SwMeadowField *field, SwVec centre, double reach)
{
  const int first_column = get_column (field, centre.x - reach);

  return (SwNearby){
    .field = field,
    .centre = centre,
    .reach = reach,
    .first_column = first_column,
    .last_column = get_column (field, centre.x + reach),
    .last_row = get_column (field, centre.y + reach),
    .column = first_column,
    .row = get_column (field, centre.y - reach),
    .next = NONE,
  };
}

static bool
enter_next_cell (SwNearby *self)
{
  if (self->row > self->last_row)
    return false;

  self->next = self->field->first_in_cell[self->row * self->field->columns + self->column];
  if (self->column++ == self->last_column)
    {
      self->column = self->first_column;
      self->row++;
    }

  return true;
}

const SwThing *
sw_nearby_next (SwNearby *self)
{
  do
    while (self->next != NONE)
      {
        const SwThing *thing = &self->field->things[self->next];
        const SwVec offset = sw_vec_between (self->centre, thing->place);

        self->next = self->field->next_in_cell[self->next];
        if (sw_vec_dot (offset, offset) <= self->reach * self->reach)
          return thing;
      }
  while (enter_next_cell (self));

  return NULL;
}

const SwThing *
sw_meadow_field_find_touched (const SwMeadowField *self, SwVec centre, double radius)
{
  SwNearby nearby = sw_nearby_start (self, centre, radius + MAX_CORE);
  const SwThing *touched = NULL;

  for (const SwThing *thing; (thing = sw_nearby_next (&nearby)) != NULL;)
    if (sw_vec_distance (centre, thing->place) < radius + sw_thing_get_core (thing)
        && (touched == NULL || thing->id < touched->id))
      touched = thing;

  return touched;
}

static bool
has_room (const SwMeadowField *self, const SwThing *thing, SwVec place)
{
  const double spread = sw_thing_get_spread (thing);
  SwNearby nearby = sw_nearby_start (self, place, spread + MAX_SPREAD);

  for (const SwThing *other; (other = sw_nearby_next (&nearby)) != NULL;)
    if (sw_vec_distance (place, other->place) < spread + sw_thing_get_spread (other))
      return false;

  return true;
}

/* The chance that a place is taken. Trees stand in groves, mostly with their own kind, and apples
 * lie in drifts. */
static double
get_liking (const SwMeadowField *self, SwThingKind kind, SwVec place)
{
  if (kind == SW_THING_ROCK)
    return 1;
  if (kind == SW_THING_APPLE)
    return 0.15 + 0.85 * sw_meadow_ease (sw_meadow_noise (self->seed + 1, place, WINDFALL_SPAN));

  const double grove = sw_meadow_ease (2 * sw_meadow_noise (self->seed, place, GROVE_SPAN) - 0.5);
  const double conifers =
      sw_meadow_ease (3 * sw_meadow_noise (self->seed + 2, place, SPECIES_SPAN) - 1);

  return (0.1 + 0.9 * grove) * (0.25 + 0.75 * (kind == SW_THING_PINE ? conifers : 1 - conifers));
}

SwVec
sw_meadow_field_pick_place (const SwMeadowField *self, const SwThing *thing, SwRandom *random)
{
  const double limit = self->radius - SW_MEADOW_VERGE - sw_thing_get_spread (thing);

  for (int draws = 0;; draws++)
    {
      const double x = (2 * sw_random_unit (random) - 1) * limit;
      const double y = (2 * sw_random_unit (random) - 1) * limit;
      const SwVec place = { x, y };

      if (sw_vec_length (place) > limit)
        continue;

      if (draws >= MAX_DRAWS
          || (sw_random_unit (random) < get_liking (self, thing->kind, place)
              && has_room (self, thing, place)))
        return place;
    }
}

static void
put_down (SwMeadowField *self, int id, SwVec place)
{
  int *first = get_cell (self, place);

  self->things[id].place = place;
  self->next_in_cell[id] = *first;
  *first = id;
}

void
sw_meadow_field_move (SwMeadowField *self, int id, SwVec place)
{
  int *link = get_cell (self, self->things[id].place);

  while (*link != id)
    link = &self->next_in_cell[*link];
  *link = self->next_in_cell[id];

  put_down (self, id, place);
  self->things[id].moved = true;
}

static SwThing
make_obstacle (int id, SwRandom *random)
{
  static const SwThingKind TREES[] = { SW_THING_PINE, SW_THING_PINE, SW_THING_OAK, SW_THING_OAK,
                                       SW_THING_BIRCH };
  SwThing thing = { .id = id, .kind = SW_THING_ROCK };

  thing.size = MIN_SIZE + (MAX_SIZE - MIN_SIZE) * sw_random_unit (random);
  if (sw_random_unit (random) >= ROCK_SHARE)
    thing.kind = TREES[sw_random_below (random, G_N_ELEMENTS (TREES))];

  return thing;
}

static void
scatter (SwMeadowField *self, int n_obstacles)
{
  SwRandom random = { self->seed };

  for (int id = 0; id < self->n_things; id++)
    {
      SwThing *thing = &self->things[id];
      SwVec place;

      if (id < n_obstacles)
        *thing = make_obstacle (id, &random);
      else
        *thing = (SwThing){ .id = id, .kind = SW_THING_APPLE, .size = 1 };

      do
        place = sw_meadow_field_pick_place (self, thing, &random);
      while (sw_vec_length (place) < SW_MEADOW_CLEARING + sw_thing_get_spread (thing));

      put_down (self, id, place);
    }
}

SwMeadowField *
sw_meadow_field_new (guint64 seed, int scale)
{
  g_assert (scale >= 1);

  SwMeadowField *self = g_new0 (SwMeadowField, 1);

  self->seed = seed;
  self->radius = SW_MEADOW_RADIUS * sqrt (scale);
  self->n_things = (SW_MEADOW_OBSTACLES + SW_MEADOW_APPLES) * scale;
  self->things = g_new (SwThing, self->n_things);
  self->next_in_cell = g_new (int, self->n_things);
  self->columns = (int) ceil (2 * self->radius / CELL_SIZE);

  const int n_cells = self->columns * self->columns;

  self->first_in_cell = g_new (int, n_cells);
  for (int i = 0; i < n_cells; i++)
    self->first_in_cell[i] = NONE;

  scatter (self, SW_MEADOW_OBSTACLES * scale);
  return self;
}

SwMeadowField *
sw_meadow_field_copy (const SwMeadowField *self)
{
  SwMeadowField *copy = g_memdup2 (self, sizeof *self);

  copy->things = g_memdup2 (self->things, self->n_things * sizeof (SwThing));
  copy->next_in_cell = g_memdup2 (self->next_in_cell, self->n_things * sizeof (int));
  copy->first_in_cell =
      g_memdup2 (self->first_in_cell, sizeof (int) * self->columns * self->columns);
  return copy;
}

void
sw_meadow_field_free (SwMeadowField *self)
{
  g_free (self->things);
  g_free (self->first_in_cell);
  g_free (self->next_in_cell);
  g_free (self);
}
