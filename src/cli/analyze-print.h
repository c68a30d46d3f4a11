/* What `analyze` prints about a finished analysis. Main thread only. */
#pragma once

#include "solver/analysis/grades.h"

void sw_cli_print_analysis_table (const SwAnalysis *analysis, const SwSummary *summary);
void sw_cli_print_analysis_json (const SwAnalysis *analysis, const SwSummary *summary);
