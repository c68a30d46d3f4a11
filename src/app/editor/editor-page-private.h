/* What the editor's page shares with its actions. */
#pragma once

#include "app/editor/canvas.h"
#include "app/editor/drafts-popover.h"
#include "app/editor/verdict-card.h"
#include "app/editor/views.h"
#include "app/page.h"

#define SW_NO_WARNING (-1)

G_DECLARE_FINAL_TYPE (SwEditorPage, sw_editor_page, SW, EDITOR_PAGE, SwPage)

struct _SwEditorPage
{
  SwPage parent_instance;

  SwDraftsPopover *popover;
  SwEditorCanvas *canvas;
  SwVerdictCard *verdict;
  GtkStackSwitcher *tabs;
  SwEditorViews *views;

  SwDrafts *drafts;
  SwDraft *draft;
  SwJudge *judge;
  SwOverlay overlay;
  bool is_covered;
};

void sw_editor_page_set_overlay (SwEditorPage *self, SwOverlay overlay);

/* Closes the page, and opens another on `draft`. */
void sw_editor_page_switch_to (SwEditorPage *self, SwDraft *draft);
