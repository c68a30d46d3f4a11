#include "design/search/wins.h"

#include "design/search/ledger.h"

#define NOT_COUNTED (-1)

/* While orders are listed, a position's tag holds the steps left, and above them its order. */
#define STEP_BITS 14
G_STATIC_ASSERT (SW_MAX_STEPS < 1 << STEP_BITS);

typedef struct
{
  const SwCourse *course;
  SwEffort *effort;
  gint64 cap;
  SwLedger counts;
} Counter;

static gint64
count_from (Counter *counter, SwPosition *position, int steps)
{
  if (position->apples == 0)
    return 1;
  if (sw_position_bound (counter->course, position) > steps
      || !sw_effort_spend (counter->effort, 1))
    return 0;

  position->tag = (guint32) steps;

  const guint entry = sw_ledger_enter (&counter->counts, position, NOT_COUNTED);
  gint64 count = (gint64) counter->counts.entries[entry].value;

  if (count != NOT_COUNTED)
    return count;

  count = 0;
  SW_FOR_EACH_MOVE (move, sw_position_moves (counter->course, position))
    if (count < counter->cap)
      {
        SwPosition after = sw_position_step (counter->course, position, move);

        count += count_from (counter, &after, steps - 1);
      }

  count = MIN (count, counter->cap);
  counter->counts.entries[entry].value = (double) count;
  return count;
}

gint64
sw_wins_count (const SwCourse *course, const SwPosition *start, int steps, gint64 cap,
               SwEffort *effort)
{
  Counter counter = { course, effort, cap };
  SwPosition position = *start;
  const gint64 count = count_from (&counter, &position, MIN (steps, SW_MAX_STEPS));

  sw_ledger_clear (&counter.counts);
  return sw_effort_ran_out (effort) ? SW_COUNT_UNKNOWN : count;
}

typedef struct
{
  Counter counter; /* with a cap of one, it says whether a position can still win */
  SwLedger orders; /* numbers each beginning of an order */
  SwLedger visits;
  GString *moves;
  GPtrArray *wins;
  guint max_orders;
  bool overflowed;
} Lister;

/* The number of `order` with the apple on `cell` added. The empty order is 0. */
static guint
extend_order (Lister *lister, guint order, SwCell cell)
{
  return 1 + sw_ledger_enter (&lister->orders, &(SwPosition){ .head = cell, .tag = order }, 0);
}

static bool
is_first_visit (Lister *lister, const SwPosition *position, int steps, guint order)
{
  const guint n_before = lister->visits.n_entries;

  /* All wins with one order are the same visit, however they end. */
  SwPosition visit = position->apples == 0 ? (SwPosition){ 0 } : *position;

  visit.tag = order << STEP_BITS | (position->apples == 0 ? 0 : (guint) steps);
  return sw_ledger_enter (&lister->visits, &visit, 0) == n_before;
}

static void
list_from (Lister *lister, const SwPosition *position, int steps, guint order)
{
  const SwCourse *course = lister->counter.course;

  if (!is_first_visit (lister, position, steps, order))
    return;

  if (position->apples == 0)
    {
      lister->overflowed = lister->wins->len == lister->max_orders;
      if (!lister->overflowed)
        g_ptr_array_add (lister->wins, g_strdup (lister->moves->str));
      return;
    }

  SW_FOR_EACH_MOVE (move, sw_position_moves (course, position))
    {
      SwPosition after = sw_position_step (course, position, move);
      const bool ate = after.apples != position->apples;

      if (lister->overflowed || count_from (&lister->counter, &after, steps - 1) == 0)
        continue;

      g_string_append_c (lister->moves, sw_direction_to_letter (move));
      list_from (lister, &after, steps - 1, ate ? extend_order (lister, order, after.head) : order);
      g_string_truncate (lister->moves, lister->moves->len - 1);
    }
}

bool
sw_wins_list_orders (const SwCourse *course, const SwPosition *start, int steps, guint max_orders,
                     SwEffort *effort, GPtrArray *wins)
{
  g_assert ((max_orders + 1) * SW_MAX_APPLES < G_MAXUINT32 >> STEP_BITS);

  g_autoptr (GString) moves = g_string_new (NULL);
  Lister lister = { { course, effort, 1 }, .moves = moves, .wins = wins, .max_orders = max_orders };

  list_from (&lister, start, MIN (steps, SW_MAX_STEPS), 0);
  sw_ledger_clear (&lister.counter.counts);
  sw_ledger_clear (&lister.orders);
  sw_ledger_clear (&lister.visits);
  return !lister.overflowed && !sw_effort_ran_out (effort);
}
