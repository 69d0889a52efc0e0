/* Apart from the rest of utf8.h, since Windows has no wcwidth and is built with os/windows/width.c instead.
 */
#include "base/text/utf8.h"

#include <wchar.h>

int utf8_character_width(uint32_t character) {
    int width = wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}
