/* One replay in the library, and the ways to filter and sort them. Main thread only. */
#pragma once

#include "model/progress/attempts.h"
#include "model/recording.h"

/* Both are in the order of the library's menus. */
typedef enum
{
  SW_SHELF_ALL,
  SW_SHELF_WINS,
  SW_SHELF_FAILURES,
  SW_SHELF_BEST,
  SW_SHELF_IMPORTED,
  SW_SHELF_CLASSIC,
} SwShelfFilter;

typedef enum
{
  SW_SHELF_NEWEST,
  SW_SHELF_OLDEST,
  SW_SHELF_BY_TITLE,
  SW_SHELF_BY_STEPS,
} SwShelfOrder;

#define SW_TYPE_SHELF_ITEM (sw_shelf_item_get_type ())
G_DECLARE_FINAL_TYPE (SwShelfItem, sw_shelf_item, SW, SHELF_ITEM, GObject)

SwShelfItem *sw_shelf_item_new_for_attempt (SwKeptAttempt *attempt);
SwShelfItem *sw_shelf_item_new_for_classic (SwRecording *recording);

SwRecording *sw_shelf_item_get_recording (SwShelfItem *self);

/* NULL for a game of Classic. */
SwKeptAttempt *sw_shelf_item_get_attempt (SwShelfItem *self);

/* The wins behind a record are kept for ever. */
bool sw_shelf_item_is_best (SwShelfItem *self);

/* Text as a search compares it: without case, and with every letter in one spelling. */
char *sw_shelf_fold (const char *text);

/* `query` has been folded, and is looked for in the title. */
bool sw_shelf_item_matches (SwShelfItem *self, SwShelfFilter filter, const char *query);

int sw_shelf_item_compare (SwShelfItem *a, SwShelfItem *b, SwShelfOrder order);
