/* Every page, by the name that opens it. */
#pragma once

#include <glib-object.h>

/* G_TYPE_INVALID for a name that no page has. */
GType sw_pages_lookup (const char *name);
