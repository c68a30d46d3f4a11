/* A recorded puzzle attempt, which stands alone. Reference counted, and `const` once shared. */
#pragma once

#include "core/rules.h"
#include "core/stars.h"

typedef struct
{
  const SwLevel *level; /* its `max_steps` is the limit that the attempt was played under */
  char *moves;          /* all of them can be made */
  SwHelp help;
  GDateTime *date; /* may be NULL */
} SwReplay;

/* `limit` replaces the level's own in the replay. */
SwReplay *sw_replay_new (const SwLevel *level, int limit, const char *moves, SwHelp help,
                         GDateTime *date);
const SwReplay *sw_replay_ref (const SwReplay *replay);
void sw_replay_unref (const SwReplay *replay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwReplay, sw_replay_unref)

/* The position after the first `count` moves, or after all when `count` is negative. */
void sw_replay_seek (const SwReplay *replay, int count, SwState *state);
