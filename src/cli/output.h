/* Everything that the commands print, always as UTF-8. Control characters other than line ends are
 * spelled out, so that no title or file name can steer the terminal. Main thread only. */
#pragma once

#include "cli/commands.h"

#include <json-glib/json-glib.h>
#include <stdbool.h>

void sw_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* For text from the writers in formats/, which needs no escaping. */
void sw_cli_print_verbatim (const char *text);

/* One object on one line. */
void sw_cli_print_json (JsonObject *object);

/* Sets null for a NULL `text`. */
void sw_cli_set_text_or_null (JsonObject *object, const char *key, const char *text);

/* One line on standard error, after the program's name. */
void sw_cli_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);
SwExit sw_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A passing line on standard error, when that is a terminal and the work has gone on for a moment.
 * It is cheap to call often, and whatever is printed next replaces it. */
void sw_cli_progress (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Whether standard output has failed, so that long work may as well stop. */
bool sw_cli_output_failed (void);

/* Flushes, and gives `status` unless something could not be written. */
SwExit sw_cli_finish (SwExit status);
