#include "engine/appearance.h"

#include <ctype.h>

void frame_address(const Frame *frame, int player, const char *sentence, Text *text) {
    if (!frame->is_you[player]) {
        text_printf(text, "%s: %s", frame->names[player], sentence);
        return;
    }
    /* The capital goes after any opening sign, as in "¿Pagas?". */
    int signs = (int)(strspn(sentence, "¿¡"));
    text_printf(text, "%.*s%c%s", signs, sentence, toupper((unsigned char)sentence[signs]),
                sentence + signs + 1);
}

void frame_tell_roll(const Frame *frame, int player, int face, Text *text) {
    if (frame->is_you[player])
        say(text, "You roll a %d.", face);
    else
        say(text, "%s rolls a %d.", frame->names[player], face);
}
