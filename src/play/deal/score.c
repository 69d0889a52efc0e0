#include "play/deal/score.h"

#include "engine/view/names.h"

Score score_with(Score score, const Match *match) {
    if (!match_is_over(match)) return score;
    score.games++;
    if (match_winner(match) == NOBODY)
        score.ties++;
    else
        score.wins[match_winner(match)]++;
    return score;
}

Score score_for_rematch(Score score, const Match *match) {
    int players = match->setup.variant.players;
    Score ended = score_with(score, match);
    Score next = ended;
    for (int player = 0; player < players; player++) next.wins[player] = ended.wins[(player + 1) % players];
    return next;
}

const char *score_add(Text *text, Score score, const Setup *setup) {
    say(text, "Games won:");
    for (int player = 0; player < setup->variant.players; player++) {
        const char *name = name_add_in_play(TEXT(text->lang, TEXT_LINE), setup, player);
        text_printf(text, "%s %s: %d", player > 0 ? " ·" : "", name, score.wins[player]);
    }
    return score.ties > 0 ? text_printf(text, " · %s: %d", tr(text->lang, "Draws"), score.ties) : text->chars;
}

const char *score_add_new_places(Text *text, const Setup *setup) {
    if (name_is_you(setup, 0)) return say(text, "Rematch: this time you begin.");
    return say(text, "Rematch: this time %s begins.", name_add(TEXT(text->lang, TEXT_LINE), setup, 0));
}

void score_write(Field *group, Score score, int players) {
    Field *wins = field_add(group, "wins", FIELD_LIST);
    for (int player = 0; player < players; player++) field_add_number(wins, NULL, score.wins[player]);
    field_add_number(group, "draws", score.ties);
}

int read_count(const Field *field) {
    enum { MOST = 100000000 };
    return field && field->number > 0 && field->number < MOST ? (int)field->number : 0;
}

Score score_read(const Field *group) {
    const Field *list = field_find(group, "wins");
    const Field *wins = list ? list->first : NULL;
    Score score = {.ties = read_count(field_find(group, "draws"))};
    score.games = score.ties;
    for (int player = 0; wins && player < MAX_PLAYERS; player++, wins = wins->next) {
        score.wins[player] = read_count(wins);
        score.games += score.wins[player];
    }
    return score;
}
