/* Searches for small, clean levels with few shortest solutions. Its budget is counted in work,
 * never in time, so a request gives the same levels on any machine. Call it from a worker. */
#pragma once

#include "core/pack.h"
#include "design/difficulty.h"

#define SW_GENERATOR_MIN_SIDE 3
#define SW_GENERATOR_MAX_SIDE 12
#define SW_GENERATOR_MAX_CELLS (SW_GENERATOR_MAX_SIDE * SW_GENERATOR_MAX_SIDE)
#define SW_GENERATOR_MAX_APPLES 10
#define SW_GENERATOR_MAX_LENGTH 20

#define SW_GENERATOR_ERROR (sw_generator_error_quark ())

typedef enum
{
  SW_GENERATOR_ERROR_INVALID, /* the request is out of range, or its things do not fit the board */
  SW_GENERATOR_ERROR_NOT_FOUND,
  SW_GENERATOR_ERROR_CANCELLED,
} SwGeneratorError;

typedef struct
{
  guint64 seed;
  SwBand band; /* easy, medium or hard */

  /* The generator chooses each one that is 0. */
  int cols;
  int rows;
  int n_apples;
  int length; /* of the starting snake, head included */

  bool wrap;
} SwGeneratorRequest;

/* Both are called often on the generator's thread, and either may be NULL. */
typedef struct
{
  bool (*should_stop) (gpointer data);
  void (*progress) (double fraction, gpointer data); /* rises to 1 */
  gpointer data;
} SwGeneratorWatch;

GQuark sw_generator_error_quark (void);

/* The same for everyone on that day: easy on Monday, and hard from Friday to Sunday. */
SwGeneratorRequest sw_generator_request_for_day (const GDate *date);

/* The first level of the request's pack. It has an id but no title. `watch` may be NULL. */
SwLevel *sw_generate_level (const SwGeneratorRequest *request, const SwGeneratorWatch *watch,
                            GError **error);

/* No two of its levels are alike, and a larger count only adds to them. */
SwPack *sw_generate_pack (const SwGeneratorRequest *request, int count,
                          const SwGeneratorWatch *watch, GError **error);
