/* The short animations that mark an event. Only the render layer includes this. */
#pragma once

#include "render/sprite.h"
#include "render/timing.h"

#define SW_MAX_EFFECTS 12

typedef enum
{
  SW_EFFECT_BITE,       /* the apple on `cell` is eaten */
  SW_EFFECT_SPROUT,     /* an apple appears on `cell` */
  SW_EFFECT_LUNGE,      /* the head strikes out towards `direction` */
  SW_EFFECT_FLASH,      /* `cell` is in the way */
  SW_EFFECT_EDGE_FLASH, /* the edge of `cell` towards `direction` is in the way */
  SW_EFFECT_CONFETTI,   /* thrown from `cell` */
} SwEffectKind;

typedef struct
{
  SwEffectKind kind;
  SwCell cell;
  SwDirection direction;
  SwTimer timer;
} SwEffect;

/* All zeros is none. Effects whose timers are at rest are free places. */
typedef struct
{
  SwEffect all[SW_MAX_EFFECTS];
} SwEffects;

/* Starts again an effect of that kind on that cell, if there is one. With no place free, the effect
 * that is nearest its end gives way. */
void sw_effects_start (SwEffects *effects, SwEffectKind kind, SwCell cell, SwDirection direction);
void sw_effects_stop (SwEffects *effects, SwEffectKind kind);
void sw_effects_advance (SwEffects *effects, gint64 now);
bool sw_effects_are_running (const SwEffects *effects);

/* NULL when there is none. */
const SwEffect *sw_effects_find (const SwEffects *effects, SwEffectKind kind, SwCell cell);

/* The apples of `scene` and those still being eaten, which lie under the snake. */
void sw_effects_compose_apples (const SwEffects *effects, GArray *sprites, const SwGrid *grid,
                                const SwScene *scene);

/* All that lies over the snake. Unless `fading`, a flash is steady while it lasts. */
void sw_effects_compose (const SwEffects *effects, GArray *sprites, const SwGrid *grid,
                         bool fading);
