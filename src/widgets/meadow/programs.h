/* The shader programs: one source, compiled once for each pass. They need the context current. */
#pragma once

#include "widgets/meadow/batches.h"

#include <epoxy/gl.h>

typedef enum
{
  SW_PASS_SKY,
  SW_PASS_GROUND,
  SW_PASS_SHADOW,
  SW_PASS_PROP,
} SwPass;

#define SW_N_PASSES 4

/* 0, with an error, if the driver refuses it. */
GLuint sw_program_new (SwPass pass, GError **error);

/* Makes the program current, and hands it the camera and the light. */
void sw_program_use (GLuint program, const SwBatches *batches, const SwMeadowFrame *frame);
