#include "app/browser/transfers.h"
#include "app/navigator.h"
#include "support/profile.h"
#include "support/scratch.h"

/* A window that only shows a toast, and remembers it until it is dismissed. */
#define SW_TYPE_TEST_WINDOW (sw_test_window_get_type ())
G_DECLARE_FINAL_TYPE (SwTestWindow, sw_test_window, SW, TEST_WINDOW, GtkWindow)

struct _SwTestWindow
{
  GtkWindow parent_instance;

  AdwToast *toast;
};

static void
on_dismissed (SwTestWindow *self)
{
  self->toast = NULL;
}

static void
add_toast (SwNavigator *navigator, AdwToast *toast)
{
  SW_TEST_WINDOW (navigator)->toast = toast;
  g_signal_connect_swapped (toast, "dismissed", G_CALLBACK (on_dismissed), navigator);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (gtk_window_get_child (GTK_WINDOW (navigator))),
                               toast);
}

static void
navigator_init (SwNavigatorInterface *iface)
{
  iface->add_toast = add_toast;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SwTestWindow, sw_test_window, GTK_TYPE_WINDOW,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_NAVIGATOR, navigator_init))

static void
sw_test_window_class_init (SwTestWindowClass *klass)
{
}

static void
sw_test_window_init (SwTestWindow *self)
{
  gtk_window_set_child (GTK_WINDOW (self), adw_toast_overlay_new ());
}

typedef struct
{
  SwTestProfile *profile;
  SwTestWindow *window;
  SwPack *pack;
  SwPackEntry *entry;
} Fixture;

/* A pack has just been renamed. */
static void
set_up (Fixture *f, gconstpointer data)
{
  *f =
      (Fixture){ sw_test_profile_new (), g_object_new (SW_TYPE_TEST_WINDOW, NULL), sw_pack_new () };

  SwLibrary *library = sw_test_profile_get_library (f->profile);

  f->entry = sw_library_create (library, f->pack);
  sw_library_rename (library, f->entry, "Renamed");
  sw_transfers_offer_undo (f->window, "Pack renamed", library, f->entry, (SwStoredPack){ f->pack });
  g_assert_nonnull (f->window->toast);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gtk_window_destroy (GTK_WINDOW (f->window));
  sw_pack_unref (f->pack);
  sw_test_profile_free (f->profile);
}

/* Or the pack would keep its old title through every update. */
static void
test_undo_forgets_the_renaming (Fixture *f, gconstpointer data)
{
  g_signal_emit_by_name (f->window->toast, "button-clicked");
  g_assert_true (sw_pack_entry_get_pack (f->entry) == f->pack);
  g_assert_false (sw_pack_entry_get_stored (f->entry).renamed);
}

static void
test_a_later_edit_ends_the_offer (Fixture *f, gconstpointer data)
{
  for (int edit = 0; edit < 2; edit++)
    {
      sw_library_replace (sw_test_profile_get_library (f->profile), f->entry, f->pack);
      g_assert_null (f->window->toast);
    }
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add ("/pack-undo/rename", Fixture, NULL, set_up, test_undo_forgets_the_renaming,
              tear_down);
  g_test_add ("/pack-undo/later-edit", Fixture, NULL, set_up, test_a_later_edit_ends_the_offer,
              tear_down);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
