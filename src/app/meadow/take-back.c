#include "app/meadow/take-back.h"

#include "app/navigator.h"

#include <glib/gi18n.h>

struct _SwMeadowTakeBack
{
  GObject parent_instance;

  AdwToast *toast;    /* while it is up */
  SwMeadow *replaced; /* outlasts the toast, which may be dismissed before its button is heard */
};

G_DEFINE_FINAL_TYPE (SwMeadowTakeBack, sw_meadow_take_back, G_TYPE_OBJECT)

static guint accepted_signal;

static void
on_clicked (SwMeadowTakeBack *self)
{
  g_autoptr (SwMeadow) replaced = g_steal_pointer (&self->replaced);

  if (replaced != NULL)
    g_signal_emit (self, accepted_signal, 0, replaced);
}

static void
on_dismissed (SwMeadowTakeBack *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_object (&self->toast);
}

static void
sw_meadow_take_back_finalize (GObject *object)
{
  SwMeadowTakeBack *self = SW_MEADOW_TAKE_BACK (object);

  g_clear_object (&self->toast);
  g_clear_pointer (&self->replaced, sw_meadow_free);

  G_OBJECT_CLASS (sw_meadow_take_back_parent_class)->finalize (object);
}

static void
sw_meadow_take_back_class_init (SwMeadowTakeBackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_meadow_take_back_finalize;
  accepted_signal = g_signal_new ("accepted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
sw_meadow_take_back_init (SwMeadowTakeBack *self)
{
}

void
sw_meadow_take_back_offer (SwMeadowTakeBack *self, GtkWidget *widget, const SwMeadow *replaced)
{
  g_set_object (&self->toast,
                sw_navigator_toast (widget, _ ("This game replaces your saved one"), _ ("Undo")));
  g_clear_pointer (&self->replaced, sw_meadow_free);
  self->replaced = sw_meadow_copy (replaced);
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (on_clicked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_dismissed), self,
                           G_CONNECT_SWAPPED);
}

void
sw_meadow_take_back_accept (SwMeadowTakeBack *self)
{
  if (self->toast == NULL)
    return;

  sw_meadow_take_back_withdraw (self);
  on_clicked (self);
}

void
sw_meadow_take_back_withdraw (SwMeadowTakeBack *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->toast);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}
