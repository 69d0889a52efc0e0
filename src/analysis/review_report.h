/* A review's results: as a page of text for people, and as fields for `--json`, whose keys are promised. */
#pragma once

#include "analysis/review.h"

void review_report_write(const Review *review, const Match *match, Text *text);
Field *review_report_fields(const Review *review, const Match *match);

/* A size for a page of 80 columns. */
enum { CHART_ROWS = 11, CHART_COLUMNS = 70 };

/* The chart alone. Its lines are at most 11 wider than `columns`, and there are two more than `rows`. */
void review_add_chart(Text *text, const Review *review, int players, int columns, int rows);

const char *mistake_add_cost(Text *text, const Mistake *mistake, const Match *match);
