#include "widgets/meadow/batches.h"

#include "render/timing.h"

#define NEAR_PLANE 0.7F
#define FAR_PLANE 170.0F

/* Over this last stretch of fog things shrink to nothing, so that none pops up against the sky. */
#define VANISHING 7.0

#define CROWN_HEIGHT 2.6
#define CROWN_RADIUS 1.9
#define FAINTEST 0.22

typedef struct
{
  SwBatches *batches;
  const SwModel *models;
  graphene_frustum_t frustum;
  SwVec focus;
  graphene_point3d_t head;
} Filling;

void
sw_batches_init (SwBatches *self)
{
  self->props = g_array_new (FALSE, FALSE, sizeof (SwProp));
  for (int kind = 0; kind < SW_N_BATCH_KINDS; kind++)
    for (int model = 0; model < SW_N_MODELS; model++)
      self->instances[kind][model] = g_array_new (FALSE, FALSE, sizeof (SwInstance));
}

void
sw_batches_clear (SwBatches *self)
{
  g_clear_pointer (&self->props, g_array_unref);
  for (int kind = 0; kind < SW_N_BATCH_KINDS; kind++)
    for (int model = 0; model < SW_N_MODELS; model++)
      g_clear_pointer (&self->instances[kind][model], g_array_unref);
}

bool
sw_model_casts_shadow (int model)
{
  return model <= SW_PROP_FENCE || model == SW_PROP_BLOCK || model == SW_PROP_HEAD;
}

static float
to_degrees (double radians)
{
  return (float) (radians * 180 / G_PI);
}

/* graphene_matrix_init_look_at() is wrong in graphene 1.10.8, so the view is composed by parts. */
static void
aim_camera (SwBatches *self, const SwMeadowCamera *camera, double aspect)
{
  const SwVec foot = sw_meadow_camera_get_foot (camera);
  const double upright_view = 2 * atan (tan (camera->field_of_view / 2) / MIN (aspect, 1));
  graphene_matrix_t view, projection;
  graphene_point3d_t to_origin;

  self->eye = sw_xyz (foot.x, sw_meadow_camera_get_height (camera), foot.y);
  graphene_point3d_scale (&self->eye, -1, &to_origin);
  graphene_matrix_init_translate (&view, &to_origin);
  graphene_matrix_rotate_y (&view, to_degrees (camera->yaw));
  graphene_matrix_rotate_x (&view, to_degrees (camera->pitch));
  graphene_matrix_init_perspective (&projection, to_degrees (upright_view), (float) aspect,
                                    NEAR_PLANE, FAR_PLANE);
  graphene_matrix_multiply (&view, &projection, &self->view_projection);
}

static bool
is_in_view (const Filling *filling, SwVec place, double height, double radius)
{
  const graphene_point3d_t centre = sw_xyz (place.x, height, place.y);
  graphene_sphere_t sphere;

  return graphene_frustum_intersects_sphere (
      &filling->frustum, graphene_sphere_init (&sphere, &centre, (float) radius));
}

/* A tree fades as it comes between the eye and the snake's head, and vanishes right at the eye. */
static double
get_opacity (const Filling *filling, const SwProp *tree)
{
  const graphene_point3d_t *eye = &filling->batches->eye;
  const graphene_point3d_t crown =
      sw_xyz (tree->pose.place.x, CROWN_HEIGHT * tree->size, tree->pose.place.y);
  const graphene_point3d_t sight =
      sw_xyz (filling->head.x - eye->x, filling->head.y - eye->y, filling->head.z - eye->z);
  const graphene_point3d_t offset = sw_xyz (crown.x - eye->x, crown.y - eye->y, crown.z - eye->z);
  const double along =
      graphene_point3d_dot (&offset, &sight) / graphene_point3d_dot (&sight, &sight);
  graphene_point3d_t nearest;

  graphene_point3d_interpolate (eye, &filling->head, sw_clamp_unit (along), &nearest);

  const double radius = CROWN_RADIUS * tree->size;
  const double aside = graphene_point3d_distance (&crown, &nearest, NULL) - radius;
  const double clear = MAX (sw_smooth_step (0, 1, aside), sw_smooth_step (0.8, 0.95, along));

  return sw_lerp (FAINTEST, 1, clear)
         * sw_smooth_step (0.8, 3, graphene_point3d_length (&offset) - radius);
}

