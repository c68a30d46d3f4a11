/* The random board that a climb starts from. */
#pragma once

#include "core/random.h"
#include "design/generator.h"

/* Chooses whatever the request leaves free, and more of it the more climbs have failed. */
SwLevel *sw_start_new (const SwGeneratorRequest *request, SwRandom *random, int n_failed);
