#include "app/play/play-page.h"

#include "app/play/panel.h"
#include "app/play/play-keys.h"
#include "app/play/reports.h"
#include "model/library/filter.h"
#include "model/progress.h"
#include "model/puzzle-recording.h"
#include "model/sounds.h"
#include "widgets/board-card.h"
#include "widgets/split.h"
#include "widgets/wide-only.h"

#include <glib/gi18n.h>

struct _SwPlayPage
{
  SwPage parent_instance;

  SwPlayStage *stage;
  SwPlayPanel *panel;
  GtkWidget *card;
  GtkWidget *level_switcher;
  GtkWidget *level_buttons;

  SwPlaylist *playlist;
  SwGame *game;
  int length; /* the snake's, before the latest change */
  SwPlayKeys keys;
};

G_DEFINE_FINAL_TYPE (SwPlayPage, sw_play_page, SW_TYPE_PAGE)

static void
update_actions (SwPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const SwStatus status = sw_game_get_status (self->game);

  gtk_widget_action_set_enabled (widget, "play.move", status == SW_STATUS_PLAYING);
  gtk_widget_action_set_enabled (widget, "play.undo", sw_game_can_undo (self->game));
  gtk_widget_action_set_enabled (widget, "play.redo", sw_game_can_redo (self->game));
  gtk_widget_action_set_enabled (widget, "play.restart", sw_game_can_restart (self->game));
  gtk_widget_action_set_enabled (widget, "play.hint", status != SW_STATUS_WON);

  /* In mid-game an analysis would be a hint for free. */
  gtk_widget_action_set_enabled (widget, "play.review",
                                 status != SW_STATUS_PLAYING && sw_game_can_restart (self->game));
  gtk_widget_action_set_enabled (widget, "play.show-level",
                                 !sw_playlist_is_practice (self->playlist));
  gtk_widget_action_set_enabled (widget, "play.next", sw_playlist_has_level_at (self->playlist, 1));
  gtk_widget_action_set_enabled (widget, "play.previous",
                                 sw_playlist_has_level_at (self->playlist, -1));
}

static gpointer
get_service (SwPlayPage *self, GType type)
{
  return sw_services_get (sw_page_get_services (SW_PAGE (self)), type);
}

static void
play_sound_of_step (SwPlayPage *self)
{
  const SwStatus status = sw_game_get_status (self->game);
  SwSounds *sounds = get_service (self, SW_TYPE_SOUNDS);

  sw_sounds_prepare (sounds);
  if (status != SW_STATUS_PLAYING)
    sw_sounds_play (sounds, status == SW_STATUS_WON ? SW_SOUND_WIN : SW_SOUND_LOSE);
  else if (sw_game_get_state (self->game)->length > self->length)
    sw_sounds_play (sounds, SW_SOUND_EAT);
}

static void
on_refused (SwPlayPage *self, SwDirection move, SwOutcome outcome)
{
  /* A key held against a wall bumps once. */
  sw_play_keys_let_go (&self->keys);
  sw_sounds_play (get_service (self, SW_TYPE_SOUNDS), SW_SOUND_BUMP);
}

/* NULL unless the level is in a pack of the campaign, and another follows it. */
static SwPackEntry *
get_next_pack (SwPlayPage *self)
{
  const SwPack *pack = sw_playlist_get_pack (self->playlist);

  /* A level that stands alone is no reason to read the campaign. */
  return sw_pack_get_size (pack) > 1
             ? sw_library_find_sequel (get_service (self, SW_TYPE_LIBRARY), pack)
             : NULL;
}

static SwOffer
offer_onward (SwPlayPage *self)
{
  if (sw_playlist_has_level_at (self->playlist, 1))
    return (SwOffer){ C_ ("next level", "Next"), "play.next" };

  return get_next_pack (self) != NULL ? (SwOffer){ _ ("Next Pack"), "play.next-pack" }
                                      : (SwOffer){ _ ("Done"), "win.back" };
}

