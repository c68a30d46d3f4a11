/* The errors of every reader. A message names the file, the level, the place and the cause, as far
 * as they are known, and is valid UTF-8 on one line. Usable from any thread. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SW_FORMAT_ERROR (sw_format_error_quark ())

typedef enum
{
  SW_FORMAT_ERROR_SYNTAX,  /* not UTF-8, or not JSON */
  SW_FORMAT_ERROR_INVALID, /* well formed, but it breaks a rule */
  SW_FORMAT_ERROR_LIMIT,
  SW_FORMAT_ERROR_NEWER, /* written by a newer version, so not to be treated as damaged */
} SwFormatError;

GQuark sw_format_error_quark (void);

/* Sets `error` and returns false. */
bool sw_format_fail (GError **error, SwFormatError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Puts the place before the message of a format error. Both count from 1, and a `column` of 0 is
 * left out. Returns false. */
bool sw_format_error_place (GError **error, int line, int column);

/* The line of the fault, from 1. It is 0 where there is none, and for errors of other domains. */
int sw_format_error_get_line (const GError *error);

/* Puts "`context`: " before the message, unless `context` is NULL. Returns false. */
bool sw_format_error_prefix (GError **error, const char *context);
