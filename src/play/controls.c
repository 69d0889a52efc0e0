#include "play/controls.h"

#include "text/words.h"

typedef enum { IN_PLAY = 1, AT_END = 2, IN_REPLAY = 4, ALWAYS = 7 } Occasion;

typedef struct {
    Occasion occasions;
    const char *key, *label, *meaning; /* to translate */
    Key keys[4];
    const char *const
        *words; /* English, then Spanish, then any others; NULL if a dialogue has no use for it */
} Control;

static const Control controls[VERB_COUNT] = {
    [DO_ACT] = {IN_PLAY,
                "L",
                N_("Roll"),
                N_("Roll the die (Enter does too)"),
                {'l', ' ', PRESS_ENTER},
                WORDS("l", "l", "")},
    [DO_FORWARD] = {IN_REPLAY,
                    "→",
                    N_("Next"),
                    N_("One move forward"),
                    {PRESS_RIGHT, 'l', 'n', PRESS_ENTER},
                    WORDS("next", "siguiente", "", "n", "l", "forward", "right", "derecha")},
    [DO_BACK] = {IN_REPLAY,
                 "←",
                 N_("Previous"),
                 N_("One move back"),
                 {PRESS_LEFT, 'u', PRESS_ERASE},
                 WORDS("back", "atrás", "u", "undo", "anterior", "left", "izquierda")},
    [DO_FIRST] = {IN_REPLAY,
                  "↑",
                  N_("First"),
                  N_("Go to the start"),
                  {PRESS_UP, PRESS_HOME},
                  WORDS("start", "inicio", "first", "home")},
    [DO_LAST] = {IN_REPLAY,
                 "↓",
                 N_("Last"),
                 N_("Go to the end"),
                 {PRESS_DOWN, PRESS_END},
                 WORDS("end", "final", "last", "fin")},
    [DO_AUTOPLAY] = {IN_REPLAY,
                     "A",
                     N_("Auto"),
                     N_("Play on by itself, or stop"),
                     {'a', ' '},
                     WORDS("auto", "auto", "a")},
    [DO_AGAIN] = {AT_END, N_("Y"), N_("Play again"), NULL, {'y', 's'}, NULL},
    [DO_MENU] = {AT_END, "M", N_("Menu"), NULL, {'m'}, NULL},
    [DO_UNDO] = {IN_PLAY | AT_END,
                 "U",
                 N_("Undo"),
                 N_("Take back your last move"),
                 {'u'},
                 WORDS("undo", "deshacer", "u")},
    [DO_REDO] = {IN_PLAY, "R", N_("Redo"), N_("Make that move again"), {'r'}, WORDS("redo", "rehacer", "r")},
    [DO_HINT] = {IN_PLAY, "H", N_("Hint"), N_("Get a hint"), {'h'}, WORDS("h", "h", "hint", "pista")},
    [DO_ODDS] = {IN_PLAY | IN_REPLAY,
                 "O",
                 N_("Odds"),
                 N_("Show or hide the winning chances"),
                 {'o'},
                 WORDS("o", "o", "odds", "pronóstico")},
    [DO_PAUSE] = {IN_PLAY | IN_REPLAY,
                  "P",
                  N_("Pause"),
                  N_("Pause the game"),
                  {'p'},
                  WORDS("p", "p", "pause", "pausa")},
    [DO_FASTER] = {IN_PLAY | IN_REPLAY, "+", N_("Faster"), N_("Speed the animation up"), {'+', '='}, NULL},
    [DO_SLOWER] = {IN_PLAY | IN_REPLAY, "-", N_("Slower"), N_("Slow the animation down"), {'-'}, NULL},
    [DO_HELP] = {ALWAYS,
                 "?",
                 N_("Help"),
                 N_("Show the rules and these keys"),
                 {'?'},
                 WORDS("?", "?", "help", "ayuda")},
    [DO_QUIT] = {ALWAYS, "Q", N_("Quit"), N_("Leave the game"), {'q'}, WORDS("q", "q", "quit", "salir")},
};

static Occasion occasion_of(const Session *session) {
    if (session->replaying) return IN_REPLAY;
    return session_allows(session, DO_AGAIN) ? AT_END : IN_PLAY;
}

/* The choices that are open, or that the move being shown came from. */
static int open_choices(const Session *session) {
    const Game *game = match_game(&session->match);
    if (occasion_of(session) != IN_PLAY) return 0;
    if (!game->rolls_dice) return game->choice_count;
    Step step = match_next_step(&session->match);
    return step.kind == STEP_CHOICE && (step.opens_move || session_is_asking(session)) ? step.outcomes : 0;
}

