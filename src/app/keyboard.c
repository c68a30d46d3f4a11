#include "app/keyboard.h"

#include "widgets/focus.h"

typedef struct
{
  GtkWindow *window;
  GtkStack *pages;

  /* GTK does not mark repeats, but a held key sends presses with no release between them. */
  guint held_keycode;
  bool repeated;
} Keyboard;

static SwPage *
get_page (const Keyboard *keyboard)
{
  return SW_PAGE (gtk_stack_get_visible_child (keyboard->pages));
}

static SwKey
make_key (const Keyboard *keyboard, guint keyval, guint keycode, GdkModifierType state)
{
  const GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  GSettings *settings = sw_page_get_settings (get_page (keyboard));

  return (SwKey){ sw_keys_lookup (settings, keyval, keycode, modifiers), keyval, keycode, modifiers,
                  keyboard->repeated };
}

static bool
offer_to_page (const Keyboard *keyboard, guint keyval, guint keycode, GdkModifierType state)
{
  SwPage *page = get_page (keyboard);

  if (page == NULL || SW_PAGE_GET_CLASS (page)->key_pressed == NULL
      || sw_focus_is_in_popup (keyboard->window))
    return false;

  const SwKey key = make_key (keyboard, keyval, keycode, state);

  return SW_PAGE_GET_CLASS (page)->key_pressed (page, &key);
}

static gboolean
note_press (Keyboard *keyboard, guint keyval, guint keycode, GdkModifierType state)
{
  keyboard->repeated = keycode == keyboard->held_keycode;
  keyboard->held_keycode = keycode;

  /* The page has the first say on Escape, or a toast would take the key that pauses a game. */
  return keyval == GDK_KEY_Escape && offer_to_page (keyboard, keyval, keycode, state);
}

static void
note_release (Keyboard *keyboard, guint keyval, guint keycode, GdkModifierType state)
{
  SwPage *page = get_page (keyboard);

  if (keycode == keyboard->held_keycode)
    keyboard->held_keycode = 0;
  keyboard->repeated = false;

  if (page != NULL && SW_PAGE_GET_CLASS (page)->key_released != NULL)
    {
      const SwKey key = make_key (keyboard, keyval, keycode, state);

      SW_PAGE_GET_CLASS (page)->key_released (page, &key);
    }
}

/* The release of a key that is down when the focus leaves goes to another window. */
static void
forget_held_key (Keyboard *keyboard)
{
  keyboard->held_keycode = 0;
}

static gboolean
offer_press (Keyboard *keyboard, guint keyval, guint keycode, GdkModifierType state)
{
  if (keyval != GDK_KEY_Escape)
    return offer_to_page (keyboard, keyval, keycode, state);
  if (keyboard->repeated || sw_focus_is_in_popup (keyboard->window))
    return GDK_EVENT_PROPAGATE;

  return gtk_widget_activate_action (GTK_WIDGET (keyboard->window), "win.back", NULL);
}

void
sw_keyboard_attach (GtkWindow *window, GtkStack *pages)
{
  Keyboard *keyboard = g_new0 (Keyboard, 1);
  GtkEventController *first = gtk_event_controller_key_new ();
  GtkEventController *last = gtk_event_controller_key_new ();

  keyboard->window = window;
  keyboard->pages = pages;
  g_object_set_data_full (G_OBJECT (window), "keyboard", keyboard, g_free);

  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (first, "key-pressed", G_CALLBACK (note_press), keyboard);
  g_signal_connect_swapped (first, "key-released", G_CALLBACK (note_release), keyboard);
  g_signal_connect_swapped (last, "key-pressed", G_CALLBACK (offer_press), keyboard);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (forget_held_key), keyboard);
  gtk_widget_add_controller (GTK_WIDGET (window), first);
  gtk_widget_add_controller (GTK_WIDGET (window), last);
}
