/* What the editor's page shares with its actions. */
#pragma once

#include "app/editor/canvas.h"
#include "app/editor/checks-view.h"
#include "app/editor/details-view.h"
#include "app/editor/drafts-popover.h"
#include "app/editor/source-view.h"
#include "app/editor/verdict-card.h"
#include "app/page.h"

#define SW_NO_WARNING (-1)

G_DECLARE_FINAL_TYPE (SwEditorPage, sw_editor_page, SW, EDITOR_PAGE, SwPage)

struct _SwEditorPage
{
  SwPage parent_instance;

  SwDraftsPopover *popover;
  SwEditorCanvas *canvas;
  SwVerdictCard *verdict;
  GtkStack *views;
  SwChecksView *checks;
  SwDetailsView *details;
  SwSourceView *source;

  SwDrafts *drafts;
  SwDraft *draft;
  SwJudge *judge;
  SwOverlay overlay;
};

void sw_editor_page_set_overlay (SwEditorPage *self, SwOverlay overlay);

/* Closes the page, and opens another on `draft`. */
void sw_editor_page_switch_to (SwEditorPage *self, SwDraft *draft);
