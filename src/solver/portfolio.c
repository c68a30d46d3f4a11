#include "solver/portfolio.h"

#include "solver/prover.h"
#include "solver/scout.h"

/* The prover's first turn is enough for most levels, which then never start a scout. */
#define FIRST_TURN_WORK 256
#define FIRST_TURN_WORK_PER_PAIR 8

/* What a scout gets for each turn of the prover, before and after a win is known. */
#define SEEKING_DIVISOR 2
#define POLISHING_DIVISOR 16

typedef struct
{
  int sight;
  int greed;
} Mission;

/* Each finder is less greedy than the last, and has to beat its win. */
static const Mission FINDERS[] = {
  { SW_MAX_LENGTH, 40 }, { SW_MAX_LENGTH, 16 }, { SW_MAX_LENGTH, 12 },
  { SW_MAX_LENGTH, 10 }, { SW_MAX_LENGTH, 9 },  { 0 },
};

/* Each refuter sees more of the body than the last, which got through. */
static const Mission REFUTERS[] = { { 0, 40 }, { 6, 40 }, { 10, 40 }, { 14, 40 }, { 0 } };

/* Scouts that are sent one after another. A mission with no greed ends the list. */
typedef struct
{
  const Mission *mission;
  SwScout *scout;
} Relay;

static void
relay_clear (Relay *relay)
{
  g_clear_pointer (&relay->scout, sw_scout_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Relay, relay_clear)

static bool
is_over (const SwQuestion *question)
{
  return question->meter.is_spent || sw_question_is_answered (question);
}

static void
run_relay (Relay *relay, SwQuestion *question, guint64 work)
{
  if (relay->mission->greed == 0 || is_over (question))
    return;

  if (relay->scout == NULL)
    relay->scout = sw_scout_new (question, relay->mission->sight, relay->mission->greed);

  sw_meter_begin_turn (&question->meter, work);
  if (sw_scout_run (relay->scout) != SW_SCOUT_PAUSED)
    {
      relay_clear (relay);
      relay->mission++;
    }
}

/* The prover starts each turn from the top, so turns grow, and that cost stays a small part. */
void
sw_portfolio_run (SwQuestion *question)
{
  const guint64 n_apples = (guint64) sw_apple_set_count (question->state->apples);
  g_auto (Relay) finders = { FINDERS };
  g_auto (Relay) refuters = { REFUTERS };
  g_auto (SwProver) prover;

  sw_prover_init (&prover, question);
  for (guint64 turn = FIRST_TURN_WORK + FIRST_TURN_WORK_PER_PAIR * n_apples * n_apples;
       !is_over (question); turn += turn / 2)
    {
      sw_meter_begin_turn (&question->meter, turn);
      sw_prover_run (&prover);

      if (question->moves == NULL)
        {
          run_relay (&finders, question, turn / SEEKING_DIVISOR);
          if (question->moves == NULL)
            run_relay (&refuters, question, turn / SEEKING_DIVISOR);
        }
      else
        {
          relay_clear (&refuters);
          run_relay (&finders, question, turn / POLISHING_DIVISOR);
        }
    }
}
