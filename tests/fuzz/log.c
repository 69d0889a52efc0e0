/* Any bytes, as a log of every game. */
#include "base/text/utf8.h"
#include "games/catalogue.h"
#include "judge/referee/referee.h"
#include "os/encoding.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool is_sound(const Verdict *verdict) {
    for (const char *cursor = verdict->message; *cursor;)
        if (utf8_is_control(utf8_next(&cursor))) return false;
    return verdict->message[0] && utf8_is_valid(verdict->message) &&
           (verdict->line > 0) == (verdict->kind == VERDICT_ILLEGAL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Referee referee; /* kept, since preparing its books would take most of the time */
    Bytes bytes = {memcpy(allocate(size + 1, 1), data, size), size};
    if (!encoding_to_utf8(&bytes, encoding_of_log(bytes.data, size), TEXT(LANG_EN, TEXT_LINE))) abort();
    referee.lang = (Lang)(size % LANG_COUNT);
    referee.has_commands = size % 3 != 0;
    /* The list's last entry is no game, which has the referee tell it from the rows. */
    for (int i = 0; i <= games_count(); i++) {
        Verdict verdict;
        referee.variant = games[i] ? variant_default(games[i]) : (Variant){0};
        referee_check(&referee, "log.txt", bytes.data, bytes.size, &verdict);
        if (!is_sound(&verdict)) abort();
    }
    free(bytes.data);
    return 0;
}
