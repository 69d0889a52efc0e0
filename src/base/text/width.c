#include "base/text/width.h"

#include <wchar.h>

int utf8_character_width(uint32_t character) {
    int width = wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}
