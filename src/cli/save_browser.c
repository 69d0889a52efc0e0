#include "cli/save_browser.h"

#include "os/time.h"
#include "store/load.h"

/* Opens the next file, and returns whether it holds a game in progress. */
static bool read_next(SaveBrowser *browser, Match *match, bool *opens) {
    const SaveFile *file = &browser->saves.files[browser->read++];
    *opens = load_file(file->path, match, TEXT(LANG_EN, TEXT_WORD));
    if (!*opens || (match->moves == 0 && !match_is_over(match))) return false;
    SavedGame *game = &browser->games[browser->count];
    browser->paths[browser->count++] = file->path;
    for (Lang lang = LANG_EN; lang < LANG_COUNT; lang++) game->summary[lang] = summary_of(match, lang);
    time_add_date(TEXT_IN(LANG_EN, game->date), file->changed);
    game->in_progress = summary_is_in_progress(match);
    return game->in_progress;
}

static int read_until(void *context, int wanted) {
    SaveBrowser *browser = context;
    Match *match = match_new();
    while (browser->count < wanted && browser->read < browser->saves.count)
        read_next(browser, match, &(bool){0});
    match_free(match);
    return browser->count;
}

static bool remove_game(void *context, int index, Text *error) {
    SaveBrowser *browser = context;
    if (!saves_folder_delete(browser->paths[index], error)) return false;
    browser->count--;
    for (int i = index; i < browser->count; i++) {
        browser->games[i] = browser->games[i + 1];
        browser->paths[i] = browser->paths[i + 1];
    }
    return true;
}

SavedGames save_browser_open(SaveBrowser *browser) {
    enum { MOST_TRIED_TO_CONTINUE = 100 };
    SaveList saves = saves_folder_list();
    *browser = (SaveBrowser){saves, .games = allocate((size_t)saves.count, sizeof(SavedGame)),
                             .paths = (const char **)allocate((size_t)saves.count, sizeof(char *))};
    Match *match = match_new();
    bool found = false, opens = true;
    while (!found && browser->read < min_int(saves.count, MOST_TRIED_TO_CONTINUE)) {
        found = read_next(browser, match, &opens);
        if (!opens) browser->has_damaged = true;
    }
    match_free(match);
    return (SavedGames){browser->games, read_until(browser, 1), read_until, browser, remove_game};
}

void save_browser_free(SaveBrowser *browser) {
    save_list_free(browser->saves);
    free((void *)browser->paths);
    free(browser->games);
}
