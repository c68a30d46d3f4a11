/* Turns a frame into instances of models: it culls what the camera cannot see, and groups the rest
 * so that each model is drawn once. No OpenGL is called here. */
#pragma once

#include "widgets/meadow/models.h"

/* As the vertex shader reads it. */
typedef struct
{
  graphene_point3d_t place;
  graphene_point3d_t scale;
  float facing[2];
  float tilt[2]; /* cosine and sine */
  SwColor tint;
  float opacity;
} SwInstance;

typedef enum
{
  SW_BATCH_SOLID,
  SW_BATCH_SEE_THROUGH, /* trees that would hide the snake */
  SW_BATCH_UNSEEN,      /* out of view, but for its shadow */
} SwBatchKind;

#define SW_N_BATCH_KINDS 3

typedef struct
{
  graphene_matrix_t view_projection;
  graphene_point3d_t eye;
  SwMeadowLight light;
  GArray *instances[SW_N_BATCH_KINDS][SW_N_MODELS]; /* of SwInstance */
  GArray *props;                                    /* scratch */
} SwBatches;

void sw_batches_init (SwBatches *self);
void sw_batches_clear (SwBatches *self);

/* Replaces the contents. `aspect` is the view's width over its height. */
void sw_batches_fill (SwBatches *self, const SwMeadowFrame *frame, const SwModel *models,
                      double aspect);

bool sw_model_casts_shadow (int model);
