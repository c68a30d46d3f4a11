/* The board of a puzzle being played, with its message and pad. It shows a game and
 * turns the pointer into moves; its buttons activate the "play" actions of the page around it. */
#pragma once

#include "model/game.h"
#include "model/playlist.h"

#include <adwaita.h>

#define SW_TYPE_PLAY_STAGE (sw_play_stage_get_type ())
G_DECLARE_FINAL_TYPE (SwPlayStage, sw_play_stage, SW, PLAY_STAGE, AdwBin)

GtkWidget *sw_play_stage_get_board (SwPlayStage *self);
void sw_play_stage_bind_settings (SwPlayStage *self, GSettings *settings);
void sw_play_stage_set_game (SwPlayStage *self, SwGame *game, SwPlaylist *playlist);

/* Call before acting on any input that is not the pointer's (widgets/steering.h). */
void sw_play_stage_finish_walk (SwPlayStage *self);

/* Moves a cursor over the board, from the head on, and tells what is on its cell. */
void sw_play_stage_explore (SwPlayStage *self, SwDirection direction);
