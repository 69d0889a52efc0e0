#include "play/session/early_end.h"

#include "engine/view/names.h"

static int find_resigner(const Session *session) {
    const Match *match = &session->match;
    unsigned people = session->people & ~match->resigned;
    if (next_step_is_for(match, people)) return match_next_step(match).player;
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (people == BIT(player)) return player;
    return NOBODY;
}

int early_end_action(const Session *session, Verb verb) {
    int resigner = find_resigner(session);
    int action = NO_ACTION;
    if (verb == DO_END && session->people && session->ui.is_decided) action = ACTION_END_DECIDED;
    if (verb == DO_RESIGN && resigner != NOBODY) action = action_of_resigning(resigner);
    return action != NO_ACTION && match_allows(&session->match, action) ? action : NO_ACTION;
}

bool early_end_confirm(Session *session) {
    UiState *ui = &session->ui;
    bool is_meant = ui->resigning || session->preferences.input == INPUT_LINES;
    ui->paused = ui->resigning = !is_meant;
    ui->resign_debounce = is_meant ? 0 : DEBOUNCE_MS;
    return is_meant;
}

const char *early_end_add_question(Text *text, const Session *session) {
    const Setup *setup = &session->match.setup;
    int resigner = find_resigner(session);
    if (resigner == NOBODY || count_bits(session->people) == 1)
        return say(text, "If you resign, you lose this game. Are you sure?\n");
    return say(text, "%s: if you resign, you lose this game. Are you sure?\n",
               name_add_short(TEXT(text->lang, TEXT_LINE), setup, resigner));
}

static void say_decided(Text *text, const Session *session) {
    static const char *const ways[] = {[INPUT_KEYS] = N_("Press F to end the game now, or play on."),
                                       [INPUT_LINES] = N_("Type finish to end the game now, or play on."),
                                       [INPUT_TOUCH] = N_("You can end the game now, or play on.")};
    const Setup *setup = &session->match.setup;
    int winner = match_winner(&session->match);
    if (winner == NOBODY)
        say(text, "This game can only end in a draw.");
    else if (name_is_you(setup, winner))
        say(text, "Nobody can catch you now.");
    else
        say(text, "Nobody can catch %s now.", name_add_short(TEXT(text->lang, TEXT_LINE), setup, winner));
    text_add(text_then(text, " "), tr(text->lang, ways[session->preferences.input]));
}

/* A notice lasts until the next move, so this one waits for a person's turn. */
void early_end_announce(Session *session) {
    UiState *ui = &session->ui;
    ui->is_decided = !session->replay && match_is_decided(&session->match);
    if (!ui->is_decided) ui->told_decided = false;
    if (!ui->is_decided || ui->told_decided || ui->notice[0] || !session_is_asking(session)) return;
    say_decided(TEXT_IN(session->preferences.lang, ui->notice), session);
    ui->told_decided = session->due.redraw = true;
}
