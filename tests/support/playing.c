#include "support/playing.h"

#include "support/games.h"

Session session;
const Match *const match = &session.match;
Millis now;

void begin_setup(Setup setup, Speed speed) {
    session_end(&session);
    match_start(&session.match, &setup);
    session_begin(&session, (Preferences){LANG_EN, speed, INPUT_KEYS}, now);
}

void begin(const char *game, const char *rules, Seat second, Speed speed) {
    Setup setup = setup_of(game, rules, 3);
    setup.seats[1] = second;
    begin_setup(setup, speed);
}

Effects press(Key key) {
    return session_command(&session, command_for_key(&session, key), now);
}

Effects pass(Millis time) {
    return session_tick(&session, now += time);
}

void settle(void) {
    for (Effects effects = pass(0); effects.wait != FOREVER && !session_allows(&session, DO_ACT);)
        effects = pass(effects.wait);
}

const Panel *panel_of(const Session *shown) {
    static Panel built;
    Frame frame;
    panel_build(shown, &frame, &built);
    return &built;
}

const Panel *panel(void) {
    return panel_of(&session);
}
