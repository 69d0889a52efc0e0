/* The referee, for logs dropped on the page. */
#include "referee/referee.h"
#include "games/catalogue.h"
#include "ui/web/bridge.h"

static Referee referee;

/* The request is a set-up, with the log's `file` name and whether it is `oversized`. With no game, the log's
 * own is guessed. Replies as `recreo check --json` does, with the game's title and the verdict in words. */
EXPORT(check, (const Field *request, const char *log, size_t size)) {
    Verdict verdict = {.kind = VERDICT_UNREADABLE};
    Text *message = TEXT_IN(page_preferences.lang, verdict.message);
    Setup setup = {0};
    referee.lang = page_preferences.lang;
    referee.players_given = *field_find_text(request, "players") != '\0';
    if (*field_find_text(request, "oversized")) {
        say(message, "It is larger than the limit of %d MiB.", MAX_FILE_BYTES >> 20);
    } else if (*field_find_text(request, "game")) {
        bridge_read_setup(request, &setup, message);
    } else {
        const Game *game = referee_guess_game(&referee, log, size);
        setup_start(&setup, game ? game : games[0], 0);
    }
    referee.variant = setup.variant;
    if (message->length == 0) referee_check(&referee, log, size, &verdict);

    Field *reply = verdict_add_fields(NULL, field_find_text(request, "file"), &verdict);
    field_add_text(reply, "title",
                   setup.variant.game && verdict.kind != VERDICT_UNREADABLE ? setup.variant.game->title : "");
    field_add_text(reply, "label", verdict_label(verdict.kind, referee.lang));
    bridge_reply(reply);
}
