/* Playing tries one by one would take a billion of them to rate a level of difficulty 30. Instead
 * all tries are played at once: each step carries a crowd of positions with their probabilities.
 *
 * Only +, -, *, / and sqrt() are used, which IEEE 754 rounds alike on every machine.
 */
#include "design/search/noisy.h"

#include "core/random.h"
#include "design/search/ledger.h"

#include <math.h>
#include <string.h>

#define LOOK_AHEAD 3 /* steps, the move itself included */

#define APPEAL_NEAREST 16
#define APPEAL_OTHER_APPLE 4
#define APPEAL_AIMLESS 1

/* Under a loose limit, tries that are still going are dropped once they are this rare. */
#define NEGLIGIBLE_SHARE 0x1p-10

#define THINNING_SEED 1
#define WORK_PER_POSITION 3

#define MAX_TENTHS 9999
#define TENTH_ROOT_OF_TWO 1.0717734625362931
#define TWENTIETH_ROOT_OF_TWO 1.0352649238413776

/* Looking ahead is most of a rating's time, so the body is laid out once for all of it. The head's
 * own track does not count: it takes four steps to come back to that. */
G_STATIC_ASSERT (LOOK_AHEAD <= 3);

typedef struct
{
  const SwCourse *course;
  guint8 behind[SW_MAX_CELLS]; /* how many segments follow the one on each cell */
} View;

static void
lay_out_body (View *view, const SwCourse *course, const SwPosition *position)
{
  SwCell cell = position->head;

  view->course = course;
  memset (view->behind, 0, (gsize) course->n_poses / SW_N_DIRECTIONS);
  for (guint link = 0; link + 1 < position->length; link++)
    {
      view->behind[cell] = (guint8) (position->length - 1 - link);
      cell = course->next[cell][sw_position_link (position, link)];
    }
}

/* Whether `move` can be made and leads on for `steps` in all, or to a win. The tail has moved up by
 * `slack` cells since the body was laid out. */
static inline bool
survives (const View *view, SwCell head, SwDirection move, SwAppleSet apples, int slack, int steps)
{
  const SwCell cell = view->course->next[head][move];

  if (cell == SW_NO_CELL || view->behind[cell] > slack)
    return false;
  if (steps == 1)
    return true;

  const SwAppleSet left = sw_course_eat (view->course, apples, cell);

  for (int turn = -1; turn <= 1 && left != 0; turn++)
    if (survives (view, cell, sw_direction_turn (move, turn), left, slack + (left == apples),
                  steps - 1))
      return true;

  return left == 0;
}

static bool
is_in_dead_end (const SwCourse *course, const SwPosition *position)
{
  return position->apples != 0
         && sw_course_nearest (course, sw_position_pose (position), position->apples) >= SW_FAR;
}

/* Sets each `chance` to the choice's appeal. Distances take no notice of the body. */
static void
weigh_choices (const SwCourse *course, SwAppleSet apples, SwChoice *choices, int n_choices)
{
  const gint16 *distances[SW_N_DIRECTIONS];
  int closest[SW_N_DIRECTIONS]; /* the nearest apple to which no other choice is closer */
  int nearest = SW_FAR;

  for (int i = 0; i < n_choices; i++)
    {
      distances[i] = sw_course_get_distances (course, sw_position_pose (&choices[i].after));
      closest[i] = SW_FAR;
    }

  SW_FOR_EACH_APPLE (apple, apples)
    {
      int least = SW_FAR;

      for (int i = 0; i < n_choices; i++)
        least = MIN (least, distances[i][apple]);
      for (int i = 0; i < n_choices; i++)
        closest[i] = MIN (closest[i], distances[i][apple] == least ? least : SW_FAR);
      nearest = MIN (nearest, least);
    }

  for (int i = 0; i < n_choices; i++)
    if (closest[i] == nearest)
      choices[i].chance = APPEAL_NEAREST;
    else
      choices[i].chance = closest[i] < SW_FAR ? APPEAL_OTHER_APPLE : APPEAL_AIMLESS;
}

int
sw_noisy_choose (const SwCourse *course, const SwPosition *position,
                 SwChoice choices[SW_N_DIRECTIONS])
{
  View view;
  int n_choices = 0;
  double total = 0;

  lay_out_body (&view, course, position);
  SW_FOR_EACH_DIRECTION (move)
    if (move != sw_direction_opposite (position->facing)
        && survives (&view, position->head, move, position->apples, 0, LOOK_AHEAD))
      {
        choices[n_choices] = (SwChoice){ sw_position_step (course, position, move), move, 1 };
        n_choices += !is_in_dead_end (course, &choices[n_choices].after);
      }

  if (n_choices < 2)
    return n_choices;

  weigh_choices (course, position->apples, choices, n_choices);
  for (int i = 0; i < n_choices; i++)
    total += choices[i].chance;
  for (int i = 0; i < n_choices; i++)
    choices[i].chance /= total;

  return n_choices;
}

