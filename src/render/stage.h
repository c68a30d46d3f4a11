/* A board in motion, with no toolkit: it is told what happens and what time it is, and gives the
 * sprites of a frame. One thread at a time. It copies all that it is given, and but for setting a
 * level, does nothing while it has none. */
#pragma once

#include "render/sprite.h"
#include "render/timing.h"

#define SW_STAGE_N_LAYERS 6

typedef struct SwStage SwStage;

SwStage *sw_stage_new (void);
void sw_stage_free (SwStage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwStage, sw_stage_free)

/* Shows the level's start, at rest, with no marks and no ghost. `level` may be NULL. */
void sw_stage_set_level (SwStage *self, const SwLevel *level);
const SwLevel *sw_stage_get_level (const SwStage *self);

/* While this is off nothing moves, but a bump still lights up its cause. It is on at first. */
void sw_stage_set_animated (SwStage *self, bool animated);
void sw_stage_set_glide (SwStage *self, int duration_ms, SwEasing easing);
void sw_stage_set_numbered (SwStage *self, bool numbered);
bool sw_stage_get_numbered (const SwStage *self);

void sw_stage_show (SwStage *self, const SwScene *scene, SwMotion motion);

/* Glides to `scene` from wherever the snake was at `start`, and counts from then. */
void sw_stage_glide_since (SwStage *self, const SwScene *scene, gint64 start);

void sw_stage_set_ghost (SwStage *self, const SwSnake *ghost, SwMotion motion);
void sw_stage_set_marks (SwStage *self, int layer, const SwMark *marks, int n_marks);
void sw_stage_bump (SwStage *self, SwDirection move, SwOutcome outcome);

/* Moves everything to where it is at `now`, in microseconds. */
void sw_stage_advance (SwStage *self, gint64 now);

/* Ends every animation at once. */
void sw_stage_settle (SwStage *self);
bool sw_stage_is_moving (const SwStage *self);

/* The present frame, which is lent until the next call. */
const GArray *sw_stage_compose (SwStage *self);
