#include "judge/marks/announcement.h"

#include "judge/log/cell.h"

#include <ctype.h>

const char *const player_names[MAX_PLAYERS] = {"Ana", "Beto", "Carla", "Dario"};

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || (byte & 0x80);
}

/* Empty at the end of the line. A number keeps its decimals, so that 250.5 names no player. */
static Span next_word(const char *at) {
    while (*at && *at != '\n' && !isalnum((unsigned char)*at)) at++;
    const char *end = at;
    while (is_word_byte(*end) ||
           (end > at && *end == '.' && isdigit((unsigned char)end[-1]) && isdigit((unsigned char)end[1])))
        end++;
    return (Span){at, end};
}

static int player_named(const Game *game, int first_player, Span word, Span before) {
    const char *const *colours = game->story->colours;
    for (int player = 0; player < game->max_players; player++) {
        char name[TEXT_WORD] = {0};
        for (int i = 0; player_names[player][i]; i++) name[i] = (char)tolower(player_names[player][i]);
        if (span_find(word, WORDS(name)) >= 0) return player;
        if (colours && span_find(word, WORDS(colours[player], tr(LANG_ES, colours[player]))) >= 0)
            return player;
    }
    const char *digit = word.end - 1;
    bool is_titled =
        digit > word.start && span_find((Span){word.start, digit}, WORDS("jugador", "player", "j", "p")) >= 0;
    bool is_count = span_find(before, WORDS("con", "with", "por", "by", "en", "in", "a", "to")) >= 0;
    if (!isdigit((unsigned char)*digit) || (digit > word.start && !is_titled) || is_count)
        return NOT_ANNOUNCED;
    int player = *digit - '0' - first_player;
    return player >= 0 && player < game->max_players ? player : NOT_ANNOUNCED;
}

/* "Gana el jugador 2" names the first player after the verb, and "Player 2 wins" the last before it. */
static int read_line(const Game *game, int first_player, const char *line) {
    static const char *const wins[] = {
        "gana",     "gano",  "ganador",  "ganadora",    "ganaste",        "ganado",          "wins",
        "win",      "won",   "winner",   "felicidades", "felicitaciones", "congratulations", "campeon",
        "victoria", "vence", "vencedor", NULL};
    int named = NOT_ANNOUNCED;
    bool has_won = false;
    for (Span before = {line, line}, word = next_word(line); !span_is_empty(word);
         before = word, word = next_word(word.end)) {
        if (span_find(word, WORDS("empate", "empataron", "empatan", "draw", "tie", "tied")) >= 0 &&
            span_find(before, WORDS("sin", "no", "to")) < 0)
            return NOBODY;
        if (span_find(word, wins) >= 0) {
            /* One may also win a turn or a treasure. */
            if (span_find(next_word(word.end),
                          WORDS("un", "una", "otro", "otra", "a", "an", "another", "quien", "whoever")) >= 0)
                return NOT_ANNOUNCED;
            has_won = true;
            continue;
        }
        int player = player_named(game, first_player, word, before);
        bool follows_title =
            span_find(before, WORDS("jugador", "player", "es", "is")) >= 0 || span_find(before, wins) >= 0;
        if (player == NOT_ANNOUNCED) continue;
        if (has_won && (named == NOT_ANNOUNCED || follows_title)) return player;
        if (!has_won && (named == NOT_ANNOUNCED || follows_title)) named = player;
    }
    return has_won ? named : NOT_ANNOUNCED;
}

int announcement_read(const Game *game, int first_player, const char *printed) {
    int announced = NOT_ANNOUNCED;
    for (const char *line = printed; *line; line += *line == '\n') {
        int named = read_line(game, first_player, line);
        if (named != NOT_ANNOUNCED) announced = named;
        line += strcspn(line, "\n");
    }
    return announced;
}
