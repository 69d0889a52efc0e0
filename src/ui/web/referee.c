/* The referee, for logs that are dropped on the page or pasted into it. */
#include "judge/referee/referee.h"
#include "games/catalogue.h"
#include "judge/log/other_files.h"
#include "judge/referee/gradebook.h"
#include "ui/web/bridge.h"

static Referee referee;

/* The request is a set-up, with the log's `file` name and whether it is `oversized`. With no game, the log's
 * own is told from its rows. Replies as `recreo check --json` does, and with what the page shows besides. */
EXPORT(check, (const Field *request, const char *log, size_t size)) {
    Verdict verdict = {.kind = VERDICT_UNREADABLE};
    Text *message = TEXT_IN(page_preferences.lang, verdict.message);
    const char *file = field_find_text(request, "file");
    Setup setup = {0};
    if (*field_find_text(request, "oversized"))
        say(message, "It is larger than the limit of %d MiB.", MAX_FILE_BYTES >> 20);
    else if (*field_find_text(request, "game"))
        bridge_read_setup(request, &setup, message);
    referee.lang = page_preferences.lang;
    referee.players_given = *field_find_text(request, "players") != '\0';
    referee.variant = setup.variant;
    if (message->length == 0) referee_check(&referee, file, log, size, &verdict);

    Field *reply = verdict_add_fields(NULL, file, &verdict);
    field_add_text(reply, "title", verdict.kind != VERDICT_UNREADABLE ? verdict.game->title : "");
    field_add_text(reply, "label", verdict_label(verdict.kind, referee.lang));
    field_add_text(reply, "quote", verdict.quote);
    bridge_reply(reply);
}

EXPORT(gradebook, (const Field *verdicts, const char *separator)) {
    char *sheet = gradebook_write(verdicts, *separator);
    bridge_reply_text(sheet);
    free(sheet);
}

/* Replies with the line that each game's program must print, and what its numbers mean. */
EXPORT(log_lines, (void)) {
    Field *reply = field_add(NULL, NULL, FIELD_LIST);
    for (const Game *const *game = games; *game; game++) {
        if (!(*game)->log) continue;
        Field *field = field_add(reply, NULL, FIELD_GROUP);
        field_add_text(field, "id", (*game)->id);
        field_add_text(field, "title", (*game)->title);
        field_add_text(field, "line", tr(page_preferences.lang, (*game)->log->mark));
        field_add_text(field, "legend", tr(page_preferences.lang, (*game)->log->legend));
    }
    bridge_reply(reply);
}

EXPORT(is_clutter, (const char *name)) {
    bridge_reply(field_add_flag(NULL, NULL, other_file_is_clutter(name)));
}

EXPORT(is_gradebook, (const char *text)) {
    bool has_mark = text_starts_with(text, UTF8_MARK);
    bridge_reply(field_add_flag(NULL, NULL, gradebook_recognise(text + (has_mark ? strlen(UTF8_MARK) : 0))));
}

EXPORT(compare_names, (const char *a, const char *b)) {
    bridge_reply(field_add_number(NULL, NULL, word_compare(a, b)));
}
