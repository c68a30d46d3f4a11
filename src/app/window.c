#include "app/window.h"

#include "app/dialogs.h"
#include "app/keyboard.h"
#include "app/notice-bar.h"
#include "app/opener.h"
#include "app/pages.h"
#include "app/preferences.h"
#include "widgets/parking.h"

#include <glib/gi18n.h>

struct _SwWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *pages;
  SwNoticeBar *notices;

  SwServices *services;
  SwParking parking; /* from when the latest page opened */
  AdwToast *toast;   /* weak: the latest */
};

static void sw_window_navigator_init (SwNavigatorInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SwWindow, sw_window, ADW_TYPE_APPLICATION_WINDOW,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_NAVIGATOR, sw_window_navigator_init))

static SwPage *
get_page (SwWindow *self)
{
  return SW_PAGE (gtk_stack_get_visible_child (self->pages));
}

static GSettings *
get_settings (SwWindow *self)
{
  return sw_services_get_settings (self->services, NULL);
}

static bool
can_go_back (SwWindow *self)
{
  return get_page (self) != NULL
         && gtk_widget_get_prev_sibling (GTK_WIDGET (get_page (self))) != NULL;
}

static void
leave_page (SwWindow *self)
{
  SwPage *page = get_page (self);

  if (page != NULL && SW_PAGE_GET_CLASS (page)->leaving != NULL)
    SW_PAGE_GET_CLASS (page)->leaving (page);
}

static void
enter_page (SwWindow *self, GtkWidget *widget)
{
  SwPage *page = SW_PAGE (widget);
  GtkWidget *covered = gtk_stack_get_visible_child (self->pages);

  /* Were the focused widget hidden, GTK would later move the focus on from the new page's choice.
   */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_visible (widget, TRUE);
  gtk_stack_set_visible_child (self->pages, widget);

  /* GTK 4.8 would go on showing a covered page to screen readers. */
  if (covered != NULL && covered != widget)
    gtk_widget_set_visible (covered, FALSE);

  sw_page_set_can_go_back (page, can_go_back (self));
  if (SW_PAGE_GET_CLASS (page)->entered != NULL)
    SW_PAGE_GET_CLASS (page)->entered (page);
}

static void
sw_window_push (SwNavigator *navigator, const char *name, gpointer subject)
{
  SwWindow *self = SW_WINDOW (navigator);
  const GType type = sw_pages_lookup (name);

  g_return_if_fail (type != G_TYPE_INVALID);

  leave_page (self);

  GtkWidget *page = g_object_new (type, "services", self->services, "subject", subject, NULL);

  gtk_stack_add_child (self->pages, page);
  enter_page (self, page);
  sw_parking_begin (&self->parking, page);
}

/* The second half of a double click is not meant for the page that the first half opened. */
static void
on_pressed (GtkGesture *click, int n_presses, double x, double y, SwWindow *self)
{
  if (sw_parking_is_second_click (&self->parking, GTK_WIDGET (self)))
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean
drop_reference (gpointer object)
{
  return G_SOURCE_REMOVE;
}

static void
sw_window_pop (SwNavigator *navigator)
{
  SwWindow *self = SW_WINDOW (navigator);

  if (!can_go_back (self))
    return;

  GtkWidget *page = GTK_WIDGET (get_page (self));

  self->parking = (SwParking){ 0 };
  leave_page (self);
  enter_page (self, gtk_widget_get_prev_sibling (page));

  /* The page that is closing is usually the caller, so it lives until that call has returned. */
  g_idle_add_full (G_PRIORITY_HIGH, drop_reference, g_object_ref (page), g_object_unref);
  gtk_stack_remove (self->pages, page);
}

/* A toast's time runs from when it is added, and adding it again starts that afresh. */
static void
restart_toast (SwWindow *self, GParamSpec *pspec, AdwToast *toast)
{
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (toast));
}

static void
sw_window_add_toast (SwNavigator *navigator, AdwToast *toast)
{
  SwWindow *self = SW_WINDOW (navigator);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);

  g_set_weak_pointer (&self->toast, toast);
  adw_toast_overlay_add_toast (self->toasts, toast);
  g_signal_connect_object (toast, "notify::timeout", G_CALLBACK (restart_toast), self,
                           G_CONNECT_SWAPPED);
}

