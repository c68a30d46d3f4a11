#include "solver/nogoods.h"

#include "solver/hash.h"

#define FIRST_SLOTS 8

/* Looking through more nogoods for one pose costs more than searching again. */
#define MAX_TRIES 16
#define TRIES_PER_WORK 4

typedef struct
{
  SwCell cell;
  guint16 max_age;
} Blocker;

struct SwNogood
{
  SwNogood *next;
  SwPose pose;
  gint16 steps;
  guint16 n_blockers;
  Blocker blockers[];
};

static SwNogood **
find_slot (const SwNogoods *self, SwPose pose)
{
  for (guint i = sw_hash (0, pose);; i++)
    {
      SwNogood **slot = &self->slots[i & (self->n_slots - 1)];

      if (*slot == NULL || (*slot)->pose == pose)
        return slot;
    }
}

/* A body that covers the same cells for at least as long closes every way that was closed then. */
static bool
applies (const SwNogood *nogood, const SwTrail *trail)
{
  for (int i = 0; i < nogood->n_blockers; i++)
    if (sw_trail_get_age (trail, nogood->blockers[i].cell) > nogood->blockers[i].max_age)
      return false;

  return true;
}

static SwBlame
get_blame (const SwNogood *nogood, const SwTrail *trail)
{
  SwBlame blame = SW_NO_BLAME;

  for (int i = 0; i < nogood->n_blockers; i++)
    {
      const int age = sw_trail_get_age (trail, nogood->blockers[i].cell);

      sw_blame_add (&blame, age, nogood->blockers[i].max_age - age);
    }

  return blame;
}

bool
sw_nogoods_find (SwNogoods *self, SwPose pose, const SwTrail *trail, int budget, SwProof *proof,
                 guint64 *work)
{
  if (self->n_poses == 0)
    return false;

  SwNogood **first = find_slot (self, pose);
  SwNogood **link = first;

  for (int tries = 0; *link != NULL && tries < MAX_TRIES; link = &(*link)->next, tries++)
    {
      SwNogood *nogood = *link;

      *work += (tries + 1) % TRIES_PER_WORK == 0;
      if (nogood->steps <= budget || !applies (nogood, trail))
        continue;

      /* One that helped is likely to help again, so it moves to the front. */
      *link = nogood->next;
      nogood->next = *first;
      *first = nogood;

      *proof = (SwProof){ nogood->steps, get_blame (nogood, trail) };
      return true;
    }

  return false;
}

static void
grow (SwNogoods *self, SwArena *arena)
{
  const SwNogoods old = *self;

  self->n_slots = MAX (old.n_slots * 4, FIRST_SLOTS);
  self->slots = sw_arena_alloc0 (arena, self->n_slots * sizeof (gpointer));
  for (guint i = 0; i < old.n_slots; i++)
    if (old.slots[i] != NULL)
      *find_slot (self, old.slots[i]->pose) = old.slots[i];
}

void
sw_nogoods_add (SwNogoods *self, SwArena *arena, SwPose pose, const SwTrail *trail,
                const SwProof *proof)
{
  const SwBlame *blame = &proof->blame;
  const gsize count = (gsize) __builtin_popcountll (blame->segments[0])
                      + (gsize) __builtin_popcountll (blame->segments[1]);
  SwNogood *nogood =
      sw_arena_alloc (arena, offsetof (SwNogood, blockers) + count * sizeof (Blocker));

  nogood->pose = pose;
  nogood->steps = (gint16) proof->steps;
  nogood->n_blockers = 0;
  for (int word = 0; word < (int) G_N_ELEMENTS (blame->segments); word++)
    for (guint64 rest = blame->segments[word]; rest != 0; rest &= rest - 1)
      {
        const int age = word * 64 + __builtin_ctzll (rest);

        nogood->blockers[nogood->n_blockers++] =
            (Blocker){ trail->cells[trail->now - age], (guint16) (age + blame->slack) };
      }

  if (self->n_poses * 4 >= self->n_slots * 3)
    grow (self, arena);

  SwNogood **slot = find_slot (self, pose);

  self->n_poses += *slot == NULL;
  nogood->next = *slot;
  *slot = nogood;
}
