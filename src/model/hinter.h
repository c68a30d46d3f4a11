/* The hint for the position of one game: finds it on a worker, and keeps it while the player
 * follows it. The solver is kept between hints. Main thread only.
 *
 * Signals:
 *   "found"   a search has ended, and its answer is there
 */
#pragma once

#include "solver/hint.h"

#include <gio/gio.h>

#define SW_TYPE_HINTER (sw_hinter_get_type ())
G_DECLARE_FINAL_TYPE (SwHinter, sw_hinter, SW, HINTER, GObject)

SwHinter *sw_hinter_new (const SwLevel *level);

/* `limit` is the attempt's own. A search holds a reference to the hinter. */
void sw_hinter_seek (SwHinter *self, const char *played, int limit, SwPar par);
bool sw_hinter_is_seeking (SwHinter *self);

/* NULL when there is none. */
const SwHint *sw_hinter_get_hint (SwHinter *self);

/* Both end any search. Following keeps the rest of a hint that begins with `move`. */
void sw_hinter_drop (SwHinter *self);
void sw_hinter_follow (SwHinter *self, SwDirection move);
