/* Where the programs find their own files, installed or straight from the build folder. */
#pragma once

#include <glib.h>

/* `in_build`, taken from the build folder, when the program runs from there; else `installed`. */
char *sw_paths_dup (const char *in_build, const char *installed);

/* Sets the locale and binds the translations. The first call in main(). */
void sw_paths_init_locale (void);
