#include "play/session/controls.h"

#include "base/text/words.h"

typedef struct {
    Phase phases;
    const char *key, *label, *meaning; /* to translate */
    Key keys[4];
    /* What is typed in a dialogue: English, Spanish, then any others. NULL if it has no use there. */
    const char *const *words;
} Control;

/* clang-format off */
static const Control controls[VERB_COUNT] = {
    [DO_ACT] = {PHASE_PLAY, "L", N_("Roll"), N_("Roll the die (Enter does too)"),
                {'l', ' ', PRESS_ENTER}, WORDS("l", "l", "")},
    [DO_FORWARD] = {PHASE_REPLAY, "→", N_("Next"), N_("One move forward"),
                {PRESS_RIGHT, 'l', 'n', PRESS_ENTER},
                WORDS("next", "siguiente", "", "n", "l", "forward", "right", "derecha")},
    [DO_BACK] = {PHASE_REPLAY, "←", N_("Previous"), N_("One move back"),
                {PRESS_LEFT, 'u', PRESS_ERASE}, WORDS("back", "atrás", "u", "undo", "anterior", "left", "izquierda")},
    [DO_FIRST] = {PHASE_REPLAY, "↑", N_("First"), N_("Go to the start"),
                {PRESS_UP, PRESS_HOME}, WORDS("start", "inicio", "first", "home")},
    [DO_LAST] = {PHASE_REPLAY, "↓", N_("Last"), N_("Go to the end"),
                {PRESS_DOWN, PRESS_END}, WORDS("end", "final", "last", "fin")},
    [DO_AUTOPLAY] = {PHASE_REPLAY, "A", N_("Auto"), N_("Play on by itself, or stop"),
                {'a', ' '}, WORDS("auto", "auto", "a")},
    [DO_MISTAKE] = {PHASE_REPLAY | PHASE_REVIEW, "X", N_("Next mistake"), N_("Show the review's next mistake"),
                {'x'}, WORDS("mistake", "error", "x")},
    [DO_AGAIN] = {PHASE_RESULT, N_("Y"), N_("Play again"), NULL,
                {'y', 's'}, NULL},
    [DO_REPLAY] = {PHASE_RESULT, "V", N_("Replay"), NULL,
                {'v'}, NULL},
    [DO_REVIEW] = {PHASE_RESULT | PHASE_REPLAY | PHASE_REVIEW, "E", N_("Review"), N_("See the chances, the luck and the mistakes"),
                {'e'}, WORDS("review", "análisis", "e")},
    [DO_RESULT] = {PHASE_REPLAY | PHASE_REVIEW, "R", N_("Result"), N_("Go back to the result"),
                {'r'}, NULL},
    [DO_MENU] = {PHASE_RESULT | PHASE_REPLAY | PHASE_REVIEW | PHASE_LOBBY, "M", N_("Menu"), N_("Leave for the first screen"),
                {'m'}, NULL},
    [DO_UNDO] = {PHASE_PLAY | PHASE_RESULT, "U", N_("Undo"), N_("Take back your last move"),
                {'u'}, WORDS("undo", "deshacer", "u")},
    [DO_REDO] = {PHASE_PLAY, "R", N_("Redo"), N_("Make that move again"),
                {'r'}, WORDS("redo", "rehacer", "r")},
    [DO_HAND_OVER] = {PHASE_PLAY | PHASE_LOBBY, "C", N_("Computer plays"), N_("Let the computer play for someone who is away"),
                {'c'}, WORDS("computer", "máquina", "c")},
    [DO_SIT] = {PHASE_PLAY | PHASE_LOBBY, "T", N_("Take a seat"), N_("Take a free seat, or your own back"),
                {'t'}, WORDS("sit", "sentarse", "t")},
    [DO_RESIGN] = {PHASE_PLAY, "X", N_("Resign"), N_("Resign the game"),
                {'x'}, WORDS("resign", "rendirse")},
    [DO_END] = {PHASE_PLAY, "F", N_("End game"), N_("End a game that is decided"),
                {'f'}, WORDS("finish", "terminar", "end", "fin")},
    [DO_HINT] = {PHASE_PLAY, "H", N_("Hint"), N_("Get a hint"),
                {'h'}, WORDS("h", "h", "hint", "pista")},
    [DO_ODDS] = {PHASE_PLAY | PHASE_RESULT | PHASE_REPLAY, "O", N_("Odds"), N_("Show or hide the winning chances"),
                {'o'}, WORDS("o", "o", "odds", "pronóstico")},
    [DO_PAUSE] = {PHASE_PLAY | PHASE_REPLAY, "P", N_("Pause"), N_("Pause, or leave (Esc does too)"),
                {'p'}, WORDS("p", "p", "pause", "pausa")},
    [DO_FASTER] = {PHASE_PLAY | PHASE_REPLAY, "+", N_("Faster"), N_("Speed the animation up"),
                {'+', '='}, NULL},
    [DO_SLOWER] = {PHASE_PLAY | PHASE_REPLAY, "-", N_("Slower"), N_("Slow the animation down"),
                {'-'}, NULL},
    [DO_MUTE] = {EVERY_PHASE, "Z", N_("Mute"), N_("Turn the sound off or on"),
                {'z'}, NULL},
    [DO_HELP] = {EVERY_PHASE, "?", N_("Help"), N_("Show the rules and these keys"),
                {'?'}, WORDS("?", "?", "help", "ayuda")},
    [DO_QUIT] = {EVERY_PHASE, "Q", N_("Quit"), N_("Close Recreo"),
                {'q'}, WORDS("q", "q", "quit", "salir")},
};
/* clang-format on */

