#include "widgets/meadow/renderer.h"

#include "widgets/meadow/programs.h"

#include <gtk/gtk.h>

#define MIN_GL_VERSION 33
#define MIN_GLES_VERSION 30

struct SwMeadowRenderer
{
  GLuint programs[SW_N_PASSES];
  GLuint vertex_array;
  GLuint vertex_buffer;
  GLuint instance_buffer;

  SwModel models[SW_N_MODELS];
  SwBatches batches;
  GArray *upload;                              /* every batch, end to end */
  guint starts[SW_N_BATCH_KINDS][SW_N_MODELS]; /* of each batch in it */
};

typedef struct
{
  GLuint location; /* in the vertex shader */
  GLint floats;
  gsize offset;
} Attribute;

static const Attribute VERTEX_ATTRIBUTES[] = {
  { 0, 3, offsetof (SwVertex, position) },
  { 1, 3, offsetof (SwVertex, normal) },
  { 2, 4, offsetof (SwVertex, material) },
};

static const Attribute INSTANCE_ATTRIBUTES[] = {
  { 3, 3, offsetof (SwInstance, place) },
  { 4, 3, offsetof (SwInstance, scale) },
  { 5, 4, offsetof (SwInstance, facing) },
  { 6, 4, offsetof (SwInstance, tint) },
};

static void
point_attribute (const Attribute *attribute, gsize stride, gsize first)
{
  glVertexAttribPointer (attribute->location, attribute->floats, GL_FLOAT, GL_FALSE,
                         (GLsizei) stride, GSIZE_TO_POINTER (first * stride + attribute->offset));
}

static void
upload_models (SwMeadowRenderer *self)
{
  g_autoptr (GArray) vertices = sw_models_build (self->models);

  glGenVertexArrays (1, &self->vertex_array);
  glGenBuffers (1, &self->vertex_buffer);
  glGenBuffers (1, &self->instance_buffer);
  glBindVertexArray (self->vertex_array);
  glBindBuffer (GL_ARRAY_BUFFER, self->vertex_buffer);
  glBufferData (GL_ARRAY_BUFFER, (GLsizeiptr) (vertices->len * sizeof (SwVertex)), vertices->data,
                GL_STATIC_DRAW);

  for (gsize i = 0; i < G_N_ELEMENTS (VERTEX_ATTRIBUTES); i++)
    {
      glEnableVertexAttribArray (VERTEX_ATTRIBUTES[i].location);
      point_attribute (&VERTEX_ATTRIBUTES[i], sizeof (SwVertex), 0);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (INSTANCE_ATTRIBUTES); i++)
    {
      glEnableVertexAttribArray (INSTANCE_ATTRIBUTES[i].location);
      glVertexAttribDivisor (INSTANCE_ATTRIBUTES[i].location, 1);
    }
}

SwMeadowRenderer *
sw_meadow_renderer_new (GError **error)
{
  if (epoxy_gl_version () < (epoxy_is_desktop_gl () ? MIN_GL_VERSION : MIN_GLES_VERSION))
    {
      g_set_error_literal (error, GDK_GL_ERROR, GDK_GL_ERROR_UNSUPPORTED_PROFILE,
                           "OpenGL is too old to draw instances");
      return NULL;
    }

  g_autoptr (SwMeadowRenderer) self = g_new0 (SwMeadowRenderer, 1);

  sw_batches_init (&self->batches);
  self->upload = g_array_new (FALSE, FALSE, sizeof (SwInstance));
  for (SwPass pass = 0; pass < SW_N_PASSES; pass++)
    {
      self->programs[pass] = sw_program_new (pass, error);
      if (self->programs[pass] == 0)
        return NULL;
    }

  upload_models (self);
  return g_steal_pointer (&self);
}

void
sw_meadow_renderer_free (SwMeadowRenderer *self)
{
  for (SwPass pass = 0; pass < SW_N_PASSES; pass++)
    glDeleteProgram (self->programs[pass]);

  glDeleteVertexArrays (1, &self->vertex_array);
  glDeleteBuffers (1, &self->vertex_buffer);
  glDeleteBuffers (1, &self->instance_buffer);
  sw_batches_clear (&self->batches);
  g_array_unref (self->upload);
  g_free (self);
}

static void
upload_instances (SwMeadowRenderer *self)
{
  g_array_set_size (self->upload, 0);
  for (int kind = 0; kind < SW_N_BATCH_KINDS; kind++)
    for (int model = 0; model < SW_N_MODELS; model++)
      {
        const GArray *batch = self->batches.instances[kind][model];

        self->starts[kind][model] = self->upload->len;
        g_array_append_vals (self->upload, batch->data, batch->len);
      }

  glBindBuffer (GL_ARRAY_BUFFER, self->instance_buffer);
  glBufferData (GL_ARRAY_BUFFER, (GLsizeiptr) (self->upload->len * sizeof (SwInstance)),
                self->upload->data, GL_STREAM_DRAW);
}