/* The card keeps clear of the head, since that is where the game ended. */
static void
show_result (SwPlayPage *self)
{
  if (sw_game_get_status (self->game) == SW_STATUS_PLAYING)
    {
      sw_board_card_hide (self->card, sw_play_stage_get_board (self->stage));
      return;
    }

  sw_board_card_avoid (self->card, &sw_game_get_level (self->game)->grid,
                       sw_game_get_state (self->game)->snake[0]);
  sw_report_result (SW_RESULT_CARD (self->card), self->game, offer_onward (self));
}

static void
focus_game (SwPlayPage *self)
{
  if (!gtk_widget_get_visible (self->card))
    gtk_widget_grab_focus (sw_play_stage_get_board (self->stage));
  else if (gtk_widget_get_focus_child (self->card) == NULL)
    gtk_widget_child_focus (self->card, GTK_DIR_TAB_FORWARD);
}

static void
on_changed (SwPlayPage *self, SwChange change)
{
  if (change == SW_CHANGE_MOVED)
    play_sound_of_step (self);
  if (change == SW_CHANGE_RESET)
    sw_play_keys_let_go (&self->keys);

  self->length = sw_game_get_state (self->game)->length;

  /* In this order: the card can focus a button only if its action is enabled. */
  update_actions (self);

  /* A covered game follows its record, and its card would take the focus from the page above. */
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    show_result (self);
}

static void
update_titles (SwPlayPage *self)
{
  const SwPack *pack = sw_playlist_get_pack (self->playlist);
  const bool has_neighbours = sw_pack_get_size (pack) > 1;
  g_autofree char *title = sw_pack_dup_level_title (pack, sw_playlist_get_index (self->playlist));
  g_autofree char *place = sw_playlist_describe_place (self->playlist);
  const char *subtitle = has_neighbours ? place : sw_playlist_get_level (self->playlist)->author;

  if (sw_playlist_is_practice (self->playlist))
    subtitle = C_ ("a game that sets no record", "Practice");

  sw_page_set_titles (SW_PAGE (self), title, subtitle);
  gtk_widget_set_visible (self->level_switcher, has_neighbours);
}

static SwGame *
start_game (SwPlayPage *self)
{
  SwGame *game = sw_game_new (sw_playlist_get_level (self->playlist));
  const char *opening = sw_playlist_get_opening (self->playlist);

  if (!sw_playlist_is_practice (self->playlist))
    sw_progress_attach (get_service (self, SW_TYPE_PROGRESS), game, self->playlist);
  else
    sw_game_resume (
        game, &(SwSavedAttempt){ sw_game_get_limit (game), opening, (int) strlen (opening) }, 0, 0);

  return game;
}

static void
play (SwPlayPage *self, SwPlaylist *playlist)
{
  g_set_object (&self->playlist, playlist);
  g_clear_object (&self->game);
  self->game = start_game (self);

  g_signal_connect_object (self->game, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  on_changed (self, SW_CHANGE_RESET);
  sw_play_stage_set_game (self->stage, self->game, playlist);
  sw_play_panel_watch (self->panel, self->game);
  update_titles (self);
}

static void
play_neighbour (SwPlayPage *self, int offset)
{
  g_autoptr (SwPlaylist) playlist = sw_playlist_new_moved (self->playlist, offset);

  play (self, playlist);
}

/* Every command passes through here, so that none can mix with a walk that is under way. */
static void
run_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwPlayPage *self = SW_PLAY_PAGE (widget);

  sw_play_stage_finish_walk (self->stage);

  if (g_str_equal (name, "play.move"))
    sw_game_move (self->game, (SwDirection) g_variant_get_int32 (parameter), SW_GESTURE_BEGINS);
  else if (g_str_equal (name, "play.jump"))
    sw_game_jump (self->game, g_variant_get_int32 (parameter));
  else if (g_str_equal (name, "play.undo"))
    sw_game_undo (self->game, SW_GESTURE_BEGINS);
  else if (g_str_equal (name, "play.undo-further"))
    sw_game_undo (self->game, SW_GESTURE_CONTINUES);
  else if (g_str_equal (name, "play.redo"))
    sw_game_redo (self->game);
  else if (g_str_equal (name, "play.restart"))
    sw_game_restart (self->game);
  else if (g_str_equal (name, "play.hint"))
    sw_game_request_hint (self->game);
  else if (g_str_equal (name, "play.relax"))
    sw_game_relax_limit (self->game);
  else
    play_neighbour (self, g_str_equal (name, "play.next") ? 1 : -1);

  /* Left in the history, the focus would keep the arrow keys from the snake. */
  focus_game (self);
}

