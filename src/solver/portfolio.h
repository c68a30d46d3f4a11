/* Shares the work on a question between the prover and the scouts. */
#pragma once

#include "solver/question.h"

/* Runs until the question is answered or its meter is spent. */
void sw_portfolio_run (SwQuestion *question);
