/* Asks for a level's title and for the pack to save it to, which may be a new one. */
#pragma once

#include "model/library.h"

#include <adwaita.h>

#define SW_TYPE_SAVE_FORM (sw_save_form_get_type ())
G_DECLARE_FINAL_TYPE (SwSaveForm, sw_save_form, SW, SAVE_FORM, AdwBin)

/* `title` and `entry` are what it starts with, and each may be NULL. */
SwSaveForm *sw_save_form_new (SwLibrary *library, const char *title, SwPackEntry *entry);

const char *sw_save_form_get_title (SwSaveForm *self);

/* NULL when a new pack was chosen. */
SwPackEntry *sw_save_form_get_pack (SwSaveForm *self);
const char *sw_save_form_get_new_pack_title (SwSaveForm *self);

void sw_save_form_take_focus (SwSaveForm *self);