static bool suits(Verb verb, Phase phase) {
    return (controls[verb].phases & phase) != 0;
}

static Step step_on_offer(const Session *session) {
    const Match *match = &session->match;
    return session_is_asking(session) ? match_next_step(match) : match_opening_step(match);
}

static const Choice *choice_on_offer(const Session *session, int action) {
    return step_choice(match_game(&session->match), step_on_offer(session), action);
}

/* How many choices have a button. Those with which a move begins keep theirs while a move is shown, so that
 * the buttons do not come and go. A choice inside a move has one only while it is being asked. */
static int open_choices(const Session *session) {
    if (session_phase(session) != PHASE_PLAY) return 0;
    Step step = step_on_offer(session);
    return step.kind == STEP_CHOICE ? step.outcomes : 0;
}

static bool is_among(Key key, const Key keys[], int count) {
    for (int i = 0; i < count && keys[i]; i++)
        if (keys[i] == key) return true;
    return false;
}

/* A die that is on offer is also taken by its own number. */
static int digit_of(const Session *session, int action) {
    if (!session_is_asking(session)) return 0;
    int face = book_face_taken(&session->match.book, &session->match.state, action);
    return face > 0 ? '0' + face : 0;
}

/* Arrows move along the list of mistakes, Enter picks one, and Esc closes the review. */
static Verb verb_in_review(Key key) {
    if (key == PRESS_UP || key == PRESS_LEFT) return DO_BACK;
    if (key == PRESS_DOWN || key == PRESS_RIGHT) return DO_FORWARD;
    if (key == PRESS_ENTER || key == ' ') return DO_MISTAKE;
    return key == PRESS_ESCAPE ? DO_REVIEW : DO_NOTHING;
}

