#include "widgets/meadow/models.h"

#include "arcade/meadow/noise.h"

#define GROUND_CELLS 8
#define GROUND_MOTTLE 0.028

/* The sky is a ring round the eye. Its heights are in radii of the ring. */
#define SKY_RADIUS 50.0
#define SKY_SIDES 24
#define N_STARS 130
#define N_CLOUDS 13

/* A corner strays by the same amount on opposite edges, and by whole eighths, which floats hold
 * exactly. So no crack opens between two copies of the tile. */
static graphene_point3d_t
get_ground_corner (int column, int row)
{
  const double cell = SW_GROUND_TILE / GROUND_CELLS;
  SwRandom random = sw_meadow_noise_cell (0, column % GROUND_CELLS, row % GROUND_CELLS);
  const double x = column * cell + sw_random_between (&random, -8, 8) / 8.0;
  const double z = row * cell + sw_random_between (&random, -8, 8) / 8.0;

  return sw_xyz (x - SW_GROUND_TILE / 2, 0, z - SW_GROUND_TILE / 2);
}

void
sw_models_add_ground (SwMesh *mesh)
{
  for (int row = 0; row < GROUND_CELLS; row++)
    for (int column = 0; column < GROUND_CELLS; column++)
      {
        const graphene_point3d_t corners[] = {
          get_ground_corner (column, row),
          get_ground_corner (column, row + 1),
          get_ground_corner (column + 1, row + 1),
          get_ground_corner (column + 1, row),
        };
        const int first = sw_random_below (&mesh->random, 2);

        for (int half = 1; half <= 2; half++)
          {
            const float shade = (float) (1 + sw_mesh_stray (mesh, GROUND_MOTTLE));

            sw_mesh_add_triangle (mesh, corners[first], corners[first + half],
                                  corners[(first + half + 1) % 4],
                                  (SwMaterial){ { shade, shade, shade } });
          }
      }
}

typedef struct
{
  double yaw;
  double height;
  double cloud;
  double mountain;
  double star;
} SkyPoint;

/* Both sides of the sky are drawn, so the order of the corners does not matter. */
static void
add_sky_triangle (SwMesh *mesh, SkyPoint a, SkyPoint b, SkyPoint c)
{
  const SkyPoint corners[] = { a, b, c };

  for (int i = 0; i < 3; i++)
    {
      const SkyPoint *point = &corners[i];
      const SwVec place = sw_vec_scale (sw_vec_from_yaw (point->yaw), SKY_RADIUS);
      const double blue = 1 - exp (-4.5 * point->height);
      const SwVertex vertex = {
        .position = sw_xyz (place.x, point->height * SKY_RADIUS, place.y),
        .material = { { (float) blue, (float) point->cloud, (float) point->mountain },
                      (float) point->star },
      };

      g_array_append_val (mesh->vertices, vertex);
    }
}

static void
add_dome (SwMesh *mesh)
{
  static const double HEIGHTS[] = { 0, 0.08, 0.18, 0.32, 0.6, 1.2, 8 };

  for (int side = 0; side < SKY_SIDES; side++)
    for (gsize band = 0; band + 1 < G_N_ELEMENTS (HEIGHTS); band++)
      {
        const double from = 2 * G_PI * side / SKY_SIDES;
        const double to = 2 * G_PI * ((side + 1) % SKY_SIDES) / SKY_SIDES;
        const double low = HEIGHTS[band], high = HEIGHTS[band + 1];

        add_sky_triangle (mesh, (SkyPoint){ from, low }, (SkyPoint){ to, low },
                          (SkyPoint){ to, high });
        add_sky_triangle (mesh, (SkyPoint){ from, low }, (SkyPoint){ to, high },
                          (SkyPoint){ from, high });
      }
}

static void
add_star (SwMesh *mesh)
{
  const double yaw = sw_mesh_stray (mesh, G_PI);
  const double height = 0.4 + sw_mesh_stray (mesh, 0.3);
  const double size = 0.003 + sw_mesh_stray (mesh, 0.0015);

  for (int way = -1; way <= 1; way += 2)
    add_sky_triangle (mesh, (SkyPoint){ yaw - size, height, .star = 1 },
                      (SkyPoint){ yaw + size, height, .star = 1 },
                      (SkyPoint){ yaw, height + way * 1.4 * size, .star = 1 });
}

/* A row of puffs on one flat underside. */
static void
add_cloud (SwMesh *mesh, double yaw)
{
  const double base = 0.2 + sw_mesh_stray (mesh, 0.09);
  const double scale = 0.045 + sw_mesh_stray (mesh, 0.015);
  const int facets = 4;

  for (int puff = -1; puff <= 1; puff++)
    {
      const double radius = scale * (puff == 0 ? 1 : 0.6 + sw_mesh_stray (mesh, 0.15));
      const double middle = yaw + puff * 1.3 * scale;
      SkyPoint last = { middle + 1.4 * radius, base, .cloud = 0.7 };

      for (int facet = 1; facet <= facets; facet++)
        {
          const double angle = G_PI * facet / facets, rise = 0.8 * radius * sin (angle);
          const SkyPoint next = { middle + 1.4 * radius * cos (angle), base + rise,
                                  .cloud = 0.7 + 0.36 * rise / scale };

          add_sky_triangle (mesh, (SkyPoint){ middle, base, .cloud = 0.7 }, last, next);
          last = next;
        }
    }
}

/* Each peak has a lit and a shaded face, and its foot is lost in the haze. */
static void
add_range (SwMesh *mesh, int n_peaks, double height, double strength)
{
  for (int peak = 0; peak < n_peaks; peak++)
    {
      const double yaw = 2 * G_PI * (peak + sw_mesh_stray (mesh, 0.35)) / n_peaks;
      const double top = height * (1 + sw_mesh_stray (mesh, 0.45));
      const SkyPoint ridge = { yaw + sw_mesh_stray (mesh, 0.6 * top) };

      for (int side = -1; side <= 1; side += 2)
        add_sky_triangle (mesh, (SkyPoint){ yaw + side * (0.07 + 1.7 * top) }, ridge,
                          (SkyPoint){ yaw, top, .mountain = strength * (1 + 0.2 * side) });
    }
}

/* From back to front, since it is drawn without a depth test. */
void
sw_models_add_sky (SwMesh *mesh)
{
  add_dome (mesh);
  for (int i = 0; i < N_STARS; i++)
    add_star (mesh);
  for (int i = 0; i < N_CLOUDS; i++)
    add_cloud (mesh, 2 * G_PI * (i + sw_mesh_stray (mesh, 0.35)) / N_CLOUDS);

  add_range (mesh, 21, 0.105, 0.7);
  add_range (mesh, 33, 0.05, 0.8);
}
