/* What each prop looks like from above. Only the top-down painter includes this. Both functions
 * find the context in the meadow's units, and leave it as it was. */
#pragma once

#include "render/meadow/props.h"
#include "render/paint/pen.h"

/* Adds the outline of the prop's shadow to the path, so that all shadows can be filled as one. */
void sw_figure_trace_shadow (const SwPen *pen, const SwProp *prop, SwVec shadow_cast);

void sw_figure_paint (const SwPen *pen, const SwProp *prop, SwVec shadow_cast);

/* Props of a higher layer cover those of a lower one. */
int sw_figure_get_layer (SwPropKind kind);

static inline SwPoint
sw_point_from_vec (SwVec v)
{
  return (SwPoint){ v.x, v.y };
}
