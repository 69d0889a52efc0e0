/* The system's errors, in words. */
#pragma once

#include "base/text/text.h"

/* Says what an errno means, in the text's language, and returns false. */
bool refuse_errno(Text *error, int number);