typedef struct
{
  const SwCourse *course;
  SwEffort *effort;
  int width;
  int steps_left;
  SwRandom random;
  SwLedger crowd;
  SwLedger next;
  SwPosition guide; /* never thinned out, so that the estimate cannot be zero */
  double won;
} Sweep;

/* Likely positions with steps to spare bring most of the wins. The root leaves the unlikely ones a
 * fair share, because on a hard level the win is among them. */
static double
promise (const Sweep *sweep, const SwLedgerEntry *entry)
{
  return sqrt (entry->value)
         * (1 + sweep->steps_left - sw_position_bound (sweep->course, &entry->position));
}

/* Systematic sampling. A position kept one time in n counts n times, which leaves no bias. */
static void
thin_crowd (Sweep *sweep)
{
  SwLedgerEntry *entries = sweep->crowd.entries;
  g_autofree double *promises = g_new (double, sweep->crowd.n_entries);
  double credit = sw_random_unit (&sweep->random);
  double total = 0;

  for (guint i = 0; i < sweep->crowd.n_entries; i++)
    {
      promises[i] = promise (sweep, &entries[i]);
      total += promises[i];
    }

  for (guint i = 0; i < sweep->crowd.n_entries && total > 0; i++)
    {
      const double share = promises[i] / total * sweep->width;

      if (share >= 1 || memcmp (&entries[i].position, &sweep->guide, sizeof (SwPosition)) == 0)
        continue;

      credit += share;
      entries[i].value = credit >= 1 ? entries[i].value / share : 0;
      credit -= credit >= 1;
    }
}

/* Returns the probability that goes on to the next step. */
static double
advance_entry (Sweep *sweep, const SwLedgerEntry *entry)
{
  SwChoice choices[SW_N_DIRECTIONS];
  const int n_choices = sw_noisy_choose (sweep->course, &entry->position, choices);
  double going = 0;

  for (int i = 0; i < n_choices; i++)
    {
      const double chance = entry->value * choices[i].chance;

      if (choices[i].after.apples == 0)
        sweep->won += chance;
      else if (sw_position_bound (sweep->course, &choices[i].after) < sweep->steps_left)
        {
          const guint index = sw_ledger_enter (&sweep->next, &choices[i].after, 0);

          sweep->next.entries[index].value += chance;
          going += chance;
        }
    }

  return going;
}

static double
advance_crowd (Sweep *sweep)
{
  double going = 0;

  if (sweep->crowd.n_entries > (guint) sweep->width)
    thin_crowd (sweep);

  for (guint i = 0; i < sweep->crowd.n_entries; i++)
    if (sweep->crowd.entries[i].value > 0 && sw_effort_spend (sweep->effort, WORK_PER_POSITION))
      going += advance_entry (sweep, &sweep->crowd.entries[i]);

  const SwLedger spare = sweep->crowd;

  sweep->crowd = sweep->next;
  sweep->next = spare;
  sw_ledger_empty (&sweep->next);
  sweep->steps_left--;
  return going;
}

double
sw_noisy_win_chance (const SwCourse *course, const SwPosition *start, SwNoisyRun run,
                     SwEffort *effort)
{
  Sweep sweep = { course, effort, run.width, run.limit, { THINNING_SEED }, .guide = *start };
  double going = 1;

  sw_ledger_enter (&sweep.crowd, start, going);
  while (going > sweep.won * NEGLIGIBLE_SHARE && sweep.steps_left > 0)
    {
      going = advance_crowd (&sweep);
      if (*run.guide != '\0')
        sweep.guide = sw_position_step (course, &sweep.guide, sw_direction_of_move (*run.guide++));
    }

  sw_ledger_clear (&sweep.crowd);
  sw_ledger_clear (&sweep.next);
  return sw_effort_ran_out (effort) ? -1 : MIN (sweep.won, 1);
}

/* Not log2(), whose last digit differs between C libraries. */
int
sw_noisy_log_tries (double chance)
{
  double scaled = chance * TWENTIETH_ROOT_OF_TWO;
  int tenths = 0;

  while (scaled < 1 && tenths < MAX_TENTHS)
    {
      scaled *= TENTH_ROOT_OF_TWO;
      tenths++;
    }

  return tenths;
}
