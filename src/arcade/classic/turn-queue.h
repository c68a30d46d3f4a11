/* The turns that a player has asked for and the snake has not made yet. Two quick presses are two
 * turns on two steps, and no more than two ever wait. A plain value: all zeros is empty. */
#pragma once

#include "arcade/classic/rules.h"

#define SW_MAX_WAITING_TURNS 2

typedef struct
{
  SwDirection turns[SW_MAX_WAITING_TURNS];
  int n_turns;
} SwTurnQueue;

/* A key that would not turn the snake, after the turns that already wait, is dropped. */
void sw_turn_queue_press (SwTurnQueue *queue, const SwClassicState *state, SwDirection key);

/* The move for the next step: the oldest turn, or straight on. */
SwDirection sw_turn_queue_take (SwTurnQueue *queue, const SwClassicState *state);
