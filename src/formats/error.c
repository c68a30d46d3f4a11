#include "formats/error.h"

#include <glib/gi18n.h>

typedef struct
{
  int line;
} SwFormatErrorPrivate;

static void
sw_format_error_private_init (SwFormatErrorPrivate *place)
{
  place->line = 0;
}

static void
sw_format_error_private_copy (const SwFormatErrorPrivate *source, SwFormatErrorPrivate *copy)
{
  *copy = *source;
}

static void
sw_format_error_private_clear (SwFormatErrorPrivate *place)
{
}

G_DEFINE_EXTENDED_ERROR (SwFormatError, sw_format_error)

bool
sw_format_fail (GError **error, SwFormatError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (SW_FORMAT_ERROR, code, format, arguments));
  va_end (arguments);
  return false;
}

bool
sw_format_error_place (GError **error, int line, int column)
{
  if (error == NULL || line == 0)
    return false;

  g_autofree char *place = column > 0 ? g_strdup_printf (_ ("line %d, column %d"), line, column)
                                      : g_strdup_printf (_ ("line %d"), line);

  sw_format_error_get_private (*error)->line = line;
  return sw_format_error_prefix (error, place);
}

int
sw_format_error_get_line (const GError *error)
{
  return error->domain == SW_FORMAT_ERROR ? sw_format_error_get_private (error)->line : 0;
}

bool
sw_format_error_prefix (GError **error, const char *context)
{
  if (context != NULL)
    g_prefix_error (error, "%s: ", context);

  return false;
}
