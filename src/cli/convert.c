/* snakewise-cli convert: a level, pack or replay with its cells as coordinates or as maps. */
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "formats/write.h"

#include <glib/gi18n.h>
#include <string.h>

static char *
write_document (const SwDocument *document, SwForm form)
{
  if (document->kind == SW_DOCUMENT_PACK)
    return sw_write_pack (document->pack, form);
  if (document->kind == SW_DOCUMENT_PUZZLE_REPLAY)
    return sw_write_replay (document->replay, form);
  if (form == SW_FORM_MAP)
    return sw_write_level_as_map (sw_document_get_level (document));

  return sw_write_level (sw_document_get_level (document), form);
}

static SwExit
convert (const char *path, SwForm form)
{
  g_autoptr (SwDocument) document = sw_cli_load (path);

  if (document == NULL)
    return SW_EXIT_BAD_INPUT;

  g_autofree char *text = write_document (document, form);

  sw_cli_print_verbatim (text);
  if (strlen (text) > SW_MAX_FILE_BYTES)
    sw_cli_warn (_ ("The result is over the limit of %d MiB, so Snakewise cannot read it back. "
                    "Split the pack."),
                 (int) (SW_MAX_FILE_BYTES >> 20));

  return SW_EXIT_DONE;
}

SwExit
sw_cli_convert (int argc, char **argv)
{
  static const char *const FORMS[] = {
    [SW_FORM_COORDINATES] = "json", [SW_FORM_MAP] = "map", NULL
  };
  g_autofree char *to = NULL;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &to, N_ ("Write cells as coordinates or as maps"),
      "json|map" },
    G_OPTION_ENTRY_NULL,
  };
  const SwCliOptions options = {
    .parameters = N_ ("FILE"),
    .summary = N_ ("Prints a level, pack or replay in the other form."),
    .entries = entries,
    .min_files = 1,
    .max_files = 1,
  };
  SwExit status;
  g_auto (GStrv) files = sw_cli_parse (&options, argc, argv, &status);

  if (files == NULL)
    return status;

  const int form = sw_cli_choose ("--to", to, FORMS);

  return form >= 0 ? convert (files[0], (SwForm) form) : SW_EXIT_BAD_INPUT;
}