Command command_for_key(const Session *session, Key key) {
    key = key_as_command(key);
    if (session_phase(session) == PHASE_REVIEW && verb_in_review(key) != DO_NOTHING)
        return (Command){verb_in_review(key), NO_ACTION};
    if (key == PRESS_ESCAPE || (session->ui.paused && key == 'p')) return (Command){DO_PAUSE, NO_ACTION};
    for (int action = 0; action < open_choices(session); action++) {
        const Choice *choice = choice_on_offer(session, action);
        if (is_among(key, choice->keys, COUNT(choice->keys)) || (key && key == digit_of(session, action)))
            return (Command){DO_ACT, action};
    }

    if (session->ui.paused && key == 'm') return (Command){DO_MENU, NO_ACTION};
    for (Verb verb = DO_ACT; verb < VERB_COUNT; verb++)
        if (suits(verb, session_phase(session)) && is_among(key, controls[verb].keys, COUNT(controls->keys)))
            return (Command){verb, NO_ACTION};
    return (Command){DO_NOTHING, NO_ACTION};
}

bool command_may_repeat(Command command) {
    return command.verb == DO_FORWARD || command.verb == DO_BACK;
}

Command command_for_line(const Session *session, const char *line) {
    int choice_count = open_choices(session);
    for (int action = 0; action < choice_count; action++) {
        const char digit[] = {(char)digit_of(session, action), '\0'};
        if (word_find(line, choice_on_offer(session, action)->words) >= 0 || (*digit && word_is(line, digit)))
            return (Command){DO_ACT, action};
    }

    for (Verb verb = DO_ACT; verb < VERB_COUNT; verb++) {
        if (verb == DO_ACT && choice_count > 0) continue;
        if (!suits(verb, session_phase(session)) || !controls[verb].words) continue;
        if (word_find(line, controls[verb].words) >= 0) return (Command){verb, NO_ACTION};
    }
    return (Command){DO_NOTHING, NO_ACTION};
}

static bool is_offered(const Session *session, Verb verb) {
    return verb == DO_MUTE ? session->preferences.graphical : session->mode->offers(session, verb);
}

static bool has_button(const Session *session, Verb verb) {
    if ((verb == DO_MENU || verb == DO_PAUSE) && session->ui.paused) return true;
    if (!suits(verb, session_phase(session)) || (verb == DO_RESIGN && !session->ui.paused)) return false;
    if (verb == DO_ACT && open_choices(session) > 0) return false;
    return is_offered(session, verb);
}

static bool is_at_table(const Session *session) {
    return session->mode == &online_game_mode && !session->online->client->stopped;
}

static const char *label_of(const Session *session, Verb verb) {
    bool reviewing = session_phase(session) == PHASE_REVIEW;
    if (verb == DO_PAUSE && session->ui.paused) return N_("Go on");
    if (verb == DO_PAUSE && is_at_table(session)) return N_("Table");
    if (verb == DO_MENU && is_at_table(session) && !match_is_over(&session->match))
        return N_("Leave the table");
    if (verb == DO_RESIGN && session->ui.resigning) return N_("Yes, resign");
    if (verb == DO_SIT && session->people) return N_("I am back");
    if (verb == DO_QUIT && session->ui.paused) return N_("Close Recreo");
    if (verb == DO_AUTOPLAY && session->replay->view == REPLAY_AUTOPLAYING) return N_("Stop");
    if (verb == DO_MISTAKE && (reviewing || !session->replay->at_mistake)) return N_("Show the mistake");
    if (verb == DO_REVIEW && reviewing) return N_("Board");
    if (verb == DO_MUTE && session->preferences.muted) return N_("Sound");
    return controls[verb].label;
}

int controls_list(const Session *session, Button buttons[MAX_BUTTONS]) {
    Lang lang = session->preferences.lang;
    int count = 0;
    int choice_count = session->people ? open_choices(session) : 0;
    for (int action = 0; action < choice_count; action++)
        buttons[count++] = (Button){.command = {DO_ACT, action},
                                    .key = tr(lang, choice_on_offer(session, action)->key),
                                    .label = tr(lang, choice_on_offer(session, action)->label),
                                    .symbol = choice_on_offer(session, action)->symbol,
                                    .enabled = session_allows(session, DO_ACT)};
    for (Verb verb = DO_ACT; verb < VERB_COUNT; verb++)
        if (has_button(session, verb))
            buttons[count++] = (Button){.command = {verb, NO_ACTION},
                                        .key = tr(lang, controls[verb].key),
                                        .label = tr(lang, label_of(session, verb)),
                                        .enabled = session_allows(session, verb)};
    return count;
}

