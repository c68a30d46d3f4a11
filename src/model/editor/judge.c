#include "model/editor/judge.h"

#include "model/editor/changes.h"
#include "model/editor/judge-jobs.h"

#define SLOW_MS 150

struct _SwJudge
{
  GObject parent_instance;

  SwCase subject;
  SwJudgePhase phase;
  SwRuling *ruling;
  GCancellable *judging; /* while a search runs */
  guint slow_source;
  bool slow;

  GCancellable *suggesting;
  SwSuggestions *suggestions;
};

G_DEFINE_FINAL_TYPE (SwJudge, sw_judge, G_TYPE_OBJECT)

static guint changed_signal;

static void
cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

void
sw_judge_rest (SwJudge *self)
{
  cancel (&self->judging);
  g_clear_handle_id (&self->slow_source, g_source_remove);
  if (self->suggesting != NULL)
    sw_judge_dismiss_suggestions (self);
}

static void
forget (SwJudge *self)
{
  cancel (&self->suggesting);
  sw_judge_rest (self);
  g_clear_pointer (&self->suggestions, sw_suggestions_free);
  g_clear_pointer (&self->ruling, sw_ruling_free);
  g_clear_pointer (&self->subject.level, sw_level_unref);
  g_clear_pointer (&self->subject.pack, sw_pack_unref);
}

static void
sw_judge_dispose (GObject *object)
{
  forget (SW_JUDGE (object));

  G_OBJECT_CLASS (sw_judge_parent_class)->dispose (object);
}

static void
sw_judge_class_init (SwJudgeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_judge_dispose;

  changed_signal = g_signal_new ("changed", SW_TYPE_JUDGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sw_judge_init (SwJudge *self)
{
}

SwJudge *
sw_judge_new (void)
{
  return g_object_new (SW_TYPE_JUDGE, NULL);
}

static void
on_slow (gpointer data)
{
  SwJudge *self = data;

  self->slow_source = 0;
  self->slow = true;
  g_signal_emit (self, changed_signal, 0);
}

/* A cancelled job gives no ruling, and its judge may be gone. */
static void
on_ruling (GObject *source, GAsyncResult *result, gpointer data)
{
  SwRuling *ruling = g_task_propagate_pointer (G_TASK (result), NULL);
  SwJudge *self = data;

  if (ruling == NULL)
    return;

  g_clear_pointer (&self->ruling, sw_ruling_free);
  self->ruling = ruling;
  if (self->phase == SW_JUDGE_SOLVING)
    {
      self->phase = SW_JUDGE_STUDYING;
      sw_ruling_study_async (&self->subject, ruling->solution, self->judging, on_ruling, self);
    }
  else
    {
      self->phase = SW_JUDGE_DONE;
      self->slow = false;
      g_clear_object (&self->judging);
      g_clear_handle_id (&self->slow_source, g_source_remove);
    }

  g_signal_emit (self, changed_signal, 0);
}

static bool
is_in_hand (const SwJudge *self, const SwLevel *level, const SwPack *pack, int own_index)
{
  return (self->judging != NULL || self->phase == SW_JUDGE_DONE) && self->subject.pack == pack
         && self->subject.own_index == own_index
         && sw_level_plays_alike (self->subject.level, level);
}

void
sw_judge_set_level (SwJudge *self, const SwLevel *level, const SwPack *pack, int own_index)
{
  if (is_in_hand (self, level, pack, own_index))
    return;

  const SwCase subject = { sw_level_ref (level), pack != NULL ? sw_pack_ref (pack) : NULL,
                           own_index };

  /* The wait is counted from the first edit that is still unanswered, so that a quick run of edits
   * cannot keep an old verdict on show. */
  guint slow_source = self->slow_source;

  self->slow_source = 0;
  forget (self);
  self->subject = subject;
  self->phase = level->n_apples > 0 ? SW_JUDGE_SOLVING : SW_JUDGE_NO_APPLES;
  self->slow = false;
  if (self->phase == SW_JUDGE_SOLVING)
    {
      self->judging = g_cancellable_new ();
      self->slow_source =
          slow_source != 0 ? slow_source : g_timeout_add_once (SLOW_MS, on_slow, self);
      sw_ruling_solve_async (&self->subject, self->judging, on_ruling, self);
    }
  else
    g_clear_handle_id (&slow_source, g_source_remove);

  g_signal_emit (self, changed_signal, 0);
}

const SwLevel *
sw_judge_get_level (SwJudge *self)
{
  return self->subject.level;
}

SwJudgePhase
sw_judge_get_phase (SwJudge *self)
{
  return self->phase;
}

bool
sw_judge_is_slow (SwJudge *self)
{
  return self->slow;
}

SwPar
sw_judge_get_par (SwJudge *self)
{
  return self->ruling != NULL ? sw_solution_to_par (self->ruling->solution)
                              : (SwPar){ SW_PAR_PENDING };
}

const SwSolution *
sw_judge_get_solution (SwJudge *self)
{
  return self->ruling != NULL ? self->ruling->solution : NULL;
}

const SwRating *
sw_judge_get_rating (SwJudge *self)
{
  return self->ruling != NULL ? self->ruling->rating : NULL;
}

const SwFinding *
sw_judge_get_finding (SwJudge *self, int index)
{
  return self->ruling != NULL && (guint) index < self->ruling->findings->len
             ? self->ruling->findings->pdata[index]
             : NULL;
}

static void
on_suggestions (GObject *source, GAsyncResult *result, gpointer data)
{
  SwSuggestions *suggestions = g_task_propagate_pointer (G_TASK (result), NULL);
  SwJudge *self = data;

  if (suggestions == NULL)
    return;

  self->suggestions = suggestions;
  g_clear_object (&self->suggesting);
  g_signal_emit (self, changed_signal, 0);
}

void
sw_judge_suggest (SwJudge *self, SwAim aim)
{
  g_return_if_fail (self->phase != SW_JUDGE_NO_APPLES);

  cancel (&self->suggesting);
  g_clear_pointer (&self->suggestions, sw_suggestions_free);
  self->suggesting = g_cancellable_new ();
  sw_suggestions_find_async (&self->subject, aim, self->suggesting, on_suggestions, self);
  g_signal_emit (self, changed_signal, 0);
}

void
sw_judge_dismiss_suggestions (SwJudge *self)
{
  cancel (&self->suggesting);
  g_clear_pointer (&self->suggestions, sw_suggestions_free);
  g_signal_emit (self, changed_signal, 0);
}

bool
sw_judge_is_suggesting (SwJudge *self)
{
  return self->suggesting != NULL;
}

const SwSuggestions *
sw_judge_get_suggestions (SwJudge *self)
{
  return self->suggestions;
}
