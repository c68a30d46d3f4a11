/* Seeded levels in families that each stress the solver in another way. */
#pragma once

#include "core/level.h"

typedef enum
{
  SW_FAMILY_SMALL,
  SW_FAMILY_MEDIUM,
  SW_FAMILY_WRAP,
  SW_FAMILY_COILED, /* a long snake on a small board */
  SW_FAMILY_MAZE,
  SW_FAMILY_ROOMS,
  SW_FAMILY_DENSE, /* more apples than bare floor */
  SW_FAMILY_LARGE,
  SW_FAMILY_HUGE,
  SW_FAMILY_TRAPS,     /* apples in dead ends too, so mostly unsolvable */
  SW_FAMILY_LIMITS,    /* the largest board, the most apples and the longest snake */
  SW_FAMILY_LABYRINTH, /* the same in a maze, which is too hard to decide */

  /* Small enough for sw_reference_search(), and with a snake that outgrows the place. */
  SW_FAMILY_CLOSETS,
  SW_FAMILY_WARREN,
  SW_FAMILY_TUNNELS, /* few choices, with as many apples and as long a snake as there can be */
  SW_N_FAMILIES,
} SwFamily;

const char *sw_family_get_name (SwFamily family);

/* Levels grow with the last decimal digit of `number`. */
SwLevel *sw_family_make_level (SwFamily family, int number);