static void add_key(KeyList *list, const Preferences *preferences, const char *key, const char *const *words,
                    const char *meaning) {
    bool typed = preferences->input == INPUT_LINES;
    if (typed && !words) return;
    assert(list->count < COUNT(list->keys));
    KeyHelp *added = &list->keys[list->count++];
    added->key = typed ? words[preferences->lang] : tr(preferences->lang, key);
    text_add(TEXT_IN(preferences->lang, added->meaning), meaning);
}

static const char *add_meaning(Text *text, const Game *game, const Choice *choice) {
    if (!choice->symbol) return text_add(text, tr(text->lang, choice->label));
    return text_printf(text, "%s %s", tr(text->lang, game->story->choosing), choice->symbol);
}

static const char *meaning_of(const Session *session, Verb verb) {
    const Preferences *preferences = &session->preferences;
    if (verb == DO_PAUSE && is_at_table(session)) return N_("See the table's link, and who is here");
    if (verb == DO_QUIT && preferences->quit_goes_home) return N_("Leave for the first screen");
    if (verb == DO_PAUSE && preferences->input == INPUT_LINES) return N_("Pause the game");
    return controls[verb].meaning;
}

void controls_explain_pause(const Session *session, KeyList *list) {
    const Preferences *preferences = &session->preferences;
    Lang lang = preferences->lang;
    list->count = 0;
    add_key(list, preferences, "Esc", NULL, tr(lang, "Go on"));
    if (has_button(session, DO_RESIGN))
        add_key(list, preferences, controls[DO_RESIGN].key, NULL, tr(lang, label_of(session, DO_RESIGN)));
    add_key(list, preferences, controls[DO_MENU].key, NULL,
            is_at_table(session) ? tr(lang, "Leave the table") : tr(lang, "Leave for the first screen"));
    if (!preferences->quit_goes_home)
        add_key(list, preferences, controls[DO_QUIT].key, NULL, tr(lang, controls[DO_QUIT].meaning));
}

/* Away from a table, the help also lists keys that this game does not offer, such as Undo between computers.
 */
static bool is_in_help(const Session *session, Verb verb) {
    if (verb == DO_ACT && match_opening_step(&session->match).kind != STEP_DIE) return false;
    bool is_special = verb == DO_MISTAKE || verb == DO_RESULT || verb == DO_MUTE || verb == DO_HAND_OVER ||
                      verb == DO_SIT || verb == DO_END;
    return is_offered(session, verb) || (!session->online && !is_special);
}

void controls_explain(const Session *session, KeyList *list) {
    static const char *const board_words[] = {"b", "b", NULL};
    const Game *game = match_game(&session->match);
    const Preferences *preferences = &session->preferences;
    Lang lang = preferences->lang;
    Phase phase = session->replay ? PHASE_REPLAY : PHASE_PLAY;
    list->count = 0;
    for (int i = 0; i < game->choice_count && phase == PHASE_PLAY; i++)
        if (variant_choices(&session->match.setup.variant) & BIT(i))
            add_key(list, preferences, game->choices[i].key, game->choices[i].words,
                    add_meaning(TEXT(lang, TEXT_LINE), game, &game->choices[i]));

    for (Verb verb = DO_ACT; verb < VERB_COUNT; verb++)
        if (suits(verb, phase) && is_in_help(session, verb))
            add_key(list, preferences, controls[verb].key, controls[verb].words,
                    tr(lang, meaning_of(session, verb)));
    if (preferences->input == INPUT_LINES)
        add_key(list, preferences, NULL, board_words, tr(lang, "Show the board"));
}