static void
draw_batch (const SwMeadowRenderer *self, SwBatchKind kind, int model)
{
  const guint count = self->batches.instances[kind][model]->len;

  if (count == 0)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (INSTANCE_ATTRIBUTES); i++)
    point_attribute (&INSTANCE_ATTRIBUTES[i], sizeof (SwInstance), self->starts[kind][model]);

  glDrawArraysInstanced (GL_TRIANGLES, self->models[model].first_vertex,
                         self->models[model].n_vertices, (GLsizei) count);
}

/* Everything else is in front of these two, so they need no depth. */
static void
draw_backdrop (const SwMeadowRenderer *self, const SwMeadowFrame *frame)
{
  const SwColor haze = self->batches.light.haze;

  glClearColor (haze.red, haze.green, haze.blue, 1);
  glClear (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  glDisable (GL_DEPTH_TEST);
  glDisable (GL_CULL_FACE);

  sw_program_use (self->programs[SW_PASS_SKY], &self->batches, frame);
  draw_batch (self, SW_BATCH_SOLID, SW_MODEL_SKY);
  sw_program_use (self->programs[SW_PASS_GROUND], &self->batches, frame);
  draw_batch (self, SW_BATCH_SOLID, SW_MODEL_GROUND);
}

/* The ground is flat, so a shadow is its model, flattened along the light. The stencil lets each
 * pixel be darkened once. */
static void
draw_shadows (const SwMeadowRenderer *self, const SwMeadowFrame *frame)
{
  glEnable (GL_CULL_FACE);
  glEnable (GL_STENCIL_TEST);
  glStencilFunc (GL_EQUAL, 0, 1);
  glStencilOp (GL_KEEP, GL_KEEP, GL_INCR);
  glEnable (GL_BLEND);
  glBlendFunc (GL_DST_COLOR, GL_ZERO);

  sw_program_use (self->programs[SW_PASS_SHADOW], &self->batches, frame);
  for (int model = 0; model < SW_N_PROP_KINDS; model++)
    for (SwBatchKind kind = 0; kind < SW_N_BATCH_KINDS && sw_model_casts_shadow (model); kind++)
      draw_batch (self, kind, model);

  glDisable (GL_BLEND);
  glDisable (GL_STENCIL_TEST);
}

static void
draw_props (const SwMeadowRenderer *self, const SwMeadowFrame *frame)
{
  glEnable (GL_DEPTH_TEST);
  sw_program_use (self->programs[SW_PASS_PROP], &self->batches, frame);
  for (int model = 0; model < SW_N_PROP_KINDS; model++)
    draw_batch (self, SW_BATCH_SOLID, model);

  glEnable (GL_BLEND);
  glBlendFuncSeparate (GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  for (int model = 0; model < SW_N_PROP_KINDS; model++)
    draw_batch (self, SW_BATCH_SEE_THROUGH, model);
  glDisable (GL_BLEND);
}

static void
draw_batches (SwMeadowRenderer *self, const SwMeadowFrame *frame, bool upside_down)
{
  if (upside_down)
    graphene_matrix_scale (&self->batches.view_projection, 1, -1, 1);

  glFrontFace (upside_down ? GL_CW : GL_CCW);
  glBindVertexArray (self->vertex_array);
  upload_instances (self);

  draw_backdrop (self, frame);
  draw_shadows (self, frame);
  draw_props (self, frame);
}

void
sw_meadow_renderer_draw (SwMeadowRenderer *self, const SwMeadowFrame *frame, double aspect,
                         bool upside_down)
{
  sw_batches_fill (&self->batches, frame, self->models, aspect);
  draw_batches (self, frame, upside_down);
}

void
sw_meadow_renderer_warm_up (SwMeadowRenderer *self, bool upside_down)
{
  g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, 0, 1);
  const SwMeadowFrame frame = sw_meadow_frame_for (meadow);
  const GArray *head = self->batches.instances[SW_BATCH_SOLID][SW_PROP_HEAD];

  /* A first frame has all else, but nothing that is seen through. */
  sw_batches_fill (&self->batches, &frame, self->models, 1);
  g_array_append_vals (self->batches.instances[SW_BATCH_SEE_THROUGH][SW_PROP_HEAD], head->data,
                       head->len);

  /* Twice, since Mesa compiles the first passes again once the vertex array has changed a few
   * times. */
  draw_batches (self, &frame, upside_down);
  draw_batches (self, &frame, upside_down);
  glFinish ();
}
