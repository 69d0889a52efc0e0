#include "os/windows/win32.h"

#include "os/encoding.h"

static wchar_t *read_utf16(const Bytes *bytes, bool big_end_first, int *count) {
    const unsigned char *at = (const unsigned char *)bytes->data;
    *count = (int)(bytes->size / 2);
    wchar_t *wide = allocate((size_t)*count, sizeof *wide);
    for (int i = 0; i < *count; i++, at += 2)
        wide[i] = (wchar_t)(at[!big_end_first] << 8 | at[big_end_first]);
    return wide;
}

/* A code page's name ends with its number. */
bool system_convert(Bytes *bytes, const char *encoding, size_t unit, Text *error) {
    (void)error;
    int count = 0;
    wchar_t *wide = unit == 2
                        ? read_utf16(bytes, strcmp(encoding, encoding_names[ENCODING_UTF16_BE]) == 0, &count)
                        : win32_widen((UINT)strtoul(strpbrk(encoding, "0123456789"), NULL, 10), bytes->data,
                                      (int)bytes->size, &count);
    free(bytes->data);
    bytes->data = win32_narrow(wide, count, &bytes->size);
    free(wide);
    return true;
}
