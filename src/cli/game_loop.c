#include "cli/game_loop.h"

#include "base/text/words.h"
#include "cli/farewell.h"
#include "cli/graphics.h"
#include "cli/online_choice.h"
#include "cli/save_browser.h"
#include "cli/setup_flags.h"
#include "os/console.h"
#include "os/wait.h"
#include "store/load.h"
#include "store/settings_file.h"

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

/* Flags override the settings. A script is given no settings, so that its output is always the same. */
static Preferences choose_preferences(const Arguments *arguments, const FrontEnd *front_end, Speed speed) {
    Preferences preferences = {arguments->lang, speed, front_end->input, .graphical = front_end->graphical};
    preferences.remembers = front_end->graphical || console_is_terminal();
    Field *settings = preferences.remembers ? settings_file_read(TEXT(LANG_EN, TEXT_WORD)) : NULL;
    settings_get_preferences(settings, &preferences);
    field_free(settings);
    if (arguments->value[FLAG_LANG]) preferences.lang = arguments->lang;
    if (arguments->value[FLAG_SPEED]) preferences.speed = speed;
    return preferences;
}

GameLoop *game_loop_new(const Arguments *arguments, Text *error) {
    const char *asked = arguments->value[FLAG_SPEED];
    int speed = asked ? word_choose(asked, speed_ids, "--speed", error) : SPEED_NORMAL;
    const FrontEnd *front_end = speed < 0 ? NULL : choose_front_end(arguments, error);
    if (!front_end) return NULL;
    GameLoop *loop = allocate(1, sizeof *loop);
    loop->arguments = arguments;
    loop->front_end = front_end;
    loop->preferences = choose_preferences(arguments, front_end, (Speed)speed);
    autosave_start(&loop->autosave, false);
    return loop;
}

bool game_loop_start_saving(GameLoop *loop, const Arguments *arguments, bool wanted, Text *error) {
    const char *path = arguments->value[FLAG_SAVE];
    bool force = arguments->value[FLAG_FORCE] != NULL;
    autosave_start(&loop->autosave, wanted);
    if (!path) return !force || refuse(error, "--force only goes with --save.");
    return autosave_start_in(&loop->autosave, path, force, error);
}

static void leave_table(GameLoop *loop) {
    if (loop->online && loop->client) loop->online->disconnect(loop->client);
    loop->client = NULL;
}

/* Returns whether this program has online play. */
static bool prepare_online(GameLoop *loop) {
    if (loop->online) return true;
    loop->online = online_if_linked();
    if (loop->online) loop->online->prepare(loop->arguments->argv[0]);
    return loop->online != NULL;
}

static bool go_to_table(GameLoop *loop, JoinOptions options, Text *error) {
    options.lang = error->lang;
    options.remembers = loop->preferences.remembers;
    loop->client = prepare_online(loop) ? loop->online->connect(&options, error) : NULL;
    loop->table = options;
    loop->table.setup = NULL;
    return loop->client != NULL;
}

Status game_loop_abandon(GameLoop *loop) {
    leave_table(loop);
    if (loop->online) loop->online->finish();
    autosave_end(&loop->autosave);
    match_release(&loop->session.match);
    free(loop);
    return STATUS_TROUBLE;
}

static void start_new_save(GameLoop *loop) {
    autosave_end(&loop->autosave);
    bool plays = loop->client ? loop->client->player != NOBODY : setup_has_person(&loop->session.match.setup);
    autosave_start(&loop->autosave, plays);
}

/* The settings are read again, as another Recreo may have changed them while the menu was open. */
static void remember_menu(const GameLoop *loop, const Form *before, Leave leave, Text *error) {
    const Menu *menu = &loop->menu;
    Field *settings = settings_file_read(error);
    if (!settings) return;
    bool changed = settings_store_preferences(settings, &loop->preferences, &menu->preferences);
    bool renamed = memcmp(before->setup.names, menu->form.setup.names, sizeof before->setup.names) != 0;
    if (renamed) settings_store_names(settings, &menu->form.setup);
    if (leave == LEAVE_TO_PLAY) settings_store_form(settings, &menu->form);
    if (changed || renamed || leave == LEAVE_TO_PLAY) settings_file_write(settings, error);
    field_free(settings);
}

