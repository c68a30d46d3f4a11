/* The files that commands read. A path of - is standard input. Main thread only. */
#pragma once

#include "formats/document.h"

/* The path as messages show it. */
char *sw_cli_dup_input_name (const char *path);

/* Takes `path` as a path, even where it looks like an address. */
GFile *sw_cli_new_file (const char *path);

/* Prints nothing. A Classic replay, which holds no level, is an error. */
SwDocument *sw_cli_read (const char *path, SwReadFlags flags, GError **error);

/* Reads strictly and prints the warnings. On failure it prints the error and gives NULL. */
SwDocument *sw_cli_load (const char *path);

/* Names the level at `index` of the document's entries for people: by file, number and title. */
char *sw_cli_dup_level_name (const char *path, const SwDocument *document, int index);