static void
sw_window_navigator_init (SwNavigatorInterface *iface)
{
  iface->push = sw_window_push;
  iface->pop = sw_window_pop;
  iface->add_toast = sw_window_add_toast;
}

static void
back_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_navigator_pop (self);
}

static void
show_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_variant_get_string (parameter, NULL);

  if (G_OBJECT_TYPE (get_page (self)) != sw_pages_lookup (name))
    sw_navigator_push (self, name, NULL);
}

static void
on_file_chosen (gpointer owner, GFile *file, gpointer subject)
{
  SwWindow *self = owner;

  sw_opener_open_file (GTK_WINDOW (self), self->services, file);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_dialog_open_file (self, _ ("Open a Level, Pack or Replay"), on_file_chosen, NULL);
}

static void
shortcuts_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SwShortcuts *shortcuts = sw_shortcuts_new (self, get_settings (self));
  SwPage *page = get_page (self);

  if (SW_PAGE_GET_CLASS (page)->list_shortcuts != NULL)
    SW_PAGE_GET_CLASS (page)->list_shortcuts (page, shortcuts);

  sw_shortcuts_add_group (shortcuts, _ ("General"));
  sw_shortcuts_add (shortcuts, _ ("Go back"), "Escape");
  sw_shortcuts_add (shortcuts, _ ("Open a file"), "<Control>o");
  sw_shortcuts_add (shortcuts, _ ("Main menu"), "F10");
  sw_shortcuts_add (shortcuts, _ ("Full screen"), "F11");
  sw_shortcuts_add (shortcuts, _ ("Preferences"), "<Control>comma");
  sw_shortcuts_add (shortcuts, _ ("How to play"), "F1");
  sw_shortcuts_add (shortcuts, _ ("Keyboard shortcuts"), "<Control>question");
  sw_shortcuts_add (shortcuts, _ ("Quit"), "<Control>q");
  gtk_window_present (GTK_WINDOW (shortcuts));
}

static void
preferences_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (GTK_WINDOW (sw_preferences_new (self, SW_WINDOW (self)->services)));
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_dialog_about (self);
}

static void
fullscreen_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static const GActionEntry ACTIONS[] = {
  { "back", back_action },
  { "show", show_action, "s" },
  { "open", open_action },
  { "shortcuts", shortcuts_action },
  { "preferences", preferences_action },
  { "about", about_action },
  { "fullscreen", fullscreen_action },
};

static gboolean
sw_window_close_request (GtkWindow *window)
{
  SwWindow *self = SW_WINDOW (window);
  int width, height;

  leave_page (self);
  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (get_settings (self), "window-size", "(ii)", width, height);
  g_settings_set_boolean (get_settings (self), "window-maximized",
                          gtk_window_is_maximized (window));

  return GTK_WINDOW_CLASS (sw_window_parent_class)->close_request (window);
}

static void
sw_window_dispose (GObject *object)
{
  SwWindow *self = SW_WINDOW (object);

  g_clear_weak_pointer (&self->toast);
  g_clear_object (&self->services);

  G_OBJECT_CLASS (sw_window_parent_class)->dispose (object);
}

static void
sw_window_class_init (SwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = sw_window_close_request;

  g_type_ensure (SW_TYPE_NOTICE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/snakewise/Snakewise/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, notices);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
sw_window_init (SwWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), ACTIONS, G_N_ELEMENTS (ACTIONS), self);
  sw_keyboard_attach (GTK_WINDOW (self), self->pages);
}

SwWindow *
sw_window_new (GtkApplication *application, SwServices *services)
{
  SwWindow *self = g_object_new (SW_TYPE_WINDOW, "application", application, NULL);
  int width, height;

  self->services = g_object_ref (services);
  g_signal_connect_object (services, "notice", G_CALLBACK (sw_notice_bar_add), self->notices,
                           G_CONNECT_SWAPPED);
  sw_opener_attach (GTK_WINDOW (self), services);

  g_settings_get (get_settings (self), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (get_settings (self), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  return self;
}

void
sw_window_go_home (SwWindow *self)
{
  while (can_go_back (self))
    sw_navigator_pop (self);
}
