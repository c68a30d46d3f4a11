#include "model/store/notices.h"

#include "formats/text.h"

#include <glib/gi18n.h>

#define GATHER_MS 100

typedef struct
{
  int count;
  char *detail; /* of the first */
} Reports;

struct SwNotices
{
  GMutex lock;
  SwServices *services;
  guint timeout;
  Reports reports[SW_N_TROUBLES];
};

SwNotices *
sw_notices_new (SwServices *services)
{
  SwNotices *self = g_new0 (SwNotices, 1);

  g_mutex_init (&self->lock);
  self->services = services;
  return self;
}

static char *
describe (SwTrouble trouble, const char *detail)
{
  switch (trouble)
    {
    case SW_TROUBLE_SET_ASIDE:
      return g_strdup_printf (_ ("A damaged file was set aside as %s."), detail);
    case SW_TROUBLE_DAMAGED:
      return g_strdup_printf (_ ("The file %s is damaged, and was not used."), detail);
    case SW_TROUBLE_NEWER:
      return g_strdup_printf (_ ("The file %s is from a newer version of Snakewise. It is left as "
                                 "it is, so what belongs in it will not be saved."),
                              detail);
    case SW_TROUBLE_UNREADABLE:
      return g_strdup_printf (_ ("The file %s cannot be read. It is left as it is, so what belongs "
                                 "in it will not be saved."),
                              detail);
    case SW_TROUBLE_NOT_SAVED:
      /* Translators: the cause, such as "The disk is full." */
      return g_strdup_printf (_ ("Your progress cannot be saved just now. What was saved before is "
                                 "safe, and Snakewise keeps trying. %s"),
                              detail);
    default:
      return g_strdup (_ ("Saving works again, and everything has been saved."));
    }
}

static void
tell (SwServices *services, SwTrouble trouble, const Reports *reports)
{
  const int others = trouble < SW_TROUBLE_NOT_SAVED ? reports->count - 1 : 0;
  g_autofree char *detail = sw_text_dup_printable (reports->detail);
  g_autofree char *first = describe (trouble, detail);
  g_autofree char *all =
      /* Translators: first come sentences about one file. */
      g_strdup_printf (ngettext ("%s The same goes for %d other file.",
                                 "%s The same goes for %d other files.", (gulong) others),
                       first, others);

  sw_services_post_notice (services, others > 0 ? all : first);
}

static gboolean
tell_all (gpointer data)
{
  SwNotices *self = data;
  Reports reports[SW_N_TROUBLES];

  g_mutex_lock (&self->lock);
  for (int i = 0; i < SW_N_TROUBLES; i++)
    {
      reports[i] = self->reports[i];
      self->reports[i] = (Reports){ 0 };
    }
  self->timeout = 0;
  g_mutex_unlock (&self->lock);

  for (int i = 0; i < SW_N_TROUBLES; i++)
    {
      if (reports[i].count > 0)
        tell (self->services, (SwTrouble) i, &reports[i]);
      g_free (reports[i].detail);
    }

  return G_SOURCE_REMOVE;
}

void
sw_notices_report (SwNotices *self, SwTrouble trouble, const char *detail)
{
  g_mutex_lock (&self->lock);
  if (self->reports[trouble].count++ == 0)
    self->reports[trouble].detail = g_strdup (detail);
  if (self->timeout == 0 && self->services != NULL)
    self->timeout = g_timeout_add (GATHER_MS, tell_all, self);
  g_mutex_unlock (&self->lock);
}

void
sw_notices_close (SwNotices *self)
{
  g_mutex_lock (&self->lock);
  self->services = NULL;
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_mutex_unlock (&self->lock);
}

void
sw_notices_free (SwNotices *self)
{
  for (int i = 0; i < SW_N_TROUBLES; i++)
    g_free (self->reports[i].detail);
  g_mutex_clear (&self->lock);
  g_free (self);
}
