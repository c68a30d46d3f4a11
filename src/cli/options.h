/* The options and file arguments of a command. Main thread only. */
#pragma once

#include "cli/commands.h"

#include <glib.h>
#include <stdbool.h>

#define SW_CLI_DEFAULT_SECONDS 10

typedef struct
{
  const char *parameters; /* such as "FILE…", marked with N_() like the summary */
  const char *summary;
  /* Take texts as G_OPTION_ARG_FILENAME, which passes bytes whatever the locale. */
  const GOptionEntry *entries;
  int min_files;
  int max_files;

  gboolean *json;  /* a command with one kind of output has NULL, and ignores --json */
  double *seconds; /* adds --time-limit, 0 for none; set its default first */
} SwCliOptions;

/* Gives the file arguments. NULL means that the command is over, with `status`: help was printed,
 * or bad usage was reported. */
GStrv sw_cli_parse (const SwCliOptions *options, int argc, char **argv, SwExit *status);

/* Reports bad usage of the command that was parsed, and points to its help. */
SwExit sw_cli_fail_usage (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The index in `words`, which ends in NULL, of an option's value in any letter case. For any other
 * value, NULL too, it reports bad usage and gives -1. */
int sw_cli_choose (const char *option, const char *value, const char *const *words);