static bool go_to_chosen_table(GameLoop *loop) {
    Menu *menu = &loop->menu;
    JoinOptions options;
    Setup setup;
    if (!online_choice_read_menu(menu, &options, &setup, TEXT_IN(menu->lang, menu->error))) return false;
    say(TEXT_IN(menu->lang, menu->error), "Connecting…");
    loop->front_end->show_menu(menu);
    if (!go_to_table(loop, options, TEXT_IN(menu->lang, menu->error))) return false;
    start_new_save(loop);
    return true;
}

/* False if the menu has led to a saved game that does not open, or to a table that cannot be reached. */
static bool open_chosen(GameLoop *loop, const SaveBrowser *browser, Leave leave) {
    Menu *menu = &loop->menu;
    Match *match = &loop->session.match;
    if (leave == LEAVE_TO_TABLE) return go_to_chosen_table(loop);
    if (leave == LEAVE_TO_CONTINUE)
        return autosave_resume(&loop->autosave, browser->paths[menu->chosen], match,
                               TEXT_IN(menu->lang, menu->error));
    if (leave == LEAVE_TO_REPLAY || leave == LEAVE_TO_REVIEW)
        return load_file(browser->paths[menu->chosen], match, TEXT_IN(menu->lang, menu->error));
    return true;
}

static Leave show_menu(GameLoop *loop) {
    Menu *menu = &loop->menu;
    Text *trouble = TEXT(loop->preferences.lang, sizeof menu->error);
    loop->has_shown_screen = true;
    autosave_end(&loop->autosave);
    SaveBrowser browser;
    SavedGames saved = save_browser_open(&browser);
    Field *settings = loop->preferences.remembers ? settings_file_read(trouble) : NULL;
    if (browser.has_damaged && trouble->length == 0)
        say(trouble, "A saved game does not open; 'recreo resume' says why.");
    menu_open(menu, loop->preferences, settings, saved);
    menu_offer_online(menu, online_choice_start_form(), loop->opens_online);
    text_add(TEXT_IN(menu->lang, menu->error), loop->menu_error[0] ? loop->menu_error : trouble->chars);
    loop->opens_online = false;
    loop->menu_error[0] = '\0';
    prepare_online(loop); /* which tells servers of any table that was left while offline */
    Form before = menu->form;

    Leave leave = loop->front_end->menu(menu);
    while (!open_chosen(loop, &browser, leave)) leave = loop->front_end->menu(menu);
    if (settings) {
        Lock lock;
        settings_file_lock(&lock);
        remember_menu(loop, &before, leave, TEXT_IN(menu->lang, loop->settings_error));
        lock_release(&lock);
    }
    field_free(settings);
    save_browser_free(&browser);
    loop->preferences = menu->preferences;
    if (leave == LEAVE_TO_PLAY) {
        Setup setup = form_finish(&menu->form, random_seed());
        match_start(&loop->session.match, &setup);
        start_new_save(loop);
    }
    return leave;
}

/* The other program takes the screen over. If there is none, the menu says why. */
static Leave hand_over(GameLoop *loop, Text *error) {
    loop->front_end->close();
    online_choice_hand_over(loop->arguments, loop->preferences,
                            TEXT_IN(loop->preferences.lang, loop->menu_error));
    loop->has_lost_screen = !loop->front_end->open(error);
    return loop->has_lost_screen ? LEAVE_TO_QUIT : LEAVE_TO_MENU;
}

/* A watcher comes again as a player. If someone else was quicker, they go on watching. */
static Leave take_seat(GameLoop *loop, Text *error) {
    JoinOptions options = loop->table;
    options.watches = false;
    if (!go_to_table(loop, options, TEXT(loop->preferences.lang, TEXT_WORD))) {
        options.watches = true;
        if (!go_to_table(loop, options, error)) return LEAVE_TO_QUIT;
        say(TEXT_IN(loop->preferences.lang, loop->client->error), "That seat could not be taken.");
    }
    if (!loop->arguments->value[FLAG_SAVE]) start_new_save(loop);
    return LEAVE_TO_PLAY;
}

static Leave ask_how_many(GameLoop *loop) {
    Match *match = &loop->session.match;
    menu_open_count(&loop->menu, loop->preferences, &match->setup);
    Leave leave = loop->front_end->menu(&loop->menu);
    if (leave == LEAVE_TO_PLAY) match_start(match, &loop->menu.form.setup);
    return leave;
}