static void
add_instance (const Filling *filling, SwBatchKind kind, int model, const SwProp *prop,
              double opacity)
{
  const SwInstance instance = {
    .place = sw_xyz (prop->pose.place.x, prop->height, prop->pose.place.y),
    .scale = sw_xyz (prop->size, prop->size * prop->stretch, prop->size * prop->reach),
    .facing = { (float) prop->pose.facing.x, (float) prop->pose.facing.y },
    .tilt = { (float) cos (prop->tilt), (float) sin (prop->tilt) },
    .tint = prop->tint,
    .opacity = (float) opacity,
  };

  g_array_append_val (filling->batches->instances[kind][model], instance);
}

static void
add_prop (const Filling *filling, SwProp prop)
{
  const double left = SW_MEADOW_SIGHT - sw_vec_distance (filling->focus, prop.pose.place);

  prop.size *= sw_clamp_unit (left / VANISHING);

  const double radius =
      filling->models[prop.kind].radius * prop.size * MAX (prop.stretch, prop.reach);
  const SwVec shadow = sw_vec_advance (prop.pose.place, filling->batches->light.shadow_cast,
                                       prop.height + radius / 2);
  const double opacity = sw_prop_is_tree (&prop) ? get_opacity (filling, &prop) : 1;

  if (opacity > 0 && is_in_view (filling, prop.pose.place, prop.height, radius))
    add_instance (filling, opacity < 1 ? SW_BATCH_SEE_THROUGH : SW_BATCH_SOLID, prop.kind, &prop,
                  opacity);
  else if (sw_model_casts_shadow (prop.kind) && is_in_view (filling, shadow, 0, radius))
    add_instance (filling, SW_BATCH_UNSEEN, prop.kind, &prop, 0);
}

static void
add_ground (const Filling *filling)
{
  const double radius = filling->models[SW_MODEL_GROUND].radius;
  const int spread = (int) ceil ((SW_MEADOW_SIGHT + radius) / SW_GROUND_TILE);
  const SwVec middle = { round (filling->focus.x / SW_GROUND_TILE),
                         round (filling->focus.y / SW_GROUND_TILE) };

  for (int row = -spread; row <= spread; row++)
    for (int column = -spread; column <= spread; column++)
      {
        const SwVec place =
            sw_vec_scale ((SwVec){ middle.x + column, middle.y + row }, SW_GROUND_TILE);
        const SwProp tile =
            sw_prop_make (0, (SwMeadowPose){ place, SW_VEC_NORTH }, 1, sw_meadow_colors.grass);

        if (sw_vec_distance (place, filling->focus) < SW_MEADOW_SIGHT + radius
            && is_in_view (filling, place, 0, radius))
          add_instance (filling, SW_BATCH_SOLID, SW_MODEL_GROUND, &tile, 1);
      }
}

void
sw_batches_fill (SwBatches *self, const SwMeadowFrame *frame, const SwModel *models, double aspect)
{
  const SwMeadowCamera camera = sw_meadow_frame_get_shaken_camera (frame);
  const SwVec head = sw_meadow_get_block (frame->meadow, 0, frame->lag).place;
  Filling filling = { self, models, .focus = camera.focus, .head = sw_xyz (head.x, 1, head.y) };

  for (int kind = 0; kind < SW_N_BATCH_KINDS; kind++)
    for (int model = 0; model < SW_N_MODELS; model++)
      g_array_set_size (self->instances[kind][model], 0);

  self->light = sw_meadow_get_light (frame->daylight);
  aim_camera (self, &camera, aspect);
  graphene_frustum_init_from_matrix (&filling.frustum, &self->view_projection);

  sw_props_add_all (g_array_set_size (self->props, 0), frame, SW_MEADOW_SIGHT);
  for (guint i = 0; i < self->props->len; i++)
    add_prop (&filling, g_array_index (self->props, SwProp, i));
  add_ground (&filling);

  const SwInstance sky = { .place = self->eye };

  g_array_append_val (self->instances[SW_BATCH_SOLID][SW_MODEL_SKY], sky);
}
