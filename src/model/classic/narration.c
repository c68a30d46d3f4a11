#include "model/classic/narration.h"

#include "model/narration.h"

#include <glib/gi18n.h>

/* The speeds that the options offer. */
static const struct
{
  int step_ms;
  const char *name;
} SPEEDS[] = {
  { 160, NC_ ("speed", "Slow") },
  { 100, NC_ ("speed", "Normal") },
  { 70, NC_ ("speed", "Fast") },
  { 50, NC_ ("speed", "Wild") },
};

static char *
name_speed (int step_ms)
{
  for (gsize i = 0; i < G_N_ELEMENTS (SPEEDS); i++)
    if (SPEEDS[i].step_ms == step_ms)
      return g_strdup (g_dpgettext2 (NULL, "speed", SPEEDS[i].name));

  /* Translators: milliseconds. */
  return g_strdup_printf (_ ("%d ms a step"), step_ms);
}

char *
sw_narrate_classic_options (const SwClassicOptions *options)
{
  g_autoptr (GPtrArray) tags = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  /* Translators: a board's width and height. */
  g_ptr_array_add (tags, g_strdup_printf (_ ("%d × %d"), options->grid.cols, options->grid.rows));
  g_ptr_array_add (tags, name_speed (options->step_ms));

  if (options->speeds_up)
    g_ptr_array_add (tags, g_strdup (_ ("Speeding up")));
  if (options->n_foods > 1)
    g_ptr_array_add (tags, g_strdup_printf (ngettext ("%d apple", "%d apples", options->n_foods),
                                            options->n_foods));
  if (options->grid.wrap)
    g_ptr_array_add (tags, g_strdup (_ ("Wrap-around")));
  if (options->two_keys)
    g_ptr_array_add (tags, g_strdup (_ ("Two keys")));

  return g_strjoinv (" · ", (char **) tags->pdata);
}

char *
sw_narrate_classic_ending (const SwClassicState *state)
{
  switch (state->status)
    {
    case SW_CLASSIC_WON:
      return g_strdup_printf (ngettext ("The snake filled the board in %d step.",
                                        "The snake filled the board in %d steps.", state->steps),
                              state->steps);
    case SW_CLASSIC_HIT_EDGE:
      return g_strdup (_ ("The snake ran into the edge."));
    case SW_CLASSIC_HIT_BODY:
      return g_strdup (_ ("The snake ran into itself."));
    default:
      return g_strdup (_ ("The game reached its limit of steps."));
    }
}

static char *
narrate_phase (const SwClassicState *state, SwPhase phase)
{
  if (phase == SW_PHASE_READY)
    return g_strdup (_ ("Ready. A direction key starts the game."));
  if (phase == SW_PHASE_RUNNING)
    return g_strdup (_ ("Playing."));
  if (phase == SW_PHASE_PAUSED)
    return g_strdup (_ ("Paused."));

  g_autofree char *ending = sw_narrate_classic_ending (state);

  return sw_narrate_both (state->status == SW_CLASSIC_WON ? _ ("Won.") : _ ("Game over."), ending);
}

static void
append_sentence (char **text, char *sentence)
{
  g_autofree char *first = *text;
  g_autofree char *second = sentence;

  *text = sw_narrate_both (first, second);
}

char *
sw_narrate_classic_position (const SwClassicState *state, SwPhase phase)
{
  static const char *const HEADS[SW_N_DIRECTIONS] = { N_ ("Facing up."), N_ ("Facing right."),
                                                      N_ ("Facing down."), N_ ("Facing left.") };
  const SwGrid *grid = &state->options.grid;
  char *text = narrate_phase (state, phase);

  append_sentence (&text, g_strdup_printf (_ ("Score %d."), sw_classic_get_score (state)));
  append_sentence (&text, g_strdup_printf (_ ("Head at row %d, column %d."),
                                           sw_grid_y (grid, state->snake[0]) + 1,
                                           sw_grid_x (grid, state->snake[0]) + 1));
  append_sentence (&text, g_strdup (_ (HEADS[state->facing])));

  for (int i = 0; i < state->n_foods; i++)
    append_sentence (&text, g_strdup_printf (_ ("Apple at row %d, column %d."),
                                             sw_grid_y (grid, state->foods[i]) + 1,
                                             sw_grid_x (grid, state->foods[i]) + 1));

  return text;
}
