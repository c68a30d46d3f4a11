/* The base of every page: a header bar with Back, a title and the main menu, over the content.
 *
 * A subclass's template sets the properties "title", "subtitle", "content", "header-start",
 * "header-end" and "menu" (a GMenuModel shown above the main menu's own items). The services and
 * the subject are there from `constructed` on; the window is there from `entered` on.
 */
#pragma once

#include "app/keys.h"
#include "app/navigator.h"
#include "app/shortcuts.h"
#include "model/services.h"

#define SW_TYPE_PAGE (sw_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwPage, sw_page, SW, PAGE, AdwBin)

/* All are optional. */
struct _SwPageClass
{
  AdwBinClass parent_class;

  /* The page has become the visible one: the moment to take the focus. */
  void (*entered) (SwPage *self);

  /* It is about to be covered or closed, or the game is about to quit. */
  void (*leaving) (SwPage *self);

  /* Escape, or a key that the focused widget had no use for. Returns whether the page used it. */
  bool (*key_pressed) (SwPage *self, const SwKey *key);
  void (*key_released) (SwPage *self, const SwKey *key);

  void (*list_shortcuts) (SwPage *self, SwShortcuts *shortcuts);
};

SwServices *sw_page_get_services (SwPage *self);
GSettings *sw_page_get_settings (SwPage *self);

/* The GObject that the page was opened with, or NULL. */
gpointer sw_page_get_subject (SwPage *self);

/* Both are plain text. */
void sw_page_set_titles (SwPage *self, const char *title, const char *subtitle);

/* For the window: the first page has nowhere to go back to. */
void sw_page_set_can_go_back (SwPage *self, bool can_go_back);