/* The new pack takes the place of this page and of the finished pack under it, so that Back leads
 * home. The home page itself never closes. */
static void
next_pack_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwPackEntry *next = get_next_pack (SW_PLAY_PAGE (widget));
  GtkRoot *window = gtk_widget_get_root (widget);

  sw_navigator_pop (window);
  sw_navigator_pop (window);
  sw_navigator_push (window, "pack", next);
}

static void
review_action (GtkWidget *widget, const char *name, GVariant *page_name)
{
  g_autoptr (SwReplay) replay = sw_game_dup_replay (SW_PLAY_PAGE (widget)->game);
  g_autoptr (SwRecording) recording = sw_puzzle_recording_new (replay);

  sw_navigator_push (widget, g_variant_get_string (page_name, NULL), recording);
}

static void
show_level_action (GtkWidget *widget, const char *name, GVariant *page_name)
{
  sw_navigator_push (widget, g_variant_get_string (page_name, NULL),
                     SW_PLAY_PAGE (widget)->playlist);
}

static const struct
{
  const char *name;
  const char *parameter_type;
} ACTIONS[] = {
  { "play.move", "i" }, { "play.jump", "i" }, { "play.undo" }, { "play.undo-further" },
  { "play.redo" },      { "play.restart" },   { "play.hint" }, { "play.relax" },
  { "play.next" },      { "play.previous" },
};

static bool
sw_play_page_key_pressed (SwPage *page, const SwKey *key)
{
  SwPlayPage *self = SW_PLAY_PAGE (page);

  return sw_play_keys_press (&self->keys, self->stage, key);
}

static void
sw_play_page_entered (SwPage *page)
{
  SwPlayPage *self = SW_PLAY_PAGE (page);

  if (self->game == NULL)
    {
      sw_play_stage_bind_settings (self->stage, sw_page_get_settings (page));
      play (self, sw_page_get_subject (page));
    }

  sw_play_keys_let_go (&self->keys);
  show_result (self);
  focus_game (self);
}

static void
sw_play_page_leaving (SwPage *page)
{
  sw_play_stage_finish_walk (SW_PLAY_PAGE (page)->stage);
}

static void
sw_play_page_dispose (GObject *object)
{
  SwPlayPage *self = SW_PLAY_PAGE (object);

  g_clear_object (&self->game);
  g_clear_object (&self->playlist);

  G_OBJECT_CLASS (sw_play_page_parent_class)->dispose (object);
}

static void
sw_play_page_class_init (SwPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_play_page_dispose;
  page_class->entered = sw_play_page_entered;
  page_class->leaving = sw_play_page_leaving;
  page_class->key_pressed = sw_play_page_key_pressed;
  page_class->list_shortcuts = sw_play_keys_list;

  g_type_ensure (SW_TYPE_PLAY_PANEL);
  g_type_ensure (SW_TYPE_PLAY_STAGE);
  g_type_ensure (SW_TYPE_RESULT_CARD);
  g_type_ensure (SW_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/play/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwPlayPage, stage);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPage, card);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPage, level_switcher);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPage, level_buttons);

  for (gsize i = 0; i < G_N_ELEMENTS (ACTIONS); i++)
    gtk_widget_class_install_action (widget_class, ACTIONS[i].name, ACTIONS[i].parameter_type,
                                     run_action);
  gtk_widget_class_install_action (widget_class, "play.next-pack", NULL, next_pack_action);
  gtk_widget_class_install_action (widget_class, "play.review", "s", review_action);
  gtk_widget_class_install_action (widget_class, "play.show-level", "s", show_level_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_l, GDK_CONTROL_MASK, "play.review",
                                       "s", "analysis");
}

static void
sw_play_page_init (SwPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_show_only_when_wide (self->level_buttons);
  sw_board_card_attach (self->card, sw_play_stage_get_board (self->stage));
  sw_board_card_set_refuge (self->card, sw_play_panel_get_cards (self->panel));
}
