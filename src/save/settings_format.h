/* What marks a tree of fields as Recreo's settings, in a file or in a browser's storage. What the members
 * mean is in play/menu/settings.h. */
#pragma once

#include "base/data/field.h"
#include "base/text/text.h"

/* With nothing set. The caller frees them. */
Field *settings_new(void);

/* False if the fields are not settings, or if only a newer Recreo may change them. */
bool settings_check(const Field *settings, Text *error);
