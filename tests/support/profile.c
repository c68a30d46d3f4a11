#include "support/profile.h"

#include "support/scratch.h"

#include <string.h>

static void
keep_notice (GPtrArray *notices, const char *text)
{
  g_ptr_array_add (notices, g_strdup (text));
}

static void
start (SwTestProfile *self)
{
  self->services = sw_services_new ();
  self->notices = g_ptr_array_new_with_free_func (g_free);
  g_signal_connect_swapped (self->services, "notice", G_CALLBACK (keep_notice), self->notices);
  self->store = sw_services_get (self->services, SW_TYPE_STORE);
  self->progress = sw_services_get (self->services, SW_TYPE_PROGRESS);
}

static void
quit (SwTestProfile *self)
{
  g_object_run_dispose (G_OBJECT (self->services));
  g_object_unref (self->services);
  g_ptr_array_unref (self->notices);
}

SwTestProfile *
sw_test_profile_new (void)
{
  SwTestProfile *self = g_new (SwTestProfile, 1);

  sw_test_scratch_empty ();
  start (self);
  return self;
}

void
sw_test_profile_free (SwTestProfile *self)
{
  quit (self);
  g_free (self);
}

void
sw_test_profile_restart (SwTestProfile *self)
{
  quit (self);
  start (self);
}

SwLibrary *
sw_test_profile_get_library (SwTestProfile *self)
{
  SwLibrary *library = sw_services_get (self->services, SW_TYPE_LIBRARY);

  while (!sw_library_is_loaded (library))
    g_main_context_iteration (NULL, TRUE);

  return library;
}

static gboolean
holds (gconstpointer notice, gconstpointer text)
{
  return strstr (notice, text) != NULL;
}

void
sw_test_profile_expect_notice (SwTestProfile *self, const char *text)
{
  while (!g_ptr_array_find_with_equal_func (self->notices, text, holds, NULL))
    g_main_context_iteration (NULL, TRUE);
}

SwGame *
sw_test_profile_open (SwTestProfile *self, const SwLevel *level, bool waits)
{
  g_autoptr (SwPlaylist) playlist = sw_playlist_new_for_level (level);
  SwGame *game = sw_game_new (level);

  sw_progress_attach (self->progress, game, playlist);
  while (waits && sw_game_get_par (game).kind == SW_PAR_PENDING)
    g_main_context_iteration (NULL, TRUE);

  return game;
}

void
sw_test_run_script (SwGame *game, const char *script)
{
  for (; *script != '\0'; script++)
    {
      if (*script == 'z')
        sw_game_undo (game, SW_GESTURE_BEGINS);
      else if (*script == 'r')
        sw_game_restart (game);
      else if (*script == 'h')
        sw_game_request_hint (game);
      else
        g_assert_true (sw_outcome_is_step (
            sw_game_move (game, sw_direction_of_move (*script), SW_GESTURE_BEGINS)));

      while (sw_game_is_seeking_hint (game))
        g_main_context_iteration (NULL, TRUE);
    }
}

void
sw_test_profile_play (SwTestProfile *self, const SwLevel *level, const char *script)
{
  g_autoptr (SwGame) game = sw_test_profile_open (self, level, true);

  sw_test_run_script (game, script);
}

void
sw_test_keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

GAsyncResult *
sw_test_await (GAsyncResult **place)
{
  while (*place == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *place;
}

char *
sw_test_dup_saved_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "snakewise", name, NULL);
}

char *
sw_test_read_saved (const char *name)
{
  g_autofree char *path = sw_test_dup_saved_path (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

void
sw_test_write_saved (const char *name, const char *text)
{
  g_autofree char *path = sw_test_dup_saved_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

char *
sw_test_dup_record_name (const char *folder, const SwLevel *level)
{
  const SwFingerprint board = sw_level_fingerprint (level);

  return g_strdup_printf ("%s/%s.json", folder, board.text);
}
