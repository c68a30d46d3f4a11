/* How hard a level is likely to be: the binary logarithm of the tries that the noisy player needs
 * to win within the limit. A heuristic, but the same on every machine. Any thread may call this. */
#pragma once

#include "solver/solver.h"

/* In tenths: 100 means that one try in 2^10 wins. */
typedef int SwDifficulty;

#define SW_DIFFICULTY_UNKNOWN (-1)
#define SW_DIFFICULTY_SCALE 10

typedef enum
{
  SW_BAND_GENTLE,
  SW_BAND_EASY,
  SW_BAND_MEDIUM,
  SW_BAND_HARD,
  SW_BAND_FIENDISH,
} SwBand;

#define SW_N_BANDS 5

/* A few milliseconds for a typical level, so it suits a card in the browser. It is unknown unless
 * par is proved, and when the level is too large or `limits` (which may be NULL) end the search.
 * Here and in all of design/, only the time and the stop callback of `limits` are used. */
SwDifficulty sw_difficulty_measure (const SwLevel *level, SwPar par, const SwSolverLimits *limits);

/* The figure that is shown, with one decimal. */
static inline double
sw_difficulty_to_number (SwDifficulty difficulty)
{
  return (double) difficulty / SW_DIFFICULTY_SCALE;
}

/* `difficulty` has to be known. */
SwBand sw_difficulty_get_band (SwDifficulty difficulty);

/* The least difficulty in the band. */
SwDifficulty sw_band_get_floor (SwBand band);

/* Translated, such as "Hard". */
const char *sw_band_get_name (SwBand band);

/* For files and options, such as "hard". */
const char *sw_band_get_keyword (SwBand band);
