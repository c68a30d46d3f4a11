#include "render/meadow/props.h"

#include "arcade/meadow/noise.h"
#include "render/timing.h"

/* Scenery is not stored. Each cell of an endless grid draws its own from the seed. */
#define PLANT_CELL 2.0
#define WOOD_CELL 5.0

/* Plants grow in over the last stretch before this distance, beyond which they would be specks. */
#define PLANT_SIGHT 34.0
#define PLANT_GROWTH 8.0
#define FLOWER_BED_SPAN 9.0

#define WOOD_MARGIN 3.0
#define WOOD_DEPTH 24.0

typedef void (*CellFunc) (GArray *props, const SwMeadowFrame *frame, SwVec place, SwRandom *random);

static void
visit_cells (GArray *props, const SwMeadowFrame *frame, double reach, double cell, CellFunc func)
{
  const SwVec centre = frame->camera.focus;
  const int last_row = (int) floor ((centre.y + reach) / cell);
  const int last_column = (int) floor ((centre.x + reach) / cell);

  for (int row = (int) floor ((centre.y - reach) / cell); row <= last_row; row++)
    for (int column = (int) floor ((centre.x - reach) / cell); column <= last_column; column++)
      {
        SwRandom random = sw_meadow_noise_cell (frame->meadow->field->seed, column, row);
        const double x = (column + sw_random_unit (&random)) * cell;
        const double y = (row + sw_random_unit (&random)) * cell;

        if (sw_vec_distance (centre, (SwVec){ x, y }) <= reach)
          func (props, frame, (SwVec){ x, y }, &random);
      }
}

static void
add_plant (GArray *props, const SwMeadowFrame *frame, SwVec place, SwRandom *random)
{
  const guint64 seed = frame->meadow->field->seed;
  const double roll = sw_random_unit (random);
  const bool flower = roll < 2 * (sw_meadow_noise (~seed, place, FLOWER_BED_SPAN) - 0.5);

  if (!flower && roll < 0.62)
    return;

  const double growth = (PLANT_SIGHT - sw_vec_distance (place, frame->camera.focus)) / PLANT_GROWTH;
  const double size = sw_lerp (0.75, 1.25, sw_random_unit (random)) * sw_clamp_unit (growth);
  const SwMeadowPose pose = { place, sw_vec_from_yaw (2 * G_PI * sw_random_unit (random)) };
  const int petals = sw_random_below (random, G_N_ELEMENTS (sw_meadow_colors.petals));
  SwProp plant = flower ? sw_prop_make (SW_PROP_FLOWER, pose, size, sw_meadow_colors.petals[petals])
                        : sw_prop_make (SW_PROP_TUFT, pose, size, sw_meadow_colors.tuft);

  plant.tilt = frame->calm ? 0 : 0.14 * sin (2.1 * frame->time + place.x * 0.4);
  g_array_append_val (props, plant);
}

static void
add_wild_tree (GArray *props, const SwMeadowFrame *frame, SwVec place, SwRandom *random)
{
  const double depth = sw_vec_length (place) - frame->meadow->field->radius;

  if (depth < WOOD_MARGIN || depth > WOOD_DEPTH)
    return;

  SwThing tree = { .place = place, .id = sw_random_below (random, G_MAXINT) };

  tree.kind = sw_random_below (random, 4) == 0 ? SW_THING_OAK : SW_THING_PINE;
  tree.size = 1.1 + 0.4 * sw_random_unit (random) + 0.5 * depth / WOOD_DEPTH;

  const SwProp prop = sw_prop_for_thing (&tree);

  g_array_append_val (props, prop);
}

static void
add_fence (GArray *props, const SwMeadowFrame *frame, double reach)
{
  const double radius = frame->meadow->field->radius;
  const int n_posts = (int) ceil (2 * G_PI * radius / SW_PROP_FENCE_LENGTH);
  const double turn = 2 * G_PI / n_posts;
  const int nearest = (int) round (sw_vec_get_yaw (frame->camera.focus) / turn);
  const int spread = MIN ((int) (1.5 * reach / SW_PROP_FENCE_LENGTH), n_posts / 2 - 1);

  for (int post = nearest - spread; post <= nearest + spread; post++)
    {
      const SwMeadowPose pose = { sw_vec_scale (sw_vec_from_yaw (post * turn), radius),
                                  sw_vec_right (sw_vec_from_yaw ((post + 0.5) * turn)) };
      const SwProp piece = sw_prop_make (SW_PROP_FENCE, pose, 1, sw_meadow_colors.fence);

      if (sw_vec_distance (pose.place, frame->camera.focus) <= reach)
        g_array_append_val (props, piece);
    }
}

void
sw_props_add_scenery (GArray *props, const SwMeadowFrame *frame, double reach)
{
  visit_cells (props, frame, MIN (reach, PLANT_SIGHT), PLANT_CELL, add_plant);

  if (sw_vec_length (frame->camera.focus) + reach < frame->meadow->field->radius)
    return;

  add_fence (props, frame, reach);
  visit_cells (props, frame, reach, WOOD_CELL, add_wild_tree);
}
