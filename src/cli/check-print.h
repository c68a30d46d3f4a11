/* What `check` prints about one level. Main thread only. */
#pragma once

#include "design/finding.h"
#include "design/rating.h"
#include "formats/document.h"

typedef struct
{
  const SwDocumentEntry *entry;
  char **read_warnings; /* as many as the entry has, borrowed from its document */
  char *name;
  GPtrArray *findings; /* NULL for a level that could not be read */
  SwRating *rating;    /* NULL without a par */
} SwCheckReport;

/* For a level that could be read. */
void sw_cli_print_check_text (const SwCheckReport *report);

void sw_cli_print_check_json (const SwCheckReport *report);
