#include "os/encoding.h"

#include "text/encoding.h"
#include "text/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

/* What cannot be converted becomes '?', since one bad byte in a title must not cost the whole file. */
static bool convert(Bytes *bytes, const char *encoding, size_t unit, Text *error) {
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

bool encoding_from_code_page(Bytes *bytes, const char *code_page, Text *error) {
    return convert(bytes, code_page, 1, error);
}

bool encoding_to_utf8(Bytes *bytes, Encoding encoding, Text *error) {
    size_t unit = encoding == ENCODING_WINDOWS_1252 ? 1 : 2;
    if (encoding != ENCODING_UTF8 && !convert(bytes, encoding_names[encoding], unit, error)) return false;
    if (strncmp(bytes->data, UTF8_MARK, strlen(UTF8_MARK)) == 0) {
        bytes->size -= strlen(UTF8_MARK);
        memmove(bytes->data, bytes->data + strlen(UTF8_MARK), bytes->size + 1);
    }
    return true;
}
