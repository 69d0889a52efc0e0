/* A review for people to read. */
#pragma once

#include "analysis/review.h"

void review_text_print(const Review *review, const Match *match, Lang lang);
