/* Builds flat-shaded triangles. x is right, y up and z backwards. No OpenGL is called here. */
#pragma once

#include "core/random.h"
#include "render/palette.h"

#include <graphene.h>

typedef struct
{
  SwColor color;
  float tinted; /* 1 where the prop's tint multiplies the colour, and 0 where it does not */
} SwMaterial;

/* As the vertex shader reads it. */
typedef struct
{
  graphene_point3d_t position;
  graphene_point3d_t normal;
  SwMaterial material;
} SwVertex;

typedef struct
{
  GArray *vertices; /* of SwVertex, three to a triangle */
  SwRandom random;  /* for roughness */
} SwMesh;

#define SW_MAX_RINGS 6
#define SW_MAX_SIDES 8

/* A solid turned about an upright axis. */
typedef struct
{
  int sides;
  int n_rings;
  struct
  {
    float radius;
    float height;
  } rings[SW_MAX_RINGS]; /* from the bottom up; a radius of 0 closes an end */
  bool twisted;          /* each ring is turned half a side, which makes triangular facets */
  float roughness;       /* how far a corner may stray */
} SwLathe;

static inline graphene_point3d_t
sw_xyz (double x, double y, double z)
{
  return (graphene_point3d_t){ (float) x, (float) y, (float) z };
}

/* The corners go anticlockwise, seen from outside. A triangle with no area is left out. */
void sw_mesh_add_triangle (SwMesh *self, graphene_point3d_t a, graphene_point3d_t b,
                           graphene_point3d_t c, SwMaterial material);

/* A triangle that can be seen from both sides, and is lit like the ground on both. */
void sw_mesh_add_blade (SwMesh *self, graphene_point3d_t a, graphene_point3d_t b,
                        graphene_point3d_t c, SwMaterial material);

/* The radius is measured to the middle of a side, so four sides of radius 1 make a square of side
 * 2 that is lined up with the axes. */
void sw_mesh_add_lathe (SwMesh *self, const SwLathe *lathe, graphene_point3d_t origin,
                        graphene_point3d_t scale, SwMaterial material);

/* From -`reach` to `reach`. */
double sw_mesh_stray (SwMesh *self, double reach);
