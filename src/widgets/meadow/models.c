#include "widgets/meadow/models.h"

#define ORIGIN sw_xyz (0, 0, 0)

/* All shapes are one unit high and about two across. */
static const SwLathe BOX = { 4, 3, { { 1, 0 }, { 1, 1 }, { 0, 1 } } };
static const SwLathe STAKE = { 4, 3, { { 1, 0 }, { 1, 0.86F }, { 0, 1 } } };
static const SwLathe GEM = { 4, 3, { { 0, 0 }, { 1, 0.5F }, { 0, 1 } } };
static const SwLathe STUD = { 4, 2, { { 1, 0 }, { 0, 1 } } };
static const SwLathe TRUNK = { 4, 2, { { 1, 0 }, { 0.6F, 1 } }, .twisted = true };
static const SwLathe CONE = { 6, 3, { { 0, 0.08F }, { 1, 0.05F }, { 0, 1 } }, .roughness = 0.045F };
static const SwLathe BUSH = {
  5, 4, { { 0, 0 }, { 0.8F, 0.28F }, { 0.78F, 0.74F }, { 0, 1 } }, true, 0.05F,
};
static const SwLathe CROWN = {
  6, 5, { { 0, 0 }, { 0.7F, 0.14F }, { 0.95F, 0.5F }, { 0.6F, 0.87F }, { 0, 1 } }, true, 0.06F,
};
static const SwLathe BOULDER = {
  5, 4, { { 0.8F, 0 }, { 0.85F, 0.45F }, { 0.48F, 0.92F }, { 0, 1 } }, true, 0.1F,
};
static const SwLathe BALL = {
  8,
  6,
  { { 0, 0 }, { 0.6F, 0.1F }, { 0.95F, 0.35F }, { 0.95F, 0.65F }, { 0.6F, 0.9F }, { 0, 1 } },
};

static SwMaterial
plain (SwColor color)
{
  return (SwMaterial){ color, 0 };
}

static SwMaterial
tinted (float brightness)
{
  return (SwMaterial){ { brightness, brightness, brightness }, 1 };
}

static void
add_upright (SwMesh *mesh, const SwLathe *lathe, graphene_point3d_t origin, double radius,
             double height, SwMaterial material)
{
  sw_mesh_add_lathe (mesh, lathe, origin, sw_xyz (radius, height, radius), material);
}

static void
add_apple (SwMesh *mesh)
{
  static const SwLathe APPLE = {
    6,
    5,
    { { 0.45F, 0 }, { 0.92F, 0.35F }, { 0.95F, 0.72F }, { 0.52F, 1 }, { 0, 0.88F } },
    true,
  };

  add_upright (mesh, &APPLE, ORIGIN, 0.45, 0.9, tinted (1.08F));
  sw_mesh_add_blade (mesh, sw_xyz (0, 0.75, 0), sw_xyz (-0.02, 1.14, 0.05),
                     sw_xyz (-0.13, 1.11, -0.05), plain (sw_meadow_colors.bark));
  sw_mesh_add_blade (mesh, sw_xyz (0, 0.9, 0), sw_xyz (0.2, 1.2, -0.14), sw_xyz (0.48, 1.1, 0.12),
                     plain (sw_meadow_colors.leaf));
}

/* Trees are built from the top down, so that one that is see-through shows its outside only. */
static void
add_pine (SwMesh *mesh)
{
  add_upright (mesh, &CONE, sw_xyz (0, 2.9, 0), 0.68, 1.7, tinted (1.22F));
  add_upright (mesh, &CONE, sw_xyz (0, 1.9, 0), 0.98, 2, tinted (1.1F));
  add_upright (mesh, &CONE, sw_xyz (0, 0.95, 0), 1.26, 2.2, tinted (1));
  add_upright (mesh, &TRUNK, ORIGIN, 0.24, 1.2, plain (sw_meadow_colors.bark));
}

