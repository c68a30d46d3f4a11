/* The shapes of Meadow, made in code and kept in one list of vertices. No OpenGL is called here. */
#pragma once

#include "render/meadow/props.h"
#include "widgets/meadow/mesh.h"

/* A model is an SwPropKind or one of these. */
enum
{
  SW_MODEL_GROUND = SW_N_PROP_KINDS,
  SW_MODEL_SKY,
  SW_N_MODELS,
};

/* The side of the square of ground, whose copies fit together. */
#define SW_GROUND_TILE 32.0

typedef struct
{
  int first_vertex;
  int n_vertices;
  float radius; /* of a ball round its origin that holds it */
} SwModel;

/* Fills `models`, and returns the array of SwVertex that they point into. */
GArray *sw_models_build (SwModel models[SW_N_MODELS]);

/* The sky's colours change with the hour, so its material says what a vertex is made of instead:
 * red is the share of zenith in the haze, green of cloud, blue of mountain, and `tinted` of star.
 */
void sw_models_add_sky (SwMesh *mesh);
void sw_models_add_ground (SwMesh *mesh);
