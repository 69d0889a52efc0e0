/* What encoding.c needs from each system. */
#pragma once

#include "os/encoding.h"

/* To UTF-8, from an encoding whose characters are made of units of so many bytes. */
bool system_convert(Bytes *bytes, const char *encoding, size_t unit, Text *error);