static void
add_oak (SwMesh *mesh)
{
  add_upright (mesh, &CROWN, sw_xyz (0, 1.9, 0), 1.25, 2.3, tinted (1.05F));
  add_upright (mesh, &BUSH, sw_xyz (0.95, 1.6, 0.35), 0.8, 1.35, tinted (0.95F));
  add_upright (mesh, &BUSH, sw_xyz (-0.8, 1.85, -0.55), 0.75, 1.3, tinted (1));
  add_upright (mesh, &TRUNK, ORIGIN, 0.3, 2.2, plain (sw_meadow_colors.bark));
}

static void
add_birch (SwMesh *mesh)
{
  add_upright (mesh, &CROWN, sw_xyz (0, 1.7, 0), 0.98, 3.1, tinted (1));
  add_upright (mesh, &TRUNK, ORIGIN, 0.17, 2, plain (sw_meadow_colors.birch_bark));
}

static void
add_rock (SwMesh *mesh)
{
  sw_mesh_add_lathe (mesh, &BOULDER, ORIGIN, sw_xyz (0.85, 1.05, 0.75), tinted (1));
  add_upright (mesh, &BOULDER, sw_xyz (0.7, 0, 0.45), 0.36, 0.42, tinted (0.92F));
}

static void
add_fence (SwMesh *mesh)
{
  const double half = SW_PROP_FENCE_LENGTH / 2;

  add_upright (mesh, &STAKE, ORIGIN, 0.15, 1.7, tinted (1));
  sw_mesh_add_lathe (mesh, &BOX, sw_xyz (0, 1.05, -half), sw_xyz (0.05, 0.22, half),
                     tinted (0.95F));
  sw_mesh_add_lathe (mesh, &BOX, sw_xyz (0, 0.48, -half), sw_xyz (0.05, 0.22, half),
                     tinted (0.95F));
}

static void
add_tuft (SwMesh *mesh)
{
  sw_mesh_add_blade (mesh, sw_xyz (-0.07, 0, 0), sw_xyz (0.07, 0, 0), sw_xyz (0.02, 0.55, 0.1),
                     tinted (1.12F));
  sw_mesh_add_blade (mesh, sw_xyz (-0.14, 0, 0.06), sw_xyz (-0.04, 0, -0.07),
                     sw_xyz (-0.3, 0.4, -0.08), tinted (1));
  sw_mesh_add_blade (mesh, sw_xyz (0.05, 0, -0.08), sw_xyz (0.15, 0, 0.06),
                     sw_xyz (0.3, 0.36, -0.1), tinted (0.94F));
}

static void
add_flower (SwMesh *mesh)
{
  static const SwLathe PETALS = { 5, 2, { { 1, 0 }, { 0, 1 } } };

  sw_mesh_add_blade (mesh, sw_xyz (-0.04, 0, -0.03), sw_xyz (0.04, 0, 0.03), sw_xyz (0, 0.34, 0),
                     plain (sw_meadow_colors.tuft));
  add_upright (mesh, &PETALS, sw_xyz (0, 0.28, 0), 0.15, 0.07, tinted (1.05F));
  add_upright (mesh, &STUD, sw_xyz (0, 0.33, 0), 0.05, 0.07, plain (sw_meadow_colors.pollen));
}

static void
add_block (SwMesh *mesh)
{
  static const SwLathe BLOCK = { 4, 3, { { 0.9F, 0 }, { 1, 0.66F }, { 0.7F, 1 } } };
  const double top = 0.76, side = 0.7 * SW_PROP_BLOCK_WIDTH / 2,
               end = 0.7 * SW_PROP_BLOCK_LENGTH / 2;
  const graphene_point3d_t lid[] = { sw_xyz (-side, top, end), sw_xyz (side, top, end),
                                     sw_xyz (side, top, -end), sw_xyz (-side, top, -end) };
  const graphene_point3d_t diamond[] = { sw_xyz (0, top + 0.02, 0.26), sw_xyz (0.19, top + 0.02, 0),
                                         sw_xyz (0, top + 0.02, -0.26),
                                         sw_xyz (-0.19, top + 0.02, 0) };

  sw_mesh_add_lathe (mesh, &BLOCK, ORIGIN,
                     sw_xyz (SW_PROP_BLOCK_WIDTH / 2, top, SW_PROP_BLOCK_LENGTH / 2), tinted (1));
  for (int i = 1; i <= 2; i++)
    {
      sw_mesh_add_triangle (mesh, lid[0], lid[i], lid[i + 1], tinted (1));
      sw_mesh_add_triangle (mesh, diamond[0], diamond[i], diamond[i + 1],
                            plain (sw_meadow_colors.marking));
    }
}