static void begin_session(GameLoop *loop, Leave way) {
    if (loop->client) {
        session_begin_at_table(&loop->session, loop->client, loop->preferences, time_now());
        if (way == LEAVE_TO_REMATCH) start_new_save(loop);
    } else if (way == LEAVE_TO_REPLAY) {
        session_begin_replay(&loop->session, loop->preferences, time_now());
    } else if (way == LEAVE_TO_REVIEW) {
        session_begin_review(&loop->session, loop->preferences, time_now());
    } else if (way == LEAVE_TO_REMATCH) {
        session_begin_rematch(&loop->session, random_seed(), time_now());
        start_new_save(loop);
    } else {
        session_begin(&loop->session, loop->preferences, time_now());
    }
}

static Leave play_game(GameLoop *loop, Leave way, Text *farewell, Text *error) {
    Session *session = &loop->session;
    begin_session(loop, way);
    bool replaying = session->replay != NULL;
    if (loop->has_shown_screen) session_debounce(session);
    loop->has_shown_screen = true;
    /* A file that the user named is taken at once, before another game can take it. */
    front_end_apply(session, &loop->autosave, (Effects){.save = !loop->autosave.in_saves_folder});
    Leave leave = loop->front_end->play(session, &loop->autosave);
    session_hide(session, true, time_now()); /* counts the last moments on the clock */
    loop->preferences.speed = session->preferences.speed;
    loop->preferences.muted = session->preferences.muted;
    loop->preferences.shows_odds = session->preferences.shows_odds;

    farewell->lang = error->lang = loop->preferences.lang;
    const Match *saved = session_match_to_save(session);
    text_clear(error);
    if (saved) autosave_write(&loop->autosave, saved, error);
    if (!replaying) farewell_write(session, &loop->autosave, loop->table.server, text_clear(farewell));
    if (!saved && leave == LEAVE_TO_QUIT && loop->client->stopped > STOP_LEAVING)
        text_add(error, loop->client->error);
    session_end(session);
    if (loop->client) memcpy(loop->table.code, loop->client->code, CODE_SIZE);
    if (leave != LEAVE_TO_REMATCH) leave_table(loop);
    return leave;
}

Status game_loop_run(GameLoop *loop, Leave first, Text *error) {
    wait_catch_endings();
    if (!loop->front_end->open(error)) return game_loop_abandon(loop);
    Text farewell = text_new(loop->preferences.lang);
    Leave leave = loop->asks_how_many ? ask_how_many(loop) : first;
    while (leave != LEAVE_TO_QUIT) {
        switch (leave) {
        case LEAVE_TO_MENU: leave = show_menu(loop); break;
        case LEAVE_TO_ONLINE: leave = hand_over(loop, error); break;
        case LEAVE_TO_SEAT: leave = take_seat(loop, error); break;
        default: leave = play_game(loop, leave, &farewell, error);
        }
    }
    if (!loop->has_lost_screen) loop->front_end->close();
    console_print(farewell.chars);
    if (loop->settings_error[0]) console_complain(loop->settings_error);
    text_free(&farewell);

    if (wait_was_broken_off() && !wait_ending_signal())
        say(text_then(error, " "), "The input ended before the game did.");
    game_loop_abandon(loop);
    return error->length > 0 ? STATUS_TROUBLE : STATUS_OK;
}

Status game_loop_run_online(const Arguments *arguments, JoinOptions options, const char *name, Text *error) {
    GameLoop *loop = game_loop_new(arguments, error);
    if (!loop) return STATUS_TROUBLE;
    if (!online_require(arguments, error) ||
        !game_loop_start_saving(loop, arguments, !options.watches, error))
        return game_loop_abandon(loop);

    Field *settings = loop->preferences.remembers ? settings_file_read(TEXT(LANG_EN, TEXT_WORD)) : NULL;
    Form remembered = settings_get_form(settings, NULL);
    field_free(settings);
    text_add(TEXT_IN(LANG_EN, options.name), name ? name : remembered.setup.names[0]);
    error->lang = loop->preferences.lang;
    return go_to_table(loop, options, error) ? game_loop_run(loop, LEAVE_TO_PLAY, error)
                                             : game_loop_abandon(loop);
}
