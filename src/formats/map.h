/* A board as rows of text: . floor, # wall, T spike, A apple, S head, and ^ > v < for segments that
 * point at the one ahead. Pure functions. */
#pragma once

#include "formats/level-rules.h"
#include "formats/text.h"

/* Reads a map as people type and paste it. A negative `length` means a C string. */
SwLevel *sw_map_read (const char *data, gssize length, bool wrap, SwReadFlags flags,
                      GError **error);

/* For a map inside another format: the error names no line, which `fault_line` gets instead, or 0
 * when the fault is on no one line. */
SwLevel *sw_map_parse (SwText text, bool wrap, SwReadFlags flags, int *fault_line, GError **error);

/* The rows, with a space between cells. */
GStrv sw_map_dup_rows (const SwLevel *level);

/* The same rows, each with a line end. */
char *sw_map_write (const SwLevel *level);

/* False when the level has a facing, wrap or limit that a bare map would lose. */
bool sw_map_holds_rules (const SwLevel *level);
