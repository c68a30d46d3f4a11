/* What a page may ask of the window that holds it, so that pages include neither the window nor one
 * another. Pages go by the names in app/pages.c. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_NAVIGATOR (sw_navigator_get_type ())
G_DECLARE_INTERFACE (SwNavigator, sw_navigator, SW, NAVIGATOR, GtkWindow)

struct _SwNavigatorInterface
{
  GTypeInterface parent_interface;

  void (*push) (SwNavigator *self, const char *name, gpointer subject);
  void (*pop) (SwNavigator *self);
  void (*add_toast) (SwNavigator *self, AdwToast *toast);
};

/* Each takes any widget inside the window. */

/* Opens a page on top of the visible one. `subject` is a GObject, or NULL. The "win.show" action
 * does the same for a name alone. */
void sw_navigator_push (gpointer widget, const char *name, gpointer subject);

/* Closes the visible page, as the "win.back" action does. */
void sw_navigator_pop (gpointer widget);

/* A toast whose text is not markup. With a `button`, connect to its "button-clicked" signal. The
 * toast belongs to the window, and replaces the one before it. */
AdwToast *sw_navigator_toast (gpointer widget, const char *text, const char *button);
