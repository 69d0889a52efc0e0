#include "cli/visit.h"

#include "cli/graphics.h"
#include "cli/settings.h"
#include "engine/narrate.h"
#include "store/shelf.h"
#include "text/words.h"
#include "ui/console.h"
#include "ui/wait.h"

#include <string.h>

static const FrontEnd *choose_front_end(const Arguments *arguments, Text *error) {
    enum { TERMINAL, PLAIN, WINDOW };
    const char *asked = arguments->value[FLAG_UI];
    if (!asked) return terminal_is_usable() ? &terminal_front_end : &plain_front_end;
    int kind = word_choose(asked, WORDS("terminal", "plain", "window"), "--ui", error);
    const Graphics *graphics = kind == WINDOW ? graphics_require(arguments, error) : NULL;
    return kind == TERMINAL ? &terminal_front_end
           : kind == PLAIN  ? &plain_front_end
           : graphics       ? graphics->window
                            : NULL;
}

Visit *visit_plan(const Arguments *arguments, Text *error) {
    const char *asked = arguments->value[FLAG_SPEED];
    int speed = asked ? word_choose(asked, WORDS("slow", "normal", "fast", "instant"), "--speed", error)
                      : SPEED_NORMAL;
    const FrontEnd *front_end = speed < 0 ? NULL : choose_front_end(arguments, error);
    if (!front_end) return NULL;
    Visit *visit = allocate(1, sizeof *visit);
    visit->front_end = front_end;
    visit->preferences = (Preferences){arguments->lang, (Speed)speed, front_end->input};
    visit->session = allocate(1, sizeof *visit->session);
    autosave_start(&visit->autosave, false);
    return visit;
}

Status visit_abandon(Visit *visit) {
    autosave_end(&visit->autosave);
    free(visit->session);
    free(visit);
    return STATUS_TROUBLE;
}

static void start_game(Visit *visit, Setup setup) {
    match_start(&visit->session->match, &setup);
    autosave_end(&visit->autosave);
    autosave_start(&visit->autosave, setup_has_person(&setup));
}

static Leave show_menu(Visit *visit) {
    Match *match = &visit->session->match;
    Menu *menu = &visit->menu;
    char path[PATH_SIZE];
    autosave_end(&visit->autosave);
    Text *skipped = TEXT(visit->preferences.lang, TEXT_LINE);
    bool unfinished = shelf_find_unfinished(match, path, skipped);
    menu_open(menu, visit->preferences, settings_random_seed(), unfinished ? match : NULL);
    if (skipped->length > 0)
        say(TEXT_IN(menu->lang, menu->error), "A saved game does not open; 'recreo resume' says why.");

    Leave leave = visit->front_end->menu(menu);
    while (leave == LEAVE_TO_CONTINUE &&
           !autosave_resume(&visit->autosave, path, match, TEXT_IN(menu->lang, menu->error)))
        leave = visit->front_end->menu(menu);
    visit->preferences.lang = menu->lang;
    if (leave == LEAVE_TO_PLAY) start_game(visit, menu->setup);
    return leave;
}

static Leave ask_how_many(Visit *visit) {
    Match *match = &visit->session->match;
    menu_open_count(&visit->menu, visit->preferences, &match->setup);
    Leave leave = visit->front_end->menu(&visit->menu);
    if (leave == LEAVE_TO_PLAY) match_start(match, &visit->menu.setup);
    return leave;
}

/* As a word that can be pasted into a shell. */
static const char *add_quoted(Text *text, const char *path) {
    if (!path[strcspn(path, " '\"$`\\&;|<>()[]{}*?!#~")]) return text_add_safely(text, path);
    text_add(text, "'");
    for (const char *at = SAFE(path); *at; at++)
        *at == '\'' ? text_add(text, "'\\''") : text_add_part(text, at, 1);
    return text_add(text, "'");
}

/* What is left on the screen afterwards, since a terminal's game and a window both vanish. */
static void write_farewell(const Visit *visit, Text *farewell) {
    const Match *match = &visit->session->match;
    const char *path = add_quoted(TEXT(LANG_EN, PATH_SIZE), visit->autosave.path);
    if (!match_is_over(match) && visit->autosave.lock >= 0 && !visit->autosave.failing) {
        say(farewell, "The game is saved. To go on: recreo resume %s\n", path);
    } else if (match_is_over(match) && visit->preferences.input != INPUT_LINES) {
        narrate_report(match, farewell);
        narrate_result(match, farewell);
        text_add(farewell, "\n");
    }
    if (match_is_over(match) && visit->autosave.lock >= 0 && visit->autosave.shelved &&
        visit->preferences.input != INPUT_LINES)
        say(farewell, "To see it again: recreo replay %s\n", path);
}

static Leave play_game(Visit *visit, bool replaying, Text *farewell, Text *error) {
    Session *session = visit->session;
    (replaying ? session_begin_replay : session_begin)(session, visit->preferences, wait_now());
    /* A file that the user named is taken at once, before another game can take it. */
    front_end_keep(session, &visit->autosave, (Effects){.save = !visit->autosave.shelved});
    Leave leave = visit->front_end->play(session, &visit->autosave);
    session_cover(session, true, wait_now());
    session_end(session);
    visit->preferences.speed = session->preferences.speed;

    farewell->lang = error->lang = visit->preferences.lang;
    autosave_write(&visit->autosave, &session->match, text_clear(error));
    if (!replaying) write_farewell(visit, text_clear(farewell));
    if (leave == LEAVE_TO_PLAY) start_game(visit, setup_again(session->match.setup, settings_random_seed()));
    return leave;
}

Status visit_run(Visit *visit, Beginning beginning, Text *error) {
    Text *farewell = TEXT(visit->preferences.lang, TEXT_PAGE);
    wait_catch_endings();
    if (!visit->front_end->open(error)) return visit_abandon(visit);
    Leave leave = beginning == BEGIN_AT_MENU       ? LEAVE_TO_MENU
                  : beginning == BEGIN_BY_COUNTING ? ask_how_many(visit)
                                                   : LEAVE_TO_PLAY;
    for (bool replaying = beginning == BEGIN_REPLAYING; leave != LEAVE_TO_QUIT; replaying = false)
        leave = leave == LEAVE_TO_MENU ? show_menu(visit) : play_game(visit, replaying, farewell, error);
    visit->front_end->close();
    console_print(farewell->chars);

    if (wait_was_broken_off() && !wait_ending_signal())
        say(text_then(error, " "), "The input ended before the game did.");
    visit_abandon(visit);
    return error->length > 0 ? STATUS_TROUBLE : STATUS_OK;
}
