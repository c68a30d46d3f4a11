/* The draft as JSON that can be edited. A fault is marked on its line. */
#pragma once

#include "model/editor/draft.h"

#include <adwaita.h>

#define SW_TYPE_SOURCE_VIEW (sw_source_view_get_type ())
G_DECLARE_FINAL_TYPE (SwSourceView, sw_source_view, SW, SOURCE_VIEW, AdwBin)

GtkWidget *sw_source_view_new (SwDraft *draft);

void sw_source_view_take_focus (SwSourceView *self);
