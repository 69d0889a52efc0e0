/* A review, for people and for programs. */
#pragma once

#include "analysis/review.h"

void review_report_write(const Review *review, const Match *match, Text *text);
Field *review_report_fields(const Review *review, const Match *match);
