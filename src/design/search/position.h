/* A position packed for searching, and its moves. A property test holds them equal to
 * sw_rules_step(), except that a step onto a spike is no move here: it never leads to a win. */
#pragma once

#include "design/search/course.h"

#include <string.h>

#define SW_TRAIL_WORDS 4
#define SW_LINKS_PER_WORD 32

/* The length of a head that has no body and never grows one. */
#define SW_BODILESS 0

/* Equal positions are equal byte for byte. */
typedef struct
{
  SwAppleSet apples;             /* by the course's numbering */
  guint64 trail[SW_TRAIL_WORDS]; /* two bits a link: the way from each segment to the next */
  SwCell head;
  guint8 length;
  guint8 facing;
  guint32 tag; /* free for a search to tell visits apart; 0 after a step */
} SwPosition;

/* Bit d stands for direction d. */
typedef guint SwMoveSet;

#define SW_FOR_EACH_MOVE(name, set)                                                                \
  for (SwMoveSet name##_rest = (set), (name) = 0;                                                  \
       name##_rest != 0 && ((name) = (SwMoveSet) __builtin_ctz (name##_rest), true);               \
       name##_rest &= name##_rest - 1)

SwPosition sw_position_at_start (const SwCourse *course, const SwLevel *level);
SwPosition sw_position_without_body (const SwPosition *position);

static inline SwPose
sw_position_pose (const SwPosition *position)
{
  return sw_pose (position->head, position->facing);
}

static inline int
sw_position_bound (const SwCourse *course, const SwPosition *position)
{
  return sw_course_bound (course, sw_position_pose (position), position->apples);
}

/* The way from segment `link` to the next one. */
static inline SwDirection
sw_position_link (const SwPosition *position, guint link)
{
  return position->trail[link / SW_LINKS_PER_WORD] >> (link % SW_LINKS_PER_WORD * 2) & 3U;
}

static inline SwMoveSet
sw_position_moves (const SwCourse *course, const SwPosition *position)
{
  typedef gint16 Four __attribute__ ((vector_size (sizeof *course->next)));

  SwCell cell = position->head;
  SwMoveSet moves = 0;
  Four targets;

  memcpy (&targets, course->next[cell], sizeof targets);

  Four blocked = targets == (gint16) SW_NO_CELL;

  /* The last link leads to the tail, which makes way. */
  for (guint link = 0; link + 2 < position->length; link++)
    {
      cell = course->next[cell][sw_position_link (position, link)];
      blocked |= targets == (gint16) cell;
    }

  SW_FOR_EACH_DIRECTION (move)
    moves |= ~blocked[move] & 1U << move;

  return moves & ~(1U << sw_direction_opposite (position->facing));
}

/* `move` is one of sw_position_moves(). */
static inline SwPosition
sw_position_step (const SwCourse *course, const SwPosition *before, SwDirection move)
{
  const SwCell head = course->next[before->head][move];
  SwPosition after = { .apples = sw_course_eat (course, before->apples, head),
                       .head = head,
                       .length = before->length,
                       .facing = (guint8) move };

  if (before->length == SW_BODILESS)
    return after;

  after.length += after.apples != before->apples;

  int n_bits = 2 * (after.length - 1);
  guint64 carry = sw_direction_opposite (move);

  /* Over every word, so that the position is built in registers. */
  for (int word = 0; word < SW_TRAIL_WORDS; word++, n_bits -= 2 * SW_LINKS_PER_WORD)
    if (n_bits > 0)
      {
        after.trail[word] = (before->trail[word] << 2 | carry)
                            & G_MAXUINT64 >> MAX (2 * SW_LINKS_PER_WORD - n_bits, 0);
        carry = before->trail[word] >> (SW_LINKS_PER_WORD - 1) * 2;
      }

  return after;
}