static void
add_head (SwMesh *mesh)
{
  static const SwLathe JAW = { 8, 2, { { 0.8F, 0 }, { 0.97F, 1 } } };
  static const SwLathe SKULL = {
    8,
    5,
    { { 0.9F, 0 }, { 1, 0.06F }, { 0.98F, 0.5F }, { 0.68F, 0.92F }, { 0, 1 } },
  };

  sw_mesh_add_lathe (mesh, &JAW, sw_xyz (0, 0, -0.12), sw_xyz (0.6, 0.3, 0.7),
                     plain (sw_meadow_colors.marking));
  sw_mesh_add_lathe (mesh, &SKULL, sw_xyz (0, 0.28, -0.12), sw_xyz (0.6, 0.66, 0.7), tinted (1));
  for (int side = -1; side <= 1; side += 2)
    add_upright (mesh, &GEM, sw_xyz (side * 0.13, 0.58, -0.77), 0.04, 0.09,
                 plain (sw_meadow_colors.pupil));
}

/* Round the origin, so that they shut towards their middles. */
static void
add_eyes (SwMesh *mesh)
{
  for (int side = -1; side <= 1; side += 2)
    {
      add_upright (mesh, &BALL, sw_xyz (side * 0.31, -0.27, -0.32), 0.25, 0.56, tinted (1.2F));
      add_upright (mesh, &BALL, sw_xyz (side * 0.34, -0.11, -0.47), 0.135, 0.34,
                   plain (sw_meadow_colors.pupil));
    }
}

static void
add_tongue (SwMesh *mesh)
{
  for (int side = -1; side <= 1; side += 2)
    {
      sw_mesh_add_blade (mesh, sw_xyz (side * 0.08, 0.3, -0.5), sw_xyz (-side * 0.06, 0.3, -0.5),
                         sw_xyz (side * 0.06, 0.36, -1.3), tinted (1));
      sw_mesh_add_blade (mesh, sw_xyz (side * 0.07, 0.35, -1.15),
                         sw_xyz (-side * 0.04, 0.35, -1.15), sw_xyz (side * 0.19, 0.46, -1.55),
                         tinted (1));
    }
}

static void
add_bit (SwMesh *mesh)
{
  add_upright (mesh, &GEM, ORIGIN, 0.1, 0.26, tinted (1.1F));
}

static void (*const BUILDERS[SW_N_MODELS]) (SwMesh *mesh) = {
  [SW_PROP_APPLE] = add_apple,
  [SW_PROP_PINE] = add_pine,
  [SW_PROP_OAK] = add_oak,
  [SW_PROP_BIRCH] = add_birch,
  [SW_PROP_ROCK] = add_rock,
  [SW_PROP_FENCE] = add_fence,
  [SW_PROP_TUFT] = add_tuft,
  [SW_PROP_FLOWER] = add_flower,
  [SW_PROP_BLOCK] = add_block,
  [SW_PROP_HEAD] = add_head,
  [SW_PROP_EYES] = add_eyes,
  [SW_PROP_TONGUE] = add_tongue,
  [SW_PROP_BIT] = add_bit,
  [SW_MODEL_GROUND] = sw_models_add_ground,
  [SW_MODEL_SKY] = sw_models_add_sky,
};

GArray *
sw_models_build (SwModel models[SW_N_MODELS])
{
  SwMesh mesh = { g_array_new (FALSE, FALSE, sizeof (SwVertex)) };

  for (int model = 0; model < SW_N_MODELS; model++)
    {
      const guint first = mesh.vertices->len;
      float radius = 0;

      mesh.random = (SwRandom){ model };
      BUILDERS[model](&mesh);
      for (guint i = first; i < mesh.vertices->len; i++)
        radius = MAX (
            radius, graphene_point3d_length (&g_array_index (mesh.vertices, SwVertex, i).position));

      models[model] = (SwModel){ (int) first, (int) (mesh.vertices->len - first), radius };
    }

  return mesh.vertices;
}
