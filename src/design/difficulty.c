#include "design/difficulty.h"

#include "design/search/study.h"

#include <glib/gi18n.h>

static const struct
{
  SwDifficulty floor;
  const char *keyword;
  const char *name;
} BANDS[SW_N_BANDS] = {
  [SW_BAND_GENTLE] = { 0, "gentle", NC_ ("difficulty", "Gentle") },
  [SW_BAND_EASY] = { 25, "easy", NC_ ("difficulty", "Easy") },
  [SW_BAND_MEDIUM] = { 55, "medium", NC_ ("difficulty", "Medium") },
  [SW_BAND_HARD] = { 100, "hard", NC_ ("difficulty", "Hard") },
  [SW_BAND_FIENDISH] = { 170, "fiendish", NC_ ("difficulty", "Fiendish") },
};

SwDifficulty
sw_difficulty_measure (const SwLevel *level, SwPar par, const SwSolverLimits *limits)
{
  if (par.kind != SW_PAR_PROVED)
    return SW_DIFFICULTY_UNKNOWN;

  SwEffort effort = sw_effort_begin (limits);
  g_autoptr (SwStudy) study = sw_study_new (level, SW_STUDY_PATIENT, &effort);

  sw_study_set_par (study, par.steps, NULL);
  return sw_study_difficulty (study, SW_NOISY_FINE);
}

SwBand
sw_difficulty_get_band (SwDifficulty difficulty)
{
  g_assert (difficulty >= 0);

  SwBand band = SW_BAND_FIENDISH;

  while (difficulty < BANDS[band].floor)
    band--;

  return band;
}

SwDifficulty
sw_band_get_floor (SwBand band)
{
  return BANDS[band].floor;
}

const char *
sw_band_get_name (SwBand band)
{
  return g_dpgettext2 (NULL, "difficulty", BANDS[band].name);
}

const char *
sw_band_get_keyword (SwBand band)
{
  return BANDS[band].keyword;
}
