#include "base/input/key.h"

#include "base/text/utf8.h"

Key key_as_command(Key key) {
    /* What the keys from A to Z type on a Russian keyboard. */
    const char *russian = "фисвуапршолдьтщзйкыегмцчня";
    enum { RUSSIAN_A = 0x410, RUSSIAN_YA = 0x42F, TO_LOWER_CASE = 32 };
    if ((key >= 'A' && key <= 'Z') || (key >= RUSSIAN_A && key <= RUSSIAN_YA)) key += TO_LOWER_CASE;
    for (Key letter = 'a'; *russian; letter++)
        if ((Key)utf8_next(&russian) == key) return letter;
    return key;
}
