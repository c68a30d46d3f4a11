/* Games of Meadow for tests and benchmarks. */
#pragma once

#include "arcade/meadow/meadow.h"

/* An endless game that the pilot has played until the snake has `length` blocks, all laid out. */
SwMeadow *sw_test_meadow_grow (guint64 seed, int length);

/* A restless player's input, which depends on the step alone. */
SwMeadowInput sw_test_meadow_wander (gint64 step);
void sw_test_meadow_play (SwMeadow *meadow, int steps);

/* Moves a thing of that kind, one that has not moved yet, straight ahead of the head. */
const SwThing *sw_test_meadow_put_ahead (SwMeadow *meadow, SwThingKind kind, double distance);

/* To the last bit. */
void sw_test_meadow_assert_equal (const SwMeadow *a, const SwMeadow *b);

SwMeadow *sw_test_meadow_read (const char *text, gssize length, GError **error);
