#include "model/review/line.h"

struct _SwLine
{
  GObject parent_instance;

  SwAnalyst *analyst;
  SwAnalysis *analysis;
  int fork;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (SwLine, sw_line, G_TYPE_OBJECT)

static guint learnt_signal;

static void
stop (SwLine *self)
{
  g_cancellable_cancel (self->job);
  g_clear_object (&self->job);
  g_clear_pointer (&self->analysis, sw_analysis_free);
}

static void
sw_line_finalize (GObject *object)
{
  stop (SW_LINE (object));
  g_object_unref (SW_LINE (object)->analyst);

  G_OBJECT_CLASS (sw_line_parent_class)->finalize (object);
}

static void
sw_line_class_init (SwLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_line_finalize;
  learnt_signal =
      g_signal_new ("learnt", SW_TYPE_LINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_line_init (SwLine *self)
{
}

static void
on_advanced (GObject *analyst, GAsyncResult *result, gpointer self)
{
  SwAnalysis *analysis = sw_analyst_advance_finish (result);

  if (analysis == NULL)
    return;

  sw_line_replace_analysis (self, analysis);
  g_signal_emit (self, learnt_signal, 0);
}

void
sw_line_replace_analysis (SwLine *self, SwAnalysis *analysis)
{
  stop (self);
  self->analysis = analysis;
  if (sw_analysis_is_done (analysis))
    return;

  self->job = g_cancellable_new ();
  sw_analyst_advance_async (self->analyst, analysis, self->job, on_advanced, self);
}

SwLine *
sw_line_new (SwAnalyst *analyst, SwAnalysis *analysis, int fork)
{
  SwLine *self = g_object_new (SW_TYPE_LINE, NULL);

  self->analyst = g_object_ref (analyst);
  self->fork = fork;
  sw_line_replace_analysis (self, analysis);
  return self;
}

const SwAnalysis *
sw_line_get_analysis (SwLine *self)
{
  return self->analysis;
}

const SwTrack *
sw_line_get_track (SwLine *self)
{
  return sw_analysis_get_track (self->analysis);
}

int
sw_line_get_fork (SwLine *self)
{
  return self->fork;
}
