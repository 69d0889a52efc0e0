/* Windows has no wcwidth. These are the marks that take no column, and the East Asian scripts and emoji that
 * take two. */
#include "base/text/width.h"

int utf8_character_width(uint32_t character) {
    static const struct {
        uint32_t first, last;
        int width;
    } ranges[] = {{0x300, 0x36F, 0},     {0x1100, 0x115F, 2},  {0x200B, 0x200F, 0}, {0x2E80, 0xA4CF, 2},
                  {0xAC00, 0xD7A3, 2},   {0xF900, 0xFAFF, 2},  {0xFE00, 0xFE0F, 0}, {0xFF01, 0xFF60, 2},
                  {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2}};
    for (int i = 0; i < COUNT(ranges) && character >= ranges[i].first; i++)
        if (character <= ranges[i].last) return ranges[i].width;
    return 1;
}