static bool is_among(Key key, const Key keys[], int count) {
    for (int i = 0; i < count && keys[i]; i++)
        if (keys[i] == key) return true;
    return false;
}

Command command_for_key(const Session *session, Key key) {
    const Choice *choices = match_game(&session->match)->choices;
    if (key >= 'A' && key <= 'Z') key += 'a' - 'A';
    for (int action = 0; action < open_choices(session); action++)
        if (is_among(key, choices[action].keys, COUNT(choices->keys))) return (Command){DO_ACT, action};

    if (session->paused && key == 'm') return (Command){DO_MENU, NO_ACTION};
    for (Verb verb = DO_ACT; verb < VERB_COUNT; verb++)
        if ((controls[verb].occasions & occasion_of(session)) &&
            is_among(key, controls[verb].keys, COUNT(controls->keys)))
            return (Command){verb, NO_ACTION};
    return (Command){DO_NOTHING, NO_ACTION};
}

Command command_for_line(const Session *session, const char *line) {
    const Choice *choices = match_game(&session->match)->choices;
    for (int action = 0; action < open_choices(session); action++)
        if (word_find(line, choices[action].words) >= 0) return (Command){DO_ACT, action};
    for (Verb verb = open_choices(session) ? DO_ACT + 1 : DO_ACT; verb < VERB_COUNT; verb++)
        if ((controls[verb].occasions & occasion_of(session)) && controls[verb].words &&
            word_find(line, controls[verb].words) >= 0)
            return (Command){verb, NO_ACTION};
    return (Command){DO_NOTHING, NO_ACTION};
}

static bool belongs(const Session *session, Verb verb) {
    if (verb == DO_MENU && session->paused) return !session->replaying;
    if (!(controls[verb].occasions & occasion_of(session))) return false;
    if (verb == DO_ACT && open_choices(session) > 0) return false;
    bool for_people = verb == DO_ACT || verb == DO_UNDO || verb == DO_REDO || verb == DO_HINT;
    return !for_people || setup_has_person(&session->match.setup);
}

int controls_list(const Session *session, Button buttons[MAX_BUTTONS]) {
    const Choice *choices = match_game(&session->match)->choices;
    Lang lang = session->preferences.lang;
    int count = 0;
    for (; count < open_choices(session) && setup_has_person(&session->match.setup); count++)
        buttons[count] = (Button){{DO_ACT, count},
                                  tr(lang, choices[count].key),
                                  tr(lang, choices[count].label),
                                  choices[count].symbol,
                                  session_allows(session, DO_ACT)};
    for (Verb verb = DO_ACT; verb < VERB_COUNT; verb++) {
        if (!belongs(session, verb)) continue;
        const char *label = verb == DO_PAUSE && session->paused           ? N_("Go on")
                            : verb == DO_AUTOPLAY && session->autoplaying ? N_("Stop")
                                                                          : controls[verb].label;
        buttons[count++] = (Button){{verb, NO_ACTION},
                                    tr(lang, controls[verb].key),
                                    tr(lang, label),
                                    NULL,
                                    session_allows(session, verb)};
    }
    return count;
}

static void explain(Text *text, bool typed, const char *key, const char *const *words, const char *meaning) {
    if (typed && !words) return;
    text_add(text, "  ");
    text_add_padded(text, typed ? words[text->lang] : tr(text->lang, key), typed ? 11 : 3);
    text_printf(text, "\t%s\n", meaning);
}

void controls_explain(const Session *session, Text *text) {
    const Game *game = match_game(&session->match);
    bool typed = session->preferences.input == INPUT_LINES;
    Occasion occasion = session->replaying ? IN_REPLAY : IN_PLAY;
    for (int i = 0; i < game->choice_count && occasion == IN_PLAY; i++) {
        const Choice *choice = &game->choices[i];
        Text *meaning = TEXT(text->lang, TEXT_LINE);
        text_add(meaning, tr(text->lang, choice->symbol ? game->story->choosing : choice->label));
        if (choice->symbol) text_printf(meaning, " %s", choice->symbol);
        explain(text, typed, choice->key, choice->words, meaning->chars);
    }
    for (Verb verb = game->rolls_dice ? DO_ACT : DO_ACT + 1; verb < VERB_COUNT; verb++)
        if (controls[verb].occasions & occasion)
            explain(text, typed, controls[verb].key, controls[verb].words,
                    tr(text->lang, controls[verb].meaning));
    if (typed) explain(text, typed, NULL, WORDS("b", "b"), tr(text->lang, "Show the board"));
}
