#include "app/editor/commands.h"

#include "app/editor/bindings.h"
#include "design/transform.h"

#include <glib/gi18n.h>

static const struct
{
  const char *action;
  SwSymmetry symmetry;
} SYMMETRIES[] = {
  { "editor.rotate-left", SW_SYMMETRY_TURN_LEFT },
  { "editor.rotate-right", SW_SYMMETRY_TURN_RIGHT },
  { "editor.mirror", SW_SYMMETRY_MIRROR_LEFT_RIGHT },
  { "editor.flip", SW_SYMMETRY_MIRROR_TOP_BOTTOM },
};

static const SwBinding KEYS[] = {
  { "<Control>Return", "editor.play", N_ ("Play-test") },
  { "<Control>l", "editor.solution", N_ ("Show the solution") },
  { "<Control>h", "editor.harder", N_ ("Make it harder") },
  { "<Control>e", "editor.easier", N_ ("Make it easier") },
  { "<Control>r", "editor.rotate-right", N_ ("Rotate") },
  { "<Control>m", "editor.mirror", N_ ("Mirror") },
  { "<Alt>1", "editor.view", N_ ("Go to the checks"), "checks" },
  { "<Alt>2", "editor.view", N_ ("Go to the title, limit and size"), "level" },
  { "<Alt>3", "editor.view", N_ ("Go to the JSON"), "json" },
  { "<Control>n", "editor.new", N_ ("New level") },
  { "<Control>s", "editor.save", N_ ("Save to a pack") },
  { "<Control><Shift>s", "editor.save-to-file", N_ ("Save to a file") },
  { "<Control>c", "editor.copy-map", N_ ("Copy as a text map") },
  { "<Control>v", "editor.paste", N_ ("Replace the level with the clipboard’s") },
  { 0 },
};

/* By kind, since the button may be about an earlier level while the new one is being checked. */
static SwLevel *
fix (const SwLevel *level, SwJudge *judge, SwFindingKind kind)
{
  const SwFinding *finding;

  for (int i = 0; (finding = sw_judge_get_finding (judge, i)) != NULL; i++)
    if (finding->kind == kind)
      return sw_finding_apply_fix (finding, level);

  return sw_level_copy (level);
}

/* The texts may have changed since the search. */
static SwLevel *
take_suggestion (const SwLevel *level, SwJudge *judge, int index)
{
  const SwSuggestions *suggestions = sw_judge_get_suggestions (judge);

  if (suggestions == NULL || index >= suggestions->n_best)
    return sw_level_copy (level);

  SwLevel *result = sw_level_copy (suggestions->best[index].level);

  sw_level_copy_texts (result, level);
  return result;
}

static SwLevel *
make_edit (const char *name, int parameter, const SwLevel *level, SwJudge *judge)
{
  for (gsize i = 0; i < G_N_ELEMENTS (SYMMETRIES); i++)
    if (g_str_equal (name, SYMMETRIES[i].action))
      return sw_level_transform (level, SYMMETRIES[i].symmetry);

  if (g_str_equal (name, "editor.slide"))
    return sw_level_slide (level, (SwDirection) parameter);
  if (g_str_equal (name, "editor.fix"))
    return fix (level, judge, (SwFindingKind) parameter);

  g_assert (g_str_equal (name, "editor.take-suggestion"));
  return take_suggestion (level, judge, parameter);
}

void
sw_editor_commands_edit (const char *name, int parameter, SwDraft *draft, SwJudge *judge)
{
  if (g_str_equal (name, "editor.undo"))
    sw_draft_undo (draft);
  else if (g_str_equal (name, "editor.redo"))
    sw_draft_redo (draft);
  else
    sw_draft_edit (draft, make_edit (name, parameter, sw_draft_get_level (draft), judge),
                   SW_RUN_NONE);
}

void
sw_editor_commands_bind_keys (GtkWidgetClass *page_class)
{
  sw_bindings_install (KEYS, page_class);
}

void
sw_editor_commands_list_keys (SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Drawing"));
  sw_shortcuts_add (shortcuts, _ ("Choose a tool"), "1...6");
  sw_shortcuts_add (shortcuts, _ ("Move the cursor"), "Up...Left");
  sw_shortcuts_add (shortcuts, _ ("Click with the tool"), "space");
  sw_shortcuts_add (shortcuts, _ ("Drag with the tool"), "<Shift>Up...Left");
  sw_shortcuts_add (shortcuts, _ ("Clear the cell"), "Delete");
  sw_shortcuts_add_commands (shortcuts, SW_COMMAND_UNDO, SW_COMMAND_REDO);

  sw_shortcuts_add_group (shortcuts, _ ("Editor"));
  sw_bindings_list (KEYS, shortcuts);
}
