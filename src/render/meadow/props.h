/* A frame as a list of props: which shape stands where, how large and in what colour. The view in
 * depth and the one from above draw the same list. Pure functions. */
#pragma once

#include "render/meadow/colors.h"
#include "render/meadow/frame.h"

/* The first have the values of their SwThingKind. */
typedef enum
{
  SW_PROP_APPLE = SW_THING_APPLE,
  SW_PROP_PINE = SW_THING_PINE,
  SW_PROP_OAK = SW_THING_OAK,
  SW_PROP_BIRCH = SW_THING_BIRCH,
  SW_PROP_ROCK = SW_THING_ROCK,
  SW_PROP_FENCE,
  SW_PROP_TUFT,
  SW_PROP_FLOWER,
  SW_PROP_BLOCK,
  SW_PROP_HEAD,
  SW_PROP_EYES,
  SW_PROP_TONGUE,
  SW_PROP_BIT,
} SwPropKind;

#define SW_N_PROP_KINDS (SW_PROP_BIT + 1)

/* A piece of fence runs this far ahead of its post. */
#define SW_PROP_FENCE_LENGTH 3.0

/* Of a block and of the head, at size 1. A block is longer than the distance to the next, so that
 * no gap opens on the outside of a turn. */
#define SW_PROP_BLOCK_WIDTH 0.9
#define SW_PROP_BLOCK_LENGTH 0.98

typedef struct
{
  SwPropKind kind;
  SwMeadowPose pose;
  double height; /* of its foot over the ground */
  double tilt;   /* forwards, in radians */
  double size;
  double stretch; /* multiplies the size upwards */
  double reach;   /* multiplies the size forwards */
  SwColor tint;
} SwProp;

/* Upright on the ground, in its natural proportions. */
SwProp sw_prop_make (SwPropKind kind, SwMeadowPose pose, double size, SwColor tint);

/* A tree, a rock or an apple, with the looks that its id gives it. */
SwProp sw_prop_for_thing (const SwThing *thing);

static inline bool
sw_prop_is_tree (const SwProp *prop)
{
  return prop->kind == SW_PROP_PINE || prop->kind == SW_PROP_OAK || prop->kind == SW_PROP_BIRCH;
}

/* Each appends to an array of SwProp what lies within `reach` of the camera's focus. */

/* Everything. */
void sw_props_add_all (GArray *props, const SwMeadowFrame *frame, double reach);

/* The snake, tail first. */
void sw_props_add_snake (GArray *props, const SwMeadowFrame *frame, double reach);

/* What cannot be hit: grass, flowers, the fence and the wood beyond it. */
void sw_props_add_scenery (GArray *props, const SwMeadowFrame *frame, double reach);
