/* One run of the game's services, for tests of what is saved. The test program has to have called
 * sw_test_scratch_open(). Names are those of the store. */
#pragma once

#include "model/library.h"
#include "model/progress.h"
#include "model/store.h"

typedef struct
{
  SwServices *services;
  SwStore *store;
  SwProgress *progress;
  GPtrArray *notices;
} SwTestProfile;

/* With nothing saved. */
SwTestProfile *sw_test_profile_new (void);

/* Quits as the game does. */
void sw_test_profile_free (SwTestProfile *self);
void sw_test_profile_restart (SwTestProfile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTestProfile, sw_test_profile_free)

SwLibrary *sw_test_profile_get_library (SwTestProfile *self);

/* Waits for a notice that holds `text`. */
void sw_test_profile_expect_notice (SwTestProfile *self, const char *text);

/* A recorded game that knows its par, unless `waits` is false. */
SwGame *sw_test_profile_open (SwTestProfile *self, const SwLevel *level, bool waits);

/* Opens the level, runs the script and leaves. */
void sw_test_profile_play (SwTestProfile *self, const SwLevel *level, const char *script);

/* Moves, with 'z' for undo, 'r' for Restart and 'h' for a hint. */
void sw_test_run_script (SwGame *game, const char *script);

/* For a GAsyncReadyCallback's data: pass sw_test_keep_result and the address of a NULL result. */
void sw_test_keep_result (GObject *source, GAsyncResult *result, gpointer place);
GAsyncResult *sw_test_await (GAsyncResult **place);

char *sw_test_dup_saved_path (const char *name);

/* NULL when the file is not there. */
char *sw_test_read_saved (const char *name);
void sw_test_write_saved (const char *name, const char *text);

/* "`folder`/FINGERPRINT.json". */
char *sw_test_dup_record_name (const char *folder, const SwLevel *level);
