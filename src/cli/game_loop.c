#include "cli/game_loop.h"

#include "cli/graphics.h"
#include "cli/settings.h"
#include "os/console.h"
#include "os/wait.h"
#include "store/saves_folder.h"
#include "text/words.h"
#include "view/narrate.h"

#include <string.h>

static const FrontEnd *usual_front_end(Lang lang) {
    if (terminal_is_usable()) return &terminal_front_end;
    if (console_is_terminal())
        console_complain(tr(lang, "The board cannot be drawn on this type of terminal (see TERM), so the "
                                  "game is a dialogue. Try TERM=xterm."));
    return &plain_front_end;
}

static const FrontEnd *choose_front_end(const Arguments *arguments, Text *error) {
    enum { TERMINAL, PLAIN, WINDOW };
    const char *asked = arguments->value[FLAG_UI];
    if (!asked) return usual_front_end(arguments->lang);
    int kind = word_choose(asked, WORDS("terminal", "plain", "window"), "--ui", error);
    if (kind == TERMINAL) return &terminal_front_end;
    if (kind == PLAIN) return &plain_front_end;
    const Graphics *graphics = kind == WINDOW ? graphics_require(arguments, error) : NULL;
    return graphics ? graphics->window : NULL;
}

GameLoop *game_loop_new(const Arguments *arguments, Text *error) {
    const char *asked = arguments->value[FLAG_SPEED];
    int speed = asked ? word_choose(asked, WORDS("slow", "normal", "fast", "instant"), "--speed", error)
                      : SPEED_NORMAL;
    const FrontEnd *front_end = speed < 0 ? NULL : choose_front_end(arguments, error);
    if (!front_end) return NULL;
    GameLoop *loop = allocate(1, sizeof *loop);
    loop->front_end = front_end;
    loop->preferences = (Preferences){arguments->lang, (Speed)speed, front_end->input};
    loop->session = allocate(1, sizeof *loop->session);
    autosave_start(&loop->autosave, false);
    return loop;
}

Status game_loop_abandon(GameLoop *loop) {
    autosave_end(&loop->autosave);
    match_release(&loop->session->match);
    free(loop->session);
    free(loop);
    return STATUS_TROUBLE;
}

static void start_game(GameLoop *loop, Setup setup) {
    match_start(&loop->session->match, &setup);
    autosave_end(&loop->autosave);
    autosave_start(&loop->autosave, setup_has_person(&setup));
}

static Leave show_menu(GameLoop *loop) {
    Match *match = &loop->session->match;
    Menu *menu = &loop->menu;
    loop->has_shown_screen = true;
    autosave_end(&loop->autosave);
    Shelf shelf = saves_folder_list();
    menu_open(menu, loop->preferences, settings_random_seed(), (KeptGames){shelf.games, shelf.count});
    if (shelf.has_damaged)
        say(TEXT_IN(menu->lang, menu->error), "A saved game does not open; 'recreo resume' says why.");

    Leave leave = loop->front_end->menu(menu);
    while (leave == LEAVE_TO_CONTINUE && !autosave_resume(&loop->autosave, shelf.paths[menu->chosen], match,
                                                          TEXT_IN(menu->lang, menu->error)))
        leave = loop->front_end->menu(menu);
    shelf_free(&shelf);
    loop->preferences.lang = menu->lang;
    if (leave == LEAVE_TO_PLAY) start_game(loop, menu->setup);
    return leave;
}

static Leave ask_how_many(GameLoop *loop) {
    Match *match = &loop->session->match;
    menu_open_count(&loop->menu, loop->preferences, &match->setup);
    Leave leave = loop->front_end->menu(&loop->menu);
    if (leave == LEAVE_TO_PLAY) match_start(match, &loop->menu.setup);
    return leave;
}

/* What is left on the screen afterwards, since a terminal's game and a window both vanish. */
static void write_farewell(const GameLoop *loop, Text *farewell) {
    const Match *match = &loop->session->match;
    const Autosave *autosave = &loop->autosave;
    Text path = text_new(LANG_EN);
    if (autosave->lock.held) text_add_shell_word(&path, autosave->path);
    if (!match_is_over(match)) {
        if (autosave->lock.held && !autosave->failing)
            say(farewell, "The game is saved. To go on: recreo resume %s\n", path.chars);
    } else if (loop->preferences.input != INPUT_LINES) {
        Report report;
        Frame frame;
        frame_of_match(match, farewell->lang, &frame);
        frame_speak_to_player(&match->setup, &frame);
        narrate_report(match_game(match), &frame, &report);
        report_add_lines(farewell, &report);
        narrate_result_to_player(match, &frame, farewell);
        text_add(farewell, "\n");
        if (autosave->lock.held && autosave->in_saves_folder)
            say(farewell, "To see it again: recreo replay %s\n", path.chars);
    }
    text_free(&path);
}

static Leave play_game(GameLoop *loop, bool replaying, Text *farewell, Text *error) {
    Session *session = loop->session;
    if (replaying)
        session_begin_replay(session, loop->preferences, time_now());
    else
        session_begin(session, loop->preferences, time_now());
    if (loop->has_shown_screen) session_guard(session);
    loop->has_shown_screen = true;
    /* A file that the user named is taken at once, before another game can take it. */
    front_end_keep(session, &loop->autosave, (Effects){.save = !loop->autosave.in_saves_folder});
    Leave leave = loop->front_end->play(session, &loop->autosave);
    session_hide(session, true, time_now());
    session_end(session);
    loop->preferences.speed = session->preferences.speed;

    farewell->lang = error->lang = loop->preferences.lang;
    autosave_write(&loop->autosave, &session->match, text_clear(error));
    if (!replaying) write_farewell(loop, text_clear(farewell));
    if (leave == LEAVE_TO_PLAY) start_game(loop, setup_again(session->match.setup, settings_random_seed()));
    return leave;
}

Status game_loop_run(GameLoop *loop, Beginning beginning, Text *error) {
    wait_catch_endings();
    if (!loop->front_end->open(error)) return game_loop_abandon(loop);
    Text farewell = text_new(loop->preferences.lang);
    Leave leave = beginning == BEGIN_AT_MENU ? LEAVE_TO_MENU : LEAVE_TO_PLAY;
    if (beginning == BEGIN_BY_COUNTING) leave = ask_how_many(loop);
    for (bool replaying = beginning == BEGIN_REPLAYING; leave != LEAVE_TO_QUIT; replaying = false)
        leave = leave == LEAVE_TO_MENU ? show_menu(loop) : play_game(loop, replaying, &farewell, error);
    loop->front_end->close();
    console_print(farewell.chars);
    text_free(&farewell);

    if (wait_was_broken_off() && !wait_ending_signal())
        say(text_then(error, " "), "The input ended before the game did.");
    game_loop_abandon(loop);
    return error->length > 0 ? STATUS_TROUBLE : STATUS_OK;
}
