#include "os/encoding.h"

#include "base/text/utf8.h"

bool encoding_to_utf8(Bytes *bytes, Encoding encoding, Text *error) {
    size_t unit = encoding == ENCODING_WINDOWS_1252 ? 1 : 2;
    if (encoding != ENCODING_UTF8 && !system_convert(bytes, encoding_names[encoding], unit, error))
        return false;
    if (text_starts_with(bytes->data, UTF8_MARK)) {
        bytes->size -= strlen(UTF8_MARK);
        memmove(bytes->data, bytes->data + strlen(UTF8_MARK), bytes->size + 1);
    }
    return true;
}

bool encoding_decode(Bytes *bytes, Text *error) {
    return encoding_to_utf8(bytes, encoding_of_save(bytes->data, bytes->size), error);
}
