/* A whole log's verdict in words. trial_message.h explains one game or its wrong row. This adds what only the
 * whole log shows: line numbers, how many games there were, and the other readings of the rules. */
#pragma once

#include "judge/referee/series.h"
#include "judge/referee/verdict.h"

/* With `has_commands`, a rule is named by its flag, and otherwise as the menus name it. */
void series_tell(const Reading *reading, const Series *series, const Trial *trial, const Verdict *verdict,
                 bool has_commands, Text *text);

/* A row as the log has it, fit to show. */
void series_quote_line(const Log *log, int index, Text *text);
