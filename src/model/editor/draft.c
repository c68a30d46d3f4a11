#include "model/editor/draft.h"

#include "formats/document.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const SwLevel *level;
  GRefString *typed;
  GError *fault;
  char *warning;
} Step;

struct _SwDraft
{
  GObject parent_instance;

  GArray *steps;
  guint cursor;
  SwRun run; /* the one that made the present step, while it goes on */
  SwOrigin origin;
  bool knows_beginning;
};

G_DEFINE_FINAL_TYPE (SwDraft, sw_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void
step_clear (gpointer data)
{
  Step *step = data;

  sw_level_unref (step->level);
  g_clear_pointer (&step->typed, g_ref_string_release);
  g_clear_error (&step->fault);
  g_free (step->warning);
}

static void
origin_clear (SwOrigin *origin)
{
  g_free ((char *) origin->pack);
  g_clear_pointer (&origin->level, sw_level_unref);
}

static void
sw_draft_finalize (GObject *object)
{
  SwDraft *self = SW_DRAFT (object);

  g_array_unref (self->steps);
  origin_clear (&self->origin);

  G_OBJECT_CLASS (sw_draft_parent_class)->finalize (object);
}

static void
sw_draft_class_init (SwDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_draft_finalize;

  changed_signal = g_signal_new ("changed", SW_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sw_draft_init (SwDraft *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, step_clear);
  self->knows_beginning = true;
}

SwDraft *
sw_draft_new (const SwLevel *level)
{
  SwDraft *self = g_object_new (SW_TYPE_DRAFT, NULL);

  g_array_append_vals (self->steps, &(Step){ sw_level_ref (level) }, 1);
  return self;
}

static const Step *
get_step (SwDraft *self)
{
  return &g_array_index (self->steps, Step, self->cursor);
}

const SwLevel *
sw_draft_get_level (SwDraft *self)
{
  return get_step (self)->level;
}

/* Takes over the step. A run that comes back to where it began leaves none. */
static void
add_step (SwDraft *self, Step step, SwRun run)
{
  if (run != SW_RUN_NONE && run == self->run)
    self->cursor--;

  g_array_set_size (self->steps, self->cursor + 1);
  if (g_strcmp0 (step.typed, get_step (self)->typed) == 0
      && sw_level_equal (step.level, get_step (self)->level))
    {
      step_clear (&step);
      self->run = SW_RUN_NONE;
    }
  else
    {
      g_array_append_val (self->steps, step);
      self->cursor++;
      self->run = run;
    }

  g_signal_emit (self, changed_signal, 0);
}

static bool
holds_unfinished_text (const Step *step)
{
  g_autofree char *bare = step->fault != NULL ? sw_text_dup_trimmed (step->typed) : NULL;

  return bare != NULL && *bare != '\0';
}

void
sw_draft_edit (SwDraft *self, SwLevel *level, SwRun run)
{
  const Step *before = get_step (self);

  if (sw_level_equal (level, before->level))
    sw_level_unref (level);
  else if (holds_unfinished_text (before))
    add_step (self,
              (Step){ level, g_ref_string_acquire (before->typed), g_error_copy (before->fault) },
              run);
  else
    add_step (self, (Step){ level }, run);
}

void
sw_draft_discard_typed (SwDraft *self)
{
  add_step (self, (Step){ sw_level_ref (sw_draft_get_level (self)) }, SW_RUN_NONE);
}

void
sw_draft_end_run (SwDraft *self)
{
  self->run = SW_RUN_NONE;
}

static SwDocument *
read_one_level (const char *text, GError **error)
{
  if (strlen (text) > SW_MAX_DRAFT_TEXT_BYTES)
    {
      g_autofree char *limit =
          g_format_size_full (SW_MAX_DRAFT_TEXT_BYTES, G_FORMAT_SIZE_IEC_UNITS);

      sw_format_fail (error, SW_FORMAT_ERROR_LIMIT,
                      _ ("The text is too long for one level. The limit is %s."), limit);
      return NULL;
    }

  g_autoptr (SwDocument) document = sw_document_read (text, -1, NULL, SW_READ_DRAFT, error);

  if (document != NULL && sw_pack_get_size (document->pack) != 1)
    {
      sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                      _ ("The text has to hold exactly one level."));
      return NULL;
    }

  return g_steal_pointer (&document);
}

void
sw_draft_type (SwDraft *self, const char *text)
{
  Step step = { .typed = g_ref_string_new (text) };
  g_autoptr (SwDocument) document = read_one_level (text, &step.fault);

  step.level = sw_level_ref (document != NULL ? sw_document_get_level (document)
                                              : sw_draft_get_level (self));
  if (document != NULL && document->warnings->len > 0)
    step.warning = g_strdup (document->warnings->pdata[0]);

  add_step (self, step, SW_RUN_TEXT);
}

bool
sw_draft_replace (SwDraft *self, const char *text, GError **error)
{
  g_autoptr (SwDocument) document = read_one_level (text, error);

  if (document != NULL)
    sw_draft_edit (self, sw_level_copy (sw_document_get_level (document)), SW_RUN_NONE);

  return document != NULL;
}

const char *
sw_draft_get_typed (SwDraft *self)
{
  return get_step (self)->typed;
}

const GError *
sw_draft_get_fault (SwDraft *self)
{
  return get_step (self)->fault;
}

const char *
sw_draft_get_warning (SwDraft *self)
{
  return get_step (self)->warning;
}

bool
sw_draft_can_undo (SwDraft *self)
{
  return self->cursor > 0;
}

bool
sw_draft_can_redo (SwDraft *self)
{
  return self->cursor + 1 < self->steps->len;
}

static void
go_to_step (SwDraft *self, guint cursor)
{
  self->cursor = cursor;
  self->run = SW_RUN_NONE;
  g_signal_emit (self, changed_signal, 0);
}

void
sw_draft_undo (SwDraft *self)
{
  if (sw_draft_can_undo (self))
    go_to_step (self, self->cursor - 1);
}

void
sw_draft_redo (SwDraft *self)
{
  if (sw_draft_can_redo (self))
    go_to_step (self, self->cursor + 1);
}

const SwOrigin *
sw_draft_get_origin (SwDraft *self)
{
  return &self->origin;
}

void
sw_draft_set_origin (SwDraft *self, const SwOrigin *origin)
{
  const SwOrigin copy = { g_strdup (origin->pack), origin->index,
                          origin->level != NULL ? sw_level_ref (origin->level) : NULL };

  origin_clear (&self->origin);
  self->origin = copy;
  go_to_step (self, self->cursor);
}

bool
sw_draft_is_modified (SwDraft *self)
{
  const SwLevel *level = sw_draft_get_level (self);

  if (sw_draft_get_fault (self) != NULL)
    return true;
  if (self->origin.level != NULL)
    return !sw_level_equal (level, self->origin.level);

  return !self->knows_beginning
         || !sw_level_equal (level, g_array_index (self->steps, Step, 0).level);
}

void
sw_draft_forget_beginning (SwDraft *self)
{
  self->knows_beginning = false;
}
