#include "widgets/meadow/mesh.h"

#include <math.h>

#define MIN_AREA 1e-6F

static void
add_corners (SwMesh *self, const graphene_point3d_t corners[3], graphene_point3d_t normal,
             SwMaterial material)
{
  for (int i = 0; i < 3; i++)
    {
      const SwVertex vertex = { corners[i], normal, material };

      g_array_append_val (self->vertices, vertex);
    }
}

void
sw_mesh_add_triangle (SwMesh *self, graphene_point3d_t a, graphene_point3d_t b,
                      graphene_point3d_t c, SwMaterial material)
{
  graphene_triangle_t triangle;
  graphene_vec3_t direction;
  graphene_point3d_t normal;

  graphene_triangle_init_from_point3d (&triangle, &a, &b, &c);
  if (graphene_triangle_get_area (&triangle) < MIN_AREA)
    return;

  graphene_triangle_get_normal (&triangle, &direction);
  graphene_point3d_init_from_vec3 (&normal, &direction);
  add_corners (self, (graphene_point3d_t[]){ a, b, c }, normal, material);
}

void
sw_mesh_add_blade (SwMesh *self, graphene_point3d_t a, graphene_point3d_t b, graphene_point3d_t c,
                   SwMaterial material)
{
  add_corners (self, (graphene_point3d_t[]){ a, b, c }, sw_xyz (0, 1, 0), material);
  add_corners (self, (graphene_point3d_t[]){ a, c, b }, sw_xyz (0, 1, 0), material);
}

double
sw_mesh_stray (SwMesh *self, double reach)
{
  return (2 * sw_random_unit (&self->random) - 1) * reach;
}

static graphene_point3d_t
make_corner (SwMesh *self, const SwLathe *lathe, int ring, int side)
{
  const double angle = 2 * G_PI * (side + 0.5 + (lathe->twisted ? ring / 2.0 : 0)) / lathe->sides;
  const double roughness = lathe->rings[ring].radius > 0 ? lathe->roughness : 0;
  const double radius =
      lathe->rings[ring].radius / cos (G_PI / lathe->sides) + sw_mesh_stray (self, roughness);
  const double height = lathe->rings[ring].height + sw_mesh_stray (self, roughness);

  return sw_xyz (radius * sin (angle), MAX (height, 0), radius * cos (angle));
}

void
sw_mesh_add_lathe (SwMesh *self, const SwLathe *lathe, graphene_point3d_t origin,
                   graphene_point3d_t scale, SwMaterial material)
{
  graphene_point3d_t corners[SW_MAX_RINGS][SW_MAX_SIDES];

  for (int ring = 0; ring < lathe->n_rings; ring++)
    for (int side = 0; side < lathe->sides; side++)
      {
        const graphene_point3d_t corner = make_corner (self, lathe, ring, side);

        corners[ring][side] = sw_xyz (origin.x + corner.x * scale.x, origin.y + corner.y * scale.y,
                                      origin.z + corner.z * scale.z);
      }

  for (int ring = 0; ring + 1 < lathe->n_rings; ring++)
    for (int side = 0; side < lathe->sides; side++)
      {
        const graphene_point3d_t *lower = corners[ring], *upper = corners[ring + 1];
        const int next = (side + 1) % lathe->sides;

        sw_mesh_add_triangle (self, lower[side], lower[next], upper[side], material);
        sw_mesh_add_triangle (self, lower[next], upper[next], upper[side], material);
      }
}
