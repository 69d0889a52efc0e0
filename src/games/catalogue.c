#include "games/catalogue.h"

#include "base/text/words.h"

int games_count(void) {
    int count = 0;
    while (games[count]) count++;
    return count;
}

void games_add_ids(Text *text) {
    for (int i = 0; games[i]; i++) text_add_alternative(text, games[i]->id, i, games_count());
}

const Game *games_find(const char *name, Text *error) {
    const char *ids[MAX_GAMES + 1] = {0};
    for (int i = 0; games[i]; i++) {
        if (word_is(name, games[i]->title)) return games[i];
        ids[i] = games[i]->id;
    }
    int found = word_choose(name, ids, tr(error->lang, "The game"), error);
    return found < 0 ? NULL : games[found];
}
