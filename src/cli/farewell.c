#include "cli/farewell.h"

#include "engine/view/narrate.h"
#include "os/process.h"

static void add_result(Text *text, const Match *match) {
    Report report;
    Frame frame;
    frame_of_match(match, text->lang, &frame);
    frame_speak_to_player(&match->setup, &frame);
    narrate_report(match_game(match), &frame, &report);
    report_add_lines(text, &report);
    narrate_result_to_player(match, &frame, text);
    text_add(text, "\n");
}

void farewell_write(const Session *session, const Autosave *autosave, const char *server, Text *farewell) {
    const Match *match = session_match_to_save(session);
    Text path = text_new(LANG_EN);
    if (autosave->lock.held) process_add_word(&path, autosave->path);
    if (!match) {
        const TableClient *client = session->online->client;
        process_add_word(&path, text_printf(TEXT(LANG_EN, TEXT_LINE), "%s%s", server, client->code));
        if (client->player != NOBODY && client->stopped <= STOP_LEAVING)
            say(farewell, "To come back to the table: recreo join %s\n", path.chars);
    } else if (!match_is_over(match)) {
        if (autosave->lock.held && !autosave->failing)
            say(farewell, "The game is saved. To go on: recreo resume %s\n", path.chars);
    } else if (session->preferences.input != INPUT_LINES) {
        add_result(farewell, match);
        if (autosave->lock.held && autosave->in_saves_folder)
            say(farewell, "To see it again: recreo replay %s\n", path.chars);
    }
    text_free(&path);
}
