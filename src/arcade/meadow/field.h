/* The round field and the things on it, filed by place so that a look around costs the same
 * however large the field is. One thread may use a field at a time. */
#pragma once

#include "arcade/meadow/vec.h"
#include "core/random.h"

#include <stdbool.h>

#define SW_MEADOW_OBSTACLES 1000
#define SW_MEADOW_APPLES 800
#define SW_MEADOW_RADIUS 145.0

/* The strip inside the fence, where nothing lies and the snake is turned back. */
#define SW_MEADOW_VERGE 4.0

/* Nothing starts this near the middle, where the snake does. */
#define SW_MEADOW_CLEARING 9.0

typedef enum
{
  SW_THING_APPLE,
  SW_THING_PINE,
  SW_THING_OAK,
  SW_THING_BIRCH,
  SW_THING_ROCK,
} SwThingKind;

#define SW_N_THING_KINDS 5

typedef struct
{
  SwVec place;
  double size; /* about 1 */
  SwThingKind kind;
  int id; /* its index in the field */
  bool moved;
} SwThing;

/* Read freely, and change only through the functions below. */
typedef struct
{
  guint64 seed;
  double radius;
  int n_things;
  SwThing *things;

  int columns;
  int *first_in_cell;
  int *next_in_cell;
} SwMeadowField;

/* How near a thing is solid, and how much ground it takes up, crown included. */
double sw_thing_get_core (const SwThing *thing);
double sw_thing_get_spread (const SwThing *thing);

/* `scale` multiplies the area and the number of things alike. The game uses 1. */
SwMeadowField *sw_meadow_field_new (guint64 seed, int scale);
SwMeadowField *sw_meadow_field_copy (const SwMeadowField *self);
void sw_meadow_field_free (SwMeadowField *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwMeadowField, sw_meadow_field_free)

/* Draws a place that suits `thing` and where it overlaps no other. */
SwVec sw_meadow_field_pick_place (const SwMeadowField *self, const SwThing *thing,
                                  SwRandom *random);

/* `place` must be inside the fence. */
void sw_meadow_field_move (SwMeadowField *self, int id, SwVec place);

/* Walks over the things whose middles are within `reach` of `centre`, in no fixed order. */
typedef struct
{
  const SwMeadowField *field;
  SwVec centre;
  double reach;
  int first_column, last_column, last_row;
  int column, row;
  int next;
} SwNearby;

SwNearby sw_nearby_start (const SwMeadowField *field, SwVec centre, double reach);

/* NULL at the end. */
const SwThing *sw_nearby_next (SwNearby *self);

/* The solid thing that a ball touches, or NULL. Of several, the one with the lowest id, so that the
 * answer does not depend on the order in which things were moved. */
const SwThing *sw_meadow_field_find_touched (const SwMeadowField *self, SwVec centre,
                                             double radius);
