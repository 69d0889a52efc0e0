#include "os/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

/* What cannot be converted becomes '?', since one bad byte in a title must not cost the whole file. */
bool system_convert(Bytes *bytes, const char *encoding, size_t unit, Text *error) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return refuse(error, "This system cannot read %s text.", encoding);
    size_t left = bytes->size, room = 3 * bytes->size / unit;
    char *in = bytes->data, *converted = allocate(room + 1, 1), *out = converted;
    while (left >= unit && iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno == EILSEQ) {
        in += unit;
        left -= unit;
        *out++ = '?';
        room--;
    }
    iconv_close(converter);
    free(bytes->data);
    *bytes = (Bytes){converted, (size_t)(out - converted)};
    return true;
}
